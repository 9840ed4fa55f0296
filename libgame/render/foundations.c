#include "render/foundations.h"

#include "base/arena.h"

/* Neighbours are found through a grid of at most BINS by BINS over the items. */
enum { BINS = 32, LEAST_BIN_SIDE = 64 };

typedef struct Node {
    const Figure *figure;
    Shape line; /* With no points, it is level. */
    Vec origin; /* Of the line's coordinates. */
    bool opened;
} Node;

/* A bin's items lie from `first` to `end` in the members, in the list's order. Those before `first` have
 * all been opened. */
typedef struct Bin {
    int32_t first, end;
} Bin;

typedef struct Sorting {
    Arena arena;
    const DrawItem *items;
    Node *nodes;
    int32_t count;
    Rect extent;
    int32_t side, columns, rows;
    Bin *bins; /* Two for each square of the grid: the level items, and then those with lines. */
    int32_t *members;
    ARRAY(int32_t) stack;
} Sorting;

/* A line goes on level past both its ends. */
static Number depth_at(const Node *node, Number x) {
    if (!node->line.count) return number_of(node->figure->at.y);
    const Vec *point = node->line.points, *last = point + node->line.count - 1;
    x -= node->origin.x;
    while (point < last && point[1].x <= x) point++;
    if (point == last || x <= point->x) return node->origin.y + point->y;
    return node->origin.y + point->y +
           number_share(point[1].y - point->y, x - point->x, point[1].x - point->x);
}

/* A level item is judged where it stands, and two lines in the middle of what they share. */
static Number meeting_x(const Node *a, const Node *b) {
    if (!a->line.count || !b->line.count) return number_of((a->line.count ? b : a)->figure->at.x);
    Number left = max64(a->origin.x + a->line.points[0].x, b->origin.x + b->line.points[0].x);
    Number right = min64(a->origin.x + a->line.points[a->line.count - 1].x,
                         b->origin.x + b->line.points[b->line.count - 1].x);
    return (left + right) / 2;
}

static bool is_behind(const Node *a, const Node *b) {
    Number x = meeting_x(a, b), difference = depth_at(a, x) - depth_at(b, x);
    return difference ? difference < 0 : a->figure->order < b->figure->order;
}

static Rect squares_of(const Sorting *sorting, int32_t item) {
    return rect_cells(rect_moved(sorting->items[item].bounds, -sorting->extent.x, -sorting->extent.y),
                      sorting->side);
}

static Bin *bin_at(const Sorting *sorting, int32_t column, int32_t row, bool lined) {
    return &sorting->bins[(row * sorting->columns + column) * 2 + lined];
}

/* With no members yet, it only counts. */
static void fill_bins(Sorting *sorting) {
    for (int32_t item = 0; item < sorting->count; item++) {
        Rect squares = squares_of(sorting, item);
        for (int32_t row = squares.y; row < squares.y + squares.h; row++) {
            for (int32_t column = squares.x; column < squares.x + squares.w; column++) {
                int32_t place = bin_at(sorting, column, row, sorting->nodes[item].line.count > 0)->end++;
                if (sorting->members) sorting->members[place] = item;
            }
        }
    }
}

static bool make_bins(Sorting *sorting) {
    for (int32_t i = 0; i < sorting->count; i++)
        sorting->extent = rect_union(sorting->extent, sorting->items[i].bounds);
    sorting->side = max32(LEAST_BIN_SIDE, max32(sorting->extent.w, sorting->extent.h) / BINS + 1);
    sorting->columns = sorting->extent.w / sorting->side + 1;
    sorting->rows = sorting->extent.h / sorting->side + 1;
    int32_t bin_count = sorting->columns * sorting->rows * 2;
    sorting->bins = arena_alloc(&sorting->arena, (size_t)bin_count, sizeof *sorting->bins);
    if (!sorting->bins) return false;

    fill_bins(sorting);
    int64_t total = 0;
    for (int32_t i = 0; i < bin_count; i++) {
        int32_t size = sorting->bins[i].end;
        sorting->bins[i] = (Bin){(int32_t)total, (int32_t)total};
        total += size;
        if (total > INT32_MAX) return false;
    }
    sorting->members = arena_alloc(&sorting->arena, (size_t)total, sizeof *sorting->members);
    if (sorting->members) fill_bins(sorting);
    return sorting->members != NULL;
}

