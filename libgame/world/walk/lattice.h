/* The points that a search may use, for walkers of one radius.
 *
 * The page is cut into squares the size of a cell, each with a NODE in the middle. The nodes are the cells'
 * centres for a walker that needs an odd number of cells to pass, and their corners otherwise, so a line of
 * nodes runs down every corridor that it fits. A node is OPEN if no cell is in the walker's way there. The
 * cells never bar a step between open nodes, nor a diagonal one with both nodes beside it open.
 *
 * Where nodes are too coarse there are also POSTS, strung along the outlines of obstacles (see posts.h). A
 * node within a square of an outline is CRAMPED: each step from it needs the exact test. A node is ROUGH if
 * it is cramped or has grounds of different costs round it. Over all other nodes the search may jump.
 *
 * All this is a cache, built in tiles when first asked for and dropped when something near them changes. */
#ifndef WORLD_WALK_LATTICE_H
#define WORLD_WALK_LATTICE_H

#include "world/walk/clearance.h"
#include "world/walk/frontier.h"

/* A tile's words hold its own squares in bits 1 to TILE_SIDE, between a copy of its neighbours' nearest. */
enum { TILE_SIDE = WORD_BITS - 2 };

typedef enum Way { WAY_RIGHT, WAY_LEFT, WAY_DOWN, WAY_UP, WAY_COUNT } Way;

typedef struct Post {
    Vec at;
    int32_t square; /* Its row in the tile times WORD_BITS, plus its column. */
} Post;

typedef struct Tile {
    uint64_t open[WORD_BITS], cramped[WORD_BITS], rough[WORD_BITS]; /* By rows. */
    uint64_t posted[WORD_BITS];                                     /* The squares with posts. */
    uint64_t stops[WAY_COUNT][WORD_BITS]; /* Where a jump ends. By rows, but by columns for down and up. */
    ARRAY(Post) posts;                    /* In order of square, then of place. */
} Tile;

typedef struct TileSlot {
    Tile *tile;       /* NULL if it is not built. */
    Tile *aside;      /* While there are bystanders near: the tile without them, or NULL. */
    uint64_t changed; /* The revision at which it last did. */
} TileSlot;

typedef struct Lattice {
    Probe probe;   /* With no body of its own, and no bystanders. */
    int32_t width; /* How many cells the walker needs to pass. */
    Number origin; /* The x, and the y, of the first node. */
    Size size;     /* In tiles. */
    TileSlot *slots;
    uint64_t revision;            /* Counts the changes. */
    const Bystanders *bystanders; /* Or NULL. */
    Rect crowded;                 /* The squares that those may change. */
    Frontier frontier;            /* Of the searches over it. */
    Tile empty, solid;            /* Shared by all the tiles like them. */
    bool failed; /* Memory ran out, and a tile was given as solid. Whoever reads this clears it. */
} Lattice;

/* Where a square is kept. */
typedef struct TilePlace {
    const Tile *tile;
    Point index; /* Of the tile. */
    Point bit;   /* In the tile. */
} TilePlace;

/* NULL when memory runs out. */
Lattice *lattice_create(const Probe *probe);
void lattice_destroy(Lattice *lattice);

/* Drops all that a change within the box may have made untrue. */
void lattice_forget(Lattice *lattice, Box changed);

/* From the one call to the other there are bystanders, and nothing else may change. Neither is a revision. */
void lattice_admit(Lattice *lattice, const Bystanders *bystanders);
void lattice_dismiss(Lattice *lattice);

/* Whether a tile with any of these squares has changed since that revision. */
bool lattice_has_changed(const Lattice *lattice, Rect squares, uint64_t since);

/* How far a point where the walker can be may lie from the nodes and posts. */
Number lattice_slack(const Probe *probe);

/* For lattice_tile(). */
const Tile *lattice_build(Lattice *lattice, Point index);

/* Beyond the lattice all is solid. */
static inline const Tile *lattice_tile(Lattice *lattice, Point index) {
    if (!rect_contains(rect_of_size(lattice->size), index)) return &lattice->solid;
    const Tile *tile = lattice->slots[index.y * lattice->size.w + index.x].tile;
    return tile ? tile : lattice_build(lattice, index);
}

/* The square's column and row are -1 or more. */
static inline TilePlace lattice_place(Lattice *lattice, Point square) {
    Point index = {(square.x + TILE_SIDE) / TILE_SIDE - 1, (square.y + TILE_SIDE) / TILE_SIDE - 1};
    return (TilePlace){lattice_tile(lattice, index),
                       index,
                       {square.x - index.x * TILE_SIDE + 1, square.y - index.y * TILE_SIDE + 1}};
}

static inline Vec lattice_node(const Lattice *lattice, Point square) {
    return vec_add(cells_corner(lattice->probe.cells, square), (Vec){lattice->origin, lattice->origin});
}

static inline Point lattice_square(const Lattice *lattice, Vec point) {
    Number side = lattice->probe.cells->side, shift = side / 2 - lattice->origin;
    return (Point){(int32_t)floor_div(point.x + shift, side), (int32_t)floor_div(point.y + shift, side)};
}

/* The square at bit 0 of a tile's first word. */
static inline Point tile_first_square(Point index) {
    return (Point){index.x * TILE_SIDE - 1, index.y * TILE_SIDE - 1};
}

/* In the ring of squares that lie `ring` from a middle one: from one to the next in the row `dy` from it. */
static inline int32_t ring_step(int32_t ring, int32_t dy) {
    return dy == ring || dy == -ring ? 1 : 2 * ring;
}

/* Holds all the squares of a tile, with those copied from its neighbours. */
Box lattice_tile_box(const Lattice *lattice, Point index);

/* Whether the node at an offset of up to 1 from the place is open. */
static inline bool place_is_open(const TilePlace *place, int32_t dx, int32_t dy) {
    return bits_has(place->tile->open[place->bit.y + dy], place->bit.x + dx);
}

/* Whether the cells allow a step from an open node to its neighbour. */
static inline bool place_can_step(const TilePlace *place, Point step) {
    return place_is_open(place, step.x, step.y) && place_is_open(place, step.x, 0) &&
           place_is_open(place, 0, step.y);
}

static inline bool place_is_rough(const TilePlace *place) {
    return bits_has(place->tile->rough[place->bit.y], place->bit.x);
}

static inline bool place_is_cramped(const TilePlace *place) {
    return bits_has(place->tile->cramped[place->bit.y], place->bit.x);
}

/* Gives how many posts the square has, and the first of them. */
int32_t place_posts(const TilePlace *place, const Post **first);

#endif
