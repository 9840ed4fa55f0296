/* What the tests that call kernels directly share. */
#ifndef TESTS_KERNEL_SETS_H
#define TESTS_KERNEL_SETS_H

#include "picture/kernels/kernels.h"
#include "random.h"

enum { MAX_SETS = 3 };

/* Those that run here, from the scalar ones to the fastest. */
static inline int32_t kernel_sets(const Kernels *sets[MAX_SETS]) {
    int32_t count = 0;
    sets[count++] = &kernels_scalar;
#ifdef __SSE2__
    sets[count++] = &kernels_sse2;
#endif
#ifdef HAVE_AVX2
    if (__builtin_cpu_supports("avx2")) sets[count++] = &kernels_avx2;
#endif
#ifdef __ARM_NEON
    sets[count++] = &kernels_neon;
#endif
    return count;
}

/* From 0 to `most`, and often one of those two. */
static inline uint32_t random_level(Random *random, uint32_t most) {
    uint32_t bits = random_bits(random);
    return bits % 8 == 0 ? 0 : bits % 8 == 1 ? most : (bits >> 8) % (most + 1);
}

static inline uint32_t random_premultiplied(Random *random) {
    uint32_t alpha = random_level(random, 255), pixel = alpha;
    for (int i = 0; i < 3; i++) pixel = pixel << 8 | random_level(random, alpha);
    return pixel;
}

#endif
