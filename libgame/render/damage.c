#include "render/damage.h"

#include <string.h>

#include "base/bits.h"

/* Rectangles are merged within squares of this many cells: a word of bits a row. */
enum { SQUARE = 64 };

/* Past this share of the cells, cutting sprites round the rest costs more than it saves. */
enum { GENERAL_PERCENT = 85 };

bool damage_reset(Damage *damage, Rect window) {
    int32_t row_words = window.w / 64 + 2, words = row_words * window.h;
    if (!ARRAY_RESERVE(&damage->bits, words)) return false;
    memset(damage->bits.items, 0, (size_t)words * sizeof *damage->bits.items);
    damage->window = window;
    damage->row_words = row_words;
    damage->any = damage->all = damage->inexact = false;
    damage->area_count = 0;
    return true;
}

void damage_free(Damage *damage) {
    ARRAY_FREE(&damage->bits);
}

static uint64_t *row_of(const Damage *damage, int32_t row) {
    return damage->bits.items + (ptrdiff_t)(row - damage->window.y) * damage->row_words;
}

static bool is_damaged(const Damage *damage, Point pixel) {
    int32_t column = (int32_t)floor_div(pixel.x, DAMAGE_CELL) - damage->window.x;
    return row_of(damage, (int32_t)floor_div(pixel.y, DAMAGE_CELL))[column >> 6] >> (column & 63) & 1;
}

/* Joins it to an area if that adds no work, as with where an object was and where it is. */
static bool join_area(Damage *damage, Rect pixels) {
    if (!is_damaged(damage, (Point){pixels.x + pixels.w / 2, pixels.y + pixels.h / 2})) return false;
    for (int32_t i = damage->area_count; i-- > 0;) {
        Rect *area = &damage->areas[i];
        Rect both = rect_union(*area, pixels);
        if (rect_pixels(both) > rect_pixels(*area) + rect_pixels(pixels)) continue;
        *area = both;
        return true;
    }
    return false;
}

static void keep_area(Damage *damage, Rect pixels) {
    if (damage->inexact || join_area(damage, pixels)) return;
    damage->inexact = damage->area_count == DAMAGE_AREAS;
    if (!damage->inexact) damage->areas[damage->area_count++] = pixels;
}

void damage_add(Damage *damage, Rect pixels) {
    pixels = rect_intersect(pixels, rect_scaled(damage->window, DAMAGE_CELL));
    if (damage->all || rect_is_empty(pixels)) return;
    Rect cells = rect_cells(pixels, DAMAGE_CELL);
    damage->any = true;
    keep_area(damage, pixels);
    for (int32_t first = cells.x - damage->window.x, end = first + cells.w, count; first < end;
         first += count) {
        count = min32(end - first, 64 - (first & 63));
        uint64_t mask = bits_low(count) << (first & 63);
        for (int32_t row = cells.y; row < cells.y + cells.h; row++) row_of(damage, row)[first >> 6] |= mask;
    }
}

void damage_add_all(Damage *damage) {
    damage->any = damage->all = true;
}

/* Each run of cells grows down for as long as the rows below hold all of it. */
static void visit_square(const Damage *damage, Rect square, DamageVisit *visit, void *context) {
    uint64_t rows[SQUARE];
    for (int32_t y = 0; y < square.h; y++)
        rows[y] = bits_read(row_of(damage, square.y + y), square.x - damage->window.x, square.w);
    for (int32_t y = 0; y < square.h; y++) {
        while (rows[y]) {
            BitRun run = bits_first_run(rows[y]);
            int32_t end = y;
            while (end < square.h && (rows[end] & run.mask) == run.mask) rows[end++] &= ~run.mask;
            visit(context,
                  rect_scaled((Rect){square.x + run.first, square.y + y, run.count, end - y}, DAMAGE_CELL));
        }
    }
}

void damage_visit(const Damage *damage, Rect cells, DamageVisit *visit, void *context) {
    if (!damage->any || rect_is_empty(cells)) return;
    if (damage->all) {
        visit(context, rect_scaled(cells, DAMAGE_CELL));
        return;
    }
    for (int32_t y = cells.y; y < cells.y + cells.h; y += SQUARE)
        for (int32_t x = cells.x; x < cells.x + cells.w; x += SQUARE)
            visit_square(damage, rect_intersect((Rect){x, y, SQUARE, SQUARE}, cells), visit, context);
}

static int64_t pixels_in_cells(const Damage *damage) {
    int64_t cells = 0;
    for (int32_t i = 0; i < damage->row_words * damage->window.h; i++)
        if (damage->bits.items[i]) cells += bits_count(damage->bits.items[i]);
    return cells * DAMAGE_CELL * DAMAGE_CELL;
}

static bool is_most(const Damage *damage, int64_t pixels) {
    return pixels * 100 >= rect_pixels(rect_scaled(damage->window, DAMAGE_CELL)) * GENERAL_PERCENT;
}

bool damage_is_general(const Damage *damage) {
    return damage->any && (damage->all || is_most(damage, pixels_in_cells(damage)));
}

void damage_cover(const Damage *damage, DamageVisit *visit, void *context) {
    if (!damage->any) return;
    int64_t in_cells = pixels_in_cells(damage), in_areas = 0;
    for (int32_t i = 0; i < damage->area_count; i++) in_areas += rect_pixels(damage->areas[i]);
    if (!damage->all && !damage->inexact && in_areas <= in_cells)
        for (int32_t i = 0; i < damage->area_count; i++) visit(context, damage->areas[i]);
    else if (damage->all || is_most(damage, in_cells))
        visit(context, rect_scaled(damage->window, DAMAGE_CELL));
    else
        damage_visit(damage, damage->window, visit, context);
}

static void add_to(void *damage, Rect area) {
    damage_add(damage, area);
}

void damage_add_damage(Damage *damage, const Damage *other) {
    damage_cover(other, add_to, damage);
}

void damage_add_uncovered(Damage *damage, Rect last) {
    Rect window = damage->window, kept = rect_intersect(window, last);
    if (rect_is_empty(kept)) {
        damage_add_all(damage);
        return;
    }
    const Rect sides[] = {
        {window.x, window.y, window.w, kept.y - window.y},
        {window.x, kept.y + kept.h, window.w, window.y + window.h - kept.y - kept.h},
        {window.x, kept.y, kept.x - window.x, kept.h},
        {kept.x + kept.w, kept.y, window.x + window.w - kept.x - kept.w, kept.h},
    };
    for (int32_t i = 0; i < COUNT_OF(sides); i++) damage_add(damage, rect_scaled(sides[i], DAMAGE_CELL));
}
