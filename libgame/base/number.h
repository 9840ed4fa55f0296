/* The world's numbers: 64-bit decimals with four places, so that every machine gets the same answers. */
#ifndef BASE_NUMBER_H
#define BASE_NUMBER_H

#include <stdbool.h>
#include <stdint.h>

typedef int64_t Number;

#define NUMBER_ONE INT64_C(10000)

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
bool number_add(Number a, Number b, Number *sum);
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
bool number_from_double(double value, Number *number);
double number_to_double(Number number);

#endif
