/* What an author is shown of a page, beyond what players perceive. */
#ifndef WORLD_AUTHORING_H
#define WORLD_AUTHORING_H

#include "world/world.h"

/* Adds what is hidden, faintly, to a sight that will not be revised again. False when memory runs out. */
bool world_perceive_hidden(const World *world, Sight *sight);

/* An object or a spot, as it stands on its page. */
typedef struct Standing {
    const char *kind;
    Vec at;
    Rect frame, area;
    const ImageDef *image; /* Or NULL. */
    Detail detail;
    bool visible, scenery;
} Standing;

/* False for what is on no page. */
bool world_standing(const World *world, Ref ref, Standing *standing);

#endif
