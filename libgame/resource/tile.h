/* Tiles that are flipped or faded get pixels of their own, so that drawing them is no different. */
#ifndef RESOURCE_TILE_H
#define RESOURCE_TILE_H

#include "model/game_def.h"
#include "picture/picture.h"

static inline bool tile_is_plain(const TileDef *tile) {
    return !tile->flips && tile->opacity == 255;
}

Picture *tile_bake(const TileDef *tile, const Picture *sheet, Error *error);

#endif
