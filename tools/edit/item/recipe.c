#include "tools/edit/item/recipe.h"

#include <string.h>

#include "tools/edit/event/sentence.h"

/* In the order in which they are best done: speech waits, so it comes last. */
typedef enum Part { TAKES, REMOVES, GIVES, SAYS, OTHER, BLANK } Part;

typedef struct Statement {
    Part part;
    const char *start, *end, *next; /* Of its code, without a comment; and the next line. */
    const char *argument;
    size_t length;
} Statement;

static bool is_between(Statement *statement, const char *before, const char *after) {
    size_t length = (size_t)(statement->end - statement->start), head = strlen(before), tail = strlen(after);
    if (length < head + tail || memcmp(statement->start, before, head) != 0 ||
        memcmp(statement->end - tail, after, tail) != 0)
        return false;
    statement->argument = statement->start + head, statement->length = length - head - tail;
    return true;
}

static bool argument_is(const Statement *statement, const char *text) {
    return strlen(text) == statement->length && !memcmp(statement->argument, text, statement->length);
}

static bool is_one_text(const Statement *statement) {
    for (size_t i = 0; i < statement->length; i += statement->argument[i] == '\\' ? 2 : 1)
        if (statement->argument[i] == '"') return false;
    return true;
}

static Statement statement_at(const char *line, const char *item) {
    const char *last = line + strcspn(line, "\n");
    Statement statement = {OTHER, line, line, last + (*last == '\n'), line, 0};
    bool quoted = false;
    for (const char *at = line; at < last && (quoted || *at != '#'); at++) {
        quoted ^= *at == '"';
        at += *at == '\\' && at + 1 < last;
        if (*at != ' ' && *at != '\t') statement.end = at + 1;
    }
    if (statement.end == line) statement.part = BLANK;
    if (!strncmp(statement.next, "else", 4)) return statement; /* It is one with the block that follows. */
    if (is_between(&statement, "take ", " from player") &&
        argument_is(&statement, *item ? item : "message.item"))
        statement.part = TAKES;
    else if (is_between(&statement, "remove self", "") && !statement.length)
        statement.part = REMOVES;
    else if (is_between(&statement, "give ", " to player"))
        statement.part = GIVES;
    else if (is_between(&statement, "say player \"", "\"") && is_one_text(&statement))
        statement.part = SAYS;
    return statement;
}

static const char *copy_of(Arena *arena, const char *text, size_t length) {
    char *copy = arena_alloc(arena, length + 1, 1);
    return copy ? memcpy(copy, text, length) : "";
}

/* Braces stay as they are, since they may hold an expression. */
static const char *unescaped(Arena *arena, const Statement *statement) {
    char *copy = arena_alloc(arena, statement->length + 1, 1), *to = copy;
    for (const char *at = statement->argument; copy && at < statement->argument + statement->length; at++) {
        bool escape = *at == '\\';
        at += escape;
        *to++ = (char)(escape && *at == 'n' ? '\n' : *at);
    }
    return copy ? copy : "";
}

bool recipe_read(Recipe *recipe, const Handler *handler, Arena *arena) {
    const char *header = handler->header;
    if (strcmp(header, "on use") != 0 && strncmp(header, "on use ", 7) != 0) return false;
    *recipe =
        (Recipe){handler->script.owner, header, handler->body, header + (header[6] ? 7 : 6), "", "", 0, ""};
    uint32_t seen = 0;
    for (const char *line = handler->body; *line;) {
        Statement statement = statement_at(line, recipe->item);
        Part part = seen & 1U << statement.part && statement.part != BLANK ? OTHER : statement.part;
        seen |= 1U << part;
        if (part == TAKES) recipe->spends |= SPENDS_ITEM;
        if (part == REMOVES) recipe->spends |= SPENDS_TARGET;
        if (part == GIVES) recipe->gives = copy_of(arena, statement.argument, statement.length);
        if (part == SAYS) recipe->says = unescaped(arena, &statement);
        if (part == OTHER && !*recipe->more)
            recipe->more = copy_of(arena, line, (size_t)(statement.end - line));
        line = statement.next;
    }
    return true;
}

/* Replaces the first statement of that part, and keeps its comment. With none, the new one goes before the
 * first of a later part. "" removes it. */
static void rewrite(const char *old, const char *item, Part part, const char *code, Buffer *body) {
    const char *end = old + strlen(old), *start = end, *rest = end, *ending = *code ? "\n" : "";
    for (const char *line = old; *line;) {
        Statement statement = statement_at(line, item);
        if (statement.part == part) {
            const char *comment = statement.end + strspn(statement.end, " \t");
            start = line, ending = "";
            rest = *code ? statement.end : *comment == '#' ? comment : statement.next;
            break;
        }
        if (start == end && statement.part > part && statement.part < OTHER) start = rest = line;
        line = statement.next;
    }
    buffer_add_bytes(body, old, (size_t)(start - old));
    buffer_format(body, "%s%s%s", code, ending, rest);
}

static void rewrite_and_free(const char *old, const char *item, Part part, Buffer *code, Buffer *body) {
    rewrite(old, item, part, buffer_text(code), body);
    body->failed |= code->failed;
    buffer_free(code);
}

void recipe_with_gift(const Recipe *recipe, const char *gives, Buffer *body) {
    Buffer code = {0};
    if (*gives) buffer_format(&code, "give %s to player", gives);
    rewrite_and_free(recipe->body, recipe->item, GIVES, &code, body);
}

void recipe_with_words(const Recipe *recipe, const char *says, Buffer *body) {
    Buffer code = {0};
    if (*says) buffer_add(&code, "say player "), add_quoted(&code, says);
    rewrite_and_free(recipe->body, recipe->item, SAYS, &code, body);
}

static void set_taking(const Recipe *recipe, const char *old, const char *item, Buffer *body) {
    Buffer code = {0};
    if (item) buffer_format(&code, "take %s from player", *item ? item : "message.item");
    rewrite_and_free(old, recipe->item, TAKES, &code, body);
}

void recipe_with_spending(const Recipe *recipe, int32_t spends, Buffer *body) {
    Buffer half = {0};
    rewrite(recipe->body, recipe->item, REMOVES, spends & SPENDS_TARGET ? "remove self" : "", &half);
    set_taking(recipe, buffer_text(&half), spends & SPENDS_ITEM ? recipe->item : NULL, body);
    body->failed |= half.failed;
    buffer_free(&half);
}

void recipe_with_item(const Recipe *recipe, const char *item, Buffer *body) {
    set_taking(recipe, recipe->body, recipe->spends & SPENDS_ITEM ? item : NULL, body);
}

bool body_has_statement(const char *body) {
    while (*body && statement_at(body, "").part == BLANK) body = statement_at(body, "").next;
    return *body != 0;
}
