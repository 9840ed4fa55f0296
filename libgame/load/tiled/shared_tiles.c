/* The game's tiles, which all its layers and maps share. */
#include <inttypes.h>
#include <stdio.h>

#include "base/hash.h"
#include "load/tiled/map.h"

static uint64_t pair(int32_t high, int32_t low) {
    return (uint64_t)(uint32_t)high << 32 | (uint32_t)low;
}

static uint64_t tile_hash(const TileDef *tile) {
    const TileWarp *warp = &tile->warp;
    const uint64_t words[] = {pair(tile->image, tile->flips << 8 | tile->opacity),
                              pair(tile->source.x, tile->source.y),
                              pair(tile->source.w, tile->source.h),
                              pair(tile->offset.x, tile->offset.y),
                              pair(warp->box.w, warp->box.h),
                              pair((int32_t)tile->shade, (int32_t)warp->turn),
                              pair((int32_t)warp->center.x, (int32_t)warp->center.y),
                              pair((int32_t)warp->size.x, (int32_t)warp->size.y)};
    uint64_t hash = 0;
    for (int32_t i = 0; i < COUNT_OF(words); i++) hash = hash_word(hash, words[i]);
    for (int32_t i = 0; i < tile->frame_count; i++)
        hash = hash_word(hash, pair(tile->frames[i].tile, (int32_t)tile->frames[i].end));
    return hash;
}

static bool tile_equal(const TileDef *a, const TileDef *b) {
    if (a->frame_count != b->frame_count) return false;
    for (int32_t i = 0; i < a->frame_count; i++)
        if (a->frames[i].tile != b->frames[i].tile || a->frames[i].end != b->frames[i].end) return false;
    return a->image == b->image && rect_equal(a->source, b->source) && a->flips == b->flips &&
           a->opacity == b->opacity && a->shade == b->shade && rect_equal(tile_bounds(a), tile_bounds(b)) &&
           vec_equal(a->warp.center, b->warp.center) && vec_equal(a->warp.size, b->warp.size) &&
           a->warp.turn == b->warp.turn && a->warp.repeats == b->warp.repeats;
}

int32_t tiled_share_tile(Map *map, TileDef tile) {
    char key[sizeof "0123456789abcdef"];
    (void)snprintf(key, sizeof key, "%" PRIx64, tile_hash(&tile));
    int32_t index = table_get(&map->game->map_tiles, key);
    if (index != NONE && tile_equal(&tile, &map->game->tiles.items[index])) return index;
    if (tile.frames) {
        tile.frames =
            arena_copy(&map->game->arena, tile.frames, (size_t)tile.frame_count, sizeof *tile.frames);
        if (!map_allocated(map, tile.frames)) return NONE;
    }
    index = map->game->tiles.count;
    bool ok = ARRAY_PUSH(&map->game->tiles, tile) && table_set(&map->game->map_tiles, key, index);
    return map_allocated(map, ok) ? index : NONE;
}

static int32_t share_still(Map *map, const Layer *layer, TileDef def) {
    def.opacity = tiled_layer_alpha(layer);
    def.shade = ~layer->tint;
    return tiled_share_tile(map, def);
}

int32_t tiled_share_shown(Map *map, const Layer *layer, const MapTile *tile) {
    if (!tile->frames) return share_still(map, layer, tile->def);
    TileFrame *frames = arena_alloc(&map->scratch, (size_t)tile->frame_count, sizeof *frames);
    if (!map_allocated(map, frames)) return NONE;
    for (int32_t i = 0; i < tile->frame_count; i++) {
        frames[i] = (TileFrame){share_still(map, layer, tile->frames[i].def), tile->frames[i].end};
        if (frames[i].tile == NONE) return NONE;
    }
    TileDef def = map->game->tiles.items[frames[0].tile];
    def.frames = frames;
    def.frame_count = tile->frame_count;
    return tiled_share_tile(map, def);
}
