/* Those who stand in a walker's way for one search. Each is a body: an octagon round its disc. They are few
 * and close together, so they are just a list. A zeroed one is empty and valid. */
#ifndef WORLD_WALK_BYSTANDERS_H
#define WORLD_WALK_BYSTANDERS_H

#include "world/walk/bodies.h"

typedef struct Bystanders {
    ARRAY(struct Bystander) all;
    Box box; /* Holds them all, if there are any. */
} Bystanders;

/* False when memory runs out. */
bool bystanders_add(Bystanders *bystanders, Vec at, Number radius);

/* As bodies_visit(). */
bool bystanders_visit(const Bystanders *bystanders, Box box, BodyVisitor *visit, void *context);

#endif
