/* Getting nearer to a point without a search: straight at it, and along whatever is in the way. */
#ifndef WORLD_WALK_APPROACH_H
#define WORLD_WALK_APPROACH_H

#include "world/walk/clearance.h"

enum { MAX_TRAIL = 16 };

/* Points joined by clear lines, each nearer to the target than the last. */
typedef struct Trail {
    int32_t count;
    Vec points[MAX_TRAIL];
} Trail;

static inline Vec trail_end(const Trail *trail) {
    return trail->points[trail->count - 1];
}

/* The trail begins with `from`, and has at most `moves` more points, none more than `stride` from the last.
 */
void approach(const Probe *probe, Vec from, Vec target, Number stride, int32_t moves, Trail *trail);

/* Where a walker that can stand at `from` ends up by a push. The straight line there is clear. */
Vec approach_slide(const Probe *probe, Vec from, Vec step);

#endif
