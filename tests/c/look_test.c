/* What a look promises to the rest of the library, beyond what the public calls can ask of it. */
#include <math.h>
#include <stdlib.h>

#include "base/array.h"
#include "picture/kinds/kinds.h"
#include "picture/looks/look.h"
#include "picture/pixel.h"
#include "random.h"
#include "tap.h"

enum { SIDE = 48 };

static Error error;

static Picture *must(Picture *picture) {
    if (!picture) tap_bail_out("a picture", error.message);
    return picture;
}

static Picture *noise(Random *random, Size size, Canvas *canvas) {
    Picture *picture = must(picture_blank(size, kernels_choose(NULL, &error), canvas, &error));
    for (int32_t i = 0; i < size.w * size.h; i++) canvas->pixels[i] = random_bits(random) | OPAQUE_BLACK;
    picture_blank_done(picture);
    return picture;
}

#define ONE_OF(random, values) ((values)[random_between(random, 0, COUNT_OF(values) - 1)])

static Look some_look(Random *random) {
    static const double scales[] = {0.04, 0.13, 0.3, 0.5, 0.9, 1, 1, 1, 1.5, 2, 3.7},
                        angles[] = {0, 0, 0, 90, 180, 17, 45, 251};
    Look look = look_plain();
    look.scale_x = ONE_OF(random, scales);
    look.scale_y = random_one_in(random, 3) ? ONE_OF(random, scales) : look.scale_x;
    look.degrees = ONE_OF(random, angles);
    look.flip_x = random_one_in(random, 2);
    look.flip_y = random_one_in(random, 2);
    look.smooth = !random_one_in(random, 3);
    return look;
}

static Rect some_part(Random *random, int32_t most) {
    Rect part;
    part.w = random_between(random, 1, most);
    part.h = random_between(random, 1, most);
    part.x = random_between(random, 0, SIDE - part.w);
    part.y = random_between(random, 0, SIDE - part.h);
    return part;
}

static uint32_t *pixels_of(const Picture *picture) {
    uint32_t *pixels = calloc((size_t)picture->size.w * (size_t)picture->size.h, sizeof *pixels);
    if (!pixels) tap_bail_out("pixels", "out of memory");
    picture->kind->draw(picture, &(Canvas){pixels, picture->size.w, rect_of_size(picture->size),
                                           kernels_choose(NULL, &error)});
    return pixels;
}

/* Changes a part of the source. Every pixel that differs must have been told of, and `opaque` must be true.
 */
static bool tells_of(Picture *derived, Picture *from, const Canvas *canvas, Rect change, uint32_t color) {
    uint32_t *before = pixels_of(derived);
    uint64_t revision = derived->revision;
    Canvas part = canvas_part(canvas, change);
    canvas_fill(&part, color);
    direct_changed(from, change);
    uint32_t *after = pixels_of(derived);
    Rect told[CHANGES_KEPT] = {{0}};
    bool ok = picture_changes_since(derived, revision, told) <= 1;
    for (int32_t i = 0; ok && i < derived->size.w * derived->size.h; i++) {
        Point at = {i % derived->size.w, i / derived->size.w};
        if (before[i] != after[i] && !rect_contains(told[0], at))
            ok = tap_fault("%d, %d changed untold", at.x, at.y);
        if (derived->opaque && after[i] < OPAQUE_BLACK) ok = tap_fault("%d, %d is not opaque", at.x, at.y);
    }
    free(before);
    free(after);
    return ok;
}

static bool follows_changes(void) {
    for (int32_t seed = 0; seed < 1000; seed++) {
        Random random = {(uint64_t)seed};
        Canvas canvas;
        Picture *from = noise(&random, (Size){SIDE, SIDE}, &canvas);
        Look look = some_look(&random);
        Rect source = some_part(&random, SIDE), pivot = some_part(&random, 1), bounds;
        Picture *derived =
            must(picture_with_look(from, source, &look, (Point){pivot.x, pivot.y}, &bounds, &error));
        bool ok = tells_of(derived, from, &canvas, some_part(&random, 9), OPAQUE_BLACK) &&
                  tells_of(derived, from, &canvas, some_part(&random, 30), 0);
        picture_release(derived);
        ok &= !from->watchers && from->owners == 1;
        picture_release(from);
        if (!ok) return tap_fault("with seed %d", seed);
    }
    return true;
}

