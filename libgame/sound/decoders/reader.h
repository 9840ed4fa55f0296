/* Looking at a stream's bytes, a few at a time. */
#ifndef SOUND_DECODERS_READER_H
#define SOUND_DECODERS_READER_H

#include "files/stream.h"

enum { READER_BYTES = 8192 };

typedef struct Reader {
    const Stream *stream;
    Error *error;
    bool failed; /* The stream could not be read, and the error says why. */
    int64_t start, count;
    uint8_t bytes[READER_BYTES];
} Reader;

/* NULL if they are not all there. They are good until the next call. */
const uint8_t *reader_peek(Reader *reader, int64_t at, int32_t count);
bool reader_has(Reader *reader, int64_t at, const char *text);

/* Sets an error that names the file, unless reading has failed. It is always false. */
bool reader_refuse(Reader *reader, const char *format, ...) PRINTF_LIKE(2, 3);

static inline uint64_t number_at(const uint8_t *bytes, int32_t count, bool big_endian) {
    uint64_t number = 0;
    for (int32_t i = 0; i < count; i++) number = number << 8 | bytes[big_endian ? i : count - 1 - i];
    return number;
}

/* Of up to 7 bytes. */
static inline int64_t little_at(const uint8_t *bytes, int32_t count) {
    return (int64_t)number_at(bytes, count, false);
}

static inline int64_t big_at(const uint8_t *bytes, int32_t count) {
    return (int64_t)number_at(bytes, count, true);
}

#endif
