/* Owns a page's cells and bodies, and the lattices of the radii last asked about, which it tells of every
 * change. */
#include "world/walk/walk_map.h"

#include "world/walk/approach.h"
#include "world/walk/measure.h"
#include "world/walk/plan.h"

enum { KEPT_LATTICES = 8 };

struct WalkMap {
    Cells cells;
    Bodies bodies;
    Bystanders bystanders;
    Lattice *lattices[KEPT_LATTICES]; /* The latest used first, then NULLs. */
    uint64_t revision;
};

WalkMap *walk_map_create(Size page, int32_t cell_side, const uint8_t *cells) {
    WalkMap *map = calloc(1, sizeof *map);
    if (!map) return NULL;
    if (!cells_init(&map->cells, page, cell_side, cells)) {
        walk_map_destroy(map);
        return NULL;
    }
    bodies_init(&map->bodies, map->cells.page);
    return map;
}

void walk_map_destroy(WalkMap *map) {
    if (!map) return;
    for (int32_t i = 0; i < KEPT_LATTICES; i++) lattice_destroy(map->lattices[i]);
    ARRAY_FREE(&map->bystanders.all);
    ARRAY_FREE(&map->bystanders.fixtures);
    bodies_free(&map->bodies);
    cells_free(&map->cells);
    free(map);
}

static void note_change(WalkMap *map, Box box) {
    map->revision++;
    for (int32_t i = 0; i < KEPT_LATTICES && map->lattices[i]; i++) lattice_forget(map->lattices[i], box);
}

void walk_map_set_cost(WalkMap *map, uint8_t ground, Number cost) {
    if (cells_set_cost(&map->cells, ground, cost)) note_change(map, map->cells.page);
}

void walk_map_fill(WalkMap *map, Rect cells, uint8_t ground) {
    Rect area = rect_intersect(cells, (Rect){0, 0, map->cells.columns, map->cells.rows});
    if (rect_is_empty(area) || !cells_fill(&map->cells, area, ground)) return;
    note_change(map, (Box){cells_corner(&map->cells, (Point){area.x, area.y}),
                           cells_corner(&map->cells, (Point){area.x + area.w, area.y + area.h})});
}

const uint8_t *walk_map_cells(const WalkMap *map) {
    return map->cells.grounds;
}

bool walk_map_set_body(WalkMap *map, int32_t id, Shape polygon, Vec offset) {
    const Body *body = bodies_find(&map->bodies, id);
    if (!body && !polygon.count) return true;
    if (body && body->polygon.points == polygon.points && body->polygon.count == polygon.count &&
        vec_equal(body->offset, offset))
        return true;
    if (body) note_change(map, body->box);
    if (!bodies_set(&map->bodies, id, polygon, offset)) return false;
    if (polygon.count) note_change(map, bodies_find(&map->bodies, id)->box);
    return true;
}

void walk_map_remove_body(WalkMap *map, int32_t id) {
    (void)walk_map_set_body(map, id, (Shape){NULL, 0}, (Vec){0, 0});
}

bool walk_map_add_bystander(WalkMap *map, Vec at, Number radius) {
    return bystanders_add(&map->bystanders, at, radius);
}

void walk_map_clear_bystanders(WalkMap *map) {
    bystanders_clear(&map->bystanders, false);
}

bool walk_map_add_fixture(WalkMap *map, Shape polygon, Vec offset) {
    return bystanders_add_fixture(&map->bystanders, polygon, offset);
}

void walk_map_clear_fixtures(WalkMap *map) {
    if (map->bystanders.fixtures.count) bystanders_clear(&map->bystanders, true);
}

uint64_t walk_map_revision(const WalkMap *map) {
    return map->revision;
}

static Probe probe_for(const WalkMap *map, Walker walker) {
    return (Probe){&map->cells,
                   &map->bodies,
                   map->bystanders.fixtures.count ? &map->bystanders : NULL,
                   walker.own_body,
                   max64(walker.radius, MARGIN),
                   walker.radius == 0};
}

/* NULL when memory runs out. */
static Lattice *lattice_for(WalkMap *map, const Probe *probe) {
    Lattice **kept = map->lattices;
    int32_t i = 0;
    while (i < KEPT_LATTICES - 1 && kept[i] && kept[i]->probe.reach != probe->reach) i++;
    Lattice *lattice = kept[i];
    if (!lattice || lattice->probe.reach != probe->reach) {
        lattice = lattice_create(probe);
        if (!lattice) return NULL;
        lattice_destroy(kept[i]);
    }
    for (; i > 0; i--) kept[i] = kept[i - 1];
    kept[0] = lattice;
    lattice->failed = false;
    return lattice;
}

bool walk_map_is_clear(WalkMap *map, Walker walker, Vec from, Vec to) {
    Probe probe = probe_for(map, walker), lenient = probe_lenient(&probe);
    return probe_is_clear(&lenient, from, to);
}

bool walk_map_stays_clear(WalkMap *map, Walker walker, Vec from, Vec to) {
    Probe probe = probe_for(map, walker);
    probe.is_point = false;
    return probe_is_clear(&probe, from, to);
}

WalkResult walk_map_find(WalkMap *map, Walker walker, Vec start, Vec goal, bool settle, Path *path) {
    Probe probe = probe_for(map, walker);
    path->count = 0;
    Lattice *lattice = lattice_for(map, &probe);
    if (!lattice) return WALK_NO_MEMORY;
    if (map->bystanders.all.count) probe.bystanders = &map->bystanders;
    if (probe.bystanders) lattice_admit(lattice, probe.bystanders);
    WalkResult result = plan_walk(lattice, &probe, start, goal, settle, path);
    if (probe.bystanders) lattice_dismiss(lattice);
    if (lattice->failed) result = WALK_NO_MEMORY;
    if (result == WALK_NO_WAY || result == WALK_NO_MEMORY) path->count = 0;
    return result;
}

Vec walk_map_slide(WalkMap *map, Walker walker, Vec from, Vec step) {
    Probe probe = probe_for(map, walker);
    probe.is_point = false;
    if (probe_is_clear(&probe, from, vec_add(from, step))) return vec_add(from, step);
    if (probe_stands(&probe, from)) return approach_slide(&probe, from, step);

    Vec footing;
    Lattice *lattice = lattice_for(map, &probe);
    if (!lattice) return from;
    if (probe.bystanders) lattice_admit(lattice, probe.bystanders);
    WalkResult result = plan_step_clear(lattice, &probe, from, true, &footing);
    if (probe.bystanders) lattice_dismiss(lattice);
    if (result != WALK_NEAREST || lattice->failed) return from;
    Vec out = vec_sub(footing, from);
    Number length = vec_long_length(step), left = length - vec_long_length(out) - 1;
    return left > 0 ? approach_slide(&probe, footing, vec_limit(step, left))
                    : vec_add(from, vec_limit(out, length));
}
