/* One window's widgets, with all that is true of only one of them at a time: the focus, the pointer, the
 * clock. */
#ifndef UI_DESK_H
#define UI_DESK_H

#include "text/text_art.h"
#include "ui/glass.h"
#include "ui/widget.h"

/* What all of an engine's desks share. */
typedef struct Toolkit {
    const Kernels *kernels;
    Typesetter *typesetter;
    Themes themes;
    char *clipboard;                 /* For windows that are off screen; or NULL. */
    ARRAY(const WidgetKind *) kinds; /* Besides those of widgets/. It does not own them. */
} Toolkit;

/* Reads the built-in themes, unless it has. */
bool toolkit_start(Toolkit *toolkit, Error *error);
void toolkit_free(Toolkit *toolkit);

/* NULL after an error. */
const WidgetKind *toolkit_kind(const Toolkit *toolkit, const char *name, Error *error);

/* Any may be NULL. */
typedef struct DeskHost {
    void (*hear)(void *context, const WidgetEvent *event); /* What no widget has kept to itself. */
    void (*forget)(void *context, Widget *widget);         /* One that has a handle is being destroyed. */
    void (*warn)(void *context, const char *message);
    void *context;
} DeskHost;

enum { FOCUS_MEMORY = 16 };

/* It cannot be moved. */
struct Desk {
    Toolkit *toolkit;
    DeskHost host;
    Widget *root;
    int32_t count;
    Size size;
    double scale;
    bool on_screen;
    int64_t now, wake; /* In nanoseconds, on a clock that its window moves. */

    bool unsettled, undrawn;
    bool painted;          /* Whether the window's sheets are those of `games`, and can be read. */
    ARRAY(Widget *) games; /* Those that have sheets, from the back to the front. */
    Glass glass;

    Widget *focus, *hovered, *captor;
    Widget *focused_before[FOCUS_MEMORY]; /* The latest first. */
    bool by_keys;                         /* The focus was last moved by a key, so it is shown. */
    Rect caret;                           /* Where the focus last drew one. */
    bool pointer_inside;
    Point pointer;
    uint32_t modifiers;
    PointerButton captured_by;
    Input last_press;
    int64_t last_press_time;

    Widget *tooltip, *explained; /* The second may still be waiting for the first. */
    int64_t tooltip_due;

    int32_t busy; /* While it is above 0, the dead wait to be freed. */
    Widget *dead;
    bool failed, warned;
    Error error;
};

bool desk_open(Desk *desk, Toolkit *toolkit, Error *error);
void desk_close(Desk *desk);
void desk_resize(Desk *desk, Size size, double scale);

/* Whatever may run a kind's or a listener's code stands between these. The second gives the failure that has
 * stuck, if any. */
void desk_enter(Desk *desk);
bool desk_leave(Desk *desk, Error *error);
void desk_fail(Desk *desk, const Error *error);
void desk_fail_memory(Desk *desk);

/* Brings the styles, the layout, the focus and what is hovered up to date. */
void desk_settle(Desk *desk);

/* Updates the widgets, and paints nothing. */
bool desk_update(Desk *desk, Error *error);

/* Updates the widgets, and paints the glass if anything has changed. */
bool desk_paint(Desk *desk, Error *error);

/* The nanoseconds until there is something to paint, or NEVER. */
int64_t desk_rest(const Desk *desk);

/* routing.c */

/* `used` is false for what meant nothing to any widget. */
bool desk_input(Desk *desk, const Input *input, bool *used, Error *error);

/* The frontmost that takes the pointer there, or NULL. */
Widget *desk_widget_at(const Desk *desk, Point point);
void desk_mend_hover(Desk *desk);

/* focus.c */

/* Whether it keeps all behind it from the user: it is modal, or a game's layer that holds one that is. */
bool widget_blocks(const Widget *widget);

/* Whether it is shown and enabled, and no modal widget stands in its way. */
bool widget_is_reachable(const Widget *widget);

/* Moves the focus among the widgets in `scope`. False if there is nowhere to go. */
bool desk_navigate(Desk *desk, Widget *scope, Intent intent);
void desk_mend_focus(Desk *desk);
void desk_forget_focus(Desk *desk, const Widget *widget);

/* tooltips.c. One that is dismissed stays away until another widget is due one. */
void tooltip_update(Desk *desk);
void tooltip_dismiss(Desk *desk);

/* widget.c */
Widget *widget_create_root(Desk *desk, const WidgetKind *kind);
void widgets_sweep(Desk *desk);

#endif
