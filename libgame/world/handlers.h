/* Finding an entity's handlers and functions, and starting them. */
#ifndef WORLD_HANDLERS_H
#define WORLD_HANDLERS_H

#include "world/state.h"

enum { MAX_EVERY = 64 }; /* For one entity. */

/* Steps through routines of a type, and of a name unless that is NULL: a prototype's before the object's own.
 */
typedef struct Handlers {
    const ScriptDef *script, *end;
    const Routine *routine;
    RoutineType type;
    const char *name;
} Handlers;

Handlers handlers_among(const ScriptDef *scripts, int32_t count, RoutineType type, const char *name);
Handlers handlers_of(const Entity *entity, RoutineType type, const char *name);
const Routine *handlers_next(Handlers *handlers);

/* The last function of that name, or NULL. */
const Routine *handlers_function(const Entity *entity, const char *name);

typedef enum Fit { FIT_NONE, FIT_ANY, FIT_SORT, FIT_NAME } Fit;

/* How closely its best handlers fit a message. It runs them if `run` says so. */
Fit handlers_take(World *world, Ref owner, const Message *message, bool run);

/* Runs the best handlers of a message's target. They may take what it carries. */
void handlers_deliver(World *world, Message *message);

/* Counts its `every` handlers, and its kind's ticks, from now; or goes on from when it was born. */
void handlers_start(World *world, Entity *entity);
void handlers_resume(World *world, const Entity *entity);

/* Sets those again that lapsed while it rested. */
void handlers_wake(World *world, Entity *entity);

void handlers_every(World *world, Entity *entity, int32_t index);
void handlers_tick(World *world, const Entity *entity);

#endif
