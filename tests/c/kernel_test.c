/* Every set of kernels gives pixman's pixels, bit for bit. Most tests draw one page both ways; the loops
 * that a page does not reach are called directly. */
#include <pixman.h>
#include <stdlib.h>

#include "art.h"
#include "kernel_sets.h"

enum { MAX_WIDTH = 70, MAX_HEIGHT = 20, PAGE_WIDTH = 97, PAGE_HEIGHT = 29, LEVELS = 256 };

/* Scenery is drawn straight from its picture, and an object from runs that were prepared. */
typedef enum Route { AS_SCENERY, AS_OBJECT } Route;

typedef struct Page {
    gm_engine *engine;
    gm_handle game, handle;
    Pixels wanted;
    pixman_image_t *target; /* Draws into `wanted`. */
} Page;

static pixman_image_t *wrap(Pixels pixels, pixman_format_code_t format) {
    pixman_image_t *image =
        pixman_image_create_bits(format, pixels.width, pixels.height, pixels.colors, pixels.width * 4);
    if (!image) tap_bail_out("pixman", "out of memory");
    return image;
}

static Page page_create(gm_engine *engine, int32_t width, int32_t height, uint32_t color) {
    Page page = {
        .engine = engine, .game = host_game(engine, width, height), .wanted = pixels_create(width, height)};
    gm_page_desc desc;
    gm_page_desc_init(&desc, sizeof desc);
    desc.name = "page";
    desc.color = color & ~OPAQUE;
    MUST(gm_page_create, engine, page.game, &desc, &page.handle);
    page.target = wrap(page.wanted, PIXMAN_a8r8g8b8);
    pixman_fill(page.wanted.colors, width, 32, 0, 0, width, height, color | OPAQUE);
    return page;
}

/* The colours through their own alpha as a mask, so that pixman does the premultiplying too. */
static void draw_with_pixman(const Page *page, pixman_op_t op, Pixels pixels, int32_t x, int32_t y) {
    pixman_image_t *colors = wrap(pixels, PIXMAN_x8r8g8b8), *alpha = wrap(pixels, PIXMAN_a8r8g8b8);
    pixman_image_composite32(op, colors, alpha, page->target, 0, 0, 0, 0, x, y, pixels.width, pixels.height);
    pixman_image_unref(colors);
    pixman_image_unref(alpha);
}

/* It uses up the art. */
static void page_draw(const Page *page, Route route, pixman_op_t op, Art art, int32_t x, int32_t y) {
    gm_object_desc desc;
    gm_object_desc_init(&desc, sizeof desc);
    desc.image = host_image(page->engine, page->game, art.picture);
    desc.x = x;
    desc.y = y;
    if (route == AS_OBJECT)
        MUST(gm_object_create, page->engine, page->handle, &desc, &(gm_handle){0});
    else
        MUST(gm_page_add_scenery, page->engine, page->handle, GM_BACKGROUND, desc.image, x, y);
    draw_with_pixman(page, op, art.pixels, x, y);
    MUST(gm_destroy, page->engine, art.picture);
    free(art.pixels.colors);
}

/* It destroys the page. */
static bool page_matches(const Page *page) {
    gm_handle shot;
    MUST(gm_game_screenshot, page->engine, page->game, NULL, &shot);
    Pixels got = pixels_from_picture(page->engine, shot);
    bool same = pixels_equal("the page", got, page->wanted);
    MUST(gm_destroy, page->engine, page->game);
    pixman_image_unref(page->target);
    free(page->wanted.colors);
    free(got.colors);
    return same;
}

static bool fills(gm_engine *engine) {
    Random random = {1};
    for (int32_t width = 1; width <= MAX_WIDTH; width++) {
        Page page = page_create(engine, width, 3, random_bits(&random));
        if (!page_matches(&page)) return tap_fault("at a width of %d", width);
    }
    return true;
}

typedef struct Drawing {
    const char *name;
    pixman_op_t op;
    Finish finish;
    bool paletted;
} Drawing;

