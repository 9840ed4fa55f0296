/* Where a walker can go on one page, and by what route. Integer arithmetic only: every answer depends on
 * the cells, costs and bodies as they now are, never on their history or on earlier questions.
 *
 * A walker is a disc. Its centre stays on the page, and its disc stays off blocking cells and bodies. */
#ifndef WORLD_WALK_WALK_MAP_H
#define WORLD_WALK_WALK_MAP_H

#include "base/array.h"
#include "base/geometry.h"

typedef struct WalkMap WalkMap;
typedef ARRAY(Vec) Path;

typedef struct Walker {
    Number radius;
    int32_t own_body; /* The body that does not block it, or NONE. */
} Walker;

typedef enum WalkResult {
    WALK_REACHED,
    WALK_NEAREST, /* The goal cannot be reached; the path ends as near to it as the walker can get. */
    WALK_NO_WAY,
    WALK_NO_MEMORY,
} WalkResult;

/* `cells` are grounds by rows, and are copied; NULL is ground 0 everywhere. Every ground costs 1 until
 * it is set. NULL when memory runs out. */
WalkMap *walk_map_create(Size page, int32_t cell_side, const uint8_t *cells);
void walk_map_destroy(WalkMap *map);

/* A cost of 0 blocks. */
void walk_map_set_cost(WalkMap *map, uint8_t ground, Number cost);

/* `cells` is in columns and rows, and is clipped to the map. */
void walk_map_fill(WalkMap *map, Rect cells, uint8_t ground);

/* The grounds by rows. */
const uint8_t *walk_map_cells(const WalkMap *map);

/* Adds a body, or moves the one with that id (0 or more): the polygon, shifted by `offset`, which may lie
 * far off the page. The points are borrowed. Cheap enough for every tick. False when memory runs out. */
bool walk_map_set_body(WalkMap *map, int32_t id, Shape polygon, Vec offset);
void walk_map_remove_body(WalkMap *map, int32_t id);

/* A bystander is a disc that blocks the paths found until it is cleared, and nothing else: the map has not
 * changed. False when memory runs out. */
bool walk_map_add_bystander(WalkMap *map, Vec at, Number radius);
void walk_map_clear_bystanders(WalkMap *map);

/* A fixture is a polygon, of one point or more, that blocks as a body does until it is cleared. Again the map
 * has not changed. The points are borrowed. False when memory runs out. */
bool walk_map_add_fixture(WalkMap *map, Shape polygon, Vec offset);
void walk_map_clear_fixtures(WalkMap *map);

/* Changes whenever a cell, a cost or a body does. */
uint64_t walk_map_revision(const WalkMap *map);

/* Whether the walker can go straight from one point to the other. They may be the same point. */
bool walk_map_is_clear(WalkMap *map, Walker walker, Vec from, Vec to);

/* Whether that is so from every point of the line, however it is rounded. It may be false for a tight fit. */
bool walk_map_stays_clear(WalkMap *map, Walker walker, Vec from, Vec to);

/* Finds a cheap path. It begins with `start`, has at least two points, and for WALK_REACHED ends exactly
 * on `goal`. Either may lie anywhere within MAX_COORDINATE.
 *
 * With `settle`, it always gives a path where there is any room to stand: a goal that cannot be reached
 * gives WALK_NEAREST, and a walker that starts where it cannot stand first steps straight to the nearest
 * point where it can. Without, both give WALK_NO_WAY, except that a start which is merely too close to
 * something for the radius steps clear in the same way. */
WalkResult walk_map_find(WalkMap *map, Walker walker, Vec start, Vec goal, bool settle, Path *path);

/* Where a walker ends up that pushes from `from` by `step`: all the way if that is clear, else up to what
 * stops it and sliding along that, slanted edges too. It never moves farther than the step is long. One
 * that stands where it cannot is let out towards free ground. */
Vec walk_map_slide(WalkMap *map, Walker walker, Vec from, Vec step);

#endif
