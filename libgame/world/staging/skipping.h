/* Skipping a cut-scene. The world leaves nothing out: it only notes that the player does not want to watch,
 * and whoever sets its pace then runs its ticks flat out. So it ends up exactly as it would have. */
#ifndef WORLD_STAGING_SKIPPING_H
#define WORLD_STAGING_SKIPPING_H

#include "world/state.h"

/* The act "skip_cutscene". */
bool skipping_begin(World *world, Ref player, Error *error);

/* Ends it once the cut-scene is over, or needs the player. */
void skipping_review(World *world);
void skipping_end(World *world);

/* Whether what is said or sounded just now goes unheard. */
bool skipping_is_on(const World *world);

/* In a shared world: whether a run's lines are cut short; and ends that, at a choice or a new cut-scene. */
bool skipping_hurries(const struct Run *run);
void skipping_calm(const struct Run *run);

#endif
