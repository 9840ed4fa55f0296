/* When a game's library is reviewed: between paintings, and only if something has happened or is due. */
#ifndef API_UPKEEP_H
#define API_UPKEEP_H

#include "api/game.h"

/* For a game's start and its end. The second is safe without the first. */
bool upkeep_start(Game *game);
void upkeep_end(Game *game);

/* Call it when the game has another library. */
void upkeep_restart(Game *game);

/* The game's own, with what the host has set in its place. */
Budget upkeep_budget(const Game *game);

/* These go around the painting of any window, and of a screenshot. NONE is the page in play. */
void upkeep_before_painting(gm_engine *engine);
void upkeep_after_painting(gm_engine *engine);
void upkeep_before_shot(Game *game, int32_t page);

/* A host may add any number of its pictures without painting. */
void upkeep_after_adding(Game *game, size_t bytes);

/* The nanoseconds until some game may have something to release, or NEVER. */
int64_t upkeep_rest(const gm_engine *engine);

/* Has the next review read a page ahead. A tick may call it. */
void upkeep_ask(Game *game, int32_t page);

/* Has the next review choose again what to read ahead. */
void upkeep_guess_again(Game *game);

/* Reviews now. It can only fail for memory. */
bool upkeep_review(Game *game, const Budget *budget, Error *error);

/* Keeps a library that no view shows yet within the game's budget. */
void upkeep_hold_down(const Game *game, Library *library);

#endif
