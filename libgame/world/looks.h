/* How an object is drawn, where that is not just as its image is. All here follows from traits, and is kept
 * only so that being seen is quick. */
#ifndef WORLD_LOOKS_H
#define WORLD_LOOKS_H

#include "world/state.h"

/* Follows a change to an object's looks or to a page's perspective. */
void looks_refresh(World *world, Entity *entity);

/* Follows a change to whether an item is worn. */
void looks_dress(World *world, Entity *item);

/* Whether an object on a page needs a Detail to be drawn. */
bool looks_are_detailed(const World *world, const Entity *object);

/* The scale at a height, among at least one distance. */
Number perspective_at(const Distance *distances, int32_t count, Number y);

/* The factor on the size and the pace of one who is on a page. */
Number looks_perspective(const Entity *object);

/* Of an object on a page, where it stands now; with no time or strokes. */
Detail looks_detail(const Entity *object);

/* From the anchor of an object that has an image, holds all that is drawn of it. */
Rect looks_bounds(const World *world, const Entity *object, const Detail *detail);
Rect detail_bounds(const GameDef *game, int32_t image, const Detail *detail);

/* The same for anywhere on its page. */
Rect looks_reach(const World *world, const Entity *object);

#endif
