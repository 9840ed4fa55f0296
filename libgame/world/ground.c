#include "world/ground.h"

#include <string.h>

#include "world/fields.h"
#include "world/journal.h"
#include "world/separate/bodies.h"

static Size cell_count(const World *world, const Page *page) {
    return page_def_cells(&world->game->pages.items[page->def]);
}

int32_t page_cell_side(const World *world, const Page *page) {
    return page_def_cell_side(&world->game->pages.items[page->def]);
}

/* These two give the grounds by rows; NULL if all is flat. */

static const uint8_t *bare_cells(const World *world, const Page *page) {
    return page->own_cells ? page->own_cells : page_def_grounds(&world->game->pages.items[page->def]);
}

const uint8_t *page_grounds(const World *world, const Page *page) {
    return page->laid_cells ? page->laid_cells : bare_cells(world, page);
}

int32_t page_ground_at(const World *world, const Page *page, Vec point) {
    Point pixel = vec_pixel(point);
    if (!rect_contains(rect_of_size(page->size), pixel)) return NONE;
    const uint8_t *cells = page_grounds(world, page);
    int32_t side = page_cell_side(world, page);
    return cells ? cells[(ptrdiff_t)(pixel.y / side) * cell_count(world, page).w + pixel.x / side]
                 : GROUND_FLAT;
}

static bool make_copy(const World *world, const Page *page, uint8_t **copy) {
    if (*copy) return true;
    Size count = cell_count(world, page);
    const uint8_t *cells = bare_cells(world, page);
    *copy = calloc((size_t)count.w, (size_t)count.h);
    if (*copy && cells) memcpy(*copy, cells, (size_t)count.w * (size_t)count.h);
    return *copy != NULL;
}

static void fill(uint8_t *cells, int32_t columns, Rect area, int32_t ground) {
    for (int32_t row = area.y; area.w > 0 && row < area.y + area.h; row++)
        memset(cells + (ptrdiff_t)row * columns + area.x, ground, (size_t)area.w);
}

/* Works some cells out again, from the bare ones and the maps, and tells the walk map. */
static void lay_again(World *world, Page *page, Rect area) {
    if (rect_is_empty(area) || !world_got(world, make_copy(world, page, &page->laid_cells))) return;
    const uint8_t *bare = bare_cells(world, page);
    int32_t columns = cell_count(world, page).w;
    fill(page->laid_cells, columns, area, GROUND_FLAT);
    for (ptrdiff_t row = area.y; bare && row < area.y + area.h; row++)
        memcpy(page->laid_cells + row * columns + area.x, bare + row * columns + area.x, (size_t)area.w);
    for (int32_t i = 0; i < page->maps.count; i++) {
        const Entity *map = entity_at(world, page->maps.items[i].slot);
        fill(page->laid_cells, columns, rect_intersect(map->laid, area), map->ground);
    }
    for (int32_t row = area.y; page->map && row < area.y + area.h; row++) {
        const uint8_t *cells = page->laid_cells + (ptrdiff_t)row * columns;
        for (int32_t first = area.x, end = first; first < area.x + area.w; first = end) {
            while (end < area.x + area.w && cells[end] == cells[first]) end++;
            walk_map_fill(page->map, (Rect){first, row, end - first, 1}, cells[first]);
        }
    }
}

static Rect cells_under(const World *world, const Page *page, Rect area) {
    area = rect_intersect(area, rect_of_size(page->size));
    return rect_is_empty(area) ? (Rect){0} : rect_cells(area, page_cell_side(world, page));
}

bool page_set_ground(World *world, Page *page, Rect area, uint8_t ground) {
    Rect cells = cells_under(world, page, area);
    if (rect_is_empty(cells)) return true;
    if (!make_copy(world, page, &page->own_cells)) return false;
    field_set_add(&entity_at(world, page->slot)->written, FIELD_GROUND);
    fill(page->own_cells, cell_count(world, page).w, cells, ground);
    journal_note(world, entity_at(world, page->slot));
    if (page->laid_cells)
        lay_again(world, page, cells);
    else if (page->map)
        walk_map_fill(page->map, cells, ground);
    return true;
}

