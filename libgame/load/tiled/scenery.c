/* Turns visible layers into a page's scenery, and warns of what in them cannot be drawn yet. */
#include "base/hash.h"
#include "load/tiled/map.h"

static uint64_t pair(int32_t high, int32_t low) {
    return (uint64_t)(uint32_t)high << 32 | (uint32_t)low;
}

static uint64_t tile_hash(const TileDef *tile) {
    uint64_t hash = hash_word(0, pair(tile->image, tile->flips << 8 | tile->opacity));
    hash = hash_word(hash, pair(tile->source.x, tile->source.y));
    hash = hash_word(hash, pair(tile->source.w, tile->source.h));
    return hash_word(hash, pair(tile->offset.x, tile->offset.y));
}

static bool tile_equal(const TileDef *a, const TileDef *b) {
    return a->image == b->image && rect_equal(a->source, b->source) && a->flips == b->flips &&
           a->opacity == b->opacity && rect_equal(tile_bounds(a), tile_bounds(b));
}

/* The index of the game's tile that is the same, added if need be. NONE when memory runs out. */
static int32_t share_tile(Map *map, const TileDef *tile) {
    uint64_t hash = tile_hash(tile);
    int32_t index = id_table_get(&map->tile_def_hashes, hash);
    if (index != NONE && tile_equal(tile, &map->game->tiles.items[index])) return index;
    index = map->game->tiles.count;
    bool ok = ARRAY_PUSH(&map->game->tiles, *tile) && id_table_set(&map->tile_def_hashes, hash, index);
    return map_allocated(map, ok) ? index : NONE;
}

/* Rounded as Tiled's painter does it: down to 256ths, and again to 255ths. */
static uint8_t layer_alpha(const Layer *layer) {
    return (uint8_t)(number_floor(layer->opacity * 256) * 255 / 256);
}

/* A group's attribute is reported for the first of its layers only. */
static void warn_once(Map *map, const Attribute *attribute, const char *message) {
    uint64_t id = (uintptr_t)attribute;
    if (!attribute || id_table_get(&map->warned, id) != NONE) return;
    if (map_allocated(map, id_table_set(&map->warned, id, 0)))
        fault_warning(map->faults, attribute->place, "%s", message);
}

static void add_scenery(Map *map, const Layer *layer, SceneryDef scenery) {
    SceneryDefs *list = layer->foreground ? &map->page->foregrounds : &map->page->backgrounds;
    if (!map_allocated(map, ARRAY_PUSH(list, scenery))) return;
    warn_once(map, layer->tint, "tints are not drawn yet; the layer keeps its own colors");
    warn_once(map, layer->parallax, "parallax is not drawn yet; the layer moves with the map");
    warn_once(map, layer->blending, "blend modes are not drawn yet; the layer is laid over the others");
}

static void add_grid(Map *map, const Layer *layer, const TileGrid *grid, Point at) {
    const TileGrid *copy = arena_copy(&map->game->arena, grid, 1, sizeof *grid);
    if (map_allocated(map, copy)) add_scenery(map, layer, (SceneryDef){NONE, copy, at});
}

static int32_t *allocate_grid(Map *map, TileGrid *grid) {
    int32_t *cells =
        arena_alloc(&map->game->arena, (size_t)grid->columns * (size_t)grid->rows, sizeof *cells);
    grid->cells = cells;
    return map_allocated(map, cells) ? cells : NULL;
}

