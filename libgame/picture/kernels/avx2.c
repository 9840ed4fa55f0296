/* Eight pixels at a time. A row's last eight may overlap those before, which is cheaper than a masked store,
 * and touches nothing outside the rectangle. */
#include <immintrin.h>

#include "picture/kernels/kernels.h"

enum { LANES = 8 };

static inline __m256i load(const uint32_t *from) {
    return _mm256_loadu_si256((const __m256i *)from);
}

static inline void store(uint32_t *to, __m256i pixels) {
    _mm256_storeu_si256((__m256i *)to, pixels);
}

/* 16-bit products, divided by 255 and rounded. */
static inline __m256i scale(__m256i channels, __m256i factors) {
    __m256i product = _mm256_add_epi16(_mm256_mullo_epi16(channels, factors), _mm256_set1_epi16(0x80));
    return _mm256_mulhi_epu16(product, _mm256_set1_epi16(0x101));
}

static inline __m256i over(__m256i top, __m256i under) {
    const __m256i alphas = _mm256_broadcastsi128_si256(
        _mm_setr_epi8(3, -1, 3, -1, 7, -1, 7, -1, 11, -1, 11, -1, 15, -1, 15, -1));
    const __m256i low_bytes = _mm256_set1_epi16(0xff);
    __m256i left = _mm256_xor_si256(_mm256_shuffle_epi8(top, alphas), low_bytes);
    __m256i even = scale(_mm256_and_si256(under, low_bytes), left);
    __m256i odd = scale(_mm256_srli_epi16(under, 8), left);
    return _mm256_add_epi8(_mm256_add_epi8(top, even), _mm256_slli_epi16(odd, 8));
}

static void fill(uint32_t *to, ptrdiff_t stride, Size size, uint32_t color) {
    if (size.w < LANES) {
        kernels_scalar.fill(to, stride, size, color);
        return;
    }
    __m256i colors = _mm256_set1_epi32((int)color);
    for (int32_t y = 0, last = size.w - LANES; y < size.h; y++) {
        for (int32_t x = 0; x < last; x += LANES) store(to + y * stride + x, colors);
        store(to + y * stride + last, colors);
    }
}

static void copy(uint32_t *to, ptrdiff_t to_stride, const uint32_t *from, ptrdiff_t from_stride, Size size) {
    if (size.w < LANES) {
        kernels_scalar.copy(to, to_stride, from, from_stride, size);
        return;
    }
    for (int32_t y = 0, last = size.w - LANES; y < size.h; y++) {
        uint32_t *row = to + y * to_stride;
        const uint32_t *source = from + y * from_stride;
        for (int32_t x = 0; x < last; x += LANES) store(row + x, load(source + x));
        store(row + last, load(source + last));
    }
}

/* From 4 to 7 pixels a row: the first four and the last four make one vector. */
static void blend_narrow(uint32_t *to, ptrdiff_t to_stride, const uint32_t *from, ptrdiff_t from_stride,
                         Size size) {
    for (int32_t y = 0, last = size.w - LANES / 2; y < size.h; y++) {
        __m128i *head = (__m128i *)(to + y * to_stride), *tail = (__m128i *)(to + y * to_stride + last);
        const uint32_t *top = from + y * from_stride;
        __m256i tops = _mm256_loadu2_m128i((const __m128i *)(top + last), (const __m128i *)top);
        _mm256_storeu2_m128i(tail, head, over(tops, _mm256_loadu2_m128i(tail, head)));
    }
}

static void blend(uint32_t *to, ptrdiff_t to_stride, const uint32_t *from, ptrdiff_t from_stride, Size size) {
    if (size.w < LANES) {
        (size.w < LANES / 2 ? kernels_scalar.blend : blend_narrow)(to, to_stride, from, from_stride, size);
        return;
    }
    for (int32_t y = 0, last = size.w - LANES; y < size.h; y++) {
        uint32_t *row = to + y * to_stride;
        const uint32_t *top = from + y * from_stride;
        __m256i tail = over(load(top + last), load(row + last)); /* Before the loop writes part of it. */
        for (int32_t x = 0; x < last; x += LANES) store(row + x, over(load(top + x), load(row + x)));
        store(row + last, tail);
    }
}

/* Gathers are no faster than plain loads. */
static void expand(uint32_t *to, ptrdiff_t to_stride, const uint8_t *from, ptrdiff_t from_stride, Size size,
                   const uint32_t *palette) {
    kernels_scalar.expand(to, to_stride, from, from_stride, size, palette);
}

const Kernels kernels_avx2 = {"avx2", fill, copy, blend, expand};
