/* <slider> and <scrollbar>: a number between two limits. */
#include <math.h>
#include <string.h>

#include "ui/widgets/kinds.h"
#include "ui/widgets/track.h"

enum { KEY_PRESSES = 20, PAGE_PRESSES = 5 }; /* From end to end, unless a step or a page is given. */

typedef struct Slider {
    Widget widget;
    double value, min, max, step, page;
    bool vertical;
    int32_t grip;   /* While it is dragged, or else NONE. */
    double dragged; /* The value that the drag began with. */
} Slider;

static bool is_bar(const Slider *slider) {
    return slider->widget.kind == &scrollbar_kind;
}

/* An upright slider has more at the top, and a scroll bar at the bottom. */
static bool is_reversed(const Slider *slider) {
    return slider->vertical && !is_bar(slider);
}

static double range_of(const Slider *slider) {
    return fmax(slider->max - slider->min, 0);
}

static double step_of(const Slider *slider) {
    double step = 1;
    for (int32_t places = 0; places < 4 && step * 99.5 > range_of(slider); places++) step /= 10;
    return slider->step > 0 ? slider->step : step;
}

static double held(const Slider *slider, double value) {
    return number_to_double(value_from_double(fmax(fmin(value, slider->max), slider->min)).number);
}

/* Both ends can be reached, even if the range is no whole number of steps. */
static bool move_to(Slider *slider, double value) {
    double step = step_of(slider);
    value =
        held(slider, value >= slider->max ? value : slider->min + round((value - slider->min) / step) * step);
    if (value == slider->value) return false;
    slider->value = value;
    widget_redraw(&slider->widget);
    widget_emit(&slider->widget, "change", value_from_double(value));
    return true;
}

static Size thumb_size(const Slider *slider) {
    Style style = widget_part(&slider->widget, "slider.thumb", 0);
    Size size = widget_padded(&slider->widget, &style, (Size){0});
    return slider->vertical ? (Size){size.h, size.w} : size;
}

static Track track_of(const Slider *slider) {
    const Widget *widget = &slider->widget;
    Rect inside = widget_inset(widget, &widget->style, widget->area);
    double range = range_of(slider), share = range > 0 ? (slider->value - slider->min) / range : 0;
    if (is_bar(slider))
        return track_of_bar(widget, inside, slider->vertical,
                            range > 0 ? slider->page / (range + slider->page) : 1, share);
    Size thumb = thumb_size(slider);
    return (Track){inside, slider->vertical, slider->vertical ? thumb.h : thumb.w,
                   is_reversed(slider) ? 1 - share : share};
}

static Size measure(Widget *widget, int32_t room) {
    const Slider *slider = (Slider *)widget;
    Size thumb = thumb_size(slider);
    int32_t length = widget_pixels(widget, widget_part(widget, "slider.track", 0).min_width);
    int32_t thickness = is_bar(slider) ? track_bar_thickness(widget) : slider->vertical ? thumb.w : thumb.h;
    return slider->vertical ? (Size){thickness, length} : (Size){min32(length, room), thickness};
}

/* So thick, along the middle of an area. */
static Rect narrowed(Rect area, bool vertical, int32_t thickness) {
    return vertical ? (Rect){area.x + (area.w - thickness) / 2, area.y, thickness, area.h}
                    : (Rect){area.x, area.y + (area.h - thickness) / 2, area.w, thickness};
}

static void paint(Widget *widget, Easel *easel) {
    const Slider *slider = (Slider *)widget;
    Track track = track_of(slider);
    uint32_t state = widget->state | (slider->grip != NONE ? STATE_PRESSED : 0U);
    if (is_bar(slider)) {
        track_paint_bar(widget, easel, &track, state);
        return;
    }
    Style groove = widget_part(widget, "slider.track", state), bar = widget_part(widget, "slider.bar", state),
          knob = widget_part(widget, "slider.thumb", state);
    Size size = thumb_size(slider);
    Rect thumb = narrowed(track_thumb(&track), track.vertical, track.vertical ? size.w : size.h);
    Rect line = narrowed(track.area, track.vertical, widget_pixels(widget, groove.height)), filled = line;
    if (track.vertical)
        filled.y = thumb.y + thumb.h / 2, filled.h -= filled.y - line.y;
    else
        filled.w = thumb.x + thumb.w / 2 - line.x;
    easel_box(easel, line, &groove, widget->scale);
    easel_box(easel, filled, &bar, widget->scale);
    widget_draw_handle(widget, easel, &knob, thumb);
}

