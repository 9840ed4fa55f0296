#include "world/page.h"

#include "world/fields.h"
#include "world/ground.h"
#include "world/looks.h"
#include "world/seats.h"
#include "world/senses.h"

static int32_t far_block(const Page *page) {
    return page->blocks.w * page->blocks.h;
}

static int32_t *first_in(const Page *page, Roll roll, int32_t block) {
    return &page->block_first[(int32_t)roll * (far_block(page) + 1) + block];
}

Page *page_create(const GameDef *game, int32_t def) {
    Size size = game->pages.items[def].size;
    Rect blocks = rect_cells(rect_of_size(size), BLOCK_SIDE);
    Page *page = malloc(sizeof *page);
    if (!page) return NULL;
    *page = (Page){.def = def, .size = size, .blocks = {blocks.w, blocks.h}};
    page->block_first = calloc(ROLLS * ((size_t)far_block(page) + 1), sizeof *page->block_first);
    if (page->block_first) return page;
    free(page);
    return NULL;
}

void page_destroy(Page *page) {
    if (!page) return;
    walk_map_destroy(page->map);
    ARRAY_FREE(&page->maps);
    ARRAY_FREE(&page->bodies_apart);
    ARRAY_FREE(&page->perspective);
    change_log_free(&page->changes);
    free(page->own_cells);
    free(page->laid_cells);
    free(page->block_first);
    free(page);
}

static int32_t block_along(Number position, int32_t blocks) {
    return (int32_t)clamp64(position / number_of(BLOCK_SIDE), 0, blocks - 1);
}

static Rect blocks_between(const Page *page, Vec least, Vec most) {
    int32_t x = block_along(least.x, page->blocks.w), y = block_along(least.y, page->blocks.h);
    return (Rect){x, y, block_along(most.x, page->blocks.w) - x + 1,
                  block_along(most.y, page->blocks.h) - y + 1};
}

Rect page_blocks(const Page *page, Rect area) {
    return blocks_between(page, vec_of((Point){area.x, area.y}),
                          vec_of((Point){area.x + area.w, area.y + area.h}));
}

Search page_search(const Page *page, Roll roll, Vec from, Vec to, Number margin) {
    Vec least = {min64(from.x, to.x) - margin, min64(from.y, to.y) - margin};
    Vec most = {max64(from.x, to.x) + margin, max64(from.y, to.y) + margin};
    return (Search){page, roll, blocks_between(page, least, most), 0, *first_in(page, roll, far_block(page))};
}

Entity *search_next(const World *world, Search *search) {
    Rect blocks = search->blocks;
    for (; !search->slot && search->index < blocks.w * blocks.h; search->index++) {
        int32_t row = blocks.y + search->index / blocks.w, column = blocks.x + search->index % blocks.w;
        search->slot = *first_in(search->page, search->roll, row * search->page->blocks.w + column);
    }
    Entity *entity = search->slot ? entity_at(world, search->slot) : NULL;
    if (entity) search->slot = entity->links[search->roll].next;
    return entity;
}

/* NONE takes it off the roll. */
static void list_in(World *world, Entity *entity, Roll roll, int32_t block) {
    Link *link = &entity->links[roll];
    if (link->block == block) return;
    if (link->block != NONE) {
        if (link->next) entity_at(world, link->next)->links[roll].previous = link->previous;
        *(link->previous ? &entity_at(world, link->previous)->links[roll].next
                         : first_in(entity->page, roll, link->block)) = link->next;
    }
    *link = (Link){.block = block};
    if (block == NONE) return;
    int32_t *first = first_in(entity->page, roll, block);
    link->next = *first;
    *first = slot_of(world, entity);
    if (link->next) entity_at(world, link->next)->links[roll].previous = *first;
}

/* The players of a shared world are in nobody's way. */
static bool takes_room(const Entity *entity) {
    return entity->kind->traits & KIND_CARRIES && entity->radius && !entity->has_body && !entity->seat;
}

static void list_by_reach(World *world, Entity *entity, Roll roll, int32_t block, Number reach) {
    list_in(world, entity, roll,
            !reach                          ? NONE
            : reach > number_of(BLOCK_SIDE) ? far_block(entity->page)
                                            : block);
}

static void update_special(World *world, Entity *entity, int32_t block) {
    list_by_reach(world, entity, ROLL_SENSORS, block, entity->sense_reach);
    Number radius = takes_room(entity) ? entity->radius : 0;
    list_by_reach(world, entity, ROLL_CHARACTERS, block, radius);
    if (radius <= number_of(BLOCK_SIDE)) entity->page->widest = max64(entity->page->widest, radius);
    ground_update(world, entity);
    senses_follow(world, entity);
}

void page_note(const World *world, const Entity *entity) {
    /* One that is entering is in no block yet, and is noted once it is. */
    if (entity->page && entity->links[ROLL_ALL].block != NONE)
        change_log_add(&entity->page->changes,
                       (Change){(uint32_t)entity->order, slot_of(world, entity),
                                entity->links[ROLL_ALL].block, .to.x = CHANGED_OTHERWISE});
}

void page_update(World *world, Entity *entity) {
    Page *page = entity->page;
    if (!page || entity->resting) return;
    int32_t block = page_block_at(page, vec_pixel(entity->at));
    if (block != entity->links[ROLL_ALL].block) {
        page_note(world, entity);
        list_in(world, entity, ROLL_ALL, block);
    }
    page_note(world, entity);
    if (entity->special || page->watchers) update_special(world, entity, block);
}

void page_redraw(const World *world, Entity *entity) {
    Page *page = entity->page;
    page_note(world, entity);
    entity->detailed = looks_are_detailed(world, entity);
    if (entity->image != NONE) page->reach = rect_union(page->reach, looks_reach(world, entity));
}

void page_enter(World *world, Page *page, Entity *entity) {
    entity->page = page;
    change_log_fit(&page->changes, ++page->population, page->blocks);
    page_redraw(world, entity);
    entity->sensed_at = entity->at;
    page->watchers += entity->sense_reach && entity->notices_all;
    if (entity->kind->traits & KIND_SCENERY) ground_add_map(world, entity);
    page_update(world, entity);
    if (entity->seat)
        seat_enter(world, entity->seat, page);
    else if (entity->is_player)
        world->page_in_play = page->def;
}

void page_leave(World *world, Entity *entity) {
    Page *page = entity->page;
    page_note(world, entity);
    senses_follow(world, entity);
    page->watchers -= entity->sense_reach && entity->notices_all;
    for (Roll roll = ROLL_ALL; roll < ROLLS; roll++) list_in(world, entity, roll, NONE);
    ground_leave(world, entity);
    if (entity->seat) seat_leave(entity->seat, page);
    page->population--;
    entity->page = NULL;
}

void page_refresh(World *world, Entity *entity) {
    if (!(entity->kind->traits & KIND_OBJECT)) return;
    Page *page = entity->page;
    if (page) page_leave(world, entity);
    bool scenery = entity->kind->traits & KIND_SCENERY;
    entity->has_body = entity->image != NONE && image_of(world, entity)->body.count && !entity->seat;
    entity->has_side = trait(world, entity, FIELD_SIDE).type != VALUE_NONE;
    if (scenery) entity->layer = trait(world, entity, FIELD_OVER).truth ? LAYER_OVER : LAYER_UNDER;
    senses_refresh(world, entity);
    entity->special = entity->has_body || entity->is_player || entity->sense_reach ||
                      entity->contacts.count || scenery || takes_room(entity);
    if (page) page_enter(world, page, entity);
}
