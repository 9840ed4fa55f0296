#include "view/screenshot.h"

#include "picture/pixel.h"
#include "render/compositor.h"
#include "render/repaint.h"
#include "view/camera.h"

static bool paint(const Session *session, Library *library, int32_t page, Camera camera, const Canvas *canvas,
                  Error *error) {
    canvas_fill(canvas, OPAQUE_BLACK);
    Canvas seen = canvas_part(canvas, (Rect){camera.margin.x, camera.margin.y, camera.seen.w, camera.seen.h});
    seen.area = camera.seen;
    /* The same figures as a view would list, so that a cycle of depth breaks the same way. */
    Sight sight = {0};
    bool ok = (session->kind->perceive(session, page, compositor_area(camera.seen), &sight) ||
               FAIL_MEMORY(error)) &&
              repaint_page(library, page, &sight, &seen, error);
    ARRAY_FREE(&sight.figures);
    return ok;
}

Picture *screenshot_take(const Session *session, Library *library, const Kernels *kernels, int32_t page,
                         bool whole, Error *error) {
    Viewpoint viewpoint = session->kind->viewpoint(session);
    if (page == NONE) page = viewpoint.page_def;
    if (page == NONE) {
        error_set(error, ERROR_NOT_FOUND, "the game has no page to draw; add one first");
        return NULL;
    }
    Size page_size = session->game->pages.items[page].size,
         size = whole ? page_size : game_def_view(session->game);
    Camera camera = camera_on(page == viewpoint.page_def ? viewpoint.focus : (Point){0, 0}, size, page_size);
    Canvas canvas;
    Picture *picture = picture_blank(size, kernels, &canvas, error);
    if (!picture) return NULL;
    if (!paint(session, library, page, camera, &canvas, error)) {
        picture_release(picture);
        return NULL;
    }
    picture_blank_done(picture);
    return picture;
}
