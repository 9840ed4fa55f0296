#include "world/walk/cells.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "world/walk/rows.h"

enum { WEIGHT_ONE = 1000, MEAN_SCALE = 1024 };

/* Ground lies in patches, so cells are read this many at a time, and a ground at a time among those. */
enum { RUN = 8 };

#define EACH_BYTE UINT64_C(0x0101010101010101)

/* Spelt out, since compilers make one load of this but not of a loop. */
static inline uint64_t read_run(const uint8_t *at) {
    return (uint64_t)at[0] | (uint64_t)at[1] << 8 | (uint64_t)at[2] << 16 | (uint64_t)at[3] << 24 |
           (uint64_t)at[4] << 32 | (uint64_t)at[5] << 40 | (uint64_t)at[6] << 48 | (uint64_t)at[7] << 56;
}

/* The lowest bit of each byte of RUN cells, if it has that ground. */
static inline uint64_t cells_with(const uint8_t *grounds, uint8_t ground) {
    const uint64_t low_seven = EACH_BYTE * INT8_MAX;
    uint64_t unlike = read_run(grounds) ^ EACH_BYTE * ground;
    return ~(((unlike & low_seven) + low_seven) | unlike) >> (CHAR_BIT - 1) & EACH_BYTE;
}

static void count_grounds(Cells *cells, size_t count) {
    size_t i = 0;
    for (; i + RUN <= count; i += RUN) {
        for (uint64_t left = EACH_BYTE, alike; left; left ^= alike) {
            uint8_t ground = cells->grounds[i + (size_t)bits_first(left) / CHAR_BIT];
            alike = cells_with(cells->grounds + i, ground);
            cells->counts[ground] += (int64_t)(alike * EACH_BYTE >> (WORD_BITS - CHAR_BIT));
        }
    }
    for (; i < count; i++) cells->counts[cells->grounds[i]]++;
}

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
    cells->jutting = calloc((size_t)cells->stride * ((size_t)cells->rows + 1), sizeof *cells->jutting);
    if (!cells->grounds || !cells->blocked || !cells->jutting) return false;

    for (int32_t ground = 0; ground < GROUND_KINDS; ground++) cells->weights[ground] = WEIGHT_ONE;
    if (grounds) {
        memcpy(cells->grounds, grounds, count);
        count_grounds(cells, count);
    } else {
        cells->counts[0] = (int64_t)count;
    }
    take_stock(cells);
    return true;
}

void cells_free(Cells *cells) {
    free(cells->grounds);
    free(cells->blocked);
    free(cells->jutting);
}

/* The four cells round each of 64 grid points: [below][to the right]. */
typedef struct Quarters {
    uint64_t blocked[2][2];
} Quarters;

static inline Quarters quarters_at(const Cells *cells, Point first) {
    return (Quarters){
        {{cells_blocked(cells, first.x - 1, first.y - 1), cells_blocked(cells, first.x, first.y - 1)},
         {cells_blocked(cells, first.x - 1, first.y), cells_blocked(cells, first.x, first.y)}}};
}

/* The points with just one blocking cell round them. */
static uint64_t quarters_jutting(Quarters quarters) {
    const uint64_t *above = quarters.blocked[0], *below = quarters.blocked[1];
    return (above[0] ^ above[1] ^ below[0] ^ below[1]) & ~(above[0] & above[1]) & ~(below[0] & below[1]);
}

/* Which of up to 64 cells block. */
static uint64_t find_blocked(const Cells *cells, const uint8_t *grounds, int32_t count) {
    const uint64_t gather = UINT64_C(0x0102040810204080); /* Each byte's lowest bit, into the highest byte. */
    uint64_t word = 0;
    int32_t x = 0;
    for (; x + RUN <= count; x += RUN) {
        uint64_t blocked = 0;
        for (uint64_t left = EACH_BYTE, alike; left; left ^= alike) {
            uint8_t ground = grounds[x + bits_first(left) / CHAR_BIT];
            alike = cells_with(grounds + x, ground);
            blocked |= cells->weights[ground] ? 0 : alike;
        }
        word |= blocked * gather >> (WORD_BITS - CHAR_BIT) << x;
    }
    for (; x < count; x++) word |= (uint64_t)!cells->weights[grounds[x]] << x;
    return word;
}

