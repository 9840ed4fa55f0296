/* Puts each step in a row below all that it needs, and leads the edges between the boxes. */
#include <math.h>

#include "rows.h"

enum { MARGIN = 16, ROW_GAP = 34, MOST_ROW_GAP = 110 };

static bool join(Rows *rows, int32_t upper, int32_t lower) {
    return ARRAY_PUSH(&rows->nodes.items[upper].linked[BELOW], lower) &&
           ARRAY_PUSH(&rows->nodes.items[lower].linked[ABOVE], upper);
}

/* Links lead from earlier steps to later ones. A step goes as high as it can, and then sinks towards those
 * that need it, wherever that makes the edges no longer in all. */
static void choose_rows(Rows *rows) {
    RowNode *nodes = rows->nodes.items;
    for (int32_t i = 0; i < rows->nodes.count; i++) {
        for (int32_t j = 0; j < nodes[i].linked[ABOVE].count; j++) {
            int32_t under = nodes[nodes[i].linked[ABOVE].items[j]].row + 1;
            if (under > nodes[i].row) nodes[i].row = under;
        }
        if (nodes[i].row >= rows->count) rows->count = nodes[i].row + 1;
    }
    for (int32_t i = rows->nodes.count - 1; i >= 0; i--) {
        int32_t lowest = rows->count, below = nodes[i].linked[BELOW].count;
        for (int32_t j = 0; j < below; j++) {
            int32_t over = nodes[nodes[i].linked[BELOW].items[j]].row - 1;
            if (over < lowest) lowest = over;
        }
        if (below && below >= nodes[i].linked[ABOVE].count) nodes[i].row = lowest;
    }
}

/* `firsts` gets the node that each link leads to first. */
static bool make_rows(Rows *rows, Chart *chart, const Findings *findings, int32_t *firsts) {
    const ChartLink *links = findings->links.items;
    if (!ARRAY_RESERVE(&rows->nodes, chart->box_count) || !rows->nodes.items) return false;
    for (int32_t i = 0; i < chart->box_count; i++)
        if (!ARRAY_PUSH(&rows->nodes, (RowNode){.width = chart->boxes[i].width})) return false;
    for (int32_t i = 0; i < chart->edge_count; i++)
        if (!join(rows, links[i].from, links[i].to)) return false;
    choose_rows(rows);
    for (int32_t i = 0; i < chart->box_count; i++)
        rows->nodes.items[i].linked[ABOVE].count = rows->nodes.items[i].linked[BELOW].count = 0;
    for (int32_t i = 0; i < chart->edge_count; i++) {
        int32_t last = rows->nodes.items[links[i].to].row, upper = links[i].from;
        for (int32_t row = rows->nodes.items[upper].row + 1; row <= last; row++) {
            int32_t lower = row == last ? links[i].to : rows->nodes.count;
            if (row < last && !ARRAY_PUSH(&rows->nodes, (RowNode){.row = row, .passing = true})) return false;
            if (upper == links[i].from) firsts[i] = lower;
            if (!join(rows, upper, lower)) return false;
            upper = lower;
        }
    }
    rows->rows = arena_alloc(&chart->arena, (size_t)rows->count, sizeof *rows->rows);
    for (int32_t i = 0; rows->rows && i < rows->nodes.count; i++)
        if (!ARRAY_PUSH(&rows->rows[rows->nodes.items[i].row].nodes, &rows->nodes.items[i])) return false;
    return rows->rows != NULL;
}

/* Edges that go far to the side get more height to do it in. */
static int32_t gap_under(const Rows *rows, const Row *row) {
    double widest = 0;
    for (int32_t i = 0; i < row->nodes.count; i++) {
        const RowNode *node = row->nodes.items[i];
        for (int32_t j = 0; j < node->linked[BELOW].count; j++)
            widest = fmax(widest, fabs(node->x - rows->nodes.items[node->linked[BELOW].items[j]].x));
    }
    return (int32_t)fmin(ROW_GAP + widest / 12, MOST_ROW_GAP);
}

