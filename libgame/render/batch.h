/* Some items over an area, in their order, without what those in front hide. Things stand in front of each
 * other's feet, so it is an item's lower rows that are left out. */
#ifndef RENDER_BATCH_H
#define RENDER_BATCH_H

#include "render/item_index.h"

enum { BATCH_ROOM = 1024 };

typedef struct BatchItem {
    const Sprite *sprite;
    Point corner;
    int32_t top, bottom; /* The rows of the area that are to be drawn, which may be none. */
} BatchItem;

typedef struct Batch {
    int32_t count;
    BatchItem items[BATCH_ROOM];
} Batch;

/* Takes the next items of a search. False if there are none. */
bool batch_take(Batch *batch, ItemSearch *search, const Kernels *kernels);

#endif
