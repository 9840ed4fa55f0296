/* The one exact test of where a walker may be. All other parts only propose points and lines.
 *
 * A walker's disc may touch an obstacle, but its centre keeps MARGIN away. The exception is that one of
 * radius 0 may begin or end a line anywhere in a free cell, so that whole-pixel places can all be reached. */
#ifndef WORLD_WALK_CLEARANCE_H
#define WORLD_WALK_CLEARANCE_H

#include "world/walk/bystanders.h"
#include "world/walk/cells.h"

enum {
    MARGIN = 20,  /* In Numbers. */
    ROUNDING = 2, /* More than a point moves off its line by being rounded. */
};

/* A walker on a page. */
typedef struct Probe {
    const Cells *cells;
    const Bodies *bodies;
    const Bystanders *bystanders; /* NULL if there are none. */
    int32_t own_body;
    Number reach;  /* How far its centre keeps from obstacles; at least 1. */
    bool is_point; /* Whether the exception above holds. */
} Probe;

/* Is given the unit vector that leads straight off an obstacle. */
typedef void ContactVisitor(void *context, Vec normal);

/* Allows any point of a line that was clear for the probe, however it is rounded. */
static inline Probe probe_lenient(const Probe *probe) {
    Probe lenient = *probe;
    lenient.reach -= ROUNDING;
    return lenient;
}

static inline bool probe_has_bodies(const Probe *probe) {
    return probe->bodies->listed || probe->bystanders;
}

/* As bodies_visit(), with the bystanders too. */
static inline bool probe_visit_bodies(const Probe *probe, const Region *region, BodyVisitor *visit,
                                      void *context) {
    return (probe->bystanders && bystanders_visit(probe->bystanders, region->box, visit, context)) ||
           (probe->bodies->listed && bodies_visit(probe->bodies, region, visit, context));
}

/* Whether the walker can go straight from one point to the other. They may lie anywhere. */
bool probe_is_clear(const Probe *probe, Vec from, Vec to);

static inline bool probe_stands(const Probe *probe, Vec at) {
    return probe_is_clear(probe, at, at);
}

/* The same, as if there were no bodies, or nothing but one body. */
bool probe_stands_on_cells(const Probe *probe, Vec at);
bool probe_stands_by_body(const Probe *probe, const Body *body, Vec at);

/* Visits what a walker that stands at a point is up against, the page's edges too, in no certain order. */
void probe_visit_contacts(const Probe *probe, Vec at, ContactVisitor *visit, void *context);

#endif