/* Stacks those of a bin that wait and must be drawn before the item, the hindmost on top. Only those that
 * come before `limit` in the list can be. */
static bool stack_from_bin(Sorting *sorting, Bin *bin, int32_t item, int32_t limit) {
    const int32_t *members = sorting->members;
    while (bin->first < bin->end && sorting->nodes[members[bin->first]].opened) bin->first++;
    int32_t end = bin->first;
    while (end < bin->end && members[end] < limit) end++;
    for (int32_t i = end - 1; i >= bin->first; i--) {
        const Node *other = &sorting->nodes[members[i]];
        if (!other->opened && rect_overlaps(sorting->items[members[i]].bounds, sorting->items[item].bounds) &&
            is_behind(other, &sorting->nodes[item]) && !ARRAY_PUSH(&sorting->stack, members[i]))
            return false;
    }
    return true;
}

static bool open_item(Sorting *sorting, int32_t item) {
    sorting->nodes[item].opened = true;
    int32_t level_limit = sorting->nodes[item].line.count ? sorting->count : item;
    Rect squares = squares_of(sorting, item);
    for (int32_t row = squares.y + squares.h - 1; row >= squares.y; row--)
        for (int32_t column = squares.x; column < squares.x + squares.w; column++)
            if (!stack_from_bin(sorting, bin_at(sorting, column, row, false), item, level_limit) ||
                !stack_from_bin(sorting, bin_at(sorting, column, row, true), item, sorting->count))
                return false;
    return true;
}

/* Depth first. An item that has been opened stands on the stack as its complement, under all that it waits
 * for. */
static bool draw_in_order(Sorting *sorting, DrawItem *out) {
    for (int32_t root = 0; root < sorting->count; root++) {
        if (!ARRAY_PUSH(&sorting->stack, root)) return false;
        while (sorting->stack.count) {
            int32_t item = sorting->stack.items[--sorting->stack.count];
            if (item < 0) {
                *out++ = sorting->items[~item];
            } else if (!sorting->nodes[item].opened) {
                sorting->stack.items[sorting->stack.count++] = ~item;
                if (!open_item(sorting, item)) return false;
            }
        }
    }
    return true;
}

/* The line turns and grows with the picture. False when memory runs out. */
static bool make_node(Arena *arena, const Figure *figure, const Detail *detail, const ImageDef *image,
                      Node *node) {
    Shape line = image->foundation;
    Vec anchor = vec_of(image->anchor);
    *node = (Node){figure, line, vec_sub(vec_of(figure->at), anchor), false};
    if (!line.count || !detail || (!detail->flip_x && !detail->flip_y && detail->scale == NUMBER_ONE))
        return true;
    Vec *points = arena_alloc(arena, (size_t)line.count, sizeof *points);
    for (int32_t i = 0; points && i < line.count; i++) {
        Vec way = vec_sub(line.points[detail->flip_x ? line.count - 1 - i : i], anchor);
        points[i] = (Vec){(detail->flip_x ? -way.x : way.x) * detail->scale / NUMBER_ONE,
                          (detail->flip_y ? -way.y : way.y) * detail->scale / NUMBER_ONE};
    }
    *node = (Node){figure, {points, line.count}, vec_of(figure->at), false};
    return points != NULL;
}

bool foundations_reorder(DrawList *list, const Sight *sight, const GameDef *game) {
    Sorting sorting = {.count = list->end_object - list->first_object};
    DrawItem *objects = list->items.items + list->first_object;
    sorting.items = arena_copy(&sorting.arena, objects, (size_t)sorting.count, sizeof *sorting.items);
    sorting.nodes = arena_alloc(&sorting.arena, (size_t)sorting.count, sizeof *sorting.nodes);
    bool ok = sorting.items && sorting.nodes;
    for (int32_t i = 0; ok && i < sorting.count; i++) {
        const Figure *figure = &sight->figures.items[sorting.items[i].figure];
        ok = make_node(&sorting.arena, figure, figure_detail(sight, figure),
                       &game->images.items[figure->image], &sorting.nodes[i]);
    }
    ok = ok && make_bins(&sorting) && draw_in_order(&sorting, objects);
    ARRAY_FREE(&sorting.stack);
    arena_free(&sorting.arena);
    return ok;
}
