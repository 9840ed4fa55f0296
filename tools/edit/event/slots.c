/* The pieces that sentences are made of. */
#include <libgame-tools/lines.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "tools/edit/event/sentence.h"

const char *sentence_format(Sentence *sentence, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    char *text = length < 0 ? NULL : arena_alloc(&sentence->arena, (size_t)length + 1, 1);
    sentence->failed |= !text;
    if (!text) return "";
    va_start(arguments, format);
    (void)vsnprintf(text, (size_t)length + 1, format, arguments);
    va_end(arguments);
    return text;
}

const char *sentence_piece(Sentence *sentence, Span span) {
    return sentence_format(sentence, "%.*s", span.end - span.start, sentence->code + span.start);
}

Span span_trimmed(const char *code, int32_t start, int32_t end) {
    for (const char *next = code + start;
         start < end && (text_is_blank(text_next(&next)) || code[start] == '\n');)
        start = (int32_t)(next - code);
    while (end > start && strchr(" \t\n", code[end - 1])) end--;
    return (Span){start, end};
}

Span token_at(const char *code, int32_t at, int32_t end) {
    at = span_trimmed(code, at, end).start;
    int32_t length = at < end ? gmt_line_token(code + at) : 0;
    return length && at + length <= end ? (Span){at, at + length} : (Span){end, end};
}

bool span_is(const char *code, Span span, const char *text) {
    size_t length = (size_t)(span.end - span.start);
    return strncmp(code + span.start, text, length) == 0 && !text[length];
}

Span find_outermost(const char *code, Span within, const char *tokens) {
    int32_t depth = 0;
    bool member = false;
    for (Span token = token_at(code, within.start, within.end); token.start < token.end;
         token = token_at(code, token.end, within.end)) {
        size_t length = (size_t)(token.end - token.start);
        depth -= strchr(")]", code[token.start]) != NULL;
        for (const char *at = tokens; !depth && !member && *at; at += strcspn(at, " "), at += *at == ' ')
            if (strcspn(at, " ") == length && memcmp(at, code + token.start, length) == 0) return token;
        depth += strchr("([", code[token.start]) != NULL;
        member = span_is(code, token, ".");
    }
    return (Span){within.end, within.end};
}

void add_slot(Sentence *sentence, Slot slot) {
    if (!slot.shown) slot.shown = sentence_piece(sentence, slot.span);
    sentence->failed |= !ARRAY_PUSH(&sentence->slots, slot);
}

void add_label(Sentence *sentence, const char *text) {
    add_slot(sentence, (Slot){.kind = SLOT_LABEL, .shown = text});
}

void add_way(Sentence *sentence, const char *label, const char *code) {
    if (sentence->failed || !sentence->editing) return;
    sentence->failed |=
        !ARRAY_PUSH(&sentence->slots.items[sentence->slots.count - 1].ways, (Way){label, code});
}

static bool is_text(const char *code, Span span) {
    return code[span.start] == '"' && token_at(code, span.start, span.end).end == span.end;
}

/* Only quotes lose their backslashes: \n, \\ and braces mean in a field what they do in a script. */
static const char *unquoted(Sentence *sentence, Span span) {
    char *text = arena_alloc(&sentence->arena, (size_t)(span.end - span.start), 1), *to = text;
    sentence->failed |= !text;
    for (const char *at = sentence->code + span.start + 1; text && at < sentence->code + span.end - 1; at++) {
        if (*at == '\\' && *++at != '"') *to++ = '\\';
        *to++ = *at;
    }
    return text ? text : "";
}

static void add_escaped(Buffer *code, const char *text, bool with_expressions) {
    buffer_add(code, "\"");
    bool in_braces = false;
    for (const char *at = text; *at; at++) {
        bool brace = *at == '{' || *at == '}';
        bool pair =
            !in_braces && ((brace && at[1] == *at) || (*at == '\\' && (at[1] == 'n' || at[1] == '\\')));
        if (!pair && !in_braces && (*at == '"' || *at == '\\')) buffer_add(code, "\\");
        if (!pair && brace && !with_expressions) buffer_add_bytes(code, at, 1);
        if (!pair && brace && with_expressions) in_braces = *at == '{';
        buffer_add_bytes(code, at, pair ? 2 : 1);
        at += pair;
    }
    buffer_add(code, "\"");
}

/* Braces that hold no expression stand for themselves. */
void add_quoted(Buffer *code, const char *text) {
    int32_t start = code->bytes.count;
    add_escaped(code, text, true);
    if (code->failed || gmt_line_expression(buffer_text(code) + start) == code->bytes.count - start) return;
    buffer_cut(code, start);
    add_escaped(code, text, false);
}

void add_argument(Sentence *sentence, const char *role, Span span, gmt_sort sort, const char *choices) {
    Slot slot = {.kind = SLOT_VALUE, .role = role, .span = span, .sort = sort, .choices = choices};
    if (sort >= GMT_OBJECT || sort == GMT_CHOICE) {
        slot.kind = SLOT_NAME;
        slot.shown = sentence_piece(sentence, span);
        if (sort <= GMT_KIND) slot.shown = name_shown(sentence->grammar, slot.shown);
    } else if (is_text(sentence->code, span)) {
        slot.kind = SLOT_PHRASE;
        slot.shown = unquoted(sentence, span);
    } else if (sort == GMT_PARAMS) {
        slot.kind = SLOT_CODE;
    }
    add_slot(sentence, slot);
}

/* `door.open` and `door of cellar.open` are an owner and a key. */
void add_variable(Sentence *sentence, Span span) {
    const char *code = sentence->code;
    Span owner = token_at(code, span.start, span.end), dot = token_at(code, owner.end, span.end);
    if (span_is(code, dot, "of")) {
        owner.end = token_at(code, dot.end, span.end).end;
        dot = token_at(code, owner.end, span.end);
    }
    Span key = token_at(code, dot.end, span.end);
    if (!span_is(code, dot, ".") || key.start == key.end || key.end != span.end) {
        add_argument(sentence, "variable", span, GMT_VALUE, NULL);
        return;
    }
    add_argument(sentence, "owner", owner, GMT_OBJECT, "game");
    add_label(sentence, "’s");
    add_argument(sentence, "key", key, GMT_PARAMETER, NULL);
}

void add_value(Sentence *sentence, Span span) {
    static const Way sorts[] = {{"true", "true"},
                                {"false", "false"},
                                {"the number", "1"},
                                {"the text", "\"\""},
                                {"the value of", "game.ticks"}};
    const char *code = sentence->code, *text = sentence_piece(sentence, span);
    int32_t now = span_is(code, span, "true")           ? 0
                  : span_is(code, span, "false")        ? 1
                  : !text[strspn(text, "-.0123456789")] ? 2
                  : is_text(code, span)                 ? 3
                                                        : 4;
    add_slot(sentence, (Slot){.kind = SLOT_WAYS, .role = "sort", .span = span, .shown = now < 2 ? text : ""});
    add_way(sentence, sorts[now].label, NULL);
    for (int32_t i = 0; i < COUNT_OF(sorts); i++)
        if (i != now) add_way(sentence, sorts[i].label, sorts[i].code);
    if (now >= 2) add_argument(sentence, "value", span, GMT_VALUE, NULL);
}
