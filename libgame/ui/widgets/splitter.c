/* <splitter>: a line between two widgets of a row or column, which is dragged to resize one of them. */
#include <math.h>

#include "ui/widgets/kinds.h"

enum { LEAST_POINTS = 40, STEP_POINTS = 16 };

typedef struct Splitter {
    Widget widget;
    bool held;
    int32_t grip; /* How far into it the pointer is. */
} Splitter;

static bool is_across(const Widget *widget) {
    return widget->parent->kind == &row_kind;
}

static int32_t along(const Widget *widget, Point point) {
    return is_across(widget) ? point.x : point.y;
}

static int32_t start_of(const Widget *widget) {
    return along(widget, (Point){widget->area.x, widget->area.y});
}

/* How many pixels a neighbour can give up. */
static int32_t slack_of(const Widget *widget, bool across) {
    double least = across ? widget->style.min_width : widget->style.min_height;
    return max32((across ? widget->area.w : widget->area.h) -
                     widget_pixels(widget, least > 0 ? least : LEAST_POINTS),
                 0);
}

static void move_by(Widget *widget, int32_t by) {
    Widget *before = widget->previous, *after = widget->next;
    while (before && !before->visible) before = before->previous;
    while (after && !after->visible) after = after->next;
    if (!before || !after) return;
    bool across = is_across(widget);
    by = clamp32(by, -slack_of(before, across), slack_of(after, across));
    if (!by) return;
    Widget *sized = before->grow > 0 && after->grow <= 0 ? after : before;
    int32_t length = (across ? sized->area.w : sized->area.h) + (sized == before ? by : -by);
    Value points = value_from_double(fmin(length / sized->scale, MAX_WIDGET_SIDE));
    sized->grow = 0;
    widget_put(sized, across ? "width" : "height", points);
    widget_emit(widget, "change", points);
}

static void start(Widget *widget) {
    widget->align = ALIGN_FILL;
}

static Size measure(Widget *widget, int32_t room) {
    Style line = widget_part(widget, "splitter.line", 0);
    int32_t thickness = widget_padded(widget, &line, (Size){0}).w;
    (void)room;
    return is_across(widget) ? (Size){thickness, 0} : (Size){0, thickness};
}

static void paint(Widget *widget, Easel *easel) {
    Style style = widget_part(widget, "splitter.line", widget->state);
    Rect line = widget->area;
    bool across = is_across(widget);
    int32_t *first = across ? &line.x : &line.y, *length = across ? &line.w : &line.h, room = *length;
    *length = widget_pixels(widget, style.height);
    alignment_fit(ALIGN_MIDDLE, room, first, length);
    easel_box(easel, line, &style, widget->scale);
}

static bool input(Widget *widget, const Input *input) {
    Splitter *splitter = (Splitter *)widget;
    Intent intent = input_intent(input), back = is_across(widget) ? INTENT_LEFT : INTENT_UP,
           on = is_across(widget) ? INTENT_RIGHT : INTENT_DOWN;
    switch (input->type) {
    case INPUT_POINTER_DOWN:
    case INPUT_POINTER_UP:
        if (input->button != BUTTON_LEFT) return false;
        splitter->held = input->type == INPUT_POINTER_DOWN;
        splitter->grip = along(widget, input->at) - start_of(widget);
        return true;
    case INPUT_POINTER_MOVE:
        if (splitter->held) move_by(widget, along(widget, input->at) - splitter->grip - start_of(widget));
        return true;
    case INPUT_BLUR: return splitter->held = false;
    default:
        if (intent != back && intent != on) return false;
        move_by(widget, (intent == on ? 1 : -1) * widget_pixels(widget, STEP_POINTS));
        return true;
    }
}

static CursorShape cursor(Widget *widget, Point at) {
    (void)at;
    return is_across(widget) ? CURSOR_RESIZE_EW : CURSOR_RESIZE_NS;
}

const WidgetKind splitter_kind = {.name = "splitter",
                                  .size = sizeof(Splitter),
                                  .start = start,
                                  .measure = measure,
                                  .paint = paint,
                                  .input = input,
                                  .cursor = cursor};
