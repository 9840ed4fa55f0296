/* Questions about polygons and segments, answered to a hundredth of a pixel. Points lie within a few million
 * pixels of zero. */
#ifndef BASE_SHAPES_H
#define BASE_SHAPES_H

#include "base/geometry.h"

/* Rounded down; exact under 200,000 pixels. */
Number vec_distance(Vec from, Vec to);

/* A vector in the same direction, of that length. Zero stays zero. */
Vec vec_resized(Vec vec, Number length);

Vec segment_nearest(Vec from, Vec to, Vec point);

/* As with a rectangle, the top and left edges are inside and the others are not. */
bool polygon_contains(Shape polygon, Vec point);

/* Whether the segment passes through an edge. */
bool polygon_is_crossed(Shape polygon, Vec from, Vec to);

/* The point itself, if it is inside. */
Vec polygon_nearest(Shape polygon, Vec point);

#endif
