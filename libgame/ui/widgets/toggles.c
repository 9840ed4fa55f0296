/* <checkbox>, <switch> and <radio>: a mark that is on or off, before a text. */
#include <string.h>

#include "ui/widgets/kinds.h"

typedef struct Toggle {
    Widget widget;
    char *text, *group;
    bool value;
} Toggle;

static Style box_style(const Widget *widget) {
    const char *part = widget->kind == &radio_kind    ? "radio.box"
                       : widget->kind == &switch_kind ? "switch.box"
                                                      : "checkbox.box";
    return widget_part(widget, part, widget->state);
}

static int32_t indent_of(const Widget *widget, Size box) {
    return box.w + (((const Toggle *)widget)->text ? widget_pixels(widget, widget->style.gap) : 0);
}

static Size measure(Widget *widget, int32_t room) {
    const char *text = ((Toggle *)widget)->text;
    Style style = box_style(widget);
    Size box = widget_padded(widget, &style, (Size){0}), words = {0};
    int32_t indent = indent_of(widget, box);
    if (text) words = widget_measure_text(widget, text, &widget->style, room - indent);
    return (Size){indent + words.w, max32(box.h, words.h)};
}

/* A skin is the whole look of its state, so it gets no mark. */
static void paint_mark(const Toggle *toggle, Easel *easel, const Style *style, Rect box) {
    static const Spot tick[] = {{-4, 0.25}, {-1.25, 3}, {4, -3}};
    const Widget *widget = &toggle->widget;
    Rect dot = widget_inset(widget, style, box);
    if (style->skin || (!toggle->value && widget->kind != &switch_kind)) return;
    if (widget->kind == &checkbox_kind) {
        Spot points[COUNT_OF(tick)];
        double scale = min32(box.w, box.h) / 18.0;
        for (int32_t i = 0; i < COUNT_OF(tick); i++)
            points[i] = (Spot){box.x + (box.w - 1) / 2.0 + tick[i].x * scale,
                               box.y + (box.h - 1) / 2.0 + tick[i].y * scale};
        easel_line(easel, points, COUNT_OF(tick), 2 * scale, style->color.argb);
        return;
    }
    if (toggle->value) dot.x += dot.w - dot.h;
    dot.w = dot.h;
    easel_fill(easel, dot, style->radius * widget->scale, style->color.argb);
}

/* The mark stands beside the first line. */
static void paint(Widget *widget, Easel *easel) {
    const Toggle *toggle = (Toggle *)widget;
    Style style = box_style(widget);
    Rect inside = widget_inset(widget, &widget->style, widget->area);
    Rect box = rect_at((Point){inside.x, inside.y}, widget_padded(widget, &style, (Size){0}));
    int32_t indent = indent_of(widget, (Size){box.w, box.h});
    TextStyle lettering = widget_text_style(widget, &widget->style, inside.w - indent);
    const TextMetrics *metrics = widget_lay_out_text(widget, toggle->text, &lettering);
    int32_t top = inside.y + (inside.h - metrics->size.h) / 2;
    box.y = metrics->line_count > 1 ? top + (metrics->size.h / metrics->line_count - box.h) / 2
                                    : inside.y + (inside.h - box.h) / 2;
    widget_draw_handle(widget, easel, &style, box);
    paint_mark(toggle, easel, &style, box);
    widget_draw_text(widget, easel, toggle->text, &lettering, (Point){inside.x + indent, top});
}

/* A group's name holds within one game, or one overlapping window. */
static bool bounds_groups(const Widget *widget) {
    return !widget->parent || widget->kind->traits & (WIDGET_PLAYS | WIDGET_FLOATS);
}

static Toggle *rival_in(Widget *holder, const Toggle *radio) {
    EACH_WIDGET(child, holder) {
        Toggle *other = child->kind == &radio_kind ? (Toggle *)child : NULL;
        if (!other && radio->group && !bounds_groups(child)) other = rival_in(child, radio);
        if (other && other != radio && other->value &&
            strcmp(other->group ? other->group : "", radio->group ? radio->group : "") == 0)
            return other;
    }
    return NULL;
}

/* Turns off the one of its group that was on, and gives it. */
static Widget *displace_rival(Toggle *toggle) {
    Widget *holder = toggle->widget.parent;
    if (toggle->widget.kind != &radio_kind || !toggle->value) return NULL;
    while (toggle->group && !bounds_groups(holder)) holder = holder->parent;
    Toggle *rival = rival_in(holder, toggle);
    if (!rival) return NULL;
    rival->value = false;
    widget_set_state(&rival->widget, STATE_SELECTED, false);
    return &rival->widget;
}

static void changed(Widget *widget, const Property *property) {
    (void)property;
    widget_set_state(widget, STATE_SELECTED, ((Toggle *)widget)->value);
    (void)displace_rival((Toggle *)widget);
}

static bool input(Widget *widget, const Input *input) {
    Toggle *toggle = (Toggle *)widget;
    bool fired, used = widget_takes_press(widget, input, &fired), on = !toggle->value;
    if (!fired || (!on && widget->kind == &radio_kind)) return used;
    toggle->value = on;
    widget_set_state(widget, STATE_SELECTED, on);
    widget_emit(displace_rival(toggle), "change", value_truth(false));
    widget_emit(widget, "change", value_truth(on));
    return true;
}

/* Only a radio button has the first. */
static const Property properties[] = {
    {PROPERTY(Toggle, group, TEXT)},
    {PROPERTY(Toggle, text, TEXT), .flags = PROPERTY_SPOKEN},
    {PROPERTY(Toggle, value, FLAG)},
    {0},
};

#define TOGGLE                                                                                               \
    .size = sizeof(Toggle), .traits = WIDGET_FOCUSES, .changed = changed, .measure = measure,                \
    .paint = paint, .input = input

const WidgetKind checkbox_kind = {.name = "checkbox", .properties = properties + 1, TOGGLE};
const WidgetKind switch_kind = {.name = "switch", .properties = properties + 1, TOGGLE};
const WidgetKind radio_kind = {.name = "radio", .properties = properties, TOGGLE};
