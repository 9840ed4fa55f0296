/* A folder of files that can be had again, and that several programs may share. Their names are 64
 * hexadecimal digits. Nothing in it is flushed to the disk, so whoever reads a file checks it. */
#ifndef FILES_CACHE_H
#define FILES_CACHE_H

#include "base/buffer.h"

/* Adds the path of the user's, with no last slash. */
bool cache_of_user(Buffer *path, Error *error);

/* Makes the folder, and removes its files and drafts that have not been touched for so many days. */
bool cache_open(const char *folder, int32_t days, Error *error);
void cache_touch(const char *path);

/* A file that gets its name only once it is whole. */
typedef struct Draft Draft;

Draft *draft_create(const char *folder, Error *error);
bool draft_add(Draft *draft, const void *bytes, size_t size, Error *error);

/* Each frees it, even if it fails. */
bool draft_keep(Draft *draft, const char *path, Error *error);
void draft_discard(Draft *draft);

#endif
