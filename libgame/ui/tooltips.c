/* A widget's `tooltip` shows once the pointer, or the focus that keys have moved, has rested on it. */
#include "ui/widgets/kinds.h"

enum { DELAY_NANOSECONDS = 500000000, POINTER_POINTS = 20, GAP_POINTS = 6 };

void tooltip_dismiss(Desk *desk) {
    widget_destroy(desk->tooltip);
    desk->tooltip_due = INT64_MAX;
}

static void show(Desk *desk, Widget *widget) {
    Rect area = widget->area;
    int32_t gap = widget_pixels(widget, GAP_POINTS), arrow = widget_pixels(widget, POINTER_POINTS);
    if (!desk->by_keys && area.h > 4 * arrow) area = (Rect){desk->pointer.x, desk->pointer.y, 0, arrow};
    desk->tooltip = widget_add_popup(widget, &label_kind, PIN_ABOVE, rect_grown(area, gap));
    if (!desk->tooltip) return;
    desk->tooltip->modal = false;
    desk->tooltip->passive = true;
    widget_put_text(desk->tooltip, "name", "tooltip");
    widget_put_text(desk->tooltip, "class", "tooltip");
}

void tooltip_update(Desk *desk) {
    Widget *widget = desk->by_keys ? desk->focus : desk->hovered;
    while (widget && !widget->tooltip) widget = widget->parent;
    if (widget != desk->explained) {
        /* From one tooltip to the next there is no wait. */
        int64_t due = desk->now + (desk->tooltip ? 0 : DELAY_NANOSECONDS);
        tooltip_dismiss(desk);
        desk->explained = widget;
        desk->tooltip_due = due;
    }
    if (!widget) return;
    if (!desk->tooltip && desk->now >= desk->tooltip_due) show(desk, widget);
    if (!desk->tooltip) widget_wake(widget, desk->tooltip_due);
    widget_put_text(desk->tooltip, "text", widget->tooltip);
}
