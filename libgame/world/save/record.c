#include "world/save/record.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

bool records_add(Records *records, const Record *record) {
    Arena *arena = &records->arena;
    Record copy = {arena_text(arena, record->key), *record->owner ? arena_text(arena, record->owner) : "",
                   record->edition, record->text ? arena_text(arena, record->text) : NULL};
    records->bytes += record->text ? (int64_t)strlen(record->text) : 0;
    return copy.key && copy.owner && (copy.text || !record->text) && ARRAY_PUSH(&records->list, copy);
}

void records_free(Records *records) {
    ARRAY_FREE(&records->list);
    arena_free(&records->arena);
    records->bytes = 0;
}

RecordKey record_key(const char *prefix, int64_t number) {
    RecordKey key;
    (void)snprintf(key.text, sizeof key.text, "%s%" PRId64, prefix, number);
    return key;
}

static bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

int64_t record_number(const char *key, const char *prefix) {
    size_t length = strlen(prefix);
    return strncmp(key, prefix, length) == 0 && is_digit(key[length]) ? strtoll(key + length, NULL, 10) : -1;
}

int64_t record_next_mention(const char **at) {
    bool quoted = false;
    for (const char *c = *at; *c; c++) {
        if (*c == '"') quoted = !quoted;
        if (quoted && *c == '\\' && c[1]) c++;
        if (quoted || *c != '@' || !is_digit(c[1])) continue;
        *at = c + 1;
        return strtoll(*at, NULL, 10);
    }
    return -1;
}
