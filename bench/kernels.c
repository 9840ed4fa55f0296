/* Times each kind of blit beside pixman and SDL2's surfaces, in and out of cache, in CPU time.
 * Usage: make bench/kernels && bench/kernels [KERNELS] */
#include <SDL.h>
#include <math.h>
#include <pixman.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/array.h"
#include "picture/looks/look.h"
#include "picture/pixel.h"

enum { ROUNDS = 5, PIXELS_A_ROUND = 4000000, KEY = 0xff00ff, TINT = 0xe0a040, OPACITY = 160, INK = 0x3060c0 };

typedef enum Art { SOLID, SOFT, KEYED, PALETTED, COVERAGE } Art;
typedef enum Contender { LIBGAME, PIXMAN, SDL, CONTENDERS } Contender;

typedef struct Work {
    const char *name;
    Art art;
    BlendMode blend;
    bool tinted, faded, smooth;
    double scale, degrees;
} Work;

static const Work works[] = {
    {"copy", SOLID, .scale = 1},
    {"key", KEYED, .scale = 1},
    {"blend", SOFT, .scale = 1},
    {"paletted", PALETTED, .scale = 1},
    {"mask", COVERAGE, .scale = 1},
    {"tint", SOFT, .tinted = true, .scale = 1},
    {"opacity", SOFT, .faded = true, .scale = 1},
    {"add", SOFT, BLEND_ADD, .scale = 1},
    {"multiply", SOLID, BLEND_MULTIPLY, .scale = 1},
    {"nearest x1.6", SOLID, .scale = 1.6},
    {"nearest x0.8", SOLID, .scale = 0.8},
    {"nearest x1.6, blend", SOFT, .scale = 1.6},
    {"smooth x1.6", SOLID, .smooth = true, .scale = 1.6},
    {"smooth x0.8", SOLID, .smooth = true, .scale = 0.8},
    {"smooth x1.6, blend", SOFT, .smooth = true, .scale = 1.6},
    {"nearest, turned", SOFT, .scale = 1, .degrees = 30},
    {"smooth, turned", SOFT, .smooth = true, .scale = 1, .degrees = 30},
};

typedef struct Bench {
    const Work *work;
    Canvas canvas;
    Size size; /* The source's. */
    uint32_t *straight, *premultiplied;
    uint8_t *bytes;
    pixman_indexed_t *palette;
    Picture *picture;
    Look look;
    pixman_image_t *source, *mask, *target;
    SDL_Surface *surface, *screen;
} Bench;

static void *must(void *made) {
    if (made) return made;
    fputs("kernels: out of memory\n", stderr);
    exit(EXIT_FAILURE);
}

/* Blobs with soft edges, in gentle colours, so that filters that differ in their detail still agree. */
static void make_art(Bench *bench) {
    Art art = bench->work->art;
    size_t count = (size_t)bench->size.w * (size_t)bench->size.h;
    bench->straight = must(malloc(count * 4));
    bench->premultiplied = must(malloc(count * 4));
    bench->bytes = must(malloc(count));
    bench->palette = must(calloc(1, sizeof *bench->palette));
    for (uint32_t i = 0; i < 256; i++)
        bench->palette->rgba[i] = OPAQUE_BLACK | i << 16 | (255 - i) << 8 | i / 2;
    for (size_t i = 0; i < count; i++) {
        div_t at = div((int)i, bench->size.w);
        uint32_t alpha =
            (uint32_t)clamp32((int32_t)(128 + 400 * sin(at.rem / 9.0) * sin(at.quot / 13.0)), 0, 255);
        uint8_t index = (uint8_t)(128 + 127 * sin((at.rem + 2 * at.quot) / 40.0));
        uint32_t color = bench->palette->rgba[index];
        bench->bytes[i] = art == COVERAGE ? (uint8_t)alpha : index;
        if (art == SOFT) color = (color & 0xffffff) | alpha << 24;
        bench->straight[i] = art == KEYED && alpha < 128 ? OPAQUE_BLACK | KEY : color;
        bench->premultiplied[i] = pixel_premultiply(bench->straight[i]);
    }
}

