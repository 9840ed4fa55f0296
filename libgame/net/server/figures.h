/* What a server counts. Zeroed is empty. */
#ifndef NET_SERVER_FIGURES_H
#define NET_SERVER_FIGURES_H

#include <stdint.h>

/* 32 to each doubling, from a microsecond up to two minutes. */
enum { DURATION_BINS = 23 * 32 };

/* All in nanoseconds. */
typedef struct Durations {
    int64_t count, total, longest;
    int64_t bins[DURATION_BINS];
} Durations;

void durations_add(Durations *durations, int64_t nanoseconds);

/* The time within which that share of them lie, rounded up by at most 3%. */
int64_t durations_quantile(const Durations *durations, double share);

/* How many took no longer than that, as nearly as the bins tell. */
int64_t durations_within(const Durations *durations, int64_t nanoseconds);

typedef struct Figures {
    int64_t connections, players; /* Now. The rest only grow. */
    int64_t accepted, turned_away, cut_off;
    int64_t logins, refused_logins, registrations;
    int64_t commands, refused_commands, chat_lines;
    int64_t bytes_sent, bytes_received;
    int64_t dropped_ticks, strained_ticks;
    Durations ticks; /* All the work from one tick to the next. */
} Figures;

#endif
