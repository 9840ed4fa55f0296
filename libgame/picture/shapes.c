/* The shapes that fit a rectangle. */
#include "picture/shapes.h"

#include <math.h>

#include "picture/spans.h"

enum { RIM_SAMPLES = 16 };

typedef struct Ellipse {
    Spot middle, radius;
    double width;
} Ellipse;

void draw_rectangle(const Canvas *canvas, Rect area, const Pen *pen) {
    if (pen->width <= 0 || 2 * round(fmax(1, pen->width)) >= min32(area.w, area.h)) {
        pen_fill(canvas, area, pen);
        return;
    }
    int32_t rim = (int32_t)round(fmax(1, pen->width)), between = area.h - 2 * rim;
    pen_fill(canvas, (Rect){area.x, area.y, area.w, rim}, pen);
    pen_fill(canvas, (Rect){area.x, area.y + rim, rim, between}, pen);
    pen_fill(canvas, (Rect){area.x + area.w - rim, area.y + rim, rim, between}, pen);
    pen_fill(canvas, (Rect){area.x, area.y + area.h - rim, area.w, rim}, pen);
}

/* A pixel of the rim is lit if the top or the left is nearer than the other sides. */
void draw_bevel(const Canvas *canvas, Rect area, int32_t depth, uint32_t face, uint32_t light,
                uint32_t shade) {
    Rect seen = rect_intersect(area, canvas->area);
    for (int32_t y = seen.y; seen.w > 0 && y < seen.y + seen.h; y++) {
        int32_t above = y - area.y, below = area.h - 1 - above, rim = min32(depth, area.w / 2);
        int32_t lit = above < below ? area.w - 1 - above : below, plain = 0;
        if (min32(above, below) >= depth)
            lit = rim, plain = area.w > 2 * depth ? area.w - 2 * rim : 0;
        else
            lit = above < below ? max32(lit, area.w / 2) : min32(lit, area.w / 2);
        pen_fill(canvas, (Rect){area.x, y, lit, 1}, &(Pen){.color = light});
        pen_fill(canvas, (Rect){area.x + lit, y, plain, 1}, &(Pen){.color = face});
        pen_fill(canvas, (Rect){area.x + lit + plain, y, area.w - lit - plain, 1}, &(Pen){.color = shade});
    }
}

static double half_width(const Ellipse *ellipse, double y) {
    double height = y / ellipse->radius.y;
    return height < 1 ? ellipse->radius.x * sqrt(1 - height * height) : 0;
}

/* The hole is where a disc as wide as the pen fits, since a smaller ellipse would leave a flat one's rim
 * thin.
 */
static double half_hole(const Ellipse *ellipse, double y) {
    double half = ellipse->width > 0 ? INFINITY : 0;
    for (int32_t i = RIM_SAMPLES; half > 0 && i >= 0; i--) {
        double part = (double)i / RIM_SAMPLES, step = ellipse->width / (1 + part * part);
        half = fmin(half, half_width(ellipse, y + 2 * part * step) - (1 - part * part) * step);
    }
    return half;
}

static void ellipse_row(void *shape, double y, Spans *spans) {
    const Ellipse *ellipse = shape;
    double x = ellipse->middle.x, height = fabs(y - ellipse->middle.y);
    double outer = half_width(ellipse, height), hole = half_hole(ellipse, height);
    if (hole > 0) spans_add(spans, x - outer, x - hole);
    spans_add(spans, hole > 0 ? x + hole : x - outer, x + outer);
}

bool draw_ellipse(const Canvas *canvas, Rect area, const Pen *pen) {
    Spot radius = {area.w / 2.0, area.h / 2.0};
    double width = pen->width > 0 && !pen->smooth ? fmax(1, pen->width) : pen->width;
    Ellipse ellipse = {{area.x + radius.x, area.y + radius.y}, radius, width};
    return spans_draw(canvas, area, pen, ellipse_row, &ellipse);
}
