/* Grids of tiles: drawing them, and finding which of their cells animation changes. */
#ifndef RENDER_TILE_GRID_H
#define RENDER_TILE_GRID_H

#include "render/damage.h"
#include "resource/library.h"

/* A grid where it lies on the page, as it is at some tick. */
typedef struct GridView {
    const Library *library;
    const TileGrid *grid;
    Point at;
    int64_t tick;
} GridView;

/* Makes every tile and every frame ready to be drawn. */
bool tile_grid_load(Library *library, const TileGrid *grid, Error *error);

/* Holds all that it can draw. */
Rect tile_grid_bounds(const TileGrid *grid, Point at);
void tile_grid_draw(const GridView *view, const Canvas *canvas);

/* True only if it draws an opaque pixel all over an area, which is not empty. */
bool tile_grid_hides(const GridView *view, Rect area);

/* Damages the tiles in an area that showed another frame at the tick `before`. Gives the next tick at which
 * any of those in it changes, or NEVER. */
int64_t tile_grid_animate(const GridView *view, Rect area, int64_t before, Damage *damage);

#endif
