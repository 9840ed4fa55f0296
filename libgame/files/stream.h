/* Bytes that can be read at any offset: a file, a part of one, or memory. Any number of threads may read one
 * at once. It is counted, and goes with its last owner. */
#ifndef FILES_STREAM_H
#define FILES_STREAM_H

#include "files/files.h"

typedef struct Stream Stream;

/* A `length` of -1 reaches to the end. Only ordinary files are opened. */
Stream *stream_open(const char *path, int64_t offset, int64_t length, Error *error);

/* Copies the bytes. `name` is for errors. */
Stream *stream_of_memory(const void *bytes, size_t size, const char *name, Error *error);

Stream *stream_retain(Stream *stream);
void stream_release(Stream *stream);

const char *stream_name(const Stream *stream);
int64_t stream_size(const Stream *stream);

/* Gives how many bytes it read, which is fewer only at the end; or -1 after an error. */
int64_t stream_read(const Stream *stream, int64_t offset, void *bytes, size_t size, Error *error);

/* All of it, or as much of its start as `limit` allows. */
bool stream_read_start(const Stream *stream, size_t limit, Bytes *bytes, Error *error);

#endif
