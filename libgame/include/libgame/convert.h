/* Converting files. */
#ifndef LIBGAME_CONVERT_H
#define LIBGAME_CONVERT_H

#include <libgame/engine.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Converts a picture file, or the scenery of a Tiled map, to a PNG file. A picture's pixels pass unchanged.
 * `warnings`, which may be NULL, gets a line for each thing in a map that was left out. */
gm_status gm_convert(gm_engine *engine, const char *from, const char *to, const char **warnings);

#ifdef __cplusplus
}
#endif

#endif
