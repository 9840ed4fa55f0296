#include "world/timers.h"

#include "world/behaviour.h"
#include "world/fields.h"
#include "world/handlers.h"
#include "world/playback.h"
#include "world/pose.h"
#include "world/runs.h"
#include "world/staging/skipping.h"
#include "world/staging/turning.h"
#include "world/tracks/tracks.h"

enum { FEWEST_TO_SWEEP = 1024 };

/* The order is total, so it does not depend on when each was added. */
static bool is_before(const Timer *a, const Timer *b) {
    if (a->due != b->due) return a->due < b->due;
    if (a->type != b->type) return a->type < b->type;
    return a->order != b->order ? a->order < b->order : a->index < b->index;
}

static void rise(Timer *heap, int32_t place, Timer timer) {
    for (; place && is_before(&timer, &heap[(place - 1) / 2]); place = (place - 1) / 2)
        heap[place] = heap[(place - 1) / 2];
    heap[place] = timer;
}

static Timer take_first(World *world) {
    Timer *heap = world->timers.items, first = heap[0], last = heap[--world->timers.count];
    int32_t place = 0, count = world->timers.count;
    for (int32_t child = 1; child < count; place = child, child = 2 * place + 1) {
        child += child + 1 < count && is_before(&heap[child + 1], &heap[child]);
        if (!is_before(&heap[child], &last)) break;
        heap[place] = heap[child];
    }
    heap[place] = last;
    return first;
}

/* The trait that says when a timer of that type is due. */
static FieldId clock_of(TimerType type) {
    switch (type) {
    case TIMER_PLAY: return FIELD_PLAY_UNTIL;
    case TIMER_SKIP: return FIELD_SKIP_UNTIL;
    case TIMER_ADVANCE: return FIELD_ADVANCE_AT;
    default: return FIELD_THINK_AT;
    }
}

static bool is_current(const World *world, const Timer *timer) {
    if (timer->type == TIMER_RUN) {
        const Run *run = run_of(world, (RunRef){timer->slot, timer->order});
        return run && run->due == timer->due;
    }
    if (timer->type == TIMER_TRACK) {
        const Track *track = track_find(world, timer->order);
        return track && track_due(world, track) == timer->due;
    }
    const Entity *entity = entity_at(world, timer->slot);
    if (!entity->kind || entity->order != timer->order || entity->removed) return false;
    if (timer->type == TIMER_EVERY || timer->type == TIMER_KIND) return true;
    if (timer->type == TIMER_PLAYBACK) return playback_due(world, entity) == timer->due;
    return trait_tick(world, entity, clock_of(timer->type)) == timer->due;
}

/* Drops those that are out of date, each time that the heap has doubled. */
static void sweep(World *world) {
    Timer *heap = world->timers.items;
    int32_t kept = 0;
    for (int32_t i = 0; i < world->timers.count; i++)
        if (is_current(world, &heap[i])) rise(heap, kept++, heap[i]);
    world->timers.count = kept;
    world->timers_to_sweep = kept < INT32_MAX / 2 ? 2 * kept : INT32_MAX;
}

void timers_add(World *world, Timer timer) {
    if (world->timers.count >= max32(world->timers_to_sweep, FEWEST_TO_SWEEP)) sweep(world);
    if (world_got(world, ARRAY_PUSH(&world->timers, timer)))
        rise(world->timers.items, world->timers.count - 1, timer);
}

void timers_add_for(World *world, const Entity *entity, TimerType type, int64_t due, int32_t index) {
    timers_add(world, (Timer){due, entity->order, type, slot_of(world, entity), index});
}

void timers_resume(World *world, Entity *entity) {
    static const TimerType types[] = {TIMER_PLAY, TIMER_SKIP, TIMER_ADVANCE};
    for (int32_t i = 0; i < COUNT_OF(types); i++) {
        int64_t due = trait_tick(world, entity, clock_of(types[i]));
        if (due && due <= world->tick)
            trait_store(world, entity, clock_of(types[i]), value_whole(due = world->tick + 1));
        if (due) timers_add_for(world, entity, types[i], due, 0);
    }
}

void timers_fire(World *world) {
    Timer timer = take_first(world);
    if (!is_current(world, &timer)) return;
    if (timer.type == TIMER_RUN) {
        run_resume(world->runs.items[timer.slot]);
        return;
    }
    Entity *entity = entity_at(world, timer.slot);
    switch (timer.type) {
    case TIMER_PLAY: pose_finish(world, entity); break;
    case TIMER_PLAYBACK: playback_end(world, entity), pose_finish(world, entity); break;
    case TIMER_TRACK: track_finish(world, track_find(world, timer.order)); break;
    case TIMER_EVERY: handlers_every(world, entity, timer.index); break;
    case TIMER_KIND: handlers_tick(world, entity); break;
    case TIMER_SKIP: skipping_end(world); break;
    case TIMER_ADVANCE: turning_ring(world); break;
    default: behaviour_think(world, entity);
    }
}
