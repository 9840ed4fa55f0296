/* Turning pages, in a game with no player: a presentation, a picture book, a kiosk. */
#ifndef WORLD_STAGING_TURNING_H
#define WORLD_STAGING_TURNING_H

#include "world/words.h"

/* The next page, or the one before, in the order of definition and leaving out those aside; or NULL. */
Page *turning_neighbour(const World *world, bool backwards);

/* What the acts "next" and "previous" do if nobody handles them. */
void turning_step(World *world, bool backwards);

/* Counts the page's `advance_after` from now. */
void turning_wind(World *world);

/* That time is up. */
void turning_ring(World *world);

WordFunction word_go;

#endif
