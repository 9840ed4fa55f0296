/* Images that scripts draw. Such a script runs when its object is looked at, which may be often or never, so
 * it can read the world and cannot change it. */
#ifndef WORLD_STROKES_H
#define WORLD_STROKES_H

#include "world/words.h"

/* Owned: see model/strokes.h. `next_change` is brought forward if they depend on the time. */
Value strokes_of(const World *world, Ref player, const Entity *object, int64_t *next_change);

/* Every word that draws. */
WordFunction word_draw;

/* Reads "#rrggbb" or "#rrggbbaa" as 0xAARRGGBB. */
bool strokes_read_color(Value value, uint32_t *color, Error *error);

#endif
