/* Recording a game into a file. */
#include <string.h>

#include "api/arguments.h"
#include "api/journal.h"
#include "files/files.h"
#include "files/log.h"
#include "markup/markup.h"
#include "world/replay/replay.h"

/* So that a long call holds little in memory. */
enum { TICKS_A_WRITE = 3600 };

typedef struct Recording {
    Journal journal;
    Game *game;
    Recorder recorder;
    char *path;
    Log log;
    int64_t bytes, definitions;
    Error failure; /* Once there is one, nothing more is recorded. */
} Recording;

static int64_t count_definitions(const GameDef *def) {
    return (int64_t)def->images.count + def->pages.count + def->prototypes.count + def->grounds.count;
}

static void write_out(Recording *recording) {
    Buffer *text = &recording->recorder.text;
    Error *failure = &recording->failure;
    if (failure->kind || (!text->bytes.count && !text->failed)) return;
    recording->bytes += text->bytes.count;
    if (text->failed)
        (void)FAIL_MEMORY(failure);
    else if (recording->bytes > MAX_TEXT_FILE_BYTES)
        (void)FAIL(failure, ERROR_LIMIT, "\"%.800s\" has reached the limit of a recording, %d MiB",
                   recording->path, MAX_TEXT_FILE_BYTES >> 20);
    else
        (void)log_add(&recording->log, recording->path, text->bytes.items, (size_t)text->bytes.count,
                      failure);
    buffer_cut(text, 0);
    if (!failure->kind) return;
    recording->game->local.journal = NULL;
    game_warn(recording->game, "the recording has ended, and the game goes on: %s", failure->message);
}

static bool apply(Journal *journal, const Command *command, Applied *applied, Error *error) {
    Recording *recording = (Recording *)journal;
    return recorder_apply(&recording->recorder, game_world(recording->game), command, applied, error);
}

static void watch_definitions(Recording *recording) {
    if (recording->definitions == NONE || recording->definitions == count_definitions(recording->game->def))
        return;
    recording->definitions = NONE;
    game_warn(recording->game,
              "a recording holds no definitions: an image, page, prototype or ground has been "
              "added since this one began, and must be added before it is replayed");
}

static bool tick(Journal *journal, int64_t ticks, Error *error) {
    Recording *recording = (Recording *)journal;
    World *world = game_world(recording->game);
    if (ticks > MAX_TICKS - world_ticks(world)) return world_tick(world, ticks, error);
    watch_definitions(recording);
    /* What makes a tick crash is then in the file. */
    write_out(recording);
    do {
        if (recording->failure.kind) return world_tick(world, ticks, error);
        int64_t part = min64(ticks, max64(world_next_work(world) - world_ticks(world), TICKS_A_WRITE));
        if (!recorder_tick(&recording->recorder, world, part, error)) return false;
        write_out(recording);
        ticks -= part;
    } while (ticks);
    return true;
}

void recording_leap(Game *game, const World *old) {
    if (game->recording && !game->recording->failure.kind)
        recorder_leap(&game->recording->recorder, old, game_world(game));
}

static void destroy(Recording *recording) {
    recorder_free(&recording->recorder);
    free(recording->path);
    free(recording);
}

static bool stop(Game *game, Error *error) {
    Recording *recording = game->recording;
    if (!recording) return true;
    if (!recording->failure.kind) recorder_stop(&recording->recorder, game_world(game));
    write_out(recording);
    bool ok = log_close(&recording->log, recording->path, error) && !recording->failure.kind;
    if (recording->failure.kind) *error = recording->failure;
    destroy(recording);
    game->recording = NULL;
    game->local.journal = NULL;
    return ok;
}

void recording_free(Game *game) {
    Error unheard;
    (void)stop(game, &unheard);
}

/* `play GAME --record won.walk` is an easy slip, and must not cost an author their walkthrough. */
static bool check_replaceable(const char *path, Error *error) {
    Bytes start;
    Error absent;
    if (!file_read_start(path, strlen(REPLAY_MARK), &start, &absent)) return true;
    bool ours = !start.size || strcmp((const char *)start.data, REPLAY_MARK) == 0;
    free(start.data);
    return ours ||
           FAIL(error, ERROR_FILE,
                "\"%.800s\" is there already, and is not a recording; choose another name, or remove it",
                path);
}

static bool record(gm_engine *engine, gm_handle handle, const char *path) {
    Error *error = &engine->error;
    Game *game = engine_need(engine, handle, GM_HANDLE_GAME);
    if (!game || !path) return game && stop(game, error);
    if (!game_check_no_journal(game, "be recorded") || !check_replaceable(path, error)) return false;
    Recording *recording = malloc(sizeof *recording);
    if (!recording) return FAIL_MEMORY(error);
    *recording = (Recording){.journal = {apply, tick, false},
                             .game = game,
                             .path = text_copy(path),
                             .definitions = count_definitions(game->def)};
    Buffer *text = &recording->recorder.text;
    if (!(recording->path || FAIL_MEMORY(error)) ||
        !recorder_start(&recording->recorder, game_world(game), error) ||
        !file_replace(path, text->bytes.items, (size_t)text->bytes.count, error) ||
        !log_open(&recording->log, path, error)) {
        destroy(recording);
        return false;
    }
    recording->bytes = text->bytes.count;
    buffer_cut(text, 0);
    game->recording = recording;
    game->local.journal = &recording->journal;
    return true;
}

gm_status gm_game_record(gm_engine *engine, gm_handle game, const char *path) {
    return API_CALL(engine, record(engine, game, path));
}
