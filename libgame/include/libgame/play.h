/* Playing: what a player does, and what they are told. */
#ifndef LIBGAME_PLAY_H
#define LIBGAME_PLAY_H

#include <libgame/value.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Has the player do something, as the mouse or a text command would. The next tick delivers it. What the
 * player cannot do just now gives GM_ERROR_REFUSED. Where an act takes no `target` or `value`, pass 0 or
 * NULL.
 *
 * "click", "look", "talk", "attack", "equip" and "unequip" take a target. "use" takes a target, and as its
 * value the carried item that is used on it, if any. "drop" takes a target, and perhaps a count. "walk" takes
 * a target, or else a list of x and y.
 *
 * "choose" takes the number of an option, from 1. "answer" takes text, and "key" the name of a key. "skip",
 * which ends a line of speech, and "close", which shuts a close-up, take nothing. Nor do "swing", which
 * attacks whatever is faced, or "next" and "previous", which turn the pages of a game with no player.
 *
 * After "skip_cutscene", gm_engine_step() and gm_game_advance() run the game flat out and in silence until
 * the cut-scene ends or offers a choice. gm_game_tick() still runs just the ticks that it is asked to.
 *
 * "widget" uses a widget of one of the game's own interfaces. It takes a list: the interface's name, the
 * widget's name, an event such as "click" or "change", the event's value, and then the items that the widget
 * is repeated for. */
gm_status gm_act(gm_engine *engine, gm_handle game, const char *act, gm_handle target, const gm_value *value);

/* Carries out a text command, such as "use rope on well", and runs the game until all that it set off has
 * ended or waits for the player, for a minute of the game's time at most. The first command lets the game's
 * opening run before it. An empty line says where the player is, and "quit" is left to the host. A command
 * that fails gives an error, which for a player's mistake is GM_ERROR_REFUSED.
 *
 * It stops early, with `done` 0, whenever a message, a word or a run needs the host, and after every few
 * hundred busy ticks. Poll the events then, and call it again with a `line` of NULL. If `done` is NULL it
 * never stops for the host. gm_game_transcript() gives the output. */
gm_status gm_game_command(gm_engine *engine, gm_handle game, const char *line, int32_t *done);

/* Takes all that the player has been told since the last call, as lines that each end in a newline. A game
 * keeps the last 8 MiB or so. */
gm_status gm_game_transcript(gm_engine *engine, gm_handle game, const char **lines);

/* Asks for a GM_EVENT_OUTPUT for each thing that the player is told, as a host that shows speech itself
 * needs; or with 0 for no more. */
gm_status gm_game_watch_output(gm_engine *engine, gm_handle game, int32_t watch);

#ifdef __cplusplus
}
#endif

#endif
