#include "lines.h"

#include <iconv.h>
#include <string.h>
#include <strings.h>

static int next_byte(Lines *lines) {
    bool ready = lines->put_back || !lines->wait || lines->wait(lines->context);
    lines->put_back = false;
    return ready ? getc(lines->file) : EOF;
}

/* A line begins with an ASCII character, so even with no mark its zero byte shows UTF-16. If that line is
 * empty, nothing is lost by waiting for the next. */
static int32_t first_unit(Lines *lines) {
    int first = next_byte(lines), second = first == EOF ? EOF : next_byte(lines);
    lines->width = !second || (first == 0xff && second == 0xfe)  ? WIDE_LITTLE
                   : !first || (first == 0xfe && second == 0xff) ? WIDE_BIG
                                                                 : NARROW;
    if (lines->width != NARROW && second != EOF)
        return lines->width == WIDE_BIG ? first << 8 | second : second << 8 | first;
    if (second != EOF) lines->put_back = ungetc(second, lines->file) != EOF;
    return first;
}

/* A byte, or 16 bits; EOF at the end. */
static int32_t next_unit(Lines *lines) {
    if (lines->width == WIDTH_UNKNOWN) return first_unit(lines);
    int first = next_byte(lines), second = first == EOF || lines->width == NARROW ? 0 : next_byte(lines);
    if (first == EOF || second == EOF) return EOF;
    return lines->width == WIDE_BIG ? first << 8 | second : second << 8 | first;
}

static size_t put_code(char *out, int32_t code) {
    int more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    *out++ = (char)(more ? (0xff80 >> more & 0xff) | code >> 6 * more : code);
    for (int i = more - 1; i >= 0; i--) *out++ = (char)(0x80 | (code >> 6 * i & 0x3f));
    return (size_t)more + 1;
}

/* Behind a byte order mark no declaration is seen, so the mark wins. */
static void find_encoding(Lines *lines) {
    const char *word = lines->text[0] == '#' ? strstr(lines->text, "coding") : NULL;
    if (!word || sscanf(word, "coding%*[:=] %40[A-Za-z0-9_-]", lines->encoding) != 1) return;
    /* Plain Shift JIS has a yen sign in place of the backslash. */
    if (strncasecmp(lines->encoding, "shift", strlen("shift")) == 0 ||
        strcasecmp(lines->encoding, "sjis") == 0)
        memcpy(lines->encoding, "CP932", sizeof "CP932");
    if (strcasecmp(lines->encoding, "gb2312") == 0) memcpy(lines->encoding, "GB18030", sizeof "GB18030");
    if (strncasecmp(lines->encoding, "utf", strlen("utf")) == 0) lines->encoding[0] = 0;
}

/* Gives a fault, or NULL. */
static const char *convert(Lines *lines) {
    iconv_t converter = iconv_open("UTF-8", lines->encoding);
    if ((intptr_t)converter == -1) return "this encoding is not known; save the file as UTF-8";
    char converted[sizeof lines->text], *in = lines->text, *out = converted;
    size_t left = strlen(in), room = sizeof converted - 1;
    bool ok = iconv(converter, &in, &left, &out, &room) != (size_t)-1;
    (void)iconv_close(converter);
    *out = 0;
    memcpy(lines->text, converted, (size_t)(out + 1 - converted));
    return ok ? NULL : "this line is too long, or not in the encoding that the file declares";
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
    if (lines->number == 1 && lines->width == NARROW) find_encoding(lines);
    if (lines->encoding[0] && !lines->fault) lines->fault = convert(lines);
    while (strncmp(lines->text, "\xef\xbb\xbf", 3) == 0)
        memmove(lines->text, lines->text + 3, strlen(lines->text + 3) + 1);
    return true;
}
