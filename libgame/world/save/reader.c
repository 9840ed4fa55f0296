/* Reading lines of values. Nothing in them is trusted. */
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/limits.h"
#include "world/save/keys.h"
#include "world/save/notation.h"
#include "world/save/record.h"

#define SPACES " \t\r"

bool reader_fail(Reader *reader, const char *format, ...) {
    if (reader->failed) return false;
    char cause[512] = "";
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    fault_error(reader->faults, reader->place, "this file is damaged: %s", cause);
    reader->failed = true;
    return false;
}

static bool got(Reader *reader, bool ok) {
    if (!ok) fault_memory(reader->faults), reader->failed = true;
    return ok;
}

static bool read_escape(Reader *reader) {
    const char *at = reader->at;
    bool octal = strspn(at, "01234567") >= 3 && at[0] < '2' && strncmp(at, "000", 3) != 0;
    if (!octal && (!*at || !strchr("nt\"\\", *at))) return reader_fail(reader, "a backslash is misplaced");
    char c = (char)(octal        ? (at[0] - '0') << 6 | (at[1] - '0') << 3 | (at[2] - '0')
                    : *at == 'n' ? '\n'
                    : *at == 't' ? '\t'
                                 : *at);
    buffer_add_bytes(&reader->scratch, &c, 1);
    reader->at += octal ? 3 : 1;
    return true;
}

/* Into the scratch buffer. */
static bool read_quoted(Reader *reader) {
    buffer_cut(&reader->scratch, 0);
    for (reader->at++;;) {
        size_t length = strcspn(reader->at, "\"\\\n");
        char end = reader->at[length];
        buffer_add_bytes(&reader->scratch, reader->at, length);
        if (!end || end == '\n') return reader_fail(reader, "a text does not end");
        reader->at += length + 1;
        if (end == '"') return got(reader, !reader->scratch.failed);
        if (!read_escape(reader)) return false;
    }
}

/* A record is not written again when what it refers to goes, so that is no loss. */
static bool read_stored_key(const Reader *reader, int64_t number, Value *value) {
    RecordKey key = record_key(KEY_MADE, number);
    int32_t slot = table_get(reader->made, key.text);
    const Entity *entity = slot == NONE ? NULL : entity_at(reader->world, slot);
    if (entity && entity->kind && made_number(reader->world, entity) == number)
        *value = value_ref(ref_of(reader->world, entity));
    return true;
}

static bool read_key(Reader *reader, Value *value) {
    World *world = reader->world;
    const char *start = reader->at++;
    const Entity *entity = NULL;
    Number number;
    if (!got(reader, !world || keys_prepare(world))) return false;
    if (*reader->at == '"') {
        if (!read_quoted(reader)) return false;
        if (world) entity = key_find(world, buffer_text(&reader->scratch), &reader->known);
    } else {
        if (!number_read(&reader->at, &number)) return reader_fail(reader, "a key is missing after @");
        if (reader->made) return read_stored_key(reader, number_floor(number), value);
        if (world) entity = key_find_made(world, number_floor(number));
    }
    if (entity) *value = value_ref(ref_of(world, entity));
    if (entity || reader->missing.bytes.count) return true;
    if (start[1] == '"')
        buffer_add_quoted(&reader->missing, buffer_text(&reader->scratch));
    else
        buffer_add(&reader->missing, "an object made in play");
    return true;
}

static bool accept(Reader *reader, const char *word) {
    bool found = strncmp(reader->at, word, strlen(word)) == 0;
    if (found) reader->at += strlen(word);
    return found;
}

static void drop_values(Reader *reader, int32_t kept) {
    while (reader->values.count > kept) value_release(&reader->values.items[--reader->values.count]);
}

/* Adds values to the line's until the line, or the list that they are in, ends. */
static bool read_values(Reader *reader, int32_t depth);

static bool read_value(Reader *reader, int32_t depth, Value *value) {
    Error error;
    Number number;
    *value = (Value){0};
    if (*reader->at == '@') return read_key(reader, value);
    if (*reader->at == '"')
        return read_quoted(reader) &&
               got(reader, value_copy(value_text(buffer_text(&reader->scratch)), value, &error));
    if (accept(reader, "[")) {
        int32_t first = reader->values.count;
        if (depth == MAX_LIST_DEPTH) return reader_fail(reader, "lists are nested too deeply");
        if (!got(reader, ARRAY_RESERVE(&reader->values, first + 1)) || !read_values(reader, depth + 1))
            return false;
        bool ok = value_list(reader->values.items + first, reader->values.count - first, value, &error);
        drop_values(reader, first);
        return ok || (got(reader, error.kind != ERROR_MEMORY) && reader_fail(reader, "%s", error.message));
    }
    if (number_read(&reader->at, &number))
        *value = value_number(number);
    else if (accept(reader, "true"))
        *value = value_truth(true);
    else if (accept(reader, "false"))
        *value = value_truth(false);
    return value->type || accept(reader, "none") || reader_fail(reader, "a value is expected");
}

