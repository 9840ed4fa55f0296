/* The search takes the player to be quick: timers stand still during an act, and go on only in a wait. */
#include "api/tools/probe/probe.h"

static void count_timer(Timing *timing, uint64_t which, int64_t left) {
    timing->which += which;
    timing->when += hash_word(which, (uint64_t)left);
    timing->next = min64(timing->next, left);
    timing->count++;
}

Timing time_survey(const Probe *probe) {
    const World *world = probe->world;
    Timing timing = {.next = NEVER};
    EACH_ENTITY(entity, world) {
        if (!entity->kind || entity->removed || !entity->script_count) continue;
        Handlers handlers = handlers_of(entity, ROUTINE_EVERY, NULL);
        for (int32_t i = 0; i < MAX_EVERY && handlers_next(&handlers); i++) {
            int64_t period = ticks_of(handlers.routine->amount);
            if (slice_is_effective(&probe->slice, handlers.routine))
                count_timer(&timing, hash_word(hash_word(0, identity_of(probe, entity)), (uint64_t)i),
                            period - (world->tick - entity->born) % period);
        }
    }
    for (int32_t i = 0; i < world->runs.count; i++) {
        const Run *run = world->runs.items[i];
        if (!run_matters(probe, run) || run->due == NEVER) continue;
        const CallFrame *frame = thread_frame(&run->thread);
        count_timer(&timing,
                    hash_word(frame->routine->hash + (uint64_t)frame->at,
                              identity_of(probe, entity_of(world, run->self))),
                    max64(run->due - world->tick, 1));
    }
    return timing;
}

static bool every_matters(const Probe *probe, const Timer *timer) {
    Handlers handlers = handlers_of(entity_at(probe->world, timer->slot), ROUTINE_EVERY, NULL);
    for (int32_t i = 0; i <= timer->index; i++) (void)handlers_next(&handlers);
    return handlers.routine && slice_is_effective(&probe->slice, handlers.routine);
}

/* The world is thrown away after the act, and one that is restored sets its timers afresh. */
void time_hold(Probe *probe, int64_t ticks, bool idle) {
    World *world = probe->world;
    Timers *timers = &world->timers;
    for (int32_t i = 0; i < timers->heap.count; i++) {
        for (int32_t link = timers->heap.items[i].first; link; link = timers->links.items[link].next) {
            Timer *timer = &timers->links.items[link].timer;
            if (timer->type == TIMER_EVERY &&
                (every_matters(probe, timer) ? timer->due > world->tick + ticks : !idle))
                timer->index = MAX_EVERY; /* No handler has that number. */
        }
    }
    for (int32_t i = 0; i < world->runs.count; i++) {
        Run *run = world->runs.items[i];
        if (!run || run->due == NEVER || (run_matters(probe, run) ? run->due <= world->tick + ticks : idle))
            continue;
        probe_got(probe,
                  ARRAY_PUSH(&probe->pauses, (Pause){run->ref.id, max64(run->due - world->tick - ticks, 1)}));
        run->due = NEVER;
    }
}

void time_note_wait(Probe *probe, const Run *run) {
    Pause pause = {run->ref.id, run->due - probe->world->tick};
    if (!probe->dice || !run_matters(probe, run)) return;
    for (int32_t i = 0; i < probe->pauses.count; i++) {
        if (probe->pauses.items[i].run != pause.run) continue;
        probe->pauses.items[i] = pause;
        return;
    }
    probe_got(probe, ARRAY_PUSH(&probe->pauses, pause));
}

void time_release(Probe *probe, int64_t start, int64_t ticks) {
    World *world = probe->world;
    EACH_ENTITY(entity, world)
    if (entity->kind && entity->script_count)
        entity->born =
            entity->born > start ? world->tick : entity->born + max64(world->tick - start - ticks, 0);
    for (int32_t i = 0; i < world->runs.count; i++) {
        Run *run = world->runs.items[i];
        for (int32_t j = 0;
             run && (run->wait == WAIT_TIME || run->wait == WAIT_SPEECH || run->wait == WAIT_READY) &&
             j < probe->pauses.count;
             j++)
            if (probe->pauses.items[j].run == run->ref.id)
                run->due = world->tick + probe->pauses.items[j].ticks;
    }
}
