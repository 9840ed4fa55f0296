#include <libgame-tools/lines.h>

#include "script/parser.h"

static int32_t no_such_name(const char *name) {
    (void)name;
    return NONE;
}

/* Where an expression ends does not depend on what its names mean. */
static const Vocabulary no_words = {.field = no_such_name, .function = no_such_name};

gmt_line gmt_line_read(const char *text) {
    Program program = {0};
    Parser parser = {.program = &program};
    Tokens tokens = {0};
    Cursor cursor = {text, 1, 1};
    cursor_skip(&cursor);
    gmt_line line = {.begin = (int32_t)(cursor.at - text), .colon = NONE};
    bool readable = tokens_read(&parser, &cursor, NULL, &tokens);
    line.end = (int32_t)(cursor.at - text);
    line.code_end = line.begin;
    for (int32_t i = 0; i < tokens.count && line.colon == NONE && tokens.items[i].type != TOKEN_END; i++) {
        if (i && token_is(&tokens.items[i], ":"))
            line.colon = (int32_t)(tokens.items[i].start - text);
        else
            line.code_end = (int32_t)(tokens.items[i].end - text);
    }
    if (!readable && line.colon == NONE) line.code_end = line.end;
    ARRAY_FREE(&tokens);
    return line;
}

static int32_t length_of(const char *text, bool expression) {
    Program *program = calloc(1, sizeof *program);
    if (!program) return 0;
    Parser parser = {.program = program, .vocabulary = &no_words};
    Tokens tokens = {0};
    bool readable = tokens_read(&parser, &(Cursor){text, 1, 1}, NULL, &tokens);
    const Token *last = tokens.count && tokens.items[0].type != TOKEN_END ? tokens.items : NULL;
    parser.token = tokens.items;
    if (expression) last = last && readable && parse_expression(&parser) ? parser.token - 1 : NULL;
    int32_t length = last ? (int32_t)(last->end - text) : 0;
    ARRAY_FREE(&tokens);
    program_destroy(program);
    return length;
}

int32_t gmt_line_token(const char *text) {
    return length_of(text, false);
}

int32_t gmt_line_expression(const char *text) {
    return length_of(text, true);
}
