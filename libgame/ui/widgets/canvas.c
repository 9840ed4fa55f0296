#include "ui/widgets/canvas.h"

#include <stdio.h>
#include <string.h>

#include "base/hash.h"
#include "model/session.h"

static void spoil(CanvasWidget *canvas) {
    canvas->stale = true;
    canvas->measured[0].room = canvas->measured[1].room = NONE;
}

void canvas_repaint(CanvasWidget *canvas, int64_t time) {
    canvas->due = min64(canvas->due, time);
    widget_wake(&canvas->widget, canvas->due);
}

static void start(Widget *widget) {
    static const CanvasArtist nobody = {0};
    CanvasWidget *canvas = (CanvasWidget *)widget;
    canvas->artist = &nobody;
    canvas->due = NEVER;
    canvas->scale = widget->parent->scale;
    spoil(canvas);
}

static void changed(Widget *widget, const Property *property) {
    (void)property;
    spoil((CanvasWidget *)widget);
}

static void finish(Widget *widget) {
    picture_release(((CanvasWidget *)widget)->picture);
}

static void restyled(Widget *widget) {
    CanvasWidget *canvas = (CanvasWidget *)widget;
    const Style *style = &widget->style;
    const double sizes[] = {widget->scale, style->font_size, style->outline, style->bold, style->italic};
    uint64_t look = hash_word(widget->state, style->color.argb);
    for (int32_t i = 0; i < COUNT_OF(sizes); i++)
        look = hash_word(look, (uint64_t)value_from_double(sizes[i]).number);
    look = hash_bytes(look, widget->theme->colors, sizeof widget->theme->colors);
    if (style->font) look = hash_bytes(look, style->font, strlen(style->font));
    if (look != canvas->look) spoil(canvas);
    canvas->look = look;
    canvas->scale = widget->scale;
    canvas->hovered = widget->state & STATE_HOVER;
    canvas->pressed = widget->desk->captor == widget;
    canvas->focused = widget->state & STATE_FOCUSED;
}

static Size measure(Widget *widget, int32_t room) {
    CanvasWidget *canvas = (CanvasWidget *)widget;
    int32_t slot = room != UNBOUNDED;
    if (!canvas->artist->measure) return (Size){0};
    if (canvas->measured[slot].room != room)
        canvas->measured[slot].size = canvas->artist->measure(canvas, room);
    canvas->measured[slot].room = room;
    return canvas->measured[slot].size;
}

static void update(Widget *widget) {
    CanvasWidget *canvas = (CanvasWidget *)widget;
    if (canvas->due > widget->desk->now) {
        widget_wake(widget, canvas->due);
        return;
    }
    canvas->due = NEVER;
    spoil(canvas);
    widget_changed(widget);
}

/* With `keep`, it begins as the last one was, so that a host that draws later shows no gap. */
static void renew_picture(CanvasWidget *canvas, Size size, bool keep) {
    Desk *desk = canvas->widget.desk;
    Picture *old = canvas->picture;
    Canvas pixels;
    Error error;
    canvas->picture = picture_blank(size, desk->toolkit->kernels, &pixels, &error);
    if (!canvas->picture) desk_fail(desk, &error);
    if (canvas->picture && old && keep) {
        picture_draw(old, rect_intersect(rect_of_size(old->size), pixels.area), &pixels, (Point){0, 0});
        picture_blank_done(canvas->picture);
    }
    picture_release(old);
}

Picture *canvas_picture(CanvasWidget *canvas) {
    Rect inside = widget_inset(&canvas->widget, &canvas->widget.style, canvas->widget.area);
    Size size = {min32(inside.w, MAX_WIDGET_SIDE), min32(inside.h, MAX_WIDGET_SIDE)};
    if (rect_is_empty(inside)) return NULL;
    if (canvas->picture && size_equal(size, canvas->picture->size)) return canvas->picture;
    renew_picture(canvas, size, true);
    canvas->stale = true;
    return canvas->picture;
}

static void emit_list(Widget *widget, const char *name, const Value *items, int32_t count) {
    Error error;
    Value list;
    if (value_list(items, count, &list, &error))
        widget_emit(widget, name, list);
    else
        desk_fail(widget->desk, &error);
    value_release(&list);
}

static void paint(Widget *widget, Easel *easel) {
    CanvasWidget *canvas = (CanvasWidget *)widget;
    Rect inside = widget_inset(widget, &widget->style, widget->area);
    if (!rect_overlaps(inside, easel->clip) || !canvas_picture(canvas)) return;
    Size size = canvas->picture->size;
    if (canvas->stale && canvas->artist->paint) renew_picture(canvas, size, false);
    if (!canvas->picture) return;
    if (canvas->stale && canvas->artist->paint)
        canvas->artist->paint(canvas);
    else if (canvas->stale)
        emit_list(widget, "paint", (Value[]){value_whole(size.w), value_whole(size.h)}, 2);
    canvas->stale = false;
    easel_picture(easel, rect_at((Point){inside.x, inside.y}, size), canvas->picture, rect_of_size(size),
                  false);
}

