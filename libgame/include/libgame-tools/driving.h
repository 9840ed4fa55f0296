/* For the editors: showing a walkthrough as it is played. Not installed. */
#ifndef LIBGAME_TOOLS_DRIVING_H
#define LIBGAME_TOOLS_DRIVING_H

#include <libgame/engine.h>

/* Takes a game from the clock and from its views' input, and lets gm_game_command() run so many more ticks.
 * A command that needs more stops with `done` 0, and comes out as it would have in one go. A negative number
 * gives the game back. */
gm_status gmt_game_drive(gm_engine *engine, gm_handle game, int32_t ticks);

#endif
