#include "model/value.h"

#include <string.h>

#include "base/text.h"
#include "model/long_list.h"

Value value_parse(const char *text) {
    Number number;
    const char *end = text;
    if (number_read(&end, &number) && !*end) return value_number(number);
    if (strcmp(text, "true") == 0) return value_truth(true);
    if (strcmp(text, "false") == 0) return value_truth(false);
    return value_text(text);
}

bool color_parse(const char *text, uint32_t *color) {
    const char *const blanks = " \t\r\n";
    text += strspn(text, blanks);
    if (*text++ != '#') return false;
    size_t length = strspn(text, "0123456789abcdefABCDEF");
    if ((length != 3 && length != 6) || text[length + strspn(text + length, blanks)]) return false;
    *color = 0;
    for (size_t i = 0; i < 6; i++) {
        char digit = text[i * length / 6];
        *color = *color << 4 | (uint32_t)(digit <= '9' ? digit - '0' : (digit | ' ') - 'a' + 10);
    }
    return true;
}

const char *value_type_name(ValueType type) {
    static const char *const names[] = {"none", "true or false", "a number", "text", "an object", "a list"};
    return names[type];
}

bool value_copy_parts(Value value, Value *copy, Error *error) {
    if (value.type == VALUE_LIST) {
        value.list->owners++;
    } else if (value.keeping == KEEP_BY_COUNTING) {
        shared_text_of(value.text)->owners++;
    } else {
        value = value_text(shared_text_create(value.text));
        if (value.type) value.keeping = KEEP_BY_COUNTING;
    }
    *copy = value;
    return value.type || FAIL_MEMORY(error);
}

void value_release_parts(Value value) {
    if (value.type == VALUE_TEXT) shared_text_release(value.text);
    if (value.type != VALUE_LIST || --value.list->owners) return;
    for (int32_t i = 0; i < value.list->count; i++) value_release(&value.list->items[i]);
    free(value.list);
}

static bool make_list(const Value *items, int32_t count, int32_t most, Value *list, Error *error) {
    int64_t weight = count;
    int32_t depth = 1;
    *list = (Value){0};
    for (int32_t i = 0; i < count; i++) {
        if (items[i].type == VALUE_TEXT) weight += (int64_t)strlen(items[i].text);
        if (items[i].type != VALUE_LIST) continue;
        weight += items[i].list->weight;
        if (items[i].list->depth >= depth) depth = items[i].list->depth + 1;
    }
    if (depth > MAX_LIST_DEPTH)
        return FAIL(error, ERROR_LIMIT, "lists go at most %d deep within each other", MAX_LIST_DEPTH);
    if (weight > most)
        return FAIL(error, ERROR_LIMIT, "a list holds at most %d items and bytes of text", most);
    List *made = malloc(sizeof *made + (size_t)count * sizeof *items);
    if (!made) return FAIL_MEMORY(error);
    *made = (List){.owners = 1, .depth = depth, .weight = (int32_t)weight};
    *list = (Value){.type = VALUE_LIST, .list = made};
    while (made->count < count && value_copy(items[made->count], &made->items[made->count], error))
        made->count++;
    if (made->count == count) return true;
    value_release(list);
    return false;
}

bool value_list(const Value *items, int32_t count, Value *list, Error *error) {
    return make_list(items, count, MAX_LIST_WEIGHT, list, error);
}

bool value_long_list(const Value *items, int32_t count, Value *list, Error *error) {
    return make_list(items, count, MAX_LONG_LIST_WEIGHT, list, error);
}

bool value_same(Value a, Value b) {
    if (a.type != b.type || value_count(a) != value_count(b)) return false;
    for (int32_t i = 0; i < value_count(a) && a.list != b.list; i++)
        if (!value_same(value_item(a, i), value_item(b, i))) return false;
    return (a.type != VALUE_TRUTH || a.truth == b.truth) && value_as_number(a) == value_as_number(b) &&
           strcmp(value_as_text(a), value_as_text(b)) == 0 && ref_equal(value_as_ref(a), value_as_ref(b));
}
