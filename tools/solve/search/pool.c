#include "pool.h"

#include <string.h>

enum { CHUNK = 1 << 14, FEWEST_SLOTS = 256 };

void guard_starve(Guard *guard) {
    guard->starved = true;
    longjmp(*guard->escape, 1);
}

void ints_fill(Guard *guard, Ints *ints, int32_t count, int32_t with) {
    guard_need(guard, ARRAY_RESERVE(ints, (int64_t)count + 1));
    for (ints->count = 0; ints->count < count;) ints->items[ints->count++] = with;
}

static int compare_one(const void *left, const void *right) {
    const int32_t *a = left, *b = right;
    return (*a > *b) - (*a < *b);
}

static int compare_two(const void *left, const void *right) {
    int order = compare_one(left, right);
    return order ? order : compare_one((const int32_t *)left + 1, (const int32_t *)right + 1);
}

void ints_sort(int32_t *rows, int32_t count, int32_t width) {
    if (count > 1)
        qsort(rows, (size_t)count, (size_t)width * sizeof *rows, width > 1 ? compare_two : compare_one);
}

static int32_t hash_of(const int32_t *items, int32_t count) {
    uint64_t hash = (uint64_t)count;
    for (int32_t i = 0; i < count; i++)
        hash = ((hash ^ hash >> 32) + (uint32_t)items[i]) * UINT64_C(0x9e3779b97f4a7c15);
    return (int32_t)(hash >> 33);
}

static int32_t *slot_for(const Pool *pool, int32_t hash, const int32_t *items, int32_t count) {
    for (uint32_t at = (uint32_t)hash;; at++) {
        int32_t *slot = &pool->slots[at & (pool->capacity - 1)];
        if (!*slot) return slot;
        const int32_t *list = pool->lists.items[*slot - 1];
        if (list[-2] == hash && list[-1] == count &&
            (!count || memcmp(list, items, (size_t)count * sizeof *items) == 0))
            return slot;
    }
}

int32_t pool_find(const Pool *pool, const int32_t *items, int32_t count) {
    return pool->capacity ? *slot_for(pool, hash_of(items, count), items, count) - 1 : NONE;
}

static void charge(Guard *guard, Pool *pool, int64_t bytes) {
    pool->bytes += bytes;
    guard->bytes += bytes;
}

static void grow(Guard *guard, Pool *pool) {
    uint32_t capacity = pool->capacity ? 2 * pool->capacity : FEWEST_SLOTS;
    int32_t *slots = capacity ? calloc(capacity, sizeof *slots) : NULL;
    guard_need(guard, slots);
    for (int32_t i = 0; i < pool->lists.count; i++) {
        uint32_t at = (uint32_t)pool->lists.items[i][-2];
        while (slots[at & (capacity - 1)]) at++;
        slots[at & (capacity - 1)] = i + 1;
    }
    charge(guard, pool, (int64_t)(capacity - pool->capacity) * (int64_t)(sizeof *slots + sizeof(void *) / 2));
    free(pool->slots);
    pool->slots = slots, pool->capacity = capacity;
}

int32_t pool_add(Guard *guard, Pool *pool, const int32_t *items, int32_t count) {
    if ((uint32_t)pool->lists.count >= pool->capacity / 2) grow(guard, pool);
    int32_t hash = hash_of(items, count), *slot = slot_for(pool, hash, items, count);
    if (*slot) return *slot - 1;
    if (pool->spare_count < count + 2) {
        int32_t room = CHUNK + count;
        pool->spare = arena_alloc(&pool->arena, (size_t)room, sizeof *pool->spare);
        pool->spare_count = pool->spare ? room : 0;
        charge(guard, pool, (int64_t)room * (int64_t)sizeof *pool->spare);
    }
    guard_need(guard, pool->spare);
    int32_t *list = pool->spare + 2;
    pool->spare += count + 2, pool->spare_count -= count + 2;
    list[-2] = hash, list[-1] = count;
    if (count) memcpy(list, items, (size_t)count * sizeof *items);
    PUSH(guard, &pool->lists, list);
    *slot = pool->lists.count;
    return *slot - 1;
}

void pool_free(Guard *guard, Pool *pool) {
    guard->bytes -= pool->bytes;
    arena_free(&pool->arena);
    ARRAY_FREE(&pool->lists);
    free(pool->slots);
    *pool = (Pool){0};
}

void ints_reverse(int32_t *items, int32_t count) {
    for (int32_t i = 0; i < count / 2; i++) {
        int32_t kept = items[i];
        items[i] = items[count - 1 - i];
        items[count - 1 - i] = kept;
    }
}
