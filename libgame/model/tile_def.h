/* Tiles, and the grids that lay them out as scenery. */
#ifndef MODEL_TILE_DEF_H
#define MODEL_TILE_DEF_H

#include "base/geometry.h"

/* The diagonal flip swaps x and y, and is made first. */
enum { FLIP_X = 1, FLIP_Y = 2, FLIP_DIAGONAL = 4 };

/* How a flipped tile is stretched, and then turned about its centre. Zeroed is neither. */
typedef struct TileWarp {
    Size box;     /* Holds the result. */
    Vec center;   /* In the box. */
    Vec size;     /* Before the turn. */
    Number turn;  /* In degrees, clockwise. */
    bool repeats; /* Copies of it fill the box. */
} TileWarp;

#define ENDLESS_FRAME INT64_MAX

typedef struct TileFrame {
    int32_t tile; /* One that is not animated. */
    int64_t end;  /* In milliseconds from the start of the first frame, or for the last, ENDLESS_FRAME. */
} TileFrame;

/* A part of an image, exactly as one or more cells show it. */
typedef struct TileDef {
    int32_t image;
    Rect source;  /* It lies inside the image. */
    Point offset; /* From the cell's top left to that of the flipped tile, or of the warp's box. */
    uint8_t flips, opacity;
    uint32_t shade; /* The complement of its tint, 0xAARRGGBB, so that 0 is none. */
    int32_t frame_count;
    const TileFrame *frames; /* NULL unless it is animated. The rest is then as in the first frame. */
    TileWarp warp;
} TileDef;

typedef struct TileGrid {
    int32_t columns, rows;
    Size cell;     /* From one column to the next, and one row; or if they are staggered, two rows. */
    Point stagger; /* From each even row to the next one, or 0 0 if rows are not staggered. */
    Point skew;    /* How far right each row begins of the last, and down each column. Never with stagger. */
    const int32_t *cells; /* By rows: an index into the game's tiles, or NONE. */
    const int32_t *used;  /* Every tile that is ever drawn, which for animated ones means their frames. */
    int32_t used_count;
    Rect reach;                /* From a cell's top left, holds each of those. */
    bool leftward, upward;     /* The order of drawing, which shows where tiles overlap. */
    bool repeats_x, repeats_y; /* Its only cell goes on for ever both ways. */
    bool animated;
} TileGrid;

static inline Size tile_flipped_size(const TileDef *tile) {
    Rect source = tile->source;
    return tile->flips & FLIP_DIAGONAL ? (Size){source.h, source.w} : (Size){source.w, source.h};
}

/* What a tile covers, from its cell's top left. */
static inline Rect tile_bounds(const TileDef *tile) {
    return rect_at(tile->offset, tile->warp.box.w ? tile->warp.box : tile_flipped_size(tile));
}

/* The top left of a cell, from that of the first. */
static inline Point tile_grid_place(const TileGrid *grid, Point cell) {
    if (!grid->stagger.y)
        return (Point){cell.x * grid->cell.w + cell.y * grid->skew.x,
                       cell.y * grid->cell.h + cell.x * grid->skew.y};
    int32_t odd = cell.y % 2;
    return (Point){cell.x * grid->cell.w + odd * grid->stagger.x,
                   cell.y / 2 * grid->cell.h + odd * grid->stagger.y};
}

#endif
