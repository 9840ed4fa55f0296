/* Texts that have been laid out. Past a budget, those that have gone unused the longest are dropped. */
#ifndef TEXT_CACHE_H
#define TEXT_CACHE_H

#include "base/buffer.h"
#include "picture/picture.h"
#include "text/text_module.h"

enum { TEXT_CACHE_BYTES = 8 << 20, TEXT_CACHE_BUCKETS = 2048 };

typedef struct CachedText CachedText;
struct CachedText {
    TextLayout *layout;
    Picture *picture; /* NULL until it is painted. */
    size_t bytes;
    CachedText *newer, *older, *next_in_bucket;
    uint64_t hash;
    size_t key_size;
    char key[];
};

/* Zeroed, it is empty. `module` must be set before anything is added. */
typedef struct TextCache {
    const TextModule *module;
    CachedText *newest, *oldest, *buckets[TEXT_CACHE_BUCKETS];
    size_t bytes;
} TextCache;

/* What it finds becomes the newest. */
CachedText *text_cache_find(TextCache *cache, const Buffer *key);

/* Takes over the layout, even if memory runs out. The newest is never dropped. */
CachedText *text_cache_add(TextCache *cache, const Buffer *key, TextLayout *layout, size_t bytes);

/* Keeps the picture of the newest, unless it is so large that it would drive out most others. */
void text_cache_keep_picture(TextCache *cache, Picture *picture);

void text_cache_clear(TextCache *cache);

#endif