static void set_up_libgame(Bench *bench) {
    const Work *work = bench->work;
    bool indexed = work->art == PALETTED;
    Bitmap bitmap;
    Error error;
    if (!bitmap_create(&bitmap, bench->size, indexed ? BITMAP_INDEXED : BITMAP_DIRECT, &error)) must(NULL);
    memcpy(bitmap.data, indexed ? (void *)bench->bytes : bench->straight,
           bitmap.stride * (size_t)bench->size.h);
    memcpy(bitmap.palette, bench->palette->rgba, sizeof bitmap.palette);
    bench->picture = must(picture_from_bitmap(&bitmap, NO_KEY, &error));
    bench->look = (Look){.key = work->art == KEYED ? KEY : NO_KEY,
                         .tint = work->tinted ? TINT : 0xffffff,
                         .opacity = work->faded ? OPACITY : 255,
                         .scale_x = work->scale,
                         .scale_y = work->scale,
                         .degrees = work->degrees,
                         .smooth = work->smooth,
                         .blend = work->blend};
}

static pixman_image_t *solid(uint32_t color) {
    uint16_t levels[4];
    for (int i = 0; i < 4; i++) levels[i] = (uint16_t)((color >> 8 * i & 0xff) * 257);
    return must(
        pixman_image_create_solid_fill(&(pixman_color_t){levels[2], levels[1], levels[0], levels[3]}));
}

/* pixman has no colour key. */
static void set_up_pixman(Bench *bench) {
    const Work *work = bench->work;
    Size size = bench->size;
    Rect area = bench->canvas.area;
    if (work->art == KEYED) return;
    bench->target =
        must(pixman_image_create_bits(PIXMAN_a8r8g8b8, area.w, area.h, bench->canvas.pixels, area.w * 4));
    if (work->art == COVERAGE) {
        bench->source = solid(OPAQUE_BLACK | INK);
        bench->mask = must(pixman_image_create_bits(PIXMAN_a8, size.w, size.h, (void *)bench->bytes, size.w));
    } else if (work->art == PALETTED) {
        bench->source =
            must(pixman_image_create_bits(PIXMAN_c8, size.w, size.h, (void *)bench->bytes, size.w));
        pixman_image_set_indexed(bench->source, bench->palette);
    } else {
        bench->source =
            must(pixman_image_create_bits(PIXMAN_a8r8g8b8, size.w, size.h, bench->premultiplied, size.w * 4));
    }
    if (work->faded) bench->mask = solid((uint32_t)OPACITY << 24);
    if (work->tinted) {
        /* With a mask for each channel, pixman tints what is under as well: near enough in work, not in
         * pixels. */
        bench->mask = solid(OPAQUE_BLACK | TINT);
        pixman_image_set_component_alpha(bench->mask, true);
    }
    if (work->scale == 1 && work->degrees == 0) return;
    double angle = work->degrees * acos(-1) / 180, c = cos(angle) / work->scale, s = sin(angle) / work->scale;
    struct pixman_f_transform exact = {{{c, s, (size.w - c * area.w - s * area.h) / 2},
                                        {-s, c, (size.h + s * area.w - c * area.h) / 2},
                                        {0, 0, 1}}};
    pixman_transform_t transform;
    pixman_transform_from_pixman_f_transform(&transform, &exact);
    pixman_image_set_transform(bench->source, &transform);
    pixman_image_set_filter(bench->source, work->smooth ? PIXMAN_FILTER_BILINEAR : PIXMAN_FILTER_NEAREST,
                            NULL, 0);
    if (work->degrees == 0) pixman_image_set_repeat(bench->source, PIXMAN_REPEAT_PAD);
}

/* SDL2's surfaces have no masks or rotation, and scale smoothly only when they copy. Run-length coding is
 * left off, since it prepares a picture as libgame's sprites do, and is no kernel. */
