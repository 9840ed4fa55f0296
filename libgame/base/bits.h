/* Counting bits in words. */
#ifndef BASE_BITS_H
#define BASE_BITS_H

#include <stdint.h>

/* How many zeros lie below the lowest one: 64 if there is none. */
static inline int32_t bits_trailing_zeros(uint64_t word) {
#ifdef __GNUC__
    return word ? __builtin_ctzll(word) : 64;
#else
    int32_t count = 0;
    while (count < 64 && !(word >> count & 1)) count++;
    return count;
#endif
}

static inline int32_t bits_count(uint64_t word) {
    word -= word >> 1 & 0x5555555555555555;
    word = (word & 0x3333333333333333) + (word >> 2 & 0x3333333333333333);
    return (int32_t)(((word + (word >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56);
}

/* The lowest `count` bits, from 0 to 64. */
static inline uint64_t bits_low(int32_t count) {
    return count >= 64 ? UINT64_MAX : (UINT64_C(1) << count) - 1;
}

/* `count` bits, up to 64, from bit `first` of a row of words. A word must follow the last that is used. */
static inline uint64_t bits_read(const uint64_t *row, int32_t first, int32_t count) {
    const uint64_t *word = row + (first >> 6);
    int32_t shift = first & 63;
    return (word[0] >> shift | word[1] << 1 << (63 - shift)) & bits_low(count);
}

/* The lowest run of ones in a word that is not zero. */
typedef struct BitRun {
    int32_t first, count;
    uint64_t mask;
} BitRun;

static inline BitRun bits_first_run(uint64_t word) {
    int32_t first = bits_trailing_zeros(word) & 63, count = bits_trailing_zeros(~(word >> first));
    return (BitRun){first, count, bits_low(count) << first};
}

#endif
