/* A Tiled map while it is being read: what this folder's files share with the editors' calls.
 *
 * A fault is recorded where it is found and reading goes on with a harmless value, so most functions return
 * nothing, and map_is_sound() tells how it went. Positions are Tiled's until `origin` is added. */
#ifndef LOAD_TILED_MAP_H
#define LOAD_TILED_MAP_H

#include "load/load.h"
#include "load/tiled/id_table.h"
#include "load/tiled/outline.h"
#include "markup/markup.h"

enum {
    MAX_MAP_CELLS = 1 << 26,      /* In all layers together. */
    MAX_COLLISION_WORK = 1 << 28, /* In the steps of Obstacles. */
    MAX_GROUP_DEPTH = 64,
    MAX_PARALLAX = 1000,
    MAX_CELL_POINTS = 6,
};

/* A cell holds a global tile id, 0 for none, under these flags. On hexagons the diagonal one turns by 60
 * degrees. */
#define GID_FLIP_X UINT32_C(0x80000000)
#define GID_FLIP_Y UINT32_C(0x40000000)
#define GID_FLIP_DIAGONAL UINT32_C(0x20000000)
#define GID_TURN_120 UINT32_C(0x10000000)
#define GID_ID UINT32_C(0x0fffffff)

typedef struct Tileset {
    const Element *element;
    uint32_t first_gid;
    int32_t order; /* In the file. */
    Size tile;
    Point offset;
    int32_t margin, spacing;
    int32_t sheet; /* The one image that it is cut from, or NONE for a collection. */
    int32_t columns, rows;
    ARRAY(const Element *) described; /* Its <tile> elements. */
    IdTable described_ids;
    bool fills_grid, keeps_shape; /* Whether tiles are scaled to the cells, and then equally both ways. */
} Tileset;

typedef struct MapFrame {
    TileDef def;
    int64_t end; /* As a TileFrame's. */
} MapFrame;

/* A tile as cells use it: one for each id with its flags. */
typedef struct MapTile {
    TileDef def;            /* The first frame, if it is animated. */
    const MapFrame *frames; /* NULL if it is not. */
    int32_t frame_count;
    int32_t first_outline, outline_count; /* Its collision shapes, from the cell's top left. */
} MapTile;

typedef enum LayerKind { LAYER_TILES, LAYER_IMAGE, LAYER_OBJECT_GROUP, LAYER_GROUP } LayerKind;

/* A layer, with all that it inherits from its groups. */
typedef struct Layer {
    const Element *element;
    LayerKind kind;
    Vec offset;
    Number opacity;
    bool visible, foreground, collision;
    uint32_t tint; /* 0xAARRGGBB */
    Vec parallax;
    const Attribute *blending;      /* Or NULL. */
    Rect area;                      /* In cells, and empty unless there are gids. */
    uint32_t *gids;                 /* By rows, to free(). */
    bool *lifted_cells;             /* For each gid, whether a prop shows it; or NULL. To free(). */
    int32_t sorts;                  /* 1 or 0 by its `sort` property, or NONE. */
    int32_t first_entry, end_entry; /* Its objects, in the cast. */
} Layer;

typedef enum Orientation {
    ORIENTATION_ORTHOGONAL,
    ORIENTATION_ISOMETRIC,
    ORIENTATION_STAGGERED,
    ORIENTATION_HEXAGONAL,
    ORIENTATION_OBLIQUE
} Orientation;

/* What an orientation does not use is 0. */
typedef struct Layout {
    Orientation orientation;
    bool stagger_x, stagger_even;
    int32_t side; /* A hexagon's, along the staggered axis. */
    int32_t rows; /* An isometric map's, which say how far right its top corner lies. */
    Point skew;   /* An oblique map's, as a TileGrid's. */
} Layout;

typedef struct Map {
    const Loading *loading;
    GameDef *game;
    Faults *faults;
    int32_t earlier_errors;
    struct Loader *loader;
    PageDef *page;
    int32_t page_index;
    Arena scratch; /* Holds the XML. */
    const Element *root;
    Layout layout;
    Size cell; /* The box round one. */
    Rect area; /* In cells; empty if the map is infinite. */
    bool infinite, leftward, upward, reached_foreground;
    Point origin; /* Where Tiled's 0 0 lies on the page. */
    Vec parallax_origin;
    int64_t cell_count;

    ARRAY(Tileset) tilesets; /* In the order of their first ids. */
    ARRAY(Layer) layers;     /* In the order of drawing, without the groups. */
    ARRAY(MapTile) tiles;
    ARRAY(Outline) outlines;
    ARRAY(const Element *) files;
    Table file_paths;
    IdTable tile_gids, warned;
    Obstacles obstacles;
    struct Cast *cast;
    bool has_all_names; /* Every object that scripts may name has been defined. */
} Map;

