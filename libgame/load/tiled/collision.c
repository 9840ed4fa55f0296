/* Decides what in a map blocks the way, and marks it in the page's walk cells, over any that it has. */
#include "base/limits.h"
#include "load/tiled/map.h"

/* From the tile's own pixels to those of its cell. */
static Point place_on_cell(const TileDef *tile, Point point) {
    Rect bounds = tile_bounds(tile);
    if (tile->flips & FLIP_DIAGONAL) point = (Point){point.y, point.x};
    return (Point){bounds.x + (tile->flips & FLIP_X ? bounds.w - point.x : point.x),
                   bounds.y + (tile->flips & FLIP_Y ? bounds.h - point.y : point.y)};
}

static void keep_outline(Map *map, MapTile *tile, Outline outline) {
    for (int32_t i = 0; i < outline.count; i++)
        outline.points[i] = place_on_cell(&tile->def, outline.points[i]);
    outline.points = arena_copy(&map->scratch, outline.points, (size_t)outline.count, sizeof *outline.points);
    if (map_allocated(map, outline.points && ARRAY_PUSH(&map->outlines, outline))) tile->outline_count++;
}

void tiled_read_tile_outlines(Map *map, const Element *described, MapTile *tile) {
    const Element *shapes = element_child(described, "objectgroup");
    tile->first_outline = map->outlines.count;
    for (const Element *child = shapes ? shapes->first_child : NULL; child; child = child->next) {
        Point points[MAX_SHAPE_POINTS];
        Outline outline = {.points = points};
        MapObject object;
        if (tiled_read_object(map, child, &object) && tiled_object_outline(map, &object, &outline))
            keep_outline(map, tile, outline);
    }
    if (tile->outline_count || !tiled_is_marked_collision(described)) return;
    Rect source = tile->def.source;
    Point corners[] = {{0, 0}, {source.w, 0}, {source.w, source.h}, {0, source.h}};
    keep_outline(map, tile, (Outline){corners, COUNT_OF(corners), true});
}

/* Makes the cells when the first obstacle needs them. False after a fault. */
static bool may_block(Map *map, const Layer *layer) {
    Obstacles *obstacles = &map->obstacles;
    if (obstacles->work > MAX_COLLISION_WORK) {
        fault_error(map->faults, layer->element->place,
                    "the map's collision shapes are too many and too large; join those that overlap");
        return false;
    }
    obstacles->size = page_def_cells(map->page);
    obstacles->side = page_def_cell_side(map->page);
    if (!map->page->cells)
        map->page->cells =
            arena_alloc(&map->game->arena, (size_t)obstacles->size.w, (size_t)obstacles->size.h);
    obstacles->cells = map->page->cells;
    return map_allocated(map, obstacles->cells);
}

static bool block_outline(Map *map, const Layer *layer, const Outline *outline, Point cell) {
    return may_block(map, layer) &&
           map_allocated(map, obstacles_add_outline(&map->obstacles, outline, cell_corner(map, layer, cell)));
}

static bool block_cell(Map *map, const Layer *layer, Point cell, uint32_t gid) {
    if (layer->collision) {
        if (!may_block(map, layer)) return false;
        obstacles_add_rect(&map->obstacles, rect_at(cell_corner(map, layer, cell), map->cell));
        return true;
    }
    const MapTile *tile = tiled_tile(map, layer, cell, gid);
    for (int32_t i = 0; tile && i < tile->outline_count; i++)
        if (!block_outline(map, layer, &map->outlines.items[tile->first_outline + i], cell)) return false;
    return tile != NULL;
}

static void block_tiles(Map *map, const Layer *layer) {
    for (int32_t i = 0; i < layer->area.w * layer->area.h; i++)
        if (layer->gids[i] & GID_ID && !block_cell(map, layer, layer_cell(layer, i), layer->gids[i])) return;
}

static void block_objects(Map *map, const Layer *layer) {
    for (const Element *child = layer->element->first_child; child; child = child->next) {
        Point points[MAX_SHAPE_POINTS];
        Outline outline = {.points = points};
        MapObject object;
        if (!tiled_read_object(map, child, &object) ||
            !(layer->collision || tiled_object_is_collision(&object)))
            continue;
        if (tiled_object_outline(map, &object, &outline) &&
            !block_outline(map, layer, &outline, (Point){0, 0}))
            return;
    }
}

/* Authors hide what they draw collisions with, so only tiles' own shapes need their layer to be visible. */
void tiled_add_collisions(Map *map) {
    for (int32_t i = 0; i < map->layers.count && map_is_sound(map); i++) {
        const Layer *layer = &map->layers.items[i];
        if (layer->kind == LAYER_OBJECTS) block_objects(map, layer);
        if (layer->kind == LAYER_TILES && (layer->collision || layer->visible)) block_tiles(map, layer);
    }
}
