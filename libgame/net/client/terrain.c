#include "net/client/terrain.h"

#include <string.h>

void terrain_free(Terrain *terrain) {
    walk_map_destroy(terrain->map);
    *terrain = (Terrain){.game = terrain->game};
}

static bool has_cells(const Terrain *terrain, const uint8_t *cells) {
    Size count = page_def_cells(&terrain->game->pages.items[terrain->page_def]);
    size_t size = (size_t)count.w * (size_t)count.h;
    const uint8_t *own = walk_map_cells(terrain->map);
    /* All is flat if the first cell is, and each is as the next. */
    return cells ? memcmp(own, cells, size) == 0 : !own[0] && memcmp(own, own + 1, size - 1) == 0;
}

static void lay(Terrain *terrain, int32_t page_def, const uint8_t *cells) {
    const GameDef *game = terrain->game;
    const PageDef *page = &game->pages.items[page_def];
    terrain_free(terrain);
    terrain->page_def = page_def;
    terrain->map = walk_map_create(page->size, page_def_cell_side(page), cells);
    for (int32_t i = 0; terrain->map && i < game->grounds.count; i++)
        walk_map_set_cost(terrain->map, (uint8_t)i, game->grounds.items[i].cost);
}

/* Players are left out, since they stand in nobody's way. */
static bool place_bodies(Terrain *terrain, Replica *replica) {
    int32_t count = 0, cursor = 0;
    for (Neighbour other; replica_next(replica, terrain->page_def, &cursor, &other);) {
        const ImageDef *image = other.image == NONE ? NULL : &terrain->game->images.items[other.image];
        if (image && image->body.count && !other.is_player &&
            !walk_map_set_body(terrain->map, count++, image->body, vec_sub(other.at, vec_of(image->anchor))))
            return false;
    }
    while (terrain->bodies > count) walk_map_remove_body(terrain->map, --terrain->bodies);
    terrain->bodies = count;
    return true;
}

void terrain_follow(Terrain *terrain, Replica *replica, int32_t page_def) {
    if (!terrain->game) return;
    uint64_t revision;
    const uint8_t *cells = replica_grounds(replica, &revision);
    bool same_page = terrain->map && terrain->page_def == page_def;
    if (same_page && revision == terrain->revision) return;
    if (!same_page || !has_cells(terrain, cells)) lay(terrain, page_def, cells);
    terrain->revision = revision;
    if (terrain->map && !place_bodies(terrain, replica)) terrain_free(terrain);
}

bool terrain_find(Terrain *terrain, Number radius, Vec start, Vec goal, Path *path) {
    path->count = 0;
    if (!terrain->map) return ARRAY_PUSH(path, start) && ARRAY_PUSH(path, goal);
    WalkResult result = walk_map_find(terrain->map, (Walker){radius, NONE}, start, goal, true, path);
    if (result == WALK_NO_WAY || result == WALK_NO_MEMORY) path->count = 0;
    return result != WALK_NO_MEMORY;
}

Vec terrain_slide(Terrain *terrain, Number radius, Vec from, Vec step) {
    return terrain->map ? walk_map_slide(terrain->map, (Walker){radius, NONE}, from, step)
                        : vec_add(from, step);
}

Number terrain_speed(const Terrain *terrain, Vec at, Number speed) {
    const PageDef *page = terrain->map ? &terrain->game->pages.items[terrain->page_def] : NULL;
    Point pixel = vec_pixel(at);
    if (!page || !rect_contains(rect_of_size(page->size), pixel)) return speed;
    int32_t side = page_def_cell_side(page);
    uint8_t ground =
        walk_map_cells(terrain->map)[(ptrdiff_t)(pixel.y / side) * page_def_cells(page).w + pixel.x / side];
    return ground < terrain->game->grounds.count
               ? speed * terrain->game->grounds.items[ground].speed / NUMBER_ONE
               : speed;
}