static bool draws_at(gm_engine *engine, Random *random, const Drawing *drawing, Route route, int32_t width,
                     int32_t x) {
    Page page = page_create(engine, PAGE_WIDTH, PAGE_HEIGHT, 0);
    page_draw(&page, AS_SCENERY, PIXMAN_OP_SRC,
              art_create(engine, random, ART_SOLID, false, PAGE_WIDTH, PAGE_HEIGHT), 0, 0);
    int32_t height = random_between(random, 1, MAX_HEIGHT), y = random_between(random, -2, 12);
    page_draw(&page, route, drawing->op,
              art_create(engine, random, drawing->finish, drawing->paletted, width, height), x, y);
    return page_matches(&page) || tap_fault("%d by %d at %d, %d", width, height, x, y);
}

/* Each width lies once at an odd place within the page, and once across its left or right edge. */
static bool draws(gm_engine *engine, const Drawing *drawing, Route route) {
    Random random = {2};
    for (int32_t width = 1; width <= MAX_WIDTH; width++) {
        int32_t inside = random_between(&random, 0, PAGE_WIDTH - MAX_WIDTH - 1) | 1;
        int32_t across = width % 2 * PAGE_WIDTH - random_between(&random, 1, width);
        if (!draws_at(engine, &random, drawing, route, width, inside) ||
            !draws_at(engine, &random, drawing, route, width, across))
            return false;
    }
    return true;
}

/* Alpha goes down the rows and the value along them. Each channel meets every value, in its own order. */
static Art every_level(gm_engine *engine, uint32_t turn, uint32_t least_alpha) {
    Pixels pixels = pixels_create(LEVELS, LEVELS);
    for (uint32_t i = 0; i < LEVELS * LEVELS; i++) {
        uint32_t value = (i + turn) % LEVELS;
        pixels.colors[i] =
            (i / LEVELS | least_alpha) << 24 | value << 16 | (value ^ 0xff) << 8 | value * 7 % LEVELS;
    }
    return (Art){pixels_to_picture(engine, pixels), pixels};
}

/* The top's value and the one under it are scaled apart and then added, so a few pairings will do. */
static bool blends_every_level(gm_engine *engine, Route route) {
    for (uint32_t turn = 0; turn < LEVELS; turn += 85) {
        Page page = page_create(engine, LEVELS, LEVELS, 0);
        page_draw(&page, AS_SCENERY, PIXMAN_OP_SRC, every_level(engine, turn, 0xff), 0, 0);
        page_draw(&page, route, PIXMAN_OP_OVER, every_level(engine, 0, 0), 0, 0);
        if (!page_matches(&page)) return false;
    }
    return true;
}

typedef enum Loop { ADD, MULTIPLY, MASK, TINT, FADE, PICK, LOOPS } Loop;

static pixman_image_t *solid(uint32_t color) {
    return pixman_image_create_solid_fill(
        &(pixman_color_t){(uint16_t)((color >> 16 & 0xff) * 257), (uint16_t)((color >> 8 & 0xff) * 257),
                          (uint16_t)((color & 0xff) * 257), (uint16_t)((color >> 24) * 257)});
}

