/* Sugiyama's method: sweep up and down, and draw each node towards those that it is linked to. */
#include "rows.h"

#include <math.h>
#include <string.h>

enum { ORDER_SWEEPS = 24, SPREAD_SWEEPS = 60, BOX_GAP = 18, EDGE_GAP = 12 };

static void number_row(Row *row) {
    for (int32_t i = 0; i < row->nodes.count; i++) row->nodes.items[i]->place = i;
}

static int by_wish(const void *first, const void *second) {
    const RowNode *a = *(RowNode *const *)first, *b = *(RowNode *const *)second;
    return a->wish < b->wish ? -1 : a->wish > b->wish ? 1 : a->place - b->place;
}

static void sort_row(Row *row) {
    if (row->nodes.count)
        qsort((void *)row->nodes.items, (size_t)row->nodes.count, sizeof(RowNode *), by_wish);
    number_row(row);
}

/* One with no link on that side stays beside the node to its left. */
static void order_row(const Rows *rows, Row *row, Side side) {
    double last = -1;
    for (int32_t i = 0; i < row->nodes.count; i++) {
        RowNode *node = row->nodes.items[i];
        double sum = 0;
        for (int32_t j = 0; j < node->linked[side].count; j++)
            sum += rows->nodes.items[node->linked[side].items[j]].place;
        last = node->wish = node->linked[side].count ? sum / node->linked[side].count : last;
    }
    sort_row(row);
}

/* How many more crossings the links of two neighbours have now than if they changed places. */
static int64_t gain_of_swap(const Rows *rows, const RowNode *left, const RowNode *right) {
    int64_t gain = 0;
    for (Side side = ABOVE; side <= BELOW; side++) {
        for (int32_t i = 0; i < left->linked[side].count; i++) {
            for (int32_t j = 0; j < right->linked[side].count; j++) {
                int32_t a = rows->nodes.items[left->linked[side].items[i]].place,
                        b = rows->nodes.items[right->linked[side].items[j]].place;
                gain += (a > b) - (a < b);
            }
        }
    }
    return gain;
}

/* Swaps that gain nothing can open the way to some that do. */
static void swap_neighbours(const Rows *rows, Row *row, bool even_ties) {
    for (int32_t i = 0; i + 1 < row->nodes.count; i++) {
        RowNode *left = row->nodes.items[i], *right = row->nodes.items[i + 1];
        if (gain_of_swap(rows, left, right) + even_ties <= 0) continue;
        row->nodes.items[right->place = i] = right;
        row->nodes.items[left->place = i + 1] = left;
    }
}

/* `tree` counts the links that end at each place of the row below, as a Fenwick tree. */
static int64_t crossings_under(const Rows *rows, int32_t index, int32_t *tree) {
    const Row *row = &rows->rows[index];
    int32_t size = rows->rows[index + 1].nodes.count;
    int64_t crossings = 0;
    memset(tree, 0, ((size_t)size + 1) * sizeof *tree);
    for (int32_t i = row->nodes.count - 1; i >= 0; i--) {
        const RowNode *node = row->nodes.items[i];
        const int32_t *below = node->linked[BELOW].items;
        for (int32_t j = 0; j < node->linked[BELOW].count; j++)
            for (int32_t k = rows->nodes.items[below[j]].place; k > 0; k -= k & -k) crossings += tree[k];
        for (int32_t j = 0; j < node->linked[BELOW].count; j++)
            for (int32_t k = rows->nodes.items[below[j]].place + 1; k <= size; k += k & -k) tree[k]++;
    }
    return crossings;
}

bool rows_order(Rows *rows) {
    int32_t *tree = calloc((size_t)rows->nodes.count + 1, sizeof *tree);
    if (!tree) return false;
    int64_t fewest = INT64_MAX;
    for (int32_t i = 0; i < rows->count; i++) number_row(&rows->rows[i]);
    for (int32_t sweep = 0; sweep < ORDER_SWEEPS && fewest; sweep++) {
        for (int32_t i = 1; i < rows->count; i++)
            order_row(rows, &rows->rows[sweep % 2 ? rows->count - 1 - i : i], sweep % 2 ? BELOW : ABOVE);
        for (int32_t pass = 0; pass < 4; pass++)
            for (int32_t i = 0; i < rows->count; i++)
                swap_neighbours(rows, &rows->rows[i], !pass && sweep % 4 > 1);
        int64_t crossings = 0;
        for (int32_t i = 0; i + 1 < rows->count; i++) crossings += crossings_under(rows, i, tree);
        if (crossings >= fewest) continue;
        fewest = crossings;
        for (int32_t i = 0; i < rows->nodes.count; i++)
            rows->nodes.items[i].best_place = rows->nodes.items[i].place;
    }
    for (int32_t i = 0; i < rows->nodes.count; i++)
        rows->nodes.items[i].wish = rows->nodes.items[i].best_place;
    for (int32_t i = 0; i < rows->count; i++) sort_row(&rows->rows[i]);
    free(tree);
    return true;
}

