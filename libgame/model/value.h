/* What a parameter, a field or a message can hold. */
#ifndef MODEL_VALUE_H
#define MODEL_VALUE_H

#include "base/array.h"
#include "base/error.h"
#include "base/number.h"
#include "model/symbol.h"

/* Refers to the game, a page, a spot or an object. Generation 0 is nothing; a dead one never comes back. */
typedef struct Ref {
    int32_t slot;
    uint32_t generation;
} Ref;

typedef enum ValueType { VALUE_NONE, VALUE_TRUTH, VALUE_NUMBER, VALUE_TEXT, VALUE_REF, VALUE_LIST } ValueType;

/* A value borrows its text or list, unless it came from value_copy() or is said to be owned. */
typedef struct Value {
    ValueType type;
    Keeping keeping; /* Of its text. */
    union {
        bool truth;
        Number number;
        const char *text;
        Ref ref;
        struct List *list;
    };
} Value;

/* It owns its items, never changes once it is made, and goes with its last owner. */
typedef struct List {
    int32_t owners, count;
    int32_t depth, weight; /* Of the lists within it; and all their items and bytes of text. */
    Value items[];
} List;

enum { MAX_LIST_DEPTH = 32, MAX_LIST_WEIGHT = 1000000, MAX_TEXT_BYTES = 65536 };

typedef struct Param {
    union {
        Symbol symbol;
        const char *name; /* The symbol's text. */
    };
    Value value;
    bool written; /* By params_set(), and not merely copied. */
} Param;

/* Named values, in the order of their names' bytes. They own their names and text. Zeroed is empty. */
typedef ARRAY(Param) Params;

static inline bool ref_equal(Ref a, Ref b) {
    return a.slot == b.slot && a.generation == b.generation;
}

static inline Value value_truth(bool truth) {
    return (Value){.type = VALUE_TRUTH, .truth = truth};
}

static inline Value value_number(Number number) {
    return (Value){.type = VALUE_NUMBER, .number = number};
}

static inline Value value_text(const char *text) {
    return (Value){.type = text ? VALUE_TEXT : VALUE_NONE, .text = text};
}

static inline Value value_ref(Ref ref) {
    return (Value){.type = ref.generation ? VALUE_REF : VALUE_NONE, .ref = ref};
}

static inline Value value_whole(int64_t whole) {
    return value_number(number_of(whole));
}

/* These read a value that may be of any type, and give nothing, 0 or "" for another. */

static inline Ref value_as_ref(Value value) {
    return value.type == VALUE_REF ? value.ref : (Ref){0};
}

static inline Number value_as_number(Value value) {
    return value.type == VALUE_NUMBER ? value.number : 0;
}

static inline const char *value_as_text(Value value) {
    return value.type == VALUE_TEXT ? value.text : "";
}

static inline int32_t value_count(Value value) {
    return value.type == VALUE_LIST ? value.list->count : 0;
}

static inline Value value_item(Value value, int32_t index) {
    return index >= 0 && index < value_count(value) ? value.list->items[index] : (Value){0};
}

static inline bool value_has_parts(Value value) {
    return value.type == VALUE_TEXT || value.type == VALUE_LIST;
}

bool value_copy_parts(Value value, Value *copy, Error *error);
void value_release_parts(Value value);

/* Makes an owned value. After a failure it is none. */
static inline bool value_copy(Value value, Value *copy, Error *error) {
    if (value_has_parts(value)) return value_copy_parts(value, copy, error);
    *copy = value;
    return true;
}

/* Frees what an owned value holds. */
static inline void value_drop(Value value) {
    if (value_has_parts(value)) value_release_parts(value);
}

/* The same, and leaves none in its place. */
static inline void value_release(Value *value) {
    value_drop(*value);
    *value = (Value){0};
}

/* Makes an owned list of copies. It is refused past the limits. */
bool value_list(const Value *items, int32_t count, Value *list, Error *error);

/* Of one type, and alike in every part. */
bool value_same(Value a, Value b);

/* As an author writes one: a number, `true`, `false`, or else the text itself. */
Value value_parse(const char *text);

/* "#rrggbb" or "#rgb" as 0xRRGGBB. False, with nothing stored, for anything else. */
bool color_parse(const char *text, uint32_t *color);

/* "a number", "text" and so on, for messages. */
const char *value_type_name(ValueType type);

/* What was never set is none, and setting none removes. Setting is false when memory runs out. */
Value params_get(const Params *params, const char *name);
bool params_set(Params *params, const char *name, Value value);
bool params_set_all(Params *params, const Params *from);

/* Empties them, and keeps their room. */
void params_clear(Params *params);
void params_free(Params *params);

/* NULL if the name is not there. Either way, `index` is where it belongs. */
static inline Param *params_locate(const Params *params, const Symbol *name, int32_t *index) {
    int32_t low = 0, high = params->count;
    while (low < high) {
        int32_t middle = (int32_t)(((uint32_t)low + (uint32_t)high) / 2);
        int order = symbol_order(&params->items[middle].symbol, name);
        if (!order) return &params->items[*index = middle];
        if (order < 0)
            low = middle + 1;
        else
            high = middle;
    }
    *index = low;
    return NULL;
}

/* As getting and setting, by a name that has been prepared. */
static inline Value params_find(const Params *params, const Symbol *name) {
    int32_t index;
    const Param *param = params_locate(params, name, &index);
    return param ? param->value : (Value){0};
}

bool params_put(Params *params, const Symbol *name, Value value);

/* Sets one whose name is only borrowed, and so must outlast them. A copy of them is whole. */
bool params_lend(Params *params, const char *name, Value value);

#endif
