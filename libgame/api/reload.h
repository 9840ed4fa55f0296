/* What the loop does for games whose files are watched. */
#ifndef API_RELOAD_H
#define API_RELOAD_H

#include "api/game.h"

/* When the next look is due, by clock_now(); or NEVER. */
int64_t reload_next_look(const gm_engine *engine);

/* Reloads those whose files have been saved. What goes wrong is told as an event. */
void reload_look(gm_engine *engine);
void reload_stop_watching(Game *game);

#endif
