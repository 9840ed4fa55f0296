/* Tilesets, and the tile that a global id means. A tile is worked out when a cell first uses it. */
#include "base/limits.h"
#include "load/tiled/map.h"

/* Tiled wants the margin only before the first tile. */
static int32_t tiles_along(const Tileset *set, int32_t length, int32_t tile) {
    return max32(0, length - set->margin + set->spacing) / (tile + set->spacing);
}

static void read_sheet(Map *map, Tileset *set, const Element *image) {
    set->tile.w = tiled_whole(map, set->element, "tilewidth", 1, MAX_PICTURE_SIDE);
    set->tile.h = tiled_whole(map, set->element, "tileheight", 1, MAX_PICTURE_SIDE);
    set->margin = tiled_whole(map, set->element, "margin", 0, MAX_PICTURE_SIDE);
    set->spacing = tiled_whole(map, set->element, "spacing", 0, MAX_PICTURE_SIDE);
    set->sheet = tiled_image(map, image);
    if (set->sheet == NONE) return;
    Size size = map->game->images.items[set->sheet].size;
    set->columns = tiles_along(set, size.w, set->tile.w);
    set->rows = tiles_along(set, size.h, set->tile.h);
}

void tiled_read_tileset(Map *map, Tileset *set) {
    static const char *const sizes[] = {"tile", "grid", NULL};
    static const char *const fills[] = {"stretch", "preserve-aspect-fit", NULL};
    set->fills_grid = tiled_choice(map, set->element, "tilerendersize", sizes) == 1;
    set->keeps_shape = tiled_choice(map, set->element, "fillmode", fills) == 1;
    for (const Element *child = set->element->first_child; child; child = child->next) {
        if (element_is(child, "image")) {
            read_sheet(map, set, child);
        } else if (element_is(child, "tileoffset")) {
            set->offset.x = tiled_whole(map, child, "x", -MAX_PICTURE_SIDE, MAX_PICTURE_SIDE);
            set->offset.y = tiled_whole(map, child, "y", -MAX_PICTURE_SIDE, MAX_PICTURE_SIDE);
        } else if (element_is(child, "tile")) {
            uint32_t id = (uint32_t)tiled_whole(map, child, "id", 0, GID_ID);
            if (!map_allocated(map, ARRAY_PUSH(&set->described, child) &&
                                        id_table_set(&set->described_ids, id, set->described.count - 1)))
                return;
        }
    }
}

void tiled_free_tileset(Tileset *set) {
    ARRAY_FREE(&set->described);
    id_table_free(&set->described_ids);
}

/* Of two with the same first id, the later counts: Tiled saves that after an empty tileset. */
static int compare_tilesets(const void *left, const void *right) {
    const Tileset *a = left, *b = right;
    if (a->first_gid != b->first_gid) return a->first_gid < b->first_gid ? -1 : 1;
    return a->order - b->order;
}

void tiled_read_tilesets(Map *map) {
    for (const Element *child = map->root->first_child; child; child = child->next) {
        if (!element_is(child, "tileset")) continue;
        const Attribute *source = element_attribute(child, "source");
        Tileset set = {.first_gid = (uint32_t)tiled_whole(map, child, "firstgid", 1, GID_ID),
                       .order = map->tilesets.count,
                       .sheet = NONE};
        set.element = source ? tiled_follow(map, source, "tileset") : child;
        if (set.element && map_allocated(map, ARRAY_PUSH(&map->tilesets, set)))
            tiled_read_tileset(map, &map->tilesets.items[set.order]);
    }
    if (map->tilesets.count)
        qsort(map->tilesets.items, (size_t)map->tilesets.count, sizeof(Tileset), compare_tilesets);
}

Tileset *tiled_tileset_of(Map *map, uint32_t gid) {
    int32_t low = 0, high = map->tilesets.count;
    while (low < high) {
        int32_t middle = low + (high - low) / 2;
        if (map->tilesets.items[middle].first_gid <= (gid & GID_ID))
            low = middle + 1;
        else
            high = middle;
    }
    return low ? &map->tilesets.items[low - 1] : NULL;
}

const Element *tiled_description(const Tileset *set, int32_t id) {
    int32_t index = id_table_get(&set->described_ids, (uint64_t)id);
    return index == NONE ? NULL : set->described.items[index];
}

bool tiled_has_tile(const Tileset *set, int32_t id) {
    if (set->sheet != NONE) return id < set->columns * set->rows;
    const Element *described = tiled_description(set, id);
    return described && element_child(described, "image");
}

/* A tile of a collection is a picture, or the part of one that it names. */
static bool cut_from_collection(Map *map, const Element *described, TileDef *def) {
    def->image = tiled_image(map, element_child(described, "image"));
    if (def->image == NONE) return false;
    Size size = map->game->images.items[def->image].size;
    Rect *part = &def->source;
    part->x = tiled_whole(map, described, "x", 0, size.w - 1);
    part->y = tiled_whole(map, described, "y", 0, size.h - 1);
    part->w = tiled_whole(map, described, "width", 0, size.w - part->x);
    part->h = tiled_whole(map, described, "height", 0, size.h - part->y);
    if (rect_is_empty(*part)) *part = rect_of_size(size);
    return true;
}

