/* Eight pixels at a time. */
#include <immintrin.h>

#include "picture/kernels/kernels.h"

#define LANES 8
#include "picture/kernels/vector_loops.h"

INLINE Pixels load_ends(const uint32_t *low, const uint32_t *high) {
    return (Pixels)_mm256_loadu2_m128i((const __m128i *)high, (const __m128i *)low);
}

INLINE void store_ends(uint32_t *low, uint32_t *high, Pixels pixels) {
    _mm256_storeu2_m128i((__m128i *)high, (__m128i *)low, (__m256i)pixels);
}

INLINE void stream(uint32_t *to, Pixels pixels) {
    _mm256_stream_si256((__m256i *)to, (__m256i)pixels);
}

INLINE void end_streams(void) {
    _mm_sfence();
}

INLINE Halves product(Halves a, Halves b) {
    return (Halves)_mm256_mulhi_epu16((__m256i)(a * b + 0x80), _mm256_set1_epi16(0x101));
}

INLINE Halves alphas(Pixels pixels) {
    const Pixels places = {0xff03ff03, 0xff07ff07, 0xff0bff0b, 0xff0fff0f,
                           0xff03ff03, 0xff07ff07, 0xff0bff0b, 0xff0fff0f};
    return (Halves)_mm256_shuffle_epi8((__m256i)pixels, (__m256i)places);
}

INLINE Pixels sum_of(Pixels a, Pixels b) {
    return (Pixels)_mm256_adds_epu8((__m256i)a, (__m256i)b);
}

INLINE Pixels least_of(Pixels a, Pixels b) {
    return (Pixels)_mm256_min_epu8((__m256i)a, (__m256i)b);
}

INLINE int32_t greatest(Pixels numbers) {
    __m128i packed = _mm_packs_epi32(_mm256_castsi256_si128((__m256i)numbers),
                                     _mm256_extracti128_si256((__m256i)numbers, 1));
    return ~_mm_cvtsi128_si32(_mm_minpos_epu16(~packed)) & 0xffff;
}

INLINE __m256i everywhere(const void *eight_bytes) {
    return _mm256_broadcastq_epi64(_mm_loadl_epi64(eight_bytes));
}

INLINE Halves spread_bytes(const uint8_t *bytes) {
    const Pixels places = {0xff00ff00, 0xff01ff01, 0xff02ff02, 0xff03ff03,
                           0xff04ff04, 0xff05ff05, 0xff06ff06, 0xff07ff07};
    return (Halves)_mm256_shuffle_epi8(everywhere(bytes), (__m256i)places);
}

INLINE Halves spread_weights(const uint16_t *weights) {
    const Pixels places = {0x01000100, 0x03020302, 0x05040504, 0x07060706,
                           0x09080908, 0x0b0a0b0a, 0x0d0c0d0c, 0x0f0e0f0e};
    __m256i twice = _mm256_broadcastsi128_si256(_mm_loadu_si128((const __m128i *)weights));
    return (Halves)_mm256_shuffle_epi8(twice, (__m256i)places);
}

INLINE __m256i two(const uint32_t *from, const int32_t *at) {
    return _mm256_blend_epi32((__m256i)all(from[at[0]]), (__m256i)all(from[at[1]]), 0xaa);
}

/* The gather instructions are slower than these loads on many processors. */
INLINE Pixels gather(const uint32_t *from, const int32_t *at) {
    __m256i low = _mm256_blend_epi32(two(from, at), two(from, at + 2), 0xcc);
    __m256i high = _mm256_blend_epi32(two(from, at + 4), two(from, at + 6), 0xcc);
    return (Pixels)_mm256_blend_epi32(low, high, 0xf0);
}

INLINE Pixels gather_close(const uint32_t *from, const int32_t *at, int32_t length) {
    int32_t first = min32(at[0], length - LANES);
    __m256i places = (__m256i)(load((const uint32_t *)at) - (uint32_t)first);
    if (!LIKELY(_mm256_testz_si256(places, _mm256_set1_epi32(-LANES)))) return gather(from, at);
    return (Pixels)_mm256_permutevar8x32_epi32((__m256i)load(from + first), places);
}

/* The pairs at 0, 1, 4 and 5. */
INLINE __m256 four_pairs(const uint32_t *from, const int32_t *at) {
    __m256i low = _mm256_blend_epi32(everywhere(from + at[0]), everywhere(from + at[1]), 0xcc);
    __m256i high = _mm256_blend_epi32(everywhere(from + at[4]), everywhere(from + at[5]), 0xcc);
    return (__m256)_mm256_blend_epi32(low, high, 0xf0);
}

INLINE void gather_pairs(const uint32_t *from, const int32_t *at, Pixels *first, Pixels *second) {
    __m256 some = four_pairs(from, at), others = four_pairs(from, at + 2);
    *first = (Pixels)_mm256_shuffle_ps(some, others, 0x88);
    *second = (Pixels)_mm256_shuffle_ps(some, others, 0xdd);
}

const Kernels kernels_avx2 = KERNELS_NAMED("avx2");
