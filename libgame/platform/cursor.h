/* What the pointer looks like. */
#ifndef PLATFORM_CURSOR_H
#define PLATFORM_CURSOR_H

#include "base/geometry.h"

typedef enum CursorShape {
    CURSOR_AUTO,
    CURSOR_ARROW,
    CURSOR_TEXT,
    CURSOR_HAND,
    CURSOR_MOVE,
    CURSOR_CROSSHAIR,
    CURSOR_WAIT,
    CURSOR_PROGRESS,
    CURSOR_FORBIDDEN,
    CURSOR_RESIZE_EW,
    CURSOR_RESIZE_NS,
    CURSOR_RESIZE_NWSE,
    CURSOR_RESIZE_NESW,
    CURSOR_NONE,
} CursorShape;

/* Ended by NULL. */
extern const char *const cursor_names[];

enum { MAX_CURSOR_SIDE = 256 };

typedef struct CursorLook {
    CursorShape shape;
    uint32_t *pixels; /* In place of the shape, unless it is NULL. Not premultiplied, and borrowed. */
    Size size;
    Point hot;
} CursorLook;

#endif
