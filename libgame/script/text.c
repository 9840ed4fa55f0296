/* Text in quotes: its escapes, and the expressions in its braces. */
#include <string.h>

#include "base/buffer.h"
#include "script/parser.h"

typedef struct TextReader {
    Parser *parser;
    const Token *token;
    Buffer plain;   /* Since the last expression. */
    Buffer written; /* All of it, as a translator sees it. */
    Token counted;  /* The last place whose column was worked out. */
    Expr **link;
    int32_t depth;
} TextReader;

static Token token_at(TextReader *reader, const char *at) {
    Token *token = &reader->counted;
    for (; token->start < at; token->start++) token->column += (*token->start & 0xc0) != 0x80;
    return *token;
}

static const char *keep(Parser *parser, const Buffer *buffer) {
    if (!buffer->failed)
        return parser_copy(parser, buffer_text(buffer), buffer_text(buffer) + buffer->bytes.count);
    (void)FAIL_MEMORY(&parser->error);
    return NULL;
}

static bool add_part(TextReader *reader, Expr *part) {
    if (!part) return false;
    *reader->link = part;
    reader->link = &part->next;
    if (part->depth > reader->depth) reader->depth = part->depth;
    return true;
}

static bool end_plain(TextReader *reader) {
    Expr *part = expr_create(reader->parser, EXPR_CONSTANT, reader->token);
    if (part) part->value = value_text(keep(reader->parser, &reader->plain));
    buffer_cut(&reader->plain, 0);
    return add_part(reader, part) && part->value.type;
}

static bool read_braces(TextReader *reader, const char *open, const char *close) {
    Parser *parser = reader->parser;
    Token inner = token_at(reader, open + 1);
    Cursor cursor = {open + 1, inner.line, inner.column};
    Tokens tokens = {0};
    Expr *part = NULL;
    if (end_plain(reader) && tokens_read(parser, &cursor, close, &tokens)) {
        parser->token = tokens.items;
        part = parse_expression(parser);
    }
    bool ok = part && (parser->token->type == TOKEN_END || parser_unexpected(parser, "\"}\""));
    parser->token = reader->token;
    ARRAY_FREE(&tokens);
    if (ok) part->source = parser_copy(parser, open, close + 1);
    buffer_add_bytes(&reader->written, open, (size_t)(close + 1 - open));
    return ok && part->source && add_part(reader, part);
}

static bool read_parts(TextReader *reader) {
    for (const char *at = reader->token->start + 1; at < reader->token->end - 1; at++) {
        char c = *at;
        if (c == '{' && at[1] != '{') {
            const char *close = tokens_closing_brace(at);
            if (!read_braces(reader, at, close)) return false;
            at = close;
            continue;
        }
        if (c == '\\' && !strchr("\\\"{}n", at[1])) {
            Token escape = token_at(reader, at);
            return parser_fail(reader->parser, &escape,
                               "a backslash goes before n, \", {, } or another backslash");
        }
        if (c == '\\')
            c = (char)(*++at == 'n' ? '\n' : *at);
        else if ((c == '{' || c == '}') && at[1] == c)
            at++;
        buffer_add_bytes(&reader->plain, &c, 1);
        for (int copies = c == '{' || c == '}' ? 2 : 1; copies; copies--)
            buffer_add_bytes(&reader->written, &c, 1);
    }
    return end_plain(reader);
}

Expr *parse_text(Parser *parser) {
    const Token *token = parser->token;
    if (token->end - token->start > MAX_TEXT_BYTES) {
        (void)parser_fail(parser, token, "a text has at most %d bytes; split it", MAX_TEXT_BYTES);
        return NULL;
    }
    Expr *text = expr_create(parser, EXPR_TEXT, token);
    if (!text) return NULL;
    TextReader reader = {.parser = parser, .token = token, .counted = *token, .link = &text->first};
    if (read_parts(&reader)) text->name = keep(parser, &reader.written);
    buffer_free(&reader.plain);
    buffer_free(&reader.written);
    if (!text->name) return NULL;
    parser->token++;
    text->depth = reader.depth + 1;
    if (text->first->next) return text;
    text->type = EXPR_CONSTANT;
    text->value = text->first->value;
    text->first = NULL;
    return text;
}

bool program_spell_binding(const char *value, Buffer *source) {
    const char *close = *value == '{' && value[1] != '{' ? tokens_closing_brace(value) : NULL;
    if (close && !close[1]) return buffer_add_bytes(source, value + 1, (size_t)(close - value - 1)), true;
    buffer_add(source, "\"");
    for (const char *at = value; *at; at++) {
        close = *at != '{' ? NULL : at[1] == '{' ? at + 1 : tokens_closing_brace(at);
        if (*at == '"' || *at == '\\' || *at == '\n') buffer_add(source, "\\");
        buffer_add_bytes(source, *at == '\n' ? "n" : at, close ? (size_t)(close - at) + 1 : 1);
        if (close) at = close;
    }
    buffer_add(source, "\"");
    return false;
}
