#include "world/walk/tiling.h"

#include <string.h>

#include "world/walk/measure.h"
#include "world/walk/posts.h"

#define OWN_BITS bits_between(1, TILE_SIDE)

/* Up to here, shifting a whole row is quicker than widening each run of cells in it. */
enum { FEW_SHIFTS = 4 };

/* How many cells on either side of those at a node are in a walker's way, in a row that is `row_gap` from
 * the node. -1 if not even those are. */
static int32_t reach_in_row(const Lattice *lattice, Number row_gap) {
    Number reach = lattice->probe.reach, side = lattice->probe.cells->side;
    if (row_gap >= reach) return -1;
    Number sideways =
        row_gap ? (Number)whole_sqrt((uint64_t)(reach * reach - row_gap * row_gap - 1)) : reach - 1;
    return (int32_t)((sideways + lattice->origin) / side);
}

/* The nodes, of 64 from `column` on, that lie from `before` left to `after` right of a blocking cell. */
static uint64_t spread_row(const Cells *cells, int32_t column, int32_t row, int32_t before, int32_t after) {
    uint64_t nodes = 0;
    if (before + after <= FEW_SHIFTS) {
        for (int32_t x = -after; x <= before; x++) nodes |= cells_blocked(cells, column + x, row);
        return nodes;
    }
    for (int32_t x = -after; x < WORD_BITS + before; x += WORD_BITS) {
        uint64_t blocked = cells_blocked(cells, column + x, row);
        uint64_t firsts = blocked & ~(blocked << 1), lasts = blocked & ~(blocked >> 1);
        for (; firsts; firsts &= firsts - 1, lasts &= lasts - 1)
            nodes |= bits_between(x + bits_first(firsts) - before, x + bits_first(lasts) + after);
    }
    return nodes;
}

static void find_open(const Lattice *lattice, Point first, Tile *tile) {
    const Cells *cells = lattice->probe.cells;
    Point last = {(int32_t)floor_div(cells->page.high.x - lattice->origin, cells->side),
                  (int32_t)floor_div(cells->page.high.y - lattice->origin, cells->side)};
    for (int32_t y = max32(0, -first.y); y < WORD_BITS && first.y + y <= last.y; y++)
        tile->open[y] = bits_between(-first.x, last.x - first.x);
    if (!cells->any_blocked) return;

    /* A node on a corner is at the cells before it too. */
    int32_t shared = lattice->origin ? 0 : 1;
    for (int32_t away = 0;; away++) {
        int32_t spread = reach_in_row(lattice, max64(0, away * cells->side - lattice->origin));
        if (spread < 0) return;
        for (int32_t y = 0; y < WORD_BITS; y++) {
            int32_t below = first.y + y + away, above = first.y + y - away - shared;
            if (tile->open[y]) tile->open[y] &= ~spread_row(cells, first.x, below, spread, spread + shared);
            if (tile->open[y] && above != below)
                tile->open[y] &= ~spread_row(cells, first.x, above, spread, spread + shared);
        }
    }
}

static bool costs_differ_round(const Cells *cells, Point cell) {
    int32_t own = cells_weight(cells, cell);
    for (int32_t y = max32(cell.y - 1, 0); y <= min32(cell.y + 1, cells->rows - 1); y++) {
        for (int32_t x = max32(cell.x - 1, 0); x <= min32(cell.x + 1, cells->columns - 1); x++) {
            int32_t weight = cells_weight(cells, (Point){x, y});
            if (weight && weight != own) return true;
        }
    }
    return false;
}

/* Which of up to 64 grounds differ from as many others. */
static uint64_t differing(const uint8_t *grounds, const uint8_t *others, int32_t count) {
    enum { AT_ONCE = 8 };
    uint64_t word = 0;
    for (int32_t x = 0; x < count; x += AT_ONCE) {
        if (x + AT_ONCE <= count && !memcmp(grounds + x, others + x, AT_ONCE)) continue;
        for (int32_t i = x; i < min32(x + AT_ONCE, count); i++)
            word |= (uint64_t)(grounds[i] != others[i]) << i;
    }
    return word;
}

