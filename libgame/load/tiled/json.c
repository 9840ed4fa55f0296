/* Builds the tree from yajl's events. */
#include "load/tiled/json.h"

#include <string.h>
#include <yajl/yajl_parse.h>

#include "base/text.h"

/* A group of layers is a list and an object. */
enum { MAX_JSON_DEPTH = 2 * MAX_MARKUP_DEPTH };

typedef struct Level {
    Json *node, *last;
} Level;

typedef struct Builder {
    yajl_handle parser;
    Arena *arena;
    Faults *faults;
    const char *text;
    const char *done; /* The end of the last token. */
    const char *mark; /* The byte last asked about, which stands at `mark_place`. */
    Place mark_place;
    const char *key, *cells;
    Place key_place;
    Level levels[MAX_JSON_DEPTH + 1]; /* The first stands for the file. */
    int32_t depth;
} Builder;

static Place place_of(Builder *builder, const char *at) {
    builder->mark_place = place_after(builder->mark_place, builder->mark, at);
    builder->mark = at;
    return builder->mark_place;
}

/* Steps past the token that yajl has just read, and gives its start. */
static const char *take_token(Builder *builder) {
    const char *start = builder->done + strspn(builder->done, BLANKS ",:");
    builder->done = builder->text + yajl_get_bytes_consumed(builder->parser);
    return start;
}

static const char *copy_text(Builder *builder, const void *text, size_t length, Place place) {
    char *copy = arena_alloc(builder->arena, length + 1, 1);
    if (!copy) {
        fault_memory(builder->faults);
        return NULL;
    }
    memcpy(copy, text, length);
    if (strlen(copy) == length && text_is_utf8(copy)) return copy;
    fault_error(builder->faults, place, "this text has a \\u escape that is no character; remove it");
    return NULL;
}

static bool add(Builder *builder, JsonKind kind, const void *text, size_t length) {
    const char *start = take_token(builder);
    if (builder->cells && kind == JSON_NUMBER) return true;
    Place place = place_of(builder, start);
    if (builder->cells) {
        fault_error(builder->faults, place, "this is not a tile; cells are whole numbers");
        return false;
    }
    Json *node = arena_alloc(builder->arena, 1, sizeof *node);
    if (!node) {
        fault_memory(builder->faults);
        return false;
    }
    *node = (Json){.kind = kind,
                   .key = builder->key ? builder->key : "",
                   .text = copy_text(builder, text, length, place),
                   .place = builder->key ? builder->key_place : place,
                   .text_place = place};
    node->text_place.column += kind == JSON_STRING || kind == JSON_CELLS;
    builder->key = NULL;
    Level *level = &builder->levels[builder->depth];
    *(level->last ? &level->last->next : &level->node->first) = node;
    level->last = node;
    return node->text != NULL;
}

static int on_null(void *builder) {
    return add(builder, JSON_NULL, "", 0);
}

static int on_truth(void *builder, int truth) {
    const char *word = truth ? "true" : "false";
    return add(builder, JSON_TRUTH, word, strlen(word));
}

static int on_number(void *builder, const char *text, size_t length) {
    return add(builder, JSON_NUMBER, text, length);
}

static int on_string(void *builder, const unsigned char *text, size_t length) {
    return add(builder, JSON_STRING, text, length);
}

static int on_key(void *data, const unsigned char *text, size_t length) {
    Builder *builder = data;
    builder->key_place = place_of(builder, take_token(builder));
    builder->key = copy_text(builder, text, length, builder->key_place);
    return builder->key != NULL;
}

static bool open_level(Builder *builder, JsonKind kind) {
    if (!add(builder, kind, "", 0)) return false;
    Json *node = builder->levels[builder->depth].last;
    if (builder->depth == MAX_JSON_DEPTH) {
        fault_error(builder->faults, node->place, "brackets are nested more than %d deep", MAX_JSON_DEPTH);
        return false;
    }
    builder->levels[++builder->depth] = (Level){node, NULL};
    if (kind == JSON_CELLS) builder->cells = builder->done;
    return true;
}

static int on_object(void *builder) {
    return open_level(builder, JSON_OBJECT);
}

/* Layers and chunks are items of a list. The "data" of a custom class is not. */
static int on_list(void *data) {
    Builder *builder = data;
    bool cells = builder->key && !strcmp(builder->key, "data") && builder->depth > 1 &&
                 builder->levels[builder->depth - 1].node->kind == JSON_LIST;
    return open_level(builder, cells ? JSON_CELLS : JSON_LIST);
}

static int on_end(void *data) {
    Builder *builder = data;
    const char *end = take_token(builder), *cells = builder->cells;
    Json *node = builder->levels[builder->depth--].node;
    builder->cells = NULL;
    if (cells) node->text = copy_text(builder, cells, (size_t)(end - cells), node->place);
    return node->text != NULL;
}

static void explain(Builder *builder) {
    unsigned char *message = yajl_get_error(builder->parser, 0, NULL, 0);
    const char *cause = message ? strstr((const char *)message, ": ") : NULL;
    cause = cause ? cause + 2 : "it is damaged";
    size_t length = strcspn(cause, "\n");
    while (length && cause[length - 1] == '.') length--;
    fault_error(builder->faults, place_of(builder, builder->done + strspn(builder->done, BLANKS ",:")),
                "this is not valid JSON: %.*s", (int)length, cause);
    if (message) yajl_free_error(builder->parser, message);
}

const Json *json_parse(Arena *arena, const char *text, const char *path, Faults *faults) {
    static const yajl_callbacks callbacks = {.yajl_null = on_null,
                                             .yajl_boolean = on_truth,
                                             .yajl_number = on_number,
                                             .yajl_string = on_string,
                                             .yajl_start_map = on_object,
                                             .yajl_map_key = on_key,
                                             .yajl_end_map = on_end,
                                             .yajl_start_array = on_list,
                                             .yajl_end_array = on_end};
    Json file = {0};
    Builder builder = {.arena = arena,
                       .faults = faults,
                       .text = text,
                       .done = text,
                       .mark = text,
                       .mark_place = {path, 1, 1}};
    builder.levels[0].node = &file;
    builder.parser = yajl_alloc(&callbacks, NULL, &builder);
    if (!builder.parser) {
        fault_memory(faults);
        return NULL;
    }
    yajl_status status = yajl_parse(builder.parser, (const unsigned char *)text, strlen(text));
    if (status == yajl_status_error) explain(&builder);
    yajl_free(builder.parser);
    if (status != yajl_status_ok) return NULL;
    if (!file.first)
        fault_error(faults, builder.mark_place, "the file holds no JSON object; restore the file");
    if (!builder.depth) return file.first;
    fault_error(faults, builder.levels[builder.depth].node->place,
                "the file ends before this bracket is closed; restore the file");
    return NULL;
}

const Json *json_member(const Json *object, const char *key) {
    const Json *member = object->first;
    while (member && strcmp(member->key, key) != 0) member = member->next;
    return member;
}