bool tiled_cut_tile(Map *map, const Tileset *set, int32_t id, TileDef *def) {
    if (set->sheet == NONE) return cut_from_collection(map, tiled_description(set, id), def);
    def->image = set->sheet;
    def->source = rect_at((Point){set->margin + id % set->columns * (set->tile.w + set->spacing),
                                  set->margin + id / set->columns * (set->tile.h + set->spacing)},
                          set->tile);
    return true;
}

/* A tile stands on its cell's bottom left corner, in a room of its own size or the cell's. Each frame of an
 * animation is fitted to the room of the tile that has it. */
static bool stand_tile(Map *map, const Tileset *set, uint32_t gid, Size room, TileDef *def) {
    bool hexagonal = map->layout.orientation == ORIENTATION_HEXAGONAL;
    int32_t turn = hexagonal ? (gid & GID_FLIP_DIAGONAL ? 60 : 0) + (gid & GID_TURN_120 ? 120 : 0) : 0;
    def->flips = (uint8_t)((gid & GID_FLIP_X ? FLIP_X : 0) | (gid & GID_FLIP_Y ? FLIP_Y : 0) |
                           (gid & GID_FLIP_DIAGONAL && !hexagonal ? FLIP_DIAGONAL : 0));
    Rect own = def->source;
    Vec size = vec_of((Point){room.w, room.h});
    if (set->keeps_shape)
        size = (Vec){min64(size.x, size.y * own.w / own.h), min64(size.y, size.x * own.h / own.w)};
    Vec center = {
        clamp64(set->offset.x * size.x / own.w, -number_of(MAX_COORDINATE), number_of(MAX_COORDINATE)),
        clamp64(set->offset.y * size.y / own.h, -number_of(MAX_COORDINATE), number_of(MAX_COORDINATE))};
    if (def->flips & FLIP_DIAGONAL) {
        room = (Size){room.h, room.w};
        size = (Vec){size.y, size.x};
    }
    center = vec_add(center, (Vec){number_of(room.w) / 2, number_of(map->cell.h) - number_of(room.h) / 2});
    return tiled_warp_tile(map, set->element->place, def, center, size, number_of(turn));
}

static bool read_frame(Map *map, const Tileset *set, const Element *frame, TileDef *def) {
    int32_t id = tiled_whole(map, frame, "tileid", 0, GID_ID);
    if (tiled_has_tile(set, id)) return tiled_cut_tile(map, set, id, def);
    fault_error(map->faults, frame->place, "the tileset has no tile %d; choose another for this frame", id);
    return false;
}

/* As in Tiled, a frame that takes no time is where the animation stops. */
static bool read_frames(Map *map, const Tileset *set, uint32_t gid, Size room, const Element *animation,
                        MapTile *tile) {
    int32_t count = 0;
    for (const Element *child = animation->first_child; child; child = child->next) count++;
    MapFrame *frames = arena_alloc(&map->scratch, (size_t)count + 1, sizeof *frames);
    if (!map_allocated(map, frames)) return false;
    int64_t end = 0;
    count = 0;
    for (const Element *child = animation->first_child; child && end != ENDLESS_FRAME; child = child->next) {
        if (!element_is(child, "frame")) continue;
        MapFrame *frame = &frames[count++];
        if (!read_frame(map, set, child, &frame->def) || !stand_tile(map, set, gid, room, &frame->def))
            return false;
        int32_t duration = tiled_whole(map, child, "duration", 0, INT32_MAX);
        frame->end = end = duration ? end + duration : ENDLESS_FRAME;
    }
    if (count) tile->def = frames[0].def;
    if (count > 1) {
        tile->frames = frames;
        tile->frame_count = count;
    }
    return true;
}

bool tiled_make_tile(Map *map, Tileset *set, uint32_t gid, MapTile *tile) {
    int32_t id = (int32_t)((gid & GID_ID) - set->first_gid);
    if (!tiled_cut_tile(map, set, id, &tile->def)) return false;
    Size room = set->fills_grid ? map->cell : (Size){tile->def.source.w, tile->def.source.h};
    if (!stand_tile(map, set, gid, room, &tile->def)) return false;
    const Element *described = tiled_description(set, id);
    const Element *animation = described ? element_child(described, "animation") : NULL;
    if (animation && !read_frames(map, set, gid, room, animation, tile)) return false;
    if (described) tiled_read_tile_outlines(map, set, described, tiled_is_marked_collision(described), tile);
    return true;
}

const MapTile *tiled_tile(Map *map, const Layer *layer, Point cell, uint32_t gid) {
    int32_t known = id_table_get(&map->tile_gids, gid);
    if (known != NONE) return &map->tiles.items[known];
    Tileset *set = tiled_tileset_of(map, gid);
    if (!set || !tiled_has_tile(set, (int32_t)((gid & GID_ID) - set->first_gid))) {
        fault_error(map->faults, layer->element->place,
                    "the cell %d, %d of layer \"%.60s\" holds tile %u, which no tileset has; erase it, or "
                    "restore its tileset",
                    cell.x, cell.y, tiled_text(layer->element, "name", ""), gid & GID_ID);
        return NULL;
    }
    MapTile tile = {0};
    if (!tiled_make_tile(map, set, gid, &tile) ||
        !map_allocated(map, ARRAY_PUSH(&map->tiles, tile) &&
                                id_table_set(&map->tile_gids, gid, map->tiles.count - 1)))
        return NULL;
    return &map->tiles.items[map->tiles.count - 1];
}
