#include "sound/decoders/reader.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/geometry.h"

const uint8_t *reader_peek(Reader *reader, int64_t at, int32_t count) {
    if (reader->failed || at < 0 || at > stream_size(reader->stream) - count) return NULL;
    if (at < reader->start || at + count > reader->start + reader->count) {
        /* One who is searching backwards will want what lies before. */
        bool backwards = at < reader->start && count <= READER_BYTES / 2;
        reader->start = backwards ? max64(at - READER_BYTES / 2, 0) : at;
        reader->count =
            stream_read(reader->stream, reader->start, reader->bytes, READER_BYTES, reader->error);
        reader->failed = reader->count < 0;
    }
    return at + count <= reader->start + reader->count ? reader->bytes + (at - reader->start) : NULL;
}

bool reader_has(Reader *reader, int64_t at, const char *text) {
    const uint8_t *bytes = reader_peek(reader, at, (int32_t)strlen(text));
    return bytes && memcmp(bytes, text, strlen(text)) == 0;
}

bool reader_refuse(Reader *reader, const char *format, ...) {
    if (reader->failed) return false;
    char cause[200];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    return FAIL(reader->error, ERROR_DATA, "%.800s: %s", stream_name(reader->stream), cause);
}