/* Leaves memory untouched where it can. */
static void set_word(const Cells *cells, uint64_t *bits, Point first, uint64_t word) {
    uint64_t *at = bits + (size_t)first.y * (size_t)cells->stride + first.x / WORD_BITS;
    if (*at != word) *at = word;
}

static void note_blocked(Cells *cells, Rect area) {
    int32_t first = area.x / WORD_BITS * WORD_BITS;
    for (int32_t y = area.y; y < area.y + area.h; y++) {
        const uint8_t *row = cells->grounds + (size_t)y * (size_t)cells->columns;
        for (int32_t x = first; x < area.x + area.w; x += WORD_BITS)
            set_word(cells, cells->blocked, (Point){x, y},
                     find_blocked(cells, row + x, min32(cells->columns - x, WORD_BITS)));
    }
    for (int32_t y = area.y; y <= area.y + area.h; y++)
        for (int32_t x = first; x <= area.x + area.w; x += WORD_BITS)
            set_word(cells, cells->jutting, (Point){x, y},
                     quarters_jutting(quarters_at(cells, (Point){x, y})));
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

uint64_t cells_corners(const Cells *cells, Point first, Point facing) {
    Quarters quarters = quarters_at(cells, first);
    return quarters_jutting(quarters) & quarters.blocked[facing.y < 0][facing.x < 0];
}

/* Only one of the four cells round the point blocks. */
static CellCorner corner_at(const Cells *cells, Point at) {
    uint64_t above = cells_blocked(cells, at.x - 1, at.y - 1) & 3,
             below = cells_blocked(cells, at.x - 1, at.y) & 3;
    return (CellCorner){at, {(above | below) & 2 ? -1 : 1, below ? -1 : 1}};
}

static inline void visit_row(const Cells *cells, Point first, int32_t last, CellCornerVisitor *visit,
                             void *context) {
    for (; first.x <= last; first.x += WORD_BITS)
        for (uint64_t some = cells_span(cells, cells->jutting, first, last); some; some &= some - 1)
            visit(context, corner_at(cells, (Point){first.x + bits_first(some), first.y}));
}

void cells_visit_corners(const Cells *cells, Box box, CellCornerVisitor *visit, void *context) {
    if (!cells->any_blocked) return;
    Rows rows = rows_of_points(cells, box, 0);
    for (int32_t y = rows.first.y; y <= rows.last.y; y++)
        visit_row(cells, (Point){rows.first.x, y}, rows.last.x, visit, context);
}

static void order_by_height(Vec *a, Vec *b) {
    Vec top = a->y < b->y ? *a : *b;
    *b = a->y < b->y ? *b : *a;
    *a = top;
}

void cells_visit_corners_by(const Cells *cells, const Vec triangle[3], Number pad, CellCornerVisitor *visit,
                            void *context) {
    if (!cells->any_blocked) return;
    Vec top = triangle[0], middle = triangle[1], bottom = triangle[2];
    order_by_height(&top, &middle);
    order_by_height(&middle, &bottom);
    order_by_height(&top, &middle);
    Rows rows = rows_of_points(cells, box_grown(box_with(box_of(top, bottom), middle), pad), pad);

    /* The two short sides bound it on the middle point's side, and the long one on the other. */
    RowBound left[2], right[2], long_left, long_right;
    rows_bounds(&rows, top, middle, &left[0], &right[0]);
    rows_bounds(&rows, middle, bottom, &left[1], &right[1]);
    rows_bounds(&rows, top, bottom, &long_left, &long_right);
    if (short_cross(vec_sub(bottom, top), vec_sub(middle, top)) > 0)
        right[0] = right[1] = long_right;
    else
        left[0] = left[1] = long_left;
    for (int32_t y = rows.first.y; y <= rows.last.y; y++)
        visit_row(cells, (Point){row_first(&left[0], row_first(&left[1], rows.first.x)), y},
                  row_last(&right[0], row_last(&right[1], rows.last.x)), visit, context);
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
