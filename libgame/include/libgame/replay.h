/* Recording play, and playing it again. */
#ifndef LIBGAME_REPLAY_H
#define LIBGAME_REPLAY_H

#include <libgame/engine.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Records the game from now on: its state, all that the player and the host do to it, and its hash at every
 * tick. Play begins, if it had not. The file is written as the game goes, so a crash loses a second at most.
 * It replaces no file but a recording.
 *
 * A `path` of NULL ends the recording, and so does destroying the game. If writing fails on the way, the game
 * goes on, the host gets a GM_EVENT_WARNING, and the call that ends the recording gives the error. */
gm_status gm_game_record(gm_engine *engine, gm_handle game, const char *path);

/* Puts the game where a recording of it starts. From then on its ticks play the recording: the host hears no
 * messages or words, and all that would change the game gives GM_ERROR_REFUSED. `warnings` may be NULL.
 *
 * A tick that does not come out as recorded gives GM_ERROR_DATA, which names it. Then, or at the end, or
 * after a call with a `path` of NULL, the host gets a GM_EVENT_REPLAYED, and can play on from there. No call
 * ticks past the end, so gm_game_tick() with INT64_MAX plays all of it at once. */
gm_status gm_game_replay(gm_engine *engine, gm_handle game, const char *path, const char **warnings);

#ifdef __cplusplus
}
#endif

#endif
