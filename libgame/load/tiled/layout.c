/* Where cells and objects lie in each orientation. The sums, and their rounding, are those of Tiled. */
#include "base/limits.h"
#include "load/tiled/map.h"

static Point swapped(Point point) {
    return (Point){point.y, point.x};
}

static void read_stagger(Map *map) {
    static const char *const axes[] = {"y", "x", NULL}, *const indices[] = {"odd", "even", NULL};
    Layout *layout = &map->layout;
    layout->stagger_x = tiled_choice(map, map->root, "staggeraxis", axes) == 1;
    layout->stagger_even = tiled_choice(map, map->root, "staggerindex", indices) == 1;
    map->cell = (Size){max32(2, map->cell.w & ~1), max32(2, map->cell.h & ~1)};
    if (layout->orientation == ORIENTATION_HEXAGONAL)
        layout->side = tiled_whole(map, map->root, "hexsidelength", 0, MAX_PICTURE_SIDE);
}

static void read_skew(Map *map) {
    Point skew = {tiled_whole(map, map->root, "skewx", -MAX_PICTURE_SIDE, MAX_PICTURE_SIDE),
                  tiled_whole(map, map->root, "skewy", -MAX_PICTURE_SIDE, MAX_PICTURE_SIDE)};
    if ((int64_t)skew.x * skew.y < (int64_t)map->cell.w * map->cell.h)
        map->layout.skew = skew;
    else
        fault_error(map->faults, map->root->place,
                    "a skew of %d by %d folds cells of %d by %d flat or inside out; make it smaller", skew.x,
                    skew.y, map->cell.w, map->cell.h);
}

/* An orthogonal map is an oblique one with no skew. */
static bool has_straight_rows(const Map *map) {
    return map->layout.orientation == ORIENTATION_ORTHOGONAL ||
           map->layout.orientation == ORIENTATION_OBLIQUE;
}

/* Where the lines of such a map's grid cross. */
static Point crossing(const Map *map, int32_t column, int32_t row) {
    Point skew = map->layout.skew;
    return (Point){column * map->cell.w + row * skew.x, row * map->cell.h + column * skew.y};
}

static Rect straight_bounds(const Map *map, Rect cells) {
    Point first = crossing(map, cells.x, cells.y), skew = map->layout.skew;
    return (Rect){first.x + min32(0, cells.h * skew.x), first.y + min32(0, cells.w * skew.y),
                  cells.w * map->cell.w + cells.h * abs(skew.x),
                  cells.h * map->cell.h + cells.w * abs(skew.y)};
}

void tiled_read_layout(Map *map) {
    static const char *const orientations[] = {"orthogonal", "isometric", "staggered",
                                               "hexagonal",  "oblique",   NULL};
    static const char *const orders[] = {"right-down", "left-down", "right-up", "left-up", NULL};
    Layout *layout = &map->layout;
    layout->orientation = (Orientation)max32(0, tiled_choice(map, map->root, "orientation", orientations));
    map->cell.w = tiled_whole(map, map->root, "tilewidth", 1, MAX_PICTURE_SIDE);
    map->cell.h = tiled_whole(map, map->root, "tileheight", 1, MAX_PICTURE_SIDE);
    int32_t order = tiled_choice(map, map->root, "renderorder", orders);
    if (has_straight_rows(map)) {
        if (layout->orientation == ORIENTATION_OBLIQUE) read_skew(map);
        map->leftward = order % 2 == 1;
        map->upward = order >= 2;
    } else if (layout->orientation == ORIENTATION_ISOMETRIC) {
        map->cell = (Size){max32(2, map->cell.w), max32(2, map->cell.h)};
        layout->rows = tiled_whole(map, map->root, "height", 0, 2 * MAX_PAGE_SIDE / map->cell.w);
    } else {
        read_stagger(map);
    }
}

/* Staggered and hexagonal maps are worked out as if rows were staggered, and swapped if columns are. */
typedef struct Comb {
    int32_t width, height;
    int32_t slope; /* From a cell's top to where it is widest. */
    int32_t pitch; /* From one row to the next. */
} Comb;

static Comb comb_of(const Map *map) {
    const Layout *layout = &map->layout;
    Size cell = layout->stagger_x ? (Size){map->cell.h, map->cell.w} : map->cell;
    int32_t slope = (cell.h - layout->side) / 2;
    return (Comb){cell.w, cell.h, slope, slope + layout->side};
}

static bool is_shifted(const Map *map, int32_t row) {
    return (row & 1) != map->layout.stagger_even;
}

Size tiled_cell_pitch(const Map *map) {
    Point skew = map->layout.skew;
    if (has_straight_rows(map))
        return (Size){max32(map->cell.w, abs(skew.y)), max32(map->cell.h, abs(skew.x))};
    int32_t half = max32(map->cell.w, map->cell.h) / 2;
    if (map->layout.orientation == ORIENTATION_ISOMETRIC) return (Size){half, half};
    int32_t pitch = comb_of(map).pitch;
    return map->layout.stagger_x ? (Size){pitch, map->cell.h} : (Size){map->cell.w, pitch};
}

