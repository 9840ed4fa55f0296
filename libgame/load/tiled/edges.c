/* A map that is not orthogonal does not fill its page. This blocks the walk cells whose middles lie off it.
 */
#include "load/tiled/map.h"

typedef struct Land {
    Size size;
    int32_t side;
    bool *cells;
    Rect box; /* Round the outline. */
    Outline outline;
    int64_t slack; /* Diamonds of an odd size leave cracks between them. */
} Land;

static bool holds(const Land *land, Point point) {
    for (int32_t i = 0; i < land->outline.count; i++) {
        Point from = land->outline.points[i], to = land->outline.points[(i + 1) % land->outline.count];
        int64_t inward =
            (int64_t)(to.x - from.x) * (point.y - from.y) - (int64_t)(to.y - from.y) * (point.x - from.x);
        if (inward < -land->slack) return false;
    }
    return true;
}

static void add_land(Land *land, Point corner) {
    Rect box = rect_moved(land->box, corner.x, corner.y);
    Rect cells = rect_intersect(rect_cells(box, land->side), rect_of_size(land->size));
    for (int32_t y = cells.y; y < cells.y + cells.h; y++) {
        for (int32_t x = cells.x; x < cells.x + cells.w; x++) {
            bool *cell = &land->cells[(ptrdiff_t)y * land->size.w + x];
            *cell = *cell || holds(land, (Point){x * land->side + land->side / 2 - corner.x,
                                                 y * land->side + land->side / 2 - corner.y});
        }
    }
}

/* An infinite map is wherever it has a tile. */
static void find_land(Map *map, Land *land) {
    for (int32_t i = 0; map->infinite && i < map->layers.count; i++) {
        const Layer *layer = &map->layers.items[i];
        for (int32_t cell = 0; cell < layer->area.w * layer->area.h; cell++)
            if (layer->gids[cell] & GID_ID) add_land(land, cell_corner(map, layer, layer_cell(layer, cell)));
    }
    const Layer whole = {.area = map->area};
    for (int32_t cell = 0; cell < map->area.w * map->area.h; cell++)
        add_land(land, cell_corner(map, &whole, layer_cell(&whole, cell)));
}

void tiled_block_edges(Map *map) {
    if (map->layout.orientation == ORIENTATION_ORTHOGONAL) return;
    if (!map->cell_count && !tiled_spend_cells(map, map->root->place, (int64_t)map->area.w * map->area.h))
        return;
    PageDef *page = map->page;
    Point points[MAX_CELL_POINTS];
    Land land = {.size = page_def_cells(page),
                 .side = page_def_cell_side(page),
                 .outline = tiled_cell_outline(map, points),
                 .slack = (map->cell.w | map->cell.h) & 1 ? map->cell.w + map->cell.h : 0};
    for (int32_t i = 0; i < land.outline.count; i++)
        land.box = rect_union(land.box, rect_at(points[i], (Size){1, 1}));
    size_t count = (size_t)land.size.w * (size_t)land.size.h;
    if (!page->cells) page->cells = arena_alloc(&map->game->arena, count, 1);
    land.cells = calloc(count, sizeof *land.cells);
    if (map_allocated(map, page->cells && land.cells)) {
        find_land(map, &land);
        for (size_t i = 0; i < count; i++)
            if (!land.cells[i]) page->cells[i] = GROUND_OBSTACLE;
    }
    free(land.cells);
}
