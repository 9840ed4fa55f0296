/* pixman: premultiplied pictures composited onto an x8r8g8b8 frame. Its one form is "over". */
#include <pixman.h>
#include <string.h>

#include "peer.h"

static pixman_image_t *target;

const char *peer_version(void) {
    return pixman_version_string();
}

bool peer_open(uint32_t *frame, int w, int h, const char *form) {
    target = pixman_image_create_bits(PIXMAN_x8r8g8b8, w, h, frame, w * 4);
    return target && strcmp(form, "over") == 0;
}

static uint32_t premultiply(uint32_t pixel) {
    uint32_t alpha = pixel >> 24, result = alpha << 24;
    for (int shift = 0; shift < 24; shift += 8)
        result |= ((pixel >> shift & 0xff) * alpha + 127) / 255 << shift;
    return result;
}

void *peer_picture(uint32_t *pixels, int w, int h, bool opaque) {
    if (!opaque)
        for (int i = 0; i < w * h; i++) pixels[i] = premultiply(pixels[i]);
    return pixman_image_create_bits(opaque ? PIXMAN_x8r8g8b8 : PIXMAN_a8r8g8b8, w, h, pixels, w * 4);
}

void peer_draw(void *picture, Box part, int x, int y) {
    pixman_op_t op = pixman_image_get_format(picture) == PIXMAN_x8r8g8b8 ? PIXMAN_OP_SRC : PIXMAN_OP_OVER;
    pixman_image_composite32(op, picture, NULL, target, part.left, part.top, 0, 0, x, y,
                             part.right - part.left, part.bottom - part.top);
}

void peer_present(void) {
}