Point tiled_cell_place(const Map *map, Point cell) {
    const Layout *layout = &map->layout;
    Size size = map->cell;
    if (has_straight_rows(map)) {
        Point foot = crossing(map, cell.x, cell.y + 1);
        return (Point){foot.x, foot.y - size.h};
    }
    if (layout->orientation == ORIENTATION_ISOMETRIC)
        return (Point){(int32_t)floor_div((int64_t)(cell.x - cell.y) * size.w, 2) +
                           layout->rows * size.w / 2 - size.w / 2,
                       (int32_t)floor_div((int64_t)(cell.x + cell.y) * size.h + 1, 2)};
    Comb comb = comb_of(map);
    if (layout->stagger_x) cell = swapped(cell);
    Point place = {cell.x * comb.width + (is_shifted(map, cell.y) ? comb.width / 2 : 0), cell.y * comb.pitch};
    return layout->stagger_x ? swapped(place) : place;
}

Rect tiled_cells_bounds(const Map *map, Rect cells) {
    const Layout *layout = &map->layout;
    Size size = map->cell;
    if (has_straight_rows(map)) return straight_bounds(map, cells);
    if (layout->orientation == ORIENTATION_ISOMETRIC)
        return (Rect){(cells.x - cells.y - cells.h) * size.w / 2 + layout->rows * size.w / 2,
                      (cells.x + cells.y) * size.h / 2, (cells.w + cells.h) * size.w / 2,
                      (cells.w + cells.h) * size.h / 2};
    Comb comb = comb_of(map);
    Point corner = tiled_cell_place(map, (Point){cells.x, cells.y});
    if (layout->stagger_x) {
        corner = swapped(corner);
        cells = (Rect){cells.y, cells.x, cells.h, cells.w};
    }
    Rect box = {corner.x, corner.y, cells.w * comb.width, cells.h * comb.pitch + comb.slope};
    if (cells.h > 1) box.w += comb.width / 2;
    if (cells.h > 1 && is_shifted(map, cells.y)) box.x -= comb.width / 2;
    return layout->stagger_x ? (Rect){box.y, box.x, box.h, box.w} : box;
}

void tiled_lay_out_grid(const Map *map, TileGrid *grid) {
    const Layout *layout = &map->layout;
    int32_t pitch = comb_of(map).pitch, way = layout->stagger_even ? -1 : 1;
    grid->cell = map->cell;
    grid->skew = layout->skew;
    grid->leftward = map->leftward;
    grid->upward = map->upward;
    if (layout->orientation == ORIENTATION_ISOMETRIC) {
        grid->stagger = (Point){map->cell.w / 2, (map->cell.h + 1) / 2};
    } else if (layout->stagger_x) {
        grid->cell.w = 2 * pitch;
        grid->stagger = (Point){way * pitch, map->cell.h / 2};
    } else if (!has_straight_rows(map)) {
        grid->cell.h = 2 * pitch;
        grid->stagger = (Point){way * map->cell.w / 2, pitch};
    }
}

Point tiled_grid_spot(const Map *map, Point cell) {
    if (map->layout.orientation == ORIENTATION_ISOMETRIC)
        return (Point){(int32_t)floor_div(cell.x - cell.y, 2), cell.x + cell.y};
    if (!map->layout.stagger_x) return cell;
    return (Point){(int32_t)floor_div(cell.x, 2), 2 * cell.y + is_shifted(map, cell.x)};
}

static int32_t outline_in_box(const Map *map, Point points[MAX_CELL_POINTS]) {
    if (has_straight_rows(map)) {
        for (int32_t i = 0; i < 4; i++) {
            points[i] = crossing(map, i == 1 || i == 2, i >= 2);
            points[i].x -= map->layout.skew.x;
        }
        return 4;
    }
    Comb comb = comb_of(map);
    int32_t count = 0;
    points[count++] = (Point){comb.width / 2, 0};
    points[count++] = (Point){comb.width, comb.slope};
    if (map->layout.side) points[count++] = (Point){comb.width, comb.pitch};
    points[count++] = (Point){comb.width / 2, comb.height};
    if (map->layout.side) points[count++] = (Point){0, comb.pitch};
    points[count++] = (Point){0, comb.slope};
    for (int32_t i = 0; map->layout.stagger_x && i < count / 2; i++) {
        Point first = points[i];
        points[i] = swapped(points[count - 1 - i]);
        points[count - 1 - i] = swapped(first);
    }
    return count;
}

Outline tiled_cell_outline(const Map *map, Point points[MAX_CELL_POINTS]) {
    return (Outline){points, outline_in_box(map, points), true};
}

Vec tiled_project_way(const Map *map, Vec way) {
    Point skew = map->layout.skew;
    if (map->layout.orientation != ORIENTATION_ISOMETRIC)
        return (Vec){way.x + way.y * skew.x / map->cell.h, way.y + way.x * skew.y / map->cell.w};
    return (Vec){(way.x - way.y) * map->cell.w / (2 * (int64_t)map->cell.h), (way.x + way.y) / 2};
}

Vec tiled_project(const Map *map, Vec position) {
    Vec projected = tiled_project_way(map, position);
    projected.x += number_of(map->layout.rows * map->cell.w / 2);
    return projected;
}
