/* The nearest point to a target where a walker can be. A survey gathers the nodes and posts that are nearly
 * the nearest; the walker approaches the target from each, and the best end wins. */
#ifndef WORLD_WALK_NEAREST_H
#define WORLD_WALK_NEAREST_H

#include "world/walk/approach.h"
#include "world/walk/lattice.h"
#include "world/walk/walk_map.h"

typedef struct Survey {
    const Probe *probe;
    Vec target;
    Number slack; /* How much farther than the nearest a point may be, and still lead nearer. */
    int64_t least,
        limit; /* Rough squares of distances: the nearest point's, and the farthest that matters. */
    Path points;
    bool failed; /* Memory ran out. */
} Survey;

void survey_init(Survey *survey, const Probe *probe, Vec target);
void survey_free(Survey *survey);

/* False if the point is too far from the target to be worth offering. */
bool survey_matters(const Survey *survey, Vec point);

/* Offers a point where the walker can stand, or all the nodes of a row or column between two. */
void survey_offer(Survey *survey, Vec point);
void survey_offer_nodes(Survey *survey, Vec first, Vec last);

/* Gives the best trail, which begins with a point that was offered; of equals, the one that ends nearest to
 * `home`. WALK_NEAREST if there is one. */
WalkResult survey_choose(Survey *survey, Vec home, Trail *trail);

/* Finds the nearest point, reachable or not, to a target where the walker cannot stand. Of equals it takes
 * the nearest to `home`. WALK_NEAREST if there is one. */
WalkResult nearest_footing(Lattice *lattice, const Probe *probe, Vec target, Vec home, Vec *footing);

/* The same for a walker that is merely too close to something: the point is near, and no obstacle lies
 * between. */
WalkResult nearest_in_sight(Lattice *lattice, const Probe *probe, Vec from, Vec *footing);

#endif
