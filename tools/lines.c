#include "lines.h"

#include <string.h>

/* A line begins with an ASCII character, so even with no mark its zero byte shows UTF-16. If that line is
 * empty, nothing is lost by waiting for the next. */
static int32_t first_unit(Lines *lines) {
    int first = getc(lines->file), second = first == EOF ? EOF : getc(lines->file);
    lines->width = !second || (first == 0xff && second == 0xfe)  ? WIDE_LITTLE
                   : !first || (first == 0xfe && second == 0xff) ? WIDE_BIG
                                                                 : NARROW;
    if (lines->width != NARROW && second != EOF)
        return lines->width == WIDE_BIG ? first << 8 | second : second << 8 | first;
    if (second != EOF) (void)ungetc(second, lines->file);
    return first;
}

/* A byte, or 16 bits; EOF at the end. */
static int32_t next_unit(Lines *lines) {
    if (lines->width == WIDTH_UNKNOWN) return first_unit(lines);
    int first = getc(lines->file), second = first == EOF || lines->width == NARROW ? 0 : getc(lines->file);
    if (first == EOF || second == EOF) return EOF;
    return lines->width == WIDE_BIG ? first << 8 | second : second << 8 | first;
}

static size_t put_code(char *out, int32_t code) {
    int more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    *out++ = (char)(more ? (0xff80 >> more & 0xff) | code >> 6 * more : code);
    for (int i = more - 1; i >= 0; i--) *out++ = (char)(0x80 | (code >> 6 * i & 0x3f));
    return (size_t)more + 1;
}

bool lines_next(Lines *lines) {
    size_t length = 0;
    int32_t unit = next_unit(lines);
    if (unit == '\n' && lines->after_return) unit = next_unit(lines);
    if (unit == EOF) return false;
    lines->number++;
    lines->fault = NULL;
    for (; unit != EOF && unit != '\n' && unit != '\r'; unit = next_unit(lines)) {
        if (!unit || length >= MAX_LINE_BYTES) {
            lines->fault = unit ? "this line has more than 64 KiB" : "this is not text: it holds a zero byte";
            break;
        }
        if (lines->width == NARROW)
            lines->text[length++] = (char)unit;
        else
            length += put_code(lines->text + length,
                               (unit & 0xfc00) == 0xd800
                                   ? 0x10000 + ((unit & 0x3ff) << 10 | (next_unit(lines) & 0x3ff))
                                   : unit);
    }
    lines->after_return = unit == '\r';
    lines->text[length - (unit == EOF && length && lines->text[length - 1] == '\x1a')] = 0;
    while (strncmp(lines->text, "\xef\xbb\xbf", 3) == 0)
        memmove(lines->text, lines->text + 3, strlen(lines->text + 3) + 1);
    return true;
}
