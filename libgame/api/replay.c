/* Replaying a recording. Meanwhile the world listens as the recorded host did, and the present host hears
 * none of it. */
#include "world/replay/replay.h"
#include "api/arguments.h"
#include "api/journal.h"
#include "api/save.h"
#include "api/server.h"
#include "files/files.h"
#include "markup/markup.h"
#include "world/save/save.h"

typedef struct Replaying {
    Journal journal;
    Game *game;
    Arena arena;
    Faults faults;
    Replayer replayer;
    World *before; /* It knows what the present host listens for. */
} Replaying;

bool game_check_no_journal(Game *game, const char *deed) {
    if (!game_check_not_served(game, deed)) return false;
    return (!game->recording && !game->replaying) ||
           FAIL(&game->engine->error, ERROR_REFUSED, "the game cannot %s until its %s has ended", deed,
                game->recording ? "recording" : "replay");
}

static void destroy(Replaying *replaying) {
    if (!replaying) return;
    reader_free(&replaying->replayer.reader);
    world_destroy(replaying->before);
    faults_free(&replaying->faults);
    arena_free(&replaying->arena);
    free(replaying);
}

void replaying_free(Game *game) {
    destroy(game->replaying);
    game->replaying = NULL;
    game->local.journal = NULL;
}

/* By way of an ordinary save, which leaves out what the recorded host listened and waited for. */
static bool hand_back(Game *game, const char *outcome) {
    gm_engine *engine = game->engine;
    Buffer text = {0};
    Faults faults = {0};
    World *world = world_save(game_world(game), false, &text)
                       ? world_restore(game->def, buffer_text(&text), (Place){0}, false, &faults)
                       : NULL;
    bool ok = world && world_take_over(world, game->replaying->before);
    if (ok) replayer_enter(&game->replaying->replayer, world, game_world(game));
    World *old = ok ? game_swap_world(game, world) : NULL;
    world_destroy(old ? old : world);
    buffer_free(&text);
    faults_free(&faults);
    replaying_free(game);
    game_tell(game, (gm_event){.type = GM_EVENT_REPLAYED, .name = outcome});
    return old || FAIL_MEMORY(&engine->error);
}

static bool apply(Journal *journal, const Command *command, Applied *applied, Error *error) {
    (void)journal, (void)command, (void)applied;
    return FAIL(error, ERROR_REFUSED, "the game is playing a recording");
}

/* Takes over the world, even if it fails. Gives the one that was in play. */
static World *enter(Replaying *replaying, World *world) {
    replayer_enter(&replaying->replayer, world, game_world(replaying->game));
    World *old = game_swap_world(replaying->game, world);
    if (!old) fault_memory(&replaying->faults);
    if (!old) world_destroy(world);
    return old;
}

static bool tick(Journal *journal, int64_t ticks, Error *error) {
    Replaying *replaying = (Replaying *)journal;
    Game *game = replaying->game;
    World *next = NULL;
    while (replayer_pass(&replaying->replayer, &ticks, &next) && next) {
        World *old = enter(replaying, next);
        if (!old) break;
        world_destroy(old);
        if (replaying->replayer.exact) world_recap(next, (Ref){0}, true, true);
    }
    bool same = engine_accept(game->engine, &replaying->faults);
    if (same && !replaying->replayer.ended) return true;
    if (replaying->faults.warnings) game_warn(game, "%s", faults_text(&replaying->faults));
    bool ok = hand_back(game, same ? "done" : "failed") && same;
    if (!ok) *error = game->engine->error;
    return ok;
}

static bool start(Game *game, Replaying *replaying, const char *written, const char **warnings) {
    gm_engine *engine = game->engine;
    Faults *faults = &replaying->faults;
    const char *path = path_resolve(&replaying->arena, NULL, written, &engine->error);
    if (!path) return false;
    /* The arena is ours, so the text may be changed. */
    char *text = (char *)markup_read_text(NULL, &replaying->arena, path, (Place){0}, faults);
    World *world = text ? replayer_open(&replaying->replayer, game->def, text, path, faults) : NULL;
    if (world) replaying->before = enter(replaying, world);
    if (!engine_accept(engine, faults)) return false;
    engine_give_warnings(engine, faults, warnings);
    game->replaying = replaying;
    game->local.journal = &replaying->journal;
    text_play_free(&game->text_play);
    game_tell(game, (gm_event){.type = GM_EVENT_RESTORED});
    world_recap(world, (Ref){0}, true, true);
    return true;
}

static bool replay(gm_engine *engine, gm_handle handle, const char *path, const char **warnings) {
    if (warnings) *warnings = "";
    Game *game = engine_need(engine, handle, GM_HANDLE_GAME);
    if (!game || !path) return game && (!game->replaying || hand_back(game, "stopped"));
    if (!game_check_no_journal(game, "play a recording")) return false;
    Replaying *replaying = malloc(sizeof *replaying);
    if (!replaying) return FAIL_MEMORY(&engine->error);
    *replaying = (Replaying){.journal = {apply, tick, true}, .game = game};
    if (start(game, replaying, path, warnings)) return true;
    destroy(replaying);
    return false;
}

gm_status gm_game_replay(gm_engine *engine, gm_handle game, const char *path, const char **warnings) {
    return API_CALL(engine, replay(engine, game, path, warnings));
}
