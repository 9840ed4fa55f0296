/* A* over a lattice's nodes and posts. Lengths are measured as on a grid with diagonals, for posts too,
 * which makes the estimate consistent: no point is expanded twice. */
#ifndef WORLD_WALK_SEARCH_H
#define WORLD_WALK_SEARCH_H

#include "world/walk/nearest.h"

/* Adds the points of a cheapest route, from `start` to `goal`. The walker can stand at both. If there is no
 * route, `reachable` (which may be NULL) is offered every point that there is one to. */
WalkResult search_route(Lattice *lattice, const Probe *probe, Vec start, Vec goal, Survey *reachable,
                        Path *route);

#endif
