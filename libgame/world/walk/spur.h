/* The way out of a nook. A walker can stand in the tip of a wedge between two obstacles, where no node or
 * post is both near and in plain sight, so that a search could neither begin nor end there. */
#ifndef WORLD_WALK_SPUR_H
#define WORLD_WALK_SPUR_H

#include "world/walk/approach.h"
#include "world/walk/lattice.h"

/* Gives a trail from where a walker stands to a node, or failing that to a post. It is just the point itself
 * if a search needs no help there, or if there is no way out. */
void spur_find(Lattice *lattice, const Probe *probe, Vec from, Trail *trail);

#endif
