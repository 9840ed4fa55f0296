#include "world/units/places.h"

#include "base/shapes.h"
#include "world/entity.h"
#include "world/errands.h"
#include "world/ground.h"
#include "world/page.h"
#include "world/sight.h"
#include "world/walking.h"

enum {
    ROW_HEIGHT = 8661, /* Of a step of NUMBER_ONE. */
    USUAL_RADIUS = 5,  /* Stands in for none. */
    ELBOW_ROOM = 2,
    MOST_RINGS = 160,
    MOST_STRIKING_RINGS = 32,
    WAITING_RINGS = 10,
    SIDES = 6
};

enum { CELL_TAKEN = 1, CELL_VISITED = 2 };

/* Its cells go by two axes that are 60 degrees apart. */
typedef struct Comb {
    Vec middle;
    Number radius, step;
    int32_t rings;
    uint8_t *cells;
} Comb;

static const Point neighbours[SIDES] = {{1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}, {1, -1}};

static Number radius_of(const Entity *unit) {
    return unit->radius ? unit->radius : number_of(USUAL_RADIUS);
}

static Vec point_of(const Comb *comb, Point cell) {
    return vec_add(comb->middle, (Vec){comb->step * (2 * cell.x + cell.y) / 2,
                                       comb->step * cell.y * ROW_HEIGHT / NUMBER_ONE});
}

/* NULL past its edge. */
static uint8_t *cell_at(const Comb *comb, Point cell) {
    if (abs(cell.x) > comb->rings || abs(cell.y) > comb->rings) return NULL;
    return &comb->cells[(cell.y + comb->rings) * (2 * comb->rings + 1) + cell.x + comb->rings];
}

static void claim(const Comb *comb, Vec at, Number radius) {
    Number both = radius + comb->radius, height = comb->step * ROW_HEIGHT / NUMBER_ONE;
    Vec from = vec_sub(at, comb->middle);
    int64_t last_row = min64(floor_div(from.y + both, height), comb->rings);
    for (int64_t row = max64(floor_div(from.y - both, height), -comb->rings); row <= last_row; row++) {
        Number x = from.x - comb->step * row / 2;
        int64_t last = min64(floor_div(x + both, comb->step), comb->rings);
        for (int64_t column = max64(floor_div(x - both, comb->step), -comb->rings); column <= last;
             column++) {
            Point cell = {(int32_t)column, (int32_t)row};
            Vec off = vec_sub(point_of(comb, cell), at);
            if (off.x * off.x + off.y * off.y < both * both) *cell_at(comb, cell) |= CELL_TAKEN;
        }
    }
}

static bool needs_room(const Entity *other, const Ranked *group, int32_t count) {
    return other->kind->traits & KIND_CARRIES && other->visible && !other->has_body &&
           (other->radius || other->has_side) && !ranked_holds(group, count, other);
}

static bool is_under_way(const Entity *object) {
    return object->walk && object->walk->path.count;
}

/* Marks where all but the group stand, or will. False when memory runs out. */
static bool lay_out(const World *world, const Page *page, const Ranked *group, int32_t count, Comb *comb) {
    size_t side = 2 * (size_t)comb->rings + 1;
    comb->cells = calloc(side, side);
    if (!comb->cells) return false;
    Search search =
        page_search(page, ROLL_ALL, comb->middle, comb->middle, comb->step * (comb->rings * 3 / 2 + 2));
    for (const Entity *other; (other = search_next(world, &search)) != NULL;)
        if (!is_under_way(other) && needs_room(other, group, count)) claim(comb, other->at, radius_of(other));
    for (int32_t i = 0; i < world->active.count; i++) {
        const Entity *other = entity_at(world, world->active.items[i].slot);
        if (other->page == page && is_under_way(other) && needs_room(other, group, count))
            claim(comb, walking_end(other, other->walk), radius_of(other));
    }
    return true;
}

static bool flood(const Comb *comb, WalkMap *map, Walker walker, int32_t wanted, Path *places) {
    ARRAY(Point) queue = {0};
    bool ok = ARRAY_PUSH(&queue, (Point){0, 0});
    *cell_at(comb, (Point){0, 0}) |= CELL_VISITED;
    for (int32_t next = 0; ok && next < queue.count && places->count < wanted; next++) {
        Point cell = queue.items[next];
        Vec at = point_of(comb, cell);
        if (!(*cell_at(comb, cell) & CELL_TAKEN)) ok = ARRAY_PUSH(places, at);
        for (int32_t i = 0; ok && i < SIDES; i++) {
            Point beside = {cell.x + neighbours[i].x, cell.y + neighbours[i].y};
            uint8_t *marks = cell_at(comb, beside);
            if (!marks || *marks & CELL_VISITED ||
                !walk_map_is_clear(map, walker, at, point_of(comb, beside)))
                continue;
            *marks |= CELL_VISITED;
            ok = ARRAY_PUSH(&queue, beside);
        }
    }
    ARRAY_FREE(&queue);
    return ok;
}

