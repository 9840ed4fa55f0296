/* The colours of a paletted picture: finding the nearest, and what changes with them. */
#include <string.h>

#include "picture/kinds/paletted.h"
#include "picture/pixel.h"

/* A change is told as a few rectangles, so that those of a few ranges fit in what a picture remembers. */
enum { TILE = 32, WORDS = PALETTE_COLORS / 64, MOST_PATCHES = 4, SEARCHES_UNSORTED = 8 };

typedef struct IndexSet {
    uint64_t words[WORDS];
} IndexSet;

struct Usage {
    int32_t columns;
    Rect bounds[PALETTE_COLORS]; /* Of all the places where each index has ever been. */
    IndexSet tiles[];
};

typedef struct Patches {
    Rect areas[MOST_PATCHES + 1];
    int32_t count;
} Patches;

void matcher_start(Matcher *matcher, const uint32_t *palette) {
    matcher->palette = palette;
    matcher->searches = 0;
    for (int32_t i = 0; i < 1 << MATCHER_BITS; i++) matcher->colors[i] = palette[0];
    memset(matcher->indices, 0, sizeof matcher->indices);
}

static int32_t squared(uint32_t a, uint32_t b, int shift) {
    int32_t difference = (int32_t)(a >> shift & 0xff) - (int32_t)(b >> shift & 0xff);
    return difference * difference;
}

/* A wrong alpha shows in all three channels. */
static int32_t distance(uint32_t a, uint32_t b) {
    return squared(a, b, 0) + squared(a, b, 8) + squared(a, b, 16) + 3 * squared(a, b, 24);
}

static int32_t sum_of(uint32_t color) {
    return (int32_t)((color >> 16 & 0xff) + (color >> 8 & 0xff) + (color & 0xff));
}

static int by_value(const void *a, const void *b) {
    return *(const int32_t *)a - *(const int32_t *)b;
}

/* These give a distance above the index that has it. */
static int32_t search_all(const Matcher *matcher, uint32_t color) {
    int32_t best = INT32_MAX;
    for (int32_t i = 0; i < PALETTE_COLORS; i++)
        best = min32(best, distance(color, matcher->palette[i]) << 8 | i);
    return best;
}

/* Goes outward from the colours of the same sum. Two whose sums differ by d are at least d * d / 3 apart. */
static int32_t search_sorted(const Matcher *matcher, uint32_t color) {
    int32_t sum = sum_of(color), start = 0, best = INT32_MAX;
    for (int32_t step = PALETTE_COLORS / 2; step; step /= 2)
        if (matcher->order[start + step] >> 8 < sum) start += step;
    for (int32_t way = -1; way <= 1; way += 2) {
        for (int32_t i = start + (way > 0); i >= 0 && i < PALETTE_COLORS; i += way) {
            int32_t gap = (matcher->order[i] >> 8) - sum, index = matcher->order[i] & 0xff;
            if (gap * gap > 3 * (best >> 8)) break;
            best = min32(best, distance(color, matcher->palette[index]) << 8 | index);
        }
    }
    return best;
}

uint8_t matcher_find(Matcher *matcher, uint32_t color) {
    uint32_t slot = color * UINT32_C(2654435761) >> (32 - MATCHER_BITS);
    if (matcher->colors[slot] == color) return matcher->indices[slot];
    if (++matcher->searches == SEARCHES_UNSORTED) {
        for (int32_t i = 0; i < PALETTE_COLORS; i++) matcher->order[i] = sum_of(matcher->palette[i]) << 8 | i;
        qsort(matcher->order, PALETTE_COLORS, sizeof *matcher->order, by_value);
    }
    int32_t best = (matcher->searches < SEARCHES_UNSORTED ? search_all : search_sorted)(matcher, color);
    matcher->colors[slot] = color;
    return matcher->indices[slot] = (uint8_t)best;
}

static IndexSet read_tile(Usage *usage, const Bitmap *bitmap, Rect tile) {
    IndexSet set = {0};
    for (int32_t y = tile.y; y < tile.y + tile.h; y++) {
        const uint8_t *row = bitmap->data + (size_t)y * bitmap->stride;
        for (int32_t x = tile.x, end; x < tile.x + tile.w; x = end) {
            uint8_t index = row[x];
            for (end = x + 1; end < tile.x + tile.w && row[end] == index;) end++;
            set.words[index / 64] |= UINT64_C(1) << index % 64;
            usage->bounds[index] = rect_union(usage->bounds[index], (Rect){x, y, end - x, 1});
        }
    }
    return set;
}

