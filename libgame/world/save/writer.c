/* Writing lines of values, or hashing them. */
#include <inttypes.h>
#include <stdio.h>

#include "base/hash.h"
#include "world/save/keys.h"
#include "world/save/notation.h"

bool writer_prepare(World *world) {
    return keys_prepare(world);
}

void write_line(Writer *writer, const char *word) {
    if (!writer->text) {
        writer->hash = hash_text(writer->hash, word);
        return;
    }
    if (writer->text->bytes.count) buffer_add(writer->text, "\n");
    buffer_add(writer->text, word);
}

static void add_key(const Writer *writer, const Entity *entity) {
    if (!entity->defined) {
        buffer_format(writer->text, "@%" PRId64, made_number(writer->world, entity));
        return;
    }
    buffer_add(writer->text, "@");
    buffer_add_quoted(writer->text, key_of(writer->world, entity));
}

void write_key(Writer *writer, Ref ref) {
    const Entity *entity = entity_at(writer->world, ref.slot);
    writer->hash = hash_word(writer->hash, (uint64_t)entity->order);
    if (!writer->text) return;
    buffer_add(writer->text, " ");
    add_key(writer, entity);
}

static uint64_t hash_value(const World *world, uint64_t hash, Value value) {
    const Entity *entity = value.type == VALUE_REF ? entity_living(world, value.ref) : NULL;
    if (value.type == VALUE_REF && !entity) value.type = VALUE_NONE;
    hash += (uint64_t)value.type << 60;
    switch (value.type) {
    case VALUE_TRUTH: return hash_word(hash, value.truth);
    case VALUE_NUMBER: return hash_word(hash, (uint64_t)value.number);
    case VALUE_TEXT: return hash_text(hash, value.text);
    case VALUE_REF: return hash_word(hash, (uint64_t)entity->order);
    default:
        for (int32_t i = 0; i < value_count(value); i++) hash = hash_value(world, hash, value_item(value, i));
        return hash_word(hash, (uint64_t)value_count(value));
    }
}

static void add_value(const Writer *writer, Value value) {
    const Entity *entity = entity_living(writer->world, value_as_ref(value));
    Buffer *text = writer->text;
    if (entity) {
        add_key(writer, entity);
    } else if (value.type == VALUE_NUMBER) {
        buffer_add_number(text, value.number);
    } else if (value.type == VALUE_TEXT) {
        buffer_add_quoted(text, value.text);
    } else if (value.type == VALUE_LIST) {
        buffer_add(text, "[");
        for (int32_t i = 0; i < value.list->count && !text->failed; i++) {
            if (i) buffer_add(text, " ");
            add_value(writer, value.list->items[i]);
        }
        buffer_add(text, "]");
    } else {
        buffer_add(text, value.type != VALUE_TRUTH ? "none" : value.truth ? "true" : "false");
    }
}

void write_value(Writer *writer, Value value) {
    if (!writer->text) {
        writer->hash = hash_value(writer->world, writer->hash, value);
        return;
    }
    buffer_add(writer->text, " ");
    add_value(writer, value);
}

void write_vec(Writer *writer, Vec vec) {
    write_value(writer, value_number(vec.x));
    write_value(writer, value_number(vec.y));
}

void write_bits(Writer *writer, uint64_t bits) {
    char digits[24];
    (void)snprintf(digits, sizeof digits, "%016" PRIx64, bits);
    write_text(writer, digits);
}
