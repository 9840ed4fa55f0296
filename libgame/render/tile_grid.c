#include "render/tile_grid.h"

#include "model/session.h"
#include "picture/kernels/sprite_runs.h"

enum { MILLISECONDS = 1000, BEYOND_ANY_PAGE = 1 << 28 };

bool tile_grid_load(Library *library, const TileGrid *grid, Error *error) {
    for (int32_t i = 0; i < grid->used_count; i++)
        if (!library_tile(library, grid->used[i], error)) return false;
    return true;
}

/* From the top left of a cell, holds its tile and that of the staggered cell below. */
static Rect reach_of(const TileGrid *grid) {
    return rect_union(grid->reach, rect_moved(grid->reach, grid->stagger.x, grid->stagger.y));
}

Rect tile_grid_bounds(const TileGrid *grid, Point at) {
    Rect bounds = {0};
    for (int32_t corner = 0; corner < 4; corner++) {
        /* The reach takes in odd rows. */
        int32_t last_row = grid->stagger.y ? (grid->rows - 1) & ~1 : grid->rows - 1;
        Point place = tile_grid_place(grid, (Point){corner % 2 * (grid->columns - 1), corner / 2 * last_row});
        bounds = rect_union(bounds, rect_moved(reach_of(grid), at.x + place.x, at.y + place.y));
    }
    if (grid->repeats_x) bounds = (Rect){-BEYOND_ANY_PAGE, bounds.y, 2 * BEYOND_ANY_PAGE, bounds.h};
    if (grid->repeats_y) bounds = (Rect){bounds.x, -BEYOND_ANY_PAGE, bounds.w, 2 * BEYOND_ANY_PAGE};
    return bounds;
}

/* The columns and rows that hold every cell whose top left lies in `places`. */
static Rect skewed_cells(const TileGrid *grid, Rect places) {
    int64_t cell_area = (int64_t)grid->cell.w * grid->cell.h - (int64_t)grid->skew.x * grid->skew.y;
    Rect cells = {0};
    for (int32_t corner = 0; corner < 4; corner++) {
        int64_t x = places.x + corner % 2 * places.w, y = places.y + corner / 2 * places.h;
        int64_t column = floor_div(x * grid->cell.h - y * grid->skew.x, cell_area);
        int64_t row = floor_div(y * grid->cell.w - x * grid->skew.y, cell_area);
        cells = rect_union(cells, (Rect){(int32_t)clamp64(column, -1, grid->columns),
                                         (int32_t)clamp64(row, -1, grid->rows), 1, 1});
    }
    return rect_intersect(cells, (Rect){0, 0, grid->columns, grid->rows});
}

/* The columns and rows whose tiles may touch an area of the page. */
static Rect cells_touching(const GridView *view, Rect area) {
    const TileGrid *grid = view->grid;
    Rect reach = rect_moved(reach_of(grid), view->at.x, view->at.y);
    if (grid->skew.x || grid->skew.y)
        return skewed_cells(grid, (Rect){area.x - reach.x - reach.w, area.y - reach.y - reach.h,
                                         area.w + reach.w, area.h + reach.h});
    int32_t rows_a_step = grid->stagger.y ? 2 : 1;
    int32_t left = (int32_t)floor_div(area.x - reach.x - reach.w, grid->cell.w) + 1;
    int32_t top = (int32_t)floor_div(area.y - reach.y - reach.h, grid->cell.h) + 1;
    int32_t right = (int32_t)floor_div(area.x + area.w - 1 - reach.x, grid->cell.w) + 1;
    int32_t bottom = (int32_t)floor_div(area.y + area.h - 1 - reach.y, grid->cell.h) + 1;
    Rect cells = {left, top * rows_a_step, right - left, (bottom - top) * rows_a_step};
    return rect_intersect(cells, (Rect){grid->repeats_x ? cells.x : 0, grid->repeats_y ? cells.y : 0,
                                        grid->repeats_x ? cells.w : grid->columns,
                                        grid->repeats_y ? cells.h : grid->rows});
}

static int32_t tile_in(const TileGrid *grid, Point cell) {
    if (grid->repeats_x || grid->repeats_y) return grid->cells[0];
    return grid->cells[(ptrdiff_t)cell.y * grid->columns + cell.x];
}

static int64_t time_of(int64_t tick) {
    return tick * MILLISECONDS / TICKS_A_SECOND;
}

static int64_t round_length(const TileDef *tile) {
    return tile->frames[tile->frame_count - 1].end;
}

