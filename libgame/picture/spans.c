#include "picture/spans.h"

#include <math.h>
#include <stdlib.h>

#include "picture/pixel.h"

/* A smooth pixel is sampled along this many lines, each to a 256th of its width. */
enum { LINES = 16, STEPS = 256, FULL = LINES * STEPS, PIECE = 256 };

struct Spans {
    const Canvas *canvas;
    const Pen *pen;
    Rect row;
    int32_t *slopes;     /* How much more each pixel of the row is covered than the one before. */
    int32_t first, last; /* Of those that are not zero. */
};

void pen_fill(const Canvas *canvas, Rect area, const Pen *pen) {
    area = rect_intersect(area, canvas->area);
    if (rect_is_empty(area)) return;
    Canvas part = canvas_part(canvas, area);
    if (pen->blend == BLEND_COPY || (pen->blend == BLEND_OVER && pen->color >= OPAQUE_BLACK)) {
        canvas_fill(&part, pen->color);
        return;
    }
    const Kernels *kernels = canvas->kernels;
    Blit *blit = pen->blend == BLEND_OVER  ? kernels->blend
                 : pen->blend == BLEND_ADD ? kernels->add
                                           : kernels->multiply;
    uint32_t colors[PIECE];
    kernels->fill(colors, PIECE, (Size){min32(PIECE, area.w), 1}, pen->color);
    for (int32_t x = 0; x < area.w; x += PIECE)
        blit(part.pixels + x, part.stride, colors, 0, (Size){min32(PIECE, area.w - x), area.h});
}

static void add_slope(Spans *spans, double x, int32_t sign) {
    int32_t steps = (int32_t)(floor(x * STEPS + 0.5) - (double)spans->row.x * STEPS), pixel = steps / STEPS;
    spans->slopes[pixel] += sign * (STEPS - steps % STEPS);
    spans->slopes[pixel + 1] += sign * (steps % STEPS);
    spans->first = min32(spans->first, pixel);
    spans->last = max32(spans->last, pixel + 1);
}

void spans_add(Spans *spans, double left, double right) {
    left = fmax(left, spans->row.x);
    right = fmin(right, spans->row.x + spans->row.w);
    if (left >= right) return;
    if (spans->slopes) {
        add_slope(spans, left, 1);
        add_slope(spans, right, -1);
        return;
    }
    int32_t first = (int32_t)ceil(left - 0.5), end = (int32_t)ceil(right - 0.5);
    pen_fill(spans->canvas, (Rect){first, spans->row.y, end - first, 1}, spans->pen);
}

static void cover_partly(const Spans *spans, Rect run, uint32_t share) {
    Pen faint = *spans->pen;
    faint.color = pixel_scale(faint.color, share);
    if (faint.blend != BLEND_COPY) {
        pen_fill(spans->canvas, run, &faint);
        return;
    }
    uint32_t *pixels = canvas_at(spans->canvas, run.x, run.y);
    for (int32_t x = 0; x < run.w; x++) pixels[x] = faint.color + pixel_scale(pixels[x], 255 - share);
}

static void flush(Spans *spans) {
    int32_t cover = 0;
    for (int32_t x = spans->first, end; x <= spans->last; x = end) {
        cover += spans->slopes[x];
        spans->slopes[x] = 0;
        for (end = x + 1; end <= spans->last && !spans->slopes[end];) end++;
        uint32_t share = (uint32_t)(cover * 255 + FULL / 2) / FULL;
        if (share) cover_partly(spans, (Rect){spans->row.x + x, spans->row.y, end - x, 1}, share);
    }
}

bool spans_draw(const Canvas *canvas, Rect bounds, const Pen *pen, ShapeRow *row, void *shape) {
    bounds = rect_intersect(bounds, canvas->area);
    if (rect_is_empty(bounds)) return true;
    Spans spans = {.canvas = canvas, .pen = pen};
    if (pen->smooth && !(spans.slopes = calloc((size_t)bounds.w + 2, sizeof *spans.slopes))) return false;
    int32_t lines = pen->smooth ? LINES : 1;
    for (int32_t y = bounds.y; y < bounds.y + bounds.h; y++) {
        spans.row = (Rect){bounds.x, y, bounds.w, 1};
        spans.first = bounds.w, spans.last = -1;
        for (int32_t line = 0; line < lines; line++) row(shape, y + (line + 0.5) / lines, &spans);
        if (spans.slopes) flush(&spans);
    }
    free(spans.slopes);
    return true;
}
