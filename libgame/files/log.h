/* A file that is added to bit by bit. `path` is for the errors. */
#ifndef FILES_LOG_H
#define FILES_LOG_H

#include <stddef.h>

#include "base/error.h"

typedef struct Log {
    int file;
} Log;

/* The file must be there. */
bool log_open(Log *log, const char *path, Error *error);
bool log_add(Log *log, const char *path, const char *bytes, size_t size, Error *error);
bool log_close(Log *log, const char *path, Error *error);

/* Opens, adds and closes. It makes the file if need be, for its owner alone. */
bool log_add_once(const char *path, const char *bytes, size_t size, Error *error);

#endif