static void set_up_sdl(Bench *bench) {
    static const SDL_BlendMode modes[] = {[BLEND_OVER] = SDL_BLENDMODE_BLEND,
                                          [BLEND_ADD] = SDL_BLENDMODE_ADD,
                                          [BLEND_MULTIPLY] = SDL_BLENDMODE_MOD};
    const Work *work = bench->work;
    Size size = bench->size;
    Rect area = bench->canvas.area;
    if (work->art == COVERAGE || work->degrees != 0 || (work->smooth && work->art == SOFT)) return;
    bench->screen = must(SDL_CreateRGBSurfaceWithFormatFrom(bench->canvas.pixels, area.w, area.h, 32,
                                                            area.w * 4, SDL_PIXELFORMAT_RGB888));
    if (work->art == PALETTED) {
        bench->surface = must(SDL_CreateRGBSurfaceWithFormatFrom(bench->bytes, size.w, size.h, 8, size.w,
                                                                 SDL_PIXELFORMAT_INDEX8));
        for (int i = 0; i < 256; i++) {
            uint32_t color = bench->palette->rgba[i];
            SDL_Color entry = {(Uint8)(color >> 16), (Uint8)(color >> 8), (Uint8)color, 255};
            SDL_SetPaletteColors(bench->surface->format->palette, &entry, i, 1);
        }
        return;
    }
    bench->surface = must(SDL_CreateRGBSurfaceWithFormatFrom(bench->straight, size.w, size.h, 32, size.w * 4,
                                                             work->art == SOFT ? SDL_PIXELFORMAT_ARGB8888
                                                                               : SDL_PIXELFORMAT_RGB888));
    if (work->art == SOFT || work->blend != BLEND_OVER)
        SDL_SetSurfaceBlendMode(bench->surface, modes[work->blend]);
    if (work->art == KEYED) SDL_SetColorKey(bench->surface, SDL_TRUE, OPAQUE_BLACK | KEY);
    if (work->faded) SDL_SetSurfaceAlphaMod(bench->surface, OPACITY);
    if (work->tinted) SDL_SetSurfaceColorMod(bench->surface, TINT >> 16, TINT >> 8 & 0xff, TINT & 0xff);
}

/* False if the contender has no such blit. */
static bool draw(const Bench *bench, Contender contender) {
    static const pixman_op_t ops[] = {
        [BLEND_OVER] = PIXMAN_OP_OVER, [BLEND_ADD] = PIXMAN_OP_ADD, [BLEND_MULTIPLY] = PIXMAN_OP_MULTIPLY};
    const Work *work = bench->work;
    const Canvas *canvas = &bench->canvas;
    Size size = bench->size;
    if (contender == PIXMAN) {
        if (!bench->source) return false;
        bool copies = work->blend == BLEND_OVER && (work->art == SOLID || work->art == PALETTED);
        pixman_image_composite32(copies ? PIXMAN_OP_SRC : ops[work->blend], bench->source, bench->mask,
                                 bench->target, 0, 0, 0, 0, 0, 0, canvas->area.w, canvas->area.h);
    } else if (contender == SDL) {
        if (!bench->surface) return false;
        if (work->scale == 1) return SDL_BlitSurface(bench->surface, NULL, bench->screen, NULL) == 0;
        if (work->smooth) return SDL_SoftStretchLinear(bench->surface, NULL, bench->screen, NULL) == 0;
        return SDL_BlitScaled(bench->surface, NULL, bench->screen, NULL) == 0;
    } else if (work->art == COVERAGE) {
        canvas->kernels->mask(canvas->pixels, canvas->stride, bench->bytes, size.w, size, OPAQUE_BLACK | INK);
    } else {
        picture_blit(bench->picture, rect_of_size(size), &bench->look, size.w / 2.0, size.h / 2.0, canvas,
                     canvas->area.w / 2.0, canvas->area.h / 2.0);
    }
    return true;
}

