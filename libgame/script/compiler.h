/* Turning lines into instructions: lines.c steps through them, statement.c and blocks.c read them, and
 * program.c reads the headers of routines. */
#ifndef SCRIPT_COMPILER_H
#define SCRIPT_COMPILER_H

#include "script/parser.h"

/* A line's leading blanks. */
typedef struct Indent {
    const char *start;
    size_t length;
    bool shared; /* The statement follows a header's colon, so an `else` below is that header's. */
} Indent;

/* Jumps that do not know their target yet are chained through `jump`. */
typedef struct Loop {
    int32_t start, breaks;
} Loop;

typedef struct Compiler {
    Parser parser;
    Cursor cursor;            /* At the end of the present line. */
    const char *previous_end; /* Of the line before it. */
    Tokens tokens;
    Indent indent;
    Place line_place;
    bool has_line, faulty; /* A faulty line could not be cut into tokens. */

    ARRAY(Instr) code;
    Loop *loop;
    int32_t blocks;
    int32_t outer_locals; /* How many were declared before the present part of a `together`. */
    bool in_cutscene, in_part;
} Compiler;

/* Reads the rest of the present line and the lines that belong to it, and steps past them all. */
typedef void LineReader(Compiler *compiler, void *context);

/* lines.c */

/* Steps to the next line that is more than blanks and a comment. */
void next_line(Compiler *compiler);

/* Records the parser's failure. */
void report(Compiler *compiler);
bool compiler_is_done(const Compiler *compiler);

/* Ends a line that is no block's header: `ok` tells whether it could be read. */
void end_line(Compiler *compiler, bool ok);

/* Ends a header, and reads what follows its colon or else the lines that are indented under it. */
void read_block(Compiler *compiler, bool ok, LineReader *read, void *context);

/* Whether the present line is indented under a header, and reads all that is. */
bool has_body(const Compiler *compiler, Indent header);
void read_nested(Compiler *compiler, Indent header, LineReader *read, void *context);

/* Whether the present line is at that indentation and begins with the word, which it then steps past. */
bool accept_sibling(Compiler *compiler, Indent indent, const char *word);

/* statement.c */
LineReader read_statement;
Instr instr_at(const Compiler *compiler, Op op, const Token *token);

/* Gives the instruction's index, or NONE when memory runs out. */
int32_t emit(Compiler *compiler, Instr instr);

/* Makes a chain of jumps lead to the next instruction. */
void land(Compiler *compiler, int32_t jumps);

/* Gives the local's index, or NONE after a failure. A name that a script cannot write may be hidden in one.
 */
int32_t declare_local(Compiler *compiler, const Token *name);
int32_t declare_hidden(Compiler *compiler, const char *prefix, int32_t number);
Expr *local_expr(Compiler *compiler, const Token *token, int32_t local);

/* symbols.c. Each is false when memory runs out. */
bool program_make_symbols(Program *program);
bool program_list_names(Program *program);

/* blocks.c: false if the line begins no block. */
bool read_flow(Compiler *compiler);

/* After a line that could not be read: looks for more faults in whatever block it may have begun. */
void read_remains(Compiler *compiler, Indent header);

#endif
