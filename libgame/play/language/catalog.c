#include "play/language/catalog.h"

#include <string.h>

enum { DISPUTED = INT32_MAX, MAX_PLACEHOLDERS = 256 };

void catalog_key(Buffer *key, const char *context, const char *text) {
    buffer_format(key, "%zu %s%s", strlen(context), context, text);
}

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

bool language_take(char tag[LANGUAGE_BYTES], const char *text) {
    size_t first = strspn(text, LETTERS), length = strspn(text, LETTERS "0123456789-_");
    if (first < 2 || first > 3 || length >= LANGUAGE_BYTES) length = 0;
    for (size_t i = 0; i < length; i++) tag[i] = (char)(text[i] == '_' ? '-' : text[i]);
    tag[length] = 0;
    return length > 0;
}

size_t placeholder_next(const char **text) {
    const char *at = *text;
    while (*at && (*at != '{' || at[1] == '{')) at += *at == '{' ? 2 : 1;
    *text = at;
    bool quoted = false;
    for (int32_t depth = 0; *at;) {
        char c = *at++;
        if (quoted && c == '\\' && *at) at++;
        quoted ^= c == '"';
        if (!quoted) depth += (c == '{') - (c == '}');
        if (!depth) break;
    }
    return (size_t)(at - *text);
}

/* Finds a placeholder of `*text` that `other` lacks, and gives its length; 0 if there is none. This only
 * serves warnings, so it gives up before a huge text makes it slow. */
static size_t first_missing(const char **text, const char *other) {
    size_t length;
    for (int32_t i = 0; i < MAX_PLACEHOLDERS && (length = placeholder_next(text)) != 0; i++) {
        const char *at = other;
        size_t found;
        while ((found = placeholder_next(&at)) != 0 && (found != length || memcmp(at, *text, length) != 0))
            at += found;
        if (!found) return length;
        *text += length;
    }
    return 0;
}

static int shown(size_t length) {
    return length < 100 ? (int)length : 100;
}

static bool is_usable(Translation entry, Place place, Faults *faults) {
    const char *at = entry.form;
    size_t length = first_missing(&at, entry.text);
    if (length) {
        fault_warning(faults, place,
                      "this translation is not used, since the original has no %.*s; copy what stands in "
                      "braces exactly, and write {{ for a brace itself",
                      shown(length), at);
        return false;
    }
    at = entry.text;
    length = first_missing(&at, entry.form);
    if (length) fault_warning(faults, place, "this translation leaves out %.*s", shown(length), at);
    return true;
}

static bool keep(Catalog *catalog, Translation entry, const char *key) {
    Arena *arena = &catalog->arena;
    Translation kept = {arena_text(arena, entry.context), arena_text(arena, entry.text),
                        entry.form ? arena_text(arena, entry.form) : NULL};
    int32_t index = catalog->entries.count, other = table_get(&catalog->by_text, entry.text);
    if (!kept.context || !kept.text || (entry.form && !kept.form) || !ARRAY_PUSH(&catalog->entries, kept) ||
        !table_set(&catalog->by_key, key, index))
        return false;
    if (!entry.form || other == DISPUTED || strcmp(entry.context, ANSWER_CONTEXT) == 0) return true;
    bool agrees = other == NONE || strcmp(catalog->entries.items[other].form, entry.form) == 0;
    return table_set(&catalog->by_text, entry.text, agrees ? index : DISPUTED);
}

void catalog_add(Catalog *catalog, Translation entry, Place place, Faults *faults) {
    Buffer key = {0};
    catalog_key(&key, entry.context, entry.text);
    /* Only a script's lines have expressions: in a title, a brace is a brace. */
    if (entry.form && (*entry.context || strchr(entry.text, '{')) && !is_usable(entry, place, faults))
        entry.form = NULL;
    int32_t earlier = table_get(&catalog->by_key, buffer_text(&key));
    const char *settled = earlier == NONE ? NULL : catalog->entries.items[earlier].form;
    if (settled && entry.form && strcmp(settled, entry.form) != 0)
        fault_warning(faults, place,
                      "this text already has another translation above, which is the one used");
    if (key.failed || (!settled && !keep(catalog, entry, buffer_text(&key)))) fault_memory(faults);
    buffer_free(&key);
}

const char *catalog_find_shared(const Catalog *catalog, const char *text) {
    int32_t index = table_get(&catalog->by_text, text);
    return index == NONE || index == DISPUTED ? NULL : catalog->entries.items[index].form;
}

const char *catalog_find(const Catalog *catalog, const char *context, const char *text) {
    if (catalog->vault) return catalog->vault->find(catalog->vault, context, text);
    if (!catalog->entries.count) return NULL;
    Buffer key = {0};
    catalog_key(&key, context, text);
    int32_t index = table_get(&catalog->by_key, buffer_text(&key));
    buffer_free(&key);
    return index == NONE ? catalog_find_shared(catalog, text) : catalog->entries.items[index].form;
}

void catalog_free(Catalog *catalog) {
    arena_free(&catalog->arena);
    ARRAY_FREE(&catalog->entries);
    table_free(&catalog->by_key);
    table_free(&catalog->by_text);
    *catalog = (Catalog){0};
}
