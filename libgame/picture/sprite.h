/* A part of a picture, made ready to be drawn often. A small one is kept as rectangles to copy or to blend,
 * and what is clear is left out. A large one, or a cut-out, is drawn from its picture, to save memory. */
#ifndef PICTURE_SPRITE_H
#define PICTURE_SPRITE_H

#include "picture/picture.h"

typedef struct Sprite {
    Rect extent; /* From its top left, holds all that it draws. It may be empty. */
    const Picture *picture;
    Rect source;
    uint32_t *pixels; /* Those of the extent, if it has runs. */
    ptrdiff_t stride;
    int32_t run_count;
    struct SpriteRun *runs; /* From the top down. */
} Sprite;

/* The picture must outlive it. NULL when memory runs out. */
Sprite *sprite_create(const Picture *picture, Rect source);
void sprite_destroy(Sprite *sprite);

void sprite_draw(const Sprite *sprite, const Canvas *canvas, Point at);

/* Whether it draws anything at a point, counted from its top left. */
bool sprite_covers(const Sprite *sprite, Point point);

#endif
