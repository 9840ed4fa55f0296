#include "world/walk/cells.h"

#include <stdlib.h>
#include <string.h>

#include "world/walk/measure.h"

enum { WEIGHT_ONE = 1000, MEAN_SCALE = 1024 };

static void take_stock(Cells *cells) {
    int32_t lightest = INT32_MAX, heaviest = 0;
    cells->any_blocked = false;
    for (int32_t ground = 0; ground < GROUND_KINDS; ground++) {
        int32_t weight = cells->weights[ground];
        if (!cells->counts[ground]) continue;
        if (weight) lightest = min32(lightest, weight);
        heaviest = max32(heaviest, weight);
        cells->any_blocked |= !weight;
    }
    cells->lightest = heaviest ? lightest : WEIGHT_ONE;
    cells->mixed = heaviest > lightest;
}

bool cells_init(Cells *cells, Size page, int32_t side, const uint8_t *grounds) {
    *cells = (Cells){.page.high = {number_of(page.w) - 1, number_of(page.h) - 1},
                     .side = number_of(side),
                     .columns = (page.w + side - 1) / side,
                     .rows = (page.h + side - 1) / side};
    cells->stride = cells->columns / WORD_BITS + 2; /* cells_blocked() reads a word ahead. */
    size_t count = (size_t)cells->columns * (size_t)cells->rows;
    cells->grounds = calloc(count, 1);
    cells->blocked = calloc((size_t)cells->stride * (size_t)cells->rows, sizeof *cells->blocked);
    if (!cells->grounds || !cells->blocked) return false;

    for (int32_t ground = 0; ground < GROUND_KINDS; ground++) cells->weights[ground] = WEIGHT_ONE;
    if (grounds) {
        memcpy(cells->grounds, grounds, count);
        for (size_t i = 0; i < count; i++) cells->counts[grounds[i]]++;
    } else {
        cells->counts[0] = (int64_t)count;
    }
    take_stock(cells);
    return true;
}

void cells_free(Cells *cells) {
    free(cells->grounds);
    free(cells->blocked);
}

static void note_blocked(Cells *cells, Rect area) {
    for (int32_t y = area.y; y < area.y + area.h; y++) {
        uint64_t *words = cells->blocked + (size_t)y * (size_t)cells->stride;
        for (int32_t x = area.x; x < area.x + area.w; x++) {
            bool blocks = !cells_weight(cells, (Point){x, y});
            if (blocks != bits_has(words[x / WORD_BITS], x % WORD_BITS))
                words[x / WORD_BITS] ^= UINT64_C(1) << x % WORD_BITS;
        }
    }
}

bool cells_set_cost(Cells *cells, uint8_t ground, Number cost) {
    int32_t old = cells->weights[ground];
    int32_t weight = cost > 0 ? (int32_t)max64(1, (cost * WEIGHT_ONE + NUMBER_ONE / 2) / NUMBER_ONE) : 0;
    if (weight == old) return false;
    cells->weights[ground] = weight;
    if (cells->counts[ground] && (!old || !weight))
        note_blocked(cells, (Rect){0, 0, cells->columns, cells->rows});
    take_stock(cells);
    return true;
}

bool cells_fill(Cells *cells, Rect area, uint8_t ground) {
    bool changed = false;
    for (int32_t y = area.y; y < area.y + area.h; y++) {
        uint8_t *row = cells->grounds + (size_t)y * (size_t)cells->columns;
        for (int32_t x = area.x; x < area.x + area.w; x++) {
            if (row[x] == ground) continue;
            cells->counts[row[x]]--;
            cells->counts[ground]++;
            row[x] = ground;
            changed = true;
        }
    }
    if (!changed) return false;
    note_blocked(cells, area);
    take_stock(cells);
    return true;
}

/* The four cells round each of 64 grid points: [below][to the right]. */
typedef struct Quarters {
    uint64_t blocked[2][2];
} Quarters;

