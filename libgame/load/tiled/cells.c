/* Reads a tile layer's cells into one rectangle, from a single block or from an infinite map's chunks. */
#include <string.h>

#include "base/limits.h"
#include "load/tiled/encodings.h"

/* Whatever the chunks in the file, Tiled keeps cells in squares of this side, which size an infinite map. */
enum { CHUNK_SIDE = 16 };

typedef struct Block {
    Rect area;
    uint32_t *gids;
} Block;

typedef ARRAY(Block) Blocks;

bool tiled_spend_cells(Map *map, Place place, int64_t count) {
    if (count <= MAX_MAP_CELLS - map->cell_count) {
        map->cell_count += count;
        return true;
    }
    fault_error(map->faults, place, "the map's layers hold more than %d cells in all; divide the map",
                MAX_MAP_CELLS);
    return false;
}

static uint32_t *allocate_cells(Map *map, Place place, Rect area) {
    if (!tiled_spend_cells(map, place, (int64_t)area.w * area.h)) return NULL;
    uint32_t *gids = calloc((size_t)area.w * (size_t)area.h, sizeof *gids);
    return map_allocated(map, gids) ? gids : NULL;
}

/* `sized` gives the area, and `cells` holds the text. The gids are NULL after a fault. */
static Block read_block(Map *map, Encoding encoding, const Element *sized, const Element *cells) {
    int32_t errors = map->faults->errors;
    Block block = {0};
    Size pitch = tiled_cell_pitch(map);
    block.area.x = tiled_whole(map, sized, "x", -MAX_COORDINATE / pitch.w, MAX_COORDINATE / pitch.w);
    block.area.y = tiled_whole(map, sized, "y", -MAX_COORDINATE / pitch.h, MAX_COORDINATE / pitch.h);
    block.area.w = tiled_whole(map, sized, "width", 1, MAX_PAGE_SIDE / pitch.w);
    block.area.h = tiled_whole(map, sized, "height", 1, MAX_PAGE_SIDE / pitch.h);
    if (map->faults->errors != errors) return block;
    block.gids = allocate_cells(map, sized->place, block.area);
    if (block.gids && !tiled_decode(map, encoding, cells, (Size){block.area.w, block.area.h}, block.gids)) {
        free(block.gids);
        block.gids = NULL;
    }
    return block;
}

/* The squares that hold any tile. */
static Rect used_area(const Block *block) {
    Rect used = {0};
    for (int32_t i = 0; i < block->area.w * block->area.h; i++)
        if (block->gids[i] & GID_ID)
            used = rect_union(
                used, (Rect){block->area.x + i % block->area.w, block->area.y + i / block->area.w, 1, 1});
    return rect_is_empty(used) ? used : rect_scaled(rect_cells(used, CHUNK_SIDE), CHUNK_SIDE);
}

static size_t cell_index(Rect area, int32_t x, int32_t y) {
    return (size_t)(y - area.y) * (size_t)area.w + (size_t)(x - area.x);
}

static void join_blocks(Map *map, const Blocks *blocks, Layer *layer) {
    Rect area = {0};
    for (int32_t i = 0; i < blocks->count; i++) area = rect_union(area, used_area(&blocks->items[i]));
    if (rect_is_empty(area)) return;
    layer->gids = allocate_cells(map, layer->element->place, area);
    if (!layer->gids) return;
    layer->area = area;
    for (const Block *block = blocks->items; block < blocks->items + blocks->count; block++) {
        Rect part = rect_intersect(area, block->area);
        for (int32_t y = part.y; part.w > 0 && y < part.y + part.h; y++)
            memcpy(layer->gids + cell_index(area, part.x, y),
                   block->gids + cell_index(block->area, part.x, y), (size_t)part.w * sizeof *layer->gids);
    }
}

static void read_chunks(Map *map, Encoding encoding, const Element *data, Layer *layer) {
    Blocks blocks = {0};
    bool ok = true;
    for (const Element *chunk = data->first_child; chunk && ok; chunk = chunk->next) {
        if (!element_is(chunk, "chunk")) continue;
        Block block = read_block(map, encoding, chunk, chunk);
        ok = block.gids && map_allocated(map, ARRAY_PUSH(&blocks, block));
        if (!ok) free(block.gids);
    }
    if (ok) join_blocks(map, &blocks, layer);
    for (int32_t i = 0; i < blocks.count; i++) free(blocks.items[i].gids);
    ARRAY_FREE(&blocks);
}

void tiled_read_cells(Map *map, Layer *layer) {
    const Element *data = element_child(layer->element, "data");
    Encoding encoding;
    if (!data || !tiled_read_encoding(map, data, &encoding) || tiled_block_is_empty(data)) return;
    if (element_child(data, "chunk")) {
        read_chunks(map, encoding, data, layer);
        return;
    }
    Block block = read_block(map, encoding, layer->element, data);
    layer->gids = block.gids;
    if (block.gids) layer->area = block.area;
}
