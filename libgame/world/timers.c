#include "world/timers.h"

#include "world/behaviour.h"
#include "world/cues.h"
#include "world/fields.h"
#include "world/handlers.h"
#include "world/playback.h"
#include "world/pose.h"
#include "world/runs.h"
#include "world/seats.h"
#include "world/separate/returns.h"
#include "world/separate/separate.h"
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

static inline bool leads(const Timers *timers, TimerChain a, TimerChain b) {
    if (a.due != b.due) return a.due < b.due;
    return is_before(&timers->links.items[a.first].timer, &timers->links.items[b.first].timer);
}

static TimerChain chain_from(const Timers *timers, int32_t link) {
    return (TimerChain){timers->links.items[link].timer.due, link};
}

/* The heap has room for it. */
static void add_chain(Timers *timers, int32_t link) {
    TimerChain *heap = timers->heap.items, chain = chain_from(timers, link);
    int32_t place = timers->heap.count++;
    for (; place && leads(timers, chain, heap[(place - 1) / 2]); place = (place - 1) / 2)
        heap[place] = heap[(place - 1) / 2];
    heap[place] = chain;
}

static void replace_top(Timers *timers, TimerChain chain) {
    TimerChain *heap = timers->heap.items;
    int32_t place = 0, count = timers->heap.count;
    for (int32_t child = 1; child < count; place = child, child = 2 * place + 1) {
        child += child + 1 < count && leads(timers, heap[child + 1], heap[child]);
        if (!leads(timers, heap[child], chain)) break;
        heap[place] = heap[child];
    }
    heap[place] = chain;
}

static int32_t *tail_for(Timers *timers, int64_t due) {
    return &timers->tails[(uint64_t)due % TIMER_TAILS];
}

/* Gives the one that came after it. */
static int32_t free_link(Timers *timers, int32_t index) {
    TimerLink *link = &timers->links.items[index];
    int32_t next = link->next, *tail = tail_for(timers, link->timer.due);
    if (*tail == index) *tail = 0;
    link->next = timers->first_free;
    timers->first_free = index;
    timers->count--;
    return next;
}

static Timer take_first(Timers *timers) {
    int32_t first = timers->heap.items[0].first, next = free_link(timers, first);
    replace_top(timers, next ? chain_from(timers, next) : timers->heap.items[--timers->heap.count]);
    return timers->links.items[first].timer;
}

/* The trait that says when a timer of that type is due. */
static FieldId clock_of(TimerType type) {
    switch (type) {
    case TIMER_PLAY: return FIELD_PLAY_UNTIL;
    case TIMER_SKIP: return FIELD_SKIP_UNTIL;
    case TIMER_ADVANCE: return FIELD_ADVANCE_AT;
    case TIMER_LEAVE: return FIELD_LEAVES_AT;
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
    if (!entity->kind || entity->order != timer->order || entity->removed ||
        (entity->resting && separate_is_pattern(entity)))
        return false;
    if (timer->type == TIMER_RETURN) return returns_is_due(entity, timer);
    if (timer->type == TIMER_EVERY || timer->type == TIMER_KIND) return true;
    if (timer->type == TIMER_CUE) return cues_due(world, entity) == timer->due;
    if (timer->type == TIMER_PLAYBACK) return playback_due(world, entity) == timer->due;
    return trait_tick(world, entity, clock_of(timer->type)) == timer->due;
}

/* Drops those that are out of date, each time that there are twice as many. */
static void sweep(World *world) {
    Timers *timers = &world->timers;
    TimerLink *links = timers->links.items;
    int32_t chains = timers->heap.count;
    timers->heap.count = 0;
    for (int32_t i = 0; i < chains; i++) {
        int32_t first = timers->heap.items[i].first;
        for (int32_t *index = &first; *index;) {
            if (is_current(world, &links[*index].timer))
                index = &links[*index].next;
            else
                *index = free_link(timers, *index);
        }
        if (first) add_chain(timers, first);
    }
    timers->to_sweep = timers->count < INT32_MAX / 2 ? 2 * timers->count : INT32_MAX;
}

/* The heap has room for every link, so how the timers fall into chains never makes it grow. */
static bool add_free_link(Timers *timers) {
    int32_t index = max32(timers->links.count, 1);
    if (!ARRAY_RESERVE(&timers->links, index + 1) || !ARRAY_RESERVE(&timers->heap, index)) return false;
    timers->links.items[index].next = 0;
    timers->links.count = index + 1;
    timers->first_free = index;
    return true;
}

void timers_add(World *world, Timer timer) {
    Timers *timers = &world->timers;
    if (timers->count >= max32(timers->to_sweep, FEWEST_TO_SWEEP)) sweep(world);
    if (!timers->first_free && !world_got(world, add_free_link(timers))) return;
    TimerLink *links = timers->links.items;
    int32_t index = timers->first_free, *tail = tail_for(timers, timer.due);
    timers->first_free = links[index].next;
    timers->count++;
    links[index] = (TimerLink){timer, 0};
    if (*tail && is_before(&links[*tail].timer, &timer))
        links[*tail].next = index;
    else
        add_chain(timers, index);
    *tail = index;
}

void timers_add_for(World *world, const Entity *entity, TimerType type, int64_t due, int32_t index) {
    timers_add(world, (Timer){due, entity->order, type, slot_of(world, entity), index});
}

void timers_resume(World *world, Entity *entity) {
    if (separate_is_pattern(entity)) return;
    returns_resume(world, entity);
    static const TimerType types[] = {TIMER_PLAY, TIMER_SKIP, TIMER_ADVANCE, TIMER_LEAVE};
    for (int32_t i = 0; i < COUNT_OF(types); i++) {
        int64_t due = trait_tick(world, entity, clock_of(types[i]));
        if (due && due <= world->tick)
            trait_store(world, entity, clock_of(types[i]), value_whole(due = world->tick + 1));
        if (due) timers_add_for(world, entity, types[i], due, 0);
    }
}

void timers_fire(World *world) {
    Timers *timers = &world->timers;
    Timer timer = take_first(timers);
    /* An object that was put away and loaded again has set its timers twice. */
    while (timer.type >= TIMER_EVERY && timer.type <= TIMER_KIND && timers_next(world) == timer.due &&
           !is_before(&timer, &timers->links.items[timers->heap.items[0].first].timer))
        (void)take_first(timers);
    if (!is_current(world, &timer)) return;
    if (timer.type == TIMER_RUN) {
        run_resume(world->runs.items[timer.slot]);
        return;
    }
    Entity *entity = entity_at(world, timer.slot);
    switch (timer.type) {
    case TIMER_CUE: cues_fire(world, entity); break;
    case TIMER_PLAY: pose_finish(world, entity); break;
    case TIMER_PLAYBACK: playback_end(world, entity), pose_finish(world, entity); break;
    case TIMER_TRACK: track_finish(world, track_find(world, timer.order)); break;
    case TIMER_EVERY: handlers_every(world, entity, timer.index); break;
    case TIMER_KIND: handlers_tick(world, entity); break;
    case TIMER_SKIP: skipping_end(world); break;
    case TIMER_ADVANCE: turning_ring(world); break;
    case TIMER_RETURN: returns_fire(world, &timer); break;
    case TIMER_LEAVE: seat_stir(world, entity->seat); break;
    default: behaviour_think(world, entity);
    }
}