/* `shared` remembers the game's tile for each gid of this layer. NONE after a fault. */
static int32_t place_tile(Map *map, const Layer *layer, int32_t index, IdTable *shared, Rect *reach) {
    uint32_t gid = layer->gids[index];
    int32_t known = id_table_get(shared, gid);
    if (known != NONE) return known;
    const MapTile *tile = tiled_tile(map, layer, layer_cell(layer, index), gid);
    if (!tile) return NONE;
    TileDef def = tile->def;
    def.opacity = layer_alpha(layer);
    *reach = rect_union(*reach, tile_bounds(&def));
    known = share_tile(map, &def);
    return known != NONE && map_allocated(map, id_table_set(shared, gid, known)) ? known : NONE;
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

void tiled_add_lone_tile(Map *map, const Layer *layer, TileDef tile, Point at) {
    tile.opacity = layer_alpha(layer);
    TileGrid grid = {.columns = 1, .rows = 1, .cell = {1, 1}, .reach = tile_bounds(&tile)};
    int32_t index = share_tile(map, &tile), *cells = index == NONE ? NULL : allocate_grid(map, &grid);
    if (!cells) return;
    cells[0] = index;
    add_grid(map, layer, &grid, at);
}

static bool has_tiles(const Layer *layer) {
    for (int32_t i = 0; i < layer->area.w * layer->area.h; i++)
        if (shows_tile(layer, i)) return true;
    return false;
}

static void add_tile_layer(Map *map, const Layer *layer) {
    TileGrid grid = {.columns = layer->area.w,
                     .rows = layer->area.h,
                     .cell = map->cell,
                     .leftward = map->leftward,
                     .upward = map->upward};
    int32_t *cells = has_tiles(layer) ? allocate_grid(map, &grid) : NULL;
    if (!cells) return;
    IdTable shared = {0};
    bool ok = true;
    for (int32_t i = 0; i < grid.columns * grid.rows && ok; i++) {
        bool empty = !shows_tile(layer, i);
        cells[i] = empty ? NONE : place_tile(map, layer, i, &shared, &grid.reach);
        ok = empty || cells[i] != NONE;
    }
    id_table_free(&shared);
    if (ok) add_grid(map, layer, &grid, cell_corner(map, layer, layer_cell(layer, 0)));
}

/* Moves `at` back to the first copy that shows on the page, and gives how many cover it. */
static int32_t repeat(int32_t *at, int32_t length, int32_t page) {
    *at += (int32_t)floor_div(-*at, length) * length;
    return (page - *at + length - 1) / length;
}

/* One that is faded or repeated becomes a grid whose one tile is the picture. */
static void add_image_layer(Map *map, const Layer *layer) {
    const Element *element = element_child(layer->element, "image");
    if (!element || (!*tiled_text(element, "source", "") && !element->first_child)) return;
    int32_t image = tiled_image(map, element);
    if (image == NONE) return;
    Size size = map->game->images.items[image].size;
    Point at = layer_origin(map, layer);
    TileGrid grid = {.columns = 1, .rows = 1, .cell = size, .reach = rect_of_size(size)};
    if (tiled_flag(map, layer->element, "repeatx", false))
        grid.columns = repeat(&at.x, size.w, map->page->size.w);
    if (tiled_flag(map, layer->element, "repeaty", false))
        grid.rows = repeat(&at.y, size.h, map->page->size.h);
    int64_t count = (int64_t)grid.columns * grid.rows;
    if (count == 1 && layer->opacity == NUMBER_ONE) {
        add_scenery(map, layer, (SceneryDef){image, NULL, at});
        return;
    }
    int32_t tile =
        share_tile(map, &(TileDef){.image = image, .source = grid.reach, .opacity = layer_alpha(layer)});
    int32_t *cells =
        tile != NONE && tiled_spend_cells(map, element->place, count) ? allocate_grid(map, &grid) : NULL;
    if (!cells) return;
    for (int64_t i = 0; i < count; i++) cells[i] = tile;
    add_grid(map, layer, &grid, at);
}

/* Plain shapes are the author's notes, which no game draws; tiles and text are meant to be seen. */
static void warn_of_objects(Map *map, const Layer *layer) {
    for (const Element *child = layer->element->first_child; child; child = child->next) {
        MapObject object;
        if (!tiled_read_object(map, child, &object)) continue;
        bool tile = tiled_gid(map, tiled_object_holder(&object, "gid")) != 0;
        bool text = element_child(object.own, "text") || element_child(object.base, "text");
        if (!(tile || text) || !tiled_flag(map, tiled_object_holder(&object, "visible"), "visible", true))
            continue;
        fault_warning(map->faults, child->place,
                      "tile and text objects are not drawn yet; those of layer \"%.60s\" are left out",
                      tiled_text(layer->element, "name", ""));
        return;
    }
}

void tiled_add_scenery(Map *map) {
    for (int32_t i = 0; i < map->game->tiles.count; i++)
        if (!map_allocated(map,
                           id_table_set(&map->tile_def_hashes, tile_hash(&map->game->tiles.items[i]), i)))
            return;
    for (int32_t i = 0; i < map->layers.count; i++) {
        const Layer *layer = &map->layers.items[i];
        if (!layer->visible || layer->lifted || !layer_alpha(layer)) continue;
        if (layer->kind == LAYER_TILES) add_tile_layer(map, layer);
        if (layer->kind == LAYER_IMAGE) add_image_layer(map, layer);
        if (layer->kind == LAYER_OBJECTS) warn_of_objects(map, layer);
    }
}
