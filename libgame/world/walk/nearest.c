#include "world/walk/nearest.h"

#include "world/walk/measure.h"

enum {
    COARSE = 16, /* In this many Numbers, the square of any distance fits 64 bits. */
    TIE = 100,   /* Distances that differ by less are equal. */
};

/* A look round the target for anywhere to stand. */
typedef struct Scan {
    Lattice *lattice;
    Survey survey;
    const Probe *sight; /* If not NULL, this must have a clear line from `eye` to the point. */
    Vec eye;
} Scan;

static int64_t rough_square(Vec vec) {
    Vec coarse = {vec.x / COARSE, vec.y / COARSE};
    return short_dot(coarse, coarse);
}

bool survey_matters(const Survey *survey, Vec point) {
    return rough_square(vec_sub(point, survey->target)) <= survey->limit;
}

void survey_init(Survey *survey, const Probe *probe, Vec target) {
    *survey = (Survey){.probe = probe,
                       .target = target,
                       .slack = lattice_slack(probe),
                       .least = INT64_MAX,
                       .limit = INT64_MAX};
}

void survey_free(Survey *survey) {
    ARRAY_FREE(&survey->points);
}

void survey_offer(Survey *survey, Vec point) {
    int64_t square = rough_square(vec_sub(point, survey->target));
    if (square > survey->limit) return;
    survey->failed |= !ARRAY_PUSH(&survey->points, point);
    if (square >= survey->least) return;
    survey->least = square;
    int64_t farthest = (int64_t)whole_sqrt((uint64_t)square) + survey->slack / COARSE;
    survey->limit = min64(survey->limit, farthest * farthest);
}

void survey_offer_nodes(Survey *survey, Vec first, Vec last) {
    Box run = box_of(first, last);
    Vec nearest = box_clamp(run, survey->target);
    if (!survey_matters(survey, nearest)) return;
    Number side = survey->probe->cells->side;
    Vec step = first.x == last.x ? (Vec){0, side} : (Vec){side, 0};
    nearest.x -= (nearest.x - run.low.x) % side;
    nearest.y -= (nearest.y - run.low.y) % side;
    for (Vec at = vec_add(nearest, step); box_contains(run, at) && survey_matters(survey, at);
         at = vec_add(at, step))
        survey_offer(survey, at);
    for (Vec at = nearest; box_contains(run, at) && survey_matters(survey, at); at = vec_sub(at, step))
        survey_offer(survey, at);
}

/* For points measured from the target. */
static int compare_offsets(const void *first, const void *second) {
    const Vec *a = first, *b = second;
    int32_t order = vec_compare_lengths(*a, *b);
    return order ? order : vec_compare(*a, *b);
}

/* Leaves the points that still matter, nearest first and measured from the target. */
static void sort_points(Survey *survey) {
    Path *points = &survey->points;
    int32_t kept = 0;
    for (int32_t i = 0; i < points->count; i++)
        if (survey_matters(survey, points->items[i]))
            points->items[kept++] = vec_sub(points->items[i], survey->target);
    points->count = kept;
    if (kept) qsort(points->items, (size_t)kept, sizeof *points->items, compare_offsets);
}

static bool in_sight(const Scan *scan, Vec point) {
    return !scan || !scan->sight || probe_is_clear(scan->sight, scan->eye, point);
}

/* Ends less than a cell apart are not rivals but tries at one place, so there any gain counts. */
static bool is_better(const Survey *survey, Vec end, Vec best, Vec home) {
    Vec miss = vec_sub(end, survey->target), best_miss = vec_sub(best, survey->target);
    if (abs64(vec_long_length(miss) - vec_long_length(best_miss)) < TIE &&
        box_contains(survey->probe->cells->page, survey->target) &&
        !point_is_near(end, best, survey->probe->cells->side / 2))
        return vec_compare_lengths(vec_sub(end, home), vec_sub(best, home)) < 0;
    return vec_compare_lengths(miss, best_miss) < 0;
}

static WalkResult choose(Survey *survey, const Scan *scan, Vec home, Trail *best) {
    if (survey->failed) return WALK_NO_MEMORY;
    sort_points(survey);
    const Vec *offsets = survey->points.items;
    Number slack = survey->slack, least = 0;
    best->count = 0;
    for (int32_t i = 0; i < survey->points.count; i++) {
        if (i && vec_equal(offsets[i], offsets[i - 1])) continue;
        if (best->count && vec_long_length(offsets[i]) > least + slack) break;
        Trail trail;
        approach(survey->probe, vec_add(survey->target, offsets[i]), survey->target, 2 * slack, MAX_TRAIL - 1,
                 &trail);
        while (trail.count > 1 && !in_sight(scan, trail_end(&trail))) trail.count--;
        if (best->count && !is_better(survey, trail_end(&trail), trail_end(best), home)) continue;
        *best = trail;
        least = vec_long_length(vec_sub(trail_end(best), survey->target));
    }
    return best->count ? WALK_NEAREST : WALK_NO_WAY;
}

