/* Preparing art: finding the separate figures in a sheet, and reducing its colours. */
#ifndef PICTURE_SHEETS_PARTS_H
#define PICTURE_SHEETS_PARTS_H

#include "base/array.h"
#include "picture/bitmap.h"

typedef ARRAY(Rect) Rects;

enum { MAX_SHEET_PARTS = 65536 };

/* The ground is what is clear or of the colour `key`; in a sheet with neither, the colour of its top left.
 * Pieces with at most `gap` pixels between them are one figure, and one of at most half the sheet takes in
 * those inside its rectangle. They come in reading order, in place of what `parts` held; there may be none.
 */
bool sheet_find_parts(const Bitmap *sheet, int32_t key, int32_t gap, Rects *parts, Error *error);

/* Makes an indexed bitmap of at most `colors`, from 2 to 256. One that has no more already loses nothing. */
bool bitmap_quantize(const Bitmap *bitmap, int32_t colors, bool dither, Bitmap *indexed, Error *error);

#endif
