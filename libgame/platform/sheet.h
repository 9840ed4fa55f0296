/* Pixels on their way to a window. They are handed over where they were painted, with no copy between. */
#ifndef PLATFORM_SHEET_H
#define PLATFORM_SHEET_H

#include <stddef.h>

#include "base/geometry.h"
#include "base/pages.h"

/* The loops that blend a sheet's pixels. They are those of picture/kernels/kernels.h, which lies above. */
typedef struct Mixers {
    void (*down)(uint32_t *to, int32_t count, const uint32_t *from, ptrdiff_t stride, const uint16_t *weights,
                 int32_t taps);
    void (*across)(uint32_t *to, int32_t count, const uint32_t *from, const int32_t *columns,
                   const uint16_t *weights, int32_t taps);
} Mixers;

/* An opaque plane that repeats: its point x, y is kept at x % size.w, y % size.h. It borrows its arrays. */
typedef struct Sheet {
    const uint32_t *pixels; /* NULL if there is nothing to show. */
    Pages *memory;          /* That which `pixels` begins, if a screen may share it; or NULL. */
    ptrdiff_t stride;
    Size size;
    Rect shown;          /* The part of the plane to show. It is no larger than `size`. */
    Rect place;          /* Where in the window, scaled to fill this. */
    Rect surround;       /* What it hides of the window. It is black outside `place`. */
    const Rect *changed; /* What is new on the plane since the last frame. None crosses a seam. */
    int32_t changed_count;
    /* With 0, pixels are repeated to fill `place`. Otherwise each is first made a square of this side, and
     * those are then blended: 1 is soft, and more keeps edges. */
    int32_t grain;
    Mixers mixers; /* Needed with a grain. */
} Sheet;

/* Premultiplied pixels of the window's size, over all the sheets. It borrows its arrays. */
typedef struct Veil {
    const uint32_t *pixels;
    const Rect *covered, *changed; /* Where it is not clear; and what is new since the last frame. */
    int32_t covered_count, changed_count;
    void (*blend)(uint32_t *to, ptrdiff_t to_stride, const uint32_t *from, ptrdiff_t from_stride, Size size);
} Veil;

/* All that a window shows, from the back to the front, over black. */
typedef struct Frame {
    Size size;
    Veil veil;
    const Sheet *sheets;
    int32_t sheet_count;
    const Rect *damage; /* What differs from the last frame, in the window. */
    int32_t damage_count;
    bool fresh; /* Nothing of the last frame can be relied on. */
} Frame;

/* The pixels of the window that may show a part of the plane. */
Rect sheet_to_window(const Sheet *sheet, Rect part);

/* The point of the plane that a pixel inside `place` shows. */
Point sheet_from_window(const Sheet *sheet, Point pixel);

/* The pixels of the window that a change to that part may alter, which is more where they are blended. */
Rect sheet_reach(const Sheet *sheet, Rect part);

/* Writes an area within the `place` of a sheet that has a grain, as frame_flatten() does. */
void sheet_smooth(const Sheet *sheet, Rect area, uint32_t *pixels, ptrdiff_t stride);

/* Writes an area of the window into a flat buffer whose first pixel is the window's top left. */
void frame_flatten(const Frame *frame, Rect area, uint32_t *pixels, ptrdiff_t stride);

#endif
