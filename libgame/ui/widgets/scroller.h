/* Contents that are larger than their place: the offsets, the bars, and the wheel, keys and stick that move
 * them. A kind that scrolls has one, and passes on its input. Arrays go by the axis: across, then down. */
#ifndef UI_WIDGETS_SCROLLER_H
#define UI_WIDGETS_SCROLLER_H

#include "ui/widgets/track.h"

enum { ACROSS, DOWN, AXES };

/* Zeroed, it is at the start. All is in pixels. */
typedef struct Scroller {
    int64_t at[AXES], whole[AXES];
    Rect frame, port; /* With the bars, and without. */
    bool pointed[AXES], dragged[AXES];
    int32_t grip;
    double spare[AXES]; /* What the wheel and stick have moved beyond whole pixels. */
    double lean[AXES];
    int64_t leant;
} Scroller;

/* From `arrange`. There is a bar along each axis that needs one. */
void scroller_fit(Scroller *scroller, const Widget *widget, Rect frame, int64_t width, int64_t height);

int64_t scroller_end(const Scroller *scroller, int32_t axis);

/* These tell whether it has moved. The second moves as little as brings a stretch of the contents in sight.
 */
bool scroller_move(Scroller *scroller, int32_t axis, int64_t to);
bool scroller_reveal(Scroller *scroller, int32_t axis, int64_t start, int64_t length);

/* The bars, the wheel and the right stick. A wheel that can move nothing is left to those outside. */
bool scroller_input(Scroller *scroller, Widget *widget, const Input *input);

/* The arrows, Page Up, Page Down, Home and End, if they move it. */
bool scroller_key(Scroller *scroller, Widget *widget, const Input *input);

void scroller_update(Scroller *scroller, Widget *widget);
void scroller_paint(const Scroller *scroller, const Widget *widget, Easel *easel);

#endif
