/* Each vector kernel gives the scalar one's pixels, and touches nothing else. This needs no library, so that
 * it can be built for another processor. Blocks are no larger than they must be, for the sanitizers. */
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "kernel_sets.h"
#include "picture/cover.h"
#include "picture/pixel.h"
#include "picture/runs.h"
#include "tap.h"

enum { MAX_WIDTH = 83, ROUNDS = 24, MAX_TAPS = 33, MARGIN = 9 };

typedef struct Trial {
    const Kernels *kernels;
    Random random;
    uint32_t *to;
    ptrdiff_t stride;
    Size size;
    void *blocks[4];
    int32_t block_count;
} Trial;

static void *block(Trial *trial, ptrdiff_t count, size_t size) {
    void *memory = calloc((size_t)count, size);
    if (!memory) tap_bail_out("a block", "out of memory");
    return trial->blocks[trial->block_count++] = memory;
}

static uint32_t *some_pixels(Trial *trial, ptrdiff_t count) {
    uint32_t *pixels = block(trial, count, sizeof *pixels);
    for (ptrdiff_t i = 0; i < count; i++) pixels[i] = random_premultiplied(&trial->random);
    return pixels;
}

/* How many items a rectangle of the trial's size spans, at a stride of this choosing. 0 repeats one row. */
static ptrdiff_t some_stride(Trial *trial, ptrdiff_t *stride) {
    *stride = random_one_in(&trial->random, 5) ? 0 : trial->size.w + random_between(&trial->random, 0, 3);
    return *stride * (trial->size.h - 1) + trial->size.w;
}

/* With stretches of nothing, as a mask has. */
static uint8_t *some_bytes(Trial *trial, ptrdiff_t count) {
    uint8_t *bytes = block(trial, count, 1);
    bool blank = false;
    for (ptrdiff_t i = 0; i < count; i++) {
        blank ^= random_one_in(&trial->random, 9);
        if (!blank) bytes[i] = (uint8_t)random_level(&trial->random, 255);
    }
    return bytes;
}

static void some_weights(Trial *trial, uint16_t *weights, ptrdiff_t stride, int32_t taps) {
    uint32_t left = WHOLE_WEIGHT;
    for (int32_t i = 0, first = random_between(&trial->random, 0, taps - 1); i < taps; i++) {
        uint32_t weight = random_level(&trial->random, left);
        weights[(first + i) % taps * stride] = (uint16_t)weight;
        left -= weight;
    }
}

static int32_t some_taps(Trial *trial) {
    return random_between(&trial->random, 1, random_one_in(&trial->random, 4) ? MAX_TAPS : 3);
}

static int32_t *some_columns(Trial *trial, int32_t most) {
    int32_t *columns = block(trial, trial->size.w, sizeof *columns);
    for (int32_t x = 0; x < trial->size.w; x++)
        columns[x] = (int32_t)random_level(&trial->random, (uint32_t)most);
    return columns;
}

static void try_fill(Trial *trial) {
    trial->kernels->fill(trial->to, trial->stride, trial->size, random_bits(&trial->random));
}

static void try_blit(Trial *trial, Blit *blit) {
    ptrdiff_t stride, count = some_stride(trial, &stride);
    blit(trial->to, trial->stride, some_pixels(trial, count), stride, trial->size);
}

static void try_copy(Trial *trial) {
    try_blit(trial, trial->kernels->copy);
}

static void try_blend(Trial *trial) {
    try_blit(trial, trial->kernels->blend);
}

static void try_add(Trial *trial) {
    try_blit(trial, trial->kernels->add);
}

static void try_multiply(Trial *trial) {
    try_blit(trial, trial->kernels->multiply);
}

/* Stretches that are clear, solid or anything, of all lengths. */
static uint32_t *some_sprite(Trial *trial, ptrdiff_t count) {
    Random *random = &trial->random;
    uint32_t *pixels = some_pixels(trial, count);
    bool sparse = random_one_in(random, 3);
    for (int32_t i = 0, kind = 0, left = 0; i < count; i++, left--) {
        if (!left) {
            kind = sparse && random_one_in(random, 2) ? 0 : random_between(random, 0, 2);
            left = random_between(random, 1, random_one_in(random, 2) ? 5 : 40);
        }
        if (kind < 2) pixels[i] = kind ? pixels[i] | OPAQUE_BLACK : 0;
    }
    return pixels;
}

