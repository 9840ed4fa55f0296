#include "view/screenshot.h"

#include "picture/pixel.h"
#include "render/compositor.h"
#include "render/repaint.h"
#include "view/camera.h"
#include "view/lens.h"
#include "view/overlay.h"

static bool paint(const Session *session, Library *library, int32_t page, Camera camera, const Canvas *canvas,
                  Error *error) {
    Canvas seen = canvas_part(canvas, camera_place(camera));
    seen.area = camera_shown(camera);
    /* The same figures as a view would list, so that a cycle of depth breaks the same way. */
    Sight sight = {0};
    bool ok = (session->kind->perceive(session, page, compositor_area(camera.seen), &sight) ||
               FAIL_MEMORY(error)) &&
              repaint_page(library, page, &sight, &seen, error);
    sight_free(&sight);
    return ok;
}

static bool paint_closeup(const Session *session, Library *library, const Viewpoint *now,
                          const Canvas *canvas, Error *error) {
    overlay_dim(canvas);
    return paint(session, library, now->closeup_def, closeup_camera(session->game, now), canvas, error);
}

Picture *screenshot_take(const Session *session, Library *library, const Kernels *kernels, int32_t page,
                         bool whole, Error *error) {
    Viewpoint viewpoint = session->kind->viewpoint(session);
    if (page == NONE ? !whole : page == viewpoint.camera.aim.page_def)
        viewpoint = viewpoint_from(viewpoint, viewpoint.camera.aim);
    int32_t closeup = page == NONE && !whole ? viewpoint.closeup_def : NONE;
    if (page == NONE) page = viewpoint.page_def;
    if (page == NONE) {
        error_set(error, ERROR_NOT_FOUND, "the game has no page to draw; add one first");
        return NULL;
    }
    Size page_size = session->game->pages.items[page].size,
         size = whole ? page_size : game_def_view(session->game);
    Camera camera = page == viewpoint.page_def && !whole ? page_camera(session->game, &viewpoint)
                                                         : camera_on((Point){0, 0}, size, page_size);
    Canvas canvas;
    Picture *picture = picture_blank(size, kernels, &canvas, error);
    if (!picture) return NULL;
    canvas_fill(&canvas, OPAQUE_BLACK);
    if (!paint(session, library, page, camera, &canvas, error) ||
        (closeup != NONE && !paint_closeup(session, library, &viewpoint, &canvas, error))) {
        picture_release(picture);
        return NULL;
    }
    picture_blank_done(picture);
    return picture;
}
