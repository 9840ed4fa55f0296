/* A window of the system's. All of them, in all engines, belong to the main thread and share SDL's queue of
 * events, which is sorted out here. */
#ifndef PLATFORM_SCREEN_H
#define PLATFORM_SCREEN_H

#include "base/error.h"
#include "platform/cursor.h"
#include "platform/input.h"
#include "platform/sheet.h"

typedef struct Screen Screen;

typedef enum Present { PRESENT_AUTO, PRESENT_SURFACE, PRESENT_RENDERER, PRESENT_OFFSCREEN } Present;

#define MIN_DISPLAY_SCALE 0.5
#define MAX_DISPLAY_SCALE 8.0

typedef struct ScreenOptions {
    const char *title;
    Size size;
    bool in_points; /* The size is to be multiplied by the scale. */
    double scale;   /* In place of the display's own, unless it is 0. */
    bool enlarge;   /* By the largest whole factor that leaves room on the display. */
    bool fullscreen, resizable, vsync;
    Present present; /* Not off screen. */
} ScreenOptions;

typedef struct ScreenState {
    Size size; /* In pixels, which on a dense display are not the system's points. */
    bool fullscreen, vsync;
    Present present;
    double scale;   /* Pixels to a point of an interface. */
    double density; /* Pixels to one of the system's units. */
} ScreenState;

Screen *screen_open(const ScreenOptions *options, Error *error);
void screen_close(Screen *screen);

ScreenState screen_state(const Screen *screen);
void screen_set_title(Screen *screen, const char *title);
void screen_resize(Screen *screen, Size size);
bool screen_set_fullscreen(Screen *screen, bool fullscreen, Error *error);

/* Where the system cannot show it, there is the arrow. */
void screen_set_cursor(Screen *screen, const CursorLook *cursor);

/* Every frame that changes a sheet must come here, in order. */
bool screen_present(Screen *screen, const Frame *frame, Error *error);

/* Sleeps until any window has input, for `nanoseconds` at most, and sorts out all that has come. */
void screen_wait(Screen *screen, int64_t nanoseconds);

bool screen_has_input(const Screen *screen);
bool screen_next_input(Screen *screen, Input *input);

/* A file that the user has dropped, at a pixel. Whoever takes it frees the path. */
typedef struct Drop {
    char *path;
    Point at;
} Drop;

bool screen_has_drops(const Screen *screen);
bool screen_next_drop(Screen *screen, Drop *drop);

/* typing.c */

/* While it is empty no text is typed, and an input method leaves the keys alone. */
void screen_set_caret(Screen *screen, Rect caret);

/* Has the input method forget what it was composing. */
void screen_end_composition(void);

/* Some screen must be open. The text is to free(), may hold any bytes, and is NULL when memory runs out. */
char *screen_get_clipboard(void);
bool screen_set_clipboard(const char *text, Error *error);

#endif
