#include "picture/sheets/colors.h"

#include "base/geometry.h"

uint32_t shade_to_pixel(Shade shade) {
    int32_t alpha = clamp32((shade.at[ALPHA_AXIS] + ALPHA_LEVEL / 2) / ALPHA_LEVEL, 0, 255);
    uint32_t pixel = (uint32_t)alpha << 24;
    for (int axis = 0; alpha && axis < ALPHA_AXIS; axis++) {
        int32_t own = shade.at[axis] * 255 - 128 * LEVEL * (255 - alpha), unit = alpha * LEVEL;
        pixel |= (uint32_t)clamp32((own + unit / 2) / unit, 0, 255) << 8 * axis;
    }
    return pixel;
}

void palette_add(Palette *palette, uint32_t color) {
    palette->colors[palette->count] = color;
    palette->shades[palette->count++] = shade_of(color);
}

/* An insertion sort, since the order changes little from one call to the next. */
void palette_link(Palette *palette) {
    for (int32_t i = 0; i < palette->count; i++) {
        Neighbor *list = palette->neighbors[i];
        for (int32_t j = 0; j < palette->count; j++) {
            int32_t index = palette->linked == palette->count ? list[j].index : j, place = j;
            int32_t distance = shade_distance(palette->shades[i], palette->shades[index]);
            for (; place && list[place - 1].distance > distance; place--) list[place] = list[place - 1];
            list[place] = (Neighbor){distance, index};
        }
    }
    palette->linked = palette->count;
}

/* Orchard's search: nothing can beat a colour from more than twice as far off as the shade is. */
int32_t palette_nearest(const Palette *palette, Shade shade, int32_t guess) {
    bool opaque = shade_is_opaque(shade);
    int32_t best = guess, least = shade_distance(shade, palette->shades[guess]);
    if (opaque && !shade_is_opaque(palette->shades[guess])) least = INT32_MAX / 4;
    for (int32_t j = 0; j < palette->count && palette->neighbors[best][j].distance <= 4 * least; j++) {
        int32_t index = palette->neighbors[best][j].index;
        int32_t distance = shade_distance(shade, palette->shades[index]);
        if (distance > least || (distance == least && index >= best)) continue;
        if (opaque && !shade_is_opaque(palette->shades[index])) continue;
        best = index;
        least = distance;
        j = -1;
    }
    return best;
}
