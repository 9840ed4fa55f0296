/* Vectors of LANES pixels, in the notation that gcc and clang share, and what an instruction set supplies
 * because that notation lacks it. */
#ifndef PICTURE_KERNELS_VECTORS_H
#define PICTURE_KERNELS_VECTORS_H

#include <stdbool.h>
#include <stdint.h>

typedef uint32_t Pixels __attribute__((vector_size(LANES * 4)));
typedef int32_t Wholes __attribute__((vector_size(LANES * 4)));
typedef uint16_t Halves __attribute__((vector_size(LANES * 4))); /* Two channels of each pixel. */

/* Left to itself, a compiler makes calls of some of these. */
#define INLINE static inline __attribute__((always_inline))

#define LIKELY(condition) __builtin_expect(condition, 1)

enum { HALF_LANES = LANES / 2 };

/* A vector whose halves are kept apart. */
INLINE Pixels load_ends(const uint32_t *low, const uint32_t *high);
INLINE void store_ends(uint32_t *low, uint32_t *high, Pixels pixels);

/* An aligned store that may go past the cache, and what must follow the last of them. */
INLINE void stream(uint32_t *to, Pixels pixels);
INLINE void end_streams(void);

/* a * b / 255, rounded to the nearest. */
INLINE Halves product(Halves a, Halves b);

/* Each pixel's alpha, in both its halves. */
INLINE Halves alphas(Pixels pixels);

/* Byte by byte. A sum stops at 255. */
INLINE Pixels sum_of(Pixels a, Pixels b);
INLINE Pixels least_of(Pixels a, Pixels b);

/* Of numbers below 32768. */
INLINE int32_t greatest(Pixels numbers);

/* One number for each pixel, in both its halves. */
INLINE Halves spread_bytes(const uint8_t *bytes);
INLINE Halves spread_weights(const uint16_t *weights);

/* from[at[0]], from[at[1]] and so on; and with them, the pixel after each. */
INLINE Pixels gather(const uint32_t *from, const int32_t *at);
INLINE void gather_pairs(const uint32_t *from, const int32_t *at, Pixels *first, Pixels *second);

/* As gather, but may be quicker where the places rise slowly. It can read any of `length` pixels, which are
 * at least LANES. */
INLINE Pixels gather_close(const uint32_t *from, const int32_t *at, int32_t length);

#endif
