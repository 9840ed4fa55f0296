/* The folders in which a player's own files are kept. */
#ifndef FILES_FOLDERS_H
#define FILES_FOLDERS_H

#include "base/buffer.h"
#include "files/game_files.h"

/* Adds the path of the folder in which the user's programs keep their data, with no last slash. */
bool folder_of_user(Buffer *path, Error *error);

/* Makes a folder and those above it, unless they are there. */
bool folder_make(const char *path, Error *error);

/* The same, but open to others as far as the umask allows. */
bool folder_make_shared(const char *path, Error *error);

/* Adds the names that end so. A folder that is not there has none. */
bool folder_list(const char *path, const char *suffix, Arena *arena, Paths *names, Error *error);

/* False only if there is surely nothing of that name. */
bool file_is_there(const char *path);

/* One that is not there is no error. */
bool file_remove(const char *path, Error *error);

bool file_rename(const char *path, const char *to, Error *error);

#endif
