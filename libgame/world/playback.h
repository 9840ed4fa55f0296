/* The time of an object whose image is an animation or a video. It is kept as where it stood at some tick,
 * and worked out when it is asked for; so one that runs costs nothing until its end. Times are microseconds.
 */
#ifndef WORLD_PLAYBACK_H
#define WORLD_PLAYBACK_H

#include "world/runs.h"

/* Of its image, or 0. For an object with none, all that follows does nothing. */
static inline int64_t playback_length(const World *world, const Entity *object) {
    return object->image == NONE ? 0 : image_of(world, object)->length;
}

int64_t playback_time(const World *world, const Entity *object);
bool playback_loops(const World *world, const Entity *object);
bool playback_is_running(const World *world, const Entity *object);

/* The tick at which it will end, or NEVER. */
int64_t playback_due(const World *world, const Entity *object);

/* Starts it as it is born or shown: an `animation` each time, and any other only the first. */
void playback_begin(World *world, Entity *object);

/* Goes on from a time, unless it is paused. */
void playback_seek(World *world, Entity *object, int64_t time);

/* Follows a change to `paused`, `loop` or `then`. */
void playback_steer(World *world, Entity *object);

/* Plays it once from the start, for a run that then waits. It takes the place of any that waited before. */
void playback_await(World *world, Entity *object, const Run *run);

/* Forgets its time and lets go of whoever waits, as it loses its image or is removed. */
void playback_forget(World *world, Entity *object);

/* Stops it at its end. */
void playback_end(World *world, Entity *object);

/* Once a save has given it its traits. */
void playback_resume(World *world, Entity *object);
void playback_restore_wait(World *world, Run *run);

#endif
