#include "net/wire/bytes.h"

#include <string.h>

#include "base/limits.h"
#include "base/table.h"

typedef enum Tag { TAG_NONE, TAG_FALSE, TAG_TRUE, TAG_WHOLE, TAG_NUMBER, TAG_TEXT, TAG_REF, TAG_LIST } Tag;

enum { FARTHEST = 8 * MAX_COORDINATE };

int32_t varint_spell(uint64_t number, uint8_t bytes[MAX_VARINT_BYTES]) {
    int32_t count = 0;
    for (; number > 0x7f; number >>= 7) bytes[count++] = (uint8_t)(number | 0x80);
    bytes[count++] = (uint8_t)number;
    return count;
}

void wire_put(Buffer *out, uint64_t number) {
    int32_t count = out->bytes.count;
    if (out->failed || !ARRAY_RESERVE(&out->bytes, (int64_t)count + MAX_VARINT_BYTES + 1)) {
        out->failed = true;
        return;
    }
    count += varint_spell(number, (uint8_t *)out->bytes.items + count);
    out->bytes.items[out->bytes.count = count] = 0;
}

void wire_put_signed(Buffer *out, int64_t number) {
    wire_put(out, number < 0 ? ~((uint64_t)number << 1) : (uint64_t)number << 1);
}

void wire_put_index(Buffer *out, int32_t index) {
    wire_put(out, (uint64_t)((int64_t)index + 1));
}

void wire_put_point(Buffer *out, Point point) {
    wire_put_signed(out, point.x);
    wire_put_signed(out, point.y);
}

void wire_put_vec(Buffer *out, Vec vec) {
    wire_put_signed(out, vec.x);
    wire_put_signed(out, vec.y);
}

void wire_put_rect(Buffer *out, Rect rect) {
    wire_put_point(out, (Point){rect.x, rect.y});
    wire_put_point(out, (Point){rect.w, rect.h});
}

void wire_put_ref(Buffer *out, Ref ref) {
    wire_put(out, ref.generation);
    if (ref.generation) wire_put(out, (uint32_t)ref.slot);
}

void wire_put_text(Buffer *out, const char *text) {
    const char *sound = text ? text : "", *next = sound;
    while (*next) {
        const char *character = next;
        if ((unsigned char)*next < 0x80) {
            next++;
        } else if (text_next(&next) < 0) {
            buffer_add_bytes(out, sound, (size_t)(character - sound));
            buffer_add(out, "\xef\xbf\xbd");
            sound = next = character + 1;
        }
    }
    buffer_add_bytes(out, sound, (size_t)(next - sound) + 1);
}

void wire_put_value(Buffer *out, Value value) {
    switch (value.type) {
    case VALUE_NONE: wire_put(out, TAG_NONE); break;
    case VALUE_TRUTH: wire_put(out, value.truth ? TAG_TRUE : TAG_FALSE); break;
    case VALUE_NUMBER:
        wire_put(out, value.number % NUMBER_ONE ? TAG_NUMBER : TAG_WHOLE);
        wire_put_signed(out, value.number % NUMBER_ONE ? value.number : value.number / NUMBER_ONE);
        break;
    case VALUE_TEXT:
        wire_put(out, TAG_TEXT);
        wire_put_text(out, value.text);
        break;
    case VALUE_REF:
        wire_put(out, TAG_REF);
        wire_put_ref(out, value.ref);
        break;
    case VALUE_LIST:
        wire_put(out, TAG_LIST);
        wire_put(out, (uint64_t)value.list->count);
        for (int32_t i = 0; i < value.list->count; i++) wire_put_value(out, value.list->items[i]);
        break;
    }
}

void wire_put_blob(Buffer *out, Blob blob) {
    wire_put(out, blob.size);
    if (blob.size) buffer_add_bytes(out, (const char *)blob.bytes, blob.size);
}

void wire_append(Buffer *out, const Buffer *other) {
    out->failed |= other->failed;
    if (other->bytes.count) buffer_add_bytes(out, other->bytes.items, (size_t)other->bytes.count);
}

bool intake_need(Intake *in, bool ok, const char *fault) {
    if (!ok && !in->fault) in->fault = fault, in->at = in->end;
    return !in->fault;
}

bool intake_got(Intake *in, bool ok) {
    in->starved |= !ok && !in->fault;
    return intake_need(in, ok, "out of memory");
}

bool intake_finish(Intake *in, const char *what, Error *error) {
    if (intake_need(in, in->at == in->end, "bytes follow its end")) return true;
    return in->starved ? FAIL_MEMORY(error) : FAIL(error, ERROR_DATA, "%s is malformed: %s", what, in->fault);
}

