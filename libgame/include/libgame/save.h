/* Saved games. */
#ifndef LIBGAME_SAVE_H
#define LIBGAME_SAVE_H

#include <libgame/value.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Saves the game as it is at this tick, with all its waiting handlers. After a failure or a kill, an older
 * file of that name is whole. */
gm_status gm_game_save(gm_engine *engine, gm_handle game, const char *path);

/* Puts the game back as it was saved, and gives the host a GM_EVENT_RESTORED. The game may have been edited
 * since: `losses`, which may be NULL, gets a line for each thing that could not be kept. After an error the
 * game is as it was.
 *
 * Handles and listeners go on naming the same things. An object that the save has and that had died is alive
 * again. */
gm_status gm_game_restore(gm_engine *engine, gm_handle game, const char *path, const char **losses);

/* Makes every save fail with that cause, until it is called with NULL. It is for a host that has state of its
 * own which a save would lose. */
gm_status gm_game_hold_saves(gm_engine *engine, gm_handle game, const char *cause);

#ifdef __cplusplus
}
#endif

#endif
