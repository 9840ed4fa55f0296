/* Depth by foundation lines. No single number sorts a slanted fence against all that stands beside it, so
 * each pair that overlaps is judged, and each item is drawn after all that is behind it. */
#ifndef RENDER_FOUNDATIONS_H
#define RENDER_FOUNDATIONS_H

#include "render/depth_order.h"

typedef ARRAY(int32_t) Places;

/* Zeroed is empty. */
typedef struct Foundations {
    DrawItems items;  /* Those of the depth order, mended; or none, while none of them has a line. */
    int32_t furthest; /* None is more places than this from where it was. */
    Places
        overtaken; /* But for these, those that have kept their depths are in the same order as last time. */

    /* Room to work in. */
    Places places; /* Of each item of the depth order. */
    ARRAY(struct Node) nodes;
    ARRAY(struct Bin) bins;
    Places members, stack;
} Foundations;

/* Follows an update of the depth order. A cycle breaks the same way whenever that is the same. False when
 * memory runs out. */
bool foundations_update(Foundations *foundations, const DepthOrder *order, const Sight *sight,
                        const GameDef *game);
void foundations_free(Foundations *foundations);

#endif