static void draw_sprite(Trial *trial, bool as_runs) {
    Random *random = &trial->random;
    Rect area = rect_of_size(trial->size);
    if (random_one_in(random, 2)) area.x = random_between(random, 1, 30);
    area.y = random_between(random, 0, 1);
    Size size = {area.x + area.w + (random_one_in(random, 2) ? random_between(random, 1, 30) : 0), 4};
    Canvas whole = {some_sprite(trial, size.w * size.h), size.w, rect_of_size(size), trial->kernels};
    SpriteRuns *runs = sprite_runs_make(&whole);
    if (!runs) tap_bail_out("runs", "out of memory");
    if (!as_runs)
        trial->kernels->blend(trial->to, trial->stride, canvas_at(&whole, area.x, area.y), size.w,
                              trial->size);
    else if (random_one_in(random, 2))
        trial->kernels->blend_runs(trial->to, trial->stride, runs, area);
    else
        sprite_runs_draw(runs, area, trial->to, trial->stride, trial->kernels);
    free(runs);
}

static void try_blend_runs(Trial *trial) {
    draw_sprite(trial, true);
}

static void try_blend_sprite(Trial *trial) {
    draw_sprite(trial, false);
}

static void try_expand(Trial *trial) {
    ptrdiff_t stride, count = some_stride(trial, &stride);
    const uint8_t *indices = some_bytes(trial, count);
    trial->kernels->expand(trial->to, trial->stride, indices, stride, trial->size, some_pixels(trial, 256));
}

static void try_mask(Trial *trial) {
    ptrdiff_t stride, count = some_stride(trial, &stride);
    const uint8_t *coverage = some_bytes(trial, count);
    trial->kernels->mask(trial->to, trial->stride, coverage, stride, trial->size,
                         random_premultiplied(&trial->random));
}

/* For the kernels that can work in place. */
static uint32_t *some_source(Trial *trial, ptrdiff_t *stride) {
    *stride = trial->stride;
    return random_one_in(&trial->random, 2) ? trial->to : some_pixels(trial, some_stride(trial, stride));
}

/* Among the pixels are the key at every alpha, and colours one bit from it. */
static void try_key(Trial *trial) {
    ptrdiff_t stride;
    uint32_t *from = some_source(trial, &stride), key = random_bits(&trial->random) & 0xffffff;
    for (int32_t i = 0; i < trial->size.w * trial->size.h; i++) {
        uint32_t bits = random_bits(&trial->random), near = bits % 3 ? key : key ^ 1u << (bits >> 8) % 24;
        uint32_t *pixel = from + i / trial->size.w * stride + i % trial->size.w;
        if (bits >> 30) *pixel = pixel_premultiply(near | (*pixel & OPAQUE_BLACK));
    }
    trial->kernels->key(trial->to, trial->stride, from, stride, trial->size, key);
}

static Tint some_tint(Trial *trial) {
    uint32_t factors = random_premultiplied(&trial->random);
    return (Tint){factors, random_level(&trial->random, 255)};
}

static void try_tint(Trial *trial) {
    ptrdiff_t stride;
    const uint32_t *from = some_source(trial, &stride);
    trial->kernels->tint(trial->to, trial->stride, from, stride, trial->size, some_tint(trial));
}

static void try_blend_keyed(Trial *trial) {
    ptrdiff_t stride, count = some_stride(trial, &stride);
    uint32_t *from = some_pixels(trial, count), key = random_bits(&trial->random) & 0xffffff;
    for (ptrdiff_t i = 0; i < count; i++) from[i] = OPAQUE_BLACK | (key ^ (from[i] & 1) << from[i] / 2 % 24);
    trial->kernels->blend_keyed(trial->to, trial->stride, from, stride, trial->size, key);
}

static void try_blend_tinted(Trial *trial) {
    ptrdiff_t stride, count = some_stride(trial, &stride);
    const uint32_t *from = some_pixels(trial, count);
    trial->kernels->blend_tinted(trial->to, trial->stride, from, stride, trial->size, some_tint(trial));
}

static void try_pick(Trial *trial) {
    int32_t length = random_between(&trial->random, 1, 60);
    const int32_t *columns = some_columns(trial, length - 1);
    trial->kernels->pick(trial->to, trial->size.w, some_pixels(trial, length), columns);
}

/* Columns that rise as they do when a picture is enlarged, with a stray among them. */
static void try_pick_rising(Trial *trial) {
    int32_t width = trial->size.w, length = random_between(&trial->random, 1, width + 2);
    int32_t *columns = block(trial, width, sizeof *columns),
            stray = random_between(&trial->random, 0, 2 * width);
    for (int32_t x = 0; x < width; x++)
        columns[x] =
            x == stray ? random_between(&trial->random, 0, length - 1) : (2 * x + 1) * length / (2 * width);
    trial->kernels->pick(trial->to, width, some_pixels(trial, length), columns);
}

static void try_mix_down(Trial *trial) {
    int32_t taps = some_taps(trial), width = trial->size.w;
    uint16_t *weights = block(trial, taps, sizeof *weights);
    some_weights(trial, weights, 1, taps);
    trial->kernels->mix_down(trial->to, width, some_pixels(trial, (width + 1) * taps - 1), width + 1, weights,
                             taps);
}