static void find_rough(const Cells *cells, Point first, Tile *tile) {
    Rect area = rect_intersect(rect_at(first, (Size){WORD_BITS, WORD_BITS}),
                               (Rect){0, 0, cells->columns, cells->rows});
    if (!cells->mixed || rect_is_empty(area)) return;

    /* Costs can differ only next to a cell whose ground is not that on its right, or not that below it. */
    uint64_t borders[WORD_BITS] = {0};
    for (int32_t y = area.y; y < area.y + area.h; y++) {
        const uint8_t *row = cells->grounds + (size_t)y * (size_t)cells->columns + area.x;
        uint64_t word = differing(row, row + 1, area.w - 1);
        if (y + 1 < area.y + area.h) word |= differing(row, row + cells->columns, area.w);
        borders[y - first.y] = word << (area.x - first.x);
    }
    for (int32_t y = 1; y <= TILE_SIDE; y++) {
        uint64_t near = borders[y - 1] | borders[y] | borders[y + 1];
        for (uint64_t left = (near | near << 1 | near >> 1) & tile->open[y] & OWN_BITS; left;
             left &= left - 1) {
            int32_t x = bits_first(left);
            if (costs_differ_round(cells, (Point){first.x + x, first.y + y}))
                tile->rough[y] |= UINT64_C(1) << x;
        }
    }
}

/* Swaps ever smaller blocks across the diagonal. */
static void transpose(const uint64_t *rows, uint64_t *columns) {
    memcpy(columns, rows, WORD_BITS * sizeof *rows);
    uint64_t mask = UINT32_MAX;
    for (int32_t block = WORD_BITS / 2; block; block /= 2, mask ^= mask << block) {
        for (int32_t i = 0; i < WORD_BITS; i = (i + block + 1) & ~block) {
            uint64_t unlike = (columns[i] >> block ^ columns[i + block]) & mask;
            columns[i] ^= unlike << block;
            columns[i + block] ^= unlike;
        }
    }
}

/* A jump ends at a closed or rough node, and at one where a way opens to the side. */
static void find_stops_along(const uint64_t *open, const uint64_t *rough, uint64_t *forwards,
                             uint64_t *backwards) {
    for (int32_t i = 1; i <= TILE_SIDE; i++) {
        uint64_t a = open[i - 1], b = open[i + 1], always = ~open[i] | rough[i];
        forwards[i] = (always | (a & ~(a << 1)) | (b & ~(b << 1))) & OWN_BITS;
        backwards[i] = (always | (a & ~(a >> 1)) | (b & ~(b >> 1))) & OWN_BITS;
    }
}

static void find_stops(Tile *tile) {
    uint64_t open[WORD_BITS], rough[WORD_BITS];
    transpose(tile->open, open);
    transpose(tile->rough, rough);
    find_stops_along(tile->open, tile->rough, tile->stops[WAY_RIGHT], tile->stops[WAY_LEFT]);
    find_stops_along(open, rough, tile->stops[WAY_DOWN], tile->stops[WAY_UP]);
}

static bool tile_is_like(const Tile *tile, const Tile *other) {
    return !memcmp(tile->open, other->open, sizeof tile->open) &&
           !memcmp(tile->rough, other->rough, sizeof tile->rough);
}

void tiling_init(Lattice *lattice) {
    memset(lattice->empty.open, UINT8_MAX, sizeof lattice->empty.open);
    find_stops(&lattice->solid);
}

void tiling_drop(Lattice *lattice, Tile *tile) {
    if (!tile || tile == &lattice->empty || tile == &lattice->solid) return;
    ARRAY_FREE(&tile->posts);
    free(tile);
}

/* The tile's `open` is known, and its `rough` but for the posts. */
static Tile *finish(Lattice *lattice, const Bystanders *bystanders, Point index, Tile *tile) {
    if (!posts_plant(lattice, bystanders, index, tile)) {
        tiling_drop(lattice, tile);
        return NULL;
    }
    for (int32_t y = 0; y < WORD_BITS; y++) tile->rough[y] |= tile->cramped[y];
    Tile *shared = tile->open[1] ? &lattice->empty : &lattice->solid;
    if (tile_is_like(tile, shared)) {
        tiling_drop(lattice, tile);
        return shared;
    }
    find_stops(tile);
    return tile;
}

Tile *tiling_make(Lattice *lattice, Point index) {
    Tile *tile = calloc(1, sizeof *tile);
    if (!tile) return NULL;
    find_open(lattice, tile_first_square(index), tile);
    find_rough(lattice->probe.cells, tile_first_square(index), tile);
    return finish(lattice, NULL, index, tile);
}

Tile *tiling_make_crowded(Lattice *lattice, Point index, const Tile *plain) {
    Tile *tile = malloc(sizeof *tile);
    if (!tile) return NULL;
    *tile = *plain;
    memset(&tile->posts, 0, sizeof tile->posts);
    if (!ARRAY_RESERVE(&tile->posts, plain->posts.count)) {
        free(tile);
        return NULL;
    }
    for (int32_t i = 0; i < plain->posts.count; i++) tile->posts.items[i] = plain->posts.items[i];
    tile->posts.count = plain->posts.count;
    return finish(lattice, lattice->bystanders, index, tile);
}
