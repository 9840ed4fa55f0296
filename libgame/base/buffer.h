/* Text that is built piece by piece. Zeroed is empty. Once memory has run out, adding does nothing, so a
 * writer checks `failed` once, at the end. */
#ifndef BASE_BUFFER_H
#define BASE_BUFFER_H

#include "base/array.h"
#include "base/error.h"
#include "base/number.h"

typedef struct Buffer {
    ARRAY(char) bytes; /* Terminated, unless there are none. */
    bool failed;
} Buffer;

void buffer_add_bytes(Buffer *buffer, const char *bytes, size_t count);
void buffer_add(Buffer *buffer, const char *text);
void buffer_format(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);
void buffer_add_number(Buffer *buffer, Number number);

/* In double quotes, with backslashes before quotes and backslashes, and control characters spelt out. */
void buffer_add_quoted(Buffer *buffer, const char *text);

const char *buffer_text(const Buffer *buffer);

/* Keeps the first `count` bytes. */
void buffer_cut(Buffer *buffer, int32_t count);
void buffer_free(Buffer *buffer);

#endif
