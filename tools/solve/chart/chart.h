/* The puzzle dependency chart: its layout, from the top down, and its two kinds of file. */
#ifndef SOLVE_CHART_CHART_H
#define SOLVE_CHART_CHART_H

#include "../solve.h"
#include "base/buffer.h"

/* A step's label is in bold, and the rest of its box is smaller. */
typedef enum ChartStyle { CHART_LABEL, CHART_PAGE, CHART_OUTCOME } ChartStyle;

/* Colours are 0xRRGGBB, and are meant for a white ground. */
typedef struct ChartInk {
    int32_t size;
    bool bold;
    uint32_t color;
} ChartInk;

ChartInk chart_ink(ChartStyle style);

enum { CHART_EDGE_COLOR = 0x667085, CHART_ARROW = 8 };

/* It is centred in its box, and its baseline counts from the box's top. */
typedef struct ChartLine {
    const char *text;
    ChartStyle style;
    int32_t baseline;
} ChartLine;

typedef struct ChartBox {
    int32_t x, y, width, height;
    uint32_t fill, border;
    ARRAY(ChartLine) lines;
} ChartBox;

typedef struct ChartPoint {
    int32_t x, y;
} ChartPoint;

/* From the bottom of one box to the top of another. Straight lines between the points cross no box. */
typedef struct ChartEdge {
    ChartPoint *points;
    int32_t count;
} ChartEdge;

/* There is a box for each of the findings' steps, and an edge for each link, in their order. */
typedef struct Chart {
    Arena arena;
    ChartBox *boxes;
    ChartEdge *edges;
    int32_t box_count, edge_count, width, height;
} Chart;

/* False when memory runs out. Either way, free the chart. */
bool chart_lay_out(const Findings *findings, Chart *chart);
void chart_free(Chart *chart);

/* boxes.c: gives a box all but its place. */
bool chart_fill_box(Chart *chart, ChartBox *box, const Findings *findings, const ChartStep *step);

/* write.c */
void chart_write_svg(const Chart *chart, Buffer *out);
void chart_write_dot(const Chart *chart, const Findings *findings, Buffer *out);

#endif
