/* Reads a Tiled map for the editors, and tells of its layers, tiles and cells. */
#include "api/tools/map.h"

#include <math.h>
#include <string.h>

#include "load/tiled/json.h"
#include "resource/walk_picture.h"

/* How many cells round what an infinite map has may be painted. */
enum { MARGIN = 32 };

const Layer *map_layer(const gmt_map *map, int32_t index) {
    return index >= 0 && index < map->info.layer_count ? map->layers[index] : NULL;
}

static gm_rect given_rect(Rect rect) {
    return (gm_rect){rect.x, rect.y, rect.w, rect.h};
}

static bool find_lines(gmt_map *map) {
    for (const char *at = map->text;; at++) {
        if (!ARRAY_PUSH(&map->lines, at)) return false;
        at = strchr(at, '\n');
        if (!at) return true;
    }
}

static const Element *parse(gmt_map *map, const char *path) {
    Arena *arena = &map->read.scratch;
    if (!map->json) return markup_parse(arena, map->text, path, &map->faults);
    const Json *root = json_parse(arena, map->text, path, &map->faults);
    return root ? json_as_markup(arena, root, &map->faults) : NULL;
}

static Rect paintable_area(gmt_map *map, int32_t index) {
    const Layer *layer = map->layers[index];
    if (!map->read.infinite)
        return layer->gids
                   ? layer->area
                   : (Rect){0, 0, tiled_whole(&map->read, layer->element, "width", 0, map->read.area.w),
                            tiled_whole(&map->read, layer->element, "height", 0, map->read.area.h)};
    Rect area = layer->area;
    for (int32_t corner = 0; corner < 4; corner++) {
        Point cell;
        (void)gmt_map_cell_at(map, index, corner & 1 ? map->page.size.w : 0,
                              corner & 2 ? map->page.size.h : 0, &cell.x, &cell.y);
        area = rect_union(area, rect_at(cell, (Size){1, 1}));
    }
    return rect_grown(area, MARGIN);
}

static bool list_layers(gmt_map *map) {
    Map *read = &map->read;
    gmt_layer *layers = arena_alloc(&read->scratch, (size_t)read->layers.count + 1, sizeof *layers);
    map->layers =
        (const Layer **)arena_alloc(&read->scratch, (size_t)read->layers.count + 1, sizeof(Layer *));
    if (!layers || !map->layers) return false;
    map->info.layers = layers;
    for (int32_t i = 0; i < read->layers.count; i++) {
        const Layer *layer = &read->layers.items[i];
        if (layer->kind != LAYER_TILES) continue;
        int32_t index = map->info.layer_count++;
        map->layers[index] = layer;
        layers[index] = (gmt_layer){.name = tiled_text(layer->element, "name", ""),
                                    .visible = layer->visible,
                                    .over_objects = layer->foreground,
                                    .blocks = layer->collision,
                                    .area = given_rect(paintable_area(map, index)),
                                    .held = given_rect(layer->area),
                                    .tiles = layer->gids};
    }
    return true;
}

static bool list_collection(Map *read, const Tileset *set, gmt_tileset *listed) {
    int32_t *ids = arena_alloc(&read->scratch, (size_t)set->described.count + 1, sizeof *ids);
    for (int32_t i = 0; ids && i < set->described.count; i++) {
        int32_t id = tiled_whole(read, set->described.items[i], "id", 0, GID_ID);
        if (tiled_has_tile(set, id)) ids[listed->count++] = id;
    }
    listed->ids = ids;
    return ids != NULL;
}

static bool list_tilesets(gmt_map *map) {
    Map *read = &map->read;
    gmt_tileset *sets = arena_alloc(&read->scratch, (size_t)read->tilesets.count + 1, sizeof *sets);
    for (int32_t i = 0; sets && i < read->tilesets.count; i++) {
        const Tileset *set = &read->tilesets.items[i];
        sets[i] = (gmt_tileset){tiled_text(set->element, "name", ""), set->first_gid,
                                set->columns * set->rows, set->columns, NULL};
        if (set->sheet == NONE && !list_collection(read, set, &sets[i])) return false;
    }
    map->info.tilesets = sets;
    map->info.tileset_count = read->tilesets.count;
    return sets != NULL;
}

static bool read_map(gm_engine *engine, gmt_map *map, const char *name, const char *text) {
    Map *read = &map->read;
    map->name = arena_text(&read->scratch, name);
    map->text = arena_text(&read->scratch, text);
    if (!read->game || !map->name || !map->text || !find_lines(map)) return FAIL_MEMORY(&engine->error);
    const char *path = files_resolve(map->loading.files, &read->scratch, NULL, name, &engine->error);
    if (!path) return false;
    map->json = text[strspn(text, BLANKS)] == '{';
    read->root = parse(map, path);
    if (read->root && !element_is(read->root, "map"))
        fault_error(&map->faults, read->root->place, "this is not a Tiled map");
    tiled_read_tiles(read);
    if (!engine_accept(engine, &map->faults)) return false;
    map->info = (gmt_map_info){.cell_width = read->cell.w,
                               .cell_height = read->cell.h,
                               .columns = read->area.w,
                               .rows = read->area.h,
                               .orthogonal = read->layout.orientation == ORIENTATION_ORTHOGONAL,
                               .infinite = read->infinite,
                               .hexagonal = read->layout.orientation == ORIENTATION_HEXAGONAL};
    return (list_layers(map) && list_tilesets(map)) || FAIL_MEMORY(&engine->error);
}

