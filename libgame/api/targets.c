/* Between handles and what they name in a game. A handle is made when a host first sees the thing. */
#include "api/game.h"

static gm_handle *place_in(HandleList *list, int32_t index, Error *error) {
    while (list->count <= index) {
        if (ARRAY_PUSH(list, 0)) continue;
        (void)FAIL_MEMORY(error);
        return NULL;
    }
    return &list->items[index];
}

bool game_handle_of(Game *game, Ref ref, gm_handle *handle) {
    if (game->online) return *handle = 0, true; /* A server's Refs mean nothing in its world. */
    gm_engine *engine = game->engine;
    const Kind *kind = world_kind(game_world(game), ref);
    *handle = kind == &kind_game ? game->handle : 0;
    if (!kind || kind == &kind_game) return true;

    gm_handle *known = place_in(&game->entity_handles, ref.slot, &engine->error);
    if (!known) return false;
    if (*known && !ref_equal(handles_find(&engine->handles, *known)->ref, ref)) {
        handles_drop(&engine->handles, *known);
        *known = 0;
    }
    int32_t handle_type = kind == &kind_page ? GM_HANDLE_PAGE : GM_HANDLE_OBJECT;
    if (!*known && !handles_add(&engine->handles, handle_type, game, ref, known, &engine->error))
        return false;
    *handle = *known;
    return true;
}

bool game_image_handle(Game *game, int32_t image, gm_handle *handle) {
    gm_engine *engine = game->engine;
    gm_handle *known = place_in(&game->image_handles, image, &engine->error);
    if (!known || (!*known && !handles_add(&engine->handles, GM_HANDLE_IMAGE, game, (Ref){.slot = image},
                                           known, &engine->error)))
        return false;
    *handle = *known;
    return true;
}

bool target_of(gm_engine *engine, gm_handle handle, uint32_t kinds, Target *target) {
    const HandleEntry *entry = handles_need(&engine->handles, handle, kinds, &engine->error);
    if (!entry) return false;
    *target = (Target){entry->owner, entry->ref};
    return handle_kind(handle) != GM_HANDLE_OBJECT || world_kind(game_world(target->game), target->ref) ||
           FAIL(&engine->error, ERROR_HANDLE, "the object no longer exists");
}

bool target_apply(Target target, Command command) {
    command.target = target.ref;
    return local_session_apply(&target.game->local, &command, NULL, &target.game->engine->error);
}

bool game_ref_of(Game *game, gm_handle handle, uint32_t kinds, Ref *ref) {
    Target target = {game, {0}};
    if (handle && !target_of(game->engine, handle, kinds, &target)) return false;
    *ref = target.ref;
    return target.game == game || FAIL(&game->engine->error, ERROR_HANDLE, "that belongs to another game");
}

bool game_image_of(Game *game, gm_handle handle, int32_t *image) {
    Ref ref;
    if (!game_ref_of(game, handle, KIND_BIT(GM_HANDLE_IMAGE), &ref)) return false;
    *image = handle ? ref.slot : NONE;
    return true;
}
