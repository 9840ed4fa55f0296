/* Depth by foundation lines. No single number sorts a slanted fence against all that stands beside it, so
 * each pair that overlaps is judged, and each item is drawn after all that is behind it. */
#ifndef RENDER_FOUNDATIONS_H
#define RENDER_FOUNDATIONS_H

#include "render/draw_list.h"

/* Mends the objects of a list, which are sorted by anchors. A cycle breaks the same way whenever the list is
 * the same. False when memory runs out. */
bool foundations_reorder(DrawList *list, const Sight *sight, const GameDef *game);

#endif