void ground_add_map(World *world, const Entity *map) {
    Page *page = map->page;
    if (!world_got(world, ARRAY_PUSH(&page->maps, (Ranked){0}))) return;
    int32_t place = page->maps.count - 1;
    for (; place && page->maps.items[place - 1].order > map->order; place--)
        page->maps.items[place] = page->maps.items[place - 1];
    page->maps.items[place] = (Ranked){map->order, slot_of(world, map)};
}

static void lay(World *world, Entity *map, Rect cells, int32_t ground) {
    Rect before = map->laid;
    if (rect_equal(before, cells) && map->ground == ground) return;
    map->laid = cells;
    map->ground = ground;
    lay_again(world, map->page, before);
    lay_again(world, map->page, cells);
}

/* A map covers its area, or else its image. */
static void update_map(World *world, Entity *map) {
    const ImageDef *image = image_of(world, map);
    int32_t ground = map->visible
                         ? game_def_find_ground(world->game, value_as_text(trait(world, map, FIELD_GROUND)))
                         : NONE;
    Rect area = rect_is_empty(map->area) && image
                    ? rect_at((Point){-image->anchor.x, -image->anchor.y}, image->frame)
                    : map->area;
    Point at = vec_pixel(map->at);
    lay(world, map, ground == NONE ? (Rect){0} : cells_under(world, map->page, rect_moved(area, at.x, at.y)),
        ground);
}

/* If memory runs out the walk map is dropped, and the next to need it meets the failure. */
static void update_body(World *world, const Entity *entity) {
    Page *page = entity->page;
    const ImageDef *image = image_of(world, entity);
    int32_t id = slot_of(world, entity);
    if (!entity->visible) {
        walk_map_remove_body(page->map, id);
    } else if (!walk_map_set_body(page->map, id, image->body, vec_sub(entity->at, vec_of(image->anchor)))) {
        page->past_revision = page_walk_revision(page) + 1;
        walk_map_destroy(page->map);
        page->map = NULL;
    }
}

void ground_update(World *world, Entity *entity) {
    if (entity->layer != LAYER_OBJECTS) update_map(world, entity);
    if (entity->has_body && entity->apart)
        bodies_apart_update(world, entity);
    else if (entity->has_body && entity->page->map)
        update_body(world, entity);
}

void ground_leave(World *world, Entity *entity) {
    Page *page = entity->page;
    if (entity->has_body && entity->apart) bodies_apart_leave(world, entity);
    if (entity->has_body && page->map) walk_map_remove_body(page->map, slot_of(world, entity));
    if (!(entity->kind->traits & KIND_SCENERY)) return;
    lay(world, entity, (Rect){0}, NONE);
    int32_t kept = 0;
    for (int32_t i = 0; i < page->maps.count; i++)
        if (page->maps.items[i].slot != slot_of(world, entity))
            page->maps.items[kept++] = page->maps.items[i];
    page->maps.count = kept;
}

WalkMap *page_walk_map(World *world, Page *page) {
    if (page->map) return walk_map_clear_fixtures(page->map), page->map;
    page->map = walk_map_create(page->size, page_cell_side(world, page), page_grounds(world, page));
    for (int32_t i = 0; page->map && i < world->game->grounds.count; i++)
        walk_map_set_cost(page->map, (uint8_t)i, world->game->grounds.items[i].cost);
    for (int32_t slot = entity_at(world, page->slot)->first_held; page->map && slot;) {
        const Entity *entity = entity_at(world, slot);
        if (entity->has_body && !entity->apart) update_body(world, entity);
        slot = entity->next_held;
    }
    return page->map;
}

uint64_t page_walk_revision(const Page *page) {
    return page->past_revision + (page->map ? walk_map_revision(page->map) : 0);
}
