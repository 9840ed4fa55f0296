/* Files that are dropped on a window. The engine opens none: they are the host's business. */
#include "api/arguments.h"
#include "api/widget.h"

/* The frontmost there that the host can know of. */
static Widget *widget_under(const Desk *desk, Point at) {
    Widget *found = desk_widget_at(desk, at);
    for (Widget *above = found; above; above = widget_owner(above))
        if (above->part) found = widget_owner(above);
    return found ? found : desk->root;
}

bool host_window_drop(HostWindow *window, const char *path, Point at) {
    gm_engine *engine = window->engine;
    Desk *desk = &window->window.desk;
    const gm_param place[] = {{"x", {.type = GM_VALUE_NUMBER, .number = at.x}},
                              {"y", {.type = GM_VALUE_NUMBER, .number = at.y}}};
    gm_event event = {.type = GM_EVENT_DROP,
                      .params = place,
                      .param_count = COUNT_OF(place),
                      .listener = window->handle,
                      .text = path};
    if (!need_pointer(path, "the path", &engine->error)) return false;
    desk_enter(desk);
    desk_settle(desk);
    if (!desk_leave(desk, &engine->error) || !host_widget_handle(widget_under(desk, at), &event.target))
        return false;
    events_add(&engine->events, &event);
    return true;
}

bool host_window_take_drops(HostWindow *window) {
    bool ok = true;
    for (Drop drop; ok && window->window.screen && screen_next_drop(window->window.screen, &drop);
         free(drop.path))
        ok = host_window_drop(window, drop.path, drop.at);
    return ok;
}
