/* Single lines of a script, as the engine's reader cuts them up. Offsets are in bytes. */
#ifndef LIBGAME_TOOLS_LINES_H
#define LIBGAME_TOOLS_LINES_H

#include <stdint.h>

typedef struct gmt_line {
    int32_t begin;    /* After its indentation. */
    int32_t code_end; /* After the last token before any colon. A line with no code has `begin`. */
    int32_t colon;    /* Or -1. */
    int32_t end;      /* At the end of the last line that it takes, since a list may go on in the next. */
} gmt_line;

/* Of the line that `text` begins with. All of one that cannot be read counts as code. */
gmt_line gmt_line_read(const char *text);

/* Each gives how long the token, or the expression, is that `text` begins with; or 0. */
int32_t gmt_line_token(const char *text);
int32_t gmt_line_expression(const char *text);

#endif
