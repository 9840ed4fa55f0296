#include "text/cache.h"

#include "base/hash.h"

static CachedText **bucket_of(TextCache *cache, uint64_t hash) {
    return &cache->buckets[hash % TEXT_CACHE_BUCKETS];
}

static void unlist(TextCache *cache, const CachedText *text) {
    *(text == cache->newest ? &cache->newest : &text->newer->older) = text->older;
    *(text == cache->oldest ? &cache->oldest : &text->older->newer) = text->newer;
}

static void list_as_newest(TextCache *cache, CachedText *text) {
    text->newer = NULL;
    text->older = cache->newest;
    *(cache->newest ? &cache->newest->newer : &cache->oldest) = text;
    cache->newest = text;
}

static void drop_oldest(TextCache *cache) {
    CachedText *text = cache->oldest, **link = bucket_of(cache, text->hash);
    while (*link != text) link = &(*link)->next_in_bucket;
    *link = text->next_in_bucket;
    unlist(cache, text);
    cache->bytes -= text->bytes;
    cache->module->layout_destroy(text->layout);
    picture_release(text->picture);
    free(text);
}

static void charge_newest(TextCache *cache, size_t bytes) {
    cache->newest->bytes += bytes;
    cache->bytes += bytes;
    while (cache->bytes > TEXT_CACHE_BYTES && cache->oldest != cache->newest) drop_oldest(cache);
}

CachedText *text_cache_find(TextCache *cache, const Buffer *key) {
    size_t size = (size_t)key->bytes.count;
    uint64_t hash = hash_bytes(0, key->bytes.items, size);
    for (CachedText *text = *bucket_of(cache, hash); text; text = text->next_in_bucket) {
        if (text->hash != hash || text->key_size != size || memcmp(text->key, key->bytes.items, size) != 0)
            continue;
        unlist(cache, text);
        list_as_newest(cache, text);
        return text;
    }
    return NULL;
}

CachedText *text_cache_add(TextCache *cache, const Buffer *key, TextLayout *layout, size_t bytes) {
    size_t size = (size_t)key->bytes.count;
    CachedText *text = malloc(sizeof *text + size);
    if (!text) {
        cache->module->layout_destroy(layout);
        return NULL;
    }
    *text = (CachedText){.layout = layout, .hash = hash_bytes(0, key->bytes.items, size), .key_size = size};
    memcpy(text->key, key->bytes.items, size);
    text->next_in_bucket = *bucket_of(cache, text->hash);
    *bucket_of(cache, text->hash) = text;
    list_as_newest(cache, text);
    charge_newest(cache, sizeof *text + size + bytes);
    return cache->newest;
}

void text_cache_keep_picture(TextCache *cache, Picture *picture) {
    if (picture->bytes > TEXT_CACHE_BYTES / 2) return;
    cache->newest->picture = picture_retain(picture);
    charge_newest(cache, picture->bytes);
}

void text_cache_clear(TextCache *cache) {
    while (cache->oldest) drop_oldest(cache);
}
