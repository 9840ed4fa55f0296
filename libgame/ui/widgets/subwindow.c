/* <window>: a column under a title, which the user can move, resize and close. Closing only hides it. */
#include <math.h>
#include <string.h>

#include "ui/widgets/kinds.h"

enum { EDGE_LEFT = 1, EDGE_RIGHT = 2, EDGE_TOP = 4, EDGE_BOTTOM = 8, ALL_EDGES = 15 };
enum { EDGE_POINTS = 6, STEP_POINTS = 16, STICK_POINTS_A_SECOND = 600, PLACE_TOP_LEFT = 2 };

typedef struct Subwindow {
    Widget widget;
    bool movable, resizable, closable;
    uint32_t dragged; /* The edges that follow the pointer, */
    Point from;       /* since it was here, */
    Rect began;       /* and the window here. */
    bool over_close, closing;
    bool shown_again;      /* It takes the keys when it has been laid out. */
    double lean_x, lean_y; /* Of the right stick, */
    bool stick_resizes;    /* which resizes while the right trigger is held. */
    int64_t leant;
} Subwindow;

static Rect bar_of(Widget *widget) {
    Style style = widget_part(widget, "window.title", 0);
    int32_t height = widget_padded(widget, &style, widget_measure_text(widget, "", &style, UNBOUNDED)).h;
    return (Rect){widget->area.x, widget->area.y, widget->area.w, height};
}

static Rect close_of(Widget *widget) {
    Rect bar = bar_of(widget);
    if (!((Subwindow *)widget)->closable) return (Rect){bar.x + bar.w, bar.y, 0, 0};
    return rect_grown((Rect){bar.x + bar.w - bar.h, bar.y, bar.h, bar.h},
                      -widget_pixels(widget, EDGE_POINTS));
}

static void start(Widget *widget) {
    Subwindow *window = (Subwindow *)widget;
    window->movable = window->resizable = window->closable = true;
}

static void restyled(Widget *widget) {
    if (widget->modal && !widget->style.backdrop.argb)
        widget->style.backdrop = widget_part(widget, "window.modal", 0).backdrop;
}

static Size measure(Widget *widget, int32_t room) {
    Style style = widget_part(widget, "window.title", 0);
    Size size = column_measure(widget, room);
    int32_t bar = bar_of(widget).h;
    return (Size){max32(size.w, widget_measure_text(widget, widget->title, &style, UNBOUNDED).w + bar),
                  size.h + bar};
}

static void arrange(Widget *widget, Rect inside) {
    int32_t bar = bar_of(widget).h;
    column_arrange(widget, (Rect){inside.x, inside.y + bar, inside.w, max32(inside.h - bar, 0)});
}

static void paint_close(Subwindow *window, Easel *easel) {
    Widget *widget = &window->widget;
    Rect area = close_of(widget);
    Style style = widget_part(widget, "window.close",
                              !window->over_close ? 0
                              : window->closing   ? STATE_HOVER | STATE_PRESSED
                                                  : STATE_HOVER);
    double x = area.x + (area.w - 1) / 2.0, y = area.y + (area.h - 1) / 2.0, arm = 4 * widget->scale;
    easel_box(easel, area, &style, widget->scale);
    for (int32_t way = -1; way <= 1; way += 2)
        easel_line(easel, (Spot[]){{x - arm, y - way * arm}, {x + arm, y + way * arm}}, 2,
                   1.5 * widget->scale, style.color.argb);
}

static void paint(Widget *widget, Easel *easel) {
    Style style = widget_part(widget, "window.title",
                              widget_is_within(widget->desk->focus, widget) ? STATE_FOCUSED : 0);
    Rect bar = bar_of(widget), text = widget_inset(widget, &style, bar);
    easel_box(easel, bar, &style, widget->scale);
    text.w = min32(text.w, close_of(widget).x - text.x);
    widget_draw_line(widget, easel, widget->title, &style, text, ALIGN_START);
    Style line = widget_part(widget, "window.line", 0);
    easel_box(easel, (Rect){bar.x, bar.y + bar.h, bar.w, widget_pixels(widget, line.height)}, &line,
              widget->scale);
    if (((Subwindow *)widget)->closable) paint_close((Subwindow *)widget, easel);
}

