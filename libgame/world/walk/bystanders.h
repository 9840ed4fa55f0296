/* Those who stand in a walker's way for one search. Each is a body: an octagon round its disc. They are few
 * and close together, so they are just a list. A zeroed one is empty and valid. */
#ifndef WORLD_WALK_BYSTANDERS_H
#define WORLD_WALK_BYSTANDERS_H

#include "world/walk/bodies.h"

typedef struct Bystanders {
    ARRAY(struct Bystander) all;
    ARRAY(Body) fixtures; /* Bodies of any shape, which stand with them. */
    Box box;              /* Holds both, if there are any. */
} Bystanders;

static inline bool bystanders_any(const Bystanders *bystanders) {
    return bystanders->all.count || bystanders->fixtures.count;
}

/* False when memory runs out. */
bool bystanders_add(Bystanders *bystanders, Vec at, Number radius);
bool bystanders_add_fixture(Bystanders *bystanders, Shape polygon, Vec offset);

/* Drops the one or the other, and fits the box to what is left. */
void bystanders_clear(Bystanders *bystanders, bool fixtures);

/* As bodies_visit(). */
bool bystanders_visit(const Bystanders *bystanders, Box box, BodyVisitor *visit, void *context);

#endif
