#include "pixels.h"

#include <stdlib.h>
#include <string.h>

Pixels pixels_create(int32_t width, int32_t height) {
    return (Pixels){width, height, host_alloc(width * height, sizeof(uint32_t))};
}

Pixels pixels_from_picture(gm_engine *engine, gm_handle picture) {
    gm_picture_info info;
    MUST(gm_picture_get_info, engine, picture, &info, sizeof info);
    Pixels pixels = pixels_create(info.width, info.height);
    int32_t count = info.width * info.height;
    uint8_t *bytes = (uint8_t *)pixels.colors;
    MUST(gm_picture_read, engine, picture, bytes, (size_t)count * sizeof *pixels.colors);
    MUST(gm_destroy, engine, picture);
    for (int32_t i = 0; i < count; i++, bytes += 4)
        pixels.colors[i] =
            (uint32_t)bytes[3] << 24 | (uint32_t)bytes[0] << 16 | (uint32_t)bytes[1] << 8 | bytes[2];
    return pixels;
}

static uint8_t *bytes_of(Pixels pixels) {
    int32_t count = pixels.width * pixels.height;
    uint8_t *bytes = host_alloc(count, 4), *next = bytes;
    for (int32_t i = 0; i < count; i++) {
        uint32_t color = pixels.colors[i];
        *next++ = (uint8_t)(color >> 16);
        *next++ = (uint8_t)(color >> 8);
        *next++ = (uint8_t)color;
        *next++ = (uint8_t)(color >> 24);
    }
    return bytes;
}

static gm_handle create_picture(gm_engine *engine, int32_t width, int32_t height, const uint8_t *rows,
                                const uint8_t *palette, int32_t palette_count) {
    gm_picture_desc desc;
    gm_picture_desc_init(&desc, sizeof desc);
    desc.width = width;
    desc.height = height;
    desc.pixels = rows;
    desc.palette = palette;
    desc.palette_count = palette_count;
    gm_handle picture;
    MUST(gm_picture_create, engine, &desc, &picture);
    return picture;
}

gm_handle pixels_to_picture(gm_engine *engine, Pixels pixels) {
    uint8_t *bytes = bytes_of(pixels);
    gm_handle picture = create_picture(engine, pixels.width, pixels.height, bytes, NULL, 0);
    free(bytes);
    return picture;
}

gm_handle pixels_to_paletted(gm_engine *engine, Pixels palette, const uint8_t *indices, int32_t width,
                             int32_t height) {
    uint8_t *bytes = bytes_of(palette);
    gm_handle picture = create_picture(engine, width, height, indices, bytes, palette.width);
    free(bytes);
    return picture;
}

bool pixels_equal(const char *what, Pixels got, Pixels wanted) {
    if (got.width != wanted.width || got.height != wanted.height)
        return tap_fault("%s is %d by %d, not %d by %d", what, got.width, got.height, wanted.width,
                         wanted.height);
    if (memcmp(got.colors, wanted.colors, (size_t)got.width * (size_t)got.height * sizeof *got.colors) == 0)
        return true;
    int32_t i = 0;
    while (got.colors[i] == wanted.colors[i]) i++;
    return tap_fault("%s has %08x at %d, %d, not %08x", what, got.colors[i], i % got.width, i / got.width,
                     wanted.colors[i]);
}
