/* What the parts of the reader share. A script is read a line at a time: a faulty line is reported, and
 * reading goes on with the next. */
#ifndef SCRIPT_PARSER_H
#define SCRIPT_PARSER_H

#include "script/program.h"

typedef enum TokenType { TOKEN_END, TOKEN_NAME, TOKEN_NUMBER, TOKEN_TEXT, TOKEN_SIGN } TokenType;

typedef struct Token {
    TokenType type;
    const char *start, *end; /* Text has its quotes. */
    int32_t line, column;
} Token;

typedef ARRAY(Token) Tokens;

/* A place in the script's text. */
typedef struct Cursor {
    const char *at;
    int32_t line, column;
} Cursor;

typedef struct Parser {
    Program *program;
    const Vocabulary *vocabulary;
    Faults *faults;

    const Token *token; /* The next to be read. */
    int32_t depth;
    Error error; /* Why the last thing could not be read, */
    Place place; /* and where. */

    ARRAY(const char *) locals; /* Of the routine that is being read, */
    bool asks_sorts;            /* and whether it has used `is`. */
} Parser;

/* tokens.c */

/* Steps over blanks. */
void cursor_skip(Cursor *cursor);

/* Cuts up one line, or more while a bracket is open, as far as `end` if there is one. The last token is
 * TOKEN_END. Either way the cursor is left at the end of a line. */
bool tokens_read(Parser *parser, Cursor *cursor, const char *end, Tokens *tokens);

/* Given the `{` of an expression within text, finds its `}`. NULL if there is none on the line. */
const char *tokens_closing_brace(const char *open);

bool token_is(const Token *token, const char *spelling);

/* Each steps past the token if it is that one. */
bool parser_accept(Parser *parser, const char *spelling);
bool parser_expect(Parser *parser, const char *spelling);

/* These record why reading failed, and are false. */
bool parser_fail(Parser *parser, const Token *token, const char *format, ...) PRINTF_LIKE(3, 4);
bool parser_unexpected(Parser *parser, const char *wanted);

/* These record that memory ran out, if they give NULL. */
void *parser_alloc(Parser *parser, size_t size);
char *parser_copy(Parser *parser, const char *start, const char *end);

/* expression.c. Each gives NULL after a failure. */

Expr *parse_expression(Parser *parser);
Expr *parse_for(Parser *parser, Purpose purpose);
Expr *expr_create(Parser *parser, ExprType type, const Token *token);

/* Takes the name that is next, as text. */
Expr *parse_label(Parser *parser, const char *wanted);
int32_t parser_find_local(const Parser *parser, const Token *token);
bool token_is_reserved(const Token *token);

/* text.c */
Expr *parse_text(Parser *parser);

/* usage.c: reads the rest of the line as one of the words. `known` tells whether any begins as it does. */
bool parse_word(Parser *parser, Instr *instr, bool *known);
void parser_offer_words(const Parser *parser, NearName *near);

#endif
