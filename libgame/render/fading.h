/* Things that let the player show through. Only pixels can tell whether one hides the other. */
#ifndef RENDER_FADING_H
#define RENDER_FADING_H

#include "render/draw_list.h"

/* Gives its `fade` to each item of a sorted list that draws over something that the player draws. */
bool fading_apply(DrawList *list, Error *error);

#endif
