/* A client's idea of the server's time, from when updates come. All is in moments (forms/way.h). */
#ifndef NET_WIRE_REPLICA_PACING_H
#define NET_WIRE_REPLICA_PACING_H

#include <stdbool.h>
#include <stdint.h>

/* How far the server's clock was ahead of ours at the promptest update of a while, and at the slowest. */
typedef struct Spread {
    int64_t most, least;
} Spread;

/* Zeroed has heard nothing. */
typedef struct Pacing {
    bool begun;
    Spread recent, earlier;
    int64_t recent_from; /* By our clock, as is `now`. */
    int64_t now;

    int64_t present; /* The server's time, as lately as we can know it. */
    int64_t shown;   /* That at which movers are shown: far enough back that news of them has come. */
} Pacing;

/* An update of that tick has come, at that reading of our clock in nanoseconds. */
void pacing_hear(Pacing *pacing, int64_t tick, int64_t nanoseconds);

/* Neither time ever runs back, and `shown` changes its pace gently unless it is far out. */
void pacing_advance(Pacing *pacing, int64_t nanoseconds);

int64_t nanoseconds_of_moments(int64_t moments);

#endif
