#include "ui/widgets/track.h"

#include <math.h>

static int32_t travel_of(const Track *track) {
    return max32((track->vertical ? track->area.h : track->area.w) - track->thumb, 0);
}

static int32_t along(const Track *track, Rect from, Point at) {
    return track->vertical ? at.y - from.y : at.x - from.x;
}

Rect track_thumb(const Track *track) {
    Rect area = track->area;
    int32_t start = (int32_t)lround(fmin(fmax(track->share, 0), 1) * travel_of(track));
    return track->vertical ? (Rect){area.x, area.y + start, area.w, track->thumb}
                           : (Rect){area.x + start, area.y, track->thumb, area.h};
}

int32_t track_grip(const Track *track, Point at) {
    int32_t grip = along(track, track_thumb(track), at);
    return grip >= 0 && grip < track->thumb ? grip : track->thumb / 2;
}

/* A thumb that has not moved keeps its share, which may lie between two pixels. */
double track_share_at(const Track *track, Point at, int32_t grip) {
    if (!travel_of(track) || along(track, track_thumb(track), at) == grip) return track->share;
    return fmin(fmax((double)(along(track, track->area, at) - grip) / travel_of(track), 0), 1);
}

Track track_of_bar(const Widget *widget, Rect area, bool vertical, double seen, double share) {
    int32_t length = vertical ? area.h : area.w,
            least = widget_pixels(widget, widget_part(widget, "scrollbar.thumb", 0).min_height);
    return (Track){area, vertical, min32(max32((int32_t)(length * fmin(seen, 1)), least), length), share};
}

void track_paint_bar(const Widget *widget, Easel *easel, const Track *track, uint32_t state) {
    Style groove = widget_part(widget, "scrollbar.track", state),
          thumb = widget_part(widget, "scrollbar.thumb", state);
    easel_box(easel, widget_inset(widget, &groove, track->area), &groove, widget->scale);
    easel_box(easel, widget_inset(widget, &thumb, track_thumb(track)), &thumb, widget->scale);
}

int32_t track_bar_thickness(const Widget *widget) {
    return widget_pixels(widget, widget_part(widget, "scrollbar.track", 0).width);
}