WalkResult survey_choose(Survey *survey, Vec home, Trail *trail) {
    return choose(survey, NULL, home, trail);
}

static void scan_point(Scan *scan, Vec point) {
    if (survey_matters(&scan->survey, point) && probe_stands(scan->survey.probe, point) &&
        in_sight(scan, point))
        survey_offer(&scan->survey, point);
}

/* False if the tile is too far off to matter. */
static bool scan_tile(Scan *scan, Point index) {
    Lattice *lattice = scan->lattice;
    if (!rect_contains(rect_of_size(lattice->size), index) ||
        !survey_matters(&scan->survey, box_clamp(lattice_tile_box(lattice, index), scan->survey.target)))
        return false;
    const Tile *tile = lattice_tile(lattice, index);
    Point first = tile_first_square(index);
    for (int32_t y = 1; y <= TILE_SIDE; y++) {
        /* A node with nothing near it has a neighbour that is nearer to the target. */
        uint64_t column = tile->open[y - 1] & tile->open[y] & tile->open[y + 1];
        uint64_t inland = column & column << 1 & column >> 1 & ~tile->cramped[y];
        for (uint64_t left = tile->open[y] & ~inland & bits_between(1, TILE_SIDE); left; left &= left - 1)
            scan_point(scan, lattice_node(lattice, (Point){first.x + bits_first(left), first.y + y}));
    }
    for (int32_t i = 0; i < tile->posts.count; i++) scan_point(scan, tile->posts.items[i].at);
    return true;
}

static bool scan_ring(Scan *scan, Point centre, int32_t ring) {
    bool any = false;
    for (int32_t dy = -ring; dy <= ring; dy++)
        for (int32_t dx = -ring; dx <= ring; dx += ring_step(ring, dy))
            any |= scan_tile(scan, (Point){centre.x + dx, centre.y + dy});
    return any;
}

static WalkResult finish_scan(Scan *scan, Vec home, Vec *footing) {
    Point square =
        lattice_square(scan->lattice, box_clamp(scan->survey.probe->cells->page, scan->survey.target));
    Point centre = {square.x / TILE_SIDE, square.y / TILE_SIDE};
    for (int32_t ring = 0; scan_ring(scan, centre, ring);) ring++;
    Trail trail;
    WalkResult result = choose(&scan->survey, scan, home, &trail);
    if (result == WALK_NEAREST) *footing = trail_end(&trail);
    survey_free(&scan->survey);
    return result;
}

WalkResult nearest_footing(Lattice *lattice, const Probe *probe, Vec target, Vec home, Vec *footing) {
    *footing = box_clamp(probe->cells->page, target);
    if (probe_stands(probe, *footing)) return WALK_NEAREST;
    Scan scan = {.lattice = lattice};
    survey_init(&scan.survey, probe, target);
    scan_point(&scan, home);
    return finish_scan(&scan, home, footing);
}

/* From the very edge of a body nothing is in sight, so the eye may be a hair to one side. */
static bool place_eye(const Probe *sight, Vec from, Vec *eye) {
    static const Vec shifts[] = {{0, 0}, {0, 1}, {0, -1}, {1, 0}, {-1, 0}};
    if (!probe_stands_on_cells(sight, from)) return false;
    for (int32_t i = 0; i < COUNT_OF(shifts); i++) {
        *eye = vec_add(from, vec_scale(shifts[i], ROUNDING + 1, 1));
        if (probe_stands(sight, *eye)) return true;
    }
    return false;
}

WalkResult nearest_in_sight(Lattice *lattice, const Probe *probe, Vec from, Vec *footing) {
    Probe sight = {probe->cells, probe->bodies, probe->bystanders, probe->own_body, 1, true};
    Scan scan = {.lattice = lattice, .sight = &sight};
    if (!place_eye(&sight, from, &scan.eye)) return WALK_NO_WAY;
    survey_init(&scan.survey, probe, from);
    scan.survey.limit = rough_square((Vec){2 * (probe->reach + probe->cells->side), 0});
    return finish_scan(&scan, from, footing);
}
