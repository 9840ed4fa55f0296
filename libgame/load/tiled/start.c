#include "load/tiled/start.h"

#include <string.h>

/* Regions are found in a copy of the cells, which this mark is painted into. */
enum { VISITED = UINT8_MAX };

typedef struct Region {
    int64_t area;
    Point best;
    int64_t best_cost;
} Region;

typedef struct Search {
    Size size;
    const uint8_t *cells;
    uint8_t *marks;
    ARRAY(Point) seeds;
} Search;

static bool is_open(const Search *search, const uint8_t *cells, int32_t x, int32_t y) {
    if (!rect_contains(rect_of_size(search->size), (Point){x, y})) return false;
    uint8_t cell = cells[y * search->size.w + x];
    return cell != GROUND_OBSTACLE && cell != VISITED;
}

static bool has_room(const Search *search, Point cell) {
    for (int32_t i = 0; i < 9; i++)
        if (!is_open(search, search->cells, cell.x + i % 3 - 1, cell.y + i / 3 - 1)) return false;
    return true;
}

static void visit(Search *search, Region *region, Point cell) {
    const int64_t farther_than_any = INT64_C(1) << 40;
    int64_t dx = cell.x - search->size.w / 2, dy = cell.y - search->size.h / 2, cost = dx * dx + dy * dy;
    search->marks[cell.y * search->size.w + cell.x] = VISITED;
    region->area++;
    if (cost >= region->best_cost) return;
    if (!has_room(search, cell)) cost += farther_than_any;
    if (cost < region->best_cost) *region = (Region){region->area, cell, cost};
}

/* Visits the open stretch of a row that holds `seed`, and sows each that touches it above and below. */
static bool visit_stretch(Search *search, Region *region, Point seed) {
    const uint8_t *marks = search->marks;
    if (!is_open(search, marks, seed.x, seed.y)) return true;
    while (is_open(search, marks, seed.x - 1, seed.y)) seed.x--;
    for (int32_t x = seed.x; is_open(search, marks, x, seed.y); x++) {
        visit(search, region, (Point){x, seed.y});
        for (int32_t y = seed.y - 1; y <= seed.y + 1; y += 2)
            if (is_open(search, marks, x, y) && (x == seed.x || !is_open(search, marks, x - 1, y)) &&
                !ARRAY_PUSH(&search->seeds, (Point){x, y}))
                return false;
    }
    return true;
}

static bool find_largest(Search *search, Region *largest) {
    for (int32_t y = 0; y < search->size.h; y++) {
        for (int32_t x = 0; x < search->size.w; x++) {
            Region region = {.best_cost = INT64_MAX};
            if (!visit_stretch(search, &region, (Point){x, y})) return false;
            while (search->seeds.count)
                if (!visit_stretch(search, &region, search->seeds.items[--search->seeds.count])) return false;
            if (region.area > largest->area) *largest = region;
        }
    }
    return true;
}

bool page_find_start(const PageDef *page, Point *start) {
    *start = (Point){page->size.w / 2, page->size.h / 2};
    if (!page->cells) return true;
    Search search = {.size = page_def_cells(page), .cells = page->cells};
    size_t count = (size_t)search.size.w * (size_t)search.size.h;
    search.marks = malloc(count);
    if (!search.marks) return false;
    memcpy(search.marks, page->cells, count);
    Region largest = {0};
    bool ok = find_largest(&search, &largest);
    free(search.marks);
    ARRAY_FREE(&search.seeds);
    int32_t side = page_def_cell_side(page);
    if (largest.area)
        *start = (Point){min32(largest.best.x * side + side / 2, page->size.w - 1),
                         min32(largest.best.y * side + side / 2, page->size.h - 1)};
    return ok;
}
