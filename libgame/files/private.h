/* A server's own files: nobody else may read them, and no second server may use them. */
#ifndef FILES_PRIVATE_H
#define FILES_PRIVATE_H

#include "base/error.h"

/* Makes an empty file for its owner alone, unless one of that name is there. */
bool file_make_private(const char *path, Error *error);

/* Puts a finished draft on the disk, and then gives it its name. */
bool file_publish(const char *draft, const char *path, Error *error);

typedef struct FileLock FileLock;

/* It lasts until it is left or the process ends, however that comes. One that is held is ERROR_REFUSED. */
FileLock *file_lock(const char *path, Error *error);
void file_unlock(FileLock *lock);

#endif
