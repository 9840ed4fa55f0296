/* Jump point search (Harabor and Grastien), a word of nodes at a time. Of all the equally cheap routes over
 * even ground it follows only those that take their diagonal steps first, and records only the nodes where
 * such a route may have to turn.
 *
 * The jumps that follow one step into a node are a FAN. One that comes by neither the goal nor a bystander is
 * the same in every search, so it is kept until a tile that it crosses changes. */
#ifndef WORLD_WALK_JUMP_H
#define WORLD_WALK_JUMP_H

#include "world/walk/nearest.h"

typedef struct Jumper {
    Lattice *lattice;
    Rect goal;      /* The squares from which the goal is a step away. Jumps end there. */
    Survey *survey; /* If not NULL, is offered the nodes that are passed over, and nothing is arrived at. */
} Jumper;

/* Goes on from the visit to an open node that is not rough. */
void jump_from(const Jumper *jumper, int32_t visit, Point square, const TilePlace *place);

/* Does the same by a fan that was kept. False if the visit has none that will do. */
bool jump_again(const Jumper *jumper, int32_t visit);

#endif
