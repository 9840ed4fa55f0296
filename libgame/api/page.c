/* Pages made in code, their scenery and ground, and paths across them. */
#include "api/arguments.h"
#include "api/game.h"
#include "api/map_objects.h"
#include "base/limits.h"
#include "files/files.h"
#include "resource/walk_picture.h"

static const gm_page_desc page_defaults = {.cell = WALK_CELL};
static const gm_path_desc path_defaults = {0};

void gm_page_desc_init(gm_page_desc *desc, size_t size) {
    desc_init(desc, size, &page_defaults, sizeof page_defaults);
}

static bool take_basics(Game *game, const gm_page_desc *desc, PageDef *page, Error *error) {
    Arena *arena = &game->def->arena;
    *page = (PageDef){.name = desc->name, .title = desc->title, .color = desc->color, .cell = desc->cell};
    if (desc->color > 0xffffff) return FAIL(error, ERROR_ARGUMENT, "the color must be 0xRRGGBB");
    if (desc->walk_file && desc->walk_rows)
        return FAIL(error, ERROR_ARGUMENT, "give the walk cells as a file or as rows, not both");
    return need_name(desc->name, "the page's name", error) &&
           world_check_unique_name(game_world(game), desc->name, error) &&
           allow_text(desc->title, "the title", error) && allow_text(desc->walk_rows, "the walk", error) &&
           take_size(desc->width, desc->height, MAX_PAGE_SIDE, &page->size, error) &&
           take_whole(&page->cell, WALK_CELL, 1, MAX_WALK_CELL, "the cell", error) &&
           keep_text(arena, &page->name, error) && keep_text(arena, &page->title, error);
}

static bool check_scenery(const GameDef *game, int32_t image, Error *error) {
    return image == NONE || game->images.items[image].source != IMAGE_SCRIPT ||
           FAIL(error, ERROR_ARGUMENT,
                "a script draws this image for an object, so it cannot be scenery; add a \"map\" that shows "
                "it");
}

/* In the order that a data file's page is read in, so that both come to the same size. */
static bool take_layout(Game *game, const gm_page_desc *desc, PageDef *page, MapObjects *objects,
                        Faults *faults) {
    Error *error = &game->engine->error;
    GameDef *def = game->def;
    const Loading loading = {.game = def, .faults = faults, .pictures = &picture_reader};
    const char *map = desc->map ? path_resolve(&def->arena, NULL, desc->map, error) : "";
    const char *walk = map && desc->walk_file ? path_resolve(&def->arena, NULL, desc->walk_file, error) : "";
    int32_t background;
    if (!map || !walk || !game_image_of(game, desc->background, &background) ||
        !check_scenery(def, background, error))
        return false;

    if (desc->map && !map_objects_load(game, &loading, page, map, objects))
        return engine_accept(game->engine, faults);
    if (background != NONE) {
        if (!ARRAY_PUSH(&page->backgrounds,
                        (SceneryDef){.image = background, .at = game_def_scenery_at(def, background)}))
            return FAIL_MEMORY(error);
        if (!page->size.w) page->size = page_def_extent(def, page);
    }
    if (desc->walk_file) (void)load_walk_picture(&loading, page, walk, (Place){0});
    if (desc->walk_rows) (void)load_walk_rows(&loading, page, desc->walk_rows, (Place){"walk_rows", 1, 1});
    if (!page->size.w) page->size = game_def_view(def);
    (void)load_check_cells(&loading, page, (Place){0});
    return engine_accept(game->engine, faults) && game_anchor_files(game);
}

static bool add(Game *game, const PageDef *page, Ref *made, Error *error) {
    if (!ARRAY_PUSH(&game->def->pages, *page)) return FAIL_MEMORY(error);
    game->added_to = true;
    if (world_add_page(game_world(game), game->def->pages.count - 1, made, error)) return true;
    game->def->pages.count--;
    return false;
}

static bool create(gm_engine *engine, gm_handle handle, const gm_page_desc *given, gm_handle *result) {
    Error *error = &engine->error;
    Game *game = need_result(result, error) ? engine_need(engine, handle, GM_HANDLE_GAME) : NULL;
    gm_page_desc desc = page_defaults;
    PageDef page;
    if (!game || !DESC_READ(&desc, given, error) || !take_basics(game, &desc, &page, error)) return false;

    Faults faults = {0};
    Ref made;
    MapObjects objects = {0};
    bool ok = take_layout(game, &desc, &page, &objects, &faults) &&
              game_add_script(engine, game->def, desc.script, page.name, &page.own.scripts) &&
              add(game, &page, &made, error);
    if (ok)
        faults_append(&game->warnings, &faults);
    else
        page_def_free(&page);
    faults_free(&faults);
    ok = ok && map_objects_place((Target){game, made}, &objects);
    map_objects_free(&objects);
    return ok && game_handle_of(game, made, result);
}

gm_status gm_page_create(gm_engine *engine, gm_handle game, const gm_page_desc *desc, gm_handle *page) {
    return API_CALL(engine, create(engine, game, desc, page));
}

