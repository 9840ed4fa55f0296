/* The players whom a host has joined to a game itself. */
#ifndef API_PLAYERS_H
#define API_PLAYERS_H

#include "api/game.h"

/* Follows a change of the game's language, world or definitions. Those whom a new world lacks are let go. */
void players_follow(Game *game);
void players_free(Game *game);

#endif
