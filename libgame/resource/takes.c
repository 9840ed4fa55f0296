#include "resource/takes.h"

#include "picture/kinds/composed.h"
#include "picture/reels/animated.h"
#include "resource/image_file.h"

/* A video's decoder holds several frames and a thread, so it counts as many small ones. */
enum { MAX_IDLE_TAKES = 64, MAX_IDLE_PIXELS = 4 << 20, LEAST_PIXELS = MAX_IDLE_PIXELS / MAX_IDLE_TAKES };

static Picture *open_reel(Library *library, int32_t image, Error *error) {
    const ImageDef *def = &library->game->images.items[image];
    const LibraryImage *entry = &library->images.items[image];
    if (entry->hosts) return animated_clone(entry->hosts->picture, entry->hosts->key, error);
    const Picture *other = entry->takes.count ? entry->takes.items[0]->picture : NULL;
    return other && animated_reel(other) ? animated_clone(other, NO_KEY, error) : image_file_open(def, error);
}

static Picture *open_or_nothing(Library *library, int32_t image, Error *error) {
    Picture *picture = open_reel(library, image, error);
    const Reel *reel = picture ? animated_reel(picture) : NULL;
    if (reel && reel->damage.kind) library_warn(library, image, &reel->damage);
    if (picture || error->kind == ERROR_MEMORY) return picture;
    library_warn(library, image, error);
    return picture_compose(library->game->images.items[image].size, NULL, 0, error);
}

static Take *add_take(Library *library, int32_t image, Error *error) {
    LibraryImage *entry = &library->images.items[image];
    Take *take = ARRAY_RESERVE(&entry->takes, entry->takes.count + 1) &&
                         ARRAY_RESERVE(&library->takes, library->takes.count + 1)
                     ? malloc(sizeof *take)
                     : NULL;
    Picture *picture = take ? open_or_nothing(library, image, error) : NULL;
    if (!picture) {
        if (!take) (void)FAIL_MEMORY(error);
        free(take);
        return NULL;
    }
    *take = (Take){.picture = picture, .image = image, .end = animated_reel(picture) ? 0 : NEVER};
    if (!entry->takes.count && !entry->hosts) library_note_load(library, &entry->use);
    entry->takes.items[entry->takes.count++] = take;
    return library->takes.items[library->takes.count++] = take;
}

/* Lower is better. Going on is cheap, and going back means starting again. */
static uint64_t way_to(const Take *take, int64_t time) {
    return take->start <= time ? (uint64_t)(time - take->start) : UINT64_MAX;
}

/* A take in use that shows the time is shared. Next best is the driver's own, so that only what changes is
 * damaged; any other view that holds it wants it moved too. Last comes the nearest that is free. */
static Take *find_take(const Library *library, int32_t image, int64_t time, Ref driver) {
    const LibraryImage *entry = &library->images.items[image];
    Take *shared = NULL, *own = NULL, *nearest = NULL;
    for (int32_t i = 0; i < entry->takes.count; i++) {
        Take *take = entry->takes.items[i];
        bool driven = ref_equal(take->driver, driver), taken = take->painting == library->paintings;
        if (take->start <= time && time < take->end && (driven || take->holders)) {
            if (!shared || driven) shared = take;
        } else if (!taken) {
            if (driven && (!own || take->painting > own->painting)) own = take;
            if (!take->holders && (!nearest || way_to(take, time) < way_to(nearest, time))) nearest = take;
        }
    }
    return shared ? shared : own ? own : nearest;
}

static bool move_take(Library *library, Take *take, int64_t time, Error *error) {
    bool good = animated_show(take->picture, time, error);
    const Reel *reel = animated_reel(take->picture);
    bool covers = reel->start <= time && time < reel->end;
    take->start = covers ? reel->start : time;
    take->end = covers ? reel->end : good && time >= reel->info.length ? NEVER : time + 1;
    if (good) return true;
    if (error->kind == ERROR_MEMORY) {
        take->start = take->end = 0;
        return false;
    }
    library_warn(library, take->image, error);
    return true;
}

const Take *takes_hold(Lease *lease, int32_t image, int64_t time, Ref driver, Error *error) {
    Library *library = lease->library;
    Take *take = find_take(library, image, time, driver);
    if (!take) take = add_take(library, image, error);
    if (!take) return NULL;
    if (time < take->start || time >= take->end) {
        if (!move_take(library, take, time, error)) return NULL;
        take->driver = driver;
    }
    if (!ARRAY_PUSH(&lease->takes, take)) {
        (void)FAIL_MEMORY(error);
        return NULL;
    }
    take->painting = library->paintings;
    take->holders++;
    return take;
}

static void destroy(Library *library, Take *take) {
    ARRAY_REMOVE(&library->images.items[take->image].takes, take);
    picture_release(take->picture);
    free(take);
}

static int latest_first(const void *a, const void *b) {
    uint64_t first = (*(Take *const *)a)->painting, second = (*(Take *const *)b)->painting;
    return (first < second) - (first > second);
}

static int64_t weight_of(const Take *take) {
    return take->holders ? 0 : max64((int64_t)take->picture->size.w * take->picture->size.h, LEAST_PIXELS);
}

void takes_trim(Library *library) {
    Take **takes = library->takes.items;
    int64_t idle = 0;
    for (int32_t i = 0; i < library->takes.count; i++) idle += weight_of(takes[i]);
    if (idle <= MAX_IDLE_PIXELS) return;
    qsort((void *)takes, (size_t)library->takes.count, sizeof *takes, latest_first);
    int32_t kept = 0;
    idle = 0;
    for (int32_t i = 0; i < library->takes.count; i++) {
        /* The latest stays whatever its size, or each screenshot of a large video would open it again. */
        bool stays = takes[i]->holders || !idle || idle + weight_of(takes[i]) <= MAX_IDLE_PIXELS;
        idle += weight_of(takes[i]);
        if (stays)
            takes[kept++] = takes[i];
        else
            destroy(library, takes[i]);
    }
    library->takes.count = kept;
}

void takes_drop(Library *library, int32_t image) {
    const LibraryImage *entry = &library->images.items[image];
    for (int32_t i = entry->takes.count; i-- > 0;) {
        Take *take = entry->takes.items[i];
        if (take->holders) continue;
        ARRAY_REMOVE(&library->takes, take);
        destroy(library, take);
    }
}

void takes_free(Library *library) {
    for (int32_t i = 0; i < library->takes.count; i++) destroy(library, library->takes.items[i]);
    ARRAY_FREE(&library->takes);
}
