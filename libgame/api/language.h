/* The language that a game speaks, as the rest of the API sets it. */
#ifndef API_LANGUAGE_H
#define API_LANGUAGE_H

#include "api/game.h"

/* As gm_game_set_language(). */
bool game_set_language(Game *game, const char *path, const char **warnings);

#endif
