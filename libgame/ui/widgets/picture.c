/* <picture>: any picture page. An animation plays in a copy, so that others who show it keep their own time.
 */
#include <math.h>

#include "picture/reels/animated.h"
#include "ui/widgets/kinds.h"

typedef enum Fit { FIT_CONTAIN, FIT_COVER, FIT_FILL, FIT_WHOLE, FIT_NONE } Fit;
typedef enum Filter { FILTER_AUTO, FILTER_SMOOTH, FILTER_PIXELS } Filter;

enum { SHORTEST_FRAME_NANOSECONDS = 8000000 };

typedef struct PictureWidget {
    Widget widget;
    Picture *image;
    int32_t fit, filter;
    bool playing;
    Picture *copy;      /* Of an animation, once it has played. */
    int64_t time, seen; /* How long it has played, by the desk's clock at the second; or that is NONE. */
    bool warned;
} PictureWidget;

static void start(Widget *widget) {
    ((PictureWidget *)widget)->playing = true;
}

static void drop_copy(Widget *widget) {
    PictureWidget *shown = (PictureWidget *)widget;
    picture_release(shown->copy);
    shown->copy = NULL;
    shown->time = 0;
    shown->warned = false;
}

static bool has_ended(const PictureWidget *shown) {
    int32_t plays = shown->copy ? animated_playback(shown->image)->plays : 0;
    return plays && shown->time / 1000 / animated_reel(shown->copy)->info.length >= plays;
}

static void changed(Widget *widget, const Property *property) {
    PictureWidget *shown = (PictureWidget *)widget;
    if (property->type == PROPERTY_PICTURE) drop_copy(widget);
    if (property->type == PROPERTY_FLAG && shown->playing && has_ended(shown)) shown->time = 0;
    if (property->type != PROPERTY_CHOICE) shown->seen = NONE;
}

/* A pixel of the picture is a point. Given one side, the other keeps the shape. */
static Size measure(Widget *widget, int32_t room) {
    const PictureWidget *shown = (PictureWidget *)widget;
    const Style *style = &widget->style;
    if (!shown->image) return (Size){0};
    Size size = shown->image->size, limit = widget_padded(widget, style, (Size){UNBOUNDED, UNBOUNDED});
    double scale = shown->fit == FIT_WHOLE ? fmax(1, round(widget->scale)) : widget->scale;
    if (style->width > 0 || style->height > 0) scale = UNBOUNDED;
    scale = fmin(scale, fmin((double)room / size.w,
                             (double)widget_inset(widget, style, rect_of_size(limit)).h / size.h));
    if (shown->fit == FIT_NONE) scale = widget->scale;
    return (Size){(int32_t)fmin(round(size.w * scale), UNBOUNDED),
                  (int32_t)fmin(round(size.h * scale), UNBOUNDED)};
}

static void update(Widget *widget) {
    PictureWidget *shown = (PictureWidget *)widget;
    if (!shown->copy || !shown->playing || has_ended(shown)) return;
    if (shown->seen != NONE) shown->time += widget->desk->now - shown->seen;
    shown->seen = widget->desk->now;
    if (!has_ended(shown)) return;
    shown->playing = false;
    widget_redraw(widget);
    widget_emit(widget, "end", (Value){0});
}

/* A damaged animation shows its last good frame. */
static void failed(PictureWidget *shown, const Error *error) {
    Desk *desk = shown->widget.desk;
    if (error->kind == ERROR_MEMORY) desk_fail(desk, error);
    if (error->kind != ERROR_MEMORY && !shown->warned && desk->host.warn)
        desk->host.warn(desk->host.context, error->message);
    shown->warned = true;
}

/* Only what is painted is decoded, or wakes the window. */
static Picture *frame_of(PictureWidget *shown) {
    Error error;
    int64_t now = shown->widget.desk->now;
    if (!shown->copy && shown->playing && !shown->warned && animated_reel(shown->image)) {
        shown->copy = animated_clone(shown->image, NO_KEY, &error);
        shown->seen = now;
        if (!shown->copy) failed(shown, &error);
    }
    if (!shown->copy) return shown->image;
    const Reel *reel = animated_reel(shown->copy);
    int64_t time = has_ended(shown) ? reel->info.length : shown->time / 1000 % reel->info.length;
    if (!animated_show(shown->copy, time, &error)) failed(shown, &error);
    int64_t left = (reel->end > time ? reel->end : reel->info.length) - time;
    if (shown->playing) widget_wake(&shown->widget, now + max64(left * 1000, SHORTEST_FRAME_NANOSECONDS));
    return shown->copy;
}

static Rect fitted(const PictureWidget *shown, Rect inside) {
    Size size = shown->image->size;
    double across = (double)inside.w / size.w, down = (double)inside.h / size.h, scale = fmin(across, down);
    if (shown->fit == FIT_FILL) return inside;
    if (shown->fit == FIT_COVER) scale = fmax(across, down);
    if (shown->fit == FIT_WHOLE && scale >= 1) scale = floor(scale);
    if (shown->fit == FIT_NONE) scale = shown->widget.scale;
    Size drawn = {(int32_t)fmin(round(size.w * scale), UNBOUNDED),
                  (int32_t)fmin(round(size.h * scale), UNBOUNDED)};
    return rect_at((Point){inside.x + (inside.w - drawn.w) / 2, inside.y + (inside.h - drawn.h) / 2}, drawn);
}

static void paint(Widget *widget, Easel *easel) {
    PictureWidget *shown = (PictureWidget *)widget;
    Rect inside = widget_inset(widget, &widget->style, widget->area);
    easel->clip = rect_intersect(easel->clip, inside);
    if (!shown->image || rect_is_empty(easel->clip)) return;
    Rect area = fitted(shown, inside), source = rect_of_size(shown->image->size);
    bool whole = area.w % source.w == 0 && area.h % source.h == 0;
    easel_picture(easel, area, frame_of(shown), source,
                  shown->filter == FILTER_AUTO ? !whole : shown->filter == FILTER_SMOOTH);
}

static const char *const fits[] = {"contain", "cover", "fill", "whole", "none", NULL};
static const char *const filters[] = {"auto", "smooth", "pixels", NULL};

static const Property properties[] = {
    {PROPERTY(PictureWidget, image, PICTURE)},
    {PROPERTY(PictureWidget, fit, CHOICE), .choices = fits},
    {PROPERTY(PictureWidget, filter, CHOICE), .choices = filters},
    {PROPERTY(PictureWidget, playing, FLAG)},
    {0},
};

const WidgetKind picture_kind = {.name = "picture",
                                 .size = sizeof(PictureWidget),
                                 .properties = properties,
                                 .start = start,
                                 .changed = changed,
                                 .finish = drop_copy,
                                 .measure = measure,
                                 .paint = paint,
                                 .update = update};
