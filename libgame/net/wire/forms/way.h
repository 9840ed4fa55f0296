/* Where an object is and will be. Both sides work that out alike, so the server knows what a client shows,
 * and says no more until it is wrong. */
#ifndef NET_WIRE_FORMS_WAY_H
#define NET_WIRE_FORMS_WAY_H

#include "net/wire/forms/update.h"

/* A moment is a part of a tick, so that a client's clock can run a little fast or slow. */
enum { MOMENTS_A_TICK = 256, MAX_WAY_LEGS = 7 };

#define PACE_UNIT (NUMBER_ONE / 10)

typedef enum Manner {
    MANNER_STILL,  /* It does not walk, though it may drift. */
    MANNER_PATH,   /* It walks, and faces along each leg. */
    MANNER_STEERED /* It walks and keeps its facing; with no legs, on the spot. */
} Manner;

typedef struct Way {
    int64_t since; /* The tick at which it was at the first point. */
    Manner manner;
    Facing facing;
    int32_t pace; /* In PACE_UNITs a second. */
    int32_t legs;
    Point points[MAX_WAY_LEGS + 1];
} Way;

typedef struct Footing {
    Vec at; /* The points of a way stand for the middles of their pixels. */
    Facing facing;
    bool walking;
    bool arrived;
} Footing;

/* `diagonals` tells whether its image faces eight ways. */
Footing way_footing(const Way *way, int64_t moment, bool diagonals);

/* All but `since`, which differs on the wire from one update to another. */
void way_put(Buffer *out, const Way *way);
Way way_get(Intake *in, int64_t since);

#endif
