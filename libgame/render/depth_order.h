/* An item for each figure of a sight, by depth and then by order. It is repaired where the sight has changed,
 * and made anew only if most of it has. */
#ifndef RENDER_DEPTH_ORDER_H
#define RENDER_DEPTH_ORDER_H

#include "render/draw_item.h"

/* Zeroed is empty. */
typedef struct DepthOrder {
    DrawItems items;
    int32_t above, below;                   /* No object draws further than these from its depth. */
    int32_t lined, fading, shapes, holding; /* How many items have each trait. */

    /* What the last update replaced, which stays alive until it is settled. After a repair `before` and
     * `after` are pairs, in which an item that is missing has no sprite. Otherwise `last` is all that there
     * was. */
    bool repaired;
    DrawItems before, after, last;

    bool whole;
    uint64_t revision; /* The library's. */
    Keyeds restless;   /* The orders and depths of those items, by order. */
    Keyeds keys, edits, spare;
    ARRAY(int32_t) places; /* Of each of `before`, or NONE. */
} DepthOrder;

/* It must be given every look that the sight takes. After a failure it can only be freed. */
bool depth_order_update(DepthOrder *order, Lease *lease, const Sight *sight, Error *error);

/* Lets go of what has been replaced. */
void depth_order_settle(DepthOrder *order, Library *library);
void depth_order_free(DepthOrder *order, Library *library);

/* The place of the first item whose key is no less, or else the count. */
int32_t depth_order_seek(const DepthOrder *order, uint64_t key);

/* Widens `above` and `below` for an item. */
static inline void depth_order_reach(DepthOrder *order, const DrawItem *item) {
    if (item->depth == DEPTH_UNDER || item->depth == DEPTH_OVER) return;
    order->above = max32(order->above, item->depth - item->bounds.y);
    order->below = max32(order->below, item->bounds.y + item->bounds.h - item->depth);
}

#endif
