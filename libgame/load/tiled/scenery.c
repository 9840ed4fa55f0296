/* Turns visible layers into a page's scenery. */
#include "load/tiled/map.h"

/* A grid while it is being filled. */
typedef struct Paving {
    const Layer *layer;
    TileGrid grid;
    int32_t *cells;
    ARRAY(int32_t) used;
    IdTable shared; /* The game's tile for each gid. */
} Paving;

/* Rounded as Tiled's painter does it: down to 256ths, and again to 255ths. */
uint8_t tiled_layer_alpha(const Layer *layer) {
    return (uint8_t)(number_floor(layer->opacity * 256) * 255 / 256);
}

/* A group's mode is reported for the first of its layers only. */
static SceneryBlend layer_blend(Map *map, const Layer *layer) {
    /* In the order of SceneryBlend. */
    static const char *const modes[] = {"normal",     "add",        "multiply",    "screen",     "overlay",
                                        "darken",     "lighten",    "color-dodge", "color-burn", "hard-light",
                                        "soft-light", "difference", "exclusion"};
    const Attribute *mode = layer->blending;
    if (!mode) return SCENERY_OVER;
    for (int32_t i = 0; i < COUNT_OF(modes); i++)
        if (text_same_folded(mode->value, modes[i])) return (SceneryBlend)i;
    if (tiled_first_time(map, mode))
        fault_warning(map->faults, mode->place,
                      "the blend mode \"%.60s\" is not known, and is drawn as normal; choose another",
                      mode->value);
    return SCENERY_OVER;
}

void tiled_push_scenery(Map *map, const Layer *layer, SceneryDef scenery) {
    SceneryDefs *list = layer->foreground ? &map->page->foregrounds : &map->page->backgrounds;
    scenery.drift = vec_sub((Vec){NUMBER_ONE, NUMBER_ONE}, layer->parallax);
    scenery.pivot = nearest_pixel(vec_add(vec_of(map->origin), map->parallax_origin));
    scenery.blend = layer_blend(map, layer);
    (void)map_allocated(map, ARRAY_PUSH(list, scenery));
}

static bool begin_paving(Map *map, Paving *paving, Size size) {
    size_t count = (size_t)size.w * (size_t)size.h;
    paving->grid.columns = size.w;
    paving->grid.rows = size.h;
    paving->grid.cells = paving->cells = arena_alloc(&map->game->arena, count, sizeof *paving->cells);
    for (size_t i = 0; paving->cells && i < count; i++) paving->cells[i] = NONE;
    return map_allocated(map, paving->cells);
}

static void end_paving(Map *map, Paving *paving, Point at) {
    Arena *arena = &map->game->arena;
    if (map_is_sound(map)) {
        paving->grid.used_count = paving->used.count;
        paving->grid.used =
            arena_copy(arena, paving->used.items, (size_t)paving->used.count, sizeof(int32_t));
        const TileGrid *grid = arena_copy(arena, &paving->grid, 1, sizeof *grid);
        if (map_allocated(map, grid && grid->used))
            tiled_push_scenery(map, paving->layer, (SceneryDef){.image = NONE, .grid = grid, .at = at});
    }
    ARRAY_FREE(&paving->used);
    id_table_free(&paving->shared);
}

static bool note_used(Map *map, Paving *paving, int32_t tile) {
    paving->grid.reach = rect_union(paving->grid.reach, tile_bounds(&map->game->tiles.items[tile]));
    return map_allocated(map, ARRAY_PUSH(&paving->used, tile));
}

/* These give the game's tile that looks as the layer shows this one, or NONE after a fault. */
static int32_t use_tile(Map *map, Paving *paving, const MapTile *tile) {
    int32_t index = tiled_share_shown(map, paving->layer, tile);
    if (index == NONE) return NONE;
    const TileDef *def = &map->game->tiles.items[index];
    paving->grid.animated |= def->frames != NULL;
    for (int32_t i = 0; i < max32(def->frame_count, 1); i++)
        if (!note_used(map, paving, def->frames ? def->frames[i].tile : index)) return NONE;
    return index;
}

static int32_t use_cell(Map *map, Paving *paving, int32_t index) {
    const Layer *layer = paving->layer;
    uint32_t gid = layer->gids[index];
    int32_t known = id_table_get(&paving->shared, gid);
    if (known != NONE) return known;
    const MapTile *tile = tiled_tile(map, layer, layer_cell(layer, index), gid);
    known = tile ? use_tile(map, paving, tile) : NONE;
    return known != NONE && map_allocated(map, id_table_set(&paving->shared, gid, known)) ? known : NONE;
}

