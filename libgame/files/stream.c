#include "files/stream.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "files/system.h"

struct Stream {
    _Atomic int32_t owners;
    int file; /* Or -1, and then the reader or else `memory` has the bytes. */
    StreamReader reader;
    int64_t start, size;
    char *name;
    uint8_t memory[];
};

static Stream *create(const char *name, size_t room, Error *error) {
    Stream *stream = room < SIZE_MAX / 2 ? malloc(sizeof *stream + room) : NULL;
    char *copy = text_copy(name);
    if (stream && copy) {
        *stream = (Stream){.owners = 1, .file = -1, .size = (int64_t)room, .name = copy};
        return stream;
    }
    free(stream);
    free(copy);
    (void)FAIL_MEMORY(error);
    return NULL;
}

static void destroy(Stream *stream) {
    if (stream->file >= 0) (void)close(stream->file);
    if (stream->reader.close) stream->reader.close(stream->reader.context);
    free(stream->name);
    free(stream);
}

static Stream *open_part(const char *path, const char *name, int64_t offset, int64_t length, Error *error) {
    Stream *stream = create(name, 0, error);
    int64_t size = 0;
    if (!stream) return NULL;
    stream->file = system_open_ordinary(path, &size, error);
    bool fits = offset >= 0 && offset <= size && length >= -1 && length <= size - offset;
    if (stream->file >= 0 &&
        (fits || FAIL(error, ERROR_DATA, "%.800s: that part lies outside the file, which has %jd bytes", path,
                      (intmax_t)size))) {
        stream->start = offset;
        stream->size = length < 0 ? size - offset : length;
        return stream;
    }
    destroy(stream);
    return NULL;
}

Stream *stream_open(const char *path, int64_t offset, int64_t length, Error *error) {
    return open_part(path, path, offset, length, error);
}

Stream *stream_open_as(const char *path, const char *name, Error *error) {
    return open_part(path, name, 0, -1, error);
}

Stream *stream_of_reader(StreamReader reader, int64_t size, const char *name, Error *error) {
    Stream *stream = create(name, 0, error);
    if (stream)
        stream->reader = reader, stream->size = size;
    else
        reader.close(reader.context);
    return stream;
}

Stream *stream_to_fill(size_t size, const char *name, uint8_t **bytes, Error *error) {
    Stream *stream = create(name, size, error);
    *bytes = stream ? stream->memory : NULL;
    return stream;
}

Stream *stream_of_memory(const void *bytes, size_t size, const char *name, Error *error) {
    Stream *stream = create(name, size, error);
    if (stream && size) memcpy(stream->memory, bytes, size);
    return stream;
}

Stream *stream_retain(Stream *stream) {
    stream->owners++;
    return stream;
}

void stream_release(Stream *stream) {
    if (stream && !--stream->owners) destroy(stream);
}

const char *stream_name(const Stream *stream) {
    return stream->name;
}

int64_t stream_size(const Stream *stream) {
    return stream->size;
}

int64_t stream_read(const Stream *stream, int64_t offset, void *bytes, size_t size, Error *error) {
    if (offset < 0 || offset >= stream->size) return 0;
    if (size > (uint64_t)(stream->size - offset)) size = (size_t)(stream->size - offset);
    if (stream->reader.read)
        return stream->reader.read(stream->reader.context, offset, bytes, size, error) ? (int64_t)size : -1;
    if (stream->file < 0) {
        memcpy(bytes, stream->memory + offset, size);
        return (int64_t)size;
    }
    size_t done = 0;
    while (done < size) {
        ssize_t got =
            pread(stream->file, (uint8_t *)bytes + done, size - done, stream->start + offset + (int64_t)done);
        if (got == 0) break;
        if (got > 0)
            done += (size_t)got;
        else if (errno != EINTR)
            return system_fail(error, "read", stream->name, errno), -1;
    }
    return (int64_t)done;
}

bool stream_read_start(const Stream *stream, size_t limit, Bytes *bytes, Error *error) {
    size_t wanted = (uint64_t)stream->size < limit ? (size_t)stream->size : limit;
    *bytes = (Bytes){0};
    uint8_t *data = wanted < SIZE_MAX ? malloc(wanted + 1) : NULL;
    if (!data) return FAIL_MEMORY(error);
    int64_t got = stream_read(stream, 0, data, wanted, error);
    if (got < 0) {
        free(data);
        return false;
    }
    data[got] = 0;
    *bytes = (Bytes){data, (size_t)got};
    return true;
}

bool stream_read_all(const Stream *stream, size_t limit, Bytes *bytes, Error *error) {
    *bytes = (Bytes){0};
    if ((uint64_t)stream->size <= limit) return stream_read_start(stream, limit, bytes, error);
    return FAIL(error, ERROR_LIMIT, "cannot read \"%.800s\": it has %jd bytes, and the limit is %zu",
                stream->name, (intmax_t)stream->size, limit);
}
