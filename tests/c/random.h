/* SplitMix64: the same numbers from a seed on every machine. C leaves the order of arguments open, so draw
 * at most one number in an expression. */
#ifndef TESTS_RANDOM_H
#define TESTS_RANDOM_H

#include <stdbool.h>
#include <stdint.h>

typedef struct Random {
    uint64_t state;
} Random;

static inline uint32_t random_bits(Random *random) {
    uint64_t mixed = random->state += UINT64_C(0x9e3779b97f4a7c15);
    mixed = (mixed ^ mixed >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    mixed = (mixed ^ mixed >> 27) * UINT64_C(0x94d049bb133111eb);
    return (uint32_t)(mixed >> 32);
}

/* Both ends are included. */
static inline int32_t random_between(Random *random, int32_t least, int32_t most) {
    return least + (int32_t)(random_bits(random) % (uint32_t)(most - least + 1));
}

static inline bool random_one_in(Random *random, uint32_t count) {
    return random_bits(random) % count == 0;
}

#endif
