/* For the editors: a game's grounds, a page's walk cells, and the text of Tiled maps. Not installed. */
#ifndef LIBGAME_TOOLS_GROUND_H
#define LIBGAME_TOOLS_GROUND_H

#include <libgame/picture.h>

typedef struct gmt_ground_info {
    const char *name;
    char symbol[8]; /* In UTF-8, or "". */
    int32_t color;  /* 0xRRGGBB, or -1. */
    int32_t blocks;
} gmt_ground_info;

/* Past the last it gives GM_ERROR_NOT_FOUND. The name lasts as long as the game. */
gm_status gmt_game_get_ground(gm_engine *engine, gm_handle game, int32_t index, gmt_ground_info *ground);

typedef struct gmt_cells {
    int32_t columns, rows, side;
    int32_t most_across;    /* That any page may have. */
    const uint8_t *grounds; /* Their indices, by rows; or NULL if all are 0. */
} gmt_cells;

/* A page's walk cells as they are defined, without what its objects lay on them. */
gm_status gmt_page_get_cells(gm_engine *engine, gm_handle page, gmt_cells *cells);

/* A Tiled map, read from its text. Pixels are the page's, and a tile is Tiled's global id with its flags. */
typedef struct gmt_map gmt_map;

#define GMT_TILE_FLIP_X UINT32_C(0x80000000)
#define GMT_TILE_FLIP_Y UINT32_C(0x40000000)
#define GMT_TILE_FLIP_DIAGONAL UINT32_C(0x20000000)
#define GMT_TILE_ID UINT32_C(0x0fffffff)

typedef struct gmt_layer {
    const char *name;
    int32_t visible, over_objects, blocks;
    gm_rect area;          /* The cells that it can hold; in an infinite map, those on the page and more. */
    gm_rect held;          /* Those that `tiles` has. */
    const uint32_t *tiles; /* By rows, or NULL. */
} gmt_layer;

typedef struct gmt_tileset {
    const char *name;
    uint32_t first; /* The tile whose id is 0. */
    int32_t count;
    int32_t columns;    /* 0 for a collection of pictures. */
    const int32_t *ids; /* Of a collection. */
} gmt_tileset;

typedef struct gmt_map_info {
    int32_t cell_width, cell_height;
    int32_t columns, rows; /* 0 if it is infinite. */
    int32_t infinite, orthogonal, hexagonal;
    const gmt_layer *layers; /* Those of tiles, from the back. */
    int32_t layer_count;
    const gmt_tileset *tilesets;
    int32_t tileset_count;
} gmt_map_info;

typedef struct gmt_tile {
    const char *file; /* From the game's folder. */
    int32_t key;      /* Its clear colour, or -1. */
    gm_rect source;   /* In that picture. */
    gm_rect place;    /* From the top left of its cell. */
} gmt_tile;

/* A cell on the page. */
typedef struct gmt_cell_shape {
    double x, y; /* The top left of its box. */
    double points[12];
    int32_t count;
} gmt_cell_shape;

/* `name` leads from the game's folder, where the map's tilesets are found. `text` is UTF-8 with \n. The size
 * is what the page itself gives, or 0 by 0. The map may outlive the game. */
gm_status gmt_map_open(gm_engine *engine, gm_handle game, const char *name, const char *text, int32_t width,
                       int32_t height, gmt_map **map);
void gmt_map_close(gmt_map *map);
const gmt_map_info *gmt_map_get_info(const gmt_map *map);

/* Each of these is 0 if there is no such tile or layer. */
int32_t gmt_map_get_tile(gmt_map *map, uint32_t tile, gmt_tile *found);
int32_t gmt_map_cell_shape(const gmt_map *map, int32_t layer, int32_t column, int32_t row,
                           gmt_cell_shape *shape);
int32_t gmt_map_cell_at(const gmt_map *map, int32_t layer, double x, double y, int32_t *column, int32_t *row);

/* These give the map's text with the least change, which lasts until the next of them. The map itself stays
 * as it was read. */

/* `tiles` has those of an area, by rows. They keep the layer's encoding. */
gm_status gmt_map_with_tiles(gm_engine *engine, gmt_map *map, int32_t layer, const gm_rect *area,
                             const uint32_t *tiles, const char **text);

/* The new layer lies just in front of `layer`, or with -1 in front of all. */
gm_status gmt_map_with_layer(gm_engine *engine, gmt_map *map, int32_t layer, const char *name,
                             const char **text);
gm_status gmt_map_without_layer(gm_engine *engine, gmt_map *map, int32_t layer, const char **text);
gm_status gmt_map_with_layer_named(gm_engine *engine, gmt_map *map, int32_t layer, const char *name,
                                   const char **text);
gm_status gmt_map_with_layer_shown(gm_engine *engine, gmt_map *map, int32_t layer, int32_t visible,
                                   const char **text);

/* A layer and the one in front of it change places. */
gm_status gmt_map_with_layers_swapped(gm_engine *engine, gmt_map *map, int32_t layer, const char **text);

/* Its top left stays. */
gm_status gmt_map_with_size(gm_engine *engine, gmt_map *map, int32_t columns, int32_t rows,
                            const char **text);

/* `source` leads from the map's folder to a tileset's file. */
gm_status gmt_map_with_tileset(gm_engine *engine, gmt_map *map, const char *source, const char **text);

#endif
