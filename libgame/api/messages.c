/* Messages to the world, and from it. */
#include "api/arguments.h"
#include "api/values.h"

void game_hear(void *host, const Delivery *delivery) {
    Game *game = host;
    gm_engine *engine = game->engine;
    gm_event event = {.type = GM_EVENT_MESSAGE,
                      .name = delivery->name,
                      .game = game->handle,
                      .tick = world_ticks(game_world(game))};
    if (game_handle_of(game, delivery->target, &event.target) &&
        game_handle_of(game, delivery->listener, &event.listener) &&
        game_handle_of(game, delivery->sender, &event.sender) &&
        params_to_host(game, delivery->params, &engine->params)) {
        event.params = engine->params.items;
        event.param_count = engine->params.count;
        events_add(&engine->events, &event);
    } else {
        engine->events.lost = true;
    }
}

static bool send(gm_engine *engine, gm_handle handle, const char *name, gm_handle sender,
                 const gm_param *given, int32_t count) {
    Target target;
    Params params = {0};
    Command command = {.type = COMMAND_SEND, .name = name, .params = &params};
    bool ok = target_of(engine, handle, ANY_ENTITY, &target) &&
              need_name(name, "the message's name", &engine->error) &&
              game_ref_of(target.game, sender, ANY_ENTITY, &command.other) &&
              params_from_host(target.game, given, count, false, &params) && target_apply(target, command);
    params_free(&params);
    return ok;
}

gm_status gm_send(gm_engine *engine, gm_handle target, const char *name, gm_handle sender,
                  const gm_param *params, int32_t count) {
    return API_CALL(engine, send(engine, target, name, sender, params, count));
}

static bool listen(gm_engine *engine, gm_handle handle, CommandType type, const char *name) {
    Target listener;
    return target_of(engine, handle, ANY_ENTITY, &listener) &&
           target_apply(listener, (Command){.type = type, .name = name});
}

gm_status gm_listen(gm_engine *engine, gm_handle listener, const char *name) {
    return API_CALL(engine, listen(engine, listener, COMMAND_LISTEN, name));
}

gm_status gm_unlisten(gm_engine *engine, gm_handle listener, const char *name) {
    return API_CALL(engine, listen(engine, listener, COMMAND_UNLISTEN, name));
}

static bool take_event(gm_engine *engine, gm_event *result, size_t size) {
    if (!need_struct(result, size, "the event", &engine->error)) return false;
    gm_event event = events_take(&engine->events);
    struct_write(result, size, &event, sizeof event);
    return true;
}

gm_status gm_poll(gm_engine *engine, gm_event *event, size_t size) {
    return API_CALL(engine, take_event(engine, event, size));
}
