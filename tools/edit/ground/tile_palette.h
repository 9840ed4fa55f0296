/* A map's tilesets, from which a rectangle of tiles is dragged out as the stamp. */
#ifndef EDIT_GROUND_TILE_PALETTE_H
#define EDIT_GROUND_TILE_PALETTE_H

#include "tools/edit/ground/tile_map.h"

typedef struct TilePalette {
    TileMap *map;
    Painter *painter;
    gm_handle sets, sheet;
    Stage *stage;
    int32_t set;
    Size count, cell; /* Of the sheet, and of one of its tiles. */
    Rect chosen, hovered;
    uint64_t look; /* A hash of what the sheet shows. */
} TilePalette;

/* Adds the drop-down "tiles_set" to `row`, and the stage "tiles_palette" to `column`. */
bool tile_palette_open(TilePalette *palette, TileMap *map, Painter *painter, gm_handle row, gm_handle column);
void tile_palette_close(TilePalette *palette);
void tile_palette_show(TilePalette *palette, int32_t index);

/* Marks a tile that has been picked from the page. */
void tile_palette_find(TilePalette *palette, uint32_t tile);

/* `way` is 'x' or 'y' to flip the stamp, and 'z' to turn it a quarter clockwise. */
void tile_palette_turn(TilePalette *palette, char way);

#endif
