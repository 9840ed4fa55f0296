/* Points worth walking to where nothing stands: round each thing that notices, and in each zone that those
 * make. */
#include <inttypes.h>
#include <stdio.h>

#include "api/tools/probe/probe.h"
#include "base/shapes.h"
#include "world/ground.h"
#include "world/senses.h"

enum { MARGIN = 6, SAMPLES_ACROSS = 48 };

/* All the points that are noticed in the same ways. */
typedef struct Zone {
    uint64_t noticed;
    Point sum, best;
    int32_t count;
    int64_t distance; /* Of the best from their middle. */
    bool taken;       /* A walk to some object ends in it. */
} Zone;

typedef struct Zoning {
    Probe *probe;
    WalkMap *map;
    ARRAY(const Entity *) sensors;
    ARRAY(Zone) zones;
} Zoning;

static Rect bounds_of(const World *world, const Entity *sensor) {
    Vec corners[4], origin;
    Shape area = senses_area(world, sensor, corners, &origin);
    Number reach = 0;
    Handlers near = handlers_of(sensor, ROUTINE_ON, "near");
    while (handlers_next(&near)) reach = max64(reach, near.routine->amount);
    Vec low = vec_sub(sensor->at, (Vec){reach, reach}), high = vec_add(sensor->at, (Vec){reach, reach});
    for (int32_t i = 0; i < area.count; i++) {
        Vec point = vec_add(origin, area.points[i]);
        low = (Vec){min64(low.x, point.x), min64(low.y, point.y)};
        high = (Vec){max64(high.x, point.x), max64(high.y, point.y)};
    }
    Point from = vec_pixel(low), to = vec_pixel(high);
    return (Rect){from.x, from.y, to.x - from.x, to.y - from.y};
}

/* NULL where nothing notices. What is hidden counts, since it may be shown underfoot. */
static Zone *zone_at(Zoning *zoning, Vec at) {
    uint64_t noticed = 0;
    for (int32_t i = 0; i < zoning->sensors.count; i++) {
        const Entity *sensor = zoning->sensors.items[i];
        Vec corners[4], origin;
        if (llabs(sensor->at.x - at.x) > sensor->sense_reach ||
            llabs(sensor->at.y - at.y) > sensor->sense_reach)
            continue;
        Shape area = senses_area(zoning->probe->world, sensor, corners, &origin);
        if (polygon_contains(area, vec_sub(at, origin))) noticed = hash_word(noticed, (uint64_t)i);
        Handlers near = handlers_of(sensor, ROUTINE_ON, "near");
        while (handlers_next(&near))
            if (vec_distance(at, sensor->at) <= near.routine->amount)
                noticed = hash_word(hash_word(noticed, (uint64_t)i), (uint64_t)near.routine->amount);
    }
    for (int32_t i = 0; i < zoning->zones.count; i++)
        if (zoning->zones.items[i].noticed == noticed) return &zoning->zones.items[i];
    bool added = noticed && ARRAY_PUSH(&zoning->zones, (Zone){.noticed = noticed, .distance = INT64_MAX});
    probe_got(zoning->probe, added || !noticed);
    return added ? &zoning->zones.items[zoning->zones.count - 1] : NULL;
}

/* The first pass finds each zone's middle, and the second its point that is nearest to that. */
static void sample(Zoning *zoning, Point point, bool second) {
    enum { MOST_SUMMED = 4096 };
    Vec at = vec_of(point);
    Zone *zone = walk_map_is_clear(zoning->map, (Walker){0, NONE}, at, at) ? zone_at(zoning, at) : NULL;
    if (!zone) return;
    if (!second) {
        if (zone->count < MOST_SUMMED) zone->sum.x += point.x, zone->sum.y += point.y, zone->count++;
        return;
    }
    int64_t x = point.x - zone->sum.x / zone->count, y = point.y - zone->sum.y / zone->count;
    if (x * x + y * y < zone->distance) zone->distance = x * x + y * y, zone->best = point;
}

