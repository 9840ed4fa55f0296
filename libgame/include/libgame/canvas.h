/* Widgets that a host draws: the "canvas", and kinds of its own. */
#ifndef LIBGAME_CANVAS_H
#define LIBGAME_CANVAS_H

#include <libgame/widget.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A host's kind of widget. It is a canvas with a name and properties of its own, so its input comes as
 * GM_EVENT_WIDGET: "press", "release", "move", "leave", "focus" and "blur"; and "key", "key_up", "wheel" and
 * "stick" for what it `takes`.
 *
 * Its functions run inside the call that lays out or paints the window. They may use pictures and text, and
 * on a widget gm_get(), gm_widget_get_style() and gm_widget_repaint(); any other use of a window, widget or
 * game is refused. A status other than GM_OK fails that call. */
typedef struct gm_widget_kind {
    size_t size;      /* Set by the init call. */
    const char *name; /* Also its tag in markup, and its name in themes. Required, and in lower case. */
    const gm_param *properties; /* Each has this default and for ever this type: */
    int32_t property_count;     /* a number, a truth, text or a list. At most 32, named in lower case. */
    int32_t focusable;          /* 1 if it can have the keys. Default: 0. */
    const char *takes;          /* The default of that property, such as "left|right|wheel". Default: none. */
    void *user;                 /* What its functions are given. */
    /* Gives the size of its contents in points, at most `room` wide, which may be infinite. Default: none,
     * and it fills the place that it is given. */
    gm_status (*measure)(void *user, gm_handle window, gm_handle widget, double room, double *width,
                         double *height);
    /* Draws it on a clear picture, which is lent for the call. Default: none, and it emits "paint". */
    gm_status (*paint)(void *user, gm_handle window, gm_handle widget, gm_handle picture);
} gm_widget_kind;

/* Fills in the defaults. */
void gm_widget_kind_init(gm_widget_kind *kind, size_t size);

/* Adds a kind that all of the engine's windows and markup can use from now on. */
gm_status gm_engine_define_widget(gm_engine *engine, const gm_widget_kind *kind);

/* Gives a new handle, which the host destroys, to the picture that a canvas shows; or 0 if the canvas has no
 * area. It has a pixel for each of the window's inside the padding, and what is drawn on it shows at the next
 * painting. The canvas emits "paint" when its size, scale, theme, state or properties have changed, and may
 * have another picture by then. */
gm_status gm_widget_get_picture(gm_engine *engine, gm_handle canvas, gm_handle *picture);

/* Has a canvas measured and drawn again after so many seconds of its window's clock, or with 0 at the next
 * painting. Of several such times only the earliest is kept. */
gm_status gm_widget_repaint(gm_engine *engine, gm_handle canvas, double seconds);

/* Sends an event from any widget, as its kind would, to the scripts on it and to the host. `value` may be
 * NULL. */
gm_status gm_widget_emit(gm_engine *engine, gm_handle widget, const char *name, const gm_value *value);

/* Gives a style as the theme, the classes and the widget itself make it, such as "font_size" or "color"; or
 * one of the theme's colours, such as "accent". A colour is a list of red, green, blue and alpha, from 0 to
 * 255. */
gm_status gm_widget_get_style(gm_engine *engine, gm_handle widget, const char *name, gm_value *value);

#ifdef __cplusplus
}
#endif

#endif
