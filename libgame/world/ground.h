/* What blocks or slows the way across a page: its walk cells, what maps lay over those, and bodies. */
#ifndef WORLD_GROUND_H
#define WORLD_GROUND_H

#include "world/state.h"

/* The page calls these, for an entity that is on it. */
void ground_add_map(World *world, const Entity *map);
void ground_update(World *world, Entity *entity);
void ground_leave(World *world, Entity *entity);

/* The side of a walk cell, in pixels. */
int32_t page_cell_side(const World *world, const Page *page);
int32_t page_ground_at(const World *world, const Page *page, Vec point);

/* The grounds by rows, with what maps lay; NULL if all is flat. */
const uint8_t *page_grounds(const World *world, const Page *page);

/* Each fails when memory runs out. */
bool page_set_ground(World *world, Page *page, Rect area, uint8_t ground);
WalkMap *page_walk_map(World *world, Page *page);

/* Changes whenever something that blocks or slows does. */
uint64_t page_walk_revision(const Page *page);

#endif