static void try_mix_across(Trial *trial) {
    int32_t taps = some_taps(trial), width = trial->size.w, most = random_between(&trial->random, 0, 60);
    uint16_t *weights = block(trial, taps * width, sizeof *weights);
    for (int32_t x = 0; x < width; x++) some_weights(trial, weights + x, width, taps);
    const int32_t *columns = some_columns(trial, most);
    trial->kernels->mix_across(trial->to, width, some_pixels(trial, most + taps), columns, weights, taps);
}

/* Walks begin and end off the picture, and some wrap. */
static void try_bilinear(Trial *trial) {
    Random *random = &trial->random;
    Size size = {random_between(random, 1, 12), 0};
    size.h = random_between(random, 1, 12);
    int32_t stride = size.w + random_between(random, 0, 2),
            pace = random_one_in(random, 8) ? 1 << 29 : 1 << 15;
    Walk walk;
    walk.x = (uint32_t)random_between(random, -(1 << 17), (size.w + 1) << 16);
    walk.y = (uint32_t)random_between(random, -(1 << 17), (size.h + 1) << 16);
    walk.dx = (uint32_t)random_between(random, -pace, pace);
    walk.dy = (uint32_t)random_between(random, -pace, pace);
    trial->kernels->bilinear(trial->to, trial->size.w, some_pixels(trial, stride * (size.h - 1) + size.w),
                             stride, size, walk);
}

static void try_stencil(Trial *trial) {
    trial->size.w = min32(trial->size.w, 64); /* A row has one word. */
    ptrdiff_t stride, count = some_stride(trial, &stride);
    const void *words = some_bytes(trial, (ptrdiff_t)sizeof(uint64_t) * trial->size.h);
    int32_t first = random_between(&trial->random, 0, 64 - trial->size.w);
    trial->kernels->stencil(trial->to, trial->stride, some_pixels(trial, count), stride, trial->size, words,
                            first);
}

typedef void Try(Trial *trial);

enum { PAGE_STRIDE = MAX_WIDTH + 2 * MARGIN, PAGE_PIXELS = PAGE_STRIDE * 3 };

static void draw(const Kernels *kernels, Try *try, int32_t seed, uint32_t page[PAGE_PIXELS]) {
    Trial trial = {.kernels = kernels, .random = {(uint64_t)seed}, .stride = PAGE_STRIDE};
    for (int32_t i = 0; i < PAGE_PIXELS; i++) page[i] = random_premultiplied(&trial.random);
    trial.size = (Size){seed % MAX_WIDTH + 1, random_between(&trial.random, 1, 3)};
    trial.to = page + random_between(&trial.random, 1, MARGIN);
    try(&trial);
    while (trial.block_count) free(trial.blocks[--trial.block_count]);
}

static bool agrees(const Kernels *kernels, Try *try, Try *reference) {
    for (int32_t seed = 0; seed < MAX_WIDTH * ROUNDS; seed++) {
        uint32_t got[PAGE_PIXELS], wanted[PAGE_PIXELS];
        draw(kernels, try, seed, got);
        draw(&kernels_scalar, reference, seed, wanted);
        for (int32_t i = 0; i < PAGE_PIXELS; i++)
            if (got[i] != wanted[i])
                return tap_fault("with seed %d, pixel %d is %08x and not %08x", seed, i, got[i], wanted[i]);
    }
    return true;
}

/* One that goes past the cache, with rows at every alignment; and one with no gaps between its rows. */
static bool copies_large(const Kernels *kernels) {
    enum { WIDTH = 2049, HEIGHT = 2050, STRIDE = WIDTH + 2, SOME_ROWS = 5 };
    Trial trial = {0};
    uint32_t *from = block(&trial, (ptrdiff_t)WIDTH * HEIGHT, sizeof *from),
             *to = block(&trial, (ptrdiff_t)STRIDE * HEIGHT, sizeof *to);
    for (uint32_t i = 0; i < WIDTH * HEIGHT; i++) from[i] = i + 1;
    kernels->copy(to + 1, STRIDE, from, WIDTH, (Size){WIDTH, HEIGHT});
    bool same = true;
    for (ptrdiff_t y = 0; y < HEIGHT; y++) {
        const uint32_t *row = to + y * STRIDE;
        same &= !row[0] && !row[STRIDE - 1] && memcmp(row + 1, from + y * WIDTH, WIDTH * sizeof *row) == 0;
    }
    size_t count = (size_t)WIDTH * SOME_ROWS;
    to[count] = 0;
    kernels->copy(to, WIDTH, from, WIDTH, (Size){WIDTH, SOME_ROWS});
    same &= !to[count] && memcmp(to, from, count * sizeof *to) == 0;
    free(from), free(to);
    return same;
}

enum { COVER_SIDE = 100 };