/* Each overlap of two is sampled by itself, so that a thin one is not missed. */
static void sample_all(Zoning *zoning, const Page *page, bool second) {
    const World *world = zoning->probe->world;
    for (int32_t i = 0; i < zoning->sensors.count; i++) {
        Rect own = rect_intersect(bounds_of(world, zoning->sensors.items[i]), rect_of_size(page->size));
        for (int32_t j = 0; j <= i; j++) {
            Rect area = rect_intersect(own, bounds_of(world, zoning->sensors.items[j]));
            for (int32_t y = 0; y < area.h; y += area.h / SAMPLES_ACROSS + 1)
                for (int32_t x = 0; x < area.w; x += area.w / SAMPLES_ACROSS + 1)
                    sample(zoning, (Point){area.x + x, area.y + y}, second);
        }
    }
}

/* Adds a count, as an x, and then that many points. */
static void list_zones(Probe *probe, Page *page) {
    World *world = probe->world;
    Zoning zoning = {.probe = probe, .map = page_walk_map(world, page)};
    int32_t head = probe->points.count;
    probe_got(probe, zoning.map && ARRAY_PUSH(&probe->points, (Point){0, 0}));
    Refs held = {0};
    probe_got(probe, world_contents(world, ref_of(world, entity_at(world, page->slot)), &held));
    for (int32_t i = 0; i < held.count; i++) {
        const Entity *entity = entity_of(world, held.items[i]);
        if (is_sensor(entity) && !entity->is_player && !is_mover(world, entity))
            probe_got(probe, ARRAY_PUSH(&zoning.sensors, entity));
    }
    for (int32_t pass = 0; pass < 2 && !probe->failed; pass++) sample_all(&zoning, page, pass);
    for (int32_t i = 0; i < zoning.sensors.count; i++) {
        const Entity *sensor = zoning.sensors.items[i];
        Zone *zone = sensor->visible && !sensor->has_body && !trait(world, sensor, FIELD_APPROACH).type
                         ? zone_at(&zoning, sensor->at)
                         : NULL;
        if (zone) zone->taken = true;
    }
    for (int32_t i = 0; i < zoning.zones.count && !probe->failed; i++) {
        if (zoning.zones.items[i].taken) continue;
        probe->points.items[head].x++;
        probe_got(probe, ARRAY_PUSH(&probe->points, zoning.zones.items[i].best));
    }
    ARRAY_FREE(&held);
    ARRAY_FREE(&zoning.sensors);
    ARRAY_FREE(&zoning.zones);
}

/* NULL after a failure. */
static const Point *zones_of(Probe *probe, Page *page) {
    char key[24];
    (void)snprintf(key, sizeof key, "z%" PRIx64,
                   hash_word(ground_hash(probe, page, NULL), (uint64_t)page->def));
    int32_t head = table_get(&probe->regions, key);
    if (head == NONE) {
        head = probe->points.count;
        list_zones(probe, page);
        probe_got(probe, probe->failed || table_set(&probe->regions, key, head));
    }
    return probe->failed ? NULL : &probe->points.items[head];
}

int32_t places_count(Probe *probe, const Entity *entity) {
    if (entity->kind != &kind_page) return is_sensor(entity) ? 4 : 0;
    const Point *zones = zones_of(probe, entity->page);
    return zones ? zones->x : 0;
}

bool places_find(Probe *probe, const Entity *entity, int32_t number, Point *point) {
    if (number >= places_count(probe, entity)) return false;
    if (entity->kind == &kind_page) {
        *point = zones_of(probe, entity->page)[1 + number];
        return true;
    }
    Rect bounds = bounds_of(probe->world, entity);
    *point =
        (Point){clamp32(bounds.x + (number & 1 ? bounds.w + MARGIN : -MARGIN), 0, entity->page->size.w - 1),
                clamp32(bounds.y + (number & 2 ? bounds.h + MARGIN : -MARGIN), 0, entity->page->size.h - 1)};
    return true;
}
