/* Tiles that are stretched or turned. Whole numbers only, since walk cells follow from them. */
#include "base/limits.h"
#include "load/tiled/map.h"

bool tiled_warp_tile(Map *map, Place place, TileDef *tile, Vec center, Vec size, Number degrees) {
    const Number whole_turn = number_of(360);
    Size own = tile_flipped_size(tile);
    size = (Vec){max64(size.x, 1), max64(size.y, 1)};
    Vec half = {size.x / 2, size.y / 2};
    tile->warp = (TileWarp){0};
    if (degrees % whole_turn == 0 && vec_equal(size, vec_of((Point){own.w, own.h}))) {
        tile->offset = nearest_pixel(vec_sub(center, half));
        return true;
    }
    Vec one = vec_turned(half, degrees), other = vec_turned((Vec){half.x, -half.y}, degrees);
    Vec reach = {max64(llabs(one.x), llabs(other.x)), max64(llabs(one.y), llabs(other.y))};
    Point first = vec_pixel(vec_sub(center, reach));
    Point end = vec_pixel(vec_add(vec_add(center, reach), (Vec){NUMBER_ONE - 1, NUMBER_ONE - 1}));
    Size box = {max32(1, end.x - first.x), max32(1, end.y - first.y)};
    if (box.w > MAX_PICTURE_SIDE || box.h > MAX_PICTURE_SIDE) {
        fault_error(map->faults, place,
                    "this tile would be %d by %d pixels, and a picture is at most %d a side; make it smaller",
                    box.w, box.h, MAX_PICTURE_SIDE);
        return false;
    }
    tile->offset = first;
    tile->warp = (TileWarp){
        .box = box, .center = vec_sub(center, vec_of(first)), .size = size, .turn = degrees % whole_turn};
    return true;
}

Point tiled_tile_point(const TileDef *tile, Point point) {
    const TileWarp *warp = &tile->warp;
    Size own = tile_flipped_size(tile);
    if (tile->flips & FLIP_DIAGONAL) point = (Point){point.y, point.x};
    if (tile->flips & FLIP_X) point.x = own.w - point.x;
    if (tile->flips & FLIP_Y) point.y = own.h - point.y;
    if (warp->box.w) {
        const Number far = number_of(MAX_COORDINATE);
        Vec way = {clamp64(warp->size.x * point.x / own.w - warp->size.x / 2, -far, far),
                   clamp64(warp->size.y * point.y / own.h - warp->size.y / 2, -far, far)};
        point = nearest_pixel(vec_add(warp->center, vec_turned(way, warp->turn)));
    }
    return (Point){tile->offset.x + point.x, tile->offset.y + point.y};
}
