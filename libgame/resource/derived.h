/* Pictures that are made from others, each found again by all that went into it. One that nobody holds is
 * kept for a while, within a bounded memory, unless it is fleeting. */
#ifndef RESOURCE_DERIVED_H
#define RESOURCE_DERIVED_H

#include "picture/sprite.h"

/* A key may have the address of a picture in it, so long as what is made keeps that picture alive. */
typedef struct Key {
    const void *bytes;
    size_t size;
} Key;

typedef struct Derived Derived;
struct Derived {
    Picture *picture;
    Sprite *sprite;  /* NULL until it is drawn. */
    Point corner;    /* Of one with a look, from the pivot. */
    Watcher watcher; /* It watches the picture if it has a `changed`. */
    bool fleeting;   /* It goes with its last holder. */

    /* What it was last seen or drawn at, for its maker's use. */
    uint64_t revision;
    int64_t from_tick, until_tick;
    bool live;

    int32_t holders;
    size_t idle_bytes;
    Derived *chain, *older, *newer;
    uint64_t hash;
    size_t key_size;
    uint8_t key[];
};

/* Zeroed is empty. */
typedef struct DerivedCache {
    Derived **buckets;
    uint32_t count, bucket_count;
    Derived *oldest, *newest; /* Of those that nobody holds. */
    int32_t idle_count;
    size_t idle_bytes;
} DerivedCache;

/* Holds the entry of that key. A new one has no picture, and is dropped unless it gets one. NULL when memory
 * runs out. */
Derived *derived_hold(DerivedCache *cache, Key key);
void derived_let_go(DerivedCache *cache, Derived *derived);

void derived_drop_idle(DerivedCache *cache);

/* Nothing may still be held. */
void derived_cache_free(DerivedCache *cache);

#endif
