/* A thumb that slides along a track: what sliders and all scroll bars share. */
#ifndef UI_WIDGETS_TRACK_H
#define UI_WIDGETS_TRACK_H

#include "ui/desk.h"

typedef struct Track {
    Rect area;
    bool vertical;
    int32_t thumb; /* Its length. */
    double share;  /* How far along it is, from 0 at the top or left to 1. */
} Track;

Rect track_thumb(const Track *track);

/* Where a press holds the thumb: at that point, or if it misses by the middle. */
int32_t track_grip(const Track *track, Point at);

/* The share that brings the grip to a point. */
double track_share_at(const Track *track, Point at, int32_t grip);

/* `seen` is the share of the whole that is in sight. */
Track track_of_bar(const Widget *widget, Rect area, bool vertical, double seen, double share);
void track_paint_bar(const Widget *widget, Easel *easel, const Track *track, uint32_t state);
int32_t track_bar_thickness(const Widget *widget);

#endif
