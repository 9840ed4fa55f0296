/* A close-up over the dimmed page in play. The two are painted apart, each by its own damage, and what has
 * changed in either is put together here. */
#ifndef VIEW_OVERLAY_H
#define VIEW_OVERLAY_H

#include "base/array.h"
#include "platform/sheet.h"
#include "render/scroll_page.h"

/* Zeroed is empty. */
typedef struct Overlay {
    ScrollPage frame; /* The whole view. */
    ARRAY(Rect) changed;
    bool valid;
    Rect seen, page_place, closeup_place; /* What the frame was put together from. */
} Overlay;

/* Halves the brightness. */
void overlay_dim(const Canvas *canvas);

/* The places of all three sheets are in the view's own pixels. False when memory runs out. */
bool overlay_update(Overlay *overlay, const Kernels *kernels, Size view, const Sheet *page,
                    const Sheet *closeup, Sheet *result);

/* It is empty afterwards. */
void overlay_free(Overlay *overlay);

#endif
