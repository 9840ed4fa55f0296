/* Reading and writing files. Errors name the file and the cause. */
#ifndef FILES_FILES_H
#define FILES_FILES_H

#include <stddef.h>
#include <stdint.h>

#include "base/arena.h"
#include "base/error.h"

/* Bytes to free(). A zero byte, not counted, follows them. */
typedef struct Bytes {
    uint8_t *data;
    size_t size;
} Bytes;

/* Reads all of an ordinary file. One of more than `limit` bytes is refused before it is read. */
bool file_read(const char *path, size_t limit, Bytes *bytes, Error *error);

/* Reads the first `limit` bytes of an ordinary file, or all of a shorter one. */
bool file_read_start(const char *path, size_t limit, Bytes *bytes, Error *error);

/* Replaces a file in one step: after a failure or a kill, the old one is whole. A link stays a link. */
bool file_replace(const char *path, const void *data, size_t size, Error *error);

/* The same, for a file that only its owner may ever read. */
bool file_replace_private(const char *path, const void *data, size_t size, Error *error);

/* Gives the next bytes of a file, which need last only until it is called again; at the end, none. */
typedef bool NextBytes(void *context, const void **data, size_t *size, Error *error);

/* The same, for a file that is made piece by piece. If `next` fails, nothing is replaced. */
bool file_replace_by(const char *path, NextBytes *next, void *context, Error *error);

/* Text that is the same for two paths exactly when they lead to one file by way of one folder, so that the
 * paths written in it mean the same too. */
typedef struct FileKey {
    char text[72];
} FileKey;

bool file_key(const char *path, FileKey *key, Error *error);

/* It differs once the file has been written, and is 0 if there is none. */
uint64_t file_stamp(const char *path);

bool path_is_folder(const char *path);

/* Whether the path ends in `suffix`, such as ".tmx", in any letter case. */
bool path_has_suffix(const char *path, const char *suffix);

/* Finds the file that `written` means inside the file `holder` (with none, in the working folder), and
 * gives a path in `arena` that opens as it is. Backslashes separate too, and where no file has the exact
 * letter case, another case will do. A missing file is an error that offers a near name. */
const char *path_resolve(Arena *arena, const char *holder, const char *written, Error *error);

/* Makes a path that depends on the working folder into one, in `arena`, that does not. False when memory runs
 * out. */
bool path_anchor(Arena *arena, const char **path);
bool path_anchor_all(Arena *arena, const char **paths, int32_t count);

#endif
