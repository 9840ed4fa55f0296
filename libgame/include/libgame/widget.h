/* Widgets and themes: the interfaces in a window. */
#ifndef LIBGAME_WIDGET_H
#define LIBGAME_WIDGET_H

#include <libgame/picture.h>
#include <libgame/value.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Adds a widget to a window, a view, or a widget that holds others, in front of those that it has. `kind` and
 * the properties are named as in markup: "button", with "text" and "width".
 *
 * gm_get() and gm_set() read and set properties later; a picture is set by its handle. gm_find() finds a
 * widget by its name, gm_contents() lists those in one, and gm_destroy() takes one away with all that is in
 * it. To each of these a window stands for the widget that holds all its others. What the user does to a
 * widget comes as GM_EVENT_WIDGET. */
gm_status gm_widget_create(gm_engine *engine, gm_handle parent, const char *kind, const gm_param *properties,
                           int32_t count, gm_handle *widget);

/* Adds the widgets that a file of markup describes, and gives the outermost. A <theme> in the file is added
 * to the engine's. If the file has faults, the error lists them all and no widget is added. */
gm_status gm_widget_load(gm_engine *engine, gm_handle parent, const char *path, gm_handle *widget);

/* The same for markup that is given as text. Its paths start from the working folder. */
gm_status gm_widget_parse(gm_engine *engine, gm_handle parent, const char *markup, gm_handle *widget);

/* Gives where a widget is laid out, in the window's pixels. One that is not shown has an empty area. */
gm_status gm_widget_get_area(gm_engine *engine, gm_handle widget, gm_rect *area);

/* Gives a widget the keys. */
gm_status gm_widget_focus(gm_engine *engine, gm_handle widget);

/* Scrolls whatever holds a widget, as little as brings it in sight. */
gm_status gm_widget_reveal(gm_engine *engine, gm_handle widget);

/* Gives the widget or view that has the keys in a window, or 0. */
gm_status gm_window_get_focus(gm_engine *engine, gm_handle window, gm_handle *widget);

/* Reads a file whose root is a <theme>. From then on its name can be any widget's or window's `theme`. */
gm_status gm_theme_load(gm_engine *engine, const char *path);

#ifdef __cplusplus
}
#endif

#endif
