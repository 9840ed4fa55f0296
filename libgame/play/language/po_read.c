/* Reads a PO file's entries. As in gettext, line ends matter only to comments and to text in quotes. */
#include <stdio.h>
#include <string.h>

#include "markup/markup.h"
#include "model/value.h"
#include "play/language/po.h"

/* A translation may be longer than any original. */
enum { MAX_STRING_BYTES = 4 * MAX_TEXT_BYTES };

typedef struct Reader {
    const char *at;
    const char *mark; /* The last that was asked about, which stands at `mark_place`. */
    Place mark_place;
    Faults *faults;
    bool fuzzy; /* What the comments since the last entry say. */
    Buffer context, text, form, unused;
} Reader;

/* Places are asked for in order, so all of them cost one pass. */
static Place here(Reader *reader) {
    reader->mark_place = place_after(reader->mark_place, reader->mark, reader->at);
    reader->mark = reader->at;
    return reader->mark_place;
}

static bool fail(Reader *reader, const char *cause) {
    fault_error(reader->faults, here(reader), "%s", cause);
    return false;
}

static void skip_blanks(Reader *reader) {
    for (const char *next = reader->at;; reader->at = next) {
        int32_t code = text_next(&next);
        if (code != '\n' && code != '\f' && !text_is_blank(code)) return;
    }
}

/* The flags of an obsolete entry stand before its `#~` lines, and are not the next one's. */
static void skip_comments(Reader *reader) {
    for (skip_blanks(reader); *reader->at == '#'; skip_blanks(reader)) {
        const char *at = reader->at + 1, *end = at + strcspn(at, "\n");
        if (*at == '~') reader->fuzzy = false;
        for (bool flags = *at == ','; flags && at < end; at += strcspn(at, ", \t\n")) {
            at += strspn(at, ", \t");
            reader->fuzzy |= strncmp(at, "fuzzy", 5) == 0 && strchr(", \t\n", at[5]);
        }
        reader->at = end;
    }
}

static bool is_at(const Reader *reader, const char *keyword) {
    size_t length = strspn(reader->at, "abcdefghijklmnopqrstuvwxyz_");
    return length == strlen(keyword) && memcmp(reader->at, keyword, length) == 0;
}

static int32_t digit_of(char c, int32_t base) {
    const char *digits = "0123456789abcdef", *found = c > ' ' ? strchr(digits, c | ' ') : NULL;
    return found && found - digits < base ? (int32_t)(found - digits) : NONE;
}

static bool read_escape(Reader *reader, Buffer *text) {
    static const char letters[] = "ntrabfv\\\"'?", meanings[] = "\n\t\r\a\b\f\v\\\"'?";
    const char *at = reader->at + 1, *letter = *at ? strchr(letters, *at) : NULL;
    if (letter || *at == '\n') {
        if (letter) buffer_add_bytes(text, meanings + (letter - letters), 1);
        reader->at += 2;
        return true;
    }
    int32_t base = *at == 'x' ? 16 : 8, code = 0;
    at += base == 16;
    const char *end = at + (base == 16 ? 2 : 3), *first = at;
    while (at < end && digit_of(*at, base) != NONE) code = code * base + digit_of(*at++, base);
    if (at == first || !code || code > UINT8_MAX)
        return fail(reader, "this is no escape that a PO file has; for a backslash itself, write two");
    buffer_add_bytes(text, &(char){(char)code}, 1);
    reader->at = at;
    return true;
}

/* One or more pieces in quotes, which are joined. */
static bool read_string(Reader *reader, Buffer *text) {
    buffer_cut(text, 0);
    skip_blanks(reader);
    if (*reader->at != '"') return fail(reader, "text in straight double quotes (\") is expected here");
    Place start = here(reader);
    for (; *reader->at == '"'; skip_blanks(reader)) {
        for (reader->at++; *reader->at != '"';) {
            size_t length = strcspn(reader->at, "\"\\\n");
            buffer_add_bytes(text, reader->at, length);
            reader->at += length;
            if (!*reader->at || *reader->at == '\n')
                return fail(reader, "the closing quote is missing; each line of a text has its own quotes");
            if (*reader->at == '\\' && !read_escape(reader, text)) return false;
        }
        const char *next = ++reader->at;
        next += strspn(next, " \t");
        if (*next > ' ' && !strchr("\"#", *next) && strncmp(next, "msg", 3) != 0)
            return fail(reader, "the text has ended before this; write a quote within a text as \\\"");
    }
    if (text->failed) fault_memory(reader->faults);
    if (text->bytes.count > MAX_STRING_BYTES)
        fault_error(reader->faults, start, "a text has at most %d bytes", MAX_STRING_BYTES);
    else if (!text_is_utf8(buffer_text(text)))
        fault_error(reader->faults, start, "the escapes in this text do not make UTF-8; write the letters");
    return true;
}

