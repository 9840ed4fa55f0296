#include "world/handlers.h"

#include <string.h>

#include "world/entity.h"
#include "world/inventory.h"
#include "world/messages.h"
#include "world/runs.h"
#include "world/seats.h"
#include "world/separate/belonging.h"
#include "world/separate/separate.h"
#include "world/stage.h"
#include "world/timers.h"

Handlers handlers_among(const ScriptDef *scripts, int32_t count, RoutineType type, const char *name) {
    return (Handlers){scripts, count ? scripts + count : scripts, NULL, type, name};
}

Handlers handlers_of(const Entity *entity, RoutineType type, const char *name) {
    return handlers_among(entity->scripts, entity->script_count, type, name);
}

static const Routine *after(const Handlers *handlers, const Routine *routine) {
    return handlers->name ? routine->next_namesake : routine->next;
}

const Routine *handlers_next(Handlers *handlers) {
    for (; handlers->script != handlers->end; handlers->script++) {
        const Program *program = handlers->script->program;
        const Routine *routine = handlers->routine ? after(handlers, handlers->routine)
                                 : handlers->name  ? program_find(program, handlers->name)
                                                   : program->routines;
        while (routine && routine->type != handlers->type) routine = after(handlers, routine);
        handlers->routine = routine;
        if (routine) return routine;
    }
    return NULL;
}

const Routine *handlers_function(const Entity *entity, const char *name) {
    Handlers functions = handlers_of(entity, ROUTINE_FUNCTION, name);
    const Routine *last = NULL;
    for (const Routine *routine; (routine = handlers_next(&functions)) != NULL;) last = routine;
    return last;
}

static bool passes_filter(const World *world, const Entity *owner, const Routine *routine,
                          const Message *message) {
    const Expr *filter = routine->filter;
    if (routine->amount) return value_as_number(params_get(&message->params, "pixels")) == routine->amount;
    if (filter->type == EXPR_CONSTANT)
        return text_same_folded(value_as_text(params_get(&message->params, "key")), filter->value.text);
    const Entity *item = entity_of(world, value_as_ref(params_get(&message->params, "item")));
    Entity *named;
    if (!item) return false;
    if (!filter->page) return entity_is(world, item, filter->name);
    return stage_find(world, owner, message->player, filter, &named) == FOUND && named &&
           inventory_matches(world, item, value_ref(ref_of(world, named)));
}

/* `on use rope` beats `on use`, and then an object's own handler beats its prototype's. 0 if it does not fit.
 */
static int64_t rank_of(const World *world, const Entity *owner, const Handlers *handlers,
                       const Message *message) {
    const Routine *routine = handlers->routine;
    bool choosy = routine->filter || routine->amount;
    if (choosy && !passes_filter(world, owner, routine, message)) return 0;
    bool exact =
        routine->filter && routine->filter->type == EXPR_NAME &&
        strcmp(routine->filter->name,
               entity_label(world, entity_of(world, value_as_ref(params_get(&message->params, "item"))))) ==
            0;
    return ((int64_t)(exact ? FIT_NAME : choosy ? FIT_SORT : FIT_ANY) << 32) + handlers->script->level;
}

/* Each may change what the next one fits. */
static void run_best(World *world, Ref owner, const Message *message, int64_t best) {
    Handlers each = handlers_of(entity_of(world, owner), ROUTINE_ON, message->name);
    for (const Entity *entity; (entity = entity_living(world, owner)) != NULL && handlers_next(&each);)
        if (rank_of(world, entity, &each, message) == best)
            run_begin(world, each.routine, owner, message, NONE);
}

Fit handlers_take(World *world, Ref owner, const Message *message, bool run) {
    const Entity *entity = entity_living(world, owner);
    if (!entity || !entity->script_count) return FIT_NONE;
    Handlers each = handlers_of(entity, ROUTINE_ON, message->name);
    int64_t best = 0;
    while (handlers_next(&each)) best = max64(best, rank_of(world, entity, &each, message));
    if (best && run) run_best(world, owner, message, best);
    return (Fit)(best >> 32);
}

void handlers_deliver(World *world, Message *message) {
    const Entity *entity = entity_living(world, message->target);
    const Routine *only = NULL;
    int32_t count = 0;
    for (int32_t i = 0; entity && i < entity->script_count; i++)
        for (const Routine *routine = program_find(entity->scripts[i].program, message->name); routine;
             routine = routine->next_namesake)
            if (routine->type == ROUTINE_ON) only = routine, count++;
    if (count == 1 && !only->filter && !only->amount)
        run_begin_taking(world, only, message);
    else if (count)
        (void)handlers_take(world, message->target, message, true);
}

static int64_t next_turn(const World *world, const Entity *entity, int64_t period) {
    return world->tick + period - (world->tick - entity->born) % period;
}

void handlers_resume(World *world, const Entity *entity) {
    Handlers handlers = handlers_of(entity, ROUTINE_EVERY, NULL);
    for (int32_t i = 0; i < MAX_EVERY && handlers_next(&handlers); i++)
        timers_add_for(world, entity, TIMER_EVERY,
                       next_turn(world, entity, ticks_of(handlers.routine->amount)), i);
    if (entity->kind->interval)
        timers_add_for(world, entity, TIMER_KIND, next_turn(world, entity, entity->kind->interval), 0);
}

void handlers_wake(World *world, Entity *entity) {
    Handlers handlers = handlers_of(entity, ROUTINE_EVERY, NULL);
    for (int32_t i = 0; entity->every_resting && i < MAX_EVERY && handlers_next(&handlers); i++)
        if (entity->every_resting >> i & 1)
            timers_add_for(world, entity, TIMER_EVERY,
                           next_turn(world, entity, ticks_of(handlers.routine->amount)), i);
    entity->every_resting = 0;
}

void handlers_start(World *world, Entity *entity) {
    if (!entity->script_count && !entity->kind->interval) return;
    entity->born = world->tick;
    handlers_resume(world, entity);
}

void handlers_every(World *world, Entity *entity, int32_t index) {
    Handlers handlers = handlers_of(entity, ROUTINE_EVERY, NULL);
    for (int32_t i = 0; i <= index; i++) (void)handlers_next(&handlers);
    if (!handlers.routine) return;
    if (belonging_rests(world, entity)) {
        entity->every_resting |= UINT64_C(1) << index;
        return;
    }
    timers_add_for(world, entity, TIMER_EVERY, world->tick + ticks_of(handlers.routine->amount), index);
    Ref self = ref_of(world, entity),
        player = world->separating ? ref_of(world, separate_owner(world, entity)) : world->player;
    const Seat *seat = seat_around(world, entity);
    if (!(entity->every_busy >> index & 1) && (!seat || seat->presence != PRESENCE_AWAY))
        run_begin(world, handlers.routine, self, &(Message){.target = self, .player = player}, index);
}

void handlers_tick(World *world, const Entity *entity) {
    timers_add_for(world, entity, TIMER_KIND, world->tick + entity->kind->interval, 0);
    if (world_got(world, messages_reserve(world, 1))) messages_announce(world, entity, "tick");
}
