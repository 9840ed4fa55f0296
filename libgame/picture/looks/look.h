/* Drawing a picture otherwise than as it is. */
#ifndef PICTURE_LOOKS_LOOK_H
#define PICTURE_LOOKS_LOOK_H

#include "picture/picture.h"

typedef enum BlendMode { BLEND_OVER, BLEND_COPY, BLEND_ADD, BLEND_MULTIPLY } BlendMode;

/* Start from look_plain(). The members apply in this order. */
typedef struct Look {
    int32_t key;        /* 0xRRGGBB that is drawn as clear, or NO_KEY. */
    bool ignores_alpha; /* Every pixel is taken as opaque. */
    uint32_t tint;      /* 0xRRGGBB, by which colours are multiplied. */
    int32_t brightness; /* From -255, black, to 255, white. */
    int32_t opacity;    /* From 0 to 255. */

    /* About the pivot. Scales are above 0, and degrees are clockwise. */
    bool flip_x, flip_y;
    double scale_x, scale_y, degrees;
    bool smooth; /* If not, each pixel is the nearest. */

    BlendMode blend;
} Look;

static inline Look look_plain(void) {
    return (Look){.key = NO_KEY, .tint = 0xffffff, .opacity = 255, .scale_x = 1, .scale_y = 1};
}

/* What a blit of that size may touch, from where its pivot lands. The pivot is a corner of a pixel, counted
 * from the source's top left, and may lie outside it. */
Rect look_bounds(const Look *look, Size size, double pivot_x, double pivot_y);

/* Draws the part `source` of any picture, with its pivot at `at`. It allocates nothing, and a pixel never
 * depends on how the canvas is clipped. The canvas is not the picture's own. */
void picture_blit(const Picture *picture, Rect source, const Look *look, double pivot_x, double pivot_y,
                  const Canvas *canvas, double at_x, double at_y);

/* A picture with no pixels of its own, which shows a part of another with a look, and follows its changes.
 * The blend must be BLEND_OVER. It has the size of look_bounds(), which `bounds` gets. */
Picture *picture_with_look(Picture *from, Rect source, const Look *look, Point pivot, Rect *bounds,
                           Error *error);

#endif
