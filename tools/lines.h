/* Lines of UTF-8 from a file or a pipe, however an editor has saved them: with or without a byte order mark,
 * as UTF-16, in an encoding that a first line such as "# encoding: GBK" names, and with any line ends. */
#ifndef TOOLS_LINES_H
#define TOOLS_LINES_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

enum { MAX_LINE_BYTES = 1 << 16 };

/* It starts as `{.file}`. */
typedef struct Lines {
    FILE *file;
    /* If set, it is called before each byte is read from a file that has no buffer. False ends the file. */
    bool (*wait)(void *context);
    void *context;
    int32_t number;
    const char *fault; /* Why the last line could not be read, or NULL. */
    char text[MAX_LINE_BYTES + 8];

    enum { WIDTH_UNKNOWN, NARROW, WIDE_LITTLE, WIDE_BIG } width;
    bool after_return, put_back;
    char encoding[41]; /* Or "" for UTF-8. */
} Lines;

/* False at the end. */
bool lines_next(Lines *lines);

#endif
