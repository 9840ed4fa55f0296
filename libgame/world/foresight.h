/* Guesses what a page will need, from its objects and their scripts. It changes nothing. */
#ifndef WORLD_FORESIGHT_H
#define WORLD_FORESIGHT_H

#include "model/needs.h"
#include "world/world.h"

/* Adds all but the page's scenery. */
void world_foresee(const World *world, int32_t page_def, Needs *needs);

#endif
