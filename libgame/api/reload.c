/* Hot reload is a save, a load of the files, and a restore, none of which touches the game in play until all
 * three have worked. */
#include "api/reload.h"

#include "api/journal.h"
#include "api/kinds.h"
#include "api/players.h"
#include "api/save.h"
#include "api/sound.h"
#include "api/upkeep.h"
#include "api/window.h"
#include "files/files.h"
#include "resource/image_file.h"
#include "world/save/save.h"

static bool check_reloadable(Game *game) {
    Error *error = &game->engine->error;
    if (!game->def->root)
        return FAIL(error, ERROR_REFUSED, "this game was made in code, and has no files to read again");
    return game_check_no_journal(game, "be reloaded") &&
           (!game->added_to ||
            FAIL(error, ERROR_REFUSED, "the game cannot be reloaded: its host has added to its definitions"));
}

/* After a fault the folders are watched too, since what is missing may be about to come. */
static bool watch_files(Watch *watch, const GameDef *def, bool folders) {
    const FileOrigin *origin = def->root ? files_origin(def->root) : NULL;
    bool ok = !origin || watch_add(watch, origin->path);
    for (int32_t i = 0; ok && origin && i < origin->overlay_count; i++)
        ok = watch_add(watch, origin->overlays[i]);
    for (int32_t i = 0; ok && i < def->files.count; i++)
        ok = watch_add(watch, def->files.items[i]) &&
             (!folders || watch_add_folder_of(watch, def->files.items[i]));
    return ok;
}

/* A picture that is decoded only when it is drawn would fail too late to be refused. */
static void decode_pictures(const Game *game, Library *library, Faults *faults) {
    for (int32_t i = 0; i < library->game->images.count; i++) {
        const ImageDef *def = &library->game->images.items[i];
        const Watched *known = def->file ? watch_find(&game->watch, def->file) : NULL;
        Error error;
        if (!def->file || (known && !known->changed)) continue;
        if (def->length && !image_file_check(def, &error)) fault_from(faults, def->place, &error);
        if (!library_load(library, i, &error)) fault_from(faults, (Place){0}, &error);
        upkeep_hold_down(game, library);
    }
}

static void move_image_handles(Game *game, const GameDef *def, HandleList *list) {
    Handles *handles = &game->engine->handles;
    for (int32_t i = 0; i < game->image_handles.count; i++) {
        gm_handle handle = game->image_handles.items[i];
        const char *name = game->def->images.items[i].name;
        int32_t index = name ? table_get(&def->image_names, name) : NONE;
        if (handle && index != NONE)
            handles_redirect(handles, list->items[index] = handle, (Ref){.slot = index});
        if (index == NONE) handles_drop(handles, handle);
    }
    ARRAY_FREE(&game->image_handles);
    game->image_handles = *list;
}

/* The views show them from when they are next built. */
static void keep_faults(Game *game, const char *faults) {
    free(game->reload_faults);
    game->reload_faults = faults ? text_copy(faults) : NULL;
}

/* Trades the game's parts for these. */
static bool trade(Game *game, GameDef **def, Library *library, World **world) {
    HandleList images = {0};
    bool ok = world_take_over(*world, game_world(game)) && ARRAY_PUSH(&images, 0);
    while (ok && images.count < (*def)->images.count) ok = ARRAY_PUSH(&images, 0);
    World *old_world = ok ? game_swap_world(game, *world) : NULL;
    if (!old_world) {
        ARRAY_FREE(&images);
        return FAIL_MEMORY(&game->engine->error);
    }
    keep_faults(game, NULL);
    host_views_forget(game);
    host_sound_forget(game);
    move_image_handles(game, *def, &images);
    GameDef *old_def = game->def;
    Library old_library = game->library;
    game->local.session.game = game->def = *def;
    (void)language_take(game->transcript.authors_language, (*def)->language ? (*def)->language : "");
    players_follow(game);
    game->library = *library;
    upkeep_restart(game);
    game->anchored_images = 0;
    *def = old_def, *library = old_library, *world = old_world;
    return true;
}

