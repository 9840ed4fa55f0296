/* Messages to the world, and from it. */
#include "api/arguments.h"
#include "api/kinds.h"
#include "api/values.h"

static bool send(gm_engine *engine, gm_handle handle, const char *name, gm_handle sender,
                 const gm_param *given, int32_t count) {
    Target target;
    if (!target_of(engine, handle, ANY_ENTITY, &target)) return false;
    Params *params = &engine->sent;
    Command command = {
        .type = COMMAND_SEND, .name = name, .number = game_cause(target.game), .params = params};
    bool ok = need_name(name, "the message's name", &engine->error) &&
              game_ref_of(target.game, sender, ANY_ENTITY, &command.other) &&
              params_lent_by_host(target.game, given, count, params) && target_apply(target, command);
    params_clear(params);
    return ok;
}

gm_status gm_send(gm_engine *engine, gm_handle target, const char *name, gm_handle sender,
                  const gm_param *params, int32_t count) {
    return API_CALL(engine, send(engine, target, name, sender, params, count));
}

static bool listen(gm_engine *engine, gm_handle handle, CommandType type, const char *name) {
    Target listener;
    return target_of(engine, handle, ANY_ENTITY, &listener) &&
           (!name || text_check_name(name, &engine->error)) &&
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
    if (event.type == GM_EVENT_DRAW) drawings_heard(engine, event.target);
    engine->cause_game = event.game;
    engine->cause = event.cause;
    engine->cause_player = event.player;
    struct_write(result, size, &event, sizeof event);
    return true;
}

gm_status gm_poll(gm_engine *engine, gm_event *event, size_t size) {
    return API_CALL(engine, take_event(engine, event, size));
}