static inline bool map_is_sound(const Map *map) {
    return map->faults->errors == map->earlier_errors;
}

/* Gives `ok`, which is whether an allocation worked, and records it if not. */
static inline bool map_allocated(Map *map, bool ok) {
    if (!ok) fault_memory(map->faults);
    return ok;
}

/* Whether an element or an attribute has yet to be reported. It has been, afterwards. */
static inline bool tiled_first_time(Map *map, const void *subject) {
    return id_table_get(&map->warned, (uintptr_t)subject) == NONE &&
           map_allocated(map, id_table_set(&map->warned, (uintptr_t)subject, 0));
}

/* Tiled rounds halves up. */
static inline Point nearest_pixel(Vec vec) {
    return vec_pixel(vec_add(vec, (Vec){NUMBER_ONE / 2, NUMBER_ONE / 2}));
}

/* layout.c. Its pixels are those of Tiled's view, without a layer's offset or the page's origin. */
void tiled_read_layout(Map *map);
Point tiled_cell_place(const Map *map, Point cell); /* The top left of its box. */
Rect tiled_cells_bounds(const Map *map, Rect cells);
Size tiled_cell_pitch(const Map *map); /* About how far one more column or row widens the map. */

/* Whatever its orientation, a layer is drawn as rows, from the top down. The first gives a grid the steps
 * between them, and the second gives a cell's column and row there, where the odd rows are the staggered
 * ones. */
void tiled_lay_out_grid(const Map *map, TileGrid *grid);
Point tiled_grid_spot(const Map *map, Point cell);

/* A rectangle, a diamond, a hexagon or a parallelogram, clockwise, from the top left of the cell's box. An
 * oblique cell shares only its bottom left corner with that box. */
Outline tiled_cell_outline(const Map *map, Point points[MAX_CELL_POINTS]);

/* An object's position, and a way from it to a point of its shape. Isometric and oblique maps change them.
 * Tiled turns a shape after this, about its position, and does not slant tile objects or text. */
Vec tiled_project(const Map *map, Vec position);
Vec tiled_project_way(const Map *map, Vec way);

/* The page's pixel for 0 0 of a layer. */
static inline Point layer_origin(const Map *map, const Layer *layer) {
    Point offset = nearest_pixel(layer->offset);
    return (Point){map->origin.x + offset.x, map->origin.y + offset.y};
}

/* The page's pixel for the top left of the box round a layer's cell. */
static inline Point cell_corner(const Map *map, const Layer *layer, Point cell) {
    Point origin = layer_origin(map, layer), place = tiled_cell_place(map, cell);
    return (Point){origin.x + place.x, origin.y + place.y};
}

/* Where on the page an object of a layer stands, given its x and y. */
static inline Vec object_on_page(const Map *map, const Layer *layer, Vec position) {
    return vec_add(vec_add(vec_of(map->origin), layer->offset), tiled_project(map, position));
}

/* The column and row of the cell that is `index` into a layer's gids. */
static inline Point layer_cell(const Layer *layer, int32_t index) {
    return (Point){layer->area.x + index % layer->area.w, layer->area.y + index / layer->area.w};
}

/* values.c. Each gives `absent` for an attribute that is missing or at fault. A whole number is then 0, or
 * if that is less than `least`, it is required. */
const char *tiled_text(const Element *element, const char *name, const char *absent);
Number tiled_number(Map *map, const Element *element, const char *name, Number absent);
int32_t tiled_whole(Map *map, const Element *element, const char *name, int32_t least, int32_t most);
bool tiled_flag(Map *map, const Element *element, const char *name, bool absent);
bool tiled_color(Map *map, const Element *element, const char *name, uint32_t *argb); /* False if absent. */
bool tiled_read_number(const char **cursor, Number *number);
bool tiled_read_gid(const char **cursor, uint32_t *gid);
uint32_t tiled_gid(Map *map, const Element *element);

/* The index of the attribute's value among `choices`, which ends with NULL; 0 if absent, NONE if wrong. */
int32_t tiled_choice(Map *map, const Element *element, const char *name, const char *const *choices);

