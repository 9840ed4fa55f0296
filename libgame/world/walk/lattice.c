#include "world/walk/lattice.h"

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

static bool is_one_ground(const Cells *cells, Point first) {
    Rect area = rect_intersect(rect_at(first, (Size){WORD_BITS, WORD_BITS}),
                               (Rect){0, 0, cells->columns, cells->rows});
    if (rect_is_empty(area)) return true;
    const uint8_t *top = cells->grounds + (size_t)area.y * (size_t)cells->columns + area.x;
    for (int32_t y = 1; y < area.h; y++)
        if (memcmp(top, top + (size_t)y * (size_t)cells->columns, (size_t)area.w) != 0) return false;
    return memcmp(top, top + 1, (size_t)area.w - 1) == 0;
}

static void find_rough(const Cells *cells, Point first, Tile *tile) {
    memcpy(tile->rough, tile->cramped, sizeof tile->rough);
    if (!cells->mixed || is_one_ground(cells, first)) return;
    for (int32_t y = 1; y <= TILE_SIDE; y++) {
        for (uint64_t left = tile->open[y] & OWN_BITS; left; left &= left - 1) {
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
            uint64_t differing = (columns[i] >> block ^ columns[i + block]) & mask;
            columns[i] ^= differing << block;
            columns[i + block] ^= differing;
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

static void drop_tile(Lattice *lattice, Tile *tile) {
    if (!tile || tile == &lattice->empty || tile == &lattice->solid) return;
    ARRAY_FREE(&tile->posts);
    free(tile);
}

const Tile *lattice_build(Lattice *lattice, Point index) {
    Tile *tile = calloc(1, sizeof *tile);
    if (!tile || !posts_plant(lattice, index, tile)) {
        drop_tile(lattice, tile);
        lattice->failed = true;
        return &lattice->solid;
    }
    find_open(lattice, tile_first_square(index), tile);
    find_rough(lattice->probe.cells, tile_first_square(index), tile);

    Tile *shared = tile->open[1] ? &lattice->empty : &lattice->solid;
    if (tile_is_like(tile, shared)) {
        drop_tile(lattice, tile);
        tile = shared;
    } else {
        find_stops(tile);
    }
    lattice->tiles[index.y * lattice->size.w + index.x] = tile;
    return tile;
}

Lattice *lattice_create(const Probe *probe) {
    Lattice *lattice = calloc(1, sizeof *lattice);
    if (!lattice) return NULL;
    Number side = probe->cells->side;
    lattice->probe = (Probe){probe->cells, probe->bodies, NONE, probe->reach, false};
    lattice->width = (int32_t)((2 * probe->reach + side - 1) / side);
    lattice->origin = lattice->width % 2 ? side / 2 : 0;
    Point last = lattice_square(lattice, probe->cells->page.high);
    lattice->size = (Size){last.x / TILE_SIDE + 1, last.y / TILE_SIDE + 1};
    size_t count = (size_t)lattice->size.w * (size_t)lattice->size.h;
    lattice->tiles = (Tile **)calloc(count, sizeof(Tile *));
    lattice->changed = calloc(count, sizeof *lattice->changed);
    if (!lattice->tiles || !lattice->changed) {
        free((void *)lattice->tiles);
        free(lattice->changed);
        free(lattice);
        return NULL;
    }
    memset(lattice->empty.open, UINT8_MAX, sizeof lattice->empty.open);
    find_stops(&lattice->solid);
    return lattice;
}

void lattice_destroy(Lattice *lattice) {
    if (!lattice) return;
    lattice_forget(lattice, lattice->probe.cells->page);
    frontier_free(&lattice->frontier);
    free((void *)lattice->tiles);
    free(lattice->changed);
    free(lattice);
}

void lattice_forget(Lattice *lattice, Box changed) {
    Box page = lattice->probe.cells->page, felt = box_grown(changed, posts_range(lattice));
    if (!box_overlaps(page, felt)) return;
    lattice->revision++;
    Point first = lattice_square(lattice, box_clamp(page, felt.low));
    Point last = lattice_square(lattice, box_clamp(page, felt.high));
    for (int32_t y = first.y / TILE_SIDE; y <= last.y / TILE_SIDE; y++) {
        for (int32_t x = first.x / TILE_SIDE; x <= last.x / TILE_SIDE; x++) {
            Tile **tile = &lattice->tiles[y * lattice->size.w + x];
            drop_tile(lattice, *tile);
            *tile = NULL;
            lattice->changed[y * lattice->size.w + x] = lattice->revision;
        }
    }
}

bool lattice_has_changed(const Lattice *lattice, Rect squares, uint64_t since) {
    Point last = {min32((squares.x + squares.w - 1) / TILE_SIDE, lattice->size.w - 1),
                  min32((squares.y + squares.h - 1) / TILE_SIDE, lattice->size.h - 1)};
    for (int32_t y = max32(squares.y, 0) / TILE_SIDE; y <= last.y; y++)
        for (int32_t x = max32(squares.x, 0) / TILE_SIDE; x <= last.x; x++)
            if (lattice->changed[y * lattice->size.w + x] > since) return true;
    return false;
}

Number lattice_slack(const Probe *probe) {
    /* A square's diagonal, and the length of the wedge between an outline's arc and a line that it touches.
     */
    Number side = probe->cells->side;
    return side * 3 / 2 + (Number)whole_sqrt((uint64_t)(2 * probe->reach * side));
}

Box lattice_tile_box(const Lattice *lattice, Point index) {
    Number side = lattice->probe.cells->side;
    Vec low = vec_sub(lattice_node(lattice, tile_first_square(index)), (Vec){side / 2, side / 2});
    return (Box){low, {low.x + WORD_BITS * side - 1, low.y + WORD_BITS * side - 1}};
}

int32_t place_posts(const TilePlace *place, const Post **first) {
    const Tile *tile = place->tile;
    if (!bits_has(tile->posted[place->bit.y], place->bit.x)) return 0;
    int32_t square = place->bit.y * WORD_BITS + place->bit.x, low = 0, high = tile->posts.count;
    while (low < high) {
        int32_t middle = low + (high - low) / 2;
        if (tile->posts.items[middle].square < square)
            low = middle + 1;
        else
            high = middle;
    }
    while (high < tile->posts.count && tile->posts.items[high].square == square) high++;
    *first = &tile->posts.items[low];
    return high - low;
}