static bool add_scenery(gm_engine *engine, gm_handle handle, int32_t layer, gm_handle image, Point at) {
    Error *error = &engine->error;
    Target page;
    SceneryDef scenery = {0};
    if (!target_of(engine, handle, ANY_PAGE, &page) || !engine_need(engine, image, GM_HANDLE_IMAGE) ||
        !game_image_of(page.game, image, &scenery.image))
        return false;
    Point usual = game_def_scenery_at(page.game->def, scenery.image);
    if (!take_whole(&layer, GM_BACKGROUND, GM_BACKGROUND, GM_FOREGROUND, "the layer", error) ||
        !take_whole(&at.x, usual.x, -MAX_COORDINATE, MAX_COORDINATE, "x", error) ||
        !take_whole(&at.y, usual.y, -MAX_COORDINATE, MAX_COORDINATE, "y", error))
        return false;
    if (!check_scenery(page.game->def, scenery.image, error)) return false;
    scenery.at = at;
    page.game->added_to = true;
    PageDef *def = &page.game->def->pages.items[world_page_def(game_world(page.game), page.ref)];
    SceneryDefs *layers = layer == GM_FOREGROUND ? &def->foregrounds : &def->backgrounds;
    return ARRAY_PUSH(layers, scenery) || FAIL_MEMORY(error);
}

gm_status gm_page_add_scenery(gm_engine *engine, gm_handle page, int32_t layer, gm_handle image, int32_t x,
                              int32_t y) {
    return API_CALL(engine, add_scenery(engine, page, layer, image, (Point){x, y}));
}

static bool get_ground(gm_engine *engine, gm_handle handle, double x, double y, const char **name) {
    Error *error = &engine->error;
    Target page;
    Vec point;
    if (!need_pointer((const void *)name, "the place for the name", error) ||
        !target_of(engine, handle, ANY_PAGE, &page) || !need_vec(x, y, "a position", &point, error))
        return false;
    int32_t ground = world_ground_at(game_world(page.game), page.ref, point);
    if (ground == NONE) return FAIL(error, ERROR_ARGUMENT, "%g, %g is off the page", x, y);
    *name = page.game->def->grounds.items[ground].name;
    return true;
}

gm_status gm_page_get_ground(gm_engine *engine, gm_handle page, double x, double y, const char **ground) {
    return API_CALL(engine, get_ground(engine, page, x, y, ground));
}

static bool set_ground(gm_engine *engine, gm_handle handle, Rect area, const char *name) {
    Target page;
    return target_of(engine, handle, ANY_PAGE, &page) &&
           take_rect(&area, (Rect){0}, MAX_COORDINATE, &engine->error) &&
           need_text(name, "the ground's name", &engine->error) &&
           target_apply(page, (Command){.type = COMMAND_SET_GROUND, .name = name, .area = area});
}

gm_status gm_page_set_ground(gm_engine *engine, gm_handle page, int32_t x, int32_t y, int32_t width,
                             int32_t height, const char *ground) {
    return API_CALL(engine, set_ground(engine, page, (Rect){x, y, width, height}, ground));
}

void gm_path_desc_init(gm_path_desc *desc, size_t size) {
    desc_init(desc, size, &path_defaults, sizeof path_defaults);
}

static bool give_points(gm_engine *engine, const Path *path, const double **points, int32_t *count) {
    if (!ARRAY_RESERVE(&engine->points, 2 * (int64_t)path->count)) return false;
    double *pair = engine->points.items;
    for (int32_t i = 0; i < path->count; i++) {
        *pair++ = number_to_double(path->items[i].x);
        *pair++ = number_to_double(path->items[i].y);
    }
    *points = engine->points.items;
    *count = path->count;
    return true;
}

static bool find_path(gm_engine *engine, gm_handle handle, const gm_path_desc *given, const double **points,
                      int32_t *count) {
    Error *error = &engine->error;
    gm_path_desc desc = path_defaults;
    Target page;
    Vec start, goal;
    Number radius = 0;
    if (!need_list_result((const void *)points, count, error) ||
        !target_of(engine, handle, ANY_PAGE, &page) || !DESC_READ(&desc, given, error) ||
        !need_vec(desc.from_x, desc.from_y, "a position", &start, error) ||
        !need_vec(desc.to_x, desc.to_y, "a position", &goal, error) ||
        !take_number(desc.radius, 0, number_of(MAX_RADIUS), "a radius", &radius, error) ||
        !take_whole(&desc.nearest, 0, 0, 1, "nearest", error))
        return false;
    Path path = {0};
    WalkResult result =
        world_find_path(game_world(page.game), page.ref, radius, start, goal, desc.nearest, &path);
    if (result == WALK_NO_WAY) path.count = 0;
    bool ok = result != WALK_NO_MEMORY && give_points(engine, &path, points, count);
    ARRAY_FREE(&path);
    return ok || FAIL_MEMORY(error);
}

gm_status gm_page_find_path(gm_engine *engine, gm_handle page, const gm_path_desc *desc,
                            const double **points, int32_t *count) {
    return API_CALL(engine, find_path(engine, page, desc, points, count));
}
