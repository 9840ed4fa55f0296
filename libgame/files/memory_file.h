/* Bytes with a path, for libraries that open nothing but files. Nothing else can change or shorten them. */
#ifndef FILES_MEMORY_FILE_H
#define FILES_MEMORY_FILE_H

#include <stddef.h>

#include "base/error.h"

/* No two have the same path while the process lasts, since libraries keep what they read by its path. */
typedef struct MemoryFile {
    char path[256];
    int descriptor; /* Or -1, where the system has no such thing and it is a temporary file. */
} MemoryFile;

bool memory_file_create(MemoryFile *file, const void *bytes, size_t size, Error *error);
void memory_file_destroy(MemoryFile *file);

#endif