static bool open_map(gm_engine *engine, gm_handle handle, const char *name, const char *text, Size size,
                     gmt_map **result) {
    const Game *game = engine_need(engine, handle, GM_HANDLE_GAME);
    if (!game) return false;
    gmt_map *map = calloc(1, sizeof *map);
    if (!map) return FAIL_MEMORY(&engine->error);
    map->loading = (Loading){.game = game_def_create(),
                             .faults = &map->faults,
                             .pictures = &picture_reader,
                             .files = files_retain(game->def->root)};
    map->page = (PageDef){.size = size, .cell = MAX_WALK_CELL};
    map->read = (Map){
        .loading = &map->loading, .game = map->loading.game, .faults = &map->faults, .page = &map->page};
    if (!read_map(engine, map, name, text)) {
        gmt_map_close(map);
        return false;
    }
    *result = map;
    return true;
}

gm_status gmt_map_open(gm_engine *engine, gm_handle game, const char *name, const char *text, int32_t width,
                       int32_t height, gmt_map **map) {
    return API_CALL(engine, open_map(engine, game, name, text, (Size){width, height}, map));
}

void gmt_map_close(gmt_map *map) {
    if (!map) return;
    tiled_free_map(&map->read);
    if (map->loading.game) game_def_destroy(map->loading.game);
    files_release(map->loading.files);
    faults_free(&map->faults);
    ARRAY_FREE(&map->lines);
    ARRAY_FREE(&map->cuts);
    buffer_free(&map->changed);
    buffer_free(&map->result);
    free(map);
}

const gmt_map_info *gmt_map_get_info(const gmt_map *map) {
    return &map->info;
}

int32_t gmt_map_get_tile(gmt_map *map, uint32_t tile, gmt_tile *found) {
    Map *read = &map->read;
    const Tileset *set = tiled_tileset_of(read, tile);
    if (!set || !tiled_has_tile(set, (int32_t)((tile & GID_ID) - set->first_gid))) return 0;
    const MapTile *made = tiled_tile(read, &(Layer){.element = read->root}, (Point){0, 0}, tile);
    if (!made) return 0;
    const ImageDef *image = &read->game->images.items[made->def.image];
    *found = (gmt_tile){files_name(map->loading.files, image->file), image->keyed ? (int32_t)image->key : -1,
                        given_rect(made->def.source), given_rect(tile_bounds(&made->def))};
    return 1;
}

int32_t gmt_map_cell_shape(const gmt_map *map, int32_t layer, int32_t column, int32_t row,
                           gmt_cell_shape *shape) {
    if (!map_layer(map, layer)) return 0;
    Point corner = cell_corner(&map->read, map->layers[layer], (Point){column, row}), points[MAX_CELL_POINTS];
    *shape = (gmt_cell_shape){corner.x, corner.y, {0}, tiled_cell_outline(&map->read, points).count};
    for (ptrdiff_t i = 0; i < shape->count; i++) {
        shape->points[2 * i] = corner.x + points[i].x;
        shape->points[2 * i + 1] = corner.y + points[i].y;
    }
    return 1;
}

/* How far a point lies outside a cell, which is convex and clockwise. Inside, it is negative. */
static double way_outside(const gmt_cell_shape *shape, double x, double y) {
    double most = -INFINITY;
    for (ptrdiff_t i = 0; i < shape->count; i++) {
        const double *from = &shape->points[2 * i], *to = &shape->points[2 * ((i + 1) % shape->count)];
        double dx = to[0] - from[0], dy = to[1] - from[1], length = hypot(dx, dy);
        if (length > 0) most = fmax(most, (dy * (x - from[0]) - dx * (y - from[1])) / length);
    }
    return most;
}

/* Every second cell lies on a plain lattice, whatever the orientation. That leads to within a cell or two. */
static Point guess_cell(const gmt_map *map, const Layer *layer, double x, double y) {
    Point zero = cell_corner(&map->read, layer, (Point){0, 0});
    Point right = cell_corner(&map->read, layer, (Point){2, 0});
    Point down = cell_corner(&map->read, layer, (Point){0, 2});
    double a = right.x - zero.x, b = down.x - zero.x, c = right.y - zero.y, d = down.y - zero.y;
    double dx = x - zero.x - map->read.cell.w / 2.0, dy = y - zero.y - map->read.cell.h / 2.0;
    double area = (a * d - b * c) / 2, most = 1e9 / (fabs(a) + fabs(b) + fabs(c) + fabs(d));
    if (area == 0) return (Point){0, 0};
    return (Point){(int32_t)round(fmax(-most, fmin(most, (dx * d - dy * b) / area))),
                   (int32_t)round(fmax(-most, fmin(most, (dy * a - dx * c) / area)))};
}

int32_t gmt_map_cell_at(const gmt_map *map, int32_t layer, double x, double y, int32_t *column,
                        int32_t *row) {
    *column = *row = 0;
    if (!map_layer(map, layer)) return 0;
    Point guess = guess_cell(map, map->layers[layer], x, y);
    double least = INFINITY;
    for (int32_t i = 0; i < 25; i++) {
        Point cell = {guess.x + i % 5 - 2, guess.y + i / 5 - 2};
        gmt_cell_shape shape = {0};
        (void)gmt_map_cell_shape(map, layer, cell.x, cell.y, &shape);
        double way = way_outside(&shape, x, y);
        if (way <= least) least = way, *column = cell.x, *row = cell.y;
    }
    return 1;
}
