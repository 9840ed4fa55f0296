#include "render/damage.h"

#include <string.h>

#include "base/bits.h"

/* Rectangles are merged within squares of this many cells: a word of bits a row. */
enum { SQUARE = 64 };

bool damage_reset(Damage *damage, Rect window) {
    int32_t row_words = window.w / 64 + 2, words = row_words * window.h;
    if (!ARRAY_RESERVE(&damage->bits, words)) return false;
    memset(damage->bits.items, 0, (size_t)words * sizeof *damage->bits.items);
    damage->window = window;
    damage->row_words = row_words;
    damage->any = damage->all = false;
    return true;
}

void damage_free(Damage *damage) {
    ARRAY_FREE(&damage->bits);
}

static uint64_t *row_of(const Damage *damage, int32_t row) {
    return damage->bits.items + (ptrdiff_t)(row - damage->window.y) * damage->row_words;
}

void damage_add(Damage *damage, Rect pixels) {
    pixels = rect_intersect(pixels, rect_scaled(damage->window, DAMAGE_CELL));
    if (damage->all || rect_is_empty(pixels)) return;
    Rect cells = rect_cells(pixels, DAMAGE_CELL);
    damage->any = true;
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
