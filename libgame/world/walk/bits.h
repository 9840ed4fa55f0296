/* Words of 64 flags. Bit 0 is the leftmost, or the topmost, of a line of cells. */
#ifndef WORLD_WALK_BITS_H
#define WORLD_WALK_BITS_H

#include <stdbool.h>
#include <stdint.h>

enum { WORD_BITS = 64 };

/* For an inner loop whose constant arguments choose what it does. */
#ifdef __GNUC__
#define ALWAYS_INLINE inline __attribute__((always_inline))
#else
#define ALWAYS_INLINE inline
#endif

/* For these two, the word is not 0. */
static inline int32_t bits_first(uint64_t word) {
#ifdef __GNUC__
    return __builtin_ctzll(word);
#else
    int32_t bit = 0;
    while (!(word >> bit & 1)) bit++;
    return bit;
#endif
}

static inline int32_t bits_last(uint64_t word) {
#ifdef __GNUC__
    return WORD_BITS - 1 - __builtin_clzll(word);
#else
    int32_t bit = WORD_BITS - 1;
    while (!(word >> bit & 1)) bit--;
    return bit;
#endif
}

static inline bool bits_has(uint64_t word, int32_t bit) {
    return word >> bit & 1;
}

/* The bits from `first` to `last`, as far as they lie in a word. */
static inline uint64_t bits_between(int32_t first, int32_t last) {
    if (first >= WORD_BITS || last < 0) return 0;
    uint64_t word = first > 0 ? UINT64_MAX << first : UINT64_MAX;
    return last < WORD_BITS - 1 ? word & UINT64_MAX >> (WORD_BITS - 1 - last) : word;
}

#endif
