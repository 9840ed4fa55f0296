/* Numbers lists of integers, so that equal lists have one number; and the guard that ends a search. */
#ifndef SOLVE_SEARCH_POOL_H
#define SOLVE_SEARCH_POOL_H

#include <setjmp.h>

#include "base/arena.h"
#include "base/array.h"
#include "base/table.h"

typedef ARRAY(int32_t) Ints;

/* A search is left by a jump when time or memory runs out, so all that it allocates must hang from it. */
typedef struct Guard {
    jmp_buf *escape;
    void (*poll)(struct Guard *guard); /* It may jump. */
    int64_t bytes;
    uint32_t beats;
    bool starved;
} Guard;

_Noreturn void guard_starve(Guard *guard);

static inline void guard_need(Guard *guard, bool ok) {
    if (!ok) guard_starve(guard);
}

static inline void guard_beat(Guard *guard) {
    if (!(++guard->beats & 0xfff)) guard->poll(guard);
}

#define PUSH(guard, array, ...) guard_need(guard, ARRAY_PUSH(array, __VA_ARGS__))

/* Makes it that many of one number. */
void ints_fill(Guard *guard, Ints *ints, int32_t count, int32_t with);

/* Sorts rows of `width` numbers by their first, and then by their second. */
void ints_sort(int32_t *rows, int32_t count, int32_t width);

void ints_reverse(int32_t *items, int32_t count);

/* Zeroed is empty. A list never moves. */
typedef struct Pool {
    Arena arena;
    int32_t *spare;
    int32_t spare_count;
    ARRAY(const int32_t *) lists; /* Each has its hash and its length before it. */
    int32_t *slots;               /* One more than a list's number, or 0. */
    uint32_t capacity;
    int64_t bytes;
} Pool;

/* Numbers count from 0, in the order of first sight. pool_find() gives NONE for a new list. */
int32_t pool_add(Guard *guard, Pool *pool, const int32_t *items, int32_t count);
int32_t pool_find(const Pool *pool, const int32_t *items, int32_t count);
void pool_free(Guard *guard, Pool *pool);

static inline const int32_t *pool_items(const Pool *pool, int32_t number) {
    return pool->lists.items[number];
}

static inline int32_t pool_length(const Pool *pool, int32_t number) {
    return pool->lists.items[number][-1];
}

#endif