static bool take_key(Slider *slider, const Input *input) {
    Intent intent = input_intent(input);
    Intent more = !slider->vertical ? INTENT_RIGHT : is_bar(slider) ? INTENT_DOWN : INTENT_UP;
    Intent less = !slider->vertical ? INTENT_LEFT : is_bar(slider) ? INTENT_UP : INTENT_DOWN;
    double step = step_of(slider), range = range_of(slider), to = slider->value;
    double small = slider->step > 0 || input->modifiers & HELD_SHIFT ? step : fmax(range / KEY_PRESSES, step);
    double page =
        fmax(slider->page > 0 ? slider->page : range / PAGE_PRESSES, step) * (is_bar(slider) ? -1 : 1);
    if (input->modifiers & (HELD_CTRL | HELD_ALT | HELD_GUI)) return false;
    if (intent == more || intent == less)
        to += intent == more ? small : -small;
    else if (strcmp(input->key, "pageup") == 0 || strcmp(input->key, "pagedown") == 0)
        to += strcmp(input->key, "pageup") == 0 ? page : -page;
    else if (strcmp(input->key, "home") == 0 || strcmp(input->key, "end") == 0)
        to = *input->key == 'h' ? slider->min : slider->max;
    else
        return false;
    if (move_to(slider, to)) widget_emit(&slider->widget, "submit", value_from_double(slider->value));
    return true;
}

static void let_go(Slider *slider) {
    bool moved = slider->grip != NONE && slider->value != slider->dragged;
    slider->grip = NONE;
    if (moved) widget_emit(&slider->widget, "submit", value_from_double(slider->value));
}

static bool input(Widget *widget, const Input *input) {
    Slider *slider = (Slider *)widget;
    Track track = track_of(slider);
    bool pressed = input->type == INPUT_POINTER_DOWN && input->button == BUTTON_LEFT;
    if (input->type == INPUT_KEY_DOWN) return take_key(slider, input);
    if (input->type == INPUT_WHEEL && is_bar(slider)) {
        (void)move_to(slider, slider->value + (input->dx + input->dy) *
                                                  fmax(range_of(slider) / KEY_PRESSES, step_of(slider)));
        return true;
    }
    if (pressed) slider->grip = track_grip(&track, input->at), slider->dragged = slider->value;
    if (!pressed && (widget->desk->captor != widget || input->type == INPUT_BLUR)) let_go(slider);
    if (slider->grip == NONE || !(pressed || input->type == INPUT_POINTER_MOVE)) return false;
    double share = track_share_at(&track, input->at, slider->grip);
    if (share != track.share)
        (void)move_to(slider, slider->min + (is_reversed(slider) ? 1 - share : share) * range_of(slider));
    return true;
}

static void start(Widget *widget) {
    Slider *slider = (Slider *)widget;
    slider->max = 100;
    slider->grip = NONE;
    slider->page = is_bar(slider) ? 10 : 0;
}

static void changed(Widget *widget, const Property *property) {
    Slider *slider = (Slider *)widget;
    slider->value = held(slider, slider->value);
    if (property->offset == offsetof(Slider, vertical) && is_bar(slider) && !widget->align &&
        slider->vertical && widget->parent->kind == &row_kind)
        widget->align = ALIGN_FILL;
}

static const Property properties[] = {
    {PROPERTY(Slider, value, NUMBER), ANY_AMOUNT},
    {PROPERTY(Slider, min, NUMBER), ANY_AMOUNT},
    {PROPERTY(Slider, max, NUMBER), ANY_AMOUNT},
    {PROPERTY(Slider, step, NUMBER), .most = MAX_AMOUNT},
    {PROPERTY(Slider, page, NUMBER), .most = MAX_AMOUNT},
    {PROPERTY(Slider, vertical, FLAG)},
    {0},
};

#define SLIDER                                                                                               \
    .size = sizeof(Slider), .traits = WIDGET_FOCUSES, .properties = properties, .start = start,              \
    .changed = changed, .measure = measure, .paint = paint, .input = input

const WidgetKind slider_kind = {.name = "slider", SLIDER};
const WidgetKind scrollbar_kind = {.name = "scrollbar", SLIDER};
