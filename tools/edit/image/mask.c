#include "tools/edit/image/mask.h"

#include <string.h>

static gm_handle two_colors(gm_engine *engine, Size size, const uint8_t palette[8], const uint8_t *pixels,
                            size_t stride) {
    gm_picture_desc desc;
    gm_handle picture;
    gm_picture_desc_init(&desc, sizeof desc);
    desc.width = size.w, desc.height = size.h, desc.palette = palette, desc.palette_count = 2;
    desc.pixels = pixels, desc.stride = stride;
    return gm_picture_create(engine, &desc, &picture) == GM_OK ? picture : 0;
}

bool mask_create(Mask *mask, gm_engine *engine, Size size) {
    static const uint8_t tints[8] = {0, 0, 0, 0, 255, 40, 200, 120};
    *mask = (Mask){engine, two_colors(engine, size, tints, NULL, 0), size};
    return mask->picture != 0;
}

void mask_free(Mask *mask) {
    if (mask->picture) (void)gm_destroy(mask->engine, mask->picture);
    mask->picture = 0;
}

static bool lock(const Mask *mask, gm_pixels *pixels) {
    return gm_picture_lock(mask->engine, mask->picture, pixels, sizeof *pixels) == GM_OK;
}

static uint8_t *cell(const gm_pixels *pixels, int32_t x, int32_t y) {
    return pixels->bytes + (size_t)y * pixels->stride + x;
}

/* Rows of R G B A, to free(); or NULL. */
static uint8_t *colors_of(gm_engine *engine, gm_handle picture, Size size) {
    size_t room = (size_t)size.w * (size_t)size.h * 4;
    uint8_t *colors = malloc(room);
    if (colors && gm_picture_read(engine, picture, colors, room) == GM_OK) return colors;
    free(colors);
    return NULL;
}

static const uint8_t *color_at(const uint8_t *colors, Size size, int32_t x, int32_t y) {
    return colors + ((size_t)y * (size_t)size.w + (size_t)x) * 4;
}

bool mask_add_file(Mask *mask, gm_handle file, Point at) {
    static const uint8_t opaque[8] = {0, 0, 0, 255, 0, 0, 0, 255};
    gm_picture_info info;
    gm_pixels pixels;
    gm_handle cut = 0;
    if (gm_picture_get_info(mask->engine, file, &info, sizeof info) != GM_OK) return false;
    Size size = {info.width, info.height};
    gm_handle solid = two_colors(mask->engine, size, opaque, NULL, 0);
    uint8_t *colors = solid && gm_picture_cut(mask->engine, solid, file, 0, 0, &cut) == GM_OK
                          ? colors_of(mask->engine, cut, size)
                          : NULL;
    bool ok = colors && lock(mask, &pixels);
    Rect area = rect_intersect(rect_at(at, size), rect_of_size(mask->size));
    for (int32_t y = area.y; ok && y < area.y + area.h; y++)
        for (int32_t x = area.x; x < area.x + area.w; x++)
            *cell(&pixels, x, y) |= color_at(colors, size, x - at.x, y - at.y)[3] != 0;
    if (ok) (void)gm_picture_unlock(mask->engine, mask->picture, NULL);
    if (cut) (void)gm_destroy(mask->engine, cut);
    if (solid) (void)gm_destroy(mask->engine, solid);
    free(colors);
    return ok;
}

static gm_pen pen_of(bool inside) {
    gm_pen pen;
    gm_pen_init(&pen, sizeof pen);
    pen.index = inside;
    return pen;
}

bool mask_stroke(Mask *mask, Point from, Point to, int32_t width, bool inside) {
    gm_pen pen = pen_of(inside);
    int32_t steps = max32(max32(abs(to.x - from.x), abs(to.y - from.y)) / max32(width / 8, 1), 1);
    bool ok = true;
    for (int64_t i = 0; ok && i <= steps; i++) {
        gm_rect dab = {from.x + (int32_t)((to.x - from.x) * i / steps) - width / 2,
                       from.y + (int32_t)((to.y - from.y) * i / steps) - width / 2, width, width};
        ok = gm_picture_ellipse(mask->engine, mask->picture, &dab, &pen) == GM_OK;
    }
    return ok;
}

