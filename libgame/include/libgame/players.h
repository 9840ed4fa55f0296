/* Shared worlds with no network: several players in one game, exactly as a server would have them. A player
 * goes by the handle of their character. */
#ifndef LIBGAME_PLAYERS_H
#define LIBGAME_PLAYERS_H

#include <libgame/value.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Makes a game a shared world, before play or a recording has begun. Its own player goes, and is the pattern
 * for those who join. */
gm_status gm_game_share(gm_engine *engine, gm_handle game);

/* Has a player join, and shares the game first if it is not shared yet. A new name gets a copy of the game's
 * player, with that name as its title. One who has quit gets their character back, with its handle. A name
 * that is playing already gives GM_ERROR_REFUSED, and so does a game that a server hosts. */
gm_status gm_game_join(gm_engine *engine, gm_handle game, const char *name, gm_handle *player);

/* Lists those who are playing, oldest character first; also in a game that a server hosts. The list lasts
 * until the next call that gives one. */
gm_status gm_game_players(gm_engine *engine, gm_handle game, const gm_handle **players, int32_t *count);

/* The character leaves its page in the next tick, or within ten seconds if handlers are busy with it. Like
 * the calls that follow, it takes a player who has joined by gm_game_join() and has not quit. */
gm_status gm_player_quit(gm_engine *engine, gm_handle player);

/* Begins a text command for one player. No time passes, so several players can act in one tick: tick the game
 * until gm_player_settled() gives 1. Authors' commands are refused. */
gm_status gm_player_command(gm_engine *engine, gm_handle player, const char *line);

/* Whether all that their joining or their last text command set off has ended, or waits for them. */
gm_status gm_player_settled(gm_engine *engine, gm_handle player, int32_t *settled);

/* As gm_act(), and checked as an act that comes over the network is. */
gm_status gm_player_act(gm_engine *engine, gm_handle player, const char *act, gm_handle target,
                        const gm_value *value);

/* As gm_game_transcript(), of what this player has been told. */
gm_status gm_player_transcript(gm_engine *engine, gm_handle player, const char **lines);

/* As gm_evaluate(), with this one as `player`. */
gm_status gm_player_evaluate(gm_engine *engine, gm_handle player, const char *expression, gm_value *value);

/* Has the game's views, sound and screenshots follow that player, and makes them the one whom the mouse,
 * the keys, gm_act() and gm_game_command() play. It lasts until another is watched, or this one quits. */
gm_status gm_player_watch(gm_engine *engine, gm_handle player);

#ifdef __cplusplus
}
#endif

#endif
