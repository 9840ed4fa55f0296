#include "model/value.h"

#include <string.h>

#include "base/text.h"

Value value_parse(const char *text) {
    Number number;
    const char *end = text;
    if (number_read(&end, &number) && !*end) return value_number(number);
    if (strcmp(text, "true") == 0) return value_truth(true);
    if (strcmp(text, "false") == 0) return value_truth(false);
    return value_text(text);
}

const char *value_type_name(ValueType type) {
    static const char *const names[] = {"none", "true or false", "a number", "text", "an object"};
    return names[type];
}

static void release(Value value) {
    if (value.type == VALUE_TEXT) free((char *)value.text);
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
    release(param->value);
    free(param->name);
    memmove(param, param + 1, (size_t)(--params->count - index) * sizeof *param);
}

Value params_get(const Params *params, const char *name) {
    int32_t index;
    return locate(params, name, &index) ? params->items[index].value : (Value){0};
}

bool params_set(Params *params, const char *name, Value value) {
    int32_t index;
    bool present = locate(params, name, &index);
    if (value.type == VALUE_NONE) {
        if (present) remove_at(params, index);
        return true;
    }
    if (value.type == VALUE_TEXT) {
        value.text = text_copy(value.text);
        if (!value.text) return false;
    }
    if (!present && !insert_name(params, index, name)) {
        release(value);
        return false;
    }
    release(params->items[index].value);
    params->items[index].value = value;
    return true;
}

bool params_set_all(Params *params, const Params *from) {
    for (int32_t i = 0; i < from->count; i++)
        if (!params_set(params, from->items[i].name, from->items[i].value)) return false;
    return true;
}

void params_free(Params *params) {
    while (params->count) remove_at(params, params->count - 1);
    ARRAY_FREE(params);
}
