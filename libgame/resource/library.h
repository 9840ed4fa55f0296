/* A game's pictures. Each is decoded when it is first asked for, and then stays where it is. */
#ifndef RESOURCE_LIBRARY_H
#define RESOURCE_LIBRARY_H

#include "model/game_def.h"
#include "picture/sprite.h"

typedef struct LibraryImage {
    Picture *picture;
    Sprite **frames;     /* Each is NULL until it is used. */
    int32_t frame_count; /* None past these has been used. */
} LibraryImage;

typedef struct LibraryTile {
    Picture *own; /* Its pixels, if flipping or fading has changed them. */
    Sprite *sprite;
} LibraryTile;

/* It starts as `{.game = game}`. */
typedef struct Library {
    const GameDef *game;
    ARRAY(LibraryImage) images;
    ARRAY(LibraryTile) tiles;
} Library;

void library_free(Library *library);

/* Gives the pixels of an IMAGE_HOST, which is defined or is the next to be. */
bool library_adopt(Library *library, int32_t image, Picture *picture, int32_t key, Error *error);

/* Errors begin with the place that defines the image. */
const Picture *library_picture(Library *library, int32_t image, Error *error);
const Sprite *library_prepare_frame(Library *library, int32_t image, int32_t frame, Error *error);
const Sprite *library_tile(Library *library, int32_t tile, Error *error);

static inline const Sprite *library_frame(Library *library, int32_t image, int32_t frame, Error *error) {
    Sprite *const *frames = image < library->images.count ? library->images.items[image].frames : NULL;
    return frames && frames[frame] ? frames[frame] : library_prepare_frame(library, image, frame, error);
}

/* Decodes every picture file of a game, one at a time, and records what is wrong. */
void library_check(const GameDef *game, Faults *faults);

#endif
