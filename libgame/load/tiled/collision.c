/* Decides what in a map blocks the way, and marks it in the page's walk cells, over any that it has. */
#include "load/tiled/objects/objects.h"

static void keep_outline(Map *map, MapTile *tile, Outline outline) {
    for (int32_t i = 0; i < outline.count; i++)
        outline.points[i] = tiled_tile_point(&tile->def, outline.points[i]);
    outline.points = arena_copy(&map->scratch, outline.points, (size_t)outline.count, sizeof *outline.points);
    if (map_allocated(map, outline.points && ARRAY_PUSH(&map->outlines, outline))) tile->outline_count++;
}

/* With an isometric grid, shapes are drawn on one of its cells, at the tile's bottom left. */
static Slant tile_slant(Map *map, const Tileset *set, const TileDef *tile) {
    const Element *grid = element_child(set->element, "grid");
    if (!grid || strcmp(tiled_text(grid, "orientation", ""), "isometric") != 0) return (Slant){0};
    Size cell = {tiled_whole(map, grid, "width", 1, MAX_PICTURE_SIDE),
                 tiled_whole(map, grid, "height", 1, MAX_PICTURE_SIDE)};
    return (Slant){.cell = cell, .zero = {number_of(cell.w) / 2, number_of(tile->source.h - cell.h)}};
}

void tiled_read_tile_outlines(Map *map, const Tileset *set, const Element *described, bool whole,
                              MapTile *tile) {
    const Element *shapes = described ? element_child(described, "objectgroup") : NULL;
    Slant slant = shapes ? tile_slant(map, set, &tile->def) : (Slant){0};
    tile->first_outline = map->outlines.count;
    tile->outline_count = 0;
    for (const Element *child = shapes ? shapes->first_child : NULL; child; child = child->next) {
        Point points[MAX_SHAPE_POINTS];
        Outline outline = {.points = points};
        MapObject object;
        if (tiled_read_object(map, child, &object) && object_outline(map, &object, slant, &outline))
            keep_outline(map, tile, outline);
    }
    if (tile->outline_count || !whole) return;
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

static bool block_outline(Map *map, const Layer *layer, const Outline *outline, Point at) {
    return may_block(map, layer) && map_allocated(map, obstacles_add_outline(&map->obstacles, outline, at));
}

static bool block_tile(Map *map, const Layer *layer, const MapTile *tile, Point at) {
    for (int32_t i = 0; i < tile->outline_count; i++)
        if (!block_outline(map, layer, &map->outlines.items[tile->first_outline + i], at)) return false;
    return true;
}

static bool block_cell(Map *map, const Layer *layer, Point cell, uint32_t gid) {
    Point corner = cell_corner(map, layer, cell), points[MAX_CELL_POINTS];
    if (!layer->collision) {
        const MapTile *tile = tiled_tile(map, layer, cell, gid);
        return tile && block_tile(map, layer, tile, corner);
    }
    if (map->layout.orientation != ORIENTATION_ORTHOGONAL) {
        Outline outline = tiled_cell_outline(map, points);
        return block_outline(map, layer, &outline, corner);
    }
    if (!may_block(map, layer)) return false;
    obstacles_add_rect(&map->obstacles, rect_at(corner, map->cell));
    return true;
}

static void block_tiles(Map *map, const Layer *layer) {
    for (int32_t i = 0; i < layer->area.w * layer->area.h; i++)
        if (layer->gids[i] & GID_ID && !block_cell(map, layer, layer_cell(layer, i), layer->gids[i])) return;
}

/* What becomes an object of the game has a body instead, which goes where it goes. */
static bool block_entry(Map *map, const Entry *entry) {
    Point points[MAX_SHAPE_POINTS];
    Outline outline = {.points = points};
    int32_t said = entry_collides(entry);
    if (entry->form == FORM_TILE)
        return entry->kind || !(said == NONE ? entry->visible : said) ||
               block_tile(map, entry->layer, &entry->tile, entry->origin);
    return entry->classed || said != 1 ||
           !object_outline(map, &entry->object, layer_slant(map, entry->layer), &outline) ||
           block_outline(map, entry->layer, &outline, (Point){0, 0});
}

static void block_objects(Map *map, const Layer *layer) {
    for (int32_t i = layer->first_entry; i < layer->end_entry; i++)
        if (!block_entry(map, &map->cast->entries.items[i])) return;
}

/* Authors hide what they draw collisions with, so only tiles' own shapes need their layer to be visible. */
void tiled_add_collisions(Map *map) {
    for (int32_t i = 0; i < map->layers.count && map_is_sound(map); i++) {
        const Layer *layer = &map->layers.items[i];
        if (layer->kind == LAYER_OBJECT_GROUP) block_objects(map, layer);
        if (layer->kind == LAYER_TILES && (layer->collision || layer->visible)) block_tiles(map, layer);
    }
}
