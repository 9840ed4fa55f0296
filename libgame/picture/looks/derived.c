/* A picture that is a part of another, with a look. */
#include <stdlib.h>

#include "picture/looks/samplers.h"

/* Turning or shrinking reads more pixels than it draws, and that multiplies when they are nested. */
enum { SAMPLED_NESTING = 4 };

typedef struct Derived {
    Picture picture;
    Picture *from;
    Watcher watcher;
    Rect source;
    Look look;
    Point pivot;
    Placement placement;
} Derived;

static void draw(const Picture *picture, const Canvas *canvas) {
    const Derived *derived = (const Derived *)picture;
    picture_blit(derived->from, derived->source, &derived->look, derived->pivot.x, derived->pivot.y, canvas,
                 -derived->placement.bounds.x, -derived->placement.bounds.y);
}

static void settle_opaque(Derived *derived) {
    const Look *look = &derived->look;
    derived->picture.opaque = derived->placement.snug && look->key == NO_KEY && look->opacity >= 255 &&
                              (derived->from->opaque || look->ignores_alpha);
}

static Rect grown(Rect rect, int32_t x, int32_t y) {
    return (Rect){rect.x - x, rect.y - y, rect.w + 2 * x, rect.h + 2 * y};
}

static void source_changed(Watcher *watcher, Rect area) {
    Derived *derived = watcher->owner;
    const Placement *placement = &derived->placement;
    settle_opaque(derived);
    area = rect_moved(rect_intersect(area, derived->source), -derived->source.x, -derived->source.y);
    if (rect_is_empty(area)) return;
    if (placement->smooth)
        area = grown(area, box_taps(box_of(&placement->u, placement->upright)) / 2,
                     box_taps(box_of(&placement->v, placement->upright)) / 2);
    area = look_bounds(&derived->look, (Size){area.w, area.h}, (double)derived->pivot.x - area.x,
                       (double)derived->pivot.y - area.y);
    if (placement->smooth) area = grown(area, 1, 1); /* A soft edge shows pixels that lie short of it. */
    picture_changed(&derived->picture, rect_moved(area, -placement->bounds.x, -placement->bounds.y));
}

static bool prepare(Picture *picture, Error *error) {
    bool ok = picture_prepare(((Derived *)picture)->from, error);
    settle_opaque((Derived *)picture);
    return ok;
}

static void finish(Picture *picture) {
    Derived *derived = (Derived *)picture;
    picture_unwatch(derived->from, &derived->watcher);
    picture_release(derived->from);
}

Picture *picture_with_look(Picture *from, Rect source, const Look *look, Point pivot, Rect *bounds,
                           Error *error) {
    static const PictureKind kind = {
        .form = PICTURE_COMPOSED, .draw = draw, .finish = finish, .prepare = prepare};
    Placement placement = placement_of(look, (Size){source.w, source.h}, pivot.x, pivot.y, 0, 0);
    bool sampled = !placement.upright || look->scale_x != 1 || look->scale_y != 1;
    int32_t nesting = from->nesting + (sampled ? SAMPLED_NESTING : 1);
    if (nesting > MAX_PICTURE_NESTING) {
        error_set(error, ERROR_LIMIT,
                  "pictures of pictures go at most %d deep, and a scaled or turned one counts as %d",
                  MAX_PICTURE_NESTING, SAMPLED_NESTING);
        return NULL;
    }
    Size size = {placement.bounds.w, placement.bounds.h};
    if (!bitmap_check_size(size.w, size.h, error)) return NULL;
    Derived *derived = malloc(sizeof *derived);
    if (!derived) {
        (void)FAIL_MEMORY(error);
        return NULL;
    }
    *derived = (Derived){
        .picture = {.kind = &kind, .owners = 1, .nesting = nesting, .layers = from->layers, .size = size},
        .from = picture_retain(from),
        .watcher = {.changed = source_changed, .owner = derived},
        .source = source,
        .look = *look,
        .pivot = pivot,
        .placement = placement};
    settle_opaque(derived);
    picture_watch(from, &derived->watcher);
    *bounds = placement.bounds;
    return &derived->picture;
}
