/* <separator> and <spacer>: a line and a gap, which lie across whatever holds them. */
#include "ui/widgets/kinds.h"

typedef struct Spacer {
    Widget widget;
    double size;
} Spacer;

static bool is_in_row(const Widget *widget) {
    return widget->parent->kind == &row_kind || widget->parent->kind == &menubar_kind;
}

static Size along_parent(const Widget *widget, double points) {
    int32_t length = widget_pixels(widget, points);
    return is_in_row(widget) ? (Size){length, 0} : (Size){0, length};
}

static void start_separator(Widget *widget) {
    widget->align = ALIGN_FILL;
}

static Size measure_separator(Widget *widget, int32_t room) {
    (void)room;
    return along_parent(widget, widget_part(widget, "separator.line", 0).height);
}

static void paint_separator(Widget *widget, Easel *easel) {
    Style style = widget_part(widget, "separator.line", widget->state);
    Rect line = widget_inset(widget, &widget->style, widget->area);
    int32_t *start = is_in_row(widget) ? &line.x : &line.y, *length = is_in_row(widget) ? &line.w : &line.h,
            room = *length;
    *length = widget_pixels(widget, style.height);
    alignment_fit(ALIGN_MIDDLE, room, start, length);
    easel_box(easel, line, &style, widget->scale);
}

static void start_spacer(Widget *widget) {
    widget->grow = 1;
}

static void resize_spacer(Widget *widget, const Property *property) {
    (void)property;
    widget->grow = ((Spacer *)widget)->size > 0 ? 0 : 1;
}

static Size measure_spacer(Widget *widget, int32_t room) {
    (void)room;
    return along_parent(widget, ((Spacer *)widget)->size);
}

static const Property spacer_properties[] = {{PROPERTY(Spacer, size, NUMBER), .most = MAX_WIDGET_SIDE}, {0}};

const WidgetKind separator_kind = {.name = "separator",
                                   .size = sizeof(Widget),
                                   .start = start_separator,
                                   .measure = measure_separator,
                                   .paint = paint_separator};
const WidgetKind spacer_kind = {.name = "spacer",
                                .size = sizeof(Spacer),
                                .properties = spacer_properties,
                                .start = start_spacer,
                                .changed = resize_spacer,
                                .measure = measure_spacer};