bool places_for_group(World *world, Page *page, Vec middle, const Ranked *group, int32_t count,
                      Path *places) {
    Comb comb = {.middle = middle, .rings = min32(count + 4 * WAITING_RINGS, MOST_RINGS)};
    Walker walker = {0, count == 1 ? walker_of(world, entity_at(world, group->slot)).own_body : NONE};
    for (int32_t i = 0; i < count; i++) {
        const Entity *unit = entity_at(world, group[i].slot);
        comb.radius = max64(comb.radius, radius_of(unit));
        walker.radius = max64(walker.radius, unit->radius);
    }
    comb.step = 2 * comb.radius + number_of(ELBOW_ROOM);
    WalkMap *map = page_walk_map(world, page);
    bool ok = map && lay_out(world, page, group, count, &comb) && flood(&comb, map, walker, count, places);
    free(comb.cells);
    return ok;
}

bool place_suits(const World *world, const Entity *unit, const Aim *aim, Vec place) {
    return errand_distance(world, place, aim->target) <= aim->reach &&
           (!aim->needs_line || sight_is_clear(world, unit->page, unit, place, aim->target, aim->target->at));
}

typedef struct Choice {
    World *world;
    WalkMap *map;
    const Entity *unit;
    Aim aim;
    Berth berth;
    Vec place;
    Number way;
} Choice;

static void consider(Choice *choice, Vec place) {
    Number way = vec_distance(choice->unit->at, place);
    if (choice->berth == BERTH_IN_REACH && way >= choice->way) return;
    Number distance = errand_distance(choice->world, place, choice->aim.target);
    Berth berth = distance <= choice->aim.reach ? BERTH_IN_REACH : BERTH_IN_LINE;
    /* Those who wait close in on the target. */
    if (berth == BERTH_IN_LINE) way = way / 2 + distance;
    bool better = berth == choice->berth ? way < choice->way : !choice->berth || berth == BERTH_IN_REACH;
    if (better && walk_map_is_clear(choice->map, walker_of(choice->world, choice->unit), place, place) &&
        (berth == BERTH_IN_LINE || place_suits(choice->world, choice->unit, &choice->aim, place)))
        choice->berth = berth, choice->place = place, choice->way = way;
}

/* How far a body spreads from its anchor. */
static Number spread_of(const World *world, const Entity *target) {
    const ImageDef *image = target->has_body ? image_of(world, target) : NULL;
    Number spread = 0;
    for (int32_t i = 0; image && i < image->body.count; i++)
        spread = max64(spread, vec_distance(vec_of(image->anchor), image->body.points[i]));
    return spread;
}

static Berth choose(World *world, const Entity *unit, Aim aim, Vec *place) {
    Choice choice = {world, page_walk_map(world, unit->page), unit, .aim = aim};
    const Entity *target = aim.target;
    Number reach = aim.reach;
    Comb comb = {.middle = target->at, .radius = radius_of(unit)};
    comb.step = 2 * comb.radius + number_of(ELBOW_ROOM) / 2;
    int64_t rings = (reach + spread_of(world, target)) * NUMBER_ONE / ROW_HEIGHT / comb.step + 1;
    /* With a long reach, there is room enough at the nearest part of its edge. */
    if (rings > MOST_STRIKING_RINGS) {
        Number away = min64(reach, vec_distance(unit->at, target->at));
        comb.middle = vec_add(target->at, vec_resized(vec_sub(unit->at, target->at), away));
        rings = WAITING_RINGS;
    }
    comb.rings = (int32_t)rings + WAITING_RINGS;
    Ranked own = {unit->order, slot_of(world, unit)};
    if (!world_got(world, choice.map && lay_out(world, unit->page, &own, 1, &comb))) return BERTH_NONE;
    for (int32_t ring = 1; ring <= comb.rings && (ring <= rings || !choice.berth); ring++) {
        Point cell = {0, -ring};
        for (int32_t i = 0; i < SIDES * ring; i++) {
            if (!*cell_at(&comb, cell)) consider(&choice, point_of(&comb, cell));
            cell = (Point){cell.x + neighbours[i / ring].x, cell.y + neighbours[i / ring].y};
        }
    }
    free(comb.cells);
    *place = choice.place;
    return choice.berth;
}

/* Most places have a clear line, so the lines of all are tried only if that of the best is not. */
Berth place_to_strike(World *world, const Entity *unit, const Aim *aim, Vec *place) {
    Berth berth = choose(world, unit, (Aim){aim->target, aim->reach, false}, place);
    if (berth != BERTH_IN_REACH || place_suits(world, unit, aim, *place)) return berth;
    return choose(world, unit, *aim, place) == BERTH_IN_REACH ? BERTH_IN_REACH : BERTH_NONE;
}
