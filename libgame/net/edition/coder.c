#include "net/edition/coder.h"

#include <string.h>

#include "base/table.h"
#include "net/wire/bytes.h"

#define MOST_MEMORY (INT64_C(2) << 30)

bool coder_need(Coder *coder, bool holds) {
    if (!holds && !coder->failed)
        error_set(coder->error, ERROR_DATA,
                  coder->out ? "the game's %s cannot be described to clients"
                             : "the server's description of the game's %s is malformed",
                  coder->part);
    coder->failed |= !holds;
    return !coder->failed;
}

bool coder_spend(Coder *coder, int64_t bytes) {
    if (!coder->failed && (coder->spent += bytes) > MOST_MEMORY)
        coder->failed = !FAIL(coder->error, ERROR_LIMIT,
                              "the game's %s would take a client more than 2 GB of memory", coder->part);
    return !coder->failed;
}

const uint8_t *code_bytes(Coder *coder, const void *value, size_t size) {
    if (coder->out && !coder->failed) buffer_add_bytes(coder->out, value, size);
    if (coder->out) return coder_got(coder, !coder->out->failed) ? value : NULL;
    if (!coder_need(coder, size <= (size_t)(coder->end - coder->at))) return NULL;
    return (coder->at += size) - size;
}

int64_t code_long(Coder *coder, int64_t value, int64_t least, int64_t most) {
    if (coder->failed) return least;
    Intake in = {.at = coder->at, .end = coder->end};
    if (coder->out)
        wire_put_signed(coder->out, value);
    else
        value = wire_get_signed(&in, INT64_MIN, INT64_MAX);
    coder->at = in.at;
    return coder_got(coder, !(coder->out && coder->out->failed)) &&
                   coder_need(coder, !in.fault && value >= least && value <= most)
               ? value
               : least;
}

int32_t code_whole(Coder *coder, int32_t value, int32_t least, int32_t most) {
    return (int32_t)code_long(coder, value, least, most);
}

uint32_t code_color(Coder *coder, uint32_t value) {
    return (uint32_t)code_long(coder, value, 0, UINT32_MAX);
}

bool code_flag(Coder *coder, bool value) {
    return code_long(coder, value, 0, 1);
}

int32_t code_index(Coder *coder, int32_t value, int32_t count) {
    return code_whole(coder, value, 0, count - 1);
}

int32_t code_option(Coder *coder, int32_t value, int32_t count) {
    return code_whole(coder, value, NONE, count - 1);
}

Point code_point(Coder *coder, Point value, int32_t reach) {
    value.x = code_whole(coder, value.x, -reach, reach);
    value.y = code_whole(coder, value.y, -reach, reach);
    return value;
}

Vec code_vec(Coder *coder, Vec value, int32_t reach) {
    value.x = code_long(coder, value.x, -number_of(reach), number_of(reach));
    value.y = code_long(coder, value.y, -number_of(reach), number_of(reach));
    return value;
}

Size code_size(Coder *coder, Size value, int32_t least, int32_t most) {
    value.w = code_whole(coder, value.w, least, most);
    value.h = code_whole(coder, value.h, least, most);
    return value;
}

Rect code_part(Coder *coder, Rect value, Size whole) {
    value.x = code_index(coder, value.x, whole.w);
    value.y = code_index(coder, value.y, whole.h);
    value.w = code_whole(coder, value.w, 1, whole.w - value.x);
    value.h = code_whole(coder, value.h, 1, whole.h - value.y);
    return value;
}

const char *code_text(Coder *coder, const char *value) {
    size_t length = (size_t)code_long(coder, coder->out ? (int64_t)strlen(value) : 0, 0, INT32_MAX);
    const uint8_t *bytes = code_bytes(coder, value, length);
    char *text = bytes && length ? arena_alloc(coder->arena, length + 1, 1) : NULL;
    if (!bytes || !length || !coder_got(coder, text != NULL)) return "";
    memcpy(text, bytes, length);
    return coder_need(coder, strlen(text) == length && text_is_utf8(text)) ? text : "";
}

const char *code_optional_text(Coder *coder, const char *value) {
    return code_flag(coder, value != NULL) ? code_text(coder, value) : NULL;
}

/* Each item takes a byte at least, so a few bytes cannot ask for much memory. */
static bool may_have(Coder *coder, int64_t count, size_t size) {
    return count && coder_need(coder, coder->out || count <= coder->end - coder->at) &&
           coder_spend(coder, count * (int64_t)size);
}

void *code_items(Coder *coder, const void *items, int64_t count, size_t size) {
    if (!may_have(coder, count, size)) return NULL;
    void *copy = coder->out ? arena_copy(coder->arena, items, (size_t)count, size)
                            : arena_alloc(coder->arena, (size_t)count, size);
    (void)coder_got(coder, copy != NULL);
    return copy;
}

void *code_list(Coder *coder, const void *items, int32_t *count, int32_t most, size_t size) {
    *count = code_whole(coder, *count, 0, most);
    void *copy = code_items(coder, items, *count, size);
    if (!copy) *count = 0;
    return copy;
}

int32_t code_array(Coder *coder, void *to, const void *items, int32_t count, int32_t most, size_t size) {
    count = code_whole(coder, count, 0, most);
    if (!may_have(coder, count, size)) return 0;
    void *copy = calloc((size_t)count, size);
    if (copy && coder->out) memcpy(copy, items, (size_t)count * size);
    memcpy(to, (const void *)&copy, sizeof copy);
    return coder_got(coder, copy != NULL) ? count : 0;
}
