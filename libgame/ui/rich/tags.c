#include "ui/rich/tags.h"

#include <stdio.h>
#include <string.h>

#include "base/table.h"
#include "text/style.h"

static const char *const tag_names[TAG_TYPES] = {"b",     "i",    "u",      "color", "size",
                                                 "class", "link", "widget", "br"};

typedef struct Reader {
    Tagged *tagged;
    int32_t open, depth; /* The innermost tag that is not closed, or NONE. */
    Error *error;
} Reader;

static Paragraph *last_paragraph(const Tagged *tagged) {
    return &tagged->paragraphs.items[tagged->paragraphs.count - 1];
}

static bool add_words(Reader *reader, const char *words, size_t length, int32_t tag) {
    Tagged *tagged = reader->tagged;
    Paragraph *paragraph = last_paragraph(tagged);
    int32_t start = tagged->words.bytes.count - paragraph->start, end = start + (int32_t)length;
    Run *last = paragraph->run_count ? &tagged->runs.items[tagged->runs.count - 1] : NULL;
    buffer_add_bytes(&tagged->words, words, length);
    if (last && last->tag == tag && last->end == start)
        last->end = end;
    else if (tag != NONE && (paragraph->run_count++, !ARRAY_PUSH(&tagged->runs, (Run){start, end, tag})))
        return FAIL_MEMORY(reader->error);
    return (end <= MAX_LAID_OUT_BYTES && paragraph->run_count <= MAX_TEXT_SPANS) ||
           FAIL(reader->error, ERROR_LIMIT, "a paragraph can have at most %d bytes, and %d pieces in tags",
                MAX_LAID_OUT_BYTES, MAX_TEXT_SPANS);
}

static bool start_paragraph(Reader *reader) {
    Tagged *tagged = reader->tagged;
    buffer_add_bytes(&tagged->words, "", 1);
    return ARRAY_PUSH(&tagged->paragraphs, (Paragraph){tagged->words.bytes.count, tagged->runs.count, 0}) ||
           FAIL_MEMORY(reader->error);
}

static bool read_argument(Reader *reader, Tag *tag, const char *argument) {
    const char *name = tag_names[tag->type];
    Error *error = reader->error;
    bool needed = tag->type >= TAG_COLOR && tag->type <= TAG_WIDGET;
    if (needed != (*argument != 0))
        return FAIL(error, ERROR_ARGUMENT, needed ? "[%s] needs \"=\" and a value" : "[%s] takes no value",
                    name);
    if (tag->type == TAG_COLOR && !ink_parse(argument, &tag->ink))
        return FAIL(error, ERROR_ARGUMENT, "[color] needs a colour, such as #ff8000 or accent, not \"%.40s\"",
                    argument);
    if (tag->type == TAG_SIZE) tag->size = number_to_double(value_as_number(value_parse(argument)));
    if (tag->type == TAG_SIZE && (tag->size < 1 || tag->size > MAX_TEXT_SIZE))
        return FAIL(error, ERROR_ARGUMENT, "[size] needs a number from 1 to %d, not \"%.40s\"", MAX_TEXT_SIZE,
                    argument);
    return true;
}

static bool add_link(Reader *reader, Tag *tag) {
    Tagged *tagged = reader->tagged;
    if (tag->link != NONE) return FAIL(reader->error, ERROR_ARGUMENT, "a [link] cannot be inside another");
    if (tagged->links.count == MAX_LINKS)
        return FAIL(reader->error, ERROR_LIMIT, "a text can have at most %d links", MAX_LINKS);
    tag->link = tagged->links.count;
    return ARRAY_PUSH(&tagged->links, tagged->tags.count) || FAIL_MEMORY(reader->error);
}

static bool open_tag(Reader *reader, TagType type, const char *argument, size_t length) {
    static const char object_sign[] = "\xef\xbf\xbc";
    Tagged *tagged = reader->tagged;
    int32_t index = tagged->tags.count;
    Tag tag = {.type = type,
               .outer = reader->open,
               .argument = tagged->arguments.bytes.count,
               .link = reader->open == NONE ? NONE : tagged->tags.items[reader->open].link};
    if (length >= 2 && strchr("\"'", *argument) && argument[length - 1] == *argument) argument++, length -= 2;
    buffer_add_bytes(&tagged->arguments, argument, length);
    buffer_add_bytes(&tagged->arguments, "", 1);
    if (tagged->arguments.failed) return FAIL_MEMORY(reader->error);
    if (!read_argument(reader, &tag, tagged->arguments.bytes.items + tag.argument) ||
        (type == TAG_LINK && !add_link(reader, &tag)))
        return false;
    if (type == TAG_BREAK) return start_paragraph(reader);
    if (!ARRAY_PUSH(&tagged->tags, tag)) return FAIL_MEMORY(reader->error);
    if (type == TAG_WIDGET) return add_words(reader, object_sign, sizeof object_sign - 1, index);
    reader->open = index;
    return ++reader->depth <= MAX_TAG_DEPTH ||
           FAIL(reader->error, ERROR_LIMIT, "tags can go at most %d deep", MAX_TAG_DEPTH);
}

