#include "world/walk/lattice.h"

#include "world/walk/posts.h"
#include "world/walk/tiling.h"

static TileSlot *slot_at(const Lattice *lattice, int32_t x, int32_t y) {
    return &lattice->slots[y * lattice->size.w + x];
}

static Rect tiles_over(Rect squares) {
    return rect_is_empty(squares) ? (Rect){0} : rect_cells(squares, TILE_SIDE);
}

const Tile *lattice_build(Lattice *lattice, Point index) {
    TileSlot *slot = slot_at(lattice, index.x, index.y);
    if (rect_contains(tiles_over(lattice->crowded), index)) {
        if (!slot->aside) slot->aside = tiling_make(lattice, index);
        if (slot->aside) slot->tile = tiling_make_crowded(lattice, index, slot->aside);
    } else {
        slot->tile = tiling_make(lattice, index);
    }
    lattice->failed |= !slot->tile;
    return slot->tile ? slot->tile : &lattice->solid;
}

Lattice *lattice_create(const Probe *probe) {
    Lattice *lattice = calloc(1, sizeof *lattice);
    if (!lattice) return NULL;
    Number side = probe->cells->side;
    lattice->probe = (Probe){probe->cells, probe->bodies, NULL, NONE, probe->reach, false};
    lattice->width = (int32_t)((2 * probe->reach + side - 1) / side);
    lattice->origin = lattice->width % 2 ? side / 2 : 0;
    Point last = lattice_square(lattice, probe->cells->page.high);
    lattice->size = (Size){last.x / TILE_SIDE + 1, last.y / TILE_SIDE + 1};
    lattice->slots = calloc((size_t)lattice->size.w * (size_t)lattice->size.h, sizeof *lattice->slots);
    if (!lattice->slots) {
        free(lattice);
        return NULL;
    }
    tiling_init(lattice);
    return lattice;
}

void lattice_destroy(Lattice *lattice) {
    if (!lattice) return;
    for (int32_t i = 0; i < lattice->size.w * lattice->size.h; i++)
        tiling_drop(lattice, lattice->slots[i].tile);
    frontier_free(&lattice->frontier);
    free(lattice->slots);
    free(lattice);
}

/* The squares that may feel a change within the box. */
static Rect squares_near(const Lattice *lattice, Box changed) {
    Box page = lattice->probe.cells->page, felt = box_grown(changed, posts_range(lattice));
    if (!box_overlaps(page, felt)) return (Rect){0};
    Point first = lattice_square(lattice, box_clamp(page, felt.low));
    Point last = lattice_square(lattice, box_clamp(page, felt.high));
    return (Rect){first.x, first.y, last.x - first.x + 1, last.y - first.y + 1};
}

void lattice_forget(Lattice *lattice, Box changed) {
    Rect tiles = tiles_over(squares_near(lattice, changed));
    lattice->revision++;
    for (int32_t y = tiles.y; y < tiles.y + tiles.h; y++) {
        for (int32_t x = tiles.x; x < tiles.x + tiles.w; x++) {
            TileSlot *slot = slot_at(lattice, x, y);
            tiling_drop(lattice, slot->tile);
            *slot = (TileSlot){.changed = lattice->revision};
        }
    }
}

/* Each crowded tile is set aside, or else it is dropped and gives way to any that was. */
static void exchange_tiles(Lattice *lattice, bool set_aside) {
    Rect tiles = tiles_over(lattice->crowded);
    for (int32_t y = tiles.y; y < tiles.y + tiles.h; y++) {
        for (int32_t x = tiles.x; x < tiles.x + tiles.w; x++) {
            TileSlot *slot = slot_at(lattice, x, y);
            if (!set_aside) tiling_drop(lattice, slot->tile);
            *slot = (TileSlot){slot->aside, set_aside ? slot->tile : NULL, slot->changed};
        }
    }
}

void lattice_admit(Lattice *lattice, const Bystanders *bystanders) {
    lattice->bystanders = bystanders;
    lattice->crowded = squares_near(lattice, bystanders->box);
    exchange_tiles(lattice, true);
}

void lattice_dismiss(Lattice *lattice) {
    exchange_tiles(lattice, false);
    lattice->bystanders = NULL;
    lattice->crowded = (Rect){0};
}

bool lattice_has_changed(const Lattice *lattice, Rect squares, uint64_t since) {
    Point last = {min32((squares.x + squares.w - 1) / TILE_SIDE, lattice->size.w - 1),
                  min32((squares.y + squares.h - 1) / TILE_SIDE, lattice->size.h - 1)};
    for (int32_t y = max32(squares.y, 0) / TILE_SIDE; y <= last.y; y++)
        for (int32_t x = max32(squares.x, 0) / TILE_SIDE; x <= last.x; x++)
            if (slot_at(lattice, x, y)->changed > since) return true;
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