void usage_update(Usage *usage, const Bitmap *bitmap, Rect area) {
    Rect cells = rect_cells(area, TILE), whole = rect_of_size(bitmap->size);
    for (int32_t y = cells.y; y < cells.y + cells.h; y++)
        for (int32_t x = cells.x; x < cells.x + cells.w; x++)
            usage->tiles[y * usage->columns + x] =
                read_tile(usage, bitmap, rect_intersect((Rect){x * TILE, y * TILE, TILE, TILE}, whole));
}

static const Usage *usage_of(Paletted *paletted) {
    if (paletted->indices->usage) return paletted->indices->usage;
    Rect whole = rect_of_size(paletted->picture.size), cells = rect_cells(whole, TILE);
    Usage *usage = calloc(1, sizeof *usage + (size_t)cells.w * (size_t)cells.h * sizeof(IndexSet));
    if (!usage) return NULL;
    usage->columns = cells.w;
    usage_update(usage, &paletted->bitmap, whole);
    return paletted->indices->usage = usage;
}

static int64_t area_of(Rect rect) {
    return (int64_t)rect.w * rect.h;
}

/* Joins the two that waste least, if that is nothing or there are too many. */
static void add_patch(Patches *patches, Rect area) {
    Rect *areas = patches->areas;
    int64_t least = INT64_MAX;
    int32_t first = 0, second = 0;
    areas[patches->count++] = area;
    for (int32_t j = 1; j < patches->count; j++) {
        for (int32_t i = 0; i < j; i++) {
            int64_t waste = area_of(rect_union(areas[i], areas[j])) - area_of(areas[i]) - area_of(areas[j]);
            if (waste < least) least = waste, first = i, second = j;
        }
    }
    if (least > 0 && patches->count <= MOST_PATCHES) return;
    areas[first] = rect_union(areas[first], areas[second]);
    areas[second] = areas[--patches->count];
}

static bool sets_meet(const IndexSet *a, const IndexSet *b) {
    uint64_t common = 0;
    for (int32_t i = 0; i < WORDS; i++) common |= a->words[i] & b->words[i];
    return common != 0;
}

static Patches find_patches(Paletted *paletted, const IndexSet *set) {
    const Usage *usage = usage_of(paletted);
    if (!usage) return (Patches){{rect_of_size(paletted->picture.size)}, 1};
    Patches patches = {0};
    Rect bounds = {0};
    for (int32_t i = 0; i < PALETTE_COLORS; i++)
        if (set->words[i / 64] >> i % 64 & 1) bounds = rect_union(bounds, usage->bounds[i]);
    if (rect_is_empty(bounds)) return patches;
    Rect cells = rect_cells(bounds, TILE);
    for (int32_t y = cells.y; y < cells.y + cells.h; y++) {
        const IndexSet *row = usage->tiles + (ptrdiff_t)y * usage->columns;
        for (int32_t x = cells.x, end; x < cells.x + cells.w; x = end + 1) {
            for (end = x; end < cells.x + cells.w && sets_meet(&row[end], set);) end++;
            if (end > x)
                add_patch(&patches, rect_intersect(rect_scaled((Rect){x, y, end - x, 1}, TILE), bounds));
        }
    }
    return patches;
}

const uint32_t *paletted_colors(const Picture *picture) {
    const Paletted *paletted = paletted_of(picture);
    return paletted ? paletted->bitmap.palette : NULL;
}

void paletted_set_colors(Picture *picture, int32_t first, int32_t count, const uint32_t *colors) {
    Paletted *paletted = paletted_of(picture);
    if (!paletted) return;
    IndexSet set = {0};
    bool any = false, clearer = false;
    for (int32_t i = first; i < first + count; i++) {
        uint32_t color = pixel_premultiply(paletted->bitmap.palette[i] = colors[i - first]);
        if (color == paletted->premultiplied[i]) continue;
        paletted->premultiplied[i] = color;
        set.words[i / 64] |= UINT64_C(1) << i % 64;
        any = true, clearer |= color < OPAQUE_BLACK;
    }
    if (!any) return;
    Patches patches = find_patches(paletted, &set);
    for (int32_t i = 0; i < patches.count && (clearer || !paletted->picture.opaque); i++)
        paletted_find_opaque(paletted, patches.areas[i]);
    for (int32_t i = 0; i < patches.count; i++) picture_changed(&paletted->picture, patches.areas[i]);
}

void paletted_cycle(Picture *picture, int32_t first, int32_t count, int32_t steps) {
    const uint32_t *old = paletted_colors(picture);
    uint32_t colors[PALETTE_COLORS];
    if (!old || count < 2) return;
    for (int32_t i = 0; i < count; i++) colors[i] = old[first + (i - steps % count + count) % count];
    paletted_set_colors(picture, first, count, colors);
}
