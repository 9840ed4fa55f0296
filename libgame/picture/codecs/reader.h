/* Reads a stream a few bytes at a time, through a small window. */
#ifndef PICTURE_CODECS_READER_H
#define PICTURE_CODECS_READER_H

#include "files/stream.h"

enum { READER_WINDOW = 8192 };

/* Zeroed but for `stream`, it stands at the start. Set `at` to move it. */
typedef struct Reader {
    const Stream *stream;
    int64_t at;
    bool ran_out; /* Set by a read that came short, */
    Error fault;  /* and if the system was at fault, this too. */
    int64_t window_at, window_size;
    uint8_t window[READER_WINDOW];
} Reader;

/* Moves it, and forgets its failures. */
void reader_restart(Reader *reader, int64_t at);

/* Gives how many bytes there were. The rest are set to zero. */
size_t reader_take(Reader *reader, void *bytes, size_t count);

/* A little-endian number of up to four bytes. */
uint32_t reader_number(Reader *reader, size_t bytes);

#endif
