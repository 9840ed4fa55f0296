/* What every test needs as a host of the library. A failure here ends the program. */
#ifndef TESTS_HOST_H
#define TESTS_HOST_H

#include <libgame/libgame.h>

#include "tap.h"

#define COUNT_OF(array) ((int32_t)(sizeof(array) / sizeof *(array)))

/* Makes a call that has no reason to fail. */
#define MUST(function, engine, ...)                                                                          \
    (function(engine, __VA_ARGS__) == GM_OK ? (void)0 : tap_bail_out(#function, gm_engine_error(engine)))

/* Zeroed. */
void *host_alloc(int32_t count, size_t size);

/* Gives NULL if those kernels do not run on this machine. */
gm_engine *host_engine(const char *kernels, int32_t threads);

gm_handle host_game(gm_engine *engine, int32_t width, int32_t height);

/* Anchored at its top left. */
gm_handle host_image(gm_engine *engine, gm_handle game, gm_handle picture);

/* Off screen. */
gm_handle host_window(gm_engine *engine, gm_handle game, int32_t width, int32_t height);

/* The path for one file, named as a PNG, which is removed when the program ends. */
const char *host_scratch_file(void);

/* The same for a folder of files. */
const char *host_scratch_folder(void);

/* A port on loopback that the program holds, and on which nothing listens. */
const char *host_deaf_address(void);

/* The path of a file in the source tree, which lasts until the next is asked for. */
const char *source_path(const char *name);

#endif
