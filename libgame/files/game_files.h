/* Where a game's files are: in a folder, or in packs laid over each other. NULL stands for all of the
 * system's files, with which a host's own paths are read. Any thread may call any of these. */
#ifndef FILES_GAME_FILES_H
#define FILES_GAME_FILES_H

#include "files/stream.h"

typedef struct Files Files;

/* The files in the folder that holds `path`. */
Files *files_of_folder(const char *path, Error *error);

Files *files_retain(Files *files);
void files_release(Files *files);

/* As path_resolve(). What it gives is for errors and for the calls below: the system may not know it. */
const char *files_resolve(const Files *files, Arena *arena, const char *holder, const char *written,
                          Error *error);

/* The stream is the caller's alone, and may outlive the files. */
Stream *files_open(Files *files, const char *path, Error *error);

/* As file_read() and file_key(). */
bool files_read(Files *files, const char *path, size_t limit, Bytes *bytes, Error *error);
bool files_key(const Files *files, const char *path, FileKey *key, Error *error);

#endif
