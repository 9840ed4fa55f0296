/* Somewhere to draw: premultiplied pixels that stand for an area of some plane, such as a page. */
#ifndef PICTURE_CANVAS_H
#define PICTURE_CANVAS_H

#include "picture/kernels/kernels.h"

/* It borrows its pixels. Drawing never leaves `area`, whose top left is the first of them. */
typedef struct Canvas {
    uint32_t *pixels;
    ptrdiff_t stride;
    Rect area;
    const Kernels *kernels;
} Canvas;

static inline uint32_t *canvas_at(const Canvas *canvas, int32_t x, int32_t y) {
    return canvas->pixels + (y - canvas->area.y) * canvas->stride + (x - canvas->area.x);
}

/* `area` lies inside the canvas's, and is not empty. */
static inline Canvas canvas_part(const Canvas *canvas, Rect area) {
    return (Canvas){canvas_at(canvas, area.x, area.y), canvas->stride, area, canvas->kernels};
}

static inline Size canvas_size(const Canvas *canvas) {
    return (Size){canvas->area.w, canvas->area.h};
}

static inline void canvas_fill(const Canvas *canvas, uint32_t color) {
    canvas->kernels->fill(canvas->pixels, canvas->stride, canvas_size(canvas), color);
}

#endif
