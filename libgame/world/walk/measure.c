#include "world/walk/measure.h"

/* Two products of numbers below this have a sum that fits 64 bits. */
#define SHORT (INT64_C(1) << 31)

static Wide wide_of(int64_t value) {
    return (Wide){value < 0 ? UINT64_MAX : 0, (uint64_t)value};
}

static Wide wide_add(Wide a, Wide b) {
    uint64_t low = a.low + b.low;
    return (Wide){a.high + b.high + (low < a.low), low};
}

static Wide wide_negate(Wide wide) {
    return wide_add((Wide){~wide.high, ~wide.low}, wide_of(1));
}

static Wide wide_product(int64_t a, int64_t b) {
#ifdef __SIZEOF_INT128__
    __extension__ unsigned __int128 product = (unsigned __int128)((__int128)a * b);
    return (Wide){(uint64_t)(product >> 64), (uint64_t)product};
#else
    uint64_t x = (uint64_t)abs64(a), y = (uint64_t)abs64(b);
    uint64_t x0 = x & UINT32_MAX, x1 = x >> 32, y0 = y & UINT32_MAX, y1 = y >> 32;
    uint64_t middle = x1 * y0 + (x0 * y0 >> 32), other = x0 * y1 + (middle & UINT32_MAX);
    Wide size = {x1 * y1 + (middle >> 32) + (other >> 32), x * y};
    return (a < 0) != (b < 0) ? wide_negate(size) : size;
#endif
}

int32_t wide_sign(Wide wide) {
    return wide.high >> 63 ? -1 : (wide.high | wide.low) != 0;
}

static int32_t wide_compare(Wide a, Wide b) {
    return wide_sign(wide_add(a, wide_negate(b)));
}

Wide wide_dot(Vec a, Vec b) {
    if ((abs64(a.x) | abs64(a.y) | abs64(b.x) | abs64(b.y)) < SHORT) return wide_of(short_dot(a, b));
    return wide_add(wide_product(a.x, b.x), wide_product(a.y, b.y));
}

Wide wide_cross(Vec a, Vec b) {
    return wide_dot(a, (Vec){b.y, -b.x});
}

int32_t vec_compare_lengths(Vec a, Vec b) {
    return wide_compare(wide_dot(a, a), wide_dot(b, b));
}

int32_t vec_compare(Vec a, Vec b) {
    return sign64(a.y != b.y ? a.y - b.y : a.x - b.x);
}

int64_t scale64(int64_t value, int64_t times, int64_t over) {
    if ((abs64(value) | abs64(times)) < SHORT) return value * times / over;
    Wide size = wide_product(abs64(value), abs64(times));
    uint64_t divisor = (uint64_t)over, quotient = 0;
    if (!size.high) {
        quotient = size.low / divisor;
    } else {
        for (int32_t bit = 63; bit >= 0; bit--) {
            size.high = size.high << 1 | (size.low >> bit & 1);
            if (size.high < divisor) continue;
            size.high -= divisor;
            quotient |= UINT64_C(1) << bit;
        }
    }
    return (value < 0) != (times < 0) ? -(int64_t)quotient : (int64_t)quotient;
}

Vec vec_scale(Vec vec, int64_t times, int64_t over) {
    return (Vec){scale64(vec.x, times, over), scale64(vec.y, times, over)};
}

Number vec_long_length(Vec vec) {
    if (!vec.x || !vec.y) return vec_extent(vec);
    int64_t factor = vec_extent(vec) / SHORT + 1;
    return vec_length((Vec){vec.x / factor, vec.y / factor}) * factor;
}

Vec vec_unit(Vec vec) {
    /* A short vector's length has too few digits to divide by. */
    int64_t factor = SHORT / 2 / vec_extent(vec) + 1;
    Vec large = {vec.x * factor, vec.y * factor};
    return vec_scale(large, UNIT, max64(vec_long_length(large), 1));
}

Vec vec_limit(Vec vec, Number length) {
    if (vec_compare_lengths(vec, (Vec){length, 0}) <= 0) return vec;
    return vec_scale(vec, length, vec_long_length(vec) + (vec.x && vec.y));
}

bool point_is_beside(Vec point, Vec from, Vec to, Number reach) {
    Vec along = vec_sub(to, from), out = vec_sub(point, from);
    if (vec_extent(along) < SHORT && vec_extent(out) < SHORT) {
        int64_t area = abs64(short_cross(along, out));
        if (area >= reach * (abs64(along.x) + abs64(along.y))) return false;
        int64_t forward = short_dot(along, out), square = short_dot(along, along);
        return forward > 0 && forward < square &&
               wide_compare(wide_product(area, area), wide_product(reach * reach, square)) < 0;
    }
    Wide area = wide_cross(along, out), most = wide_product(reach, vec_long_length(along));
    return wide_compare(area, most) < 0 && wide_compare(wide_negate(area), most) < 0 &&
           wide_sign(wide_dot(along, out)) > 0 && wide_sign(wide_dot(along, vec_sub(point, to))) < 0;
}

static bool straddles(Vec from, Vec to, Vec a, Vec b) {
    Vec along = vec_sub(to, from);
    return wide_sign(wide_cross(along, vec_sub(a, from))) * wide_sign(wide_cross(along, vec_sub(b, from))) <
           0;
}

bool segments_cross(Vec a, Vec b, Vec c, Vec d) {
    Vec first = vec_sub(b, a), second = vec_sub(d, c), between = vec_sub(c, a);
    if ((vec_extent(first) | vec_extent(second) | vec_extent(between)) < SHORT / 2) {
        int64_t turn = short_cross(first, second), to_c = short_cross(first, between),
                to_a = short_cross(between, second);
        return sign64(to_c) * sign64(to_c + turn) < 0 && sign64(to_a) * sign64(to_a - turn) < 0;
    }
    return straddles(a, b, c, d) && straddles(c, d, a, b);
}
