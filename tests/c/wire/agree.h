/* Whether a replica answers as its player's local session does. */
#ifndef TESTS_WIRE_AGREE_H
#define TESTS_WIRE_AGREE_H

#include "party.h"

/* What an oracle remembers from tick to tick. Zeroed is new. */
typedef struct Witness {
    ARRAY(struct Trail) trails; /* By slot. */
    Sight sights[2];            /* The replica's, revised from one look to the next. */
    int64_t deaf_until;         /* No news came before this tick, so what stopped earlier may still glide. */
    int64_t local_tiding, remote_tiding;
    int64_t at_rest, on_the_move,
        astray; /* How many figures were compared, and were not near their trails. */
} Witness;

/* After each tick. */
void witness_watch(Witness *witness, const Party *party);

/* Just after an update. False after telling what differs. */
bool witness_agrees(Witness *witness, const Party *party, const Sitter *sitter);
void witness_free(Witness *witness);

#endif
