/* What one painting borrows from a library: decoders at the right frames, and pictures made from others. All
 * that it is given stays as it is until the next lease begins, and alive until its own ends. */
#ifndef RESOURCE_LEASE_H
#define RESOURCE_LEASE_H

#include "model/session.h"
#include "resource/library.h"

/* Zeroed is empty. */
typedef struct Lease {
    Library *library;
    int64_t tick;
    int64_t next_change; /* The first tick at which anything that it was given looks otherwise, or NEVER. */
    ARRAY(struct Take *) takes;
    ARRAY(Derived *) derived;
} Lease;

void lease_begin(Lease *lease, Library *library, int64_t tick);

/* Lets the next lease move its decoders on, and keeps the rest. */
void lease_yield(Lease *lease);

/* Gives everything back. It can begin again. */
void lease_end(Lease *lease);
void lease_free(Lease *lease);

/* Holds the entry of that key, which has no picture if it is new. */
Derived *lease_derived(Lease *lease, Key key, Error *error);

/* Notes that something changes in so many microseconds, which are more than 0. */
void lease_due_in(Lease *lease, int64_t microseconds);

#endif
