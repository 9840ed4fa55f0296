/* <progress>: how much there is of something. The widget's own box is the track, and its colour the bar's. */
#include <math.h>

#include "ui/widgets/kinds.h"

enum { SWEEP_NANOSECONDS = 1400000000, FRAME_NANOSECONDS = 25000000 };

typedef struct Progress {
    Widget widget;
    double value, min, max;
    char *text;
    bool vertical, busy;
} Progress;

static void start(Widget *widget) {
    ((Progress *)widget)->max = 100;
}

static Size measure(Widget *widget, int32_t room) {
    const Progress *progress = (Progress *)widget;
    Style bar = widget_part(widget, "progress.bar", 0), label = widget_part(widget, "progress.text", 0);
    Size size = {widget_pixels(widget, bar.min_width), widget_pixels(widget, bar.min_height)}, text = {0};
    if (progress->vertical) size = (Size){size.h, size.w};
    if (progress->text)
        text = widget_padded(widget, &label, widget_measure_text(widget, progress->text, &label, UNBOUNDED));
    return (Size){min32(max32(size.w, text.w), room), max32(size.h, text.h)};
}

/* A part of an area between two shares of its length. The last of a life still shows, and so does the first
 * wound. */
static Rect between(Rect area, bool vertical, double from, double to) {
    int32_t length = vertical ? area.h : area.w, first = (int32_t)lround(fmax(from, 0) * length);
    int32_t end = to <= 0 ? 0 : to >= 1 ? length : clamp32((int32_t)lround(to * length), 1, length - 1);
    return vertical ? (Rect){area.x, area.y + length - end, area.w, end - first}
                    : (Rect){area.x + first, area.y, end - first, area.h};
}

static void paint_text(Widget *widget, Easel *easel, Rect part, uint32_t state) {
    Style style = widget_part(widget, "progress.text", state);
    Rect clip = easel->clip;
    easel->clip = rect_intersect(clip, part);
    widget_draw_line(widget, easel, ((Progress *)widget)->text, &style,
                     widget_inset(widget, &style, widget->area), ALIGN_CENTER);
    easel->clip = clip;
}

/* The bar is drawn whole and then cut, so that it keeps the track's corners and a skin is not squeezed. */
static void paint(Widget *widget, Easel *easel) {
    const Progress *progress = (Progress *)widget;
    Rect inside = widget_inset(widget, &widget->style, widget->area), clip = easel->clip;
    double from = 0, to = progress->max > progress->min
                              ? (progress->value - progress->min) / (progress->max - progress->min)
                              : 0;
    if (progress->busy) {
        int64_t frame = widget->desk->now / FRAME_NANOSECONDS * FRAME_NANOSECONDS;
        to = fmod((double)frame / SWEEP_NANOSECONDS + 0.25, 1) * 4 / 3;
        from = to - 1.0 / 3;
        widget_wake(widget, frame + FRAME_NANOSECONDS);
    }
    Rect filled = between(inside, progress->vertical, from, to);
    Style bar = widget_part(widget, "progress.bar", widget->state);
    if (!bar.fill.argb) bar.fill = bar.color;
    if (bar.radius <= 0) bar.radius = fmax(widget->style.radius - widget->style.padding.top, 0);
    easel->clip = rect_intersect(clip, filled);
    easel_box(easel, progress->busy ? filled : inside, &bar, widget->scale);
    easel->clip = clip;
    if (!progress->text) return;
    Rect area = widget->area;
    if (progress->vertical)
        filled.x = area.x, filled.w = area.w;
    else
        filled.y = area.y, filled.h = area.h;
    int32_t right = filled.x + filled.w, bottom = filled.y + filled.h;
    paint_text(widget, easel, filled, STATE_SELECTED);
    paint_text(widget, easel,
               progress->vertical ? (Rect){area.x, area.y, area.w, filled.y - area.y}
                                  : (Rect){area.x, area.y, filled.x - area.x, area.h},
               0);
    paint_text(widget, easel,
               progress->vertical ? (Rect){area.x, bottom, area.w, area.y + area.h - bottom}
                                  : (Rect){right, area.y, area.x + area.w - right, area.h},
               0);
}

static const Property properties[] = {
    {PROPERTY(Progress, value, NUMBER), ANY_AMOUNT},
    {PROPERTY(Progress, min, NUMBER), ANY_AMOUNT},
    {PROPERTY(Progress, max, NUMBER), ANY_AMOUNT},
    {PROPERTY(Progress, text, TEXT), .flags = PROPERTY_SPOKEN},
    {PROPERTY(Progress, vertical, FLAG)},
    {PROPERTY(Progress, busy, FLAG)},
    {0},
};

const WidgetKind progress_kind = {.name = "progress",
                                  .size = sizeof(Progress),
                                  .properties = properties,
                                  .start = start,
                                  .measure = measure,
                                  .paint = paint};