bool mask_polygon(Mask *mask, const double *points, int32_t count, bool inside) {
    gm_pen pen = pen_of(inside);
    return gm_picture_polygon(mask->engine, mask->picture, points, count, &pen) == GM_OK;
}

static bool alike(const uint8_t *a, const uint8_t *b, int32_t tolerance) {
    for (int32_t i = 0; i < 4; i++)
        if (abs(a[i] - b[i]) > tolerance) return false;
    return true;
}

/* Takes the run of open pixels through each seed, and sows one seed for each run above and below it. */
static bool spread(const gm_pixels *pixels, uint8_t *open, Point start, bool inside) {
    ARRAY(Point) seeds = {0};
    size_t width = (size_t)pixels->width;
    bool ok = ARRAY_PUSH(&seeds, start);
    while (ok && seeds.count) {
        Point seed = seeds.items[--seeds.count];
        uint8_t *row = open + (size_t)seed.y * width;
        int32_t left = seed.x, right = seed.x;
        if (!row[seed.x]) continue;
        while (left > 0 && row[left - 1]) left--;
        while (right < pixels->width && row[right]) right++;
        memset(row + left, 0, (size_t)(right - left));
        memset(cell(pixels, left, seed.y), inside, (size_t)(right - left));
        for (int32_t y = seed.y - 1; y <= seed.y + 1; y += 2) {
            if (y < 0 || y >= pixels->height) continue;
            const uint8_t *beside = open + (size_t)y * width;
            for (int32_t x = left; ok && x < right; x++)
                if (beside[x] && (x == left || !beside[x - 1])) ok = ARRAY_PUSH(&seeds, (Point){x, y});
        }
    }
    ARRAY_FREE(&seeds);
    return ok;
}

bool mask_flood(Mask *mask, gm_handle source, Point start, int32_t tolerance, bool joined, bool inside) {
    Size size = mask->size;
    gm_pixels pixels;
    if (!rect_contains(rect_of_size(size), start)) return true;
    uint8_t *colors = colors_of(mask->engine, source, size), *open = calloc((size_t)size.w, (size_t)size.h);
    bool ok = colors && open && lock(mask, &pixels);
    if (ok) {
        const uint8_t *wanted = color_at(colors, size, start.x, start.y);
        for (int32_t y = 0; y < size.h; y++)
            for (int32_t x = 0; x < size.w; x++)
                if (alike(color_at(colors, size, x, y), wanted, tolerance)) {
                    open[(size_t)y * (size_t)size.w + (size_t)x] = 1;
                    if (!joined) *cell(&pixels, x, y) = inside;
                }
        ok = !joined || spread(&pixels, open, start, inside);
        (void)gm_picture_unlock(mask->engine, mask->picture, NULL);
    }
    free(colors);
    free(open);
    return ok;
}

Rect mask_bounds(const Mask *mask) {
    gm_pixels pixels;
    Rect bounds = {0};
    if (!lock(mask, &pixels)) return bounds;
    for (int32_t y = 0; y < mask->size.h; y++) {
        const uint8_t *row = cell(&pixels, 0, y), *first = memchr(row, 1, (size_t)mask->size.w);
        if (!first) continue;
        const uint8_t *last = row + mask->size.w - 1;
        while (!*last) last--;
        bounds = rect_union(bounds, (Rect){(int32_t)(first - row), y, (int32_t)(last - first) + 1, 1});
    }
    (void)gm_picture_unlock(mask->engine, mask->picture, &(gm_rect){0});
    return bounds;
}

gm_handle mask_crop(const Mask *mask, Rect area) {
    static const uint8_t black_and_white[8] = {0, 0, 0, 255, 255, 255, 255, 255};
    gm_pixels pixels;
    if (!lock(mask, &pixels)) return 0;
    gm_handle crop = two_colors(mask->engine, (Size){area.w, area.h}, black_and_white,
                                cell(&pixels, area.x, area.y), pixels.stride);
    (void)gm_picture_unlock(mask->engine, mask->picture, &(gm_rect){0});
    return crop;
}
