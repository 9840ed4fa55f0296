#include "load/tiled/outline.h"

#include <string.h>

#include "model/game_def.h"

enum { CELLS_A_STEP = 64 };

/* Sines are in 2^24ths. */
#define SINE_ONE (INT64_C(1) << 24)
#define HALF_TURN_RADIANS INT64_C(52707179)

static int64_t ceil_div(int64_t value, int64_t divisor) {
    return -floor_div(-value, divisor);
}

/* From column `first` up to but not including `end`. */
static void block_span(Obstacles *obstacles, int64_t row, int64_t first, int64_t end) {
    first = max64(first, 0);
    end = min64(end, obstacles->size.w);
    obstacles->work++;
    if (first >= end || row < 0 || row >= obstacles->size.h) return;
    memset(obstacles->cells + row * obstacles->size.w + first, GROUND_OBSTACLE, (size_t)(end - first));
    obstacles->work += (end - first) / CELLS_A_STEP;
}

void obstacles_add_rect(Obstacles *obstacles, Rect pixels) {
    Rect cells = rect_intersect(rect_cells(pixels, obstacles->side), rect_of_size(obstacles->size));
    for (int32_t row = cells.y; row < cells.y + cells.h; row++)
        block_span(obstacles, row, cells.x, cells.x + cells.w);
}

/* An edge that runs between cells passes through none, unless it is `thick`. `a` is not below `b`. */
static void block_edge(Obstacles *obstacles, Point a, Point b, bool thick) {
    int64_t dx = (int64_t)b.x - a.x, dy = (int64_t)b.y - a.y, scale = max64(dy, 1), side = obstacles->side;
    int64_t end_row = min64(ceil_div(b.y + (thick && !dy), side), obstacles->size.h);
    for (int64_t row = max64(floor_div(a.y, side), 0); row < end_row; row++) {
        /* Where it comes into the row and leaves it, times `scale`. */
        int64_t in = dy ? a.x * dy + dx * (max64(row * side, a.y) - a.y) : a.x;
        int64_t out = dy ? a.x * dy + dx * (min64((row + 1) * side, b.y) - a.y) : b.x;
        block_span(obstacles, row, floor_div(min64(in, out), scale * side),
                   ceil_div(max64(in, out) + (thick && !dx), scale * side));
    }
}

/* Notes where the edge crosses each row's middle: as the row, and the first column whose middle is past it.
 */
static bool add_crossings(Obstacles *obstacles, Point a, Point b) {
    /* In half pixels, since a cell's side may be odd. */
    const int64_t half = obstacles->side, side = 2 * half, x = 2 * (int64_t)a.x, y = 2 * (int64_t)a.y;
    const int64_t dx = (int64_t)b.x - a.x, dy = (int64_t)b.y - a.y;
    int64_t end_row = min64(ceil_div(y + 2 * dy - half, side), obstacles->size.h);
    for (int64_t row = max64(ceil_div(y - half, side), 0); dy && row < end_row; row++) {
        int64_t column = ceil_div((x - half) * dy + dx * (row * side + half - y), dy * side);
        if (!ARRAY_PUSH(&obstacles->crossings, row << 32 | clamp64(column, 0, obstacles->size.w)))
            return false;
    }
    return true;
}

static int compare_crossings(const void *left, const void *right) {
    int64_t a = *(const int64_t *)left, b = *(const int64_t *)right;
    return (a > b) - (a < b);
}

static void block_between_crossings(Obstacles *obstacles) {
    int64_t *crossings = obstacles->crossings.items;
    if (!obstacles->crossings.count) return;
    qsort(crossings, (size_t)obstacles->crossings.count, sizeof *crossings, compare_crossings);
    for (int32_t i = 0; i + 1 < obstacles->crossings.count; i += 2)
        block_span(obstacles, crossings[i] >> 32, crossings[i] & INT32_MAX, crossings[i + 1] & INT32_MAX);
}

/* A wall drawn with no width or no height is still a wall. */
static bool is_flat(const Outline *outline) {
    bool upright = true, level = true;
    for (int32_t i = 1; i < outline->count; i++) {
        upright &= outline->points[i].x == outline->points[0].x;
        level &= outline->points[i].y == outline->points[0].y;
    }
    return upright || level;
}

bool obstacles_add_outline(Obstacles *obstacles, const Outline *outline, Point at) {
    bool filled = outline->closed && !is_flat(outline);
    obstacles->crossings.count = 0;
    obstacles->work += outline->count;
    for (int32_t i = 0; i < outline->count - !filled; i++) {
        Point from = outline->points[i], to = outline->points[(i + 1) % outline->count];
        if (from.x == to.x && from.y == to.y) continue;
        Point top = from.y <= to.y ? from : to, bottom = from.y <= to.y ? to : from;
        top = (Point){top.x + at.x, top.y + at.y};
        bottom = (Point){bottom.x + at.x, bottom.y + at.y};
        block_edge(obstacles, top, bottom, !filled);
        if (filled && !add_crossings(obstacles, top, bottom)) return false;
    }
    block_between_crossings(obstacles);
    return true;
}

/* By Taylor's series, and exact at quarter turns. */
static int64_t sine(Number degrees) {
    const Number half_turn = number_of(180);
    int64_t half_turns = floor_div(degrees, half_turn);
    degrees -= half_turns * half_turn;
    int64_t angle = min64(degrees, half_turn - degrees) * HALF_TURN_RADIANS / half_turn, sum = 0;
    for (int64_t term = angle, n = 2; term; n += 2) {
        sum += term;
        term = -term * angle / SINE_ONE * angle / SINE_ONE / (n * (n + 1));
    }
    if (degrees * 2 == half_turn) sum = SINE_ONE;
    return half_turns % 2 ? -sum : sum;
}

Vec vec_turned(Vec point, Number degrees) {
    if (!degrees) return point;
    int64_t s = sine(degrees), c = sine(degrees + number_of(90));
    return (Vec){(point.x * c - point.y * s) / SINE_ONE, (point.x * s + point.y * c) / SINE_ONE};
}
