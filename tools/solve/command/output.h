/* What `libgame solve` writes: a folder of files, and its account of them. */
#ifndef SOLVE_COMMAND_OUTPUT_H
#define SOLVE_COMMAND_OUTPUT_H

#include "../solve.h"
#include "base/buffer.h"
#include "base/table.h"

typedef struct OutputFile {
    const char *path;
    Buffer text;
} OutputFile;

/* It starts as `{.folder}`. Its files are those of the endings, the dead ends and the faults, in the
 * findings' order, and then the chart's two. */
typedef struct Output {
    const char *folder;
    Arena arena;
    ARRAY(OutputFile) files;
    Table names;                   /* Of the files, in small letters. */
    ARRAY(const char *) strangers; /* Paths that look like these, but that no search wrote. */
} Output;

/* files.c. The first tells, before a long search, of a folder that cannot be written. `game` is the path for
 * walkthroughs to name, or NULL. */
bool output_check(const Output *output, Error *error);
bool output_compose(Output *output, const Findings *findings, const char *game, Error *error);
bool output_write(Output *output, gm_engine *engine, Error *error);
void output_free(Output *output);

/* Adds a line, in which an author's text can neither break it nor drive a terminal. */
void add_line(Buffer *out, const char *before, const char *text);

/* account.c: the whole report; and what is wrong, as lines of FILE:LINE:COLUMN: cause. */
void account_write(const Output *output, const Findings *findings, Buffer *out);
void account_list_faults(const Output *output, const Findings *findings, Buffer *out);

#endif
