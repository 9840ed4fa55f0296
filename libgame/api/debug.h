/* What a game does for the debug overlays of its views. While none is open, that is nothing. */
#ifndef API_DEBUG_H
#define API_DEBUG_H

#include "api/game.h"
#include "view/debug/record.h"

extern const DebugHost game_debug_host;

/* Shows in the console what the player is told, and faults. */
void debug_report(Game *game, const Report *report);

/* As local_session_advance(), and timed. */
bool debug_advance(Game *game, int64_t nanoseconds);
void debug_free(Game *game);

#endif
