/* The player's own walking, shown before the server has confirmed it.
 *
 * A click or a key sets a walker going here, over the terrain that the client knows. The server does the same
 * a little later, so each place that it reports should lie on the walker's recent trail. By however much one
 * does not, the walker is moved, over the next few ticks. Once the server has seen the last command, its goal
 * is taken for the walker's. So the two end in the same place, and no clocks have to agree. */
#ifndef NET_CLIENT_PREDICTION_H
#define NET_CLIENT_PREDICTION_H

#include "net/client/terrain.h"

enum { TRAIL_TICKS = 5 * TICKS_A_SECOND };

/* Set `replica` and the terrain's game, and zero the rest. Zeroed, it does nothing. */
typedef struct Prediction {
    Replica *replica;
    Terrain terrain;
    int64_t tick;   /* Of the client's clock, to which it has been advanced. */
    OwnState known; /* As of the last update. */

    bool active; /* If not, the replica shows the server's account, and the rest means nothing. */
    int32_t page_def;
    uint64_t first, last; /* The serials of the commands that it follows. */
    Number speed, radius;
    Vec at;
    Facing facing;
    bool diagonals; /* Whether its image can face them. */
    Vec heading;    /* While it steers. */
    Path path;      /* Otherwise, */
    int32_t next;   /* and the point of that which it makes for. */
    Vec goal;       /* That the path was found for. */
    bool walking;
    bool blocked;    /* It is steered against something that only the server knows of. */
    int32_t unheard; /* The ticks for which it has been steered with no news of it. */
    int32_t rested;  /* The ticks for which it has stood where the server has it. */
    bool agreed;     /* The server has seen all, and has it standing. */

    Vec owed;      /* The correction that is still to be shown: it is shown at `at` less this. */
    Vec *trail;    /* A ring of TRAIL_TICKS places, with the corrections counted in. */
    int64_t steps; /* How many have been put in it. */
} Prediction;

void prediction_free(Prediction *prediction);

/* Hands the player back to the server's account, as when the connection has gone. */
void prediction_forget(Prediction *prediction);

/* Follows a command that has just been sent, if it is one that walks. Advance first. */
void prediction_submit(Prediction *prediction, const Command *command, uint64_t serial);

/* The server has refused the command of that serial. */
void prediction_refuse(Prediction *prediction, uint64_t serial);

/* Compares it with the update that has just been applied. */
void prediction_check(Prediction *prediction, int64_t now);

void prediction_advance(Prediction *prediction, int64_t now);

/* The nanoseconds from the last advance until it should have another, or NEVER. */
int64_t prediction_rest(const Prediction *prediction);

#endif