static Quarters quarters_at(const Cells *cells, Point first) {
    return (Quarters){
        {{cells_blocked(cells, first.x - 1, first.y - 1), cells_blocked(cells, first.x, first.y - 1)},
         {cells_blocked(cells, first.x - 1, first.y), cells_blocked(cells, first.x, first.y)}}};
}

/* The points with just one blocking cell round them. */
static uint64_t quarters_jutting(Quarters quarters) {
    const uint64_t *above = quarters.blocked[0], *below = quarters.blocked[1];
    return (above[0] ^ above[1] ^ below[0] ^ below[1]) & ~(above[0] & above[1]) & ~(below[0] & below[1]);
}

uint64_t cells_corners(const Cells *cells, Point first, Point facing) {
    Quarters quarters = quarters_at(cells, first);
    return quarters_jutting(quarters) & quarters.blocked[facing.y < 0][facing.x < 0];
}

void cells_visit_corners(const Cells *cells, const Region *region, CellCornerVisitor *visit, void *context) {
    if (!cells->any_blocked) return;
    Vec end = cells_corner(cells, (Point){cells->columns, cells->rows});
    int32_t last_row = cells_index(cells, region->box.high.y, end.y);
    for (int32_t y = cells_index(cells, region->box.low.y + cells->side - 1, end.y); y <= last_row; y++) {
        Span span = region_span(region, y * cells->side, y * cells->side);
        int32_t last = cells_index(cells, span.high, end.x);
        for (int32_t x = cells_index(cells, span.low + cells->side - 1, end.x); x <= last; x += WORD_BITS) {
            Quarters quarters = quarters_at(cells, (Point){x, y});
            for (uint64_t left = quarters_jutting(quarters) & bits_between(0, last - x); left;
                 left &= left - 1) {
                int32_t bit = bits_first(left);
                bool right = bits_has(quarters.blocked[0][1] | quarters.blocked[1][1], bit);
                bool below = bits_has(quarters.blocked[1][0] | quarters.blocked[1][1], bit);
                visit(context, (CellCorner){{x + bit, y}, {right ? -1 : 1, below ? -1 : 1}});
            }
        }
    }
}

/* The sum of the weight at each x of a line that runs to the right, no steeper than a diagonal. With
 * `turned`, x and y have been swapped to make it so. */
static int64_t sum_weights(const Cells *cells, Vec from, Vec to, bool turned) {
    Vec along = vec_sub(to, from);
    Point cell = {cells_index(cells, from.x, from.x), cells_index(cells, from.y, from.y)};
    int32_t last_row = cells_index(cells, to.y, to.y);
    int64_t sum = 0;
    for (Number x = from.x; x < to.x; cell.y += sign64(along.y)) {
        Number border = (cell.y + (along.y > 0)) * cells->side;
        bool stays_in_row = !along.y || cell.y == last_row;
        Number row_end = stays_in_row ? to.x : from.x + (border - from.y) * along.x / along.y;
        while (x < row_end) {
            Number cell_end = (cell.x + 1) * cells->side, end = min64(cell_end, row_end);
            sum += (end - x) * cells_weight(cells, turned ? (Point){cell.y, cell.x} : cell);
            cell.x += end == cell_end;
            x = end;
        }
    }
    return sum;
}

int64_t cells_line_cost(const Cells *cells, Vec from, Vec to, Number length) {
    int64_t least = length * cells->lightest;
    if (!cells->mixed || vec_equal(from, to)) return least;
    bool turned = abs64(to.y - from.y) > abs64(to.x - from.x);
    Vec a = turned ? (Vec){from.y, from.x} : from, b = turned ? (Vec){to.y, to.x} : to;
    int64_t sum = a.x < b.x ? sum_weights(cells, a, b, turned) : sum_weights(cells, b, a, turned);
    return max64(least, sum * MEAN_SCALE / abs64(b.x - a.x) * length / MEAN_SCALE);
}
