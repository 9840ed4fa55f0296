#include "base/number.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

bool number_multiply(Number a, Number b, Number *product) {
    Number x = llabs(a), y = llabs(b), whole = x / NUMBER_ONE, part = x % NUMBER_ONE;
    if ((whole | y) > INT32_MAX && whole && y > NUMBER_MOST / whole) return false;
    Number rest = part * (y / NUMBER_ONE) + (part * (y % NUMBER_ONE) + NUMBER_ONE / 2) / NUMBER_ONE;
    if (!number_add(whole * y, rest, product)) return false;
    if ((a < 0) != (b < 0)) *product = -*product;
    return true;
}

/* `part` times 10,000 over `whole`, to the nearest. The part is the smaller. */
static Number fraction_of(uint64_t part, uint64_t whole) {
    uint64_t fraction = 0, over = 0;
    if (part <= NUMBER_MOST_WHOLE) {
        fraction = part * NUMBER_ONE / whole, over = part * NUMBER_ONE % whole;
    } else {
        /* Long division a bit at a time, since the product does not fit. */
        for (int64_t bit = 8192; bit; bit >>= 1) {
            fraction *= 2, over *= 2;
            if (over >= whole) over -= whole, fraction++;
            if (NUMBER_ONE & bit) over += part;
            if (over >= whole) over -= whole, fraction++;
        }
    }
    return (Number)fraction + (over >= whole - over);
}

bool number_divide(Number a, Number b, Number *quotient) {
    uint64_t x = (uint64_t)llabs(a), y = (uint64_t)llabs(b);
    if (x / y > NUMBER_MOST_WHOLE) return false;
    if (!number_add(number_of((int64_t)(x / y)), fraction_of(x % y, y), quotient)) return false;
    if ((a < 0) != (b < 0)) *quotient = -*quotient;
    return true;
}

/* printf's %g would take its decimal point from the locale. */
Digits number_digits(Number number) {
    Digits digits;
    int length = snprintf(digits.text, sizeof digits.text, "%s%lld.%04d", number < 0 ? "-" : "",
                          llabs(number / NUMBER_ONE), abs((int)(number % NUMBER_ONE)));
    while (digits.text[length - 1] == '0') length--;
    digits.text[length - (digits.text[length - 1] == '.')] = 0;
    return digits;
}

Number number_share(Number value, Number part, Number whole) {
    /* Long multiplication in two halves, since the product may need 80 bits. */
    const int64_t half = INT64_C(1) << 20;
    int64_t high = value * (part / half);
    return high / whole * half + (high % whole * half + value * (part % half)) / whole;
}

/* The processor's root is only a first guess, so the result is exact however that was rounded. */
uint64_t whole_sqrt(uint64_t value) {
    uint64_t root = (uint64_t)(int64_t)sqrt((double)value);
    if (root > UINT32_MAX) root = UINT32_MAX;
    while (root * root > value) root--;
    while (value - root * root > 2 * root) root++;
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
        if (whole > NUMBER_MOST_WHOLE) return false;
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

double number_to_double(Number number) {
    const int64_t exact = INT64_C(1) << 53;
    if (number > -exact && number < exact) return (double)number / (double)NUMBER_ONE;
    int64_t whole = number / NUMBER_ONE;
    return (double)whole + (double)(number % NUMBER_ONE) / (double)NUMBER_ONE;
}
