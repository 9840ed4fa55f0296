/* What the files of this folder share about the operating system. */
#ifndef FILES_SYSTEM_H
#define FILES_SYSTEM_H

#include <sys/stat.h>

#include "files/paths.h"

/* Refuses folders, pipes, sockets and devices. */
bool system_check_ordinary(const struct stat *status, const char *verb, const char *path, Error *error);

/* Opens one to be read, and gives its size. -1 after an error. */
int system_open_ordinary(const char *path, int64_t *size, Error *error);

/* Gives each part of `path`, from `start` on, the letter case that it has on the disk. `written` is for
 * errors; with none, a missing file is ERROR_NOT_FOUND, and has no message. */
bool path_match(char *path, size_t start, const char *written, Error *error);

/* Where a file that is to replace `path` must go, past any links. Refuses what is odd or read-only. */
bool system_find_target(const char *path, char target[PATH_BYTES], Error *error);

/* Makes a file's new name outlast a power cut. */
void system_sync_folder(const char *target);

#endif
