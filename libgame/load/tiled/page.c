/* A map as a page: the steps of reading it, in their order, and where it lies on the page. */
#include "base/limits.h"
#include "load/tiled/objects/objects.h"
#include "load/tiled/tiled.h"

static void read_header(Map *map) {
    tiled_read_layout(map);
    map->infinite = tiled_flag(map, map->root, "infinite", false);
    if (!map->infinite) {
        Size pitch = tiled_cell_pitch(map);
        map->area.w = tiled_whole(map, map->root, "width", 1, MAX_PAGE_SIDE / pitch.w);
        map->area.h = tiled_whole(map, map->root, "height", 1, MAX_PAGE_SIDE / pitch.h);
    }
    map->parallax_origin.x = tiled_number(map, map->root, "parallaxoriginx", 0);
    map->parallax_origin.y = tiled_number(map, map->root, "parallaxoriginy", 0);
    uint32_t color;
    if (tiled_color(map, map->root, "backgroundcolor", &color) && !map->page->color)
        map->page->color = color & 0xffffff;
}

/* The bounds of the picture that Tiled exports: the cells, widened by every layer's offset. */
static Rect map_bounds(const Map *map) {
    Rect area = map->area;
    Vec least = {0, 0}, most = {0, 0};
    for (int32_t i = 0; i < map->layers.count; i++) {
        const Layer *layer = &map->layers.items[i];
        if (map->infinite) area = rect_union(area, layer->area);
        least = (Vec){min64(least.x, layer->offset.x), min64(least.y, layer->offset.y)};
        most = (Vec){max64(most.x, layer->offset.x), max64(most.y, layer->offset.y)};
    }
    if (rect_is_empty(area)) area = (Rect){0, 0, 1, 1};
    Point before = vec_pixel(least), after = vec_pixel(vec_add(most, (Vec){NUMBER_ONE - 1, NUMBER_ONE - 1}));
    Rect box = tiled_cells_bounds(map, area);
    return (Rect){box.x + before.x, box.y + before.y, box.w + after.x - before.x, box.h + after.y - before.y};
}

/* A page with a size of its own keeps Tiled's coordinates. Any other is fitted round the map. */
static void fit_page(Map *map) {
    Rect bounds = map_bounds(map);
    if (bounds.w > MAX_PAGE_SIDE || bounds.h > MAX_PAGE_SIDE) {
        fault_error(map->faults, map->root->place,
                    "with its layers' offsets the map is %d by %d pixels, and a page is at most %d a side; "
                    "divide the map",
                    bounds.w, bounds.h, MAX_PAGE_SIDE);
    } else if (!map->page->size.w) {
        map->page->size = (Size){bounds.w, bounds.h};
        map->origin = (Point){-bounds.x, -bounds.y};
    }
    (void)load_check_cells(map->loading, map->page, map->root->place);
}

static void read_parts(Map *map) {
    tiled_read_tilesets(map);
    tiled_read_layers(map);
}

void tiled_read_tiles(Map *map) {
    /* Each step relies on those before it having found no fault. */
    static void (*const steps[])(Map *) = {read_header, read_parts, fit_page};
    for (int32_t i = 0; i < COUNT_OF(steps) && map_is_sound(map); i++) steps[i](map);
}

void tiled_free_map(Map *map) {
    for (int32_t i = 0; i < map->tilesets.count; i++) tiled_free_tileset(&map->tilesets.items[i]);
    if (map->cast) tiled_free_cast(map->cast);
    for (int32_t i = 0; i < map->layers.count; i++) {
        free(map->layers.items[i].gids);
        free(map->layers.items[i].lifted_cells);
    }
    ARRAY_FREE(&map->tilesets);
    ARRAY_FREE(&map->layers);
    ARRAY_FREE(&map->tiles);
    ARRAY_FREE(&map->outlines);
    ARRAY_FREE(&map->files);
    ARRAY_FREE(&map->obstacles.crossings);
    table_free(&map->file_paths);
    id_table_free(&map->tile_gids);
    id_table_free(&map->warned);
    arena_free(&map->scratch);
}

bool tiled_read_map(Loader *loader, PageDef *page, const char *path, Place cited, Size *cell) {
    static void (*const steps[])(Map *) = {tiled_read_tiles,  tiled_read_objects,   tiled_sort,
                                           tiled_add_scenery, tiled_add_collisions, tiled_block_edges,
                                           tiled_add_objects};
    const Loading *loading = loader->loading;
    Cast cast = {0};
    Map map = {.loading = loading,
               .game = loading->game,
               .faults = loading->faults,
               .earlier_errors = loading->faults->errors,
               .loader = loader,
               .page = page,
               .page_index = loading->game->pages.count,
               .cast = &cast};
    map.root = tiled_read_file(&map, path, cited, "map");
    for (int32_t i = 0; i < COUNT_OF(steps) && map_is_sound(&map); i++) steps[i](&map);
    loader->incomplete |= !map.has_all_names;
    *cell = map.cell;
    tiled_free_map(&map);
    return map_is_sound(&map);
}

bool tiled_read_page(Loader *loader, PageDef *page, const char *path, Place cited) {
    Size cell;
    return tiled_read_map(loader, page, path, cited, &cell);
}

static void reserve_name(Loader *loader, const char *name) {
    if (name) (void)loader_got(loader, table_set(&loader->game_names, name, 0));
}

bool tiled_load_page(const Loading *loading, PageDef *page, const char *path) {
    const GameDef *game = loading->game;
    Loader loader = {.loading = loading, .game = loading->game};
    reserve_name(&loader, page->name);
    for (int32_t i = 0; i < game->pages.count; i++) reserve_name(&loader, game->pages.items[i].name);
    for (int32_t i = 0; i < game->objects.count; i++)
        if (game->objects.items[i].page == NONE) reserve_name(&loader, game->objects.items[i].name);
    bool ok = tiled_read_page(&loader, page, path, (Place){0});
    loader_free(&loader);
    return ok;
}
