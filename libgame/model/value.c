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

bool value_copy(Value value, Value *copy, Error *error) {
    *copy = value;
    if (value.type == VALUE_LIST) value.list->owners++;
    if (value.type != VALUE_TEXT) return true;
    *copy = value_text(text_copy(value.text));
    return copy->type || FAIL_MEMORY(error);
}

void value_release_parts(Value value) {
    if (value.type == VALUE_TEXT) free((char *)value.text);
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

/* Whether the name is there; either way, `index` is where it belongs. */
static bool locate(const Params *params, const char *name, int32_t *index) {
    int32_t low = 0, high = params->count;
    while (low < high) {
        int32_t middle = low + (high - low) / 2;
        if (strcmp(params->items[middle].name, name) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    *index = low;
    return low < params->count && strcmp(params->items[low].name, name) == 0;
}

static bool insert_name(Params *params, int32_t index, const char *name) {
    char *copy = ARRAY_RESERVE(params, params->count + 1) ? text_copy(name) : NULL;
    if (!copy) return false;
    Param *param = &params->items[index];
    memmove(param + 1, param, (size_t)(params->count++ - index) * sizeof *param);
    *param = (Param){.name = copy};
    return true;
}

static void remove_at(Params *params, int32_t index) {
    Param *param = &params->items[index];
    value_release(&param->value);
    free(param->name);
    memmove(param, param + 1, (size_t)(--params->count - index) * sizeof *param);
}

Value params_get(const Params *params, const char *name) {
    int32_t index;
    return locate(params, name, &index) ? params->items[index].value : (Value){0};
}

static bool put(Params *params, const char *name, Value value, bool written) {
    int32_t index;
    Error ignored;
    bool present = locate(params, name, &index);
    if (value.type == VALUE_NONE) {
        if (present) remove_at(params, index);
        return true;
    }
    if (!value_copy(value, &value, &ignored)) return false;
    if (!present && !insert_name(params, index, name)) {
        value_release(&value);
        return false;
    }
    value_release(&params->items[index].value);
    params->items[index].value = value;
    params->items[index].written = written;
    return true;
}

bool params_set(Params *params, const char *name, Value value) {
    return put(params, name, value, true);
}

bool params_set_all(Params *params, const Params *from) {
    for (int32_t i = 0; i < from->count; i++)
        if (!put(params, from->items[i].name, from->items[i].value, false)) return false;
    return true;
}

void params_free(Params *params) {
    while (params->count) remove_at(params, params->count - 1);
    ARRAY_FREE(params);
}

bool value_same(Value a, Value b) {
    if (a.type != b.type || value_count(a) != value_count(b)) return false;
    for (int32_t i = 0; i < value_count(a) && a.list != b.list; i++)
        if (!value_same(value_item(a, i), value_item(b, i))) return false;
    return (a.type != VALUE_TRUTH || a.truth == b.truth) && value_as_number(a) == value_as_number(b) &&
           strcmp(value_as_text(a), value_as_text(b)) == 0 && ref_equal(value_as_ref(a), value_as_ref(b));
}
