/* <label>: text, which wraps unless it is told not to. */
#include "ui/widgets/kinds.h"

typedef struct Label {
    Widget widget;
    char *text;
    int32_t text_align;
    bool wrap;
} Label;

const char *const text_alignments[] = {"start", "center", "end", "left", "right", NULL};

static void start(Widget *widget) {
    ((Label *)widget)->wrap = true;
}

static Size measure(Widget *widget, int32_t room) {
    const Label *label = (Label *)widget;
    return widget_measure_text(widget, label->text, &widget->style, label->wrap ? room : UNBOUNDED);
}

static void paint(Widget *widget, Easel *easel) {
    const Label *label = (Label *)widget;
    Rect inside = widget_inset(widget, &widget->style, widget->area);
    if (!label->wrap) {
        widget_draw_line(widget, easel, label->text, &widget->style, inside, (TextAlign)label->text_align);
        return;
    }
    TextStyle style = widget_text_style(widget, &widget->style, inside.w);
    style.align = (TextAlign)label->text_align;
    int32_t spare = inside.h - widget_lay_out_text(widget, label->text, &style)->size.h;
    widget_draw_text(widget, easel, label->text, &style, (Point){inside.x, inside.y + max32(spare / 2, 0)});
}

static const Property properties[] = {
    {PROPERTY(Label, text, TEXT), .flags = PROPERTY_SPOKEN},
    {PROPERTY(Label, text_align, CHOICE), .choices = text_alignments},
    {PROPERTY(Label, wrap, FLAG)},
    {0},
};

const WidgetKind label_kind = {.name = "label",
                               .size = sizeof(Label),
                               .properties = properties,
                               .start = start,
                               .measure = measure,
                               .paint = paint};
