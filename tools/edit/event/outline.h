/* A script as a tree of lines, and the least changes to its text that add, alter and remove them. It takes
 * any text, however faulty. Offsets are in bytes. */
#ifndef EDIT_EVENT_OUTLINE_H
#define EDIT_EVENT_OUTLINE_H

#include "base/arena.h"
#include "base/buffer.h"
#include "base/table.h"

/* A header, a statement or a comment. Those under it follow it, up to `next`. */
typedef struct Line {
    const char *code;                    /* Without its colon or remark. A comment's begins with #. */
    const char *remark;                  /* The comment at its end, or "". */
    int32_t start, begin, code_end, end; /* `end` is after the line's end. */
    int32_t number, depth, parent, next;
    int32_t colon; /* Or NONE. */
    bool shared;   /* It follows its parent's colon. */
} Line;

/* Zeroed it is empty. Once memory has run out `text.failed` is set, and it has no lines. */
typedef struct Outline {
    Buffer text;
    ARRAY(Line) lines;
    Arena arena;
} Outline;

void outline_parse(Outline *outline, const char *text);
void outline_free(Outline *outline);

bool code_begins(const char *code, const char *word);
bool line_is_comment(const Line *line);
bool line_is_routine(const Line *line);

/* An `else` or `elif`, which belongs to the line before it at its depth. */
bool line_is_branch(const Line *line);

/* The index after the last line that is under one; with NONE, after all. */
int32_t outline_end(const Outline *outline, int32_t index);

/* The same with the branches that follow it. */
int32_t outline_group_end(const Outline *outline, int32_t index);

/* The line at that line of the text, or else the last before it; or NONE. */
int32_t outline_at(const Outline *outline, int32_t number);

/* Adds the text of the lines from `first` up to `past`, without the indentation of the first. */
void outline_copy(const Outline *outline, int32_t first, int32_t past, Buffer *text);

/* Each change reads the text again, and so spoils pointers into it. */

void outline_set_code(Outline *outline, int32_t index, const char *code);

/* Puts lines under `parent`, or with NONE at the top, before the index `before`, and gives the first. They
 * take the place of a `pass` that is alone there. */
int32_t outline_insert(Outline *outline, int32_t parent, int32_t before, const char *lines);

/* With all that is under it, and its branches. A block that is left empty gets `pass`. */
void outline_remove(Outline *outline, int32_t index);

/* Gives where it has come to. `parent` is not within it. */
int32_t outline_move(Outline *outline, int32_t index, int32_t parent, int32_t before);

/* Puts other lines in the place of all that are under one. */
void outline_set_body(Outline *outline, int32_t index, const char *lines);

#endif
