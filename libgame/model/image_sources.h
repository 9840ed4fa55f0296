/* Images that are made from other images, or that are more than a grid. Markup and hosts share these: each
 * checks what an author gave, and stores it. Those that give an image its size leave it one frame. */
#ifndef MODEL_IMAGE_SOURCES_H
#define MODEL_IMAGE_SOURCES_H

#include "base/limits.h"
#include "model/game_def.h"

enum { MAX_IMAGE_DEPTH = MAX_CUTOUT_DEPTH, MAX_NESTED_LAYERS = 1024, MAX_CYCLES = 128, MAX_GAP = 1024 };

/* Refuses what no other image can be made from. */
bool image_def_check_source(const ImageDef *source, Error *error);

/* `area` is where the mask lies. */
bool image_def_set_cutout(ImageDef *image, const GameDef *game, int32_t from, Rect area, Error *error);
bool image_def_set_part(ImageDef *image, const GameDef *game, int32_t from, Rect area, Error *error);
bool image_def_set_frame_of(ImageDef *image, const GameDef *game, int32_t from, int32_t frame, Error *error);

/* A size of 0 by 0 reaches from 0 0 to the layers' far corner. */
bool image_def_set_layers(ImageDef *image, GameDef *game, const LayerDef *layers, int32_t count, Size size,
                          Error *error);
bool image_def_set_script(ImageDef *image, struct Program *script, Size size, Error *error);

/* In place of a grid. */
bool image_def_set_found(ImageDef *image, Arena *arena, const Rect *found, int32_t count, Error *error);

/* Checks the last of `count` against those before it. */
bool cycle_def_check(const CycleDef *cycles, int32_t count, Error *error);

/* Once an image is whole, tells the game what it now has. */
void game_def_note_image(GameDef *game, const ImageDef *image);

#endif