static void put_points(Widget *widget, const char *name, int32_t pixels, double scale) {
    widget_put(widget, name, value_from_double(fmin(pixels / scale, MAX_WIDGET_SIDE)));
}

/* Along one axis. It stays inside its parent. */
static void shift(int32_t by, bool first, bool last, int32_t least, int32_t room, int32_t *start,
                  int32_t *length) {
    int32_t end = *start + *length;
    if (first) *start = clamp32(*start + by, 0, last ? room - *length : end - least);
    if (first != last) *length = first ? end - *start : clamp32(*length + by, least, room - *start);
}

static void move_edges(Widget *widget, Rect area, uint32_t edges, Point by) {
    const Subwindow *window = (Subwindow *)widget;
    const Widget *parent = widget->parent;
    if (!(edges == ALL_EDGES ? window->movable : window->resizable)) return;
    Rect room = widget_inset(parent, &parent->style, parent->area);
    area = rect_moved(area, -room.x, -room.y);
    shift(by.x, edges & EDGE_LEFT, edges & EDGE_RIGHT,
          widget_pixels(widget, fmax(widget->style.min_width, 1)), room.w, &area.x, &area.w);
    shift(by.y, edges & EDGE_TOP, edges & EDGE_BOTTOM,
          widget_pixels(widget, fmax(widget->style.min_height, 1)), room.h, &area.y, &area.h);
    widget->place = PLACE_TOP_LEFT;
    widget_changed(widget);
    put_points(widget, "x", area.x, parent->scale);
    put_points(widget, "y", area.y, parent->scale);
    if (edges == ALL_EDGES) return;
    put_points(widget, "width", area.w, widget->scale);
    put_points(widget, "height", area.h, widget->scale);
}

static uint32_t edges_at(Widget *widget, Point at) {
    Rect inner = rect_grown(widget->area, -widget_pixels(widget, EDGE_POINTS));
    uint32_t edges = (at.x < inner.x              ? EDGE_LEFT
                      : at.x >= inner.x + inner.w ? EDGE_RIGHT
                                                  : 0U) |
                     (at.y < inner.y              ? EDGE_TOP
                      : at.y >= inner.y + inner.h ? EDGE_BOTTOM
                                                  : 0U);
    return edges && ((Subwindow *)widget)->resizable ? edges
           : rect_contains(bar_of(widget), at)       ? ALL_EDGES
                                                     : 0;
}

static CursorShape cursor(Widget *widget, Point at) {
    uint32_t edges = ((Subwindow *)widget)->dragged ? ((Subwindow *)widget)->dragged : edges_at(widget, at);
    bool sideways = edges & (EDGE_LEFT | EDGE_RIGHT), upright = edges & (EDGE_TOP | EDGE_BOTTOM);
    if (!edges || edges == ALL_EDGES) return CURSOR_AUTO;
    if (sideways != upright) return sideways ? CURSOR_RESIZE_EW : CURSOR_RESIZE_NS;
    return !(edges & EDGE_LEFT) == !(edges & EDGE_TOP) ? CURSOR_RESIZE_NWSE : CURSOR_RESIZE_NESW;
}

static void close_window(Widget *widget) {
    widget_put(widget, "visible", value_truth(false));
    widget_emit(widget, "close", (Value){0});
}

static void take_pointer(Subwindow *window, const Input *input) {
    Widget *widget = &window->widget;
    bool over = input->type != INPUT_POINTER_LEAVE && rect_contains(close_of(widget), input->at);
    if (over != window->over_close) widget_redraw(widget);
    window->over_close = over;
    if (input->type == INPUT_POINTER_MOVE && window->dragged)
        move_edges(widget, window->began, window->dragged,
                   (Point){input->at.x - window->from.x, input->at.y - window->from.y});
    if (input->button != BUTTON_LEFT ||
        (input->type != INPUT_POINTER_DOWN && input->type != INPUT_POINTER_UP))
        return;
    bool down = input->type == INPUT_POINTER_DOWN, closes = !down && over && window->closing;
    window->closing = down && over;
    window->dragged = down && !over ? edges_at(widget, input->at) : 0;
    window->from = input->at;
    window->began = widget->area;
    if (closes) close_window(widget);
}

