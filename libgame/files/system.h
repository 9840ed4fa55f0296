/* What the files of this folder share about the operating system. */
#ifndef FILES_SYSTEM_H
#define FILES_SYSTEM_H

#include <sys/stat.h>

#include "files/files.h"

enum { PATH_BYTES = 4096 };

/* Sets the error to `cannot VERB "path": cause`, from an errno value. It is always false. */
bool system_fail(Error *error, const char *verb, const char *path, int number);

/* Refuses folders, pipes, sockets and devices. */
bool system_check_ordinary(const struct stat *status, const char *verb, const char *path, Error *error);

/* Opens one to be read, and gives its size. -1 after an error. */
int system_open_ordinary(const char *path, int64_t *size, Error *error);

/* How much of a path names its folder, with the last slash. */
size_t path_folder_length(const char *path);

/* Writes the path of `name` in the folder that holds `path`. False, with errno set, if it is too long. */
bool path_beside(char beside[PATH_BYTES], const char *path, const char *name);

/* Gives each part of `path`, from `start` on, the letter case that it has on the disk. `written` is for
 * errors; with none, a missing file is ERROR_NOT_FOUND, and has no message. */
bool path_match(char *path, size_t start, const char *written, Error *error);

/* Where a file that is to replace `path` must go, past any links. Refuses what is odd or read-only. */
bool system_find_target(const char *path, char target[PATH_BYTES], Error *error);

/* file_replace() in two halves, so that many files can be written before any is replaced. One that has been
 * staged must be committed or discarded. */
typedef struct Staged {
    char target[PATH_BYTES], draft[PATH_BYTES];
    const char *path;
} Staged;

bool file_stage(const char *path, const void *data, size_t size, Staged *staged, Error *error);
bool file_commit(const Staged *staged, Error *error);
void file_discard(const Staged *staged);

/* Makes a file's new name outlast a power cut. */
void system_sync_folder(const char *target);

#endif
