/* Exact plane geometry. Differences of coordinates reach 2^36, so their products are kept in 128 bits. */
#ifndef WORLD_WALK_MEASURE_H
#define WORLD_WALK_MEASURE_H

#include "base/geometry.h"

/* The length of a unit vector. */
#define UNIT (INT64_C(1) << 24)

/* Two's complement. */
typedef struct Wide {
    uint64_t high, low;
} Wide;

static inline int64_t abs64(int64_t value) {
    return value < 0 ? -value : value;
}

static inline int32_t sign64(int64_t value) {
    return (value > 0) - (value < 0);
}

/* The longer of a vector's two parts. */
static inline Number vec_extent(Vec vec) {
    return max64(abs64(vec.x), abs64(vec.y));
}

/* For vectors between points of a page, whose products fit 64 bits. */
static inline int64_t short_dot(Vec a, Vec b) {
    return a.x * b.x + a.y * b.y;
}

static inline int64_t short_cross(Vec a, Vec b) {
    return a.x * b.y - a.y * b.x;
}

Wide wide_dot(Vec a, Vec b);
Wide wide_cross(Vec a, Vec b);
int32_t wide_sign(Wide wide);

/* These give -1, 0 or 1. Points are ordered by y and then by x. */
int32_t vec_compare_lengths(Vec a, Vec b);
int32_t vec_compare(Vec a, Vec b);

/* value * times / over, rounded towards zero. `over` is positive, and the result fits. */
int64_t scale64(int64_t value, int64_t times, int64_t over);
Vec vec_scale(Vec vec, int64_t times, int64_t over);

/* The length of any vector: rounded down, and past 200,000 pixels good to nine digits. */
Number vec_long_length(Vec vec);

/* The vector is not zero. */
Vec vec_unit(Vec vec);

/* The vector, shortened if need be so as to be no longer than `length`. */
Vec vec_limit(Vec vec, Number length);

/* Whether a point is less than `reach` from another. */
static inline bool point_is_near(Vec point, Vec other, Number reach) {
    Vec apart = vec_sub(point, other);
    return vec_extent(apart) < reach && short_dot(apart, apart) < reach * reach;
}

/* Whether a point is less than `reach` from a segment, and lies beside it, not level with or past an end. */
bool point_is_beside(Vec point, Vec from, Vec to, Number reach);

/* Whether each segment has its ends on opposite sides of the other. Touching is not crossing. */
bool segments_cross(Vec a, Vec b, Vec c, Vec d);

#endif
