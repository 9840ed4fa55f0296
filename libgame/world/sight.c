#include "world/sight.h"

#include "base/shapes.h"
#include "world/errands.h"
#include "world/ground.h"
#include "world/page.h"
#include "world/separate/separate.h"

bool sight_touches(const World *world, Vec from, Vec to, Number radius, const Entity *object) {
    if (!object->has_body)
        return vec_distance(segment_nearest(from, to, object->at), object->at) <=
               max64(object->radius + radius, LEAST_WIDTH);
    const ImageDef *image = image_of(world, object);
    Vec origin = vec_sub(object->at, vec_of(image->anchor));
    return polygon_is_crossed(image->body, vec_sub(from, origin), vec_sub(to, origin)) ||
           errand_distance(world, to, object) <= radius;
}

/* The point of the line that is so far along it in x, or else in y. */
static Vec point_along(Vec from, Vec way, bool in_x, Number along) {
    Number whole = llabs(in_x ? way.x : way.y);
    return (Vec){from.x + number_share(way.x, along, whole), from.y + number_share(way.y, along, whole)};
}

/* Visits every cell that the line crosses, and gives where it enters the first obstacle. */
static bool finds_wall(const World *world, const Page *page, Vec from, Vec to, Vec *where) {
    Number side = number_of(page_cell_side(world, page));
    Vec way = vec_sub(to, from), size = {llabs(way.x), llabs(way.y)};
    Vec corner = {floor_div(from.x, side) * side, floor_div(from.y, side) * side};
    Vec step = {way.x < 0 ? -side : side, way.y < 0 ? -side : side};
    /* How far it is to the next column, and to the next row. */
    Vec next = {way.x < 0 ? from.x - corner.x : corner.x + side - from.x,
                way.y < 0 ? from.y - corner.y : corner.y + side - from.y};
    bool within = page_ground_at(world, page, from) == GROUND_OBSTACLE;
    while (next.x < size.x || next.y < size.y) {
        bool in_x = next.y >= size.y || (next.x < size.x && number_share(size.y, next.x, size.x) < next.y);
        Number along = in_x ? next.x : next.y;
        *(in_x ? &next.x : &next.y) += side;
        corner = vec_add(corner, in_x ? (Vec){step.x, 0} : (Vec){0, step.y});
        int32_t ground = page_ground_at(world, page, corner);
        within &= ground == GROUND_OBSTACLE;
        if (within || (ground != NONE && ground != GROUND_OBSTACLE)) continue;
        *where = point_along(from, way, in_x, along);
        return true;
    }
    return false;
}

bool sight_is_clear(const World *world, const Page *page, const Entity *looker, Vec from,
                    const Entity *target, Vec to) {
    Vec wall;
    if (finds_wall(world, page, from, to, &wall) && !(target && sight_touches(world, from, wall, 0, target)))
        return false;
    Number distance = target ? errand_distance(world, from, target) : vec_distance(from, to);
    Search search = page_search(page, ROLL_ALL, from, to,
                                number_of(max32(BLOCK_SIDE / 2, max32(page->reach.w, page->reach.h))));
    for (const Entity *other; (other = search_next(world, &search)) != NULL;)
        if (other->has_body &&
            entity_sees(world, looker && !looker->is_player && target && target->is_player ? target : looker,
                        other) &&
            !other->is_shot && other != looker && other != target &&
            sight_touches(world, from, to, 0, other) && errand_distance(world, from, other) < distance)
            return false;
    return true;
}