static void place_boxes(Rows *rows, Chart *chart) {
    double left = INFINITY;
    for (int32_t i = 0; i < rows->nodes.count; i++)
        left = fmin(left, rows->nodes.items[i].x - rows->nodes.items[i].width / 2.0);
    for (int32_t i = 0; i < rows->nodes.count; i++) {
        RowNode *node = &rows->nodes.items[i];
        Row *row = &rows->rows[node->row];
        node->x = round(node->x - left) + MARGIN;
        chart->width = (int32_t)fmax(chart->width, node->x + node->width / 2.0 + MARGIN);
        if (!node->passing && chart->boxes[i].height > row->height) row->height = chart->boxes[i].height;
    }
    for (int32_t i = 0, top = MARGIN; i < rows->count; i++) {
        Row *row = &rows->rows[i];
        row->top = top;
        chart->height = top + row->height + MARGIN;
        top += row->height + gap_under(rows, row);
    }
    for (int32_t i = 0; i < chart->box_count; i++) {
        ChartBox *box = &chart->boxes[i];
        const Row *row = &rows->rows[rows->nodes.items[i].row];
        box->x = (int32_t)rows->nodes.items[i].x - box->width / 2;
        box->y = row->top + (row->height - box->height) / 2;
    }
}

/* Where the link to `other` meets a box. The links of one side are spread along it, in their order. */
static int32_t port(const Rows *rows, const RowNode *node, Side side, const RowNode *other) {
    int32_t before = 0, count = node->linked[side].count;
    for (int32_t i = 0; i < count; i++)
        before += rows->nodes.items[node->linked[side].items[i]].place < other->place;
    return (int32_t)(node->x + (before - (count - 1) / 2.0) * fmin(22, node->width / (count + 1.0)));
}

/* It goes straight down within a row, and to the side only between rows. */
static bool lead_edge(const Rows *rows, Chart *chart, ChartLink link, int32_t first, ChartEdge *edge) {
    const RowNode *nodes = rows->nodes.items, *from = &nodes[link.from], *to = &nodes[link.to], *last = from;
    ChartPoint *points = arena_alloc(&chart->arena, 2 * (size_t)(to->row - from->row + 1), sizeof *points);
    if (!points) return false;
    int32_t count = 0, x = port(rows, from, BELOW, &nodes[first]);
    points[count++] = (ChartPoint){x, chart->boxes[link.from].y + chart->boxes[link.from].height};
    points[count++] = (ChartPoint){x, rows->rows[from->row].top + rows->rows[from->row].height};
    for (const RowNode *node = &nodes[first]; node != to;
         last = node, node = &nodes[node->linked[BELOW].items[0]]) {
        const Row *row = &rows->rows[node->row];
        points[count++] = (ChartPoint){(int32_t)node->x, row->top};
        points[count++] = (ChartPoint){(int32_t)node->x, row->top + row->height};
    }
    x = port(rows, to, ABOVE, last);
    points[count++] = (ChartPoint){x, rows->rows[to->row].top - CHART_ARROW};
    points[count++] = (ChartPoint){x, chart->boxes[link.to].y};
    *edge = (ChartEdge){points, count};
    return true;
}

bool chart_lay_out(const Findings *findings, Chart *chart) {
    *chart = (Chart){.width = 2 * MARGIN, .height = 2 * MARGIN};
    if (!findings->steps.count) return true;
    chart->boxes = arena_alloc(&chart->arena, (size_t)findings->steps.count, sizeof *chart->boxes);
    chart->edges = arena_alloc(&chart->arena, (size_t)findings->links.count + 1, sizeof *chart->edges);
    int32_t *firsts = arena_alloc(&chart->arena, (size_t)findings->links.count + 1, sizeof *firsts);
    if (!chart->boxes || !chart->edges || !firsts) return false;
    chart->box_count = findings->steps.count;
    chart->edge_count = findings->links.count;
    for (int32_t i = 0; i < chart->box_count; i++)
        if (!chart_fill_box(chart, &chart->boxes[i], findings, &findings->steps.items[i])) return false;

    Rows rows = {0};
    bool ok = make_rows(&rows, chart, findings, firsts) && rows_order(&rows) && rows_spread(&rows);
    if (ok) place_boxes(&rows, chart);
    for (int32_t i = 0; ok && i < chart->edge_count; i++)
        ok = lead_edge(&rows, chart, findings->links.items[i], firsts[i], &chart->edges[i]);
    for (int32_t i = 0; i < rows.nodes.count; i++)
        for (Side side = ABOVE; side <= BELOW; side++) ARRAY_FREE(&rows.nodes.items[i].linked[side]);
    for (int32_t i = 0; rows.rows && i < rows.count; i++) ARRAY_FREE(&rows.rows[i].nodes);
    ARRAY_FREE(&rows.nodes);
    return ok;
}

void chart_free(Chart *chart) {
    for (int32_t i = 0; i < chart->box_count; i++) ARRAY_FREE(&chart->boxes[i].lines);
    arena_free(&chart->arena);
    *chart = (Chart){0};
}
