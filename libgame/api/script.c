/* A host's own words, and the statements and expressions that it gives a game. */
#include <string.h>

#include "api/arguments.h"
#include "api/values.h"
#include "world/sharing.h"

static bool define_word(gm_engine *engine, const char *usage) {
    Error *error = &engine->error;
    if (!need_text(usage, "the usage", error) || !word_check_usage(usage += strspn(usage, " "), error))
        return false;
    char *copy = text_copy(usage);
    if (copy && ARRAY_PUSH(&engine->words, copy)) return true;
    free(copy);
    return FAIL_MEMORY(error);
}

gm_status gm_engine_define_word(gm_engine *engine, const char *usage) {
    return API_CALL(engine, define_word(engine, usage));
}

static bool reply(gm_engine *engine, gm_handle handle, int64_t run, const gm_value *given,
                  const char *fault) {
    Target game;
    Command command = {.type = COMMAND_REPLY, .number = run, .name = fault, .value = {0}};
    bool ok = target_of(engine, handle, KIND_BIT(GM_HANDLE_GAME), &game) &&
              allow_text(fault, "the fault", &engine->error) &&
              (!given || value_from_host(game.game, given, &command.value)) && target_apply(game, command);
    value_release(&command.value);
    return ok;
}

gm_status gm_reply(gm_engine *engine, gm_handle game, int64_t run, const gm_value *value, const char *fault) {
    return API_CALL(engine, reply(engine, game, run, value, fault));
}

/* In a shared world, what the host runs is for the player of the event that it is handling. */
static Ref player_meant(const Game *game) {
    const gm_engine *engine = game->engine;
    const HandleEntry *entry =
        engine->cause_game == game->handle ? handles_find(&engine->handles, engine->cause_player) : NULL;
    return entry && world_presence(game_world(game), entry->ref) ? entry->ref : game->local.player;
}

static bool run_lines(gm_engine *engine, gm_handle handle, const char *lines, const gm_param *given,
                      int32_t count, int64_t *run, gm_value *value) {
    Target self;
    if (value) *value = (gm_value){0};
    if (run) *run = 0;
    if (!target_of(engine, handle, ANY_ENTITY, &self) || !need_text(lines, "the lines", &engine->error))
        return false;
    Params locals = {0};
    bool ok = params_from_host(self.game, given, count, false, &locals);
    /* A list of parameters has no place for none. */
    for (int32_t i = 0; ok && i < count; i++)
        if (!params_get(&locals, given[i].name).type)
            ok =
                params_set(&locals, given[i].name, (Value){.type = VALUE_REF}) || FAIL_MEMORY(&engine->error);
    Command command = {.type = COMMAND_RUN,
                       .target = self.ref,
                       .other = player_meant(self.game),
                       .name = lines,
                       .number = game_cause(self.game),
                       .params = &locals};
    Applied applied = {0};
    ok = ok && local_session_apply(&self.game->local, &command, &applied, &engine->error);
    if (ok && run) *run = applied.number;
    params_free(&locals);
    if (ok && applied.faulted) ok = FAIL(&engine->error, ERROR_DATA, "%s", value_as_text(applied.value));
    if (ok && value) return value_hand_over(self.game, applied.value, value);
    value_release(&applied.value);
    return ok;
}

gm_status gm_run(gm_engine *engine, gm_handle self, const char *lines, const gm_param *locals, int32_t count,
                 int64_t *run, gm_value *value) {
    return API_CALL(engine, run_lines(engine, self, lines, locals, count, run, value));
}

static bool evaluate(gm_engine *engine, gm_handle handle, const char *expression, gm_value *result) {
    Error *error = &engine->error;
    if (!need_pointer(result, "the place for the value", error)) return false;
    *result = (gm_value){0};
    Game *game = engine_need(engine, handle, GM_HANDLE_GAME);
    Value value;
    bool truth;
    return game && need_text(expression, "the expression", error) &&
           world_evaluate(game_world(game), game->local.player, expression, &value, &truth, NULL, error) &&
           value_hand_over(game, value, result);
}

gm_status gm_evaluate(gm_engine *engine, gm_handle game, const char *expression, gm_value *value) {
    return API_CALL(engine, evaluate(engine, game, expression, value));
}
