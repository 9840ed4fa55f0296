/* Four pixels at a time, on any x86-64. */
#include "picture/kernels/kernels.h"

#ifdef __SSE2__
#include <emmintrin.h>

#define LANES 4
#include "picture/kernels/vector_loops.h"

INLINE __m128i load_low(const void *from) {
    return _mm_loadl_epi64(from);
}

INLINE Pixels load_ends(const uint32_t *low, const uint32_t *high) {
    return (Pixels)_mm_unpacklo_epi64(load_low(low), load_low(high));
}

INLINE void store_ends(uint32_t *low, uint32_t *high, Pixels pixels) {
    _mm_storel_epi64((__m128i *)low, (__m128i)pixels);
    _mm_storel_epi64((__m128i *)high, _mm_srli_si128((__m128i)pixels, 8));
}

INLINE void stream(uint32_t *to, Pixels pixels) {
    _mm_stream_si128((__m128i *)to, (__m128i)pixels);
}

INLINE void end_streams(void) {
    _mm_sfence();
}

INLINE Halves product(Halves a, Halves b) {
    return (Halves)_mm_mulhi_epu16((__m128i)(a * b + 0x80), _mm_set1_epi16(0x101));
}

INLINE Halves alphas(Pixels pixels) {
    return (Halves)_mm_shufflehi_epi16(_mm_shufflelo_epi16((__m128i)odds(pixels), 0xf5), 0xf5);
}

INLINE Pixels sum_of(Pixels a, Pixels b) {
    return (Pixels)_mm_adds_epu8((__m128i)a, (__m128i)b);
}

INLINE Pixels least_of(Pixels a, Pixels b) {
    return (Pixels)_mm_min_epu8((__m128i)a, (__m128i)b);
}

INLINE int32_t greatest(Pixels numbers) {
    __m128i two = _mm_max_epi16((__m128i)numbers, _mm_srli_si128((__m128i)numbers, 8));
    return _mm_cvtsi128_si32(_mm_max_epi16(two, _mm_srli_si128(two, 4)));
}

INLINE Halves spread_bytes(const uint8_t *bytes) {
    int32_t four;
    memcpy(&four, bytes, sizeof four);
    __m128i wide = _mm_unpacklo_epi8(_mm_cvtsi32_si128(four), _mm_setzero_si128());
    return (Halves)_mm_unpacklo_epi16(wide, wide);
}

INLINE Halves spread_weights(const uint16_t *weights) {
    return (Halves)_mm_unpacklo_epi16(load_low(weights), load_low(weights));
}

INLINE Pixels gather(const uint32_t *from, const int32_t *at) {
    return (Pixels){from[at[0]], from[at[1]], from[at[2]], from[at[3]]};
}

INLINE Pixels gather_close(const uint32_t *from, const int32_t *at, int32_t length) {
    (void)length;
    return gather(from, at);
}

INLINE void gather_pairs(const uint32_t *from, const int32_t *at, Pixels *first, Pixels *second) {
    __m128i low = _mm_unpacklo_epi32(load_low(from + at[0]), load_low(from + at[1]));
    __m128i high = _mm_unpacklo_epi32(load_low(from + at[2]), load_low(from + at[3]));
    *first = (Pixels)_mm_unpacklo_epi64(low, high);
    *second = (Pixels)_mm_unpackhi_epi64(low, high);
}

const Kernels kernels_sse2 = KERNELS_NAMED("sse2");
#endif
