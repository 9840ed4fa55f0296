#include "base/number.h"

#define LARGEST_WHOLE (INT64_MAX / NUMBER_ONE - 1)

Number number_share(Number value, Number part, Number whole) {
    /* Long multiplication in two halves, since the product may need 80 bits. */
    const int64_t half = INT64_C(1) << 20;
    int64_t high = value * (part / half);
    return high / whole * half + (high % whole * half + value * (part % half)) / whole;
}

uint64_t whole_sqrt(uint64_t value) {
    uint64_t root = 0, bit = UINT64_C(1) << 62;
    while (bit > value) bit >>= 2;
    for (; bit; bit >>= 2) {
        uint64_t trial = root + bit, fits = value >= trial ? UINT64_MAX : 0;
        value -= trial & fits;
        root = (root >> 1) + (bit & fits);
    }
    return root;
}

static bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

static Number read_fraction(const char **cursor) {
    int64_t five_places = 0;
    for (int64_t weight = NUMBER_ONE; is_digit(**cursor); ++*cursor, weight /= 10)
        five_places += (**cursor - '0') * weight;
    return (five_places + 5) / 10;
}

bool number_read(const char **cursor, Number *number) {
    const char *at = *cursor;
    bool negative = *at == '-';
    if (negative || *at == '+') at++;
    if (!is_digit(at[0]) && !(at[0] == '.' && is_digit(at[1]))) return false;

    int64_t whole = 0;
    for (; is_digit(*at); at++) {
        whole = whole * 10 + (*at - '0');
        if (whole > LARGEST_WHOLE) return false;
    }
    Number size = number_of(whole);
    if (at[0] == '.' && is_digit(at[1])) {
        at++;
        size += read_fraction(&at);
    }
    *number = negative ? -size : size;
    *cursor = at;
    return true;
}

bool number_from_double(double value, Number *number) {
    if (!(value >= -(double)LARGEST_WHOLE && value <= (double)LARGEST_WHOLE)) return false;
    /* Apart, because a large whole number times 10,000 does not fit a double exactly. */
    int64_t whole = (int64_t)value;
    double fraction = (value - (double)whole) * (double)NUMBER_ONE;
    *number = number_of(whole) + (int64_t)(fraction < 0 ? fraction - 0.5 : fraction + 0.5);
    return true;
}

double number_to_double(Number number) {
    const int64_t exact = INT64_C(1) << 53;
    if (number > -exact && number < exact) return (double)number / (double)NUMBER_ONE;
    int64_t whole = number / NUMBER_ONE;
    return (double)whole + (double)(number % NUMBER_ONE) / (double)NUMBER_ONE;
}
