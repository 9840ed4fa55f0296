/* A window: a desk of widgets, on the screen or off it. It puts their glass and their games' sheets together,
 * and works out which of its own pixels have changed. */
#ifndef UI_WINDOW_H
#define UI_WINDOW_H

#include "platform/screen.h"
#include "ui/desk.h"
#include "ui/pad_keys.h"
#include "ui/pointer_look.h"

/* It cannot be moved. */
typedef struct Window {
    Desk desk;
    Screen *screen; /* NULL if it is off screen. */
    ScreenState state;
    double own_scale; /* In place of the display's, unless it is 0. */
    PointerLook pointer_look;
    PadKeys pad_keys;
    bool closing;
    uint64_t frames, painted_pixels;

    bool exposed; /* Whether the next frame must be presented whole. */
    Size painted_size;
    ARRAY(Sheet) sheets;
    ARRAY(Rect) damage;
} Window;

static inline Window *window_of_widget(const Widget *widget) {
    return (Window *)widget->desk;
}

/* It must be closed even if this fails. */
bool window_open(Window *window, Toolkit *toolkit, const ScreenOptions *options, Error *error);
void window_close(Window *window);

bool window_set_fullscreen(Window *window, bool fullscreen, Error *error);
void window_set_scale(Window *window, double scale);

/* The nanoseconds until there is something to paint or to repeat, or NEVER. */
int64_t window_rest(const Window *window);

/* `used` is false for a key that meant nothing to the window or to its widgets. */
bool window_input(Window *window, const Input *input, bool *used, Error *error);

/* The system's, or off screen the engine's own. The text is to free(), and is NULL after an error. */
char *window_get_clipboard(Window *window, Error *error);
bool window_set_clipboard(Window *window, const char *text, Error *error);

/* Where text would be typed, as it was last painted; or empty if nothing takes any. */
Rect window_caret(const Window *window);

/* Paints and presents what has changed. */
bool window_paint(Window *window, Error *error);

/* What was last painted. It lasts while the desk is `painted`, until the next painting. */
Frame window_frame(const Window *window);

#endif
