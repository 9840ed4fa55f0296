/* Which objects of a page may look otherwise, in the order in which it came about. It keeps the latest in a
 * ring and knows nothing of its readers, so there may be any number: each remembers the revision that it has
 * read up to, and one that has fallen behind looks at the page afresh. The changes of each block of the page
 * are chained, so a reader that watches a small part need read no others. */
#ifndef WORLD_CHANGE_LOG_H
#define WORLD_CHANGE_LOG_H

#include "base/array.h"
#include "base/geometry.h"

/* In place of a position: more may have changed than where it stands. */
enum { CHANGED_OTHERWISE = INT32_MIN };

/* The object may have gone since, and its slot passed to another. */
typedef struct Change {
    uint32_t order; /* The low bits of the object's. */
    int32_t slot;
    int32_t block; /* That it was in. One that passes to another block is logged in both. */
    uint32_t back; /* How long before came the last change in that block. The log sets this. */
    Point to;      /* The pixel that it has moved to, so that a reader need not touch the object. */
} Change;

/* Zeroed is empty, and keeps nothing until it is given room. */
typedef struct ChangeLog {
    uint64_t revision; /* How many changes there have been. Each is known by the revision that it made. */
    uint64_t oldest;   /* None up to this is kept, nor any that the ring has no room for. */
    Change *ring;
    uint32_t size;    /* A power of two. */
    uint64_t *latest; /* The last change in each block, or 0. */
} ChangeLog;

static inline uint32_t change_log_place(const ChangeLog *log, uint64_t revision) {
    return (uint32_t)revision & (log->size - 1);
}

static inline void change_log_add(ChangeLog *log, Change change) {
    uint64_t revision = ++log->revision;
    if (!log->size) return;
    uint64_t back = revision - log->latest[change.block];
    change.back = back < UINT32_MAX ? (uint32_t)back : UINT32_MAX;
    log->latest[change.block] = revision;
    log->ring[change_log_place(log, revision)] = change;
}

/* Whether it has all the changes after that revision. */
static inline bool change_log_reaches(const ChangeLog *log, uint64_t revision) {
    return revision >= log->oldest && revision <= log->revision && log->revision - revision <= log->size;
}

/* Makes room for a change or two to each of so many objects. Without the memory it stays as it is, which only
 * costs its readers time. */
void change_log_fit(ChangeLog *log, int32_t objects, Size blocks);

/* Moves its revision on, and leaves every reader behind. */
void change_log_leap(ChangeLog *log, uint64_t by);
void change_log_free(ChangeLog *log);

#endif
