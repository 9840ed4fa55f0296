/* The table behind an engine's handles. A handle packs an engine's number, a kind, a generation and an index,
 * so one that is stale, foreign or made up matches no entry. */
#ifndef API_HANDLES_H
#define API_HANDLES_H

#include <libgame/engine.h>

#include "base/bits.h"
#include "base/error.h"
#include "model/value.h"

enum { HANDLE_INDEX_BITS = 24, HANDLE_GENERATION_BITS = 20, HANDLE_KIND_BITS = 4 };
enum { HANDLE_KIND_SHIFT = HANDLE_INDEX_BITS + HANDLE_GENERATION_BITS };

#define KIND_BIT(kind) (UINT32_C(1) << (kind))

/* The GM_HANDLE_ constant that a handle claims. */
static inline int32_t handle_kind(gm_handle handle) {
    return (int32_t)(handle >> HANDLE_KIND_SHIFT & bits_low(HANDLE_KIND_BITS));
}

static inline int32_t handle_index(gm_handle handle) {
    return (int32_t)(handle & bits_low(HANDLE_INDEX_BITS));
}

typedef struct HandleEntry {
    gm_handle handle; /* A free entry keeps its last, with no kind. */
    void *owner;      /* What it names; for an image, page or object, its game. */
    Ref ref;          /* Which of the game's. An image has only a slot. */
} HandleEntry;

typedef struct Handles {
    gm_handle mark; /* The engine's number, in its place. */
    ARRAY(HandleEntry) entries;
    ARRAY(int32_t) unused; /* With room for every entry. */
    bool pictures_only; /* The host has been called in the middle of a window's work, so all else is refused.
                         */
} Handles;

Handles handles_start(void);
void handles_free(Handles *handles);

bool handles_add(Handles *handles, int32_t kind, void *owner, Ref ref, gm_handle *handle, Error *error);

/* Makes a handle name another of its game's. */
void handles_redirect(Handles *handles, gm_handle handle, Ref ref);

/* 0 is allowed. */
void handles_drop(Handles *handles, gm_handle handle);

/* NULL if the handle is not valid. The entry lasts until the next is added. */
static inline const HandleEntry *handles_find(const Handles *handles, gm_handle handle) {
    if (!handle_kind(handle) || handle_index(handle) >= handles->entries.count) return NULL;
    const HandleEntry *entry = &handles->entries.items[handle_index(handle)];
    return entry->handle == handle ? entry : NULL;
}

void handles_refuse(const Handles *handles, gm_handle handle, uint32_t kinds, Error *error);

/* As handles_find(), for a handle that must be of one of `kinds`, which are KIND_BITs. */
static inline const HandleEntry *handles_need(const Handles *handles, gm_handle handle, uint32_t kinds,
                                              Error *error) {
    const HandleEntry *entry = handles_find(handles, handle);
    int32_t kind = handle_kind(handle);
    if (entry && kinds & KIND_BIT(kind) && (!handles->pictures_only || kind == GM_HANDLE_PICTURE))
        return entry;
    handles_refuse(handles, handle, kinds, error);
    return NULL;
}

#endif
