#include <math.h>

#include "api/arguments.h"
#include "api/upkeep.h"
#include "resource/fetcher.h"
#include "resource/holdings.h"

static const gm_budget defaults = {
    .picture_bytes = -1, .sound_bytes = -1, .release_after = NAN, .preload = GM_DEFAULT};

void gm_budget_init(gm_budget *budget, size_t size) {
    desc_init(budget, size, &defaults, sizeof defaults);
}

static bool review(Game *game) {
    Budget budget = upkeep_budget(game);
    return upkeep_review(game, &budget, &game->engine->error);
}

static bool take_bytes(int64_t given, const char *what, int64_t *bytes, Error *error) {
    if (given >= 0) *bytes = given;
    return given >= -1 || FAIL(error, ERROR_ARGUMENT, "the budget for %s is negative", what);
}

static bool set_budget(gm_engine *engine, gm_handle handle, const gm_budget *given) {
    Error *error = &engine->error;
    Game *game = engine_need(engine, handle, GM_HANDLE_GAME);
    gm_budget desc = defaults;
    if (!game || !DESC_READ(&desc, given, error)) return false;
    gm_budget budget = game->budget;
    if (!take_bytes(desc.picture_bytes, "pictures", &budget.picture_bytes, error) ||
        !take_bytes(desc.sound_bytes, "sounds", &budget.sound_bytes, error) ||
        (desc.preload != GM_DEFAULT && !take_whole(&desc.preload, 1, 0, 1, "preload", error)))
        return false;
    if (desc.release_after < 0 || (desc.release_after > MAX_RELEASE_SECONDS && !isinf(desc.release_after)))
        return FAIL(error, ERROR_ARGUMENT, "release_after must be from 0 to %d seconds, or infinite, not %g",
                    MAX_RELEASE_SECONDS, desc.release_after);
    if (!isnan(desc.release_after)) budget.release_after = desc.release_after;
    if (desc.preload != GM_DEFAULT) budget.preload = desc.preload;
    game->budget = budget;
    upkeep_guess_again(game);
    return review(game);
}

gm_status gm_game_set_budget(gm_engine *engine, gm_handle game, const gm_budget *budget) {
    return API_CALL(engine, set_budget(engine, game, budget));
}

static bool release_unused(gm_engine *engine, gm_handle handle) {
    static const Budget nothing = {0};
    Game *game = engine_need(engine, handle, GM_HANDLE_GAME);
    if (!game) return false;
    fetcher_free(&game->library);
    upkeep_guess_again(game);
    return upkeep_review(game, &nothing, &engine->error);
}

gm_status gm_game_release_unused(gm_engine *engine, gm_handle game) {
    return API_CALL(engine, release_unused(engine, game));
}

static bool preload(gm_engine *engine, gm_handle handle, bool wait) {
    Target page;
    if (!target_of(engine, handle, ANY_PAGE, &page)) return false;
    upkeep_ask(page.game, world_page_def(game_world(page.game), page.ref));
    if (!review(page.game)) return false;
    if (wait) fetcher_wait(&page.game->library);
    return !wait || review(page.game);
}

gm_status gm_page_preload(gm_engine *engine, gm_handle page, int32_t wait) {
    return API_CALL(engine, preload(engine, page, wait != 0));
}

static bool get_memory(gm_engine *engine, gm_handle handle, gm_memory_info *result, size_t size) {
    Game *game = engine_need(engine, handle, GM_HANDLE_GAME);
    if (!game || !need_struct(result, size, "the info", &engine->error) || !review(game)) return false;
    const Library *library = &game->library;
    const Ledger *ledger = &library->ledger;
    Budget budget = upkeep_budget(game);
    gm_memory_info info = {.picture_bytes = ledger->bytes[SHELF_PICTURES],
                           .sound_bytes = ledger->bytes[SHELF_SOUNDS],
                           .picture_peak = ledger->peak[SHELF_PICTURES],
                           .sound_peak = ledger->peak[SHELF_SOUNDS],
                           .picture_budget = budget.bytes[SHELF_PICTURES],
                           .sound_budget = budget.bytes[SHELF_SOUNDS],
                           .loads = ledger->loads,
                           .preloads = ledger->preloads,
                           .releases = ledger->releases,
                           .release_after = budget.release_after == NEVER
                                                ? (double)INFINITY
                                                : (double)budget.release_after / 1e9,
                           .preload = budget.preload,
                           .resource_count = library->images.count + library->sounds.count};
    for (int32_t i = 0; i < library->images.count; i++)
        info.spilled_bytes += holding_spilled_bytes(library, (Resource){SHELF_PICTURES, i});
    struct_write(result, size, &info, sizeof info);
    return true;
}

gm_status gm_game_get_memory(gm_engine *engine, gm_handle game, gm_memory_info *info, size_t size) {
    return API_CALL(engine, get_memory(engine, game, info, size));
}

static gm_resource_info describe(const Library *library, Resource resource) {
    const Use *use = library_use(library, resource);
    const GameDef *def = library->game;
    bool sound = resource.shelf == SHELF_SOUNDS;
    const char *name =
        sound ? def->sounds.items[resource.index].name : def->images.items[resource.index].name;
    const char *file =
        sound ? def->sounds.items[resource.index].file : def->images.items[resource.index].file;
    gm_resource_info info = {.kind = sound ? GM_RESOURCE_SOUND : GM_RESOURCE_PICTURE,
                             .name = name ? name : "",
                             .file = file ? file : "",
                             .bytes = holding_bytes(library, resource),
                             .spilled_bytes = holding_spilled_bytes(library, resource),
                             .loads = use->loads};
    info.state = info.spilled_bytes           ? GM_RESOURCE_SPILLED
                 : use->fetching              ? GM_RESOURCE_LOADING
                 : !info.bytes                ? GM_RESOURCE_UNLOADED
                 : use->claims & CLAIM_IN_USE ? GM_RESOURCE_IN_USE
                                              : GM_RESOURCE_LOADED;
    return info;
}

static bool get_resource(gm_engine *engine, gm_handle handle, int32_t index, gm_resource_info *result,
                         size_t size) {
    Error *error = &engine->error;
    Game *game = engine_need(engine, handle, GM_HANDLE_GAME);
    if (!game || !need_struct(result, size, "the info", error) || !library_reach_all(&game->library, error))
        return false;
    int32_t images = game->library.images.count, count = images + game->library.sounds.count;
    if (index < 0 || index >= count)
        return FAIL(error, ERROR_ARGUMENT, "the game has %d resources, and none is number %d", count, index);
    gm_resource_info info =
        describe(&game->library, index < images ? (Resource){SHELF_PICTURES, index}
                                                : (Resource){SHELF_SOUNDS, index - images});
    struct_write(result, size, &info, sizeof info);
    return true;
}

gm_status gm_game_get_resource(gm_engine *engine, gm_handle game, int32_t index, gm_resource_info *info,
                               size_t size) {
    return API_CALL(engine, get_resource(engine, game, index, info, size));
}
