/* Jump point search (Harabor and Grastien), a word of nodes at a time. Of all the equally cheap routes over
 * even ground it follows only those that take their diagonal steps first, and records only the nodes where
 * such a route may have to turn. */
#ifndef WORLD_WALK_JUMP_H
#define WORLD_WALK_JUMP_H

#include "world/walk/frontier.h"
#include "world/walk/nearest.h"

typedef struct Jumper {
    Lattice *lattice;
    Frontier *frontier;
    Rect goal;      /* The squares from which the goal is a step away. Jumps end there. */
    Survey *survey; /* If not NULL, is offered the nodes that are passed over. */
} Jumper;

/* Goes on from the visit to an open node that is not rough. */
void jump_from(const Jumper *jumper, int32_t visit, Point square, const TilePlace *place);

#endif
