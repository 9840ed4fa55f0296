/* A game's pictures. Each is decoded when it is first asked for, and may go again at a review (review.h).
 * What is always the same picture stays here; what depends on the time or on an object is lent to a painting:
 * see lease.h. */
#ifndef RESOURCE_LIBRARY_H
#define RESOURCE_LIBRARY_H

#include "model/game_def.h"
#include "resource/derived.h"
#include "resource/use.h"
#include "sound/decoders/decoders.h"

/* A rectangle of a picture, which is borrowed. */
typedef struct Cel {
    Picture *picture;
    Rect source;
} Cel;

/* What an image has in it, or in any that it is made from. */
enum {
    HAS_BEEN_SURVEYED = 1,
    HAS_REEL = 2,
    HAS_STROKES = 4,
    HAS_CYCLES = 8,
    HAS_HOSTS = 16,
    HAS_CUTOUT = 32,
    HAS_HOSTS_CYCLES = 64,
    VARIES = HAS_REEL | HAS_STROKES | HAS_HOSTS_CYCLES, /* It is not always the same Picture. */
    RESTLESS = VARIES | HAS_CYCLES,                     /* That, or its pixels change with no host's doing. */
};

typedef struct HostsPicture {
    Picture *picture;
    int32_t key;
    Watcher watcher;
    uint64_t revision; /* At the last review. */
    int64_t offset;    /* Of its room in the temporary file, or NONE. */
} HostsPicture;

typedef struct LibraryImage {
    Sprite **frames;     /* Of one that does not vary. Each is NULL until it is used. */
    int32_t frame_count; /* None past these has been used. */
    uint8_t traits;
    bool warned;
    Use use;
    size_t tile_bytes; /* Of the tiles that are cut from it. */
    Picture *picture;  /* Of a file or a host, before anything moves; or of a cut-out that does not vary. */
    HostsPicture *hosts;
    Bitmap *mask; /* Of a cut-out that varies, or that has been read ahead. */
    struct Cycled *cycled;
    ARRAY(struct Take *) takes;
} LibraryImage;

typedef struct LibraryTile {
    Sprite *sprite;
} LibraryTile;

typedef struct LibrarySound {
    Clip *clip;
    Use use;
} LibrarySound;

typedef struct Library {
    const GameDef *game; /* It starts as `{.game = game}`. */

    /* Borrowed from the engine and the game. Any may be NULL. */
    const Kernels *kernels;
    struct Typesetter *typesetter;
    const struct Transcript *transcript;
    void (*warn)(void *owner, const char *message);
    void *owner;

    ARRAY(LibraryImage) images;
    ARRAY(LibraryTile) tiles;
    ARRAY(LibrarySound) sounds;
    DerivedCache derived;
    ARRAY(struct Take *) takes; /* Of all images. */
    uint64_t paintings;         /* How many leases have begun. */
    uint64_t *hosts_changes;    /* Apart, since watchers point to it and a library may be moved. */
    struct Request *stroking;   /* While strokes are being drawn. */

    Ledger ledger;
    struct Fetcher *fetcher; /* These two are NULL until they are needed. */
    struct Scratch *scratch;
    bool warned_of_scratch;
} Library;

/* No lease may be left. */
void library_free(Library *library);

/* An empty library of another game, which borrows the same. */
Library library_like(const Library *library, const GameDef *game);

/* Gives the picture of an IMAGE_HOST, which is defined or is the next to be. The image follows its changes.
 */
bool library_adopt(Library *library, int32_t image, Picture *picture, int32_t key, Error *error);

/* Goes up whenever a host changes a picture that the game uses. */
static inline uint64_t library_revision(const Library *library) {
    return library->hosts_changes ? *library->hosts_changes : 0;
}

/* Whether an image that has been drawn has a host's picture in it. */
static inline bool library_is_hosted(const Library *library, int32_t image) {
    return image < library->images.count && library->images.items[image].traits & HAS_HOSTS;
}

/* Counts a file that has been read. */
static inline void library_note_load(Library *library, Use *use) {
    use->loads++;
    use->touched = library->ledger.grown = true;
    library->ledger.loads++;
}

/* Has the changes of a host's picture counted in that. */
bool library_watch(Library *library, Picture *picture, Watcher *watcher, Error *error);

/* Tells of a fault that painting goes on after, unless one has been told of for that image. */
void library_warn(Library *library, int32_t image, const Error *fault);

/* Makes room for all images, and finds the HAS_ bits of one. 0 when memory runs out. */
uint8_t library_survey(Library *library, int32_t image, Error *error);

/* Reads an image that does not vary, ahead of its use. Errors begin with the place that defines it. */
bool library_load(Library *library, int32_t image, Error *error);

/* For strokes_draw(), and only while that runs: a frame of any image, ready to be drawn. */
bool library_cel(Library *library, int32_t image, int32_t frame, Cel *cel, Error *error);

const Sprite *library_tile(Library *library, int32_t tile, Error *error);

/* The short way to a frame that is ready to be drawn, and that only a host can change. NULL if it needs a
 * lease. */
static inline const Sprite *library_ready_frame(Library *library, int32_t image, int32_t frame) {
    if (image >= library->images.count) return NULL;
    LibraryImage *entry = &library->images.items[image];
    entry->use.touched = true;
    const Sprite *sprite = entry->frames && !(entry->traits & RESTLESS) ? entry->frames[frame] : NULL;
    return sprite && sprite_is_ready(sprite) ? sprite : NULL;
}

static inline const Kernels *library_kernels(const Library *library) {
    return library->kernels ? library->kernels : &kernels_scalar;
}

/* Decodes every picture and sound file of a game, one at a time, and records what is wrong. */
void library_check(const GameDef *game, Faults *faults);

#endif
