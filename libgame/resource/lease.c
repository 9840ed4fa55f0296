#include "resource/lease.h"

#include "picture/reels/reel.h"
#include "resource/takes.h"

void lease_begin(Lease *lease, Library *library, int64_t tick) {
    lease_end(lease);
    lease->library = library;
    lease->tick = tick;
    lease->next_change = NEVER;
    library->paintings++;
}

void lease_yield(Lease *lease) {
    for (int32_t i = 0; i < lease->takes.count; i++) lease->takes.items[i]->holders--;
    lease->takes.count = 0;
}

void lease_end(Lease *lease) {
    if (!lease->library) return;
    lease_yield(lease);
    for (int32_t i = 0; i < lease->derived.count; i++)
        derived_let_go(&lease->library->derived, lease->derived.items[i]);
    lease->derived.count = 0;
    takes_trim(lease->library);
    lease->library = NULL;
}

void lease_free(Lease *lease) {
    lease_end(lease);
    ARRAY_FREE(&lease->takes);
    ARRAY_FREE(&lease->derived);
}

Derived *lease_derived(Lease *lease, Key key, Error *error) {
    Derived *derived = ARRAY_RESERVE(&lease->derived, (int64_t)lease->derived.count + 1)
                           ? derived_hold(&lease->library->derived, key)
                           : NULL;
    if (derived) return lease->derived.items[lease->derived.count++] = derived;
    (void)FAIL_MEMORY(error);
    return NULL;
}

/* The times of ticks are rounded down, so this may be a tick early, but it is never late. */
void lease_due_in(Lease *lease, int64_t microseconds) {
    int64_t ticks = (microseconds - 1) / MICROSECONDS * TICKS_A_SECOND +
                    (microseconds - 1) % MICROSECONDS * TICKS_A_SECOND / MICROSECONDS + 1;
    lease->next_change = min64(lease->next_change, lease->tick + ticks);
}
