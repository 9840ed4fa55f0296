#include "api/handles.h"

#include <stdatomic.h>
#include <stdio.h>
#include <string.h>

enum { MARK_SHIFT = HANDLE_KIND_SHIFT + HANDLE_KIND_BITS };

static const char *const kind_names[] = {
    [GM_HANDLE_PICTURE] = "a picture",
    [GM_HANDLE_GAME] = "a game",
    [GM_HANDLE_IMAGE] = "an image",
    [GM_HANDLE_PAGE] = "a page",
    [GM_HANDLE_OBJECT] = "an object",
    [GM_HANDLE_WINDOW] = "a window",
    [GM_HANDLE_VIEW] = "a view",
    [GM_HANDLE_WIDGET] = "a widget",
    [GM_HANDLE_SERVER] = "a server",
    [GM_HANDLE_CLIENT] = "a client",
    [GM_HANDLE_REMOTE] = "something on a server",
};

Handles handles_start(void) {
    /* Engines share nothing but this count, which is how they tell their handles apart. */
    static atomic_uint engines;
    return (Handles){.mark = (gm_handle)(atomic_fetch_add(&engines, 1) + 1) << MARK_SHIFT};
}

void handles_free(Handles *handles) {
    ARRAY_FREE(&handles->entries);
    ARRAY_FREE(&handles->unused);
}

static bool grow(Handles *handles, Error *error) {
    int32_t index = handles->entries.count;
    if (index == 1 << HANDLE_INDEX_BITS)
        return FAIL(error, ERROR_LIMIT, "an engine has at most %d handles at once", 1 << HANDLE_INDEX_BITS);
    if (!ARRAY_RESERVE(&handles->unused, index + 1) ||
        !ARRAY_PUSH(&handles->entries, (HandleEntry){.handle = handles->mark | (gm_handle)index}))
        return FAIL_MEMORY(error);
    handles->unused.items[handles->unused.count++] = index;
    return true;
}

bool handles_add(Handles *handles, int32_t kind, void *owner, Ref ref, gm_handle *handle, Error *error) {
    if (!handles->unused.count && !grow(handles, error)) return false;
    HandleEntry *entry = &handles->entries.items[handles->unused.items[--handles->unused.count]];
    *handle = (entry->handle + (UINT64_C(1) << HANDLE_INDEX_BITS)) | (gm_handle)kind << HANDLE_KIND_SHIFT;
    *entry = (HandleEntry){*handle, owner, ref};
    return true;
}

void handles_redirect(Handles *handles, gm_handle handle, Ref ref) {
    handles->entries.items[handle_index(handle)].ref = ref;
}

void handles_drop(Handles *handles, gm_handle handle) {
    if (!handle) return;
    handles->entries.items[handle_index(handle)] =
        (HandleEntry){.handle = handle & ~(bits_low(HANDLE_KIND_BITS) << HANDLE_KIND_SHIFT)};
    /* An entry whose generations are used up retires, so that no handle ever comes back. */
    if (~handle >> HANDLE_INDEX_BITS & bits_low(HANDLE_GENERATION_BITS))
        handles->unused.items[handles->unused.count++] = handle_index(handle);
}

static const char *describe(const Handles *handles, gm_handle handle) {
    if (!handle) return "is 0";
    if (handle >> MARK_SHIFT << MARK_SHIFT != handles->mark) return "is not one of this engine's";
    return "names something that no longer exists";
}

void handles_refuse(const Handles *handles, gm_handle handle, uint32_t kinds, Error *error) {
    const HandleEntry *entry = handles_find(handles, handle);
    if (entry && handles->pictures_only && handle_kind(handle) != GM_HANDLE_PICTURE) {
        error_set(error, ERROR_REFUSED,
                  "a function that measures or paints a widget cannot use %s in that way",
                  kind_names[handle_kind(handle)]);
        return;
    }

    char wanted[128] = "";
    for (int32_t kind = GM_HANDLE_PICTURE; kind < COUNT_OF(kind_names); kind++) {
        if (!(kinds & KIND_BIT(kind))) continue;
        size_t length = strlen(wanted);
        const char *joint = kinds >> kind > 1 ? ", " : " or ";
        (void)snprintf(wanted + length, sizeof wanted - length, "%s%s", length ? joint : "",
                       kind_names[kind]);
    }
    if (entry)
        error_set(error, ERROR_HANDLE, "this needs %s, not %s", wanted, kind_names[handle_kind(handle)]);
    else
        error_set(error, ERROR_HANDLE, "this needs %s, and the handle %s", wanted, describe(handles, handle));
}
