#include "render/foundations.h"

#include <string.h>

/* Neighbours are found through a grid of at most BINS by BINS over the items. */
enum { BINS = 32, LEAST_BIN_SIDE = 64 };

typedef struct Node {
    const Figure *figure; /* A level item gets it only when it meets a line. */
    const Detail *detail; /* If it turns or scales the line. */
    Shape line;           /* With no points, it is level. */
    Point anchor;
    Rect squares; /* Of the grid, which it touches. */
    bool opened;
} Node;

/* A bin's items lie from `first` to `end` in the members, in the list's order. Those before `first` have
 * all been opened. */
typedef struct Bin {
    int32_t first, end;
} Bin;

typedef struct Sorting {
    const DrawItem *items;
    const Sight *sight;
    Node *nodes;
    int32_t count;
    Rect extent;
    int32_t side, columns, rows;
    Bin *bins; /* Two for each square of the grid: the level items, and then those with lines. */
    int32_t *members;
    Places *stack;
} Sorting;

/* On the page, and counted from the left. The line turns and grows with the picture. */
static Vec point_of(const Node *node, int32_t index) {
    const Detail *detail = node->detail;
    Vec way = vec_sub(node->line.points[detail && detail->flip_x ? node->line.count - 1 - index : index],
                      vec_of(node->anchor));
    if (detail)
        way = (Vec){(detail->flip_x ? -way.x : way.x) * detail->scale / NUMBER_ONE,
                    (detail->flip_y ? -way.y : way.y) * detail->scale / NUMBER_ONE};
    return vec_add(vec_of(node->figure->at), way);
}

/* A line goes on level past both its ends. */
static Number depth_at(const Node *node, Number x) {
    if (!node->line.count) return number_of(node->figure->at.y);
    Vec point = point_of(node, 0);
    for (int32_t i = 1; i < node->line.count; i++) {
        Vec next = point_of(node, i);
        if (next.x > x)
            return x <= point.x ? point.y
                                : point.y + number_share(next.y - point.y, x - point.x, next.x - point.x);
        point = next;
    }
    return point.y;
}

/* A level item is judged where it stands, and two lines in the middle of what they share. */
static Number meeting_x(const Node *a, const Node *b) {
    if (!a->line.count || !b->line.count) return number_of((a->line.count ? b : a)->figure->at.x);
    Number left = max64(point_of(a, 0).x, point_of(b, 0).x);
    Number right = min64(point_of(a, a->line.count - 1).x, point_of(b, b->line.count - 1).x);
    return (left + right) / 2;
}

static const Node *with_figure(const Sorting *sorting, int32_t item) {
    Node *node = &sorting->nodes[item];
    if (!node->figure) node->figure = sight_figure(sorting->sight, sorting->items[item].order);
    return node;
}

static bool is_behind(const Sorting *sorting, int32_t item, int32_t other) {
    if (!sorting->nodes[item].line.count && !sorting->nodes[other].line.count) return item < other;
    const Node *a = with_figure(sorting, item), *b = with_figure(sorting, other);
    Number x = meeting_x(a, b), difference = depth_at(a, x) - depth_at(b, x);
    return difference ? difference < 0 : a->figure->order < b->figure->order;
}

static bool is_judged(const DrawItem *item) {
    return !rect_is_empty(item->bounds) && item->depth != DEPTH_UNDER && item->depth != DEPTH_OVER;
}

static Rect squares_of(const Sorting *sorting, int32_t item) {
    if (!is_judged(&sorting->items[item])) return (Rect){0};
    return rect_cells(rect_moved(sorting->items[item].bounds, -sorting->extent.x, -sorting->extent.y),
                      sorting->side);
}

static Bin *bin_at(const Sorting *sorting, int32_t column, int32_t row, bool lined) {
    return &sorting->bins[(row * sorting->columns + column) * 2 + lined];
}

/* With no members yet, it only counts. */
static void fill_bins(Sorting *sorting) {
    for (int32_t item = 0; item < sorting->count; item++) {
        Rect squares = sorting->nodes[item].squares;
        for (int32_t row = squares.y; row < squares.y + squares.h; row++) {
            for (int32_t column = squares.x; column < squares.x + squares.w; column++) {
                int32_t place = bin_at(sorting, column, row, sorting->nodes[item].line.count > 0)->end++;
                if (sorting->members) sorting->members[place] = item;
            }
        }
    }
}

static bool make_bins(Sorting *sorting, Foundations *room) {
    for (int32_t i = 0; i < sorting->count; i++)
        if (is_judged(&sorting->items[i]))
            sorting->extent = rect_union(sorting->extent, sorting->items[i].bounds);
    sorting->side = max32(LEAST_BIN_SIDE, max32(sorting->extent.w, sorting->extent.h) / BINS + 1);
    sorting->columns = sorting->extent.w / sorting->side + 1;
    sorting->rows = sorting->extent.h / sorting->side + 1;
    int32_t bin_count = sorting->columns * sorting->rows * 2;
    if (!ARRAY_RESERVE(&room->bins, 2 * BINS * BINS)) return false;
    sorting->bins = memset(room->bins.items, 0, (size_t)bin_count * sizeof *sorting->bins);

    for (int32_t i = 0; i < sorting->count; i++) sorting->nodes[i].squares = squares_of(sorting, i);
    fill_bins(sorting);
    int64_t total = 0;
    for (int32_t i = 0; i < bin_count; i++) {
        int32_t size = sorting->bins[i].end;
        sorting->bins[i] = (Bin){(int32_t)total, (int32_t)total};
        total += size;
        if (total > INT32_MAX) return false;
    }
    if (!ARRAY_RESERVE(&room->members, total)) return false;
    sorting->members = room->members.items;
    fill_bins(sorting);
    return true;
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
            is_behind(sorting, members[i], item) && !ARRAY_PUSH(sorting->stack, members[i]))
            return false;
    }
    return true;
}

