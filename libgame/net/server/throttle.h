/* Limits on how often a thing is done. All times are nanoseconds by one clock. */
#ifndef NET_SERVER_THROTTLE_H
#define NET_SERVER_THROTTLE_H

#include "base/array.h"
#include "base/geometry.h"
#include "base/table.h"

#define SECOND INT64_C(1000000000)
#define MINUTE (60 * SECOND)

/* Once in each `interval`, and after a rest up to `burst` at once. */
typedef struct Pace {
    int64_t interval, burst;
} Pace;

static inline Pace pace_of(int64_t count, int64_t time, int64_t burst) {
    return (Pace){max64(time / count, 1), max64(burst, 1)};
}

/* The time by which all that has been done would be over, at its pace. Zero is fully rested. */
typedef int64_t Debt;

/* How long until it may be done again. */
static inline int64_t debt_wait(Debt debt, Pace pace, int64_t now) {
    return max64(debt - (pace.burst - 1) * pace.interval - now, 0);
}

static inline void debt_add(Debt *debt, Pace pace, int64_t now) {
    *debt = max64(*debt, now) + pace.interval;
}

typedef struct Debts {
    Table by_key;
    ARRAY(Debt) all;
    int64_t paid_at; /* When the last of them is. */
} Debts;

/* A debt for each of any number of keys. New ones go in `recent`, which becomes `older` once all of those
 * are paid; so what is paid is forgotten without a search. It starts as `{.pace}`. */
typedef struct Throttle {
    Pace pace;
    Debts recent, older;
} Throttle;

int64_t throttle_wait(const Throttle *throttle, const char *key, int64_t now);

/* False when memory runs out. */
bool throttle_add(Throttle *throttle, const char *key, int64_t now);
void throttle_free(Throttle *throttle);

#endif