static bool takes(const CanvasWidget *canvas, const char *name) {
    for (int32_t i = 0; i < value_count(canvas->takes); i++)
        if (text_same_folded(value_as_text(value_item(canvas->takes, i)), name)) return true;
    return false;
}

/* The user can always move the focus on, unless those very keys are asked for. */
static bool takes_key(const CanvasWidget *canvas, const Input *input) {
    Input down = *input;
    down.type = INPUT_KEY_DOWN;
    bool plain = strlen(input->key) == 1 && !(input->modifiers & (HELD_CTRL | HELD_ALT | HELD_GUI));
    return takes(canvas, input->key) || (plain && takes(canvas, "characters")) ||
           (takes(canvas, "keys") && input_intent(&down) < INTENT_NEXT);
}

static bool input(Widget *widget, const Input *input) {
    static const char *const buttons[] = {"left", "right", "middle"};
    CanvasWidget *canvas = (CanvasWidget *)widget;
    Rect inside = widget_inset(widget, &widget->style, widget->area);
    Value x = value_whole(input->at.x - inside.x), y = value_whole(input->at.y - inside.y);
    char held[32];
    int length =
        snprintf(held, sizeof held, "%s%s%s%s", input->modifiers & HELD_CTRL ? "ctrl " : "",
                 input->modifiers & HELD_SHIFT ? "shift " : "", input->modifiers & HELD_ALT ? "alt " : "",
                 input->modifiers & HELD_GUI ? "gui " : "");
    held[max32(length - 1, 0)] = 0;
    switch (input->type) {
    case INPUT_POINTER_DOWN:
    case INPUT_POINTER_UP:
        emit_list(
            widget, input->type == INPUT_POINTER_DOWN ? "press" : "release",
            (Value[]){x, y, value_text(held), value_text(buttons[input->button]), value_whole(input->clicks)},
            5);
        return true;
    case INPUT_POINTER_MOVE:
        if (canvas->pointed && canvas->pointer.x == input->at.x && canvas->pointer.y == input->at.y)
            return true;
        canvas->pointed = true;
        canvas->pointer = input->at;
        return emit_list(widget, "move", (Value[]){x, y, value_text(held)}, 3), true;
    case INPUT_POINTER_LEAVE: canvas->pointed = false; return widget_emit(widget, "leave", (Value){0}), true;
    case INPUT_WHEEL:
        if (!takes(canvas, "wheel")) return false;
        return emit_list(widget, "wheel",
                         (Value[]){x, y, value_text(held), value_from_double(input->dx),
                                   value_from_double(input->dy)},
                         5),
               true;
    case INPUT_KEY_DOWN:
    case INPUT_KEY_UP:
        if (!takes_key(canvas, input)) return false;
        return emit_list(widget, input->type == INPUT_KEY_DOWN ? "key" : "key_up",
                         (Value[]){value_text(input->key), value_text(held)}, 2),
               true;
    case INPUT_STICK:
        if (!takes(canvas, input->key)) return false;
        return emit_list(widget, "stick",
                         (Value[]){value_text(input->key), value_from_double(input->dx),
                                   value_from_double(input->dy)},
                         3),
               true;
    case INPUT_FOCUS: return widget_emit(widget, "focus", (Value){0}), true;
    case INPUT_BLUR: return widget_emit(widget, "blur", (Value){0}), true;
    default: return false;
    }
}

static const Property properties[] = {
    {PROPERTY(CanvasWidget, takes, LIST)},
    {PROPERTY(CanvasWidget, scale, NUMBER), .flags = PROPERTY_READ_ONLY},
    {PROPERTY(CanvasWidget, hovered, FLAG), .flags = PROPERTY_READ_ONLY},
    {PROPERTY(CanvasWidget, pressed, FLAG), .flags = PROPERTY_READ_ONLY},
    {PROPERTY(CanvasWidget, focused, FLAG), .flags = PROPERTY_READ_ONLY},
    {0},
};

const WidgetKind canvas_kind = {.name = "canvas",
                                .size = sizeof(CanvasWidget),
                                .traits = WIDGET_HOLDS | WIDGET_STRETCHES,
                                .properties = properties,
                                .start = start,
                                .changed = changed,
                                .finish = finish,
                                .restyled = restyled,
                                .measure = measure,
                                .paint = paint,
                                .input = input,
                                .update = update};