uint64_t wire_get(Intake *in, uint64_t most) {
    uint64_t number = 0;
    for (int shift = 0; intake_need(in, in->at != in->end, "it ends too soon"); shift += 7) {
        uint8_t byte = *in->at++;
        if (!intake_need(in, shift < 63 || byte <= 1, "a number is too long")) break;
        number |= (uint64_t)(byte & 0x7f) << shift;
        if (byte < 0x80) return intake_need(in, number <= most, "a number is out of range") ? number : 0;
    }
    return 0;
}

int64_t wire_get_signed(Intake *in, int64_t least, int64_t most) {
    uint64_t bits = wire_get(in, UINT64_MAX);
    int64_t number = bits & 1 ? -(int64_t)(bits >> 1) - 1 : (int64_t)(bits >> 1);
    bool ok = intake_need(in, number >= least && number <= most, "a number is out of range");
    return ok ? number : clamp64(0, least, most);
}

int32_t wire_get_index(Intake *in, int32_t count) {
    return (int32_t)wire_get(in, (uint64_t)count) - 1;
}

int32_t wire_get_count(Intake *in, int32_t most) {
    int32_t count = (int32_t)wire_get(in, (uint64_t)most);
    return intake_need(in, count <= in->end - in->at, "it ends too soon") ? count : 0;
}

Point wire_get_point(Intake *in) {
    int32_t x = (int32_t)wire_get_signed(in, -FARTHEST, FARTHEST);
    return (Point){x, (int32_t)wire_get_signed(in, -FARTHEST, FARTHEST)};
}

Vec wire_get_vec(Intake *in) {
    const Number far = number_of(MAX_COORDINATE);
    Number x = wire_get_signed(in, -far, far);
    return (Vec){x, wire_get_signed(in, -far, far)};
}

Rect wire_get_rect(Intake *in) {
    Point corner = wire_get_point(in), size = wire_get_point(in);
    return rect_at(corner, (Size){size.x, size.y});
}

Ref wire_get_ref(Intake *in) {
    uint32_t generation = (uint32_t)wire_get(in, UINT32_MAX);
    return (Ref){generation ? (int32_t)wire_get(in, INT32_MAX) : 0, generation};
}

const char *wire_get_text(Intake *in) {
    const char *text = (const char *)in->at;
    const uint8_t *end = in->at == in->end ? NULL : memchr(in->at, 0, (size_t)(in->end - in->at));
    if (!intake_need(in, end != NULL, "text has no end") ||
        !intake_need(in, text_is_utf8(text), "text is not UTF-8"))
        return "";
    in->at = end + 1;
    return text;
}

static Blob take(Intake *in, size_t size) {
    Blob blob = {in->at, size};
    if (size) in->at += size;
    return blob;
}

Blob wire_get_blob(Intake *in) {
    return take(in, (size_t)wire_get_count(in, INT32_MAX));
}

Blob wire_get_rest(Intake *in) {
    return take(in, (size_t)(in->end - in->at));
}

Value wire_get_kept_text(Intake *in) {
    const char *text = wire_get_text(in);
    Value value = {0};
    Error error;
    if (!in->fault) (void)intake_got(in, value_copy(value_text(text), &value, &error));
    return value;
}

static Value get_value(Intake *in, int32_t depth, int32_t *items_left);

static Value get_list(Intake *in, int32_t depth, int32_t *items_left) {
    int32_t count = wire_get_count(in, *items_left);
    Value list = {0};
    *items_left -= count;
    if (!intake_need(in, depth < MAX_LIST_DEPTH, "lists go too deep")) return list;
    ARRAY(Value) items = {0};
    while (items.count < count && intake_got(in, ARRAY_RESERVE(&items, items.count + 1)))
        items.items[items.count++] = get_value(in, depth + 1, items_left);
    Error error;
    if (!in->fault && !value_list(items.items, count, &list, &error) &&
        intake_got(in, error.kind != ERROR_MEMORY))
        (void)intake_need(in, false, "a list holds too much");
    while (items.count) value_drop(items.items[--items.count]);
    ARRAY_FREE(&items);
    return list;
}

static Value get_value(Intake *in, int32_t depth, int32_t *items_left) {
    switch ((Tag)wire_get(in, TAG_LIST)) {
    case TAG_FALSE: return value_truth(false);
    case TAG_TRUE: return value_truth(true);
    case TAG_WHOLE: return value_whole(wire_get_signed(in, -NUMBER_MOST_WHOLE, NUMBER_MOST_WHOLE));
    case TAG_NUMBER: return value_number(wire_get_signed(in, -NUMBER_MOST, NUMBER_MOST));
    case TAG_TEXT: return wire_get_kept_text(in);
    case TAG_REF: return value_ref(wire_get_ref(in));
    case TAG_LIST: return get_list(in, depth, items_left);
    default: return (Value){0};
    }
}

Value wire_get_value(Intake *in) {
    int32_t items_left = MAX_LIST_WEIGHT;
    Value value = get_value(in, 0, &items_left);
    if (in->fault) value_release(&value);
    return value;
}
