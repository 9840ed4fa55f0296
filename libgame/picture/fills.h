/* Covering an area with a prepared picture, and moving pixels about. What gives a bool is false when memory
 * runs out. */
#ifndef PICTURE_FILLS_H
#define PICTURE_FILLS_H

#include "picture/picture.h"

typedef struct Borders {
    int32_t left, top, right, bottom;
} Borders;

/* One of the copies has its top left at `origin`. */
void fill_tiled(const Canvas *canvas, Rect area, const Picture *picture, Rect source, Point origin);

/* Each pixel is the nearest. */
bool fill_stretched(const Canvas *canvas, Rect area, const Picture *picture, Rect source);

/* The borders leave some of the picture between them. */
bool fill_nine_slice(const Canvas *canvas, Rect area, const Picture *picture, Borders borders, bool tiled);

/* Replaces all of the canvas, which begins at 0 0, by a picture stretched with a triangle filter. */
bool fill_resampled(const Canvas *canvas, const Picture *picture);

bool canvas_scroll(const Canvas *canvas, Point by, bool wrap);

/* The index of the source's pixel under the middle of a stretched one. */
static inline int32_t nearest_pixel(int32_t index, int32_t stretched, int32_t source) {
    return (int32_t)((2 * (int64_t)index + 1) * source / (2 * (int64_t)stretched));
}

#endif
