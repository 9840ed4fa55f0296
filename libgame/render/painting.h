/* Paints areas of a frame from nothing: the ground, the objects from the back to the front, and the
 * foregrounds. It cannot fail, and the pixels do not depend on how the work is cut up or on which thread does
 * a part. */
#ifndef RENDER_PAINTING_H
#define RENDER_PAINTING_H

#include "base/workers.h"
#include "render/item_index.h"
#include "render/underlay.h"

/* What paints. */
typedef struct Painter {
    const Kernels *kernels;
    Workers *workers;
} Painter;

typedef struct Painting {
    const ScrollPage *frame;
    const Underlay *underlay;
    const Scenery *scenery;
    const ItemIndex *index;
    const Rect *areas; /* They lie in the index's window, and cross no seam. They may overlap. */
    int32_t area_count;
    bool backwards; /* Whether to begin with the last area. */
} Painting;

void painting_run(const Painting *painting, const Painter *painter);

#endif