static bool read_values(Reader *reader, int32_t depth) {
    for (;;) {
        reader->at += strspn(reader->at, SPACES);
        if (depth ? accept(reader, "]") : !*reader->at || *reader->at == '\n') return true;
        Value value;
        if (!read_value(reader, depth, &value)) return false;
        if (got(reader, ARRAY_PUSH(&reader->values, value))) continue;
        value_release(&value);
        return false;
    }
}

bool read_line(Reader *reader) {
    drop_values(reader, 0);
    buffer_cut(&reader->missing, 0);
    reader->taken = 0;
    reader->word[0] = 0;
    while (!reader->failed && *reader->at) {
        reader->at += *reader->at == '\n';
        reader->place.line++;
        reader->at += strspn(reader->at, SPACES);
        if (*reader->at == '#') reader->at += strcspn(reader->at, "\n");
        size_t length = strcspn(reader->at, SPACES "\n");
        if (!length) continue;
        (void)snprintf(reader->word, sizeof reader->word, "%.*s",
                       (int)min64((int64_t)length, sizeof reader->word), reader->at);
        reader->at += length;
        return read_values(reader, 0);
    }
    return false;
}

bool reader_is(const Reader *reader, const char *word) {
    return strcmp(reader->word, word) == 0;
}

void reader_free(Reader *reader) {
    drop_values(reader, 0);
    ARRAY_FREE(&reader->values);
    params_free(&reader->known);
    buffer_free(&reader->missing);
    buffer_free(&reader->scratch);
}

Value take_value(Reader *reader) {
    if (reader->taken < reader->values.count) return reader->values.items[reader->taken++];
    (void)reader_fail(reader, "this \"%s\" has too few values", reader->word);
    return (Value){0};
}

static bool check(Reader *reader, bool ok, const char *wanted) {
    return ok ||
           reader_fail(reader, "value %d of this \"%s\" must be %s", reader->taken, reader->word, wanted);
}

Number take_amount(Reader *reader, Number least, Number most) {
    Value value = take_value(reader);
    bool fits = value.type == VALUE_NUMBER && value.number >= least && value.number <= most;
    return check(reader, fits, "a number within its range") ? value.number : least;
}

int64_t take_whole_number(Reader *reader, int64_t least, int64_t most) {
    return number_floor(take_amount(reader, number_of(least), number_of(most)));
}

bool take_truth(Reader *reader) {
    Value value = take_value(reader);
    return check(reader, value.type == VALUE_TRUTH, "true or false") && value.truth;
}

const char *take_text(Reader *reader) {
    Value value = take_value(reader);
    (void)check(reader, value.type == VALUE_TEXT, "text");
    return value_as_text(value);
}

const char *take_name(Reader *reader) {
    const char *name = take_text(reader);
    return check(reader, text_is_name(name), "a name") ? name : "_";
}

Ref take_ref(Reader *reader) {
    Value value = take_value(reader);
    (void)check(reader, value.type == VALUE_REF || !value.type, "a key");
    return value_as_ref(value);
}

Vec take_position(Reader *reader) {
    const Number far = number_of(MAX_COORDINATE);
    Number x = take_amount(reader, -far, far);
    return (Vec){x, take_amount(reader, -far, far)};
}

uint64_t take_bits(Reader *reader) {
    const char *digits = take_text(reader);
    return check(reader, strlen(digits) == 16 && strspn(digits, "0123456789abcdef") == 16,
                 "16 hexadecimal digits")
               ? strtoull(digits, NULL, 16)
               : 0;
}

int32_t take_choice(Reader *reader, const char *const *names, int32_t count) {
    const char *name = take_text(reader);
    for (int32_t i = 0; i < count; i++)
        if (names[i] && strcmp(names[i], name) == 0) return i;
    (void)check(reader, false, "one of its known words");
    return 0;
}
