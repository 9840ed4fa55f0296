/* Characters with a radius step round each other. Where there is no room for that they squeeze past, so
 * nobody can be walled in by somebody who happens to stand in a doorway. */
#ifndef WORLD_CROWD_H
#define WORLD_CROWD_H

#include "world/state.h"

/* Gives a walker another path, if somebody stands just ahead on the one that it has. */
void crowd_dodge(World *world, Entity *object, WalkMap *map);

/* Where a steered walker ends up by a step. */
Vec crowd_slide(const World *world, const Entity *object, WalkMap *map, Vec step);

/* Whether it steps round other characters. A player of a shared world does, though nobody steps round them.
 */
static inline bool crowd_minds(const Entity *object) {
    return object->links[ROLL_CHARACTERS].block != NONE || (object->seat && object->radius);
}

#endif
