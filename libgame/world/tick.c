/* The passing of time, and the budget that keeps one tick from going on for ever. */
#include "world/combat.h"
#include "world/entity.h"
#include "world/fields.h"
#include "world/messages.h"
#include "world/motion.h"
#include "world/player.h"
#include "world/seats.h"
#include "world/senses.h"
#include "world/separate/belonging.h"
#include "world/staging/skipping.h"
#include "world/talk.h"
#include "world/timers.h"
#include "world/tracks/tracks.h"

/* For a tick, and as much again for every so many objects. After a storm, the rest of the tick has far less.
 */
enum { MOST_POSTED = 100000, MOST_STEPS = 20 * MAX_STEPS, OBJECTS_A_BUDGET = 10000, AFTER_A_STORM = 100 };

/* Stops the runs of the handler that used up the budget, and drops what it seems to have sent in this tick.
 * If that was not enough, the next call drops all that was sent. */
static void calm(World *world, int32_t inherited, bool report) {
    const Routine *culprit = world->culprit;
    bool talkative = world->posted > world->steps / (MOST_STEPS / MOST_POSTED);
    if (report && culprit)
        messages_drop_storm(world, world->delivered + inherited, world->culprit_self, culprit->name);
    else
        messages_drop_from(world, world->delivered + inherited);
    for (int32_t i = 0; report && i < world->runs.count; i++) {
        Run *run = world->runs.items[i];
        if (run &&
            (run->thread.frames.items[0].routine == culprit || (run->parent.id && run->wait == WAIT_READY)))
            run_wake(run, OUTCOME_STOPPED);
    }
    world->posted = world->steps = 0;
    const char *cause =
        talkative ? "a storm of messages used up the budget of one tick, so the rest of it was dropped; "
                    "handlers that set each other off need a wait"
                  : "the runs of this handler used up the budget of steps for one tick, and were stopped";
    if (report && culprit)
        runs_report(world, routine_place(culprit, culprit->line, culprit->column), world->culprit_self,
                    culprit, cause);
    else if (report)
        world_report(world, (Report){.type = REPORT_FAULT, .text = value_text(cause)});
}

/* Does all that is due at the present tick, and all that this sets off. */
static void react(World *world) {
    int64_t budgets = 1 + world->object_count / OBJECTS_A_BUDGET, share = 1;
    int32_t inherited = messages_waiting(world);
    world->posted = world->steps = 0;
    world->culprit = NULL;
    world->stirrings++;
    for (;;) {
        if (timers_next(world) <= world->tick) {
            timers_fire(world);
        } else if (messages_waiting(world)) {
            inherited -= inherited > 0;
            messages_deliver(world);
        } else if (world->stirred.count) {
            senses_look(world);
        } else if (world->seats && world->seats->reviewed.count) {
            seats_review(world);
        } else {
            skipping_review(world);
            tracks_follow_page(world);
            if (timers_next(world) > world->tick) return;
        }
        if (world->posted * share <= MOST_POSTED * budgets && world->steps * share <= MOST_STEPS * budgets)
            continue;
        calm(world, inherited, share == 1);
        share = AFTER_A_STORM;
    }
}

bool world_has_messages(const World *world) {
    return !world->begun || messages_waiting(world) || world->stirred.count ||
           timers_next(world) <= world->tick || (world->seats && world->seats->reviewed.count);
}

int64_t world_next_work(const World *world) {
    return world->active.count || world->gone.count || world_has_messages(world) ? world->tick + 1
                                                                                 : timers_next(world);
}

void world_begin(World *world) {
    if (world->begun) return;
    int64_t cause = world->cause;
    world->cause = world->causes = OPENING_CAUSE;
    world->begun = true;
    belonging_begin(world);
    player_arrive(world);
    Entity *player = entity_of(world, world->player);
    if (player) senses_stir(world, player);
    world->cause = cause;
    tracks_follow_page(world);
}

bool world_has_begun(const World *world) {
    return world->begun;
}

bool world_tick(World *world, int64_t ticks, Error *error) {
    if (ticks > MAX_TICKS - world->tick)
        return FAIL(error, ERROR_LIMIT, "a game runs for at most %lld ticks", (long long)MAX_TICKS);
    world_begin(world);
    if (!ticks) react(world);
    for (int64_t end = world->tick + ticks; world->tick < end && !world->starved;) {
        int64_t next = world_next_work(world);
        world->tick = min64(next - 1, end);
        if (next > end) break;
        objects_bury(world);
        if (world_has_messages(world)) react(world);
        world->tick++;
        motion_tick(world);
        if (world->stirred.count) senses_look(world);
        react(world);
    }
    bool starved = world->starved;
    world->starved = false;
    return !starved || FAIL_MEMORY(error);
}

int64_t world_ticks(const World *world) {
    return world->tick;
}

bool world_is_busy(const World *world, Ref player, int64_t cause) {
    const Entity *actor = player_actor(world, player);
    if (trait(world, actor, FIELD_ENDING).type) return false;
    if (actor->walk || (runs_in_cutscene(world, player) && !talk_prompt(world, player))) return true;
    if (!cause) return false;
    EACH_RUN_OF(run, world, player) {
        bool for_player = run->wait >= WAIT_TURN && run->wait <= WAIT_ANSWER;
        if (run->cause == cause && !for_player && run->wait != WAIT_PARTS && !combat_goes_on(run))
            return true;
    }
    /* A shared world goes on by itself, and has too many that move to ask them all. */
    for (int32_t i = 0; !world->seats && i < world->active.count; i++) {
        const Entity *object = entity_at(world, world->active.items[i].slot);
        if (object->is_shot && object->page && object->cause == cause) return true;
        if (object->has_side && object->walk && object->walk->errand.cause == cause) return true;
    }
    return false;
}