/* Runs a loop on one row, and has pixman do the same to `target`. */
static void run_both(const Kernels *kernels, Loop loop, Random *random, Pixels top, uint32_t *to,
                     pixman_image_t *target) {
    Size size = {top.width, 1};
    uint32_t color = random_premultiplied(random);
    pixman_image_t *source = loop == MASK ? solid(color) : wrap(top, PIXMAN_a8r8g8b8), *mask = NULL;
    pixman_op_t op = PIXMAN_OP_SRC;
    if (loop == ADD || loop == MULTIPLY) {
        op = loop == ADD ? PIXMAN_OP_ADD : PIXMAN_OP_MULTIPLY;
        (loop == ADD ? kernels->add : kernels->multiply)(to, 0, top.colors, 0, size);
    } else if (loop == MASK) {
        op = PIXMAN_OP_OVER;
        mask = wrap(top, PIXMAN_a8);
        kernels->mask(to, 0, (const uint8_t *)top.colors, 0, size, color);
    } else if (loop == TINT || loop == FADE) {
        mask = solid(color);
        pixman_image_set_component_alpha(mask, loop == TINT);
        kernels->tint(to, 0, top.colors, 0, size,
                      (Tint){loop == TINT ? color : (color >> 24) * 0x01010101, 0});
    } else {
        int32_t columns[MAX_WIDTH], step = random_between(random, 1, pixman_fixed_1 / 4) * 4 - 2;
        for (int32_t x = 0; x < size.w; x++) columns[x] = (x * step + step / 2) >> 16;
        pixman_transform_t scale;
        pixman_transform_init_scale(&scale, step, pixman_fixed_1);
        pixman_image_set_transform(source, &scale);
        kernels->pick(to, size.w, top.colors, columns);
    }
    pixman_image_composite32(op, source, mask, target, 0, 0, 0, 0, 0, 0, size.w, 1);
    pixman_image_unref(source);
    if (mask) pixman_image_unref(mask);
}

static bool loop_matches(const Kernels *kernels, Loop loop) {
    Random random = {3};
    for (int32_t round = 0; round < MAX_WIDTH * 30; round++) {
        uint32_t top[MAX_WIDTH], got[MAX_WIDTH], wanted[MAX_WIDTH];
        int32_t width = round % MAX_WIDTH + 1;
        for (int32_t x = 0; x < width; x++) {
            top[x] = random_premultiplied(&random);
            got[x] = wanted[x] = random_premultiplied(&random);
        }
        Pixels row = {.width = width, .height = 1, .colors = wanted};
        pixman_image_t *target = wrap(row, PIXMAN_a8r8g8b8);
        run_both(kernels, loop, &random, (Pixels){.width = width, .height = 1, .colors = top}, got, target);
        pixman_image_unref(target);
        if (!pixels_equal("the row", (Pixels){.width = width, .height = 1, .colors = got}, row)) return false;
    }
    return true;
}

static void check_loops(const Kernels *kernels) {
    static const char *const names[] = {"adding",  "multiplying", "masking",
                                        "tinting", "fading",      "stretching"};
    for (Loop loop = ADD; loop < LOOPS; loop++)
        tap_result(loop_matches(kernels, loop), "%s: %s", kernels->name, names[loop]);
}

static void check(const char *kernels) {
    static const Drawing drawings[] = {
        {"copying", PIXMAN_OP_SRC, ART_SOLID, false},
        {"blending", PIXMAN_OP_OVER, ART_SOFT, false},
        {"blending patches", PIXMAN_OP_OVER, ART_PATCHY, false},
        {"expanding a palette", PIXMAN_OP_SRC, ART_SOLID, true},
        {"blending a palette", PIXMAN_OP_OVER, ART_PATCHY, true},
    };
    gm_engine *engine = host_engine(kernels, 1);
    if (!engine) {
        tap_result(false, "%s: an engine can choose them", kernels);
        return;
    }
    tap_result(fills(engine), "%s: filling", kernels);
    for (Route route = AS_SCENERY; route <= AS_OBJECT; route++) {
        const char *as = route == AS_OBJECT ? "an object" : "scenery";
        for (int32_t i = 0; i < COUNT_OF(drawings); i++)
            tap_result(draws(engine, &drawings[i], route), "%s: %s, as %s", kernels, drawings[i].name, as);
        tap_result(blends_every_level(engine, route), "%s: every alpha with every value, as %s", kernels, as);
    }
    gm_engine_destroy(engine);
}

int main(void) {
    const Kernels *sets[MAX_SETS];
    for (int32_t i = 0, count = kernel_sets(sets); i < count; i++) {
        check(sets[i]->name);
        check_loops(sets[i]);
    }
    return tap_finish();
}
