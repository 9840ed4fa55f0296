#include "resource/derived.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"

/* Each entry watches what it shows, so their number counts too. */
enum { MAX_IDLE_BYTES = 16 << 20, MAX_IDLE_COUNT = 4096, FIRST_BUCKETS = 64 };

static uint64_t hash_of(Key key) {
    const uint8_t *bytes = key.bytes;
    uint64_t hash = 0, word;
    size_t done = 0;
    for (; done + sizeof word <= key.size; done += sizeof word) {
        memcpy(&word, bytes + done, sizeof word);
        hash = hash_word(hash, word);
    }
    return hash_bytes(hash, bytes + done, key.size - done);
}

static Derived **bucket_of(const DerivedCache *cache, uint64_t hash) {
    return &cache->buckets[hash & (cache->bucket_count - 1)];
}

static void link_in(DerivedCache *cache, Derived *derived) {
    Derived **bucket = bucket_of(cache, derived->hash);
    derived->chain = *bucket;
    *bucket = derived;
}

static bool grow(DerivedCache *cache) {
    DerivedCache grown = *cache;
    grown.bucket_count = cache->bucket_count ? cache->bucket_count * 2 : FIRST_BUCKETS;
    grown.buckets = (Derived **)calloc(grown.bucket_count, sizeof(Derived *));
    if (!grown.buckets) return false;
    for (uint32_t i = 0; i < cache->bucket_count; i++) {
        for (Derived *derived = cache->buckets[i], *next; derived; derived = next) {
            next = derived->chain;
            link_in(&grown, derived);
        }
    }
    free((void *)cache->buckets);
    *cache = grown;
    return true;
}

static void end_idling(DerivedCache *cache, Derived *derived) {
    if (derived->older) derived->older->newer = derived->newer;
    if (derived->newer) derived->newer->older = derived->older;
    if (cache->oldest == derived) cache->oldest = derived->newer;
    if (cache->newest == derived) cache->newest = derived->older;
    cache->idle_count--;
    cache->idle_bytes -= derived->idle_bytes;
}

static void destroy(DerivedCache *cache, Derived *derived) {
    Derived **link = bucket_of(cache, derived->hash);
    while (*link != derived) link = &(*link)->chain;
    *link = derived->chain;
    cache->count--;
    if (derived->watcher.changed) picture_unwatch(derived->picture, &derived->watcher);
    sprite_destroy(derived->sprite);
    picture_release(derived->picture);
    free(derived);
}

static void destroy_oldest(DerivedCache *cache) {
    Derived *oldest = cache->oldest;
    end_idling(cache, oldest);
    destroy(cache, oldest);
}

Derived *derived_hold(DerivedCache *cache, Key key) {
    if (cache->count == cache->bucket_count && !grow(cache)) return NULL;
    uint64_t hash = hash_of(key);
    for (Derived *derived = *bucket_of(cache, hash); derived; derived = derived->chain) {
        if (derived->hash != hash || derived->key_size != key.size ||
            memcmp(derived->key, key.bytes, key.size) != 0)
            continue;
        if (!derived->holders++) end_idling(cache, derived);
        return derived;
    }
    Derived *derived = malloc(sizeof *derived + key.size);
    if (!derived) return NULL;
    *derived = (Derived){.holders = 1, .hash = hash, .key_size = key.size};
    memcpy(derived->key, key.bytes, key.size);
    link_in(cache, derived);
    cache->count++;
    return derived;
}

void derived_let_go(DerivedCache *cache, Derived *derived) {
    if (--derived->holders) return;
    if (derived->fleeting || !derived->picture) {
        destroy(cache, derived);
        return;
    }
    derived->idle_bytes = sizeof *derived + derived->key_size + sprite_bytes(derived->sprite);
    derived->older = cache->newest;
    derived->newer = NULL;
    *(cache->newest ? &cache->newest->newer : &cache->oldest) = derived;
    cache->newest = derived;
    cache->idle_count++;
    cache->idle_bytes += derived->idle_bytes;
    while (cache->oldest && (cache->idle_count > MAX_IDLE_COUNT || cache->idle_bytes > MAX_IDLE_BYTES))
        destroy_oldest(cache);
}

void derived_drop_idle(DerivedCache *cache) {
    while (cache->oldest) destroy_oldest(cache);
}

void derived_cache_free(DerivedCache *cache) {
    derived_drop_idle(cache);
    free((void *)cache->buckets);
    *cache = (DerivedCache){0};
}
