/* Widgets as a host holds them. One gets its handle when a host first meets it. Each of these sets the
 * engine's error if it fails. */
#ifndef API_WIDGET_H
#define API_WIDGET_H

#include "api/window.h"

#define ANY_WIDGET (KIND_BIT(GM_HANDLE_WINDOW) | KIND_BIT(GM_HANDLE_VIEW) | KIND_BIT(GM_HANDLE_WIDGET))

static inline bool names_widget(gm_handle handle) {
    return KIND_BIT(handle_kind(handle)) & ANY_WIDGET;
}

static inline HostWindow *host_window_of(const Widget *widget) {
    return (HostWindow *)window_of_widget(widget);
}

/* Turns what a desk tells into events. */
DeskHost host_of_desk(HostWindow *window);

/* A window stands for its root. The second takes only one that can hold others. */
Widget *host_widget_need(gm_engine *engine, gm_handle handle);
Widget *host_widget_need_holder(gm_engine *engine, gm_handle handle);
bool host_widget_handle(Widget *widget, gm_handle *handle);

/* The first is for what a host's function may do in the middle of a painting. The second lays it out. */
Widget *host_widget_look_up(gm_engine *engine, gm_handle handle);
Widget *host_widget_need_settled(gm_engine *engine, gm_handle handle);

/* When no window is left. */
void host_widget_kinds_free(gm_engine *engine);

/* For gm_get() and the other calls that take more than widgets. */
bool host_widget_get(gm_engine *engine, gm_handle handle, const char *name, gm_value *result);
bool host_widget_set(gm_engine *engine, gm_handle handle, const char *name, const gm_value *given);
bool host_widget_find(gm_engine *engine, gm_handle handle, const char *name, gm_handle *found);
bool host_widget_contents(gm_engine *engine, gm_handle handle, const gm_handle **handles, int32_t *count);
bool host_widget_destroy(gm_engine *engine, Widget *widget);

#endif
