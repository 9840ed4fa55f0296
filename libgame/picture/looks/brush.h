/* The two ends of a blit: reading its source through the key, and laying pixels down through the tint. */
#ifndef PICTURE_LOOKS_BRUSH_H
#define PICTURE_LOOKS_BRUSH_H

#include "picture/looks/look.h"

typedef struct Brush {
    const Picture *picture;
    Rect source;
    const Look *look;
    const Kernels *kernels;
    const uint32_t *stored; /* The picture's own pixels, if it has them. */
    bool in_place;          /* They can be read as they are. */
    bool opaque;            /* All that is read is. */
    int32_t key;
    bool tinted;
    Tint tint;
} Brush;

Brush brush_of(const Picture *picture, Rect source, const Look *look, const Kernels *kernels);

/* Makes it read an opaque picture with no key. */
void brush_drop_key(Brush *brush);

/* The pixels of `area`, which is counted from the source's top left. */
typedef struct Patch {
    const uint32_t *pixels;
    ptrdiff_t stride;
    Rect area;
} Patch;

/* Unless the brush reads in place, `room` holds the area. */
Patch brush_read(const Brush *brush, Rect area, uint32_t *room);

/* Whether laying pixels down is the same as copying them, once they are tinted. */
static inline bool brush_replaces(const Brush *brush, bool opaque) {
    return brush->look->blend == BLEND_COPY ||
           (brush->look->blend == BLEND_OVER && opaque && brush->look->opacity >= 255);
}

/* Tints pixels and lays them down. If it replaces, `from` may be `to`. */
void brush_lay(const Brush *brush, uint32_t *to, ptrdiff_t to_stride, const uint32_t *from,
               ptrdiff_t from_stride, Size size, bool opaque);

/* Where to make a row that is meant for `to`: there, or in `room`. brush_finish_row() does the rest. */
static inline uint32_t *brush_start_row(const Brush *brush, uint32_t *to, uint32_t *room, bool opaque) {
    return brush_replaces(brush, opaque) ? to : room;
}

static inline void brush_finish_row(const Brush *brush, uint32_t *to, const uint32_t *row, int32_t count) {
    if (row != to || brush->tinted) brush_lay(brush, to, 0, row, 0, (Size){count, 1}, row == to);
}

#endif
