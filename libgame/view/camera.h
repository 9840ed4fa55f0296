/* Which part of a page is seen. The camera is on whole pixels, and is worked out from the very pixel that
 * the player is drawn at, so the two never jitter against each other. */
#ifndef VIEW_CAMERA_H
#define VIEW_CAMERA_H

#include "model/session.h"

typedef struct Camera {
    Rect seen;    /* Of the page, and inside it. */
    Point margin; /* Where that lies in the view: a page that is smaller sits in the middle. */
    Size view;
} Camera;

static inline Camera camera_on(Point focus, Size view, Size page) {
    Size size = {min32(view.w, page.w), min32(view.h, page.h)};
    Point middle = framing_hold(focus, view, page), corner = {middle.x - view.w / 2, middle.y - view.h / 2};
    return (Camera){rect_at(corner, size), {(view.w - size.w) / 2, (view.h - size.h) / 2}, view};
}

/* Where the page has no more to show, its picture moves instead, by less than half of its size. */
static inline Camera camera_shaken(Camera camera, Point shake, Size page) {
    if (!shake.x && !shake.y) return camera;
    Rect *seen = &camera.seen;
    Point wanted = {seen->x + shake.x, seen->y + shake.y};
    seen->x = clamp32(wanted.x, 0, page.w - seen->w);
    seen->y = clamp32(wanted.y, 0, page.h - seen->h);
    camera.margin.x += clamp32(seen->x - wanted.x, -(seen->w / 2), seen->w / 2);
    camera.margin.y += clamp32(seen->y - wanted.y, -(seen->h / 2), seen->h / 2);
    return camera;
}

static inline Camera page_camera(const GameDef *game, const Viewpoint *now) {
    Size page = game->pages.items[now->page_def].size;
    return camera_shaken(camera_on(now->focus, game_def_view(game), page), now->camera.shake, page);
}

static inline Camera closeup_camera(const GameDef *game, const Viewpoint *now) {
    Size page = game->pages.items[now->closeup_def].size;
    return camera_shaken(camera_on((Point){page.w / 2, page.h / 2}, game_def_view(game), page),
                         now->camera.shake, page);
}

/* The part of the view that the page fills. */
static inline Rect camera_place(Camera camera) {
    return rect_intersect(rect_at(camera.margin, (Size){camera.seen.w, camera.seen.h}),
                          rect_of_size(camera.view));
}

/* The part of the page that lies there: all that is seen, unless a shake has pushed some out of the view. */
static inline Rect camera_shown(Camera camera) {
    return rect_moved(camera_place(camera), camera.seen.x - camera.margin.x, camera.seen.y - camera.margin.y);
}

#endif