/* page.c. Does what tiled_read_page does, and gives the size of a cell. */
bool tiled_read_map(struct Loader *loader, PageDef *page, const char *path, Place cited, Size *cell);

/* The first of its steps, from `root`: the layout, tilesets and layers, and where they lie on the page. */
void tiled_read_tiles(Map *map);
void tiled_free_map(Map *map);

/* objects/properties.c */
const char *tiled_class(const Element *element); /* "" if it has none. */
int32_t tiled_says_sort(const Element *element, int32_t otherwise);
bool tiled_property_is_true(const Element *element, const char *name);
bool tiled_means_collision(const char *word);
bool tiled_is_marked_collision(const Element *element);

/* A copy in the arena with `_` for each character that a name cannot hold; NULL when memory runs out. */
char *tiled_make_name(Arena *arena, const char *text);

/* sources.c. These give NULL or NONE after recording a fault. */
const Element *tiled_read_file(Map *map, const char *path, Place cited, const char *tag);
const Element *tiled_follow(Map *map, const Attribute *link, const char *tag);
int32_t tiled_image(Map *map, const Element *image);

/* tileset.c */
void tiled_read_tilesets(Map *map);
Tileset *tiled_tileset_of(Map *map, uint32_t gid);                /* NULL if there is none. */
void tiled_read_tileset(Map *map, Tileset *set);                  /* From its element. */
const Element *tiled_description(const Tileset *set, int32_t id); /* Its <tile>, or NULL. */
void tiled_free_tileset(Tileset *set);
bool tiled_has_tile(const Tileset *set, int32_t id);

/* Gives the image and source of a tile that the tileset has. False after recording a fault. */
bool tiled_cut_tile(Map *map, const Tileset *set, int32_t id, TileDef *def);

/* Works out a tile that the tileset has, as a cell shows it. False after recording a fault. */
bool tiled_make_tile(Map *map, Tileset *set, uint32_t gid, MapTile *tile);

/* The tile of a cell that is not empty, or NULL after recording a fault. It moves at the next call. */
const MapTile *tiled_tile(Map *map, const Layer *layer, Point cell, uint32_t gid);

/* warp.c. Stretches a flipped tile to `size` and turns it, with its centre at `center` from its cell's top
 * left. False after recording a fault. */
bool tiled_warp_tile(Map *map, Place place, TileDef *tile, Vec center, Vec size, Number degrees);

/* From a tile's own pixels to those of its cell. */
Point tiled_tile_point(const TileDef *tile, Point point);

/* shared_tiles.c. The index of the game's tile that is the same, added if need be. NONE after a fault. */
int32_t tiled_share_tile(Map *map, TileDef tile);

/* The same for a tile as a layer shows it, with its frames. */
int32_t tiled_share_shown(Map *map, const Layer *layer, const MapTile *tile);

/* edges.c */
void tiled_block_edges(Map *map);

/* layers.c and cells.c */
void tiled_read_layers(Map *map);
void tiled_read_cells(Map *map, Layer *layer);

/* Counts cells towards MAX_MAP_CELLS. False after recording a fault. */
bool tiled_spend_cells(Map *map, Place place, int64_t count);

/* scenery.c */
void tiled_add_scenery(Map *map);

/* Before that, takes the cell that is `index` into a layer's gids out of the scenery. It still collides.
 * False after a fault. */
bool tiled_lift_cell(Map *map, Layer *layer, int32_t index);

/* During that, adds to the backgrounds or the foregrounds, with the layer's parallax and blend mode. */
void tiled_push_scenery(Map *map, const Layer *layer, SceneryDef scenery);
uint8_t tiled_layer_alpha(const Layer *layer);

/* collision.c. `described` may be NULL. With `whole`, a tile that has no shapes is one itself. */
void tiled_read_tile_outlines(Map *map, const Tileset *set, const Element *described, bool whole,
                              MapTile *tile);
void tiled_add_collisions(Map *map);

/* objects/, in this order: finds the objects, makes the props, adds a layer's other tile objects and text to
 * the scenery, and gives the game its objects and the page its parameters. */
void tiled_read_objects(Map *map);
void tiled_sort(Map *map);
void tiled_add_object_scenery(Map *map, const Layer *layer);
void tiled_add_objects(Map *map);
void tiled_free_cast(struct Cast *cast);

#endif
