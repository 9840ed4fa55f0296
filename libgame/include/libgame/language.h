/* Translations, as gettext's PO files. A language changes what the player reads and may type, and never the
 * world: hashes, saves and replays are the same in all. */
#ifndef LIBGAME_LANGUAGE_H
#define LIBGAME_LANGUAGE_H

#include <libgame/value.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Has the game speak the language of a PO file from now on, or with a `path` of NULL its author's again. A
 * `path` with no dot or slash is a code, such as "pt-BR", and means pt-BR.po, pt_BR.po or pt.po among the
 * game's own files, at their top or in "languages". What the file does not translate stays as it was written.
 * A file with faults gives GM_ERROR_DATA and changes nothing. `warnings`, which may be NULL, gets a line for
 * each entry that is in doubt or cannot be used. */
gm_status gm_game_set_language(gm_engine *engine, gm_handle game, const char *path, const char **warnings);

/* Gives a PO template of all that a player can read in the game's definitions and scripts. */
gm_status gm_game_strings(gm_engine *engine, gm_handle game, const char **text);

#ifdef __cplusplus
}
#endif

#endif
