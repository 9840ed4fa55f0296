/* Rows of 0xAARRGGBB in the test's own memory, on their way to or from a picture. */
#ifndef TESTS_PIXELS_H
#define TESTS_PIXELS_H

#include "host.h"

#define OPAQUE UINT32_C(0xff000000)

/* With no gap between rows, and not premultiplied. The owner frees `colors`. */
typedef struct Pixels {
    int32_t width, height;
    uint32_t *colors;
} Pixels;

Pixels pixels_create(int32_t width, int32_t height);

/* Destroys the picture. */
Pixels pixels_from_picture(gm_engine *engine, gm_handle picture);

gm_handle pixels_to_picture(gm_engine *engine, Pixels pixels);

/* `palette` is one row. */
gm_handle pixels_to_paletted(gm_engine *engine, Pixels palette, const uint8_t *indices, int32_t width,
                             int32_t height);

/* If they differ, it says where. */
bool pixels_equal(const char *what, Pixels got, Pixels wanted);

#endif
