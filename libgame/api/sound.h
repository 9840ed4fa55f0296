/* An engine's sound, as the rest of the API drives it. */
#ifndef API_SOUND_H
#define API_SOUND_H

#include "api/game.h"

/* Call it before a game's definitions are replaced or freed. */
void host_sound_forget(const Game *game);

/* Brings what the device plays into step with the games on the screen. */
bool host_sound_step(gm_engine *engine);

/* The same before the loop sleeps, if the host may have told some track something since. */
bool host_sound_settle(gm_engine *engine);

/* The nanoseconds for which the loop may sleep before it does that again, or NEVER. */
int64_t host_sound_rest(const gm_engine *engine);

#endif
