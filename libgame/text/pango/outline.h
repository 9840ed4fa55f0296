/* A rim around painted shapes, by each pixel's distance from them. Stroking their paths instead leaves holes
 * beside small dots, and takes minutes for a page with a thick pen. */
#ifndef TEXT_PANGO_OUTLINE_H
#define TEXT_PANGO_OUTLINE_H

#include "base/geometry.h"

typedef struct Outline Outline;

/* Around the pixels' alpha, for a width of at most 126. To free(); NULL when memory runs out. */
Outline *outline_trace(const uint32_t *pixels, Size size, double width);

/* Adds it to premultiplied pixels of that size, where the shapes are not. `color` is not premultiplied. */
void outline_paint(const Outline *outline, uint32_t *pixels, uint32_t color);

#endif
