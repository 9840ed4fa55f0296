/* Times each kind of blit beside pixman and SDL2's surfaces, for kernels.py. It prints a line of JSON for
 * each, with every round's nanoseconds a pixel. LIBGAME_KERNELS chooses the kernels. Usage: race WIDTH HEIGHT
 * ROUNDS [BLIT...] */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/array.h"
#include "base/pages.h"
#include "blits.h"
#include "picture/pixel.h"

enum { SIDES = 3, CACHE_LINE = 64, MAX_ROUNDS = 100, MAX_SIDE = 8192, LEAST_NS_A_TURN = 4000000 };

static const Side *const sides[SIDES] = {&side_libgame, &side_pixman, &side_sdl};

static const Work works[] = {
    {"copy", SOLID, .scale = 1},
    {"key", KEYED, .scale = 1},
    {"key, prepared", KEYED, .prepared = true, .scale = 1},
    {"blend", SOFT, .scale = 1},
    {"blend, prepared", SOFT, .prepared = true, .scale = 1},
    {"paletted", PALETTED, .scale = 1},
    {"mask", COVERAGE, .scale = 1},
    {"cut-out", CUT_OUT, .scale = 1},
    {"tint", SOFT, .tinted = true, .scale = 1},
    {"opacity", SOFT, .faded = true, .scale = 1},
    {"add", SOFT, BLEND_ADD, .scale = 1},
    {"multiply", SOLID, BLEND_MULTIPLY, .scale = 1},
    {"nearest x1.6", SOLID, .scale = 1.6},
    {"nearest x0.8", SOLID, .scale = 0.8},
    {"smooth x1.6", SOLID, .smooth = true, .scale = 1.6},
    {"smooth x0.8", SOLID, .smooth = true, .scale = 0.8},
    {"nearest, turned", SOFT, .scale = 1, .degrees = 30},
    {"smooth, turned", SOFT, .smooth = true, .scale = 1, .degrees = 30},
};

void *must(void *made) {
    if (made) return made;
    fputs("race: out of memory\n", stderr);
    exit(EXIT_FAILURE);
}

/* libgame asks for huge pages for its pictures, so all sides have them. */
static void *buffer(size_t bytes) {
    bytes = (bytes + CACHE_LINE - 1) / CACHE_LINE * CACHE_LINE;
    void *memory = must(aligned_alloc(CACHE_LINE, bytes));
    pages_prefer_huge(memory, bytes);
    return memory;
}

static float *wave(int32_t count, double period) {
    float *levels = must(calloc((size_t)count, sizeof *levels));
    for (int32_t i = 0; i < count; i++) levels[i] = (float)sin(i / period);
    return levels;
}

/* Blobs with soft edges, in gentle colours, so that filters that differ in their detail still agree. */
static void make_art(Job *job) {
    Art art = job->work->art;
    Size size = job->size;
    size_t count = (size_t)size.w * (size_t)size.h;
    job->straight = buffer(count * 4);
    job->premultiplied = buffer(count * 4);
    job->bytes = buffer(count);
    for (uint32_t i = 0; i < 256; i++) job->palette[i] = OPAQUE_BLACK | i << 16 | (255 - i) << 8 | i / 2;
    float *across = wave(size.w, 9), *down = wave(size.h, 13), *shade = wave(size.w + 2 * size.h, 40);
    for (int32_t y = 0, i = 0; y < size.h; y++) {
        for (int32_t x = 0; x < size.w; x++, i++) {
            uint32_t alpha = (uint32_t)clamp32((int32_t)(128 + 400 * across[x] * down[y]), 0, 255);
            uint8_t index = (uint8_t)(128 + 127 * shade[x + 2 * y]);
            uint32_t color =
                art == SOFT ? (job->palette[index] & 0xffffff) | alpha << 24 : job->palette[index];
            bool keyed = art == KEYED && alpha < 128;
            job->bytes[i] = (uint8_t)(art == COVERAGE ? alpha : art == CUT_OUT ? alpha / 128 * 255 : index);
            job->straight[i] = keyed ? OPAQUE_BLACK | KEY : color;
            job->premultiplied[i] = keyed ? 0 : pixel_premultiply(color);
        }
    }
    free(across), free(down), free(shade);
}

/* How far two pictures are apart, in levels of a colour. */
typedef struct Distance {
    int most;
    double mean;
} Distance;

static Distance distance(const uint32_t *a, const uint32_t *b, size_t count) {
    int most = 0;
    int64_t sum = 0;
    for (size_t i = 0; i < count; i++) {
        for (int shift = 0; shift < 24 && a[i] != b[i]; shift += 8) {
            int apart = abs((int)(a[i] >> shift & 0xff) - (int)(b[i] >> shift & 0xff));
            most = max32(most, apart);
            sum += apart;
        }
    }
    return (Distance){most, (double)sum / (double)count / 3};
}

