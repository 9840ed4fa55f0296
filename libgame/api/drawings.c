/* The pictures of objects that a host draws. They are no part of the world: the game's session adds them to
 * what is seen. */
#include "api/kinds.h"

static Drawing *drawing_of(Game *game, Ref object) {
    while (game->drawings.count <= object.slot)
        if (!ARRAY_PUSH(&game->drawings, (Drawing){0})) return NULL;
    Drawing *drawing = &game->drawings.items[object.slot];
    if (!ref_equal(drawing->object, object)) {
        picture_release(drawing->picture);
        *drawing = (Drawing){.object = object};
    }
    return drawing;
}

static void dress(void *context, Sight *sight) {
    const Game *game = context;
    for (int32_t i = 0; i < sight->lively.count; i++) {
        const Figure *figure = sight_figure(sight, sight->lively.items[i].key);
        const Drawing *drawing =
            figure->object.slot < game->drawings.count ? &game->drawings.items[figure->object.slot] : NULL;
        if (drawing && figure->detail && ref_equal(drawing->object, figure->object))
            sight->details.items[figure->detail - 1].picture = drawing->picture;
    }
}

void drawings_ask(Game *game, Ref object) {
    gm_engine *engine = game->engine;
    gm_event event = {.type = GM_EVENT_DRAW, .name = world_kind(game_world(game), object)->name};
    Drawing *drawing = drawing_of(game, object);
    if (drawing && drawing->asked) return;
    if (!drawing || !game_handle_of(game, object, &event.target)) {
        engine->events.lost = true;
        return;
    }
    drawing->asked = true;
    game_tell(game, event);
}

void drawings_heard(gm_engine *engine, gm_handle object) {
    const HandleEntry *entry = handles_find(&engine->handles, object);
    Drawing *drawing = entry ? drawing_of(entry->owner, entry->ref) : NULL;
    if (drawing) drawing->asked = false;
}

void drawings_free(Game *game) {
    for (int32_t i = 0; i < game->drawings.count; i++) picture_release(game->drawings.items[i].picture);
    ARRAY_FREE(&game->drawings);
}

static void ask_within(Game *game, Ref holder) {
    Refs held = {0};
    game->engine->events.lost |= !world_contents(game_world(game), holder, &held);
    for (int32_t i = 0; i < held.count; i++) {
        uint32_t traits = world_kind(game_world(game), held.items[i])->traits;
        if (traits & KIND_DRAWN) drawings_ask(game, held.items[i]);
        if (traits & (KIND_PAGE | KIND_CARRIES)) ask_within(game, held.items[i]);
    }
    ARRAY_FREE(&held);
}

void drawings_renew(Game *game) {
    drawings_free(game);
    if (game->engine->kinds.count) ask_within(game, world_root());
}

static bool set_picture(gm_engine *engine, gm_handle handle, gm_handle picture_handle) {
    Target object;
    if (!target_of(engine, handle, ANY_OBJECT, &object)) return false;
    Game *game = object.game;
    Picture *picture = picture_handle ? engine_need(engine, picture_handle, GM_HANDLE_PICTURE) : NULL;
    if (picture_handle && !picture) return false;
    const Kind *kind = world_kind(game_world(game), object.ref);
    if (!(kind->traits & KIND_DRAWN))
        return FAIL(&engine->error, ERROR_ARGUMENT, "a %s is not drawn by the host; give it an image",
                    kind->name);
    Drawing *drawing = drawing_of(game, object.ref);
    if (!drawing) return FAIL_MEMORY(&engine->error);
    if (picture) (void)picture_retain(picture);
    picture_release(drawing->picture);
    drawing->picture = picture;
    game->local.dress = dress;
    game->local.dresser = game;
    world_touch(game_world(game), object.ref);
    return true;
}

gm_status gm_object_set_picture(gm_engine *engine, gm_handle object, gm_handle picture) {
    return API_CALL(engine, set_picture(engine, object, picture));
}
