/* Paths in buffers of one size, and files that are replaced in two steps. */
#ifndef FILES_PATHS_H
#define FILES_PATHS_H

#include "files/files.h"

enum { PATH_BYTES = 4096 };

/* Sets the error to `cannot VERB "path": cause`, from an errno value. It is always false. */
bool system_fail(Error *error, const char *verb, const char *path, int number);

/* How much of a path names its folder, with the last slash. */
size_t path_folder_length(const char *path);

/* Writes the path of `name` in the folder that holds `path`. False, with errno set, if it is too long. */
bool path_beside(char beside[PATH_BYTES], const char *path, const char *name);

/* file_replace() in two halves, so that many files can be written before any is replaced. One that has been
 * staged must be committed or discarded. */
typedef struct Staged {
    char target[PATH_BYTES], draft[PATH_BYTES];
    const char *path;
} Staged;

bool file_stage(const char *path, const void *data, size_t size, Staged *staged, Error *error);
bool file_commit(const Staged *staged, Error *error);
void file_discard(const Staged *staged);

#endif
