/* How a player's picture is framed: where the camera looks, and how one picture gives way to the next. */
#ifndef MODEL_FRAMING_H
#define MODEL_FRAMING_H

#include "model/facing.h"
#include "model/value.h"

/* A point of a page. */
typedef struct Bearing {
    Ref page;
    int32_t page_def;
    Point point;
    uint64_t revision; /* Of the page, as in Viewpoint. */
} Bearing;

/* The camera as scripts have left it. Unless they have moved it, it is on the player. */
typedef struct Framing {
    Bearing aim;
    Point shake;              /* Added to that, even past the page's edge. */
    Point from;               /* Where its last pan began, */
    int64_t departs, arrives; /* and the ticks of that pan's two ends, or 0. */
    bool moving;              /* It pans or shakes, so the next tick may look otherwise. */
} Framing;

typedef enum TransitionStyle {
    TRANSITION_NONE,
    TRANSITION_FADE,
    TRANSITION_DISSOLVE,
    TRANSITION_WIPE,
    TRANSITION_SLIDE
} TransitionStyle;

/* The last that began. Zeroed is none. */
typedef struct Transition {
    TransitionStyle style;
    Facing way;            /* That a wipe's edge or a slide's pictures move. It is no diagonal. */
    int64_t start, length; /* In ticks. */
    uint32_t serial;
    bool usual;    /* The author did not choose it. */
    bool scripted; /* It plays even if the page stays the same. */
} Transition;

/* The middle of a view of that size that is as near to being centred on `focus` as the page allows. */
static inline Point framing_hold(Point focus, Size view, Size page) {
    return (Point){clamp32(focus.x - view.w / 2, 0, max32(page.w - view.w, 0)) + view.w / 2,
                   clamp32(focus.y - view.h / 2, 0, max32(page.h - view.h, 0)) + view.h / 2};
}

/* How much of `whole` a move that starts and ends gently has covered, after `done` of `length` ticks. */
static inline int64_t framing_ease(int64_t whole, int64_t done, int64_t length) {
    const int64_t one = 1 << 20;
    int64_t part = done >= length ? one : max64(done, 0) * one / max64(length, 1);
    return floor_div(whole * (part * part * (3 * one - 2 * part) / one / one) + one / 2, one);
}

static inline Point framing_between(Point from, Point to, int64_t done, int64_t length) {
    return (Point){from.x + (int32_t)framing_ease(to.x - from.x, done, length),
                   from.y + (int32_t)framing_ease(to.y - from.y, done, length)};
}

#endif
