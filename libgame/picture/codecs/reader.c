#include "picture/codecs/reader.h"

#include <string.h>

#include "base/geometry.h"

void reader_restart(Reader *reader, int64_t at) {
    reader->at = at;
    reader->ran_out = false;
    reader->fault.kind = ERROR_NONE;
}

static bool cover(Reader *reader) {
    if (reader->at >= reader->window_at && reader->at < reader->window_at + reader->window_size) return true;
    reader->window_at = reader->at;
    reader->window_size =
        stream_read(reader->stream, reader->at, reader->window, sizeof reader->window, &reader->fault);
    return reader->window_size > 0;
}

size_t reader_take(Reader *reader, void *bytes, size_t count) {
    size_t done = 0;
    while (done < count && cover(reader)) {
        int64_t skip = reader->at - reader->window_at;
        int64_t step = min64((int64_t)(count - done), reader->window_size - skip);
        memcpy((uint8_t *)bytes + done, reader->window + skip, (size_t)step);
        done += (size_t)step;
        reader->at += step;
    }
    if (done < count) {
        memset((uint8_t *)bytes + done, 0, count - done);
        reader->ran_out = true;
    }
    return done;
}

uint32_t reader_number(Reader *reader, size_t bytes) {
    uint8_t parts[4] = {0};
    (void)reader_take(reader, parts, bytes);
    return parts[0] | (uint32_t)parts[1] << 8 | (uint32_t)parts[2] << 16 | (uint32_t)parts[3] << 24;
}
