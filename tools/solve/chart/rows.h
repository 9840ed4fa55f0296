/* The chart as rows of nodes, in which every link joins one row to the next. The first nodes are the boxes.
 * The rest are the points at which a long edge passes through a row. */
#ifndef SOLVE_CHART_ROWS_H
#define SOLVE_CHART_ROWS_H

#include "chart.h"

typedef enum Side { ABOVE, BELOW } Side;

typedef struct RowNode {
    int32_t row, place, best_place, width;
    bool passing;
    double x, wish; /* Its middle; and where its neighbours would have it. */
    ARRAY(int32_t) linked[2];
} RowNode;

typedef struct Row {
    ARRAY(RowNode *) nodes; /* From the left. */
    int32_t top, height;
} Row;

typedef struct Rows {
    ARRAY(RowNode) nodes;
    Row *rows;
    int32_t count;
} Rows;

/* Both are false when memory runs out. The first orders each row so that few links cross, and the second
 * gives each node its x. */
bool rows_order(Rows *rows);
bool rows_spread(Rows *rows);

#endif
