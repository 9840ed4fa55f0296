/* Pulls a route taut, like a string. Each change is tested to be clear and to cost no more, so the route
 * keeps to the cheap ground that the search chose. */
#ifndef WORLD_WALK_TIGHTEN_H
#define WORLD_WALK_TIGHTEN_H

#include "world/walk/clearance.h"
#include "world/walk/walk_map.h"

/* The route has at least two points, and keeps its first and last. False when memory runs out. */
bool tighten(const Probe *probe, Path *route);

#endif
