/* The engine, its handles and its errors. */
#ifndef LIBGAME_ENGINE_H
#define LIBGAME_ENGINE_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The version of these headers. */
#define GM_VERSION_MAJOR 0
#define GM_VERSION_MINOR 1
#define GM_VERSION_PATCH 0

/* Owns all that is made with it. Engines are independent of each other. Use each from one thread at a
 * time, and one that has windows on the screen from the main thread only.
 *
 * Text is UTF-8, and inputs are copied. Text and arrays that a call gives back belong to the engine, and
 * last until the next call on it; they may be that call's arguments. */
typedef struct gm_engine gm_engine;

/* Names a picture, game, image, page, object, window or view. 0 is none. The same thing always has the
 * same handle. A handle that is stale, of the wrong kind or from another engine gives GM_ERROR_HANDLE. */
typedef uint64_t gm_handle;

/* What a call returns: GM_OK, or a negative error whose cause gm_engine_error() gives. */
typedef int32_t gm_status;

/* The values of a gm_status. */
enum {
    GM_OK = 0,
    GM_ERROR_ARGUMENT = -1,  /* An argument is missing, out of range or of the wrong type. */
    GM_ERROR_HANDLE = -2,    /* A handle is stale, of the wrong kind or from another engine. */
    GM_ERROR_MEMORY = -3,    /* Memory ran out. */
    GM_ERROR_FILE = -4,      /* A file cannot be read or written. */
    GM_ERROR_DATA = -5,      /* What a file holds is at fault. */
    GM_ERROR_NOT_FOUND = -6, /* Nothing has that name, or several things do. */
    GM_ERROR_LIMIT = -7,     /* A stated limit was passed. */
    GM_ERROR_PLATFORM = -8,  /* The system refused, as when there is no display. */
    GM_ERROR_REFUSED = -9    /* The game does not allow that just now, as when a choice is open. */
};

/* What a handle names. */
enum {
    GM_HANDLE_NONE = 0,
    GM_HANDLE_PICTURE = 1,
    GM_HANDLE_GAME = 2,
    GM_HANDLE_IMAGE = 3,
    GM_HANDLE_PAGE = 4,
    GM_HANDLE_OBJECT = 5, /* Spots too. */
    GM_HANDLE_WINDOW = 6,
    GM_HANDLE_VIEW = 7,
    GM_HANDLE_WIDGET = 8,
    GM_HANDLE_SERVER = 9,
    GM_HANDLE_CLIENT = 10,
    GM_HANDLE_REMOTE = 11 /* Something in a server's world, as a client knows it. */
};

/* How to make an engine. */
typedef struct gm_engine_desc {
    size_t size;         /* Set by the init call. */
    const char *kernels; /* "scalar", "sse2", "avx2" or "neon". Default: $LIBGAME_KERNELS, or the fastest. */
    int32_t threads;     /* How many threads paint, from 1 (the default) to 64. Pixels never depend on it. */
    const char *sound_font; /* An SF2 or SF3 file for MIDI. Default: $LIBGAME_SOUND_FONT, or the system's. */
} gm_engine_desc;

/* Gives the version of the library that is running, such as "0.1.0". */
const char *gm_version(void);

/* Fills in the defaults. `size` is sizeof *desc, here and in every other init call. */
void gm_engine_desc_init(gm_engine_desc *desc, size_t size);

/* Makes an engine. `desc` may be NULL. Unless memory ran out, there is an engine even after an error, so
 * that gm_engine_error() can tell the cause; destroy it either way. */
gm_status gm_engine_create(const gm_engine_desc *desc, gm_engine **engine);

/* Destroys an engine and all that was made with it. NULL is allowed. */
void gm_engine_destroy(gm_engine *engine);

/* Gives the cause of the engine's last error, or "" if there has been none. Faults in data files come one
 * a line, as FILE:LINE:COLUMN: cause. The text lasts until the next error. */
const char *gm_engine_error(const gm_engine *engine);

/* Gives the name of the pixel loops that the engine chose. */
const char *gm_engine_kernels(const gm_engine *engine);

/* Gives a GM_HANDLE_ value: what the handle names, or GM_HANDLE_NONE if it is not valid. */
int32_t gm_handle_kind(gm_engine *engine, gm_handle handle);

/* Destroys a picture, game, window, view, server or client. A game takes its images, pages, objects, views
 * and server with it, and a window its views. Objects die by gm_object_remove(). */
gm_status gm_destroy(gm_engine *engine, gm_handle handle);

#ifdef __cplusplus
}
#endif

#endif
