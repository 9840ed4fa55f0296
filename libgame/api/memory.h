/* What the rest of the API does for the memory of a game's resources. */
#ifndef API_MEMORY_H
#define API_MEMORY_H

#include "api/game.h"

/* For a game's start and its end. The second is safe without the first. */
bool memory_equip(Game *game);
void memory_forget(Game *game);

/* The nanoseconds until some game has something to release, or NEVER; and the releasing. */
int64_t memory_rest(const gm_engine *engine);
void memory_step(gm_engine *engine);

#endif