/* Gives the warnings in `faults`, if it succeeds. */
static bool reload(Game *game, Faults *faults) {
    gm_engine *engine = game->engine;
    GameDef *def = game_load_def(engine, files_origin(game->def->root), faults);
    Library library = library_like(&game->library, def);
    Buffer save = {0};
    Error error;
    if (!faults->errors && !kinds_prepare_library(&library, &error)) fault_from(faults, (Place){0}, &error);
    if (!faults->errors) decode_pictures(game, &library, faults);
    if (!faults->errors && !world_save(game_world(game), true, &save)) fault_memory(faults);
    World *world =
        !def || faults->errors ? NULL : world_restore(def, buffer_text(&save), (Place){0}, true, faults);
    if (def && game->watched && !watch_files(&game->watch, def, faults->errors)) fault_memory(faults);
    bool ok = engine_accept(engine, faults) && def && world && trade(game, &def, &library, &world);
    for (int32_t i = 0; ok && i < game->watch.files.count; i++) game->watch.files.items[i].changed = false;
    world_destroy(world);
    library_free(&library);
    game_def_destroy(def);
    buffer_free(&save);
    return ok;
}

static bool reload_now(gm_engine *engine, gm_handle handle, const char **losses) {
    if (losses) *losses = "";
    Game *game = engine_need(engine, handle, GM_HANDLE_GAME);
    Faults faults = {0};
    bool ok = game && check_reloadable(game) && reload(game, &faults);
    if (ok) engine_give_warnings(engine, &faults, losses);
    faults_free(&faults);
    return ok;
}

gm_status gm_game_reload(gm_engine *engine, gm_handle game, const char **losses) {
    return API_CALL(engine, reload_now(engine, game, losses));
}

void reload_stop_watching(Game *game) {
    gm_engine *engine = game->engine;
    int32_t kept = 0;
    for (int32_t i = 0; i < engine->watched.count; i++)
        if (engine->watched.items[i] != game) engine->watched.items[kept++] = engine->watched.items[i];
    engine->watched.count = kept;
    game->watched = false;
    keep_faults(game, NULL);
    watch_free(&game->watch);
}

static bool start_watching(Game *game) {
    bool ok = ARRAY_PUSH(&game->engine->watched, game) && watch_files(&game->watch, game->def, false);
    game->watched = true;
    if (!ok) reload_stop_watching(game);
    return ok || FAIL_MEMORY(&game->engine->error);
}

static bool set_watching(gm_engine *engine, gm_handle handle, bool watch) {
    Game *game = engine_need(engine, handle, GM_HANDLE_GAME);
    if (game && !watch && game->reload_faults) host_views_forget(game);
    if (game && !watch) reload_stop_watching(game);
    return game && (!watch || game->watched || (check_reloadable(game) && start_watching(game)));
}

gm_status gm_game_watch_files(gm_engine *engine, gm_handle game, int32_t watch) {
    return API_CALL(engine, set_watching(engine, game, watch != 0));
}

int64_t reload_next_look(const gm_engine *engine) {
    int64_t due = NEVER;
    for (int32_t i = 0; i < engine->watched.count; i++) due = min64(due, engine->watched.items[i]->watch.due);
    return due;
}

/* A file stays marked until a reload works, so a folder's change counts only while the files are at fault. */
static bool has_news(const Game *game) {
    for (int32_t i = 0; i < game->watch.files.count; i++)
        if (game->watch.files.items[i].changed && !path_is_folder(game->watch.files.items[i].path))
            return true;
    return false;
}

void reload_look(gm_engine *engine) {
    for (int32_t i = 0; i < engine->watched.count; i++) {
        Game *game = engine->watched.items[i];
        if (!watch_look(&game->watch) || !has_news(game)) continue;
        Faults faults = {0};
        if (check_reloadable(game) && reload(game, &faults)) {
            if (faults.warnings) game_warn(game, "%s", faults_text(&faults));
            game_tell(game, (gm_event){.type = GM_EVENT_RELOADED});
        } else {
            keep_faults(game, gm_engine_error(engine));
            game_warn(game, "%s\nthe game goes on as it was", gm_engine_error(engine));
            host_views_forget(game);
        }
        faults_free(&faults);
    }
}
