/* Writes a template. It holds no date and no folder, so the same game always gives the same bytes. */
#include <string.h>

#include "play/language/po.h"

/* Of a text that is in many places, the first few are enough for a translator. */
enum { MOST_USES = 16 };

typedef struct Use {
    const char *note;
    Place place;
} Use;

typedef struct TemplateEntry {
    const char *context, *text;
    ARRAY(Use) uses;
} TemplateEntry;

static TemplateEntry *entry_for(Template *template, const char *context, const char *text) {
    Buffer key = {0};
    catalog_key(&key, context, text);
    int32_t index = table_get(&template->by_key, buffer_text(&key));
    if (index == NONE && !key.failed) {
        TemplateEntry entry = {.context = arena_text(&template->arena, context), .text = text};
        if (entry.context && ARRAY_PUSH(&template->entries, entry) &&
            table_set(&template->by_key, buffer_text(&key), template->entries.count - 1))
            index = template->entries.count - 1;
    }
    buffer_free(&key);
    return index == NONE ? NULL : &template->entries.items[index];
}

void template_add(Template *template, const char *context, const char *text, const char *note, Place place) {
    if (!*text) return;
    TemplateEntry *entry = entry_for(template, context, text);
    if (entry && entry->uses.count == MOST_USES) return;
    if (place.file && *place.file == '<') place = (Place){0};
    Use use = {arena_text(&template->arena, note ? note : ""), place};
    template->failed |= !entry || !use.note || !ARRAY_PUSH(&entry->uses, use);
}

/* The folder that all the files share, which is left out of their names. */
typedef struct Folder {
    const char *path;
    size_t length;
} Folder;

static void share(Folder *folder, const char *file) {
    if (!file) return;
    if (!folder->path) *folder = (Folder){file, strlen(file)};
    size_t shared = 0;
    for (size_t i = 0; i < folder->length && file[i] == folder->path[i]; i++)
        if (file[i] == '/') shared = i + 1;
    folder->length = shared;
}

/* Nothing in a comment may end its line. */
static void add_printable(Buffer *out, const char *text) {
    int32_t start = out->bytes.count;
    buffer_add(out, text);
    if (*text && !out->failed) text_make_printable(out->bytes.items + start);
    if (*text && !out->failed) buffer_cut(out, start + (int32_t)strlen(out->bytes.items + start));
}

/* gettext sets off a name that holds spaces with the two characters that isolate text. */
static void write_place(Buffer *out, const char *lead, Folder folder, Place place) {
    const char *name = place.file + folder.length;
    bool spaced = strchr(name, ' ') != NULL;
    buffer_format(out, "%s%s", lead, spaced ? "\xe2\x81\xa8" : "");
    add_printable(out, name);
    buffer_format(out, "%s:%d\n", spaced ? "\xe2\x81\xa9" : "", place.line);
}

static void add_escaped(Buffer *out, const char *text) {
    for (; *text; text++) {
        unsigned char c = (unsigned char)*text;
        if (c == '\n')
            buffer_add(out, text[1] ? "\\n\"\n\"" : "\\n");
        else if (c == '"' || c == '\\' || c == '\t')
            buffer_format(out, "\\%c", c == '\t' ? 't' : c);
        else if (c < ' ' || c == 0x7f)
            buffer_format(out, "\\%03o", c);
        else
            buffer_add_bytes(out, text, 1);
    }
}

static void write_string(Buffer *out, const char *keyword, const char *text) {
    const char *end = strchr(text, '\n');
    buffer_format(out, "%s %s\"", keyword, end && end[1] ? "\"\"\n" : "");
    add_escaped(out, text);
    buffer_add(out, "\"\n");
}

static bool is_repeat(const Use *first, const Use *use, bool of_note) {
    for (; first < use; first++)
        if (of_note ? strcmp(first->note, use->note) == 0
                    : first->place.file && first->place.line == use->place.line &&
                          strcmp(first->place.file, use->place.file) == 0)
            return true;
    return false;
}

static void write_entry(Buffer *out, const TemplateEntry *entry, Folder folder) {
    const Use *first = entry->uses.items, *end = first + entry->uses.count;
    buffer_add(out, "\n");
    for (const Use *use = first; use < end; use++) {
        if (!*use->note || is_repeat(first, use, true)) continue;
        buffer_add(out, "#. ");
        add_printable(out, use->note);
        buffer_add(out, "\n");
    }
    const char *at = entry->text;
    if (*entry->context && placeholder_next(&at))
        buffer_add(out, "#. What stands in braces may be moved, but not translated.\n");
    for (const Use *use = first; use < end; use++)
        if (use->place.file && !is_repeat(first, use, false)) write_place(out, "#: ", folder, use->place);
    if (*entry->context) write_string(out, "msgctxt", entry->context);
    write_string(out, "msgid", entry->text);
    buffer_add(out, "msgstr \"\"\n");
}

static void write_header(Buffer *out, const char *title) {
    Buffer name = {0};
    add_printable(&name, title);
    buffer_add(out, "#, fuzzy\nmsgid \"\"\nmsgstr \"\"\n\"Project-Id-Version: ");
    add_escaped(out, buffer_text(&name));
    buffer_add(out, "\\n\"\n"
                    "\"PO-Revision-Date: YEAR-MO-DA HO:MI+ZONE\\n\"\n"
                    "\"Last-Translator: FULL NAME <EMAIL@ADDRESS>\\n\"\n"
                    "\"Language-Team: LANGUAGE <LL@li.org>\\n\"\n"
                    "\"Language: \\n\"\n"
                    "\"MIME-Version: 1.0\\n\"\n"
                    "\"Content-Type: text/plain; charset=UTF-8\\n\"\n"
                    "\"Content-Transfer-Encoding: 8bit\\n\"\n");
    out->failed |= name.failed;
    buffer_free(&name);
}

void template_write(const Template *template, const char *title, Buffer *out) {
    out->failed |= template->failed;
    if (out->failed) return;
    Folder folder = {0};
    for (int32_t i = 0; i < template->entries.count; i++)
        for (int32_t j = 0; j < template->entries.items[i].uses.count; j++)
            share(&folder, template->entries.items[i].uses.items[j].place.file);
    for (int32_t i = 0; i < template->untranslatable.count; i++)
        share(&folder, template->untranslatable.items[i].file);
    if (template->untranslatable.count)
        buffer_add(out, "# These texts are put together before they are told, so they cannot be translated.\n"
                        "# Write each whole, with its {expressions}, where it is said:\n");
    for (int32_t i = 0; i < template->untranslatable.count; i++)
        write_place(out, "#   ", folder, template->untranslatable.items[i]);
    write_header(out, title);
    for (int32_t i = 0; i < template->entries.count; i++)
        write_entry(out, &template->entries.items[i], folder);
}

void template_free(Template *template) {
    for (int32_t i = 0; i < template->entries.count; i++) ARRAY_FREE(&template->entries.items[i].uses);
    ARRAY_FREE(&template->entries);
    ARRAY_FREE(&template->untranslatable);
    table_free(&template->by_key);
    arena_free(&template->arena);
}
