/* A window: a stack of controls, on the screen or off it. It routes input to them, and works out which of its
 * own pixels their painting has changed. */
#ifndef UI_WINDOW_H
#define UI_WINDOW_H

#include "base/array.h"
#include "platform/screen.h"
#include "ui/control.h"

typedef struct Window {
    Screen *screen; /* NULL if it is off screen. */
    ScreenState state;
    bool closing;
    uint64_t frames, painted_pixels;

    ARRAY(Control *) controls; /* From the back to the front. They are borrowed. */
    Control *focus, *pointed_at;
    bool alt_held;

    bool painted; /* Whether the sheets are those of the controls, and can be read. */
    bool exposed; /* Whether the next frame must be presented whole. */
    Size painted_size;
    ARRAY(Sheet) sheets;
    ARRAY(Rect) damage;
} Window;

bool window_open(Window *window, const ScreenOptions *options, Error *error);
void window_close(Window *window);

/* The control goes in front, and takes the keys. */
bool window_add(Window *window, Control *control, Error *error);
void window_remove(Window *window, Control *control);

bool window_set_fullscreen(Window *window, bool fullscreen, Error *error);

/* `used` is false for a key that meant nothing to the window or to its controls. */
bool window_input(Window *window, const Input *input, bool *used, Error *error);

/* Paints and presents what has changed. */
bool window_paint(Window *window, Error *error);

/* What was last painted. It lasts until the controls change or are painted again. */
Frame window_frame(const Window *window);

#endif
