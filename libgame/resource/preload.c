#include "resource/preload.h"

#include "resource/fetcher.h"

static bool has_room(const Use *use) {
    return use->claims || use->fetching;
}

Preload preload_begin(Library *library, const Budget *budget) {
    Preload preload = {.library = library};
    for (Shelf shelf = 0; shelf < SHELVES; shelf++) {
        preload.room[shelf] = budget->bytes[shelf];
        for (int32_t i = 0; i < library_count(library, shelf); i++)
            if (has_room(library_use(library, (Resource){shelf, i})))
                preload.room[shelf] -= holding_expected_bytes(library, (Resource){shelf, i});
    }
    return preload;
}

/* An animation is decoded as it plays. */
static bool is_unread(const Library *library, Resource resource) {
    if (resource.shelf == SHELF_SOUNDS) return !library->sounds.items[resource.index].clip;
    const ImageDef *def = &library->game->images.items[resource.index];
    const LibraryImage *image = &library->images.items[resource.index];
    return !image->picture && !image->mask &&
           (def->source == IMAGE_CUTOUT || (def->source == IMAGE_FILE && !def->length));
}

static bool want(Preload *preload, Resource resource, uint8_t claim);

static bool want_sources(Preload *preload, int32_t image, uint8_t claim) {
    for (int32_t i = 0, source; (source = holding_source(preload->library, image, i)) != NONE; i++)
        if (!want(preload, (Resource){SHELF_PICTURES, source}, claim)) return false;
    return true;
}

/* False if it does not fit. */
static bool want(Preload *preload, Resource resource, uint8_t claim) {
    Library *library = preload->library;
    Use *use = library_use(library, resource);
    if (claim == CLAIM_ASKED) use->idle = 0;
    if (!(use->claims & claim)) {
        if (resource.shelf == SHELF_PICTURES && !want_sources(preload, resource.index, claim)) return false;
        int64_t cost = has_room(use) ? 0 : holding_expected_bytes(library, resource);
        if (cost && cost > preload->room[resource.shelf]) return false;
        preload->room[resource.shelf] -= cost;
        use->claims |= claim;
    }
    if (!use->fetching && is_unread(library, resource))
        use->fetching = ARRAY_PUSH(&preload->to_fetch, resource);
    return true;
}

void preload_want(Preload *preload, const Needs *needs, uint8_t claim) {
    for (int32_t i = 0; i < needs->images.count; i++)
        (void)want(preload, (Resource){SHELF_PICTURES, needs->images.items[i]}, claim);
    for (int32_t i = 0; i < needs->sounds.count; i++)
        (void)want(preload, (Resource){SHELF_SOUNDS, needs->sounds.items[i]}, claim);
}

void preload_end(Preload *preload) {
    for (int32_t i = 0; i < preload->to_fetch.count; i++)
        fetcher_add(preload->library, preload->to_fetch.items[i]);
    ARRAY_FREE(&preload->to_fetch);
    fetcher_start(preload->library);
}
