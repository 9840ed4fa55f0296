/* The cursor that a desk's widgets ask for, where the pointer is. */
#ifndef UI_POINTER_LOOK_H
#define UI_POINTER_LOOK_H

#include "platform/screen.h"
#include "ui/desk.h"

/* Zeroed, it is the arrow. */
typedef struct PointerLook {
    CursorShape shape;
    Picture *source; /* In place of the shape, unless it is NULL. Owned, so that it can be compared. */
    uint64_t revision;
    Size size; /* As it is shown, */
    Point hot; /* and in those pixels. */
    uint64_t changes;
} PointerLook;

/* Follows a settled desk, and tells the screen of a change, if there is a screen. */
bool pointer_look_update(PointerLook *look, const Desk *desk, Screen *screen, double density, Error *error);

/* A new picture of one that has a source, as it is shown. NULL after an error. */
Picture *pointer_look_draw(const PointerLook *look, const Kernels *kernels, Canvas *canvas, Error *error);

void pointer_look_free(PointerLook *look);

#endif
