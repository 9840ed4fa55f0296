#include "art.h"

#include <stdlib.h>

/* A palette has a run of colours for each kind of patch. */
enum { PATCH_KINDS = 4, COLORS_A_KIND = 64, PATCH_WIDTH = 37, PATCH_HEIGHT = 21 };

static uint32_t color_for(Random *random, Finish finish, uint32_t patch) {
    uint32_t noise = random_bits(random);
    switch (finish) {
    case ART_SOLID: return OPAQUE | noise;
    case ART_SOFT: return noise;
    case ART_PATCHY: return patch == 0 ? noise & ~OPAQUE : patch == 1 ? noise : OPAQUE | noise;
    case ART_KEYED: return OPAQUE | (patch == 0 ? ART_KEY : noise);
    default: return patch == 0 || (patch == 1 && noise & 1) ? OPAQUE : UINT32_MAX;
    }
}

static uint32_t patch_at(uint64_t layout, int32_t x, int32_t y) {
    Random random = {layout + (uint64_t)(y / PATCH_HEIGHT * 1000 + x / PATCH_WIDTH)};
    return random_bits(&random) % PATCH_KINDS;
}

static gm_handle fill_direct(gm_engine *engine, Random *random, Finish finish, Pixels pixels) {
    uint64_t layout = random_bits(random);
    for (int32_t y = 0; y < pixels.height; y++)
        for (int32_t x = 0; x < pixels.width; x++)
            pixels.colors[y * pixels.width + x] = color_for(random, finish, patch_at(layout, x, y));
    return pixels_to_picture(engine, pixels);
}

static gm_handle fill_paletted(gm_engine *engine, Random *random, Finish finish, Pixels pixels) {
    uint32_t palette[PATCH_KINDS * COLORS_A_KIND];
    for (int32_t i = 0; i < COUNT_OF(palette); i++)
        palette[i] = color_for(random, finish, (uint32_t)i / COLORS_A_KIND);
    uint64_t layout = random_bits(random);
    uint8_t *indices = host_alloc(pixels.width * pixels.height, 1);
    for (int32_t y = 0, i = 0; y < pixels.height; y++) {
        for (int32_t x = 0; x < pixels.width; x++, i++) {
            indices[i] =
                (uint8_t)(patch_at(layout, x, y) * COLORS_A_KIND + random_bits(random) % COLORS_A_KIND);
            pixels.colors[i] = palette[indices[i]];
        }
    }
    gm_handle picture = pixels_to_paletted(engine, (Pixels){COUNT_OF(palette), 1, palette}, indices,
                                           pixels.width, pixels.height);
    free(indices);
    return picture;
}

Art art_create(gm_engine *engine, Random *random, Finish finish, bool paletted, int32_t width,
               int32_t height) {
    Pixels pixels = pixels_create(width, height);
    return (Art){(paletted ? fill_paletted : fill_direct)(engine, random, finish, pixels), pixels};
}
