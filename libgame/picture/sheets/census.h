/* What colours a picture has, in bounded memory, and a palette that suits them. */
#ifndef PICTURE_SHEETS_CENSUS_H
#define PICTURE_SHEETS_CENSUS_H

#include "picture/bitmap.h"
#include "picture/sheets/colors.h"

/* The pixels of one colour, or of like colours. */
typedef struct Tally {
    int64_t count;
    int64_t sums[AXES];
} Tally;

/* The pixels of one colour that lie among their own, and the steps from them to other colours. */
typedef struct Patch {
    int32_t area, gentle, sharp;
} Patch;

typedef struct Census {
    int64_t pixels; /* That are not clear. The rest are in no tally. */
    bool has_clear;
    int32_t coarseness; /* How many bits of each channel the tallies ignore. */
    ColorSet tallied, patched;
    Tally tallies[COLOR_SET_ROOM];
    Patch patches[COLOR_SET_ROOM];
} Census;

/* To free(). NULL when memory runs out. */
Census *census_take(const Bitmap *bitmap);

/* Whether a colour fills areas of its own, unlike a step of a gradient. */
bool patch_is_flat(Patch patch);

/* Fills a zeroed palette, and links it. `error` gets a pixel's mean squared distance from it. False when
 * memory runs out. */
bool palette_choose(Palette *palette, const Census *census, int32_t colors, int64_t *error);

#endif
