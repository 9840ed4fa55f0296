/* The line that a walker's centre follows when it hugs an obstacle. Along edges it runs STANDOFF beyond
 * the walker's reach. Round corners it is a polygon outside that circle, by at most OUTLINE_BULGE. */
#ifndef WORLD_WALK_OUTLINE_H
#define WORLD_WALK_OUTLINE_H

#include "world/walk/bodies.h"

enum {
    STANDOFF = 80, /* In Numbers. */
    OUTLINE_BULGE = 2500,
    MAX_BEND_POINTS = 128, /* Enough for half a turn at the largest radius. */
};

/* The outline's points at one corner, in order, measured from that corner. */
typedef struct Bend {
    int32_t count;
    Vec points[MAX_BEND_POINTS + 2];
} Bend;

/* At a corner of the cells that faces right and down, from the one straight side to the other. */
void outline_cell_bend(Number reach, Bend *bend);

/* The outline on one side (1 or -1) of a body's edges, which may be its inside, at one of its points. */
void outline_body_bend(const Body *body, int32_t index, int32_t side, Number reach, Bend *bend);

/* The side on which that point juts out. */
int32_t outline_outer_side(const Body *body, int32_t index);

/* Whether all its points jut out on one side, and it goes round just once. */
bool outline_is_convex(const Body *body);

#endif
