/* The loader's books: which places have been blamed, what has been spent, and what is built. */
#include "load/loader.h"

#include <stdarg.h>
#include <stdio.h>

enum { MOST_REPEATS = 10 * MAX_LISTED_FAULTS };

typedef struct PlaceKey {
    char text[48];
} PlaceKey;

/* A file is read once however often it is included, so the address of its path stands for it. */
static PlaceKey key_of(Place place) {
    PlaceKey key;
    (void)snprintf(key.text, sizeof key.text, "%p %d %d", (const void *)place.file, place.line, place.column);
    return key;
}

bool loader_has_blamed(const Loader *loader, Place place) {
    if (!loader->blamed.count) return false;
    PlaceKey key = key_of(place);
    return table_get(&loader->blamed, key.text) != NONE;
}

bool loader_blame(Loader *loader, Place place) {
    if (loader_has_blamed(loader, place)) return false;
    PlaceKey key = key_of(place);
    return loader_got(loader, table_set(&loader->blamed, key.text, 0));
}

void loader_fault(Loader *loader, Place place, const char *format, ...) {
    if (!loader_blame(loader, place)) {
        loader->repeats++;
        return;
    }
    char message[1536] = "";
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    fault_error(loader->loading->faults, place, "%s", message);
}

void loader_fault_from(Loader *loader, Place place, const Error *error) {
    if (loader_got(loader, error->kind != ERROR_MEMORY)) loader_fault(loader, place, "%s", error->message);
}

/* Repeats count too, or a faulty file that is included many times would be searched for near names as often.
 */
bool loader_is_done(const Loader *loader) {
    const Faults *faults = loader->loading->faults;
    return loader->gave_up || faults->out_of_memory || faults->errors > MAX_LISTED_FAULTS ||
           (faults->errors && loader->repeats > MOST_REPEATS);
}

bool loader_spend(Loader *loader, int64_t bytes, Place place) {
    loader->expanded_bytes += bytes;
    if (loader->expanded_bytes <= MAX_EXPANDED_BYTES) return true;
    fault_error(
        loader->loading->faults, place,
        "copies of prototypes and lists of frames would take more than %d MiB; make them smaller or fewer",
        MAX_EXPANDED_BYTES >> 20);
    loader->gave_up = true;
    return false;
}

typedef struct Visit {
    int32_t index;
    const Element *next; /* The definition's own element, then each child, then NULL. */
} Visit;

/* Steps on, and gives the definition that the element just passed needs, or NONE. */
static int32_t next_need(Visit *visit, const Element *own, const Table *names, const char *link,
                         const char *child_link) {
    const Attribute *attribute = element_attribute(visit->next, visit->next == own ? link : child_link);
    visit->next = visit->next == own ? own->first_child : visit->next->next;
    return attribute ? table_get(names, attribute->value) : NONE;
}

void loader_build_in_order(Loader *loader, Definitions *definitions, const Table *names, const char *link,
                           const char *child_link, bool (*build)(Loader *loader, int32_t index)) {
    /* Not the C stack: a chain may be as long as the file. */
    Visit *stack = arena_alloc(&loader->scratch, (size_t)definitions->count, sizeof *stack);
    if (!loader_got(loader, stack != NULL)) return;
    for (int32_t first = 0, depth = 0; (depth || first < definitions->count) && !loader_is_done(loader);) {
        Visit *top = depth ? &stack[depth - 1] : NULL;
        if (top && !top->next) {
            definitions->items[top->index].progress = build(loader, top->index) ? BUILT : BROKEN;
            depth--;
            continue;
        }
        int32_t need =
            top ? next_need(top, definitions->items[top->index].element, names, link, child_link) : first++;
        if (need == NONE || definitions->items[need].progress != WAITING) continue;
        definitions->items[need].progress = STARTED;
        stack[depth++] = (Visit){need, definitions->items[need].element};
    }
}

void loader_free(Loader *loader) {
    ARRAY_FREE(&loader->images);
    ARRAY_FREE(&loader->prototypes);
    ARRAY_FREE(&loader->names);
    ARRAY_FREE(&loader->script_files);
    ARRAY_FREE(&loader->mentions);
    table_free(&loader->font_names);
    table_free(&loader->game_names);
    table_free(&loader->last_names);
    table_free(&loader->script_keys);
    table_free(&loader->blamed);
    table_free(&loader->excused);
    arena_free(&loader->scratch);
}
