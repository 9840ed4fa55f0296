/* The tree: making, moving and destroying widgets, and the way that their events take. */
#include <string.h>

#include "ui/desk.h"

static void link_last(Widget *parent, Widget *widget) {
    widget->parent = parent;
    widget->previous = parent->last;
    widget->next = NULL;
    *(parent->last ? &parent->last->next : &parent->first) = widget;
    parent->last = widget;
}

static void unlink_widget(Widget *widget) {
    Widget *parent = widget->parent;
    if (!parent) return;
    *(widget->previous ? &widget->previous->next : &parent->first) = widget->next;
    *(widget->next ? &widget->next->previous : &parent->last) = widget->previous;
}

Widget *widget_create_root(Desk *desk, const WidgetKind *kind) {
    Widget *widget = calloc(1, kind->size);
    if (!widget) return NULL;
    *widget = (Widget){.kind = kind,
                       .desk = desk,
                       .visible = true,
                       .enabled = true,
                       .zoom = 1,
                       .span = 1,
                       .scale = 1,
                       .focusable = kind->traits & WIDGET_FOCUSES,
                       .theme = desk->toolkit->themes.all.items[0]};
    desk->count++;
    desk->unsettled = true;
    return widget;
}

static bool has_room(const Widget *parent, Error *error) {
    int32_t depth = 0;
    for (const Widget *above = parent; above; above = widget_owner(above)) depth++;
    return (depth <= MAX_WIDGET_DEPTH && parent->desk->count < MAX_WIDGETS) ||
           FAIL(error, ERROR_LIMIT, "a window holds at most %d widgets, and they go at most %d deep",
                MAX_WIDGETS, MAX_WIDGET_DEPTH);
}

static Widget *create(Widget *owner, bool popup, const WidgetKind *kind) {
    Error error = {ERROR_MEMORY, "out of memory"};
    if (!owner || owner->dead) return NULL;
    Widget *widget = has_room(owner, &error) ? widget_create_root(owner->desk, kind) : NULL;
    if (!widget) {
        desk_fail(owner->desk, &error);
        return NULL;
    }
    link_last(popup ? owner->desk->root : owner, widget);
    widget->opener = popup ? owner : NULL;
    widget->modal = widget->part = popup;
    if (kind->start) kind->start(widget);
    return widget;
}

Widget *widget_add(Widget *parent, const WidgetKind *kind) {
    return create(parent, false, kind);
}

Widget *widget_add_popup(Widget *opener, const WidgetKind *kind, Pin pin, Rect pinned) {
    Widget *popup = create(opener, true, kind);
    widget_pin(popup, pin, pinned);
    return popup;
}

/* Popups are the last of the root's children, unless something has been added since. */
static Widget *popup_from(const Widget *widget) {
    Widget *root = widget->desk->root;
    for (Widget *popup = root ? root->last : NULL; popup; popup = popup->previous)
        if (popup->opener && widget_is_within(popup->opener, widget)) return popup;
    return NULL;
}

static void bury(Widget *widget) {
    Desk *desk = widget->desk;
    widget->dead = true;
    while (widget->last) bury(widget->last);
    if (widget->handle && desk->host.forget) desk->host.forget(desk->host.context, widget);
    widget->handle = 0;
    desk_forget_focus(desk, widget);
    if (desk->hovered == widget) desk->hovered = NULL;
    if (desk->tooltip == widget) desk->tooltip = NULL;
    if (desk->explained == widget) desk->explained = NULL;
    if (desk->captor == widget) desk->captor = NULL;
    if (widget->kind->sheet) desk->games.count = 0, desk->painted = false;
    unlink_widget(widget);
    widget->next = desk->dead;
    desk->dead = widget;
    desk->count--;
}

void widget_destroy(Widget *widget) {
    if (!widget || widget->dead) return;
    Desk *desk = widget->desk;
    desk->busy++;
    for (Widget *popup; (popup = popup_from(widget));) widget_destroy(popup);
    if (desk->root == widget) desk->root = NULL;
    bury(widget);
    desk->unsettled = true;
    desk->busy--;
    widgets_sweep(desk);
}

/* All are finished before any is freed, so that one can still look at another. */
void widgets_sweep(Desk *desk) {
    while (desk->dead && !desk->busy) {
        Widget *dead = desk->dead;
        desk->dead = NULL;
        desk->busy++;
        for (Widget *widget = dead; widget; widget = widget->next)
            if (widget->kind->finish) widget->kind->finish(widget);
        desk->busy--;
        for (Widget *next; dead; dead = next) {
            next = dead->next;
            widget_free_properties(dead);
            free(dead);
        }
    }
}

void widget_clear(Widget *widget) {
    if (!widget) return;
    Desk *desk = widget->desk;
    desk->busy++;
    while (widget->last) widget_destroy(widget->last);
    desk->busy--;
    widgets_sweep(desk);
}

void widget_raise(Widget *widget) {
    if (!widget || widget->dead || !widget->next || popup_from(widget)) return;
    unlink_widget(widget);
    link_last(widget->parent, widget);
    widget_changed(widget);
}

void widget_lower(Widget *widget) {
    if (!widget || widget->dead || !widget->previous || widget->opener) return;
    unlink_widget(widget);
    widget->previous = NULL;
    widget->next = widget->parent->first;
    widget->parent->first = widget->next->previous = widget;
    widget_changed(widget);
}

void widget_changed(Widget *widget) {
    if (widget) widget->desk->unsettled = true;
}

void widget_redraw(Widget *widget) {
    if (widget) widget->desk->undrawn = true;
}

void widget_pin(Widget *widget, Pin pin, Rect pinned) {
    if (!widget || (widget->pin == pin && rect_equal(widget->pinned, pinned))) return;
    widget->pin = pin;
    widget->pinned = pinned;
    widget_changed(widget);
}

void widget_set_state(Widget *widget, uint32_t state, bool on) {
    if (!widget || (widget->own_state & state) == (on ? state : 0)) return;
    widget->own_state = on ? widget->own_state | state : widget->own_state & ~state;
    widget_changed(widget);
}

void widget_emit(Widget *widget, const char *name, Value value) {
    if (!widget || widget->dead) return;
    WidgetEvent event = {widget, name, value};
    for (Widget *at = widget; at && !at->dead; at = widget_owner(at)) {
        if (at != widget && at->kind->hear && at->kind->hear(at, &event)) return;
        if (at->listen && at->listen(at->listener, &event)) return;
    }
    const DeskHost *host = &widget->desk->host;
    if (host->hear && !widget->dead) host->hear(host->context, &event);
}

static Widget *find_inside(Widget *widget, const char *name) {
    if (widget->name && strcmp(widget->name, name) == 0) return widget;
    Widget *found = NULL;
    for (Widget *child = widget->first; child && !found; child = child->next)
        found = find_inside(child, name);
    return found;
}

Widget *widget_find(Widget *widget, const char *name) {
    if (!widget || widget->dead) return NULL;
    Widget *found = find_inside(widget, name);
    for (Widget *popup = widget->desk->root->first; popup && !found; popup = popup->next)
        if (popup->opener && widget_is_within(popup, widget)) found = find_inside(popup, name);
    return found;
}

Widget *widget_owner(const Widget *widget) {
    return widget->opener ? widget->opener : widget->parent;
}

bool widget_is_within(const Widget *widget, const Widget *outer) {
    while (widget && widget != outer) widget = widget_owner(widget);
    return widget != NULL;
}

bool widget_is_shown(const Widget *widget) {
    while (widget && widget->visible && !widget->dead) widget = widget_owner(widget);
    return !widget;
}
