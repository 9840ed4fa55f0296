/* Chooses a palette: splits the colours where that lessens the squared error most, then refines by k-means.
 */
#include <stdlib.h>

#include "picture/sheets/census.h"

enum { MAX_ROUNDS = 24, SETTLED = 1000, BINS = 256, PINNED_SHARE = 256 };

typedef struct Sample {
    Shade shade;
    int32_t weight, nearest;
} Sample;

/* Some samples, and the best plane to part them by. */
typedef struct Box {
    Sample *samples;
    int32_t count;
    Tally total;
    int32_t axis, bin;
    int64_t gain;
} Box;

static void tally_add(Tally *tally, const Sample *sample) {
    tally->count += sample->weight;
    for (int axis = 0; axis < AXES; axis++)
        tally->sums[axis] += (int64_t)sample->shade.at[axis] * sample->weight;
}

static Shade mean_of(const Tally *tally) {
    Shade mean;
    for (int axis = 0; axis < AXES; axis++)
        mean.at[axis] = (int32_t)((tally->sums[axis] + tally->count / 2) / tally->count);
    return mean;
}

/* By how much the squared error falls if `part` leaves `whole`. */
static int64_t gain_of(const Tally *part, const Tally *whole) {
    Tally rest = {.count = whole->count - part->count};
    if (!rest.count) return 0;
    for (int axis = 0; axis < AXES; axis++) rest.sums[axis] = whole->sums[axis] - part->sums[axis];
    return part->count * rest.count * 16 / whole->count * shade_distance(mean_of(part), mean_of(&rest));
}

static Box box_of(Sample *samples, int32_t count) {
    Box box = {.samples = samples, .count = count};
    for (int32_t i = 0; i < count; i++) tally_add(&box.total, &samples[i]);
    for (int axis = 0; axis < AXES; axis++) {
        Tally bins[BINS] = {0}, below = {0};
        for (int32_t i = 0; i < count; i++) tally_add(&bins[samples[i].shade.at[axis] / LEVEL], &samples[i]);
        for (int32_t bin = 0; bin < BINS; bin++) {
            if (!bins[bin].count) continue;
            below.count += bins[bin].count;
            for (int i = 0; i < AXES; i++) below.sums[i] += bins[bin].sums[i];
            int64_t gain = gain_of(&below, &box.total);
            if (gain > box.gain) box = (Box){samples, count, box.total, axis, bin, gain};
        }
    }
    return box;
}

/* Brings those that are at most `limit` on an axis to the front, and counts them. */
static int32_t partition(Sample *samples, int32_t count, int32_t axis, int32_t limit) {
    int32_t low = 0;
    for (int32_t i = 0; i < count; i++) {
        Sample sample = samples[i];
        if (sample.shade.at[axis] > limit) continue;
        samples[i] = samples[low];
        samples[low++] = sample;
    }
    return low;
}

/* Fills the rest of the palette. The opaque samples have boxes of their own, and come first if room is short.
 */
static void split(Palette *palette, Sample *samples, int32_t count, int32_t colors) {
    Box boxes[MAX_COLORS];
    int32_t room = colors - palette->count, used = 0;
    int32_t sheer = partition(samples, count, ALPHA_AXIS, 255 * ALPHA_LEVEL - 1);
    if (sheer < count) boxes[used++] = box_of(samples + sheer, count - sheer);
    if (sheer && used < room) boxes[used++] = box_of(samples, sheer);
    while (used && used < room) {
        Box *best = boxes;
        for (int32_t i = 1; i < used; i++)
            if (boxes[i].gain > best->gain) best = &boxes[i];
        if (!best->gain) break;
        int32_t low = partition(best->samples, best->count, best->axis, (best->bin + 1) * LEVEL - 1);
        boxes[used++] = box_of(best->samples + low, best->count - low);
        *best = box_of(best->samples, low);
    }
    for (int32_t i = 0; i < used; i++) {
        for (int32_t j = 0; j < boxes[i].count; j++) boxes[i].samples[j].nearest = palette->count;
        palette_add(palette, shade_to_pixel(mean_of(&boxes[i].total)));
    }
}

/* Moves each colour from `first` on to the middle of those nearest to it. Gives the error before that. */
static int64_t refine(Palette *palette, int32_t first, Sample *samples, int32_t count) {
    Tally tallies[MAX_COLORS] = {0};
    int64_t error = 0, worst_error = 0;
    const Sample *worst = NULL;
    for (Sample *sample = samples; sample < samples + count; sample++) {
        sample->nearest = palette_nearest(palette, sample->shade, sample->nearest);
        Shade nearest = palette->shades[sample->nearest];
        int64_t own = (int64_t)sample->weight * shade_distance(sample->shade, nearest);
        if (shade_is_opaque(nearest) == shade_is_opaque(sample->shade))
            tally_add(&tallies[sample->nearest], sample);
        error += own;
        if (own > worst_error) worst = sample, worst_error = own;
    }
    for (int32_t i = first; i < palette->count; i++) {
        if (tallies[i].count) {
            palette->shades[i] = mean_of(&tallies[i]);
        } else if (worst) { /* One that nothing uses goes where it is needed most. */
            palette->shades[i] = worst->shade;
            worst = NULL;
        }
    }
    palette_link(palette);
    return error;
}

static bool holds(const Palette *palette, uint32_t color) {
    for (int32_t i = 0; i < palette->count; i++)
        if (palette->colors[i] == color) return true;
    return false;
}

/* The largest flat areas keep their colours exactly, since one may be a key, or meet another picture. */
static void pin(Palette *palette, const Census *census, int32_t most) {
    for (; most > 0; most--) {
        int64_t largest = census->pixels / PINNED_SHARE;
        int32_t best = -1;
        for (int32_t i = 0; i < census->patched.count; i++) {
            Patch patch = census->patches[i];
            if (patch.area > largest && patch_is_flat(patch) && !holds(palette, census->patched.colors[i]))
                best = i, largest = patch.area;
        }
        if (best < 0) return;
        palette_add(palette, census->patched.colors[best]);
    }
}

bool palette_choose(Palette *palette, const Census *census, int32_t colors, int64_t *error) {
    Sample *samples = calloc((size_t)census->tallied.count + 1, sizeof *samples);
    if (!samples) return false;
    if (census->has_clear) palette_add(palette, 0);
    pin(palette, census, colors / 8);
    int32_t fixed = palette->count, count = 0;
    for (const Tally *tally = census->tallies; tally < census->tallies + census->tallied.count; tally++) {
        Shade shade = mean_of(tally);
        if (!holds(palette, shade_to_pixel(shade)))
            samples[count++] = (Sample){shade, (int32_t)tally->count, 0};
    }
    split(palette, samples, count, colors);
    palette_link(palette);
    int64_t total = INT64_MAX;
    for (int32_t round = 0; round < MAX_ROUNDS; round++) {
        int64_t before = total;
        total = refine(palette, fixed, samples, count);
        if (before - total <= total / SETTLED) break;
    }
    for (int32_t i = fixed; i < palette->count; i++) {
        palette->colors[i] = shade_to_pixel(palette->shades[i]);
        palette->shades[i] = shade_of(palette->colors[i]);
    }
    palette_link(palette);
    int64_t weight = 1;
    for (int32_t i = 0; i < count; i++) weight += samples[i].weight;
    *error = total / weight;
    free(samples);
    return true;
}
