/* What a parameter, a field or a message can hold. */
#ifndef MODEL_VALUE_H
#define MODEL_VALUE_H

#include "base/array.h"
#include "base/number.h"

/* Refers to the game, a page, a spot or an object. Generation 0 is nothing; a dead one never comes back. */
typedef struct Ref {
    int32_t slot;
    uint32_t generation;
} Ref;

typedef enum ValueType { VALUE_NONE, VALUE_TRUTH, VALUE_NUMBER, VALUE_TEXT, VALUE_REF } ValueType;

/* A value borrows its text, except inside Params. */
typedef struct Value {
    ValueType type;
    union {
        bool truth;
        Number number;
        const char *text;
        Ref ref;
    };
} Value;

typedef struct Param {
    char *name;
    Value value;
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

/* As an author writes one: a number, `true`, `false`, or else the text itself. */
Value value_parse(const char *text);

/* "a number", "text" and so on, for messages. */
const char *value_type_name(ValueType type);

/* What was never set is none, and setting none removes. Setting is false when memory runs out. */
Value params_get(const Params *params, const char *name);
bool params_set(Params *params, const char *name, Value value);
bool params_set_all(Params *params, const Params *from);
void params_free(Params *params);

#endif