static bool close_tag(Reader *reader, TagType type) {
    if (reader->open == NONE || type >= TAG_WIDGET)
        return FAIL(reader->error, ERROR_ARGUMENT, "[/%s] closes nothing", tag_names[type]);
    const Tag *open = &reader->tagged->tags.items[reader->open];
    if (open->type != type)
        return FAIL(reader->error, ERROR_ARGUMENT, "[/%s] comes while [%s] is still open", tag_names[type],
                    tag_names[open->type]);
    reader->open = open->outer;
    reader->depth--;
    return true;
}

/* `inner` is what follows the bracket, and `length` reaches to the one that closes it. */
static bool read_tag(Reader *reader, const char *inner, size_t length) {
    bool closes = *inner == '/';
    size_t name_end = strcspn(inner, closes ? "[]\n" : "=[]\n"),
           skipped = name_end + (inner[name_end] == '=');
    char name[48];
    (void)snprintf(name, sizeof name, "%.*s", (int)(name_end - closes), inner + closes);
    text_make_printable(name);
    if (inner[length] != ']')
        return FAIL(reader->error, ERROR_ARGUMENT, "\"[%s\" has no \"]\"; write \"[[\" for a bracket", name);
    for (TagType type = 0; type < TAG_TYPES; type++)
        if (text_same_folded(tag_names[type], name))
            return closes ? close_tag(reader, type)
                          : open_tag(reader, type, inner + skipped, length - skipped);
    NearName near = {.wanted = name};
    for (TagType type = TAG_COLOR; type < TAG_TYPES; type++) near_name_offer(&near, tag_names[type]);
    return FAIL(reader->error, ERROR_ARGUMENT, "there is no tag [%s]%s", name,
                near.best ? near_name_hint(&near) : "; write \"[[\" for a bracket");
}

static bool read_next(Reader *reader, const char **cursor) {
    const char *at = *cursor;
    size_t length = strcspn(at, "[\r\n");
    if (length) return *cursor += length, add_words(reader, at, length, reader->open);
    if (*at != '[') return *cursor += at[0] == '\r' && at[1] == '\n' ? 2 : 1, start_paragraph(reader);
    if (at[1] == '[') return *cursor += 2, add_words(reader, at, 1, reader->open);
    length = strcspn(at + 1, "[]\n");
    int32_t paragraphs = reader->tagged->paragraphs.count;
    if (!read_tag(reader, at + 1, length)) return false;
    *cursor += length + 2;
    /* Markup makes a space of the line's end that often follows a [br]. */
    if (reader->tagged->paragraphs.count > paragraphs && **cursor == ' ') ++*cursor;
    return true;
}

bool tagged_read(Tagged *tagged, const char *text, Error *error) {
    Reader reader = {tagged, NONE, 0, error};
    *tagged = (Tagged){0};
    if (strlen(text) > MAX_RICH_BYTES)
        return FAIL(error, ERROR_LIMIT, "rich text can be at most %d bytes long", MAX_RICH_BYTES);
    bool ok = start_paragraph(&reader);
    while (ok && *text) ok = read_next(&reader, &text);
    if (ok && reader.open != NONE)
        ok = FAIL(error, ERROR_ARGUMENT, "[%s] is never closed",
                  tag_names[tagged->tags.items[reader.open].type]);
    if (ok && tagged->words.failed) ok = FAIL_MEMORY(error);
    if (!ok) tagged_free(tagged);
    return ok;
}

void tagged_free(Tagged *tagged) {
    buffer_free(&tagged->words);
    buffer_free(&tagged->arguments);
    ARRAY_FREE(&tagged->tags);
    ARRAY_FREE(&tagged->runs);
    ARRAY_FREE(&tagged->paragraphs);
    ARRAY_FREE(&tagged->links);
    *tagged = (Tagged){0};
}
