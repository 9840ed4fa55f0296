/* How a shape's rows become pixels. A shape gives the stretches of a level line that lie inside it. */
#ifndef PICTURE_SPANS_H
#define PICTURE_SPANS_H

#include "picture/shapes.h"

typedef struct Spans Spans;

/* Adds the stretches at the height y, which do not overlap. Each call's y is greater than the last's. */
typedef void ShapeRow(void *shape, double y, Spans *spans);

void spans_add(Spans *spans, double left, double right);

/* Draws a shape that lies inside `bounds`. False when memory runs out. */
bool spans_draw(const Canvas *canvas, Rect bounds, const Pen *pen, ShapeRow *row, void *shape);

/* Covers an area with the pen's colour. */
void pen_fill(const Canvas *canvas, Rect area, const Pen *pen);

#endif