/* All that come before a root have been opened, so a level one can wait only for lines. */
static bool open_item(Sorting *sorting, int32_t item, bool is_root) {
    Node *node = &sorting->nodes[item];
    node->opened = true;
    int32_t level_limit = node->line.count ? sorting->count : is_root ? 0 : item;
    Rect squares = node->squares;
    for (int32_t row = squares.y + squares.h - 1; row >= squares.y; row--) {
        for (int32_t column = squares.x; column < squares.x + squares.w; column++) {
            Bin *level = bin_at(sorting, column, row, false), *lined = bin_at(sorting, column, row, true);
            if ((level_limit && !stack_from_bin(sorting, level, item, level_limit)) ||
                (lined->first < lined->end && !stack_from_bin(sorting, lined, item, sorting->count)))
                return false;
        }
    }
    return true;
}

/* Depth first. An item that has been opened stands on the stack as its complement, under all that it waits
 * for. */
static bool find_places(Sorting *sorting, int32_t *places) {
    for (int32_t root = 0, next = 0; root < sorting->count; root++) {
        if (!ARRAY_PUSH(sorting->stack, root)) return false;
        while (sorting->stack->count) {
            int32_t item = sorting->stack->items[--sorting->stack->count];
            if (item < 0) {
                places[~item] = next++;
            } else if (!sorting->nodes[item].opened) {
                sorting->stack->items[sorting->stack->count++] = ~item;
                if (!open_item(sorting, item, item == root)) return false;
            }
        }
    }
    return true;
}

static bool judge(Foundations *foundations, const DrawItems *items, const Sight *sight, const GameDef *game) {
    if (!ARRAY_RESERVE(&foundations->nodes, items->count)) return false;
    for (int32_t i = 0; i < items->count; i++) {
        Node *node = &foundations->nodes.items[i];
        *node = (Node){0};
        if (!(items->items[i].traits & ITEM_LINED)) continue;
        const Figure *figure = sight_figure(sight, items->items[i].order);
        const ImageDef *image = &game->images.items[figure->image];
        *node = (Node){figure, figure_detail(sight, figure), image->foundation, .anchor = image->anchor};
    }
    Sorting sorting = {.items = items->items,
                       .sight = sight,
                       .nodes = foundations->nodes.items,
                       .count = items->count,
                       .stack = &foundations->stack};
    return make_bins(&sorting, foundations) && find_places(&sorting, foundations->places.items);
}

static bool is_at(const DepthOrder *order, int32_t place, uint64_t key) {
    return place < order->items.count && draw_item_key(&order->items.items[place]) == key;
}

/* Where a cycle breaks depends on all that is near it, so items that have not changed may change places. */
static void find_overtaken(Foundations *foundations, const DepthOrder *order) {
    const DrawItems *last = foundations->items.count ? &foundations->items : &order->items;
    for (int32_t i = 0, latest = NONE, next = 0; i < last->count; i++) {
        uint64_t key = draw_item_key(&last->items[i]);
        /* Most follow one another as they did. */
        if (!is_at(order, next, key)) next = depth_order_seek(order, key);
        if (!is_at(order, next, key)) continue;
        int32_t place = foundations->places.items[next++];
        if (place > latest)
            latest = place;
        else
            foundations->overtaken.items[foundations->overtaken.count++] = place;
    }
}

bool foundations_update(Foundations *foundations, const DepthOrder *order, const Sight *sight,
                        const GameDef *game) {
    int32_t count = order->items.count;
    foundations->overtaken.count = 0;
    if ((!order->lined && !foundations->items.count) || (order->repaired && !order->after.count)) return true;
    if (!ARRAY_RESERVE(&foundations->items, count) || !ARRAY_RESERVE(&foundations->places, count) ||
        !ARRAY_RESERVE(&foundations->overtaken, count))
        return false;
    int32_t *places = foundations->places.items;
    for (int32_t i = 0; i < count; i++) places[i] = i;
    if (order->lined && !judge(foundations, &order->items, sight, game)) return false;
    find_overtaken(foundations, order);
    foundations->items.count = order->lined ? count : 0;
    foundations->furthest = 0;
    for (int32_t i = 0; i < foundations->items.count; i++) {
        foundations->items.items[places[i]] = order->items.items[i];
        foundations->furthest = max32(foundations->furthest, abs(places[i] - i));
    }
    return true;
}

void foundations_free(Foundations *foundations) {
    ARRAY_FREE(&foundations->items);
    ARRAY_FREE(&foundations->overtaken);
    ARRAY_FREE(&foundations->places);
    ARRAY_FREE(&foundations->nodes);
    ARRAY_FREE(&foundations->bins);
    ARRAY_FREE(&foundations->members);
    ARRAY_FREE(&foundations->stack);
}
