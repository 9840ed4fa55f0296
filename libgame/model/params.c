/* Named values. */
#include "model/value.h"

enum { FEW = 12 };

Value params_get(const Params *params, const char *name) {
    if (!params->count) return (Value){0};
    Symbol symbol = symbol_of(name, KEEP_BY_COPYING);
    return params_find(params, &symbol);
}

static void release(const Param *param) {
    value_drop(param->value);
    symbol_release(&param->symbol);
}

static void remove_at(Params *params, int32_t index) {
    Param *param = &params->items[index];
    release(param);
    memmove(param, param + 1, (size_t)(--params->count - index) * sizeof *param);
}

/* NULL when memory runs out. */
static inline Param *insert_at(Params *params, int32_t index, Symbol name, bool lent) {
    if (!ARRAY_RESERVE(params, params->count + 1) || (!lent && !symbol_keep(&name))) return NULL;
    Param *param = &params->items[index];
    if (index < params->count) memmove(param + 1, param, (size_t)(params->count - index) * sizeof *param);
    params->count++;
    param->symbol = name;
    return param;
}

typedef enum Putting { PUT_WRITTEN, PUT_COPIED, PUT_LENT } Putting;

static bool put(Params *params, const Symbol *name, Value value, Putting how) {
    int32_t index;
    Param *param = params_locate(params, name, &index);
    if (value.type == VALUE_NONE) {
        if (param) remove_at(params, index);
        return true;
    }
    if (value_has_parts(value)) {
        Error ignored;
        Value copy;
        if (!value_copy_parts(value, &copy, &ignored)) return false;
        value = copy;
    }
    if (param) {
        value_drop(param->value);
    } else if ((param = insert_at(params, index, *name, how == PUT_LENT)) == NULL) {
        value_drop(value);
        return false;
    }
    param->value = value;
    param->written = how != PUT_COPIED;
    return true;
}

/* Among a few, a plain value that replaces another or goes at the end needs no call. */
static inline bool put_simply(Params *params, const Symbol *name, Value value) {
    if (!value.type || value_has_parts(value) || params->count > FEW || name->prefix & 0xff) return false;
    int32_t index = 0;
    while (index < params->count && params->items[index].symbol.prefix < name->prefix) index++;
    if (index == params->capacity) return false;
    Param *param = &params->items[index];
    if (index == params->count && name->keeping != KEEP_BY_COPYING) {
        param->symbol = *name;
        if (name->keeping == KEEP_BY_COUNTING) shared_text_of(name->text)->owners++;
        params->count++;
    } else if (index == params->count || param->symbol.prefix != name->prefix ||
               value_has_parts(param->value)) {
        return false;
    }
    param->value = value;
    param->written = true;
    return true;
}

bool params_put(Params *params, const Symbol *name, Value value) {
    return put_simply(params, name, value) || put(params, name, value, PUT_WRITTEN);
}

bool params_set(Params *params, const char *name, Value value) {
    Symbol symbol = symbol_of(name, KEEP_BY_COPYING);
    return params_put(params, &symbol, value);
}

bool params_lend(Params *params, const char *name, Value value) {
    Symbol symbol = symbol_of(name, KEEP_BY_COPYING);
    return put(params, &symbol, value, PUT_LENT);
}

/* Into those that are empty, nothing need be searched for. */
static bool copy_all(Params *params, const Params *from) {
    if (!ARRAY_RESERVE(params, from->count)) return false;
    for (int32_t i = 0; i < from->count; i++) {
        Param *param = &params->items[i];
        Error ignored;
        *param = from->items[i];
        param->written = false;
        if (!symbol_keep(&param->symbol)) return false;
        /* Their text is counted already, so this cannot fail. */
        if (value_has_parts(param->value)) (void)value_copy_parts(param->value, &param->value, &ignored);
        params->count++;
    }
    return true;
}

bool params_set_all(Params *params, const Params *from) {
    if (!params->count) return copy_all(params, from);
    for (int32_t i = 0; i < from->count; i++)
        if (!put(params, &from->items[i].symbol, from->items[i].value, PUT_COPIED)) return false;
    return true;
}

void params_clear(Params *params) {
    for (int32_t i = 0; i < params->count; i++) release(&params->items[i]);
    params->count = 0;
}

void params_free(Params *params) {
    params_clear(params);
    ARRAY_FREE(params);
}
