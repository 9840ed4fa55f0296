#include "net/server/figures.h"

#include <math.h>

#include "base/geometry.h"

enum { STEPS = 32 };

/* Up to 2 * STEPS microseconds each has its own bin. From there each doubling has STEPS. */
static int32_t bin_of(int64_t nanoseconds) {
    int64_t microseconds = max64(nanoseconds, 0) / 1000, doublings = 0;
    for (; microseconds >= 2 * (int64_t)STEPS; microseconds /= 2) doublings++;
    return (int32_t)min64(doublings * STEPS + microseconds, DURATION_BINS - 1);
}

static int64_t end_of(int32_t bin) {
    int32_t doublings = max32(bin / STEPS - 1, 0);
    return ((int64_t)(bin - doublings * STEPS + 1) << doublings) * 1000;
}

void durations_add(Durations *durations, int64_t nanoseconds) {
    durations->count++;
    durations->total += nanoseconds;
    durations->longest = max64(durations->longest, nanoseconds);
    durations->bins[bin_of(nanoseconds)]++;
}

int64_t durations_quantile(const Durations *durations, double share) {
    int64_t wanted = (int64_t)ceil((double)durations->count * share);
    for (int32_t bin = 0; bin < DURATION_BINS - 1; bin++)
        if ((wanted -= durations->bins[bin]) <= 0) return min64(end_of(bin), durations->longest);
    return durations->longest;
}

int64_t durations_within(const Durations *durations, int64_t nanoseconds) {
    int64_t count = 0;
    for (int32_t bin = 0; bin < DURATION_BINS && end_of(bin) <= nanoseconds; bin++)
        count += durations->bins[bin];
    return count;
}
