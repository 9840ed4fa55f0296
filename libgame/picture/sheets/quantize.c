/* Gives each pixel one of a palette's colours. */
#include <string.h>

#include "picture/pixel.h"
#include "picture/sheets/census.h"
#include "picture/sheets/parts.h"

/* A pixel passes on at most this many times the usual error, so that a colour far from the palette does not
 * bleed into its surroundings. */
enum { MOST_ERROR = 4 };

typedef struct Work {
    uint32_t *row;
    Shade *errors; /* Two rows, in 16ths, with a spare at each end. */
    ColorSet *seen;
    Palette *palette;
    Census *census;
    int32_t most_error;
} Work;

/* False if there are too many colours. Unless `hidden` ones count, all that are clear are one. */
static bool copy_exactly(const Work *work, const Bitmap *bitmap, int32_t colors, bool hidden,
                         Bitmap *indexed) {
    ColorSet *seen = work->seen;
    seen->count = 0;
    memset(seen->slots, 0, sizeof seen->slots);
    for (int32_t y = 0; y < bitmap->size.h; y++) {
        uint8_t *out = indexed->data + (size_t)y * indexed->stride;
        bitmap_read_row(bitmap, y, work->row);
        for (int32_t x = 0; x < bitmap->size.w; x++) {
            int32_t index = color_set_add(seen, hidden || work->row[x] >> 24 ? work->row[x] : 0);
            if (index == colors) return false;
            out[x] = (uint8_t)index;
        }
    }
    memcpy(indexed->palette, seen->colors, (size_t)seen->count * sizeof *seen->colors);
    return true;
}

/* A clear pixel gets the first colour, which is clear. */
static int32_t nearest_to(const Palette *palette, uint32_t pixel, int32_t guess) {
    return pixel >> 24 ? palette_nearest(palette, shade_of(pixel), guess) : 0;
}

static void map_row(const Work *work, int32_t width, uint8_t *out) {
    const uint32_t *row = work->row;
    for (int32_t x = 0, index = 0; x < width; x++) {
        if (!x || row[x] != row[x - 1]) index = nearest_to(work->palette, row[x], index);
        out[x] = (uint8_t)index;
    }
}

static bool stays_plain(const Census *census, uint32_t pixel) {
    if (pixel >> 24 == 0) return true;
    int32_t number = color_set_find(&census->patched, pixel);
    return number >= 0 && patch_is_flat(census->patches[number]);
}

static Shade with_error(uint32_t pixel, Shade error) {
    Shade shade = shade_of(pixel);
    for (int axis = 0; axis < ALPHA_AXIS; axis++)
        shade.at[axis] = clamp32(shade.at[axis] + error.at[axis] / 16, 0, 255 * LEVEL);
    if (pixel < OPAQUE_BLACK)
        shade.at[ALPHA_AXIS] =
            clamp32(shade.at[ALPHA_AXIS] + error.at[ALPHA_AXIS] / 16, 0, 255 * ALPHA_LEVEL - 1);
    return shade;
}

/* Floyd and Steinberg's error diffusion, to and fro. Flat colours neither take error nor give it. */
static void dither_row(const Work *work, int32_t width, int32_t y, uint8_t *out) {
    const uint32_t *row = work->row;
    int32_t step = y % 2 ? -1 : 1, start = y % 2 ? width - 1 : 0, index = 0;
    Shade *here = work->errors + 1 + y % 2 * (width + 2),
          *next = work->errors + 1 + (y + 1) % 2 * (width + 2);
    memset(next - 1, 0, ((size_t)width + 2) * sizeof *next);
    bool plain = false;
    for (int32_t x = start; x >= 0 && x < width; x += step) {
        if (x == start || row[x] != row[x - step]) {
            plain = stays_plain(work->census, row[x]);
            if (plain) index = nearest_to(work->palette, row[x], index);
        }
        if (!plain) {
            Shade wanted = with_error(row[x], here[x]);
            index = palette_nearest(work->palette, wanted, index);
            for (int axis = 0; axis < AXES; axis++) {
                int32_t error = clamp32(wanted.at[axis] - work->palette->shades[index].at[axis],
                                        -work->most_error, work->most_error);
                here[x + step].at[axis] += 7 * error;
                next[x - step].at[axis] += 3 * error;
                next[x].at[axis] += 5 * error;
                next[x + step].at[axis] += error;
            }
        }
        out[x] = (uint8_t)index;
    }
}

static bool reduce(Work *work, const Bitmap *bitmap, int32_t colors, bool dither, Bitmap *indexed) {
    int32_t width = bitmap->size.w;
    int64_t squared = 0;
    work->errors = calloc(2 * ((size_t)width + 2), sizeof *work->errors);
    work->palette = calloc(1, sizeof *work->palette);
    work->census = census_take(bitmap);
    if (!work->errors || !work->palette || !work->census ||
        !palette_choose(work->palette, work->census, colors, &squared))
        return false;
    int32_t usual = LEVEL / 2;
    while ((int64_t)usual * usual < squared) usual++;
    work->most_error = MOST_ERROR * usual;
    memcpy(indexed->palette, work->palette->colors, (size_t)work->palette->count * sizeof *indexed->palette);
    for (int32_t y = 0; y < bitmap->size.h; y++) {
        uint8_t *out = indexed->data + (size_t)y * indexed->stride;
        bitmap_read_row(bitmap, y, work->row);
        if (dither)
            dither_row(work, width, y, out);
        else
            map_row(work, width, out);
    }
    return true;
}

bool bitmap_quantize(const Bitmap *bitmap, int32_t colors, bool dither, Bitmap *indexed, Error *error) {
    *indexed = (Bitmap){0};
    if (colors < 2 || colors > MAX_COLORS)
        return FAIL(error, ERROR_ARGUMENT, "the number of colours must be from 2 to %d, not %d", MAX_COLORS,
                    colors);
    if (!bitmap_create(indexed, bitmap->size, BITMAP_INDEXED, error)) return false;
    Work work = {.row = calloc((size_t)bitmap->size.w, sizeof *work.row), .seen = malloc(sizeof *work.seen)};
    bool ok = work.row && work.seen &&
              (copy_exactly(&work, bitmap, colors, true, indexed) ||
               copy_exactly(&work, bitmap, colors, false, indexed) ||
               reduce(&work, bitmap, colors, dither, indexed));
    free(work.row);
    free(work.errors);
    free(work.seen);
    free(work.palette);
    free(work.census);
    if (!ok) bitmap_free(indexed);
    return ok || FAIL_MEMORY(error);
}
