/* <button>: a line of text, or any widgets, that can be clicked. */
#include "ui/widgets/kinds.h"

typedef struct PushButton {
    Widget widget;
    char *text, *action;
    int32_t text_align;
} PushButton;

bool widget_takes_press(Widget *widget, const Input *input, bool *fired) {
    bool left = input->button == BUTTON_LEFT, accept = input_intent(input) == INTENT_ACCEPT;
    *fired = (accept && !input->repeat) ||
             (input->type == INPUT_POINTER_UP && left && widget_is_within(widget->desk->hovered, widget));
    return accept || (left && (input->type == INPUT_POINTER_DOWN || input->type == INPUT_POINTER_UP));
}

void widget_draw_handle(const Widget *widget, Easel *easel, const Style *style, Rect area) {
    int32_t ring = widget_pixels(widget, 2), out = ring + widget_pixels(widget, 1);
    easel_box(easel, area, style, widget->scale);
    if (widget->desk->by_keys && widget_has_focus(widget))
        easel_outline(easel, rect_grown(area, out), style->radius * widget->scale + out, ring,
                      style->ring.argb);
}

static void start(Widget *widget) {
    ((PushButton *)widget)->text_align = ALIGN_CENTER;
}

static int32_t gap_of(const Widget *widget) {
    return widget->first && ((const PushButton *)widget)->text ? widget_pixels(widget, widget->style.gap) : 0;
}

/* With both, the widgets stand before the text, as an icon does. */
static Size measure(Widget *widget, int32_t room) {
    const char *text = ((PushButton *)widget)->text;
    Size held = stack_measure(widget, room),
         line = text ? widget_measure_text(widget, text, &widget->style, UNBOUNDED) : (Size){0};
    return (Size){held.w + gap_of(widget) + line.w, max32(held.h, line.h)};
}

static Rect contents_of(Widget *widget, Rect inside) {
    int32_t align = ((PushButton *)widget)->text_align;
    Rect area = {inside.x, inside.y, measure(widget, inside.w).w, inside.h};
    alignment_fit(align == ALIGN_CENTER                        ? ALIGN_MIDDLE
                  : align == ALIGN_END || align == ALIGN_RIGHT ? ALIGN_AFTER
                                                               : ALIGN_BEFORE,
                  inside.w, &area.x, &area.w);
    return area;
}

static void arrange(Widget *widget, Rect inside) {
    Size held = stack_measure(widget, inside.w);
    if (((PushButton *)widget)->text)
        inside = rect_at((Point){contents_of(widget, inside).x, inside.y + (inside.h - held.h) / 2}, held);
    stack_arrange(widget, inside);
}

static void paint(Widget *widget, Easel *easel) {
    Rect area = contents_of(widget, widget_inset(widget, &widget->style, widget->area));
    int32_t indent = stack_measure(widget, area.w).w + gap_of(widget);
    widget_draw_line(widget, easel, ((PushButton *)widget)->text, &widget->style,
                     (Rect){area.x + indent, area.y, area.w - indent, area.h}, ALIGN_START);
}

static bool input(Widget *widget, const Input *input) {
    bool fired, used = widget_takes_press(widget, input, &fired);
    if (fired) widget_emit(widget, "click", (Value){0});
    const char *action = ((PushButton *)widget)->action;
    if (fired && action && *action) widget_emit(widget, "action", value_text(action));
    return used;
}

static const Property properties[] = {
    {PROPERTY(PushButton, text, TEXT), .flags = PROPERTY_SPOKEN},
    {PROPERTY(PushButton, text_align, CHOICE), .choices = text_alignments},
    {PROPERTY(PushButton, action, TEXT)},
    {0},
};

const WidgetKind button_kind = {.name = "button",
                                .size = sizeof(PushButton),
                                .traits = WIDGET_FOCUSES | WIDGET_HOLDS,
                                .properties = properties,
                                .start = start,
                                .measure = measure,
                                .arrange = arrange,
                                .paint = paint,
                                .input = input};
