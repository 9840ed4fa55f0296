#include "picture/sheets/census.h"

#include <stdlib.h>
#include <string.h>

#include "picture/pixel.h"

enum { GENTLE_STEP = 4, LEAST_FLAT_AREA = 8, WIDEST_BAND = 32 };

/* An opaque colour never shares a tally with one that is not. */
static uint32_t tally_key(uint32_t pixel, int32_t coarseness) {
    uint32_t mask = (0xffU << coarseness & 0xff) * UINT32_C(0x01010101);
    return pixel & (pixel >= OPAQUE_BLACK ? mask | OPAQUE_BLACK : mask);
}

/* In place: a tally's new number is never above its old one. */
static void coarsen(Census *census) {
    ColorSet *set = &census->tallied;
    int32_t count = set->count;
    census->coarseness++;
    set->count = 0;
    memset(set->slots, 0, sizeof set->slots);
    for (int32_t i = 0; i < count; i++) {
        Tally old = census->tallies[i];
        census->tallies[i] = (Tally){0};
        Tally *tally = &census->tallies[color_set_add(set, tally_key(set->colors[i], census->coarseness))];
        tally->count += old.count;
        for (int axis = 0; axis < AXES; axis++) tally->sums[axis] += old.sums[axis];
    }
}

static void tally_run(Census *census, uint32_t pixel, int64_t length) {
    if (pixel >> 24 == 0) {
        census->has_clear = true;
        return;
    }
    int32_t number;
    while ((number = color_set_add(&census->tallied, tally_key(pixel, census->coarseness))) < 0)
        coarsen(census);
    Shade shade = shade_of(pixel);
    census->pixels += length;
    census->tallies[number].count += length;
    for (int axis = 0; axis < AXES; axis++) census->tallies[number].sums[axis] += shade.at[axis] * length;
}

static bool is_gentle(uint32_t a, uint32_t b) {
    for (int shift = 0; shift < 32; shift += 8)
        if (abs((int)(a >> shift & 0xff) - (int)(b >> shift & 0xff)) > GENTLE_STEP) return false;
    return true;
}

static void note_patch(Census *census, uint32_t pixel, const uint32_t around[4]) {
    int same = 0;
    for (int i = 0; i < 4; i++) same += around[i] == pixel;
    int32_t number = same < 2 || pixel >> 24 == 0 ? -1 : color_set_add(&census->patched, pixel);
    if (number < 0) return;
    Patch *patch = &census->patches[number];
    patch->area++;
    for (int i = 0; i < 4; i++)
        if (around[i] != pixel) ++*(is_gentle(pixel, around[i]) ? &patch->gentle : &patch->sharp);
}

bool patch_is_flat(Patch patch) {
    return patch.area >= LEAST_FLAT_AREA &&
           (patch.sharp > patch.gentle || patch.area / WIDEST_BAND > patch.gentle);
}

Census *census_take(const Bitmap *bitmap) {
    int32_t width = bitmap->size.w, height = bitmap->size.h;
    Census *census = calloc(1, sizeof *census);
    uint32_t *rows = census ? calloc(3 * (size_t)width, sizeof *rows) : NULL;
    if (!rows) {
        free(census);
        return NULL;
    }
    uint32_t *up = rows, *row = up + width, *down = row + width;
    for (int32_t y = 0; y < height; y++) {
        bitmap_read_row(bitmap, max32(y - 1, 0), up);
        bitmap_read_row(bitmap, y, row);
        bitmap_read_row(bitmap, min32(y + 1, height - 1), down);
        for (int32_t x = 0, start = 0; x < width; x++) {
            note_patch(census, row[x],
                       (uint32_t[]){up[x], down[x], row[max32(x - 1, 0)], row[min32(x + 1, width - 1)]});
            if (x + 1 < width && row[x + 1] == row[x]) continue;
            tally_run(census, row[x], x + 1 - start);
            start = x + 1;
        }
    }
    free(rows);
    return census;
}
