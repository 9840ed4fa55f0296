/* Input finds its widget: the pointer by what is under it, and keys by the focus. What one leaves goes to its
 * parent. */
#include <string.h>

#include "ui/desk.h"

enum { DOUBLE_CLICK_NANOSECONDS = 400000000, DOUBLE_CLICK_POINTS = 4 };

static bool tell(Widget *widget, const Input *input) {
    return widget && !widget->dead && widget->enabled && !(widget->state & STATE_DISABLED) &&
           widget->kind->input && !(widget->kind->traits & WIDGET_CLEAR) &&
           widget->kind->input(widget, input);
}

/* A bare row or column lets the pointer through. */
static bool is_solid(const Widget *widget) {
    const Style *style = &widget->style;
    if (widget->kind->traits & WIDGET_CLEAR) return false;
    return widget->kind->input || widget->tooltip || widget->modal || style->skin || style->fill.argb >> 24;
}

/* `blocked` is set if a modal widget has kept the pointer from all behind it. */
static Widget *find_at(Widget *widget, Point point, bool *blocked) {
    bool inside = rect_contains(widget->area, point);
    if (!widget->visible || widget->passive || (!inside && widget->kind->traits & WIDGET_CLIPS)) return NULL;
    bool in_port = !widget->kind->port || rect_contains(widget->kind->port(widget), point);
    for (Widget *child = widget->last; child && in_port; child = child->previous) {
        Widget *found = find_at(child, point, blocked);
        *blocked |= !found && inside && widget_blocks(child) && !child->opener;
        if (found || *blocked) return found;
    }
    return inside && is_solid(widget) ? widget : NULL;
}

static Widget *top_popup(const Desk *desk) {
    Widget *popup = desk->root->last;
    while (popup && !(popup->opener && popup->modal && popup->visible)) popup = popup->previous;
    return popup;
}

/* While a popup is open, only it and those that led to it take the pointer. */
Widget *desk_widget_at(const Desk *desk, Point point) {
    bool blocked = false;
    Widget *found = find_at(desk->root, point, &blocked), *top = found;
    while (top && top->parent && top->parent != desk->root) top = top->parent;
    return top_popup(desk) && !(top && top->opener) ? NULL : found;
}

void desk_mend_hover(Desk *desk) {
    Widget *before = desk->hovered;
    desk->hovered = desk->pointer_inside ? desk_widget_at(desk, desk->pointer) : NULL;
    if (before == desk->hovered) return;
    desk->unsettled = true;
    (void)tell(before, &(Input){.type = INPUT_POINTER_LEAVE});
    (void)tell(desk->hovered,
               &(Input){.type = INPUT_POINTER_MOVE, .at = desk->pointer, .modifiers = desk->modifiers});
}

/* Gives who used it. */
static Widget *bubble_pointer(Widget *widget, const Input *input) {
    for (Widget *at = widget; at && !at->dead; at = at->parent) {
        if (at != widget && at->kind->traits & WIDGET_PLAYS) break;
        if (tell(at, input)) return at;
    }
    return NULL;
}

/* The buttons over a game leave the keys with it, so that a click does not stop the player from walking. */
static void focus_by_click(Widget *widget) {
    Widget *chosen = NULL;
    for (Widget *at = widget; at; at = at->parent) {
        if (at->focusable && !(at->state & STATE_DISABLED) && (!chosen || at->kind->traits & WIDGET_PLAYS))
            chosen = at;
        if (at->modal || (chosen && chosen->kind->traits & (WIDGET_TYPES | WIDGET_PLAYS))) break;
    }
    widget_focus(chosen);
    /* A window that is pressed anywhere comes to the front. */
    for (Widget *at = widget; at && !at->dead; at = at->parent)
        if (at->kind->hear) (void)at->kind->hear(at, &(WidgetEvent){widget, "touch", {0}});
}

static bool overhear(Widget *widget, const Input *input, Widget *at) {
    if (widget->kind->overhear && widget->kind->overhear(widget, input, at)) return true;
    for (Widget *child = widget->last; child; child = child->previous)
        if (overhear(child, input, at)) return true;
    return false;
}

static void close_popup(Widget *popup) {
    widget_emit(popup, "close", (Value){0});
    widget_destroy(popup);
}

static int32_t count_clicks(Desk *desk, const Input *input) {
    const Input *last = &desk->last_press;
    int32_t moved = max32(abs(input->at.x - last->at.x), abs(input->at.y - last->at.y));
    bool again = last->clicks && last->button == input->button &&
                 moved <= DOUBLE_CLICK_POINTS * desk->scale &&
                 desk->now - desk->last_press_time <= DOUBLE_CLICK_NANOSECONDS;
    return again ? last->clicks % 3 + 1 : 1;
}