static const TileFrame *frame_at(const TileDef *tile, int64_t tick) {
    int64_t time = time_of(tick) % round_length(tile);
    int32_t low = 0, high = tile->frame_count - 1;
    while (low < high) {
        int32_t middle = low + (high - low) / 2;
        if (tile->frames[middle].end <= time)
            low = middle + 1;
        else
            high = middle;
    }
    return &tile->frames[low];
}

/* The first tick after the frame that shows at `tick`. */
static int64_t frame_end(const TileDef *tile, const TileFrame *frame, int64_t tick) {
    if (frame->end == ENDLESS_FRAME) return NEVER;
    int64_t end = time_of(tick) - time_of(tick) % round_length(tile) + frame->end;
    return (end * TICKS_A_SECOND + MILLISECONDS - 1) / MILLISECONDS;
}

void tile_grid_draw(const GridView *view, const Canvas *canvas) {
    const TileGrid *grid = view->grid;
    const TileDef *tiles = view->library->game->tiles.items;
    Rect cells = cells_touching(view, canvas->area);
    for (int32_t down = 0; down < cells.h; down++) {
        int32_t row = cells.y + (grid->upward ? cells.h - 1 - down : down);
        Point start = tile_grid_place(grid, (Point){0, row});
        for (int32_t across = 0; across < cells.w; across++) {
            int32_t column = cells.x + (grid->leftward ? cells.w - 1 - across : across);
            int32_t tile = tile_in(grid, (Point){column, row});
            if (tile == NONE) continue;
            if (tiles[tile].frames) tile = frame_at(&tiles[tile], view->tick)->tile;
            Point offset = tiles[tile].offset;
            sprite_draw(view->library->tiles.items[tile].sprite, canvas,
                        (Point){view->at.x + start.x + column * grid->cell.w + offset.x,
                                view->at.y + start.y + column * grid->skew.y + offset.y});
        }
    }
}

static bool fills_cell(const GridView *view, int32_t tile) {
    if (tile == NONE) return false;
    const TileDef *tiles = view->library->game->tiles.items;
    if (tiles[tile].frames) tile = frame_at(&tiles[tile], view->tick)->tile;
    const Sprite *sprite = view->library->tiles.items[tile].sprite;
    return (sprite->runs ? sprite->runs->opaque : sprite->picture->opaque) &&
           rect_covers(rect_moved(sprite->extent, tiles[tile].offset.x, tiles[tile].offset.y),
                       rect_of_size(view->grid->cell));
}

bool tile_grid_hides(const GridView *view, Rect area) {
    const TileGrid *grid = view->grid;
    if (grid->skew.x || grid->skew.y || grid->stagger.x || grid->stagger.y) return false;
    area = rect_moved(area, -view->at.x, -view->at.y);
    Point first = {(int32_t)floor_div(area.x, grid->cell.w), (int32_t)floor_div(area.y, grid->cell.h)};
    Point last = {(int32_t)floor_div(area.x + area.w - 1, grid->cell.w),
                  (int32_t)floor_div(area.y + area.h - 1, grid->cell.h)};
    if (!grid->repeats_x && (first.x < 0 || last.x >= grid->columns)) return false;
    if (!grid->repeats_y && (first.y < 0 || last.y >= grid->rows)) return false;
    for (Point cell = first; cell.y <= last.y; cell.y++)
        for (cell.x = first.x; cell.x <= last.x; cell.x++)
            if (!fills_cell(view, tile_in(grid, cell))) return false;
    return true;
}

int64_t tile_grid_animate(const GridView *view, Rect area, int64_t before, Damage *damage) {
    const TileDef *tiles = view->library->game->tiles.items;
    Rect cells = cells_touching(view, area);
    int64_t next = NEVER;
    for (Point cell = {0, cells.y}; cell.y < cells.y + cells.h; cell.y++) {
        for (cell.x = cells.x; cell.x < cells.x + cells.w; cell.x++) {
            int32_t index = tile_in(view->grid, cell);
            if (index == NONE || !tiles[index].frames) continue;
            const TileDef *tile = &tiles[index];
            const TileFrame *now = frame_at(tile, view->tick), *then = frame_at(tile, before);
            next = min64(next, frame_end(tile, now, view->tick));
            if (now->tile == then->tile) continue;
            Point place = tile_grid_place(view->grid, cell);
            Rect both = rect_union(tile_bounds(&tiles[now->tile]), tile_bounds(&tiles[then->tile]));
            damage_add(damage, rect_moved(both, view->at.x + place.x, view->at.y + place.y));
        }
    }
    return next;
}
