/* The only floating point in a blit. It keeps to what IEEE 754 defines exactly, so all machines agree. */
#include "picture/looks/placement.h"

#include <math.h>

#include "base/limits.h"

#ifdef __clang__
#pragma STDC FP_CONTRACT OFF /* gcc does not contract ISO C. */
#endif

/* Less than this is taken for an error of rounding. */
static const double SLACK = 0x1p-18;

/* Beyond any canvas, and yet a rectangle's far side fits in its type. */
static const double FAR = 0x1p29;

/* What is not a number becomes the least. */
static double limited(double value, double most) {
    return value > -most ? (value < most ? value : most) : -most;
}

static bool is_whole(double value) {
    return fabs(value - floor(value + 0.5)) < SLACK;
}

/* Exact at right angles, and free of the differences between libraries' sin() and cos(). */
static void turn(double degrees, double *cosine, double *sine) {
    *cosine = 1;
    *sine = 0;
    if (degrees == 0 || !isfinite(degrees)) return;
    degrees = fmod(degrees, 360);
    double quarters = floor(degrees / 90 + 0.5), angle = (degrees - quarters * 90) * 0.017453292519943295;
    double c = 1, s = 1;
    for (int n = 18; n > 0; n -= 2) {
        c = 1 - c * angle * angle / (n * (n - 1));
        s = 1 - s * angle * angle / (n * (n + 1));
    }
    s *= angle;
    const double cosines[] = {c, -s, -c, s};
    *cosine = cosines[((int)quarters + 8) % 4];
    *sine = cosines[((int)quarters + 7) % 4];
}

/* Adds an axis's share to the least and the greatest of one of the canvas's coordinates. */
static void reach(const Axis *axis, double direction, double range[2]) {
    if (direction == 0) return;
    double begin = -axis->pivot * axis->scale * direction,
           end = (axis->length - axis->pivot) * axis->scale * direction;
    range[0] += begin < end ? begin : end;
    range[1] += begin < end ? end : begin;
}

static Span pixels_in(double whole, const double range[2]) {
    int32_t first = (int32_t)limited(whole + floor(range[0] + SLACK), FAR);
    return (Span){first, max32(first + 1, (int32_t)limited(whole + ceil(range[1] - SLACK), FAR))};
}

Placement placement_of(const Look *look, Size size, double pivot_x, double pivot_y, double at_x,
                       double at_y) {
    double cosine, sine, sign_x = look->flip_x ? -1 : 1, sign_y = look->flip_y ? -1 : 1;
    turn(look->degrees, &cosine, &sine);
    Placement place = {.u = {cosine * sign_x, sine * sign_x, look->scale_x, pivot_x, size.w},
                       .v = {-sine * sign_y, cosine * sign_y, look->scale_y, pivot_y, size.h},
                       .whole_x = floor(at_x),
                       .whole_y = floor(at_y),
                       .upright = sine == 0};
    place.part_x = at_x - place.whole_x;
    place.part_y = at_y - place.whole_y;
    double xs[] = {place.part_x, place.part_x}, ys[] = {place.part_y, place.part_y};
    reach(&place.u, place.u.x, xs);
    reach(&place.v, place.v.x, xs);
    reach(&place.u, place.u.y, ys);
    reach(&place.v, place.v.y, ys);
    Span columns = pixels_in(place.whole_x, xs), rows = pixels_in(place.whole_y, ys);
    place.bounds = (Rect){columns.first, rows.first, columns.end - columns.first, rows.end - rows.first};
    place.visible = look->scale_x * MAX_PICTURE_SIDE >= 1 && look->scale_y * MAX_PICTURE_SIDE >= 1;
    place.snug = place.visible && (sine == 0 || cosine == 0) && is_whole(xs[0]) && is_whole(xs[1]) &&
                 is_whole(ys[0]) && is_whole(ys[1]);
    place.smooth = look->smooth && !(place.snug && look->scale_x == 1 && look->scale_y == 1);
    return place;
}

Rect look_bounds(const Look *look, Size size, double pivot_x, double pivot_y) {
    return placement_of(look, size, pivot_x, pivot_y, 0, 0).bounds;
}

/* A start beyond FAR is as good as any other: the whole cell is then on one side of the source. */
static Ramp ramp_of(double start, double dx, double dy) {
    return (Ramp){(int64_t)(limited(start, FAR) * FINE), (int64_t)(dx * FINE), (int64_t)(dy * FINE)};
}

/* The slack sends a point that lies between two pixels to the later one, always. */
static Ramps ramps_of(const Axis *axis, double x, double y) {
    double along = x * axis->x + y * axis->y;
    return (Ramps){
        ramp_of(axis->pivot + along / axis->scale + SLACK, axis->x / axis->scale, axis->y / axis->scale),
        ramp_of(axis->pivot * axis->scale + along + SLACK, axis->x, axis->y),
        ramp_of((axis->length - axis->pivot) * axis->scale - along - SLACK, -axis->x, -axis->y)};
}

Cell placement_cell(const Placement *placement, Point corner) {
    double x = corner.x - placement->whole_x + 0.5 - placement->part_x;
    double y = corner.y - placement->whole_y + 0.5 - placement->part_y;
    return (Cell){corner, ramps_of(&placement->u, x, y), ramps_of(&placement->v, x, y)};
}

Span span_where(Span span, int64_t start, int64_t step, int64_t least) {
    if (span.first >= span.end) return span;
    bool first_is = start + span.first * step >= least, last_is = start + (span.end - 1) * step >= least;
    if (first_is && last_is) return span;
    if (first_is) return (Span){span.first, (int32_t)((start - least) / -step) + 1};
    if (last_is) return (Span){(int32_t)((least - start + step - 1) / step), span.end};
    return (Span){span.first, span.first};
}
