/* Something in a window that shows itself and takes input. Each keeps its own pixels and its own damage. */
#ifndef UI_CONTROL_H
#define UI_CONTROL_H

#include "base/error.h"
#include "platform/input.h"
#include "platform/sheet.h"

typedef struct Control Control;

typedef struct ControlKind {
    /* Sets `used` if the input meant something to it. Points are in the window's pixels. The pointer has
     * always moved to, or left from, where a button goes down or up. */
    bool (*input)(Control *control, const Input *input, bool *used, Error *error);
    /* Brings its pixels up to date, and describes them in a sheet whose `surround` is already its place. */
    bool (*paint)(Control *control, Sheet *sheet, Error *error);
} ControlKind;

/* Each kind's own struct begins with this. */
struct Control {
    const ControlKind *kind;
    Rect place; /* With no width or height, it reaches to the window's edge. */
};

#endif
