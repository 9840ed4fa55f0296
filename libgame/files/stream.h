/* Bytes that can be read at any offset: a file, a part of one, or memory. Any number of threads may read one
 * at once. It is counted, and goes with its last owner. */
#ifndef FILES_STREAM_H
#define FILES_STREAM_H

#include "files/files.h"

typedef struct Stream Stream;

/* A `length` of -1 reaches to the end. Only ordinary files are opened. */
Stream *stream_open(const char *path, int64_t offset, int64_t length, Error *error);

/* All of a file, which errors are to call by another name. */
Stream *stream_open_as(const char *path, const char *name, Error *error);

/* `read` gives all that it is asked for, which lies within the stream, on any number of threads at once. */
typedef struct StreamReader {
    void *context;
    bool (*read)(void *context, int64_t offset, void *bytes, size_t size, Error *error);
    void (*close)(void *context);
} StreamReader;

/* It takes over the reader, even if it fails. */
Stream *stream_of_reader(StreamReader reader, int64_t size, const char *name, Error *error);

/* Gives memory, which the caller fills before the stream is read. */
Stream *stream_to_fill(size_t size, const char *name, uint8_t **bytes, Error *error);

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

/* One of more than `limit` bytes is refused before it is read. */
bool stream_read_all(const Stream *stream, size_t limit, Bytes *bytes, Error *error);

#endif
