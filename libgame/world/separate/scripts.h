/* What a script means by a name or a member, where players may each have their own. */
#ifndef WORLD_SEPARATE_SCRIPTS_H
#define WORLD_SEPARATE_SCRIPTS_H

#include "world/fields.h"
#include "world/runs.h"

/* Turns an original, living or not, into the copy that a run means, or NULL if that has gone. This may move
 * all entities. False after a fault. */
bool separate_find(Run *run, Entity **entity);

/* The same for a value that has been read, which may be a pattern. */
Value separate_value(Run *run, Value value);

/* Each is false where the run has no value of its own. */
bool separate_param(const Run *run, const Entity *owner, const Symbol *name, Value *value);
bool separate_field(const Run *run, const Entity *owner, FieldId id, Value *value);

/* As param_put() and field_put(). */
bool separate_put_param(const Run *run, Entity *owner, const Symbol *name, Value value);
bool separate_put_field(const Run *run, Entity *owner, FieldId id, Value value);

#endif
