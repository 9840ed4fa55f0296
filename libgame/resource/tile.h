/* Tiles that are flipped, faded, tinted or warped get pixels of their own, so that drawing them is no
 * different. */
#ifndef RESOURCE_TILE_H
#define RESOURCE_TILE_H

#include "model/game_def.h"
#include "picture/picture.h"

static inline bool tile_is_plain(const TileDef *tile) {
    return !tile->flips && tile->opacity == 255 && !tile->shade && !tile->warp.box.w;
}

Picture *tile_bake(const TileDef *tile, const Picture *sheet, Error *error);

#endif
