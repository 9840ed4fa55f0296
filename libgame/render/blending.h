/* The blend modes of scenery, as the W3C's "Compositing and Blending" defines them. */
#ifndef RENDER_BLENDING_H
#define RENDER_BLENDING_H

#include "model/game_def.h"

/* Mixes a row of premultiplied pixels into another. */
void blend_row(SceneryBlend blend, uint32_t *under, const uint32_t *top, int32_t count);

#endif
