#include "base/buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static char *room_for(Buffer *buffer, size_t count) {
    buffer->failed = buffer->failed || count > INT32_MAX ||
                     !ARRAY_RESERVE(&buffer->bytes, buffer->bytes.count + (int64_t)count + 1);
    if (buffer->failed) return NULL;
    buffer->bytes.count += (int32_t)count;
    buffer->bytes.items[buffer->bytes.count] = 0;
    return buffer->bytes.items + buffer->bytes.count - count;
}

void buffer_add_bytes(Buffer *buffer, const char *bytes, size_t count) {
    char *room = room_for(buffer, count);
    if (room) memcpy(room, bytes, count);
}

void buffer_add(Buffer *buffer, const char *text) {
    buffer_add_bytes(buffer, text, strlen(text));
}

void buffer_format(Buffer *buffer, const char *format, ...) {
    va_list arguments, again;
    va_start(arguments, format);
    va_copy(again, arguments);
    int length = vsnprintf(NULL, 0, format, arguments);
    char *room = room_for(buffer, length < 0 ? SIZE_MAX : (size_t)length);
    if (room) (void)vsnprintf(room, (size_t)length + 1, format, again);
    va_end(again);
    va_end(arguments);
}

void buffer_add_number(Buffer *buffer, Number number) {
    Digits digits = number_digits(number);
    buffer_add(buffer, digits.text);
}

void buffer_add_quoted(Buffer *buffer, const char *text) {
    buffer_add(buffer, "\"");
    for (const char *plain = text;; text++) {
        unsigned char c = (unsigned char)*text;
        if (c >= ' ' && c != '"' && c != '\\' && c != 0x7f) continue;
        buffer_add_bytes(buffer, plain, (size_t)(text - plain));
        if (!c) break;
        if (c == '\n' || c == '\t' || c == '"' || c == '\\')
            buffer_format(buffer, "\\%c", c == '\n' ? 'n' : c == '\t' ? 't' : c);
        else
            buffer_format(buffer, "\\%03o", c);
        plain = text + 1;
    }
    buffer_add(buffer, "\"");
}

const char *buffer_text(const Buffer *buffer) {
    return buffer->bytes.count ? buffer->bytes.items : "";
}

void buffer_cut(Buffer *buffer, int32_t count) {
    if (count < buffer->bytes.count) buffer->bytes.items[buffer->bytes.count = count] = 0;
}

void buffer_free(Buffer *buffer) {
    ARRAY_FREE(&buffer->bytes);
    buffer->failed = false;
}
