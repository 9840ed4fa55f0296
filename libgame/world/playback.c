/* Three traits hold it all. `cue` is a time, as a Number's own digits, and is none until it has started.
 * `cued_at` is the tick of that time, and is none while it stands still. `ends` tells that an end
 * lies ahead: it has not finished, and did not loop when that was last looked at. */
#include "world/playback.h"

#include <string.h>

#include "world/fields.h"
#include "world/page.h"
#include "world/timers.h"

static bool has_started(const World *world, const Entity *object) {
    return trait(world, object, FIELD_CUE).type != VALUE_NONE;
}

bool playback_is_running(const World *world, const Entity *object) {
    return playback_length(world, object) && trait(world, object, FIELD_CUED_AT).type;
}

bool playback_loops(const World *world, const Entity *object) {
    if (trait(world, object, FIELD_RESTING_IMAGE).type) return false;
    Value loop = trait_given(world, object, FIELD_LOOP), then = trait_given(world, object, FIELD_THEN);
    if (loop.type) return loop.truth;
    if (then.type && object->kind->traits & KIND_PLAYS) return strcmp(value_as_text(then), "loop") == 0;
    return !playback_length(world, object) || image_of(world, object)->loops;
}

static int64_t cue_of(const World *world, const Entity *object) {
    Value cue = trait(world, object, FIELD_CUE);
    return cue.type ? value_as_number(cue)
                    : microseconds_of_seconds(value_as_number(trait(world, object, FIELD_TIME)));
}

int64_t playback_time(const World *world, const Entity *object) {
    int64_t length = playback_length(world, object), time = min64(cue_of(world, object), length);
    if (!length || !playback_is_running(world, object)) return time;
    time += microseconds_of_ticks(max64(world->tick - trait_tick(world, object, FIELD_CUED_AT), 0));
    return trait(world, object, FIELD_ENDS).truth ? min64(time, length) : time % length;
}

int64_t playback_due(const World *world, const Entity *object) {
    if (!playback_is_running(world, object) || !trait(world, object, FIELD_ENDS).truth) return NEVER;
    int64_t left = playback_length(world, object) - cue_of(world, object);
    return trait_tick(world, object, FIELD_CUED_AT) + ticks_to_cover(left);
}

static void schedule(World *world, const Entity *object) {
    int64_t due = playback_due(world, object);
    if (due != NEVER) timers_add_for(world, object, TIMER_PLAYBACK, due, 0);
}

static void cue(World *world, Entity *object, int64_t time, bool running) {
    bool ends = !playback_loops(world, object);
    trait_store(world, object, FIELD_CUE, value_number(time));
    trait_store(world, object, FIELD_CUED_AT, running ? value_whole(world->tick) : (Value){0});
    trait_store(world, object, FIELD_ENDS, ends ? value_truth(true) : (Value){0});
    page_note(world, object);
    schedule(world, object);
}

void playback_seek(World *world, Entity *object, int64_t time) {
    int64_t length = playback_length(world, object);
    if (length) cue(world, object, min64(time, length), !trait(world, object, FIELD_PAUSED).truth);
}

void playback_begin(World *world, Entity *object) {
    if (!playback_length(world, object) || !object->visible || world->restoring) return;
    if (!has_started(world, object))
        playback_seek(world, object, cue_of(world, object));
    else if (object->kind->traits & KIND_PLAYS)
        playback_seek(world, object, 0);
}

static void release_viewer(World *world, Entity *object) {
    Run *run = run_of(world, object->viewer);
    if (run && run->wait == WAIT_PLAYBACK && ref_equal(run->subject, ref_of(world, object)))
        run_wake(run, OUTCOME_DONE);
    object->viewer = (RunRef){0};
}

void playback_steer(World *world, Entity *object) {
    int64_t length = playback_length(world, object);
    if (!length || !has_started(world, object)) return;
    int64_t time = playback_time(world, object);
    bool running = playback_is_running(world, object), ends = trait(world, object, FIELD_ENDS).truth;
    bool loops = playback_loops(world, object), runs = !trait(world, object, FIELD_PAUSED).truth;
    bool finished = !running && !ends && time == length;
    if (loops) release_viewer(world, object);
    if ((loops || !finished) && (runs != running || loops == ends)) cue(world, object, time, runs);
}

void playback_await(World *world, Entity *object, const Run *run) {
    release_viewer(world, object);
    object->viewer = run->ref;
    trait_store(world, object, FIELD_LOOP, value_truth(false));
    trait_store(world, object, FIELD_PAUSED, value_truth(false));
    playback_seek(world, object, 0);
}

void playback_forget(World *world, Entity *object) {
    release_viewer(world, object);
    if (world->restoring || object->removed) return;
    const FieldId kept[] = {FIELD_TIME, FIELD_CUE, FIELD_CUED_AT, FIELD_ENDS};
    for (int32_t i = 0; i < COUNT_OF(kept); i++)
        if (trait_given(world, object, kept[i]).type) trait_store(world, object, kept[i], (Value){0});
}

void playback_end(World *world, Entity *object) {
    cue(world, object, playback_length(world, object), false);
    trait_store(world, object, FIELD_ENDS, (Value){0});
    release_viewer(world, object);
}

void playback_resume(World *world, Entity *object) {
    if (!playback_length(world, object)) return;
    if (!has_started(world, object) && object->visible) {
        playback_seek(world, object, cue_of(world, object)); /* Its image was a still when it was saved. */
        return;
    }
    schedule(world, object);
    playback_steer(world, object); /* Whether it loops may have been edited since. */
}

void playback_restore_wait(World *world, Run *run) {
    Entity *object = entity_present(world, run->subject);
    if (!object || !playback_length(world, object)) {
        run_wake(run, OUTCOME_DONE);
        return;
    }
    release_viewer(world, object);
    object->viewer = run->ref;
    playback_steer(world, object);
}