static void press(Desk *desk, Input *input) {
    input->clicks = count_clicks(desk, input);
    desk->last_press = *input;
    desk->last_press_time = desk->now;
    desk->by_keys = false;
    desk->unsettled = true;
    if (desk->captor && desk->captured_by != input->button) {
        (void)tell(desk->captor, input);
        return;
    }
    Widget *widget = desk->hovered;
    for (Widget *popup; !widget && (popup = top_popup(desk));) close_popup(popup);
    focus_by_click(widget);
    Widget *user = bubble_pointer(widget, input);
    desk->captor = user && !user->dead ? user : NULL;
    desk->captured_by = input->button;
    if (input->button == BUTTON_RIGHT && widget && !widget->dead) (void)overhear(desk->root, input, widget);
}

static void release(Desk *desk, const Input *input) {
    Widget *captor = desk->captor;
    if (desk->captured_by == input->button) desk->captor = NULL;
    desk->unsettled = true;
    (void)tell(captor, input);
}

static void route_pointer(Desk *desk, Input *input) {
    desk->pointer_inside =
        input->type != INPUT_POINTER_LEAVE && rect_contains(rect_of_size(desk->size), input->at);
    if (input->type != INPUT_POINTER_LEAVE) desk->pointer = input->at;
    desk_mend_hover(desk);
    if (input->type == INPUT_POINTER_LEAVE) return;
    if (input->type == INPUT_POINTER_MOVE && desk->by_keys && desk->hovered && desk->hovered->tooltip)
        desk->by_keys = false, desk->undrawn = true;
    Input move = {.type = INPUT_POINTER_MOVE, .at = input->at, .modifiers = input->modifiers};
    (void)tell(desk->captor ? desk->captor : desk->hovered, &move);
    desk_settle(desk);
    if (input->type == INPUT_POINTER_DOWN) press(desk, input);
    if (input->type == INPUT_POINTER_UP) release(desk, input);
    if (input->type == INPUT_WHEEL) (void)bubble_pointer(desk->hovered, input);
}

/* The focus moves within a modal widget, among a game's own widgets, or else in the whole window. */
static bool route_key(Desk *desk, const Input *input) {
    Intent intent = input_intent(input);
    Widget *focus = desk->focus;
    if (intent && !desk->by_keys) desk->by_keys = desk->undrawn = true;
    for (Widget *at = focus ? focus : desk->root; at && !at->dead; at = at->parent) {
        bool plays = at->kind->traits & WIDGET_PLAYS;
        if (plays && at != focus && intent < INTENT_NEXT && desk_navigate(desk, at, intent)) return true;
        if (plays && at != focus && input->type == INPUT_STICK && (input->dx != 0 || input->dy != 0))
            return false;
        if (tell(at, input)) return true;
        if (plays && intent < INTENT_NEXT) intent = INTENT_NONE;
        if (at->opener && intent == INTENT_CANCEL) return close_popup(at), true;
        if (at->modal || !at->parent) return desk_navigate(desk, at, intent);
    }
    return false;
}

static void note_modifiers(Desk *desk, const Input *input) {
    static const char *const keys[] = {"left shift",  "left ctrl",  "left alt",  "left gui",
                                       "right shift", "right ctrl", "right alt", "right gui"};
    for (int32_t i = 0; i < COUNT_OF(keys); i++)
        if (strcmp(input->key, keys[i]) == 0)
            desk->modifiers = input->type == INPUT_KEY_DOWN ? desk->modifiers | 1U << i % 4
                                                            : desk->modifiers & ~(1U << i % 4);
}

/* Nobody will hear the keys and buttons come up. */
static void lose_keys(Desk *desk, const Input *input) {
    desk->modifiers = 0;
    if (desk->captor != desk->focus) (void)tell(desk->captor, input);
    desk->captor = NULL;
    desk->unsettled = true;
    for (Widget *at = desk->focus; at && !at->dead; at = at->parent)
        if (at == desk->focus || at->kind->traits & WIDGET_PLAYS) (void)tell(at, input);
}

bool desk_input(Desk *desk, const Input *input, bool *used, Error *error) {
    Input own = *input;
    desk_enter(desk);
    desk_settle(desk);
    if (input->type == INPUT_KEY_DOWN || input->type == INPUT_KEY_UP) note_modifiers(desk, input);
    own.modifiers |= desk->modifiers;
    if (input->type == INPUT_POINTER_DOWN || input->type == INPUT_KEY_DOWN) tooltip_dismiss(desk);
    *used = true;
    switch (input->type) {
    case INPUT_POINTER_DOWN:
    case INPUT_POINTER_UP:
    case INPUT_POINTER_MOVE:
    case INPUT_POINTER_LEAVE:
    case INPUT_WHEEL: route_pointer(desk, &own); break;
    case INPUT_BLUR: lose_keys(desk, &own); break;
    case INPUT_FOCUS: (void)tell(desk->focus, &own); break;
    default:
        *used = route_key(desk, &own) ||
                (input->type == INPUT_KEY_DOWN && overhear(desk->root, &own, desk->focus));
    }
    return desk_leave(desk, error);
}
