/* Which way an object faces and which frame it shows. A frame is worked out from the tick when it is asked
 * for, so an animation that nobody sees costs nothing. */
#ifndef WORLD_POSE_H
#define WORLD_POSE_H

#include "world/state.h"

/* Picks the action that suits what the object is doing now. */
void pose_update(World *world, Entity *object);

/* Faces along a heading that is not zero. */
void pose_turn(World *world, Entity *object, Vec heading);
void pose_set_image(World *world, Entity *object, int32_t image);

/* Starts an animation that plays only once, as it is born or shown. */
void pose_begin(World *world, Entity *object);

/* Plays an action that its image has, once or until further notice; with no name, it stops. Gives how many
 * ticks one round takes. */
int64_t pose_play(World *world, Entity *object, const char *action, bool once);

/* Shows another image for as long as it takes to play, or else its first action does. */
void pose_interlude(World *world, Entity *object, int32_t image);

/* When what plays once has ended. */
void pose_finish(World *world, Entity *object);

/* NULL unless one is playing. */
const ActionDef *pose_action(const World *world, const Entity *object);

/* The frame shown now. `next_change` is lowered to the tick that shows the next, if that is sooner. */
int32_t pose_frame(const World *world, const Entity *object, int64_t *next_change);

/* The same at a tick, of an action that began at another. */
int32_t action_frame(const ActionDef *action, bool once, int64_t start, int64_t tick, int64_t *next_change);

/* The pictures with which a button answers the pointer. */
Button pose_button(const World *world, const Entity *button);

#endif