/* Stops unless the peers draw what libgame does, to a mean of 2 in 255. */
static void compare(const Bench *bench) {
    size_t count = (size_t)bench->canvas.area.w * (size_t)bench->canvas.area.h;
    const uint8_t *got = (const uint8_t *)bench->canvas.pixels;
    uint8_t *wanted = must(malloc(count * 4));
    for (Contender contender = LIBGAME; contender < CONTENDERS; contender++) {
        canvas_fill(&bench->canvas, bench->work->tinted ? OPAQUE_BLACK : 0xff507090);
        if (!draw(bench, contender)) continue;
        if (contender == LIBGAME) memcpy(wanted, got, count * 4);
        size_t apart = 0;
        for (size_t i = 0; i < count * 4; i++) apart += i % 4 == 3 ? 0 : (size_t)abs(got[i] - wanted[i]);
        if (apart <= count * 3 * 2) continue;
        fprintf(stderr, "kernels: %s draws \"%s\" differently\n", contender == SDL ? "SDL2" : "pixman",
                bench->work->name);
        exit(EXIT_FAILURE);
    }
    free(wanted);
}

static double cpu_ns(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

/* Prints each contender's best round, of rounds taken in turn. */
static void race(const Bench *bench) {
    int32_t pixels = bench->canvas.area.w * bench->canvas.area.h, repeats = max32(PIXELS_A_ROUND / pixels, 1);
    double best[CONTENDERS] = {INFINITY, INFINITY, INFINITY};
    for (int32_t turn = 0; turn < ROUNDS * CONTENDERS; turn++) {
        Contender contender = (Contender)(turn % CONTENDERS);
        double start = cpu_ns();
        bool able = true;
        for (int32_t i = 0; able && i < repeats; i++) able = draw(bench, contender);
        if (able) best[contender] = fmin(best[contender], (cpu_ns() - start) / repeats / pixels);
    }
    for (int i = 0; i < CONTENDERS; i++)
        if (isinf(best[i]))
            printf("      |");
        else
            printf(" %4.2f |", best[i]);
    printf(" %4.1fx |", fmin(best[PIXMAN], best[SDL]) / best[LIBGAME]);
}

static void measure(const Work *work, Size size, const Kernels *kernels) {
    Bench bench = {
        .work = work,
        .canvas = {must(calloc((size_t)size.w * (size_t)size.h, 4)), size.w, rect_of_size(size), kernels},
        .size = {(int32_t)lround(size.w / work->scale), (int32_t)lround(size.h / work->scale)}};
    make_art(&bench);
    set_up_libgame(&bench);
    set_up_pixman(&bench);
    set_up_sdl(&bench);
    compare(&bench);
    race(&bench);
    pixman_image_t *images[] = {bench.source, bench.mask, bench.target};
    for (int32_t i = 0; i < COUNT_OF(images); i++)
        if (images[i]) pixman_image_unref(images[i]);
    SDL_FreeSurface(bench.surface);
    SDL_FreeSurface(bench.screen);
    picture_release(bench.picture);
    void *blocks[] = {bench.straight, bench.premultiplied, bench.bytes, bench.palette, bench.canvas.pixels};
    for (int32_t i = 0; i < COUNT_OF(blocks); i++) free(blocks[i]);
}

int main(int count, char **arguments) {
    Error error;
    const Kernels *kernels = kernels_choose(count > 1 ? arguments[1] : NULL, &error);
    if (!kernels) {
        fprintf(stderr, "kernels: %s\n", error.message);
        return EXIT_FAILURE;
    }
    printf("Nanoseconds a pixel with the %s kernels, at 128x96 and then at 3840x2160.\n\n", kernels->name);
    puts("| blit | libgame | pixman | SDL2 | speed | libgame | pixman | SDL2 | speed "
         "|\n|---|---|---|---|---|---|---|---|---|");
    for (int32_t i = 0; i < COUNT_OF(works); i++) {
        printf("| %-19s |", works[i].name);
        measure(&works[i], (Size){128, 96}, kernels);
        measure(&works[i], (Size){3840, 2160}, kernels);
        putchar('\n');
    }
    return EXIT_SUCCESS;
}
