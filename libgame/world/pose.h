/* Which way an object faces and which frame it shows. A frame is worked out from the tick when it is asked
 * for, so an animation that nobody sees costs nothing. */
#ifndef WORLD_POSE_H
#define WORLD_POSE_H

#include "world/state.h"

/* Picks the action that suits what the object is doing now. */
void pose_update(World *world, Entity *object);

/* Faces along a heading that is not zero. */
void pose_turn(World *world, Entity *object, Vec heading);

/* NULL unless one is playing. */
const ActionDef *pose_action(const World *world, const Entity *object);

/* The frame shown now. `next_change` is lowered to the tick that shows the next, if that is sooner. */
int32_t pose_frame(const World *world, const Entity *object, int64_t *next_change);

#endif