static bool take_key(Subwindow *window, const Input *input) {
    Widget *widget = &window->widget;
    Intent intent = input_intent(input);
    if (strcmp(input->key, "pad right trigger") == 0) window->stick_resizes = input->type == INPUT_KEY_DOWN;
    if (intent == INTENT_CANCEL && window->closable) return close_window(widget), true;
    if (intent < INTENT_LEFT || intent > INTENT_DOWN || !(input->modifiers & HELD_ALT)) return false;
    int32_t by =
        widget_pixels(widget, intent == INTENT_LEFT || intent == INTENT_UP ? -STEP_POINTS : STEP_POINTS);
    move_edges(widget, widget->area, input->modifiers & HELD_SHIFT ? EDGE_RIGHT | EDGE_BOTTOM : ALL_EDGES,
               intent <= INTENT_RIGHT ? (Point){by, 0} : (Point){0, by});
    return true;
}

static bool input(Widget *widget, const Input *input) {
    Subwindow *window = (Subwindow *)widget;
    switch (input->type) {
    case INPUT_POINTER_DOWN:
    case INPUT_POINTER_UP:
    case INPUT_POINTER_MOVE:
    case INPUT_POINTER_LEAVE: take_pointer(window, input); return true;
    case INPUT_BLUR: window->dragged = 0; return true;
    case INPUT_STICK:
        if (strcmp(input->key, "right stick") != 0) return false;
        if (window->lean_x == 0 && window->lean_y == 0) window->leant = widget->desk->now;
        window->lean_x = input->dx, window->lean_y = input->dy;
        return true;
    default: return input->type == INPUT_WHEEL || take_key(window, input);
    }
}

static void take_focus(Widget *widget) {
    if (!widget_is_within(widget->desk->focus, widget) && !desk_navigate(widget->desk, widget, INTENT_NEXT))
        widget_focus(widget);
}

static void update(Widget *widget) {
    enum { FRAME_NANOSECONDS = 16000000 };
    Subwindow *window = (Subwindow *)widget;
    int64_t now = widget->desk->now;
    if (window->shown_again && widget_is_reachable(widget)) take_focus(widget);
    window->shown_again = false;
    if (!widget_is_within(widget->desk->focus, widget)) window->lean_x = window->lean_y = 0;
    if (window->lean_x == 0 && window->lean_y == 0) return;
    double way = STICK_POINTS_A_SECOND * fmin((double)(now - window->leant) / 1e9, 1) * widget->scale;
    if (now - window->leant >= FRAME_NANOSECONDS) {
        move_edges(widget, widget->area, window->stick_resizes ? EDGE_RIGHT | EDGE_BOTTOM : ALL_EDGES,
                   (Point){(int32_t)lround(window->lean_x * way), (int32_t)lround(window->lean_y * way)});
        window->leant = now;
    }
    widget_wake(widget, window->leant + FRAME_NANOSECONDS);
}

static void come_forward(Widget *widget) {
    widget_raise(widget);
    take_focus(widget);
}

static bool hear(Widget *widget, const WidgetEvent *event) {
    if (strcmp(event->name, "touch") == 0 || strcmp(event->name, "reveal") == 0) come_forward(widget);
    if (event->widget == widget && strcmp(event->name, "show") == 0) {
        widget_raise(widget);
        ((Subwindow *)widget)->shown_again = true;
    }
    return false;
}

static const Property properties[] = {
    {PROPERTY(Subwindow, movable, FLAG)},
    {PROPERTY(Subwindow, resizable, FLAG)},
    {PROPERTY(Subwindow, closable, FLAG)},
    {0},
};

const WidgetKind window_kind = {.name = "window",
                                .size = sizeof(Subwindow),
                                .traits = WIDGET_HOLDS | WIDGET_CLIPS | WIDGET_FLOATS,
                                .properties = properties,
                                .start = start,
                                .restyled = restyled,
                                .measure = measure,
                                .arrange = arrange,
                                .paint = paint,
                                .input = input,
                                .cursor = cursor,
                                .hear = hear,
                                .update = update};
