/* What lies under the objects: the page's colour and its backgrounds. Where that saves time, they are kept in
 * a scroll page and copied from there. Otherwise they are drawn afresh, and the scroll page is never touched.
 */
#ifndef RENDER_UNDERLAY_H
#define RENDER_UNDERLAY_H

#include "render/scenery.h"
#include "render/scroll_page.h"

/* Zeroed is empty. */
typedef struct Underlay {
    ScrollPage copy;
    bool scrolls;     /* The page is larger than the copy. */
    bool kept;        /* The copy holds all of the window but what is stale. */
    int32_t restless; /* How many more paintings must leave it mostly as it is, before it is kept again. */
    Damage stale;
} Underlay;

/* Starts on a page, whose frame has that size. These two are false when memory runs out. */
bool underlay_open(Underlay *underlay, Size frame, Size page);

/* Comes before each painting, which must then draw all of `damage`. It may add to that. */
bool underlay_update(Underlay *underlay, const Scenery *scenery, Damage *damage);

/* Threads may draw at once, on canvases that do not overlap. None crosses a seam. */
void underlay_draw(const Underlay *underlay, const Scenery *scenery, const Canvas *canvas);
void underlay_free(Underlay *underlay);

#endif
