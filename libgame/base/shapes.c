#include "base/shapes.h"

#include <stdlib.h>

enum { GRAIN = 100 }; /* Products of coordinates in these steps fit 64 bits. */

Number vec_distance(Vec from, Vec to) {
    const int64_t scale = 32;
    Vec span = vec_sub(to, from);
    if (max64(llabs(span.x), llabs(span.y)) < number_of(200000)) return vec_length(span);
    return vec_length((Vec){span.x / scale, span.y / scale}) * scale;
}

Vec vec_resized(Vec vec, Number length) {
    Number own = vec_distance((Vec){0, 0}, vec);
    if (!own) return vec;
    Number x = number_share(length, min64(llabs(vec.x), own), own),
           y = number_share(length, min64(llabs(vec.y), own), own);
    return (Vec){vec.x < 0 ? -x : x, vec.y < 0 ? -y : y};
}

static Vec coarse(Vec from, Vec to) {
    return (Vec){floor_div(to.x, GRAIN) - floor_div(from.x, GRAIN),
                 floor_div(to.y, GRAIN) - floor_div(from.y, GRAIN)};
}

static int side_of(Vec from, Vec to, Vec point) {
    Vec a = coarse(from, to), b = coarse(from, point);
    int64_t cross = a.x * b.y - a.y * b.x;
    return (cross > 0) - (cross < 0);
}

Vec segment_nearest(Vec from, Vec to, Vec point) {
    Vec a = coarse(from, to), b = coarse(from, point), span = vec_sub(to, from);
    int64_t along = a.x * b.x + a.y * b.y, whole = a.x * a.x + a.y * a.y;
    if (along <= 0 || along >= whole) return along <= 0 ? from : to;
    while (whole >> 39) along >>= 1, whole >>= 1;
    return vec_add(from, (Vec){number_share(span.x, along, whole), number_share(span.y, along, whole)});
}

bool polygon_contains(Shape polygon, Vec point) {
    bool inside = false;
    for (int32_t i = 0; i < polygon.count; i++) {
        Vec a = polygon.points[i], b = polygon.points[(i + 1) % polygon.count];
        if ((a.y > point.y) != (b.y > point.y) && side_of(a, b, point) == (a.y < b.y ? 1 : -1))
            inside = !inside;
    }
    return inside;
}

bool polygon_is_crossed(Shape polygon, Vec from, Vec to) {
    for (int32_t i = 0; i < polygon.count; i++) {
        Vec a = polygon.points[i], b = polygon.points[(i + 1) % polygon.count];
        if (side_of(a, b, from) * side_of(a, b, to) < 0 && side_of(from, to, a) * side_of(from, to, b) < 0)
            return true;
    }
    return false;
}

Vec polygon_nearest(Shape polygon, Vec point) {
    if (polygon_contains(polygon, point)) return point;
    Vec best = point;
    Number least = INT64_MAX;
    for (int32_t i = 0; i < polygon.count; i++) {
        Vec near = segment_nearest(polygon.points[i], polygon.points[(i + 1) % polygon.count], point);
        Number distance = vec_distance(near, point);
        if (distance < least) best = near, least = distance;
    }
    return best;
}
