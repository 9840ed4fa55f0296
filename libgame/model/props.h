/* Scenery that sorts with the objects, as a map's trees do. It never changes, so the world keeps no state for
 * it. */
#ifndef MODEL_PROPS_H
#define MODEL_PROPS_H

#include "model/game_def.h"

typedef struct Prop {
    int32_t image;
    Point at;      /* Its anchor. */
    int32_t order; /* Breaks ties of depth. */
} Prop;

typedef struct Props {
    const Prop *items; /* Block by block. */
    int32_t count;
    Size blocks;
    const int32_t *firsts; /* Of each block, by rows, and then the count. */
    Rect reach;            /* From an anchor, holds any of their frames. */
} Props;

/* Copies them into the game's arena. NULL when memory runs out. */
const Props *props_create(GameDef *game, Size page, const Prop *items, int32_t count);

/* The columns and rows of the blocks whose props may touch an area of the page. */
Rect props_blocks(const Props *props, Rect area);
Rect prop_bounds(const GameDef *game, const Prop *prop);

#endif
