#include "world/page.h"

#include <string.h>

enum { BLOCK_SIDE = 128 };

Page *page_create(const GameDef *game, int32_t def) {
    Size size = game->pages.items[def].size;
    Rect blocks = rect_cells(rect_of_size(size), BLOCK_SIDE);
    Page *page = malloc(sizeof *page);
    if (!page) return NULL;
    *page = (Page){.def = def, .size = size, .blocks = {blocks.w, blocks.h}};
    page->block_first = calloc((size_t)blocks.w * (size_t)blocks.h, sizeof *page->block_first);
    if (page->block_first) return page;
    free(page);
    return NULL;
}

void page_destroy(Page *page) {
    if (!page) return;
    if (page->map) walk_map_destroy(page->map);
    free(page->own_cells);
    free(page->block_first);
    free(page);
}

/* What lies off the page is listed in the nearest block. */
static int32_t block_along(Number position, int32_t blocks) {
    return (int32_t)clamp64(position / number_of(BLOCK_SIDE), 0, blocks - 1);
}

Rect page_blocks(const Page *page, Rect area) {
    int32_t x = block_along(number_of(area.x), page->blocks.w),
            y = block_along(number_of(area.y), page->blocks.h);
    return (Rect){x, y, block_along(number_of(area.x + area.w), page->blocks.w) - x + 1,
                  block_along(number_of(area.y + area.h), page->blocks.h) - y + 1};
}

static void unlist(World *world, Entity *entity) {
    if (entity->block == NONE) return;
    if (entity->block_next) entity_at(world, entity->block_next)->block_previous = entity->block_previous;
    if (entity->block_previous)
        entity_at(world, entity->block_previous)->block_next = entity->block_next;
    else
        entity->page->block_first[entity->block] = entity->block_next;
    entity->block = NONE;
}

static void list_in(World *world, Entity *entity, int32_t block) {
    int32_t *first = &entity->page->block_first[block];
    entity->block = block;
    entity->block_previous = 0;
    entity->block_next = *first;
    *first = slot_of(world, entity);
    if (entity->block_next) entity_at(world, entity->block_next)->block_previous = *first;
}

static void drop_walk_map(Page *page) {
    page->past_revision = page_walk_revision(page) + 1;
    walk_map_destroy(page->map);
    page->map = NULL;
}

/* If memory runs out the map is dropped, and the next to need it meets the failure. */
static void update_body(World *world, const Entity *entity) {
    Page *page = entity->page;
    const ImageDef *image = image_of(world, entity);
    int32_t id = slot_of(world, entity);
    if (!entity->visible)
        walk_map_remove_body(page->map, id);
    else if (!walk_map_set_body(page->map, id, image->body, vec_sub(entity->at, vec_of(image->anchor))))
        drop_walk_map(page);
}

void page_update(World *world, Entity *entity) {
    Page *page = entity->page;
    if (!page) return;
    page->revision++;
    int32_t block = block_along(entity->at.y, page->blocks.h) * page->blocks.w +
                    block_along(entity->at.x, page->blocks.w);
    if (block != entity->block) {
        unlist(world, entity);
        list_in(world, entity, block);
    }
    if (entity->has_body && page->map) update_body(world, entity);
}

void page_enter(World *world, Page *page, Entity *entity) {
    const ImageDef *image = image_of(world, entity);
    if (image)
        page->reach =
            rect_union(page->reach, rect_at((Point){-image->anchor.x, -image->anchor.y}, image->frame));
    entity->page = page;
    page_update(world, entity);
    if (entity_of(world, world->player) == entity) world->page_in_play = page->def;
}

void page_leave(World *world, Entity *entity) {
    Page *page = entity->page;
    page->revision++;
    unlist(world, entity);
    if (entity->has_body && page->map) walk_map_remove_body(page->map, slot_of(world, entity));
    entity->page = NULL;
}

static Size cell_count(const World *world, const Page *page) {
    return page_def_cells(&world->game->pages.items[page->def]);
}

const uint8_t *page_cells(const World *world, const Page *page) {
    return page->own_cells ? page->own_cells : world->game->pages.items[page->def].cells;
}

int32_t page_ground_at(const World *world, const Page *page, Vec point) {
    Point pixel = vec_pixel(point);
    if (!rect_contains(rect_of_size(page->size), pixel)) return NONE;
    const uint8_t *cells = page_cells(world, page);
    return cells ? cells[pixel.y / WALK_CELL * cell_count(world, page).w + pixel.x / WALK_CELL] : GROUND_FLAT;
}

bool page_set_ground(World *world, Page *page, Rect area, uint8_t ground) {
    area = rect_intersect(area, rect_of_size(page->size));
    if (rect_is_empty(area)) return true;
    Size count = cell_count(world, page);
    if (!page->own_cells) {
        const uint8_t *defined = page_cells(world, page);
        page->own_cells = calloc((size_t)count.w, (size_t)count.h);
        if (!page->own_cells) return false;
        if (defined) memcpy(page->own_cells, defined, (size_t)count.w * (size_t)count.h);
    }
    Rect cells = rect_cells(area, WALK_CELL);
    for (int32_t row = cells.y; row < cells.y + cells.h; row++)
        memset(page->own_cells + (ptrdiff_t)row * count.w + cells.x, ground, (size_t)cells.w);
    if (page->map) walk_map_fill(page->map, cells, ground);
    return true;
}

WalkMap *page_walk_map(World *world, Page *page) {
    if (page->map) return page->map;
    page->map = walk_map_create(page->size, WALK_CELL, page_cells(world, page));
    for (int32_t i = 0; page->map && i < world->game->grounds.count; i++)
        walk_map_set_cost(page->map, (uint8_t)i, world->game->grounds.items[i].cost);
    for (int32_t slot = entity_at(world, page->slot)->first_held; page->map && slot;) {
        const Entity *entity = entity_at(world, slot);
        if (entity->has_body) update_body(world, entity);
        slot = entity->next_held;
    }
    return page->map;
}

uint64_t page_walk_revision(const Page *page) {
    return page->past_revision + (page->map ? walk_map_revision(page->map) : 0);
}
