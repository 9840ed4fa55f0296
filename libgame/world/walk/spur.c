#include "world/walk/spur.h"

#include "world/walk/measure.h"

/* Of nodes, and again of posts: in a sealed nook every try fails. */
enum { MAX_TRIES = 32 };

typedef struct Spur {
    Lattice *lattice;
    const Probe *probe;
    Vec from;
    Trail *trail;
    bool to_posts;
    int32_t tries;
} Spur;

static bool leads_to(Spur *spur, Vec point) {
    if (spur->tries == MAX_TRIES || !probe_stands(spur->probe, point)) return false;
    spur->tries++;
    Number stride = 2 * vec_extent(vec_sub(point, spur->from));
    approach(spur->probe, spur->from, point, stride, MAX_TRAIL - 1, spur->trail);
    return vec_equal(trail_end(spur->trail), point);
}

static bool leads_into(Spur *spur, Point square) {
    if (square.x < 0 || square.y < 0) return false;
    TilePlace place = lattice_place(spur->lattice, square);
    if (!spur->to_posts)
        return place_is_open(&place, 0, 0) && leads_to(spur, lattice_node(spur->lattice, square));
    const Post *posts = NULL;
    for (int32_t i = 0, count = place_posts(&place, &posts); i < count; i++)
        if (leads_to(spur, posts[i].at)) return true;
    return false;
}

static bool leads_to_ring(Spur *spur, int32_t ring) {
    Point centre = lattice_square(spur->lattice, spur->from);
    for (int32_t dy = -ring; dy <= ring; dy++)
        for (int32_t dx = -ring; dx <= ring; dx += ring_step(ring, dy))
            if (leads_into(spur, (Point){centre.x + dx, centre.y + dy})) return true;
    return false;
}

void spur_find(Lattice *lattice, const Probe *probe, Vec from, Trail *trail) {
    int32_t last = (int32_t)(lattice_slack(probe) / probe->cells->side) + 1;
    Spur spur = {lattice, probe, from, trail, false, 0};
    for (int32_t ring = 0; ring <= last; ring++) {
        if (!leads_to_ring(&spur, ring)) continue;
        if (ring <= 1 && trail->count == 2) trail->count = 1; /* The search tries that line itself. */
        return;
    }
    /* The farthest first, since a post in the same nook is no help. */
    spur = (Spur){lattice, probe, from, trail, true, 0};
    for (int32_t ring = 2; ring >= 0; ring--)
        if (leads_to_ring(&spur, ring)) return;
    *trail = (Trail){1, {from}};
}
