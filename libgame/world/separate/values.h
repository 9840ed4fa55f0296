/* The separate values of something that is one for all. A player has its own value until they are given
 * another. Wherever a player is asked for, NULL means the thing's own. */
#ifndef WORLD_SEPARATE_VALUES_H
#define WORLD_SEPARATE_VALUES_H

#include "world/fields.h"
#include "world/state.h"

/* Each is false if the player has none of their own. The value is borrowed. */
bool values_param(const World *world, const Entity *player, const Entity *owner, const char *name,
                  Value *value);
bool values_field(const World *world, const Entity *player, const Entity *owner, FieldId id, Value *value);

/* As param_put() and field_put(), but for the player alone if it is separate. */
bool values_put_param(World *world, Entity *player, Entity *owner, const Symbol *name, Value value,
                      Error *error);
bool values_put_field(World *world, Entity *player, Entity *owner, FieldId id, Value value, Error *error);

/* The field that a share keeps by that name, or FIELD_COUNT for a parameter. */
FieldId values_field_of(const char *key);

#endif
