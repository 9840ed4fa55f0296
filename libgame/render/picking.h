/* What a list shows at a point. Scenery does not count, and a lit button has its normal shape. */
#ifndef RENDER_PICKING_H
#define RENDER_PICKING_H

#include "render/draw_list.h"

/* The frontmost object that draws something there, or else whose shape holds it, or nothing. */
Ref draw_list_pick(const DrawList *list, Point point);

/* The first of those, as its place in the list, or NONE. */
int32_t draw_list_item_at(const DrawList *list, Point point);

/* The disguise of the button that is lit, or NULL. */
static inline const Disguise *draw_list_lit(const DrawList *list) {
    return list->disguises.count && list->lit_image != NONE
               ? &list->disguises.items[list->disguises.count - 1]
               : NULL;
}

#endif
