/* A page in play: which objects are where. */
#ifndef WORLD_PAGE_H
#define WORLD_PAGE_H

#include "world/state.h"

enum { BLOCK_SIDE = 128 };

/* NULL when memory runs out. */
Page *page_create(const GameDef *game, int32_t def);
void page_destroy(Page *page);

void page_enter(World *world, Page *page, Entity *entity);
void page_leave(World *world, Entity *entity);

/* Tells those who watch its page, if it is on one, that an entity may look otherwise. Whatever changes a
 * figure comes here, mostly by way of what follows. */
void page_note(const World *world, const Entity *entity);

/* The same after a change to what can be told of it, such as its title. A local view asks for that afresh, so
 * only a shared world's clients need to hear. */
static inline void page_note_aspect(const World *world, const Entity *entity) {
    if (world->seats) page_note(world, entity);
}

/* Follows a change to where an entity is, or whether it is seen. It need not be on a page. */
void page_update(World *world, Entity *entity);

/* What lies off the page is listed in the nearest block. */
static inline int32_t page_block_at(const Page *page, Point pixel) {
    return min32(max32(pixel.y, 0) / BLOCK_SIDE, page->blocks.h - 1) * page->blocks.w +
           min32(max32(pixel.x, 0) / BLOCK_SIDE, page->blocks.w - 1);
}

/* As page_update(), for one that has changed only its place. */
static inline void page_follow(World *world, Entity *entity) {
    Page *page = entity->page;
    if (!page) return;
    Point pixel = vec_pixel(entity->at);
    int32_t block = page_block_at(page, pixel);
    if (block != entity->links[ROLL_ALL].block || entity->special || page->watchers)
        page_update(world, entity);
    else
        change_log_add(&page->changes,
                       (Change){(uint32_t)entity->order, slot_of(world, entity), block, .to = pixel});
}

/* Follows a change to what it is: its image, radius, senses or ground, or its being the player. */
void page_refresh(World *world, Entity *entity);

/* Follows a change to how one that is on a page is drawn. */
void page_redraw(const World *world, Entity *entity);

/* The columns and rows of the blocks that list all whose anchor is in the area. */
Rect page_blocks(const Page *page, Rect area);

/* Steps through those of a roll whose anchors may be in an area, in no order. None may move meanwhile. */
typedef struct Search {
    const Page *page;
    Roll roll;
    Rect blocks;
    int32_t index, slot;
} Search;

Search page_search(const Page *page, Roll roll, Vec from, Vec to, Number margin);
Entity *search_next(const World *world, Search *search);

#endif
