/* Four pixels at a time, on ARM. */
#include "picture/kernels/kernels.h"

#ifdef __ARM_NEON
#include <arm_neon.h>

#define LANES 4
#include "picture/kernels/vector_loops.h"

INLINE Pixels load_ends(const uint32_t *low, const uint32_t *high) {
    return (Pixels)vcombine_u32(vld1_u32(low), vld1_u32(high));
}

INLINE void store_ends(uint32_t *low, uint32_t *high, Pixels pixels) {
    vst1_u32(low, vget_low_u32((uint32x4_t)pixels));
    vst1_u32(high, vget_high_u32((uint32x4_t)pixels));
}

INLINE void stream(uint32_t *to, Pixels pixels) {
    store(to, pixels);
}

INLINE void end_streams(void) {
}

INLINE Halves product(Halves a, Halves b) {
    uint16x8_t whole = (uint16x8_t)(a * b);
    return (Halves)vrshrq_n_u16(vrsraq_n_u16(whole, whole, 8), 8);
}

INLINE Halves doubled(uint32x4_t numbers) {
    return (Halves)vsliq_n_u32(numbers, numbers, 16);
}

INLINE Halves alphas(Pixels pixels) {
    return doubled((uint32x4_t)(pixels >> 24));
}

INLINE Pixels sum_of(Pixels a, Pixels b) {
    return (Pixels)vqaddq_u8((uint8x16_t)a, (uint8x16_t)b);
}

INLINE Pixels least_of(Pixels a, Pixels b) {
    return (Pixels)vminq_u8((uint8x16_t)a, (uint8x16_t)b);
}

INLINE int32_t greatest(Pixels numbers) {
    uint32x2_t two = vpmax_u32(vget_low_u32((uint32x4_t)numbers), vget_high_u32((uint32x4_t)numbers));
    return (int32_t)vget_lane_u32(vpmax_u32(two, two), 0);
}

INLINE Halves spread_bytes(const uint8_t *bytes) {
    uint32_t four;
    memcpy(&four, bytes, sizeof four);
    return doubled(vmovl_u16(vget_low_u16(vmovl_u8(vreinterpret_u8_u32(vdup_n_u32(four))))));
}

INLINE Halves spread_weights(const uint16_t *weights) {
    return doubled(vmovl_u16(vld1_u16(weights)));
}

INLINE Pixels gather(const uint32_t *from, const int32_t *at) {
    return (Pixels){from[at[0]], from[at[1]], from[at[2]], from[at[3]]};
}

INLINE Pixels gather_close(const uint32_t *from, const int32_t *at, int32_t length) {
    (void)length;
    return gather(from, at);
}

INLINE void gather_pairs(const uint32_t *from, const int32_t *at, Pixels *first, Pixels *second) {
    uint32x4x2_t sorted = vuzpq_u32(vcombine_u32(vld1_u32(from + at[0]), vld1_u32(from + at[1])),
                                    vcombine_u32(vld1_u32(from + at[2]), vld1_u32(from + at[3])));
    *first = (Pixels)sorted.val[0];
    *second = (Pixels)sorted.val[1];
}

const Kernels kernels_neon = KERNELS_NAMED("neon");
#endif
