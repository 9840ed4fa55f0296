/* Sizes go up the tree and places come down it. A widget's height may depend on its width, and never the
 * other way. Unless its kind says otherwise, a widget lays out its children as a stack. */
#include "ui/desk.h"

/* After the first two, by rows. */
const char *const widget_places[] = {"auto",   "fill",  "top left",    "top",    "top right",    "left",
                                     "center", "right", "bottom left", "bottom", "bottom right", NULL};

static Size measure_in(Widget *widget, int32_t room) {
    const Style *style = &widget->style;
    if (style->width > 0 || style->max_width > 0)
        room = min32(room, widget_pixels(widget, style->width > 0 ? style->width : style->max_width));
    int32_t inside = room == UNBOUNDED ? room : widget_inset(widget, style, (Rect){0, 0, room, 0}).w;
    Size contents =
        widget->kind->measure ? widget->kind->measure(widget, inside) : stack_measure(widget, inside);
    Size size =
        widget_padded(widget, style, (Size){min32(contents.w, UNBOUNDED), min32(contents.h, UNBOUNDED)});
    return (Size){min32(size.w, room), size.h};
}

Size widget_measure(Widget *widget, int32_t room) {
    if (!widget->measured) {
        widget->natural = measure_in(widget, UNBOUNDED);
        widget->fitted_room = NONE;
        widget->measured = true;
    }
    room = max32(room, 0);
    if (widget->natural.w <= room) return widget->natural;
    if (widget->fitted_room == NONE || room > widget->fitted_room || room < widget->fitted.w) {
        widget->fitted = measure_in(widget, room);
        widget->fitted_room = room;
    }
    return widget->fitted;
}

void widget_arrange(Widget *widget, Rect area) {
    const int32_t far = 4 * UNBOUNDED;
    widget->area = (Rect){clamp32(area.x, -far, far), clamp32(area.y, -far, far), clamp32(area.w, 0, far),
                          clamp32(area.h, 0, far)};
    (widget->kind->arrange ? widget->kind->arrange
                           : stack_arrange)(widget, widget_inset(widget, &widget->style, widget->area));
}

void alignment_fit(Alignment alignment, int32_t room, int32_t *start, int32_t *length) {
    *length = alignment == ALIGN_FILL ? room : min32(*length, room);
    *start += alignment == ALIGN_MIDDLE  ? (room - *length) / 2
              : alignment == ALIGN_AFTER ? room - *length
                                         : 0;
}

Size stack_measure(Widget *widget, int32_t room) {
    Size most = {0};
    EACH_SHOWN(child, widget) {
        if (child->pin) continue;
        Size offset = {max32(widget_pixels(widget, child->x), 0), max32(widget_pixels(widget, child->y), 0)};
        Size size = widget_measure(child, room == UNBOUNDED ? room : room - offset.w);
        most = (Size){max32(most.w, offset.w + size.w), max32(most.h, offset.h + size.h)};
    }
    return most;
}

/* An offset leads away from the edge that it is held to. */
static void fit_with_offset(Alignment alignment, int32_t room, int32_t offset, int32_t *start,
                            int32_t *length) {
    alignment_fit(alignment, alignment == ALIGN_FILL ? room - offset : room, start, length);
    *start += alignment == ALIGN_AFTER ? -offset : offset;
}

static Rect placed(Widget *child, Rect inside) {
    bool fills = child->place == 1 ||
                 (!child->place && child->kind->traits & WIDGET_STRETCHES && child->x == 0 && child->y == 0);
    bool floats = !child->place && child->kind->traits & WIDGET_FLOATS && child->x == 0 && child->y == 0;
    int32_t cell = floats ? 4 : max32(child->place - 2, 0);
    Alignment across = fills && child->style.width <= 0 ? ALIGN_FILL : (Alignment)(ALIGN_BEFORE + cell % 3);
    Alignment down = fills && child->style.height <= 0 ? ALIGN_FILL : (Alignment)(ALIGN_BEFORE + cell / 3);
    if (child->align == ALIGN_FILL) *(cell == 3 || cell == 5 ? &down : &across) = ALIGN_FILL;
    Rect area = {inside.x, inside.y, widget_measure(child, inside.w).w, 0};
    fit_with_offset(across, inside.w, widget_pixels(child->parent, child->x), &area.x, &area.w);
    area.h = widget_measure(child, area.w).h;
    fit_with_offset(down, inside.h, widget_pixels(child->parent, child->y), &area.y, &area.h);
    return area;
}

/* After `start` and `length`, or before them if there is more room there and too little here. */
static int32_t beside(int32_t start, int32_t length, int32_t wanted, int32_t first, int32_t room,
                      bool after) {
    int32_t room_before = start - first, room_after = first + room - start - length;
    if (after ? room_after < wanted && room_before > room_after
              : room_before < wanted && room_after > room_before)
        after = !after;
    return after ? start + length : start - wanted;
}

static Rect pinned(Widget *child, Rect inside) {
    Rect pin = child->pinned;
    if (child->pin == PIN_AT)
        return (Rect){pin.x, pin.y, pin.w ? pin.w : inside.x + inside.w - pin.x,
                      pin.h ? pin.h : inside.y + inside.h - pin.y};
    Rect area = rect_at((Point){pin.x, pin.y}, widget_measure(child, inside.w));
    area.w = min32(child->pin == PIN_BELOW ? max32(area.w, pin.w) : area.w, inside.w);
    area.h = min32(area.h, inside.h);
    if (child->pin == PIN_ABOVE) area.x += (pin.w - area.w) / 2;
    if (child->pin == PIN_BESIDE)
        area.x = beside(pin.x, pin.w, area.w, inside.x, inside.w, true);
    else
        area.y = beside(pin.y, pin.h, area.h, inside.y, inside.h, child->pin == PIN_BELOW);
    area.x = clamp32(area.x, inside.x, inside.x + inside.w - area.w);
    area.y = clamp32(area.y, inside.y, inside.y + inside.h - area.h);
    return area;
}

void stack_arrange(Widget *widget, Rect inside) {
    EACH_SHOWN(child, widget)
    widget_arrange(child, child->pin ? pinned(child, inside) : placed(child, inside));
}
