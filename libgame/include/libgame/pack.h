/* Packs, and what a game may read.
 *
 * A pack is a game in one file, for release, and gm_game_load() takes one as it takes a folder. Saves and
 * replays of a folder serve for its pack, and the other way about. */
#ifndef LIBGAME_PACK_H
#define LIBGAME_PACK_H

#include <libgame/engine.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Where a game's files are. A file in an overlay takes the place of the one of the same name below it, so
 * that a patch, a mod or a translation holds only what it changes. A game reads nothing outside its folder,
 * by a path or by a link, unless it lies in one that is allowed. A Tiled map may reach its tilesets anywhere.
 */
typedef struct gm_load_desc {
    size_t size;                 /* Set by the init call. */
    const char *path;            /* As for gm_game_load(). */
    const char *const *overlays; /* Packs or folders, with the last on top. Default: none. */
    const char *const *allowed;  /* Further folders, or single files. Default: none. */
    int32_t overlay_count;       /* At most 256. */
    int32_t allowed_count;       /* At most 256. */
    int32_t preload; /* 1 if it is to be shown at once: a pack's first background is decoded meanwhile.
                        Default: 0. */
} gm_load_desc;

/* Fills in the defaults. */
void gm_load_desc_init(gm_load_desc *desc, size_t size);

/* As gm_game_load(). */
gm_status gm_game_load_with(gm_engine *engine, const gm_load_desc *desc, gm_handle *game);

/* As gm_game_check(). It also verifies every entry of every pack. */
gm_status gm_game_check_with(gm_engine *engine, const gm_load_desc *desc, const char **warnings);

/* Checks a game and its translations, and then writes the files that it uses, from all of its layers, into
 * one pack. The same files give the same bytes. After an error `target` is as it was. `warnings` may be NULL.
 */
gm_status gm_game_pack(gm_engine *engine, const gm_load_desc *desc, const char *target,
                       const char **warnings);

/* The same, but it writes only the files that the last overlay adds or changes, as a pack to lay over the
 * rest. */
gm_status gm_game_pack_patch(gm_engine *engine, const gm_load_desc *desc, const char *target,
                             const char **warnings);

/* Lists the files of this machine that a game needs besides its own and the library, for whoever ships it.
 * There is a line for each, with tabs between its fields. Later versions may add fields, and kinds of line.
 *
 * "module", its name, its path: a part of the library that is loaded at first use.
 *
 * "sound_font", nothing, its path: the instruments for MIDI.
 *
 * "font", its family, its path, and the first name in the list of fonts that led to it: one of the system's
 * that the game's text is drawn with, in any of its languages, plain, bold or italic. A file comes once for
 * each such name.
 *
 * It gives GM_ERROR_PLATFORM if this machine lacks a module or a sound font that the game needs. */
gm_status gm_game_needs(gm_engine *engine, gm_handle game, const char **text);

#ifdef __cplusplus
}
#endif

#endif
