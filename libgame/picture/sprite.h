/* A part of a picture, made ready to be drawn often. A small one can be kept as runs of pixels, with
 * what is clear left out. Any other is drawn from its picture, to save memory. */
#ifndef PICTURE_SPRITE_H
#define PICTURE_SPRITE_H

#include "picture/picture.h"

typedef struct Sprite {
    Rect extent; /* From its top left, holds all that it draws. It may be empty. */
    Picture *picture;
    uint64_t revision; /* The picture's, when it was last prepared. */
    bool has_runs;
    SpriteRuns *runs; /* Those of the extent, unless it is empty. */
    Rect source;
} Sprite;

/* It becomes an owner of the picture. NULL when memory runs out. */
Sprite *sprite_create(Picture *picture, Rect source);
void sprite_destroy(Sprite *sprite);

/* Comes before drawing, and again whenever the picture may have changed. Runs that are out of date go. */
bool sprite_prepare(Sprite *sprite, bool with_runs, const Kernels *kernels, Error *error);

/* Whether preparing it would do nothing. */
static inline bool sprite_is_ready(const Sprite *sprite) {
    return sprite->has_runs && sprite->revision == sprite->picture->revision;
}

void sprite_draw(const Sprite *sprite, const Canvas *canvas, Point at);

/* Whether it draws anything at a point, counted from its top left. */
bool sprite_covers(const Sprite *sprite, Point point);

/* The memory that it takes besides its picture. NULL takes none. */
size_t sprite_bytes(const Sprite *sprite);

#endif
