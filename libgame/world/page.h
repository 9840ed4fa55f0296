/* A page in play: which objects are where, and what blocks the way. */
#ifndef WORLD_PAGE_H
#define WORLD_PAGE_H

#include "world/state.h"

/* NULL when memory runs out. */
Page *page_create(const GameDef *game, int32_t def);
void page_destroy(Page *page);

void page_enter(World *world, Page *page, Entity *entity);
void page_leave(World *world, Entity *entity);

/* Follows a change to where an entity is, or whether it is seen. It need not be on a page. */
void page_update(World *world, Entity *entity);

/* The columns and rows of the blocks that list all whose anchor is in the area. */
Rect page_blocks(const Page *page, Rect area);

/* The grounds by rows; NULL if all is flat. */
const uint8_t *page_cells(const World *world, const Page *page);
int32_t page_ground_at(const World *world, const Page *page, Vec point);

/* Each fails when memory runs out. */
bool page_set_ground(World *world, Page *page, Rect area, uint8_t ground);
WalkMap *page_walk_map(World *world, Page *page);

/* Changes whenever something that blocks or slows does. */
uint64_t page_walk_revision(const Page *page);

#endif