static bool read_part(Reader *reader, const char *keyword, Buffer *text) {
    if (!is_at(reader, keyword)) {
        fault_error(reader->faults, here(reader),
                    "%s is expected here; an entry is msgid \"original\" and "
                    "then msgstr \"translation\"",
                    keyword);
        return false;
    }
    reader->at += strlen(keyword);
    skip_blanks(reader);
    if (*reader->at == '[' && strcmp(keyword, "msgstr") == 0) {
        reader->at += strspn(reader->at, "[ 0123456789");
        if (*reader->at != ']') return fail(reader, "a plural form is written as in msgstr[0] \"text\"");
        reader->at++;
    }
    return read_string(reader, text);
}

static void read_language(const char *header, Catalog *catalog) {
    static const char key[] = "Language:";
    for (const char *line = header; *line; line += strcspn(line, "\n"), line += *line != 0) {
        if (strncmp(line, key, strlen(key)) != 0) continue;
        const char *code = line + strlen(key) + strspn(line + strlen(key), " \t");
        (void)language_take(catalog->language, code);
    }
}

/* Games count in words of their own, so of plural forms the first stands for the singular text. */
static bool read_entry(Reader *reader, Catalog *catalog) {
    if (is_at(reader, "domain")) return read_part(reader, "domain", &reader->unused);
    buffer_cut(&reader->context, 0);
    if (is_at(reader, "msgctxt") && !read_part(reader, "msgctxt", &reader->context)) return false;
    if (!read_part(reader, "msgid", &reader->text)) return false;
    bool plural = is_at(reader, "msgid_plural");
    if (plural && !read_part(reader, "msgid_plural", &reader->unused)) return false;
    Place place = here(reader);
    if (!read_part(reader, "msgstr", &reader->form)) return false;
    while (plural && is_at(reader, "msgstr"))
        if (!read_part(reader, "msgstr", &reader->unused)) return false;
    Translation entry = {buffer_text(&reader->context), buffer_text(&reader->text),
                         reader->fuzzy || !reader->form.bytes.count ? NULL : buffer_text(&reader->form)};
    if (*entry.text) catalog_add(catalog, entry, place, reader->faults);
    if (!*entry.text && !*entry.context) read_language(buffer_text(&reader->form), catalog);
    return true;
}

/* Goes on to where the next entry seems to begin, so that one slip is one fault. */
static void recover(Reader *reader, const char *start) {
    bool in_context = strncmp(start, "msgctxt", 7) == 0 && !reader->text.bytes.count;
    for (;; reader->at += strcspn(reader->at, "\n"), skip_blanks(reader)) {
        if (!*reader->at || (reader->at > start && is_at(reader, "msgctxt"))) return;
        if (reader->at == start || !is_at(reader, "msgid")) continue;
        if (!in_context) return;
        in_context = false;
    }
}

void po_read(Files *files, const char *path, Catalog *catalog, Faults *faults) {
    Arena arena = {0};
    const char *text = po_decode(files, &arena, path, faults);
    Reader reader = {.at = text ? text : "", .mark = text, .mark_place = {path, 1, 1}, .faults = faults};
    for (skip_comments(&reader); *reader.at && faults->errors < MAX_LISTED_FAULTS && !faults->out_of_memory;
         skip_comments(&reader)) {
        const char *start = reader.at;
        buffer_cut(&reader.text, 0);
        if (!read_entry(&reader, catalog)) recover(&reader, start);
        reader.fuzzy = false;
    }
    const char *name = strrchr(path, '/');
    if (!*catalog->language) (void)language_take(catalog->language, name ? name + 1 : path);
    buffer_free(&reader.context);
    buffer_free(&reader.text);
    buffer_free(&reader.form);
    buffer_free(&reader.unused);
    arena_free(&arena);
}
