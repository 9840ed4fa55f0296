/* Saving a game, and putting another world in the place of its own. Each sets the engine's error if it fails.
 */
#ifndef API_SAVE_H
#define API_SAVE_H

#include "api/game.h"

bool game_save(Game *game, const char *path);

/* `losses` may be NULL. */
bool game_restore(Game *game, const char *path, const char **losses);

/* Takes over the world, even if it fails. The host's handles and listeners pass to it, and the old one is
 * destroyed. */
bool game_replace_world(Game *game, World *world);

#endif
