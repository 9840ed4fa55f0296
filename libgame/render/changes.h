/* Finds damage by comparing a draw list with the last one, so that nobody has to remember to report any. */
#ifndef RENDER_CHANGES_H
#define RENDER_CHANGES_H

#include "render/damage.h"
#include "render/draw_list.h"

/* Room to work in. Zeroed is empty. */
typedef struct Changes {
    ARRAY(int32_t) places; /* By an object's slot: where it may be in the last list. */
    ARRAY(bool) kept;      /* By place in the last list. */
} Changes;

/* Damages all that was born, died, moved, changed its frame or changed places in depth, and the pixels that
 * have changed within the rest. False when memory runs out. */
bool changes_find(Changes *changes, const DrawList *last, const DrawList *list, Damage *damage);
void changes_free(Changes *changes);

#endif
