/* A view's own camera, by which two views of one game can differ. */
#ifndef LIBGAME_CAMERA_H
#define LIBGAME_CAMERA_H

#include <libgame/picture.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Has a view follow an object from page to page, or look at a spot or at the middle of a page. What is
 * carried stands for its carrier, and while the object is on no page the camera stays where it was. With a
 * `target` of 0 the view goes back to the player's camera, which scripts move. The view's property "camera"
 * does the same by a name.
 *
 * A view's camera is no part of the world: it is not saved or recorded, and screenshots do not use it. */
gm_status gm_view_follow(gm_engine *engine, gm_handle view, gm_handle target);

/* Centres a view on a point of a page, as nearly as the page's edges allow, until gm_view_follow() is called.
 * With a `page` of 0 it is the page that the view shows now. */
gm_status gm_view_look_at(gm_engine *engine, gm_handle view, gm_handle page, int32_t x, int32_t y);

/* Gives the page that a view's next painting will show, under any close-up, and the part of it that is seen.
 * In a game with no pages they are 0 and empty. */
gm_status gm_view_get_camera(gm_engine *engine, gm_handle view, gm_handle *page, gm_rect *seen);

#ifdef __cplusplus
}
#endif

#endif
