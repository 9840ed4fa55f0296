/* Writing down what is done to a world. Running out of memory for that spoils the text, and never the play.
 */
#include <inttypes.h>

#include "world/replay/replay.h"
#include "world/save/save.h"
#include "world/state.h"

enum { HASHES_A_LINE = TICKS_A_SECOND, TICKS_A_SAVE = 5 * 60 * TICKS_A_SECOND };

static Writer begin_line(Recorder *recorder, const World *world) {
    buffer_cut(&recorder->line, 0);
    return (Writer){.world = world, .text = &recorder->line};
}

static void keep_line(Recorder *recorder) {
    buffer_format(&recorder->text, "%s\n", buffer_text(&recorder->line));
    recorder->text.failed |= recorder->line.failed;
}

static void close_hashes(Recorder *recorder) {
    int32_t count = recorder->hashes.bytes.count / HASH_DIGITS;
    if (count)
        buffer_format(&recorder->text, "ticks %" PRId64 " \"%s\"\n", recorder->tick - count + 1,
                      buffer_text(&recorder->hashes));
    recorder->text.failed |= recorder->hashes.failed;
    buffer_cut(&recorder->hashes, 0);
}

static void reach(Recorder *recorder, int64_t tick) {
    close_hashes(recorder);
    if (recorder->tick < tick) buffer_format(&recorder->text, "at %" PRId64 "\n", tick);
    recorder->tick = tick;
}

static void add_save(Recorder *recorder, World *world, const char *word) {
    Buffer save = {0};
    recorder->text.failed |= !world_save(world, true, &save);
    buffer_format(&recorder->text, "%s\n%s", word, buffer_text(&save));
    buffer_free(&save);
    recorder->tick = recorder->saved = world->tick;
}

bool recorder_start(Recorder *recorder, World *world, Error *error) {
    world_begin(world);
    buffer_format(&recorder->text, REPLAY_MARK " %d\nsimulation %d \"%016" PRIx64 "\"\n", REPLAY_FORMAT,
                  SIMULATION, game_def_hash(world->game));
    add_save(recorder, world, "load");
    return !recorder->text.failed || FAIL_MEMORY(error);
}

bool recorder_apply(Recorder *recorder, World *world, const Command *command, Applied *applied,
                    Error *error) {
    /* Nothing that is done to what has gone has any effect. */
    if (!entity_living(world, command->target)) return world_apply(world, command, applied, error);
    Writer writer = begin_line(recorder, world);
    if (!writer_prepare(world)) return FAIL_MEMORY(error);
    write_command(&writer, command);
    if (!world_apply(world, command, applied, error)) return false;
    reach(recorder, world->tick);
    keep_line(recorder);
    recorder->commanded = true;
    return true;
}

static void add_hash(Recorder *recorder, World *world) {
    if (recorder->tick != world->tick - 1) close_hashes(recorder);
    buffer_format(&recorder->hashes, "%08" PRIx32, replay_short_hash(world_hash_state(world)));
    recorder->tick = world->tick;
    recorder->commanded = false;
    bool saves = world->tick - recorder->saved >= TICKS_A_SAVE;
    if (saves || recorder->hashes.bytes.count == HASHES_A_LINE * HASH_DIGITS ||
        world_next_work(world) > world->tick + 1)
        close_hashes(recorder);
    if (saves) add_save(recorder, world, "save");
}

bool recorder_tick(Recorder *recorder, World *world, int64_t ticks, Error *error) {
    if (ticks > MAX_TICKS - world->tick) return world_tick(world, ticks, error);
    if (!ticks && world_has_messages(world)) {
        reach(recorder, world->tick);
        buffer_add(&recorder->text, "settle\n");
        recorder->commanded = true;
        return world_tick(world, 0, error);
    }
    for (int64_t end = world->tick + ticks; world->tick < end;) {
        int64_t next = recorder->commanded ? world->tick + 1 : world_next_work(world);
        if (!world_tick(world, min64(next, end) - world->tick, error)) return false;
        if (next <= end) add_hash(recorder, world);
    }
    return true;
}

void recorder_leap(Recorder *recorder, const World *old, World *world) {
    reach(recorder, old->tick);
    add_save(recorder, world, "load");
}

void recorder_stop(Recorder *recorder, World *world) {
    reach(recorder, world->tick);
    add_save(recorder, world, "save");
    buffer_format(&recorder->text, "stop \"%08" PRIx32 "\"\n", replay_short_hash(world_hash_state(world)));
}

void recorder_free(Recorder *recorder) {
    buffer_free(&recorder->text);
    buffer_free(&recorder->hashes);
    buffer_free(&recorder->line);
}
