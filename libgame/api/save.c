#include "api/save.h"

#include "api/arguments.h"
#include "api/journal.h"
#include "api/kinds.h"
#include "api/players.h"
#include "files/files.h"
#include "markup/markup.h"
#include "world/save/save.h"

bool game_write_save(Game *game, Buffer *text) {
    Error *error = &game->engine->error;
    if (game->save_hold)
        return FAIL(error, ERROR_REFUSED, "the game cannot be saved now: %s", game->save_hold);
    return (world_save(game_world(game), false, text) || FAIL_MEMORY(error)) &&
           (text->bytes.count <= MAX_TEXT_FILE_BYTES ||
            FAIL(error, ERROR_LIMIT, "the save would have more than %d MiB, and so could not be loaded",
                 MAX_TEXT_FILE_BYTES >> 20));
}

bool game_save(Game *game, const char *path) {
    Buffer text = {0};
    bool ok = game_write_save(game, &text) &&
              file_replace(path, text.bytes.items, (size_t)text.bytes.count, &game->engine->error);
    buffer_free(&text);
    return ok;
}

static bool save(gm_engine *engine, gm_handle handle, const char *path) {
    Game *game = engine_need(engine, handle, GM_HANDLE_GAME);
    return game && need_pointer(path, "the path", &engine->error) && game_save(game, path);
}

gm_status gm_game_save(gm_engine *engine, gm_handle game, const char *path) {
    return API_CALL(engine, save(engine, game, path));
}

/* `list` has a place for every slot that a handle moves to. */
static void move_handles(Game *game, World *world, HandleList *list) {
    Handles *handles = &game->engine->handles;
    for (int32_t i = 0; i < game->entity_handles.count; i++) {
        gm_handle handle = game->entity_handles.items[i];
        Ref ref = handle ? world_counterpart(world, game_world(game), handles_find(handles, handle)->ref)
                         : (Ref){0};
        bool same_kind = (world_kind(world, ref) == &kind_page) == (handle_kind(handle) == GM_HANDLE_PAGE);
        if (ref.generation && same_kind && list->items && !list->items[ref.slot]) {
            list->items[ref.slot] = handle;
            handles_redirect(handles, handle, ref);
        } else {
            handles_drop(handles, handle);
        }
    }
    ARRAY_FREE(&game->entity_handles);
    game->entity_handles = *list;
}

World *game_swap_world(Game *game, World *world) {
    HandleList list = {0};
    while (list.count < world_slot_count(world)) {
        if (ARRAY_PUSH(&list, 0)) continue;
        ARRAY_FREE(&list);
        return NULL;
    }
    move_handles(game, world, &list);
    World *old = game_world(game);
    game->local.world = world;
    tidings_forget(&game->local.session.tidings);
    players_follow(game);
    game->engine->cause = 0;
    drawings_renew(game);
    return old;
}

bool game_replace_world(Game *game, World *world) {
    World *old = world_take_over(world, game_world(game)) ? game_swap_world(game, world) : NULL;
    if (old) recording_leap(game, old);
    world_destroy(old ? old : world);
    if (old) game_tell(game, (gm_event){.type = GM_EVENT_RESTORED});
    return old || FAIL_MEMORY(&game->engine->error);
}

bool game_restore_text(Game *game, const char *text, const char *path, const char **losses) {
    if (game->replaying || game->server) return game_check_no_journal(game, "be put back to a save");
    Faults faults = {0};
    World *world = world_restore(game->def, text, path ? (Place){path, 1, 1} : (Place){0}, false, &faults);
    bool ok = engine_accept(game->engine, &faults) && game_replace_world(game, world);
    if (ok) engine_give_warnings(game->engine, &faults, losses);
    faults_free(&faults);
    return ok;
}

bool game_restore(Game *game, const char *path, const char **losses) {
    Arena arena = {0};
    Faults faults = {0};
    const char *found = path_resolve(&arena, NULL, path, &game->engine->error);
    const char *text = found ? markup_read_text(NULL, &arena, found, (Place){0}, &faults) : NULL;
    bool ok = found && engine_accept(game->engine, &faults) && game_restore_text(game, text, found, losses);
    arena_free(&arena);
    faults_free(&faults);
    return ok;
}

static bool restore(gm_engine *engine, gm_handle handle, const char *path, const char **losses) {
    if (losses) *losses = "";
    Game *game = engine_need(engine, handle, GM_HANDLE_GAME);
    if (!game || !need_pointer(path, "the path", &engine->error) || !game_restore(game, path, losses))
        return false;
    text_play_free(&game->text_play);
    return true;
}

gm_status gm_game_restore(gm_engine *engine, gm_handle game, const char *path, const char **losses) {
    return API_CALL(engine, restore(engine, game, path, losses));
}

static bool hold_saves(gm_engine *engine, gm_handle handle, const char *cause) {
    Game *game = engine_need(engine, handle, GM_HANDLE_GAME);
    if (!game || !allow_text(cause, "the cause", &engine->error)) return false;
    char *copy = cause ? text_copy(cause) : NULL;
    if (cause && !copy) return FAIL_MEMORY(&engine->error);
    free(game->save_hold);
    game->save_hold = copy;
    return true;
}

gm_status gm_game_hold_saves(gm_engine *engine, gm_handle game, const char *cause) {
    return API_CALL(engine, hold_saves(engine, game, cause));
}
