/* Turns what has changed in a draw list into damage. */
#ifndef RENDER_CHANGES_H
#define RENDER_CHANGES_H

#include "render/damage.h"
#include "render/draw_list.h"

/* Damages all that was born, died, moved, changed its frame or changed places in depth, and the pixels that
 * have changed within the rest. The list has been updated, and not yet settled. */
void changes_find(const DrawList *list, Damage *damage);

#endif
