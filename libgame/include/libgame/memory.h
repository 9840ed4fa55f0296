/* The memory that a game's pictures and sounds take. Each is read when it is first needed, or sooner if its
 * page is known to come next. What is not in use is released when it is old or over the budget, and comes
 * back by itself. None of this changes what is seen or heard. */
#ifndef LIBGAME_MEMORY_H
#define LIBGAME_MEMORY_H

#include <libgame/engine.h>

#ifdef __cplusplus
extern "C" {
#endif

/* What a game may keep. By default each member is left as it is: as an earlier call or the game's <budget>
 * has set it, or else as given here. What is shown or playing stays, whatever the budget. */
typedef struct gm_budget {
    size_t size;           /* Set by the init call. */
    int64_t picture_bytes; /* At first 256 MiB. Default: -1. */
    int64_t sound_bytes;   /* At first 64 MiB. Default: -1. */
    double release_after;  /* The seconds unused, or INFINITY for never. At first 60. Default: NaN. */
    int32_t preload;       /* 1 to read ahead the pages that the present one leads to. At first 1. */
} gm_budget;

/* What a game keeps. The peaks and counts begin again when it is reloaded. */
typedef struct gm_memory_info {
    int64_t picture_bytes, sound_bytes;   /* In memory. */
    int64_t picture_peak, sound_peak;     /* The most so far, with the room set aside for reading ahead. */
    int64_t picture_budget, sound_budget; /* In force. */
    int64_t spilled_bytes;                /* In the temporary file. */
    int64_t loads;                        /* How often a file has been read, */
    int64_t preloads;                     /* and how often that was on the other thread. */
    int64_t releases;                     /* How often a resource has been released or spilled. */
    double release_after;                 /* In force. */
    int32_t preload;                      /* In force. */
    int32_t resource_count;               /* For gm_game_get_resource(). */
} gm_memory_info;

/* What a resource is. */
enum {
    GM_RESOURCE_PICTURE = 1, /* An image, with the frames and tiles that are prepared from it. */
    GM_RESOURCE_SOUND = 2    /* A sound. A long one holds only its opening. */
};

/* Where a resource is. */
enum {
    GM_RESOURCE_UNLOADED = 0, /* It takes no memory. */
    GM_RESOURCE_LOADING = 1,  /* It is being read ahead. */
    GM_RESOURCE_LOADED = 2,   /* It is in memory, and may be released. */
    GM_RESOURCE_IN_USE = 3,   /* It is in memory, and a view shows it or it is playing. */
    GM_RESOURCE_SPILLED = 4   /* A host's picture, whose pixels wait in the temporary file. */
};

/* One image or sound of a game. */
typedef struct gm_resource_info {
    int32_t kind;          /* GM_RESOURCE_PICTURE or GM_RESOURCE_SOUND. */
    int32_t state;         /* From GM_RESOURCE_UNLOADED to GM_RESOURCE_SPILLED. */
    const char *name;      /* Empty if it has none. */
    const char *file;      /* Empty if it has none. */
    int64_t bytes;         /* In memory. */
    int64_t spilled_bytes; /* In the temporary file. */
    int64_t loads;         /* How often its file has been read. */
} gm_resource_info;

/* Fills in the defaults. */
void gm_budget_init(gm_budget *budget, size_t size);

/* Changes the budget, and releases what is over it. What a host sets outlasts a reload. */
gm_status gm_game_set_budget(gm_engine *engine, gm_handle game, const gm_budget *budget);

/* Releases all that is not shown or playing, as when the system is short of memory. */
gm_status gm_game_release_unused(gm_engine *engine, gm_handle game);

/* Begins to read a page's pictures and sounds on another thread, as far as the budget allows. With `wait` it
 * returns when they are in memory, as for a loading screen. A file's fault is told only when it is needed. */
gm_status gm_page_preload(gm_engine *engine, gm_handle page, int32_t wait);

/* Tells what a game keeps in all. `size` is sizeof *info. */
gm_status gm_game_get_memory(gm_engine *engine, gm_handle game, gm_memory_info *info, size_t size);

/* Describes a resource, counted from 0 up to the `resource_count` of gm_game_get_memory(), which also brings
 * their states up to date. The images come first, in order of definition. `size` is sizeof *info. */
gm_status gm_game_get_resource(gm_engine *engine, gm_handle game, int32_t index, gm_resource_info *info,
                               size_t size);

#ifdef __cplusplus
}
#endif

#endif
