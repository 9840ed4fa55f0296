/* A game's recording or replay, of which it has one at most. */
#ifndef API_JOURNAL_H
#define API_JOURNAL_H

#include "api/game.h"

/* Refuses `deed`, such as "be reloaded", while there is either, or a server. */
bool game_check_no_journal(Game *game, const char *deed);

/* After another world has taken the place of `old`. */
void recording_leap(Game *game, const World *old);

/* For a game that is being destroyed. */
void recording_free(Game *game);
void replaying_free(Game *game);

#endif
