/* Translations: a game's template, and the language that it speaks. */
#include "api/language.h"

#include "api/arguments.h"
#include "api/online/online.h"
#include "api/players.h"
#include "api/window.h"
#include "files/files.h"
#include "play/language/po.h"
#include "play/language/shelf.h"
#include "play/language/strings.h"

static void take_catalog(Game *game, Catalog catalog) {
    catalog_free(&game->transcript.catalog);
    game->transcript.catalog = catalog;
    players_follow(game);
    host_views_forget(game);
}

bool game_set_language(Game *game, const char *path, const char **warnings) {
    gm_engine *engine = game->engine;
    Arena arena = {0};
    Faults faults = {0};
    Catalog catalog = {0};
    if (game->online && path && shelf_is_code(path)) {
        if (!online_read_language(game->online, path, &catalog, &engine->error))
            return catalog_free(&catalog), false;
        return take_catalog(game, catalog), true;
    }
    Files *files = path && shelf_is_code(path) ? game->def->root : NULL;
    const char *found = files  ? shelf_find(files, &arena, path, &engine->error)
                        : path ? path_resolve(&arena, NULL, path, &engine->error)
                               : NULL;
    if (found) po_read(files, found, &catalog, &faults);
    arena_free(&arena);
    if ((path && !found) || !engine_accept(engine, &faults)) {
        catalog_free(&catalog);
        return false;
    }
    take_catalog(game, catalog);
    engine_give_warnings(engine, &faults, warnings);
    return true;
}

static bool set_language(gm_engine *engine, gm_handle handle, const char *path, const char **warnings) {
    if (warnings) *warnings = "";
    Game *game = engine_need(engine, handle, GM_HANDLE_GAME);
    return game && game_set_language(game, path, warnings);
}

gm_status gm_game_set_language(gm_engine *engine, gm_handle game, const char *path, const char **warnings) {
    return API_CALL(engine, set_language(engine, game, path, warnings));
}

static bool strings(gm_engine *engine, gm_handle handle, const char **text) {
    if (text) *text = "";
    Game *game = engine_need(engine, handle, GM_HANDLE_GAME);
    if (!game || !need_pointer((const void *)text, "the place for the text", &engine->error)) return false;
    buffer_free(&engine->text);
    strings_write(game->def, &engine->text);
    if (engine->text.failed) return FAIL_MEMORY(&engine->error);
    *text = buffer_text(&engine->text);
    return true;
}

gm_status gm_game_strings(gm_engine *engine, gm_handle game, const char **text) {
    return API_CALL(engine, strings(engine, game, text));
}
