/* Finding figures in a sheet, and reducing colours. */
#ifndef LIBGAME_SHEET_H
#define LIBGAME_SHEET_H

#include <libgame/engine.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Finds the separate figures in a sheet, and gives x, y, width and height for each of `count`, by rows from
 * the top left. The ground is what is clear or of the colour `key`, which is 0xRRGGBB or -1 for none; in a
 * sheet with neither, it is the colour of the top left pixel. Pieces with at most `gap` pixels between
 * them are one figure, and one of at most half the sheet takes in those inside its rectangle. More than 65536
 * pieces is an error. */
gm_status gm_picture_find_figures(gm_engine *engine, gm_handle sheet, int32_t key, int32_t gap,
                                  const int32_t **rects, int32_t *count);

/* Makes a paletted copy of a picture with at most `colors`, from 2 to 256. One that has no more already loses
 * nothing. What is clear stays clear, and what is opaque stays opaque. Unless `dither` is 0, gradients are
 * dithered; flat areas never are. The result is the same on every machine. */
gm_status gm_picture_reduce_colors(gm_engine *engine, gm_handle picture, int32_t colors, int32_t dither,
                                   gm_handle *reduced);

#ifdef __cplusplus
}
#endif

#endif
