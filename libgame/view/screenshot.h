/* A picture of a game, painted afresh. */
#ifndef VIEW_SCREENSHOT_H
#define VIEW_SCREENSHOT_H

#include "model/session.h"
#include "resource/library.h"

/* Of a page, or with NONE of the one in play: what a view would show, or the whole of it. On a page that the
 * player is not on, the camera is at the top left. Only the view of no page in particular shows a close-up.
 */
Picture *screenshot_take(const Session *session, Library *library, const Kernels *kernels, int32_t page,
                         bool whole, Error *error);

#endif
