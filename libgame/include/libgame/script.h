/* Scripts: running statements, working out expressions, and a host's own words. */
#ifndef LIBGAME_SCRIPT_H
#define LIBGAME_SCRIPT_H

#include <libgame/value.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Adds a word to the scripts of every game that the engine makes or loads from now on. In `usage`, such as
 * "shake WHO for SECONDS", a name that begins with a capital stands for an argument, and the rest is written
 * as it is.
 *
 * A handler that comes to the word waits, and the host gets a GM_EVENT_WORD. The word may stand after an
 * equals sign, and then gives what the host replies. */
gm_status gm_engine_define_word(gm_engine *engine, const char *usage);

/* Answers a GM_EVENT_WORD, whose `number` is `run`. The handler goes on at once, with no time passing.
 * `value` may be NULL for none. If `fault` is not NULL, the handler ends with that as its fault instead. */
gm_status gm_reply(gm_engine *engine, gm_handle game, int64_t run, const gm_value *value, const char *fault);

/* Runs lines of script as a handler of a game, page or object, which is their `self`. So a host can do all
 * that a script can. Pass values as `locals`, and never by pasting them into the text.
 *
 * They run at once. If they end without waiting, `run` gets 0 and `value` what they returned, and a fault in
 * them gives GM_ERROR_DATA. Otherwise `run` gets a number, which a GM_EVENT_DONE bears when they end. Either
 * may be NULL. */
gm_status gm_run(gm_engine *engine, gm_handle self, const char *lines, const gm_param *locals, int32_t count,
                 int64_t *run, gm_value *value);

/* Works out an expression, such as "player has lamp". It cannot change the game. */
gm_status gm_evaluate(gm_engine *engine, gm_handle game, const char *expression, gm_value *value);

#ifdef __cplusplus
}
#endif

#endif
