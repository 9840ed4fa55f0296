/* Which objects of a page may look otherwise, in the order in which it came about. It keeps the latest in a
 * ring and knows nothing of its readers, so there may be any number: each remembers the revision that it has
 * read up to, and one that has fallen behind `oldest` looks at the page afresh. */
#ifndef WORLD_CHANGE_LOG_H
#define WORLD_CHANGE_LOG_H

#include "base/array.h"

/* The object may have gone since, and its slot passed to another. */
typedef struct Change {
    uint32_t order; /* The low bits of the object's. */
    int32_t slot;
    int32_t block; /* That it was in. One that passes to another block is logged in both. */
} Change;

/* Zeroed is empty, and keeps nothing until it is given room. */
typedef struct ChangeLog {
    uint64_t revision; /* How many changes there have been. */
    uint64_t oldest;   /* None before this is kept, nor any that the ring has no room for. */
    Change *ring;
    uint32_t size; /* A power of two. */
} ChangeLog;

static inline void change_log_add(ChangeLog *log, Change change) {
    if (log->size) log->ring[log->revision & (log->size - 1)] = change;
    log->revision++;
}

/* Whether it has all the changes from that revision on. */
static inline bool change_log_reaches(const ChangeLog *log, uint64_t revision) {
    return revision >= log->oldest && revision <= log->revision && log->revision - revision <= log->size;
}

static inline Change change_log_at(const ChangeLog *log, uint64_t revision) {
    return log->ring[revision & (log->size - 1)];
}

/* Makes room for a change or two to each of so many objects. Without the memory it stays as it is, which only
 * costs its readers time. */
void change_log_fit(ChangeLog *log, int32_t objects);

/* Moves its revision on, and leaves every reader behind. */
void change_log_leap(ChangeLog *log, uint64_t by);
void change_log_free(ChangeLog *log);

#endif
