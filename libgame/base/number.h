/* The world's numbers: 64-bit decimals with four places, so that every machine gets the same answers. */
#ifndef BASE_NUMBER_H
#define BASE_NUMBER_H

#include <stdbool.h>
#include <stdint.h>

typedef int64_t Number;

#define NUMBER_ONE INT64_C(10000)
#define NUMBER_MOST_WHOLE (INT64_MAX / NUMBER_ONE - 1)
#define NUMBER_MOST (NUMBER_MOST_WHOLE * NUMBER_ONE + NUMBER_ONE - 1)

/* Division that rounds down. The divisor is positive. */
static inline int64_t floor_div(int64_t value, int64_t divisor) {
    return value / divisor - (value % divisor < 0);
}

static inline Number number_of(int64_t whole) {
    return whole * NUMBER_ONE;
}

static inline int64_t number_floor(Number number) {
    return floor_div(number, NUMBER_ONE);
}

/* value * part / whole, rounded towards zero. Each is under 2^40 in size, and 0 <= part <= whole. */
Number number_share(Number value, Number part, Number whole);

/* These round to the nearest, halves away from zero, and are false if the result is too large. The divisor is
 * not zero. */
static inline bool number_add(Number a, Number b, Number *sum) {
    if (b > 0 ? a > NUMBER_MOST - b : a < -NUMBER_MOST - b) return false;
    *sum = a + b;
    return true;
}

bool number_multiply(Number a, Number b, Number *product);
bool number_divide(Number a, Number b, Number *quotient);

/* As an author writes it: "5", "-2.5". */
typedef struct Digits {
    char text[32];
} Digits;

Digits number_digits(Number number);

/* The square root, rounded down. */
uint64_t whole_sqrt(uint64_t value);

/* Reads a sign, digits and a fraction (rounded to four places), and steps past them. False, without
 * stepping, if there is no number or it is too large. */
bool number_read(const char **cursor, Number *number);

/* For the edge of the engine only. False if the value is not finite or is too large. */
static inline bool number_from_double(double value, Number *number) {
    if (!(value >= -(double)NUMBER_MOST_WHOLE && value <= (double)NUMBER_MOST_WHOLE)) return false;
    /* Apart, because a large whole number times 10,000 does not fit a double exactly. */
    int64_t whole = (int64_t)value;
    double fraction = (value - (double)whole) * (double)NUMBER_ONE;
    *number = number_of(whole) + (int64_t)(fraction < 0 ? fraction - 0.5 : fraction + 0.5);
    return true;
}

double number_to_double(Number number);

#endif
