/* From a line of a script to its names, numbers, texts and signs. */
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "script/parser.h"

enum { LONGEST_SHOWN = 40 };

bool parser_fail(Parser *parser, const Token *token, const char *format, ...) {
    if (parser->error.kind == ERROR_MEMORY) return false;
    char message[sizeof parser->error.message] = "";
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    parser->place = (Place){parser->program->file, token->line, token->column};
    return FAIL(&parser->error, ERROR_DATA, "%s", message);
}

bool parser_unexpected(Parser *parser, const char *wanted) {
    const Token *token = parser->token;
    if (token->type == TOKEN_END) return parser_fail(parser, token, "%s is missing here", wanted);
    const char *end = token->start, *quote = token->type == TOKEN_TEXT ? "" : "\"";
    for (int32_t shown = 0; end < token->end && shown < LONGEST_SHOWN; shown++) (void)text_next(&end);
    return parser_fail(parser, token, "expected %s, not %s%.*s%s%s", wanted, quote, (int)(end - token->start),
                       token->start, quote, token_is(token, "=") ? "; to compare, write ==" : "");
}

void *parser_alloc(Parser *parser, size_t size) {
    void *memory = arena_alloc(&parser->program->arena, 1, size);
    if (!memory) (void)FAIL_MEMORY(&parser->error);
    return memory;
}

char *parser_copy(Parser *parser, const char *start, const char *end) {
    char *copy = parser_alloc(parser, (size_t)(end - start) + 1);
    return copy ? memcpy(copy, start, (size_t)(end - start)) : NULL;
}

bool token_is(const Token *token, const char *spelling) {
    size_t length = (size_t)(token->end - token->start);
    return strncmp(token->start, spelling, length) == 0 && !spelling[length];
}

bool parser_accept(Parser *parser, const char *spelling) {
    bool found = token_is(parser->token, spelling);
    parser->token += found;
    return found;
}

bool parser_expect(Parser *parser, const char *spelling) {
    if (parser_accept(parser, spelling)) return true;
    char wanted[LONGEST_SHOWN];
    (void)snprintf(wanted, sizeof wanted, "\"%s\"", spelling);
    return parser_unexpected(parser, wanted);
}

static int32_t peek(const char *text) {
    return text_next(&text);
}

static void advance(Cursor *cursor, const char *to) {
    for (; cursor->at < to; cursor->at++) cursor->column += (*cursor->at & 0xc0) != 0x80;
}

void cursor_skip(Cursor *cursor) {
    const char *end = cursor->at;
    while (text_is_blank(peek(end))) (void)text_next(&end);
    advance(cursor, end);
}

static const char *closing_quote(const char *open, int32_t depth);

static const char *closing_brace(const char *open, int32_t depth) {
    for (const char *at = open + 1; at && *at && *at != '\n';) {
        if (*at == '}') return at;
        if (*at == '"') at = closing_quote(at, depth + 1);
        if (at) at++;
    }
    return NULL;
}

static const char *closing_quote(const char *open, int32_t depth) {
    for (const char *at = open + 1; depth < MAX_NESTING && at && *at && *at != '\n';) {
        if (*at == '"') return at;
        if ((at[0] == '\\' && at[1] && at[1] != '\n') || (at[0] == '{' && at[1] == '{'))
            at++;
        else if (*at == '{')
            at = closing_brace(at, depth);
        if (at) at++;
    }
    return NULL;
}

const char *tokens_closing_brace(const char *open) {
    return closing_brace(open, 0);
}

/* A name may begin with digits. */
static void read_name_or_number(Token *token) {
    const char *const digits = "0123456789", *start = token->start, *end = start;
    while (text_is_name_character(peek(end))) (void)text_next(&end);
    bool number = start + strspn(start, digits) == end;
    if (number && *end == '.' && strspn(end + 1, digits)) end += 1 + strspn(end + 1, digits);
    token->type = number ? TOKEN_NUMBER : TOKEN_NAME;
    token->end = end;
}

static bool fail_character(Parser *parser, const Token *token) {
    const char *end = token->start, *mend = "";
    int32_t code = text_next(&end);
    if (code == '\'' || (code >= 0x2018 && code <= 0x201f) || code == 0xab || code == 0x300c ||
        code == 0xff02)
        mend = "; text stands between straight double quotes, as in \"this\"";
    else if ((code >= 0xff01 && code <= 0xff5e) || code == 0x3001 || code == 0x3002)
        mend = "; it is a full-width sign, so type the plain one";
    else if (code == '!' || code == '&' || code == '|')
        mend = "; write not, and, or";
    else if (code == 0x2212 || code == 0x2013 || code == 0x2014)
        mend = "; type a plain minus, -";
    return parser_fail(parser, token, "%.*s (U+%04X) cannot stand here%s", (int)(end - token->start),
                       token->start, (unsigned)code, mend);
}

static bool read_token(Parser *parser, Token *token) {
    const char *at = token->start;
    if (text_is_name_character(peek(at)) || (at[0] == '.' && at[1] >= '0' && at[1] <= '9' && token->type)) {
        read_name_or_number(token);
    } else if (*at == '"') {
        const char *close = closing_quote(at, 0);
        if (!close)
            return parser_fail(
                parser, token, "this text does not end on its line; close it with \"%s",
                at[strcspn(at, "{\n")] == '{' ? ", and each { with }; for a brace itself, write {{" : "");
        *token = (Token){TOKEN_TEXT, at, close + 1, token->line, token->column};
    } else {
        bool pair = at[1] == '=' && strchr("=!<>+-*/", *at);
        if (!pair && !strchr("=<>+-*/%()[],.:", *at)) return fail_character(parser, token);
        *token = (Token){TOKEN_SIGN, at, at + 1 + pair, token->line, token->column};
    }
    return true;
}

/* Whether a list or a call goes on in the next line: only after its bracket or a comma, or before its end. */
static bool goes_on(const Tokens *tokens, const char *next_line) {
    const Token *last = &tokens->items[tokens->count - 1];
    Cursor next = {next_line, 0, 0};
    cursor_skip(&next);
    return token_is(last, ",") || token_is(last, "(") || token_is(last, "[") || *next.at == ')' ||
           *next.at == ']';
}

bool tokens_read(Parser *parser, Cursor *cursor, const char *end, Tokens *tokens) {
    bool ok = true;
    tokens->count = 0;
    for (int32_t open = 0; ok;) {
        const char *before = cursor->at;
        cursor_skip(cursor);
        /* ".5" is a number, unless it is joined to a name. */
        bool joined =
            tokens->count && cursor->at == before && tokens->items[tokens->count - 1].type == TOKEN_NAME;
        Token token = {joined ? TOKEN_END : TOKEN_NUMBER, cursor->at, cursor->at, cursor->line,
                       cursor->column};
        if (*cursor->at == '#' && !end) cursor->at += strcspn(cursor->at, "\n");
        if (*cursor->at == '\n' && open > 0 && goes_on(tokens, cursor->at + 1)) {
            *cursor = (Cursor){cursor->at + 1, cursor->line + 1, 1};
            continue;
        }
        bool last = cursor->at == end || !*cursor->at || *cursor->at == '\n';
        if (last) token.type = TOKEN_END;
        ok = (last || read_token(parser, &token)) &&
             (ARRAY_PUSH(tokens, token) || FAIL_MEMORY(&parser->error));
        if (last) return ok;
        advance(cursor, token.end);
        open += (token_is(&token, "(") || token_is(&token, "[")) -
                (token_is(&token, ")") || token_is(&token, "]"));
    }
    cursor->at += strcspn(cursor->at, "\n");
    return false;
}