/* Nodes that press on one another, and so move as one. `sum` is of their weighted wishes. */
typedef struct Clump {
    double sum, weight;
    int32_t count;
} Clump;

/* Gives how much the wish weighs. A long edge pulls hardest, so that it runs straight. */
static double find_wish(const Rows *rows, RowNode *node) {
    double weight = 0.01, sum = weight * node->x;
    for (Side side = ABOVE; side <= BELOW; side++) {
        for (int32_t i = 0; i < node->linked[side].count; i++) {
            const RowNode *other = &rows->nodes.items[node->linked[side].items[i]];
            /* A link that is all that either end has on that side is part of a chain. */
            double pull = node->passing && other->passing                                    ? 8
                          : node->linked[side].count == 1 && other->linked[!side].count == 1 ? 4
                                                                                             : 1;
            sum += pull * other->x;
            weight += pull;
        }
    }
    node->wish = sum / weight;
    return weight;
}

static double least_between(const RowNode *a, const RowNode *b) {
    return (a->width + b->width) / 2.0 + (a->passing && b->passing ? EDGE_GAP : BOX_GAP);
}

/* The places nearest to the wishes, by least squares, that keep the order and the gaps. */
static void spread_row(const Rows *rows, const Row *row, Clump *clumps) {
    int32_t count = 0;
    for (int32_t i = 0; i < row->nodes.count; i++) {
        RowNode *node = row->nodes.items[i], *left = i ? row->nodes.items[i - 1] : NULL;
        double weight = find_wish(rows, node);
        node->x = left ? left->x + least_between(left, node) : 0;
        Clump clump = {weight * (node->wish - node->x), weight, 1};
        while (count && clumps[count - 1].sum / clumps[count - 1].weight > clump.sum / clump.weight) {
            Clump last = clumps[--count];
            clump = (Clump){last.sum + clump.sum, last.weight + clump.weight, last.count + clump.count};
        }
        clumps[count++] = clump;
    }
    for (int32_t i = 0, at = 0; i < count; i++)
        for (int32_t j = 0; j < clumps[i].count; j++)
            row->nodes.items[at++]->x += clumps[i].sum / clumps[i].weight;
}

static RowNode *next_down(const Rows *rows, const RowNode *node) {
    return &rows->nodes.items[node->linked[BELOW].items[0]];
}

/* Gives one x to as much of a long edge as has room for that. The result is the node after those. */
static RowNode *straighten(const Rows *rows, RowNode *first, double wish) {
    double least = -INFINITY, most = INFINITY;
    RowNode *end = first;
    for (; end->passing; end = next_down(rows, end)) {
        const Row *row = &rows->rows[end->row];
        RowNode *const *at = &row->nodes.items[end->place];
        double low = end->place ? fmax(least, at[-1]->x + least_between(at[-1], end)) : least,
               high = end->place + 1 < row->nodes.count ? fmin(most, at[1]->x - least_between(end, at[1]))
                                                        : most;
        if (low > high && end != first) break;
        least = low, most = high;
    }
    for (; first != end; first = next_down(rows, first)) first->x = fmin(fmax(wish, least), most);
    return end;
}

bool rows_spread(Rows *rows) {
    Clump *clumps = calloc((size_t)rows->nodes.count + 1, sizeof *clumps);
    if (!clumps) return false;
    for (int32_t sweep = 0; sweep < SPREAD_SWEEPS; sweep++)
        for (int32_t i = 0; i < rows->count; i++)
            spread_row(rows, &rows->rows[sweep % 2 ? rows->count - 1 - i : i], clumps);
    for (int32_t i = 0; i < 2 * rows->nodes.count; i++) { /* Twice, since one edge makes room for another. */
        RowNode *node = &rows->nodes.items[i % rows->nodes.count];
        const RowNode *above = node->passing ? &rows->nodes.items[node->linked[ABOVE].items[0]] : NULL;
        if (!above || above->passing) continue;
        node = straighten(rows, node, above->linked[BELOW].count == 1 ? above->x : node->x);
        while (node->passing) node = straighten(rows, node, node->x);
    }
    free(clumps);
    return true;
}