/* What cover_add() should give, a pixel at a time. */
static int32_t cover_slowly(bool hidden[COVER_SIDE][COVER_SIDE], Rect area, const Canvas *sprite) {
    Rect part = rect_intersect(sprite->area, area);
    int32_t end = part.y;
    for (int32_t y = part.y; y < part.y + part.h; y++) {
        for (int32_t x = part.x; x < part.x + part.w; x++) {
            uint32_t pixel = *canvas_at(sprite, x, y);
            if (pixel && !hidden[y - area.y][x - area.x]) end = y + 1;
            hidden[y - area.y][x - area.x] |= pixel >= OPAQUE_BLACK;
        }
    }
    return end;
}

/* Somewhere that overlaps an area. */
static Rect some_place(Random *random, Rect area) {
    Rect place;
    place.w = random_between(random, 1, 70), place.h = random_between(random, 1, 20);
    place.x = random_between(random, area.x - place.w + 1, area.x + area.w - 1);
    place.y = random_between(random, area.y - place.h + 1, area.y + area.h - 1);
    return place;
}

static bool covers_exactly(const Kernels *kernels) {
    static Cover cover;
    for (int32_t seed = 0; seed < COVER_SIDE; seed++) {
        Trial trial = {.kernels = kernels, .random = {(uint64_t)seed}};
        Rect area = {-40, -7, seed + 1, random_between(&trial.random, 1, 30)};
        bool hidden[COVER_SIDE][COVER_SIDE] = {0};
        if (!cover_begin(&cover, area, kernels)) return tap_fault("with seed %d, there is no room", seed);
        for (int32_t i = 0; i < 60; i++) {
            Rect place = some_place(&trial.random, area);
            Canvas sprite = {some_sprite(&trial, place.w * place.h), place.w, place, kernels};
            SpriteRuns *runs = sprite_runs_make(&sprite);
            if (!runs) tap_bail_out("runs", "out of memory");
            int32_t got = cover_add(&cover, runs, (Point){place.x, place.y}),
                    wanted = cover_slowly(hidden, area, &sprite);
            free(runs);
            free(trial.blocks[--trial.block_count]);
            if (got != wanted)
                return tap_fault("with seed %d, sprite %d ends at %d and not %d", seed, i, got, wanted);
        }
    }
    return !cover_begin(&cover, (Rect){0, 0, 1, COVER_ROOM / 3}, kernels) ||
           tap_fault("too large an area is taken");
}

/* Each set divides by 255 in its own way. */
static bool agrees_on_every_product(const Kernels *kernels) {
    uint32_t levels[256], got[256], wanted[256];
    for (uint32_t i = 0; i < 256; i++) levels[i] = i * 0x01010101;
    for (uint32_t i = 0; i < 256; i++) {
        kernels->tint(got, 0, levels, 0, (Size){256, 1}, (Tint){levels[i], 0});
        kernels_scalar.tint(wanted, 0, levels, 0, (Size){256, 1}, (Tint){levels[i], 0});
        if (memcmp(got, wanted, sizeof got) != 0) return tap_fault("with a factor of %u", i);
    }
    return true;
}

int main(void) {
    static const struct {
        const char *name;
        Try *try;
    } tries[] = {{"fill", try_fill},
                 {"copy", try_copy},
                 {"blend", try_blend},
                 {"blend, in stretches", try_blend_sprite},
                 {"expand", try_expand},
                 {"add", try_add},
                 {"multiply", try_multiply},
                 {"mask", try_mask},
                 {"key", try_key},
                 {"tint", try_tint},
                 {"blend_keyed", try_blend_keyed},
                 {"blend_tinted", try_blend_tinted},
                 {"pick", try_pick},
                 {"pick, rising", try_pick_rising},
                 {"mix_down", try_mix_down},
                 {"mix_across", try_mix_across},
                 {"bilinear", try_bilinear},
                 {"stencil", try_stencil}};
    const Kernels *sets[MAX_SETS];
    int32_t count = kernel_sets(sets);
    for (int32_t set = 0; set < count; set++) {
        tap_result(agrees(sets[set], try_blend_runs, try_blend_sprite), "%s: runs", sets[set]->name);
        tap_result(covers_exactly(sets[set]), "%s: a cover", sets[set]->name);
    }
    if (count == 1) tap_skip("vector kernels", "there are none for this processor");
    for (int32_t set = 1; set < count; set++) {
        for (int32_t i = 0; i < COUNT_OF(tries); i++)
            tap_result(agrees(sets[set], tries[i].try, tries[i].try), "%s: %s", sets[set]->name,
                       tries[i].name);
        tap_result(copies_large(sets[set]), "%s: large copies", sets[set]->name);
        tap_result(agrees_on_every_product(sets[set]), "%s: every product", sets[set]->name);
    }
    return tap_finish();
}
