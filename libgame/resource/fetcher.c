#include "resource/fetcher.h"

#include <stdatomic.h>

#include "base/thread.h"
#include "resource/holdings.h"
#include "resource/image_file.h"
#include "resource/sounds.h"

/* It has a copy of the definition, since a host may move those by adding more. */
typedef struct Fetch {
    struct Fetch *next;
    Resource resource;
    ImageDef image;
    SoundDef sound;
    Picture *picture;
    Bitmap *mask;
    Clip *clip;
} Fetch;

typedef struct Fetcher {
    Thread *thread;
    int32_t count; /* In all three places. Only the library's thread counts. */
    Lock *lock;    /* For the rest. */
    bool running;
    Fetch *waiting, **end, *reading;
    _Atomic(Fetch *) done;
} Fetcher;

static void read_file(Fetch *fetch) {
    Error error;
    if (fetch->resource.shelf == SHELF_SOUNDS)
        fetch->clip = sound_def_load(&fetch->sound, &error);
    else if (fetch->image.source == IMAGE_CUTOUT)
        fetch->mask = image_file_new_mask(&fetch->image, &error);
    else
        fetch->picture = image_file_open(&fetch->image, &error);
}

static Fetch *unlink_waiting(Fetcher *fetcher, Fetch **link) {
    Fetch *fetch = *link;
    *link = fetch->next;
    if (!*link) fetcher->end = link;
    return fetch;
}

static void work(void *context) {
    Fetcher *fetcher = context;
    lock_take(fetcher->lock);
    while (fetcher->waiting) {
        Fetch *fetch = fetcher->reading = unlink_waiting(fetcher, &fetcher->waiting);
        lock_leave(fetcher->lock);
        read_file(fetch);
        lock_take(fetcher->lock);
        fetch->next = fetcher->done;
        fetcher->done = fetch;
        fetcher->reading = NULL;
        lock_wake_all(fetcher->lock);
    }
    fetcher->running = false;
    lock_leave(fetcher->lock);
}

static Fetcher *create(void) {
    Error error;
    Fetcher *fetcher = calloc(1, sizeof *fetcher);
    Lock *lock = fetcher ? lock_create(&error) : NULL;
    if (!lock) {
        free(fetcher);
        return NULL;
    }
    fetcher->lock = lock;
    fetcher->end = &fetcher->waiting;
    return fetcher;
}

void fetcher_add(Library *library, Resource resource) {
    if (!library->fetcher) library->fetcher = create();
    Fetcher *fetcher = library->fetcher;
    Fetch *fetch = fetcher ? malloc(sizeof *fetch) : NULL;
    library_use(library, resource)->fetching = fetch != NULL;
    if (!fetch) return;
    *fetch = (Fetch){.resource = resource};
    if (resource.shelf == SHELF_SOUNDS)
        fetch->sound = library->game->sounds.items[resource.index];
    else
        fetch->image = library->game->images.items[resource.index];
    fetcher->count++;
    lock_take(fetcher->lock);
    *fetcher->end = fetch;
    fetcher->end = &fetch->next;
    lock_leave(fetcher->lock);
}

/* Nothing else loads an image that is `fetching`, but a voice may have brought the same clip. */
static void finish(Library *library, Fetch *fetch) {
    Resource resource = fetch->resource;
    Use *use = library_use(library, resource);
    use->fetching = false;
    if (fetch->clip && library->sounds.items[resource.index].clip)
        clip_release(fetch->clip);
    else if (fetch->clip)
        library->sounds.items[resource.index].clip = fetch->clip;
    if (fetch->mask) library->images.items[resource.index].mask = fetch->mask;
    if (fetch->picture) library->images.items[resource.index].picture = fetch->picture;
    if (fetch->clip || fetch->mask || fetch->picture) {
        library_note_load(library, use);
        library->ledger.preloads++;
    }
    library->fetcher->count--;
    free(fetch);
}

typedef bool Choice(const Library *library, Resource resource, Resource given);

static bool is_any(const Library *library, Resource resource, Resource given) {
    (void)library, (void)resource, (void)given;
    return true;
}

static bool is_given(const Library *library, Resource resource, Resource given) {
    (void)library;
    return resource.shelf == given.shelf && resource.index == given.index;
}

static bool is_unclaimed(const Library *library, Resource resource, Resource given) {
    (void)given;
    return !library_use(library, resource)->claims;
}

static void drop_waiting(Library *library, Choice *chosen, Resource given) {
    Fetcher *fetcher = library->fetcher;
    lock_take(fetcher->lock);
    for (Fetch **link = &fetcher->waiting; *link;) {
        if (chosen(library, (*link)->resource, given))
            finish(library, unlink_waiting(fetcher, link));
        else
            link = &(*link)->next;
    }
    lock_leave(fetcher->lock);
}

static void join(Fetcher *fetcher) {
    if (fetcher->thread) thread_join(fetcher->thread);
    fetcher->thread = NULL;
}

void fetcher_start(Library *library) {
    Fetcher *fetcher = library->fetcher;
    if (!fetcher_is_busy(library)) return;
    lock_take(fetcher->lock);
    bool starts = fetcher->waiting && !fetcher->running;
    fetcher->running |= starts;
    lock_leave(fetcher->lock);
    if (!starts) return;
    Error error;
    join(fetcher);
    fetcher->thread = thread_start(work, fetcher, &error);
    if (fetcher->thread) return;
    fetcher->running = false;
    drop_waiting(library, is_any, (Resource){0});
}

bool fetcher_is_busy(const Library *library) {
    return library->fetcher && library->fetcher->count;
}

bool fetcher_has_news(const Library *library) {
    return library->fetcher && library->fetcher->done;
}

void fetcher_collect(Library *library) {
    if (!fetcher_has_news(library)) return;
    Fetcher *fetcher = library->fetcher;
    lock_take(fetcher->lock);
    Fetch *fetch = atomic_exchange(&fetcher->done, NULL);
    lock_leave(fetcher->lock);
    for (Fetch *next; fetch; fetch = next) {
        next = fetch->next;
        finish(library, fetch);
    }
}

void fetcher_wait(Library *library) {
    if (library->fetcher) join(library->fetcher);
    fetcher_collect(library);
}

void fetcher_hurry(Library *library, Resource resource) {
    Fetcher *fetcher = library->fetcher;
    drop_waiting(library, is_given, resource);
    lock_take(fetcher->lock);
    while (fetcher->reading && is_given(library, fetcher->reading->resource, resource))
        lock_wait(fetcher->lock);
    lock_leave(fetcher->lock);
    fetcher_collect(library);
}

void fetcher_drop_unclaimed(Library *library) {
    if (fetcher_is_busy(library)) drop_waiting(library, is_unclaimed, (Resource){0});
}

void fetcher_free(Library *library) {
    if (!library->fetcher) return;
    drop_waiting(library, is_any, (Resource){0});
    fetcher_wait(library);
    lock_destroy(library->fetcher->lock);
    free(library->fetcher);
    library->fetcher = NULL;
}
