/* A player's acts and text commands. */
#include "api/arguments.h"
#include "api/picture.h"
#include "api/save.h"
#include "api/values.h"
#include "view/screenshot.h"

bool game_act(Game *game, LocalSession *local, const char *name, gm_handle target, const gm_value *given) {
    gm_engine *engine = game->engine;
    Command command = {.type = COMMAND_ACT, .name = name, .value = {0}};
    if (!need_text(name, "the act", &engine->error) ||
        !game_ref_of(game, target, ANY_PAGE | ANY_OBJECT, &command.target))
        return false;
    if (!target) command.target = world_root();
    command.other = world_viewpoint(game_world(game), local->player).player;
    bool ok = (!given || value_from_host(game, given, &command.value)) &&
              local_session_apply(local, &command, NULL, &engine->error);
    value_release(&command.value);
    return ok;
}

static bool act(gm_engine *engine, gm_handle handle, const char *name, gm_handle target,
                const gm_value *given) {
    Game *game = engine_need(engine, handle, GM_HANDLE_GAME);
    return game && game_act(game, &game->local, name, target, given);
}

gm_status gm_act(gm_engine *engine, gm_handle game, const char *act_name, gm_handle target,
                 const gm_value *value) {
    return API_CALL(engine, act(engine, game, act_name, target, value));
}

static bool save(void *context, const char *path, Error *error) {
    (void)error;
    return game_save(context, path);
}

/* What was lost is no part of the story, so it goes where faults do. */
static bool load(void *context, const char *path, Error *error) {
    (void)error;
    Game *game = context;
    const char *losses;
    if (!game_restore(game, path, &losses)) return false;
    if (*losses)
        events_add(&game->engine->events,
                   &(gm_event){.type = GM_EVENT_WARNING, .game = game->handle, .text = losses});
    return true;
}

static bool shot(void *context, const char *path, Error *error) {
    Game *game = context;
    return picture_save_and_release(screenshot_take(&game->local.session, &game->library,
                                                    game->engine->painter.kernels, NONE, false, error),
                                    path, error);
}

/* It is asked before each busy tick. A count, unlike a clock, stops every run at the same ticks. */
static bool is_needed(void *context) {
    enum { LONGEST_STRETCH = 256 };
    Game *game = context;
    return game->stops_for_host && (game->needs_host || ++game->stretch > LONGEST_STRETCH);
}

const TextHost game_text_host = {save, load, shot, is_needed};

static bool command(gm_engine *engine, gm_handle handle, const char *line, int32_t *done) {
    if (done) *done = 1;
    Game *game = engine_need(engine, handle, GM_HANDLE_GAME);
    if (!game || !allow_text(line, "the line", &engine->error)) return false;
    TextPlay *play = &game->text_play;
    if (!play->host)
        *play = (TextPlay){
            .local = &game->local, .transcript = &game->transcript, .host = &game_text_host, .context = game};
    game->stops_for_host = done != NULL;
    game->needs_host = false;
    game->stretch = 0;
    bool finished = true, ok = text_play(play, line, &finished, &engine->error);
    if (done) *done = finished;
    return ok;
}

gm_status gm_game_command(gm_engine *engine, gm_handle game, const char *line, int32_t *done) {
    return API_CALL(engine, command(engine, game, line, done));
}

bool engine_take_lines(gm_engine *engine, Transcript *transcript, const char **lines) {
    if (!need_pointer((const void *)lines, "the place for the lines", &engine->error)) return false;
    buffer_free(&engine->text);
    engine->text = transcript->lines;
    transcript->lines = (Buffer){0};
    *lines = buffer_text(&engine->text);
    return !engine->text.failed || FAIL_MEMORY(&engine->error);
}

static bool take_transcript(gm_engine *engine, gm_handle handle, const char **lines) {
    Game *game = engine_need(engine, handle, GM_HANDLE_GAME);
    return game && engine_take_lines(engine, &game->transcript, lines);
}

gm_status gm_game_transcript(gm_engine *engine, gm_handle game, const char **lines) {
    return API_CALL(engine, take_transcript(engine, game, lines));
}

static bool watch_output(gm_engine *engine, gm_handle handle, bool watch) {
    Game *game = engine_need(engine, handle, GM_HANDLE_GAME);
    if (game) game->watches_output = watch;
    return game != NULL;
}

gm_status gm_game_watch_output(gm_engine *engine, gm_handle game, int32_t watch) {
    return API_CALL(engine, watch_output(engine, game, watch != 0));
}
