#include "api/tools/reading.h"

#include <string.h>

#include "base/buffer.h"
#include "script/parser.h"

/* A script, or an expression in a binding's braces: a copy of the text from `offset`. */
typedef struct Piece {
    Reading *reading;
    const char *text;
    int32_t offset;
    Cursor counted; /* As far as tokens have been added. */
    Parser parser;
} Piece;

static void add(Piece *piece, gmt_token_type type, const char *start, const char *end) {
    Cursor *cursor = &piece->counted;
    for (; cursor->at < start; cursor->at++)
        if (*cursor->at == '\n')
            cursor->line++, cursor->column = 1;
        else
            cursor->column += (*cursor->at & 0xc0) != 0x80;
    gmt_token token = {type, piece->offset + (int32_t)(start - piece->text),
                       piece->offset + (int32_t)(end - piece->text)};
    piece->reading->failed |=
        !ARRAY_PUSH(&piece->reading->tokens, (PlacedToken){token, cursor->line, cursor->column, false});
}

/* Between tokens there are only blanks and comments. */
static void add_comments(Piece *piece, const char *at, const char *end) {
    while (at < end && (at = memchr(at, '#', (size_t)(end - at))) != NULL) {
        const char *start = at;
        add(piece, GMT_TOKEN_COMMENT, start, at += strcspn(at, "\n"));
    }
}

static void cut(Piece *piece, const char *at, const char *end);

static void add_text(Piece *piece, const char *start, const char *end) {
    for (const char *at = start + 1; at < end; at++) {
        if (*at == '\\' || (*at == '{' && at[1] == '{')) {
            at++;
        } else if (*at == '{') {
            const char *close = tokens_closing_brace(at);
            if (!close || close >= end) break;
            add(piece, GMT_TOKEN_TEXT, start, at + 1);
            cut(piece, at + 1, close);
            start = at = close;
        }
    }
    add(piece, GMT_TOKEN_TEXT, start, end);
}

/* Adds the tokens up to `end`, or with NULL all. A line goes on after what cannot be read. */
static void cut(Piece *piece, const char *at, const char *end) {
    static const gmt_token_type types[] = {
        [TOKEN_NAME] = GMT_TOKEN_NAME, [TOKEN_NUMBER] = GMT_TOKEN_NUMBER, [TOKEN_SIGN] = GMT_TOKEN_SIGN};
    Tokens tokens = {0};
    while (*at && (!end || at < end) && !piece->reading->failed) {
        Cursor cursor = {at, 1, 1};
        bool ok = tokens_read(&piece->parser, &cursor, end, &tokens);
        piece->reading->failed |= piece->parser.error.kind == ERROR_MEMORY;
        for (int32_t i = 0; i < tokens.count && tokens.items[i].type != TOKEN_END; i++) {
            const Token *token = &tokens.items[i];
            add_comments(piece, at, token->start);
            if (token->type == TOKEN_TEXT)
                add_text(piece, token->start, token->end);
            else
                add(piece, types[token->type], token->start, token->end);
            at = token->end;
        }
        if (ok) add_comments(piece, at, cursor.at);
        if (end) break;
        /* The rest of a faulty line is shown as text if a quote has begun it. */
        const char *quote = ok ? NULL : memchr(at, '"', (size_t)(cursor.at - at));
        if (quote) add(piece, GMT_TOKEN_TEXT, quote, cursor.at);
        at = cursor.at + (*cursor.at == '\n');
    }
    ARRAY_FREE(&tokens);
}

static void read_piece(Reading *reading, int32_t start, int32_t end, bool is_script, Faults *faults) {
    Buffer copy = {0};
    buffer_add_bytes(&copy, reading->text + start, (size_t)(end - start));
    const char *text = buffer_text(&copy);
    const Place place = {"", 1, 1};
    Program *program = is_script ? program_read(text, place, "", &reading->vocabulary, faults)
                                 : program_read_expression(text, place, &reading->vocabulary, faults);
    reading->failed |= copy.failed || !program;
    reading->first = reading->tokens.count;
    if (!reading->failed) cut(&(Piece){reading, text, start, {text, 1, 1}, {.program = program}}, text, NULL);
    if (!reading->failed) reading_explain(reading, program);
    program_release(program);
    buffer_free(&copy);
}

static void read_binding(Reading *reading, Faults *faults) {
    for (const char *at = reading->text; (at = strchr(at, '{')) != NULL; at++) {
        const char *close = at[1] == '{' ? at + 1 : tokens_closing_brace(at);
        if (close && close > at + 1)
            read_piece(reading, (int32_t)(at + 1 - reading->text), (int32_t)(close - reading->text), false,
                       faults);
        if (close) at = close;
    }
}

static int by_start(const void *a, const void *b) {
    return ((const gmt_local *)a)->start - ((const gmt_local *)b)->start;
}

static bool hand_over(Reading *reading, const Faults *faults, gmt_reading *out) {
    if (reading->locals.count > 1)
        qsort(reading->locals.items, (size_t)reading->locals.count, sizeof(gmt_local), by_start);
    *out = (gmt_reading){.tokens = calloc((size_t)reading->tokens.count + 1, sizeof(gmt_token)),
                         .mentions = reading->mentions.items,
                         .locals = reading->locals.items,
                         .statements = reading->statements.items,
                         .mention_count = reading->mentions.count,
                         .local_count = reading->locals.count,
                         .statement_count = reading->statements.count,
                         .faults = text_copy(faults_text(faults))};
    for (int32_t i = 0; out->tokens && i < reading->tokens.count; i++)
        out->tokens[out->token_count++] = reading->tokens.items[i].token;
    return out->tokens && out->faults && !reading->failed;
}

bool gmt_read_script(const char *text, const gmt_setting *setting, gmt_reading *out) {
    static const gmt_setting plain;
    if (!setting) setting = &plain;
    Reading reading = {.text = text, .vocabulary = engine_vocabulary()};
    ARRAY(Word) words = {0};
    Faults faults = {0};
    for (int32_t i = 0; i < setting->usage_count; i++) {
        const char *usage = setting->usages[i] + strspn(setting->usages[i], " ");
        if (word_check_usage(usage, &(Error){0}))
            reading.failed |= !ARRAY_PUSH(&words, (Word){usage, WORD_HOSTS | WORD_WAITS | WORD_GIVES});
    }
    reading.vocabulary.more_words = words.items;
    reading.vocabulary.more_count = words.count;
    reading.vocabulary.given = setting->locals;
    reading.vocabulary.given_count = setting->local_count;
    if (setting->form == GMT_BINDING)
        read_binding(&reading, &faults);
    else
        read_piece(&reading, 0, (int32_t)strlen(text), setting->form == GMT_SCRIPT, &faults);
    bool ok = hand_over(&reading, &faults, out);
    ARRAY_FREE(&reading.tokens);
    ARRAY_FREE(&words);
    faults_free(&faults);
    return ok;
}

void gmt_reading_free(gmt_reading *reading) {
    free(reading->tokens);
    free(reading->mentions);
    free(reading->locals);
    free(reading->statements);
    free(reading->faults);
    *reading = (gmt_reading){0};
}
