/* What a game's <ending> tags say, for the solver. It is not installed, and is promised to nobody. */
#ifndef LIBGAME_TOOLS_ENDINGS_H
#define LIBGAME_TOOLS_ENDINGS_H

#include <libgame/libgame.h>
#include <stdbool.h>

/* Whether the author has marked the ending of that name as a loss. False for a handle that is no game's. */
bool gmt_ending_is_loss(gm_engine *engine, gm_handle game, const char *name);

#endif
