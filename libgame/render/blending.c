#include "render/blending.h"

#include <math.h>

#include "picture/pixel.h"

/* In these, colours are not premultiplied, and run from 0 to 1. */
static double hard_light(double top, double under) {
    return top <= 0.5 ? 2 * top * under : 1 - 2 * (1 - top) * (1 - under);
}

static double soft_light(double top, double under) {
    if (top <= 0.5) return under - (1 - 2 * top) * under * (1 - under);
    double lit = under <= 0.25 ? ((16 * under - 12) * under + 4) * under : sqrt(under);
    return under + (2 * top - 1) * (lit - under);
}

static double dodge(double top, double under) {
    return under <= 0 ? 0 : top + under >= 1 ? 1 : under / (1 - top);
}

static double mixed(SceneryBlend blend, double top, double under) {
    switch (blend) {
    case SCENERY_OVERLAY: return hard_light(under, top); /* NOLINT(readability-suspicious-call-argument) */
    case SCENERY_DARKEN: return top < under ? top : under;
    case SCENERY_LIGHTEN: return top > under ? top : under;
    case SCENERY_COLOR_DODGE: return dodge(top, under);
    case SCENERY_COLOR_BURN: return 1 - dodge(1 - top, 1 - under);
    case SCENERY_HARD_LIGHT: return hard_light(top, under);
    case SCENERY_SOFT_LIGHT: return soft_light(top, under);
    case SCENERY_DIFFERENCE: return fabs(top - under);
    case SCENERY_EXCLUSION: return top + under - 2 * top * under;
    default: return top;
    }
}

/* The mixture where both are there, and each as it is where the other is clear. */
static uint32_t by_channel(SceneryBlend blend, uint32_t top, uint32_t under) {
    if (!under) return top;
    double top_alpha = top >> 24, under_alpha = under >> 24;
    uint32_t alpha = pixel_over(top, under) >> 24, result = alpha << 24;
    for (int shift = 0; shift < 24; shift += 8) {
        double a = top >> shift & 0xff, b = under >> shift & 0xff;
        double sum = a * (255 - under_alpha) + b * (255 - top_alpha) +
                     top_alpha * under_alpha * mixed(blend, a / top_alpha, b / under_alpha);
        result |= (uint32_t)clamp64(lrint(sum / 255), 0, alpha) << shift;
    }
    return result;
}

static uint32_t blended(SceneryBlend blend, uint32_t top, uint32_t under) {
    switch (blend) {
    case SCENERY_ADD: return pixel_add(top, under);
    case SCENERY_MULTIPLY: return pixel_multiply(top, under);
    case SCENERY_SCREEN: return pixel_add(top, pixel_times(under, ~top));
    default: return by_channel(blend, top, under);
    }
}

void blend_row(SceneryBlend blend, uint32_t *under, const uint32_t *top, int32_t count) {
    for (int32_t x = 0; x < count; x++)
        if (top[x]) under[x] = blended(blend, top[x], under[x]);
}
