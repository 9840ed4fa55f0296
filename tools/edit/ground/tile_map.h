/* A page's Tiled map in the project, and the pictures of its tiles. */
#ifndef EDIT_GROUND_TILE_MAP_H
#define EDIT_GROUND_TILE_MAP_H

#include <libgame-tools/ground.h>

#include "tools/edit/ground/painter.h"

typedef struct TileArt {
    File *file;
    char *name;
    uint64_t revision;
    int32_t key;
    gm_handle picture;
} TileArt;

/* Zeroed, with an editor, it has no map. */
typedef struct TileMap {
    Editor *editor;
    File *file;
    gmt_map *read; /* NULL if there is none, or it has faults. */
    const gmt_map_info *info;
    Node page;
    uint64_t revision; /* The project's, when it was read. */
    char fault[400];
    ARRAY(TileArt) art;
} TileMap;

/* True if it has been read afresh. */
bool tile_map_update(TileMap *map, Node page);
void tile_map_free(TileMap *map);

/* Takes what a gmt_map_with_ call has given, as a step of undo, or tells the author why not. */
bool tile_map_write(TileMap *map, gm_status status, const char *text, const char *label, const char *merge);

/* Imports a picture and makes a tileset of it, or takes a tileset's file that is in the game. A page with no
 * map gets one. */
bool tile_map_add_tileset(TileMap *map, const char *path, Size tile);

/* Draws a tile with the top left of its cell at a pixel; or with `box`, fitted into a square of that side. */
void tile_map_draw(TileMap *map, gm_handle picture, uint32_t id, StagePoint at, double zoom, int32_t box,
                   double opacity);

#endif