static bool tells_of_no_more(void) {
    Canvas canvas;
    Picture *from = noise(&(Random){1}, (Size){SIDE, SIDE}, &canvas);
    Look look = look_plain();
    look.scale_x = look.scale_y = 2;
    look.flip_x = true;
    Rect bounds, told[CHANGES_KEPT];
    Picture *derived =
        must(picture_with_look(from, (Rect){10, 10, 20, 10}, &look, (Point){5, 10}, &bounds, &error));
    direct_changed(from, (Rect){0, 0, 10, SIDE});
    direct_changed(from, (Rect){11, 12, 3, 1});
    bool ok = derived->opaque && rect_equal(bounds, (Rect){-30, -20, 40, 20}) &&
              picture_changes_since(derived, 0, told) == 1 && rect_equal(told[0], (Rect){32, 4, 6, 2});
    picture_release(derived);
    picture_release(from);
    return ok;
}

/* Whatever the numbers, a pixel is left alone or gets the source's one colour, at some alpha. */
static bool survives_extremes(void) {
    static const double scales[] = {1e-300, 1e-5, 0x1p-15, 1e-3, 1, 1, 7e4, 1e9, 1e300, INFINITY, NAN, 0, -1};
    static const double places[] = {0,   0,    0.5,    3,       3,     -40,       20000,
                                    3e9, -3e9, 0x1p29, -0x1p29, 1e300, -INFINITY, NAN};
    static const double angles[] = {0, 0, 90, 45, 1e-9, 1e18, NAN};
    enum { PAGE = 12 };
    Random random = {2};
    Canvas art;
    Picture *from = noise(&random, (Size){32768, 2}, &art);
    canvas_fill(&art, UINT32_MAX);
    int32_t drawn = 0, wrong = 0;
    for (int32_t round = 0; round < 30000; round++) {
        Look look = some_look(&random);
        look.scale_x = ONE_OF(&random, scales);
        look.scale_y = ONE_OF(&random, scales);
        look.degrees = ONE_OF(&random, angles);
        if (random_one_in(&random, 2)) look.key = 0; /* So that the source is not read in place. */
        double at[4];
        for (int i = 0; i < 4; i++) at[i] = ONE_OF(&random, places);
        uint32_t page[PAGE * PAGE] = {0};
        picture_blit(from, rect_of_size(from->size), &look, at[0], at[1],
                     &(Canvas){page, PAGE, {-2, -2, PAGE, PAGE}, art.kernels}, at[2], at[3]);
        for (int i = 0; i < PAGE * PAGE; i++) {
            drawn += page[i] != 0;
            wrong += page[i] != (page[i] >> 24) * 0x01010101;
        }
    }
    picture_release(from);
    return drawn > 10000 && !wrong;
}

static bool refuses_past_the_limits(void) {
    Canvas canvas;
    Picture *picture = noise(&(Random){3}, (Size){4, 4}, &canvas);
    Look look = look_plain();
    Rect source = rect_of_size(picture->size), bounds;
    look.scale_x = 1e12;
    bool ok = !picture_with_look(picture, source, &look, (Point){0, 0}, &bounds, &error);
    look.scale_x = 1;
    look.degrees = 45;
    int32_t depth = 0;
    for (Picture *next; (next = picture_with_look(picture, source, &look, (Point){0, 0}, &bounds, &error));
         depth++) {
        picture_release(picture);
        picture = next;
    }
    free(pixels_of(picture));
    picture_release(picture);
    return ok && depth == 8 && error.kind == ERROR_LIMIT;
}

int main(void) {
    tap_result(follows_changes(), "a picture with a look tells of every pixel that changes");
    tap_result(tells_of_no_more(), "and of no more");
    tap_result(survives_extremes(), "extreme scales, angles and places");
    tap_result(refuses_past_the_limits(), "too large a picture, and too deep a one, are refused");
    return tap_finish();
}
