/* Shapes, drawn over a canvas in a premultiplied colour. Whole coordinates are the corners of pixels, and a
 * pixel never depends on how the canvas is clipped. */
#ifndef PICTURE_SHAPES_H
#define PICTURE_SHAPES_H

#include "picture/looks/look.h"

typedef struct Pen {
    uint32_t color;
    BlendMode blend;
    double width; /* Of a line or an outline. With 0 a shape is filled, and a line is a pixel wide. */
    bool smooth;
} Pen;

typedef struct Spot {
    double x, y;
} Spot;

void draw_rectangle(const Canvas *canvas, Rect area, const Pen *pen);
void draw_bevel(const Canvas *canvas, Rect area, int32_t depth, uint32_t face, uint32_t light,
                uint32_t shade);

/* These are false when memory runs out. A line joins the middles of the pixels that it names. */
bool draw_line(const Canvas *canvas, const Spot *points, int32_t count, const Pen *pen);
bool draw_polygon(const Canvas *canvas, const Spot *points, int32_t count, const Pen *pen);
bool draw_ellipse(const Canvas *canvas, Rect area, const Pen *pen);

/* Holds all that a line or a polygon through those points may touch. */
Rect points_bounds(const Spot *points, int32_t count, const Pen *pen);

#endif