bool tiled_lift_cell(Map *map, Layer *layer, int32_t index) {
    if (!layer->lifted_cells)
        layer->lifted_cells = calloc((size_t)layer->area.w * (size_t)layer->area.h, sizeof(bool));
    if (layer->lifted_cells) layer->lifted_cells[index] = true;
    return map_allocated(map, layer->lifted_cells);
}

static bool shows_tile(const Layer *layer, int32_t index) {
    return layer->gids[index] & GID_ID && !(layer->lifted_cells && layer->lifted_cells[index]);
}

/* The columns and rows of the grid that hold a layer's tiles. They begin with an even row. */
static Rect used_spots(const Map *map, const Layer *layer) {
    Rect spots = {0};
    for (int32_t i = 0; i < layer->area.w * layer->area.h; i++)
        if (shows_tile(layer, i))
            spots = rect_union(spots, rect_at(tiled_grid_spot(map, layer_cell(layer, i)), (Size){1, 1}));
    int32_t odd = spots.y & 1;
    return (Rect){spots.x, spots.y - odd, spots.w, spots.h + odd};
}

static void add_tile_layer(Map *map, const Layer *layer) {
    Rect spots = used_spots(map, layer);
    if (rect_is_empty(spots)) return;
    /* The box round an isometric layer has more cells than the layer. */
    int64_t more = (int64_t)spots.w * (spots.h - 1) - (int64_t)layer->area.w * layer->area.h;
    Paving paving = {.layer = layer};
    tiled_lay_out_grid(map, &paving.grid);
    bool ok = tiled_spend_cells(map, layer->element->place, max64(0, more)) &&
              begin_paving(map, &paving, (Size){spots.w, spots.h});
    for (int32_t i = 0; ok && i < layer->area.w * layer->area.h; i++) {
        if (!shows_tile(layer, i)) continue;
        Point spot = tiled_grid_spot(map, layer_cell(layer, i));
        int32_t tile = use_cell(map, &paving, i);
        paving.cells[(ptrdiff_t)(spot.y - spots.y) * spots.w + (spot.x - spots.x)] = tile;
        ok = tile != NONE;
    }
    /* The cell 0 0 tells where the grid lies: its spot is in the first column, and the first or second row.
     */
    Point zero = cell_corner(map, layer, (Point){0, 0});
    Point from = tile_grid_place(&paving.grid, tiled_grid_spot(map, (Point){0, 0}));
    Point to = tile_grid_place(&paving.grid, (Point){spots.x, spots.y});
    end_paving(map, &paving, (Point){zero.x - from.x + to.x, zero.y - from.y + to.y});
}

/* A thin strip is slow to draw over and over, so its tile holds several copies. */
static int32_t repeated_side(int32_t side, bool repeats) {
    const int32_t least = 64;
    return repeats ? (least + side - 1) / side * side : side;
}

/* One that is faded, tinted or repeated becomes a grid whose one tile is the picture. */
static void add_image_layer(Map *map, const Layer *layer) {
    const Element *element = element_child(layer->element, "image");
    if (!element || (!*tiled_text(element, "source", "") && !element->first_child)) return;
    int32_t image = tiled_image(map, element);
    if (image == NONE) return;
    Size size = map->game->images.items[image].size;
    Point at = layer_origin(map, layer);
    TileGrid grid = {.cell = size,
                     .repeats_x = tiled_flag(map, layer->element, "repeatx", false),
                     .repeats_y = tiled_flag(map, layer->element, "repeaty", false)};
    if (!grid.repeats_x && !grid.repeats_y && layer->opacity == NUMBER_ONE && layer->tint == UINT32_MAX) {
        tiled_push_scenery(map, layer, (SceneryDef){.image = image, .at = at});
        return;
    }
    TileDef tile = {.image = image, .source = rect_of_size(size)};
    grid.cell = (Size){repeated_side(size.w, grid.repeats_x), repeated_side(size.h, grid.repeats_y)};
    if (!size_equal(grid.cell, size)) {
        Vec own = vec_of((Point){size.w, size.h});
        tile.warp =
            (TileWarp){.box = grid.cell, .center = {own.x / 2, own.y / 2}, .size = own, .repeats = true};
    }
    Paving paving = {.layer = layer, .grid = grid};
    if (begin_paving(map, &paving, (Size){1, 1}))
        paving.cells[0] = use_tile(map, &paving, &(MapTile){.def = tile});
    end_paving(map, &paving, at);
}

void tiled_add_scenery(Map *map) {
    for (int32_t i = 0; i < map->layers.count; i++) {
        const Layer *layer = &map->layers.items[i];
        if (!layer->visible || !tiled_layer_alpha(layer)) continue;
        if (layer->kind == LAYER_TILES) add_tile_layer(map, layer);
        if (layer->kind == LAYER_IMAGE) add_image_layer(map, layer);
        if (layer->kind == LAYER_OBJECT_GROUP) tiled_add_object_scenery(map, layer);
    }
}
