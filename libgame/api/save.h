/* Saving a game, and putting another world in the place of its own. Each sets the engine's error if it fails.
 */
#ifndef API_SAVE_H
#define API_SAVE_H

#include "api/game.h"

bool game_save(Game *game, const char *path);

/* `losses` may be NULL. */
bool game_restore(Game *game, const char *path, const char **losses);

/* Passes the host's handles to `world`, and gives the world that was in play. NULL, with no error set and
 * nothing changed, when memory runs out. */
World *game_swap_world(Game *game, World *world);

/* Puts a restored world in play. It takes that over, even if it fails. */
bool game_replace_world(Game *game, World *world);

/* Saving and restoring with no file. `path`, which may be NULL, is for errors. */
bool game_write_save(Game *game, Buffer *text);
bool game_restore_text(Game *game, const char *text, const char *path, const char **losses);

#endif
