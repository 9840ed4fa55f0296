/* The translations that come with a game: CODE.po, at the top of its files or in their "languages" folder. */
#ifndef PLAY_LANGUAGE_SHELF_H
#define PLAY_LANGUAGE_SHELF_H

#include "files/game_files.h"

/* Whether it is a code, such as "fr", and so no path. */
bool shelf_is_code(const char *text);

/* Gives the path for a code. pt-BR may be written pt_BR, and failing that pt will do. */
const char *shelf_find(const Files *files, Arena *arena, const char *code, Error *error);

/* Adds the path of each. */
bool shelf_list(const Files *files, Arena *arena, Paths *paths, Error *error);

#endif
