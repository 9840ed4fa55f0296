/* Choosing what to read ahead: all that is wanted, in order, for as long as it fits the budget. */
#ifndef RESOURCE_PRELOAD_H
#define RESOURCE_PRELOAD_H

#include "resource/review.h"

typedef struct Preload {
    Library *library;
    int64_t room[SHELVES];    /* That nothing has a claim to. */
    ARRAY(Resource) to_fetch; /* These are already `fetching`. */
} Preload;

/* During a review, after review_measure(). */
Preload preload_begin(Library *library, const Budget *budget);
void preload_want(Preload *preload, const Needs *needs, uint8_t claim);

/* After review_trim() has made the room. */
void preload_end(Preload *preload);

#endif
