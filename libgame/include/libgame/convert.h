/* Converting files. */
#ifndef LIBGAME_CONVERT_H
#define LIBGAME_CONVERT_H

#include <libgame/engine.h>

#ifdef __cplusplus
extern "C" {
#endif

/* What to convert, and how. `on_frame` is told of each numbered file once it is written, and of its frame's
 * length; it must not use the engine. */
typedef struct gm_convert_desc {
    size_t size;        /* Set by the init call. */
    const char *source; /* The file to read. */
    const char *target; /* The file to write, as for gm_convert(). */
    int32_t colors;     /* From 2 to 256: reduces each picture to that many. Default: 0, which does not. */
    int32_t dither;     /* Whether reducing spreads its errors over the pixels around. Default: 1. */
    void (*on_frame)(void *user, const char *path, double seconds); /* Default: none. */
    void *user;                                                     /* For the callback. */
} gm_convert_desc;

/* Fills in the defaults. */
void gm_convert_desc_init(gm_convert_desc *desc, size_t size);

/* Converts a picture file, or the scenery of a Tiled map, to a PNG file. A picture's pixels pass unchanged.
 * `warnings`, which may be NULL, gets a line for each thing in a map that was left out.
 *
 * Of an animation or a video it writes the first frame. With %04d in `to` it writes each, one at a time, and
 * the frame's number, from 0, stands for the last %04d. Of a damaged one it writes the good frames, and then
 * gives an error.
 *
 * If `to` ends in .wav it converts a WAV, MIDI, OGG, MP3 or FLAC file, and keeps its rate and channels. Of a
 * damaged sound it writes nothing. */
gm_status gm_convert(gm_engine *engine, const char *from, const char *to, const char **warnings);

/* The same, with options. `lengths` and `count`, which may both be NULL, get the length in seconds of each
 * frame that was written to a numbered file, even after an error. A still's is 0. */
gm_status gm_convert_with(gm_engine *engine, const gm_convert_desc *desc, const char **warnings,
                          const double **lengths, int32_t *count);

#ifdef __cplusplus
}
#endif

#endif
