/* Which part of a page is seen. The camera is on whole pixels, and is worked out from the very pixel that
 * the player is drawn at, so the two never jitter against each other. */
#ifndef VIEW_CAMERA_H
#define VIEW_CAMERA_H

#include "base/geometry.h"

typedef struct Camera {
    Rect seen;    /* Of the page, and inside it. */
    Point margin; /* Where that lies in the view: a page that is smaller sits in the middle. */
} Camera;

static inline Camera camera_on(Point focus, Size view, Size page) {
    Size size = {min32(view.w, page.w), min32(view.h, page.h)};
    Point corner = {clamp32(focus.x - view.w / 2, 0, page.w - size.w),
                    clamp32(focus.y - view.h / 2, 0, page.h - size.h)};
    return (Camera){rect_at(corner, size), {(view.w - size.w) / 2, (view.h - size.h) / 2}};
}

static inline Camera camera_centred(Size view, Size page) {
    return camera_on((Point){page.w / 2, page.h / 2}, view, page);
}

/* The part of the view that the page fills. */
static inline Rect camera_place(Camera camera) {
    return rect_at(camera.margin, (Size){camera.seen.w, camera.seen.h});
}

#endif