/* Each side's picture beside the first's. */
static void compare(const Job *job, void *const states[SIDES], Distance distances[SIDES]) {
    size_t count = (size_t)job->canvas.area.w * (size_t)job->canvas.area.h;
    uint32_t *wanted = buffer(count * sizeof *wanted);
    for (int32_t i = 0; i < SIDES; i++) {
        if (!states[i]) continue;
        canvas_fill(&job->canvas, job->work->tinted ? OPAQUE_BLACK : 0xff507090);
        sides[i]->draw(job, states[i]);
        if (i == 0)
            memcpy(wanted, job->canvas.pixels, count * sizeof *wanted);
        else
            distances[i] = distance(job->canvas.pixels, wanted, count);
    }
    free(wanted);
}

static double cpu_ns(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

/* Nanoseconds a pixel. The batches double, so that the clock is seldom read. */
static double take_turn(const Job *job, const Side *side, void *state) {
    double start = cpu_ns(), spent = 0;
    int32_t done = 0;
    while (spent < LEAST_NS_A_TURN) {
        for (int32_t end = 2 * done + 1; done < end; done++) side->draw(job, state);
        spent = cpu_ns() - start;
    }
    return spent / done / job->canvas.area.w / job->canvas.area.h;
}

static void race(const Job *job, void *const states[SIDES], int32_t rounds) {
    Distance distances[SIDES] = {0};
    double times[SIDES][MAX_ROUNDS] = {0};
    compare(job, states, distances);
    for (int32_t round = 0; round < rounds; round++)
        for (int32_t i = 0; i < SIDES; i++)
            if (states[i]) times[i][round] = take_turn(job, sides[i], states[i]);
    printf("{\"name\": \"%s\", \"kernels\": \"%s\", \"sampled\": %s, \"sides\": {", job->work->name,
           job->canvas.kernels->name, is_transformed(job->work) ? "true" : "false");
    for (int32_t i = 0; i < SIDES; i++) {
        if (!states[i]) continue;
        printf("%s\"%s\": {\"most\": %d, \"mean\": %.3f, \"ns\": [", i ? ", " : "", sides[i]->name,
               distances[i].most, distances[i].mean);
        for (int32_t round = 0; round < rounds; round++) printf("%s%.5f", round ? ", " : "", times[i][round]);
        printf("]}");
    }
    puts("}}");
}

static void measure(const Work *work, Size size, const Kernels *kernels, int32_t rounds) {
    Job job = {.work = work,
               .canvas = {buffer((size_t)size.w * (size_t)size.h * 4), size.w, rect_of_size(size), kernels},
               .size = {(int32_t)lround(size.w / work->scale), (int32_t)lround(size.h / work->scale)}};
    void *states[SIDES];
    make_art(&job);
    for (int32_t i = 0; i < SIDES; i++) states[i] = sides[i]->open(&job);
    race(&job, states, rounds);
    for (int32_t i = 0; i < SIDES; i++)
        if (states[i]) sides[i]->close(&job, states[i]);
    free(job.straight), free(job.premultiplied), free(job.bytes), free(job.canvas.pixels);
}

/* 0 unless it is a multiple of `step`, from 1 to `most`. */
static int32_t number(const char *word, int32_t step, int32_t most) {
    char *end;
    long value = strtol(word, &end, 10);
    return *end || value < 1 || value > most || value % step ? 0 : (int32_t)value;
}

static bool is_among(const char *name, char **names, int count) {
    for (int i = 0; i < count; i++)
        if (strcmp(name, names[i]) == 0) return true;
    return false;
}

int main(int count, char **words) {
    Size size = {0};
    int32_t rounds = count > 3 ? number(words[3], 1, MAX_ROUNDS) : 0;
    if (rounds)
        size = (Size){number(words[1], PIECE_WIDTH, MAX_SIDE), number(words[2], PIECE_HEIGHT, MAX_SIDE)};
    if (!size.w || !size.h) {
        fprintf(stderr,
                "Usage: race WIDTH HEIGHT ROUNDS [BLIT...]\nThe size is a multiple of %dx%d, and the rounds "
                "are at most %d.\n",
                PIECE_WIDTH, PIECE_HEIGHT, MAX_ROUNDS);
        return EXIT_FAILURE;
    }
    Error error;
    const Kernels *kernels = kernels_choose(getenv("LIBGAME_KERNELS"), &error);
    if (!kernels) {
        fprintf(stderr, "race: %s\n", error.message);
        return EXIT_FAILURE;
    }
    for (int32_t i = 0; i < COUNT_OF(works); i++)
        if (count == 4 || is_among(works[i].name, words + 4, count - 4))
            measure(&works[i], size, kernels, rounds);
    return EXIT_SUCCESS;
}
