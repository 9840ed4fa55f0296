/* Polygons and lines. A line is the union of a few polygons, so that no pixel of it is drawn twice. */
#include <math.h>

#include "base/array.h"
#include "picture/spans.h"

#define FAR 1e8       /* Whatever lies beyond is held to it, so that sums of coordinates fit. */
#define NUDGE 0x1p-24 /* Keeps a thin line's sides off the middles of pixels. */
#define TURN 6.283185307179586

typedef struct Edge {
    Spot top;
    double bottom, slope, x;
    int32_t winding;
} Edge;

typedef struct Outline {
    ARRAY(Edge) edges; /* Those that are done with, those that cross the row, and those still to come. */
    int32_t done, begun;
    int32_t rule; /* The bits of the winding number that mean inside. */
    Rect area;
    bool failed;
} Outline;

static Spot held(Spot spot) {
    return (Spot){fmax(-FAR, fmin(FAR, spot.x)), fmax(-FAR, fmin(FAR, spot.y))};
}

static void add_ring(Outline *outline, const Spot *points, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        Spot a = held(points[i]), b = held(points[(i + 1) % count]);
        Spot top = a.y < b.y ? a : b, bottom = a.y < b.y ? b : a;
        if (bottom.y - top.y < NUDGE / 2 || bottom.y < outline->area.y ||
            top.y > outline->area.y + outline->area.h)
            continue;
        Edge edge = {top, bottom.y, (bottom.x - top.x) / (bottom.y - top.y), 0, a.y < b.y ? 1 : -1};
        outline->failed |= !ARRAY_PUSH(&outline->edges, edge);
    }
}

static int by_top(const void *a, const void *b) {
    double first = ((const Edge *)a)->top.y, second = ((const Edge *)b)->top.y;
    return (first > second) - (first < second);
}

static int by_x(const void *a, const void *b) {
    double first = ((const Edge *)a)->x, second = ((const Edge *)b)->x;
    return (first > second) - (first < second);
}

/* Brings the edges that cross a row together, from left to right. */
static void advance(Outline *outline, double y) {
    Edge *edges = outline->edges.items;
    while (outline->begun < outline->edges.count && edges[outline->begun].top.y <= y) outline->begun++;
    int32_t kept = outline->begun;
    bool sorted = true;
    for (int32_t i = outline->begun - 1; i >= outline->done; i--) {
        if (edges[i].bottom <= y) continue;
        edges[i].x = edges[i].top.x + (y - edges[i].top.y) * edges[i].slope;
        sorted &= kept == outline->begun || edges[i].x <= edges[kept].x;
        edges[--kept] = edges[i];
    }
    outline->done = kept;
    if (!sorted) qsort(edges + kept, (size_t)(outline->begun - kept), sizeof *edges, by_x);
}

static void outline_row(void *shape, double y, Spans *spans) {
    Outline *outline = shape;
    advance(outline, y);
    double left = 0;
    for (int32_t i = outline->done, winding = 0; i < outline->begun; i++) {
        const Edge *edge = &outline->edges.items[i];
        if (!(winding & outline->rule)) left = edge->x;
        winding += edge->winding;
        if (!(winding & outline->rule)) spans_add(spans, left, edge->x);
    }
}

static bool draw_and_free(const Canvas *canvas, Outline *outline, const Pen *pen) {
    bool ok = !outline->failed;
    if (ok && outline->edges.count) {
        qsort(outline->edges.items, (size_t)outline->edges.count, sizeof(Edge), by_top);
        ok = spans_draw(canvas, outline->area, pen, outline_row, outline);
    }
    ARRAY_FREE(&outline->edges);
    return ok;
}

/* A thin line is a pixel thick along the axis that it crosses, which gives it one pixel for each step. The
 * ends reach half a pixel further, to cover the pixels that they name. All rings turn the same way. */
static void add_segment(Outline *outline, Spot a, Spot b, double width, bool thin) {
    Spot along = {b.x - a.x, b.y - a.y};
    if (fabs(along.x) + fabs(along.y) < NUDGE) along = (Spot){1, 0};
    bool level = fabs(along.x) >= fabs(along.y);
    double length = thin ? fmax(fabs(along.x), fabs(along.y)) : sqrt(along.x * along.x + along.y * along.y);
    along = (Spot){along.x / length / 2, along.y / length / 2};
    Spot across = {(thin && level ? 0 : -along.y) * width, (thin && !level ? 0 : along.x) * width};
    a = (Spot){a.x - along.x, a.y - along.y};
    b = (Spot){b.x + along.x, b.y + along.y};
    Spot corners[] = {{a.x - across.x, a.y - across.y},
                      {b.x - across.x, b.y - across.y},
                      {b.x + across.x, b.y + across.y},
                      {a.x + across.x, a.y + across.y}};
    add_ring(outline, corners, COUNT_OF(corners));
}

static void add_joint(Outline *outline, Spot middle, double width) {
    Spot ring[64];
    int32_t count = (int32_t)fmin(COUNT_OF(ring), 8 + 4 * ceil(sqrt(width)));
    for (int32_t i = 0; i < count; i++)
        ring[i] = (Spot){middle.x + cos(TURN * i / count) * width / 2,
                         middle.y + sin(TURN * i / count) * width / 2};
    add_ring(outline, ring, count);
}

static Spot middle_of(Spot pixel) {
    return held((Spot){pixel.x + 0.5 + NUDGE, pixel.y + 0.5 + NUDGE * 3});
}

Rect points_bounds(const Spot *points, int32_t count, const Pen *pen) {
    if (count < 1) return (Rect){0};
    Spot low = held(points[0]), high = low;
    for (int32_t i = 1; i < count; i++) {
        Spot spot = held(points[i]);
        low = (Spot){fmin(low.x, spot.x), fmin(low.y, spot.y)};
        high = (Spot){fmax(high.x, spot.x), fmax(high.y, spot.y)};
    }
    double rim = fmin(FAR, fmax(1, pen->width)) / 2 + 0.5;
    int32_t x = (int32_t)floor(low.x + 0.5 - rim), y = (int32_t)floor(low.y + 0.5 - rim);
    return (Rect){x, y, (int32_t)ceil(high.x + 0.5 + rim) - x, (int32_t)ceil(high.y + 0.5 + rim) - y};
}

static bool stroke(const Canvas *canvas, const Spot *points, int32_t count, bool closed, const Pen *pen) {
    Outline outline = {.rule = -1, .area = rect_intersect(points_bounds(points, count, pen), canvas->area)};
    if (rect_is_empty(outline.area)) return true;
    bool thin = !pen->smooth && pen->width <= 1;
    double width = thin || pen->width <= 0 ? 1 : fmin(FAR, pen->width);
    for (int32_t i = 0; i < (closed || count == 1 ? count : count - 1); i++) {
        add_segment(&outline, middle_of(points[i]), middle_of(points[(i + 1) % count]), width, thin);
        if (width > 1 && (closed || i)) add_joint(&outline, middle_of(points[i]), width);
    }
    return draw_and_free(canvas, &outline, pen);
}

bool draw_line(const Canvas *canvas, const Spot *points, int32_t count, const Pen *pen) {
    return stroke(canvas, points, count, false, pen);
}

bool draw_polygon(const Canvas *canvas, const Spot *points, int32_t count, const Pen *pen) {
    if (pen->width > 0) return stroke(canvas, points, count, true, pen);
    Outline outline = {.rule = 1, .area = rect_intersect(points_bounds(points, count, pen), canvas->area)};
    add_ring(&outline, points, count);
    return draw_and_free(canvas, &outline, pen);
}
