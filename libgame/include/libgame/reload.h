/* Changing a game's files while it is played. */
#ifndef LIBGAME_RELOAD_H
#define LIBGAME_RELOAD_H

#include <libgame/engine.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Reads the game's files again, and keeps all that play has changed, as a save would. Handles and listeners
 * go on naming the same things. `losses`, which may be NULL, gets a line for each warning, and for each thing
 * that could not be kept. After an error the game is as it was.
 *
 * It gives GM_ERROR_REFUSED while the game is recorded or replayed, and if the host has defined pages,
 * images, grounds, prototypes or (before play began) objects of its own, which no file holds. */
gm_status gm_game_reload(gm_engine *engine, gm_handle game, const char **losses);

/* Has gm_engine_step() reload the game within a second of any of its files being saved; or with 0, no more.
 * The host then gets a GM_EVENT_RELOADED. Faults and losses come as a GM_EVENT_WARNING. */
gm_status gm_game_watch_files(gm_engine *engine, gm_handle game, int32_t watch);

#ifdef __cplusplus
}
#endif

#endif
