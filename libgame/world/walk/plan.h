/* A whole walk from its parts: the step to where the walker can stand, the choice of an end, the search,
 * and the tightening. */
#ifndef WORLD_WALK_PLAN_H
#define WORLD_WALK_PLAN_H

#include "world/walk/lattice.h"
#include "world/walk/walk_map.h"

/* Where a walker steps to that cannot stand where it is. WALK_NEAREST if there is such a place. */
WalkResult plan_step_clear(Lattice *lattice, const Probe *probe, Vec from, bool settle, Vec *footing);

/* As walk_map_find(), into an empty path. */
WalkResult plan_walk(Lattice *lattice, const Probe *probe, Vec start, Vec goal, bool settle, Path *path);

#endif
