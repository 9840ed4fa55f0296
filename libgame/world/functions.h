/* The functions that every script has. */
#ifndef WORLD_FUNCTIONS_H
#define WORLD_FUNCTIONS_H

#include "script/thread.h"

/* Sets of types, with a bit for each ValueType. */
enum {
    MAY_BE_NONE = 1 << VALUE_NONE,
    MAY_BE_TRUTH = 1 << VALUE_TRUTH,
    MAY_BE_NUMBER = 1 << VALUE_NUMBER,
    MAY_BE_TEXT = 1 << VALUE_TEXT,
    MAY_BE_OBJECT = 1 << VALUE_REF,
    MAY_BE_LIST = 1 << VALUE_LIST,
    MAY_BE_ANY = 2 * MAY_BE_LIST - 1,
};

typedef struct Function {
    const char *name, *usage;
    int32_t fewest, most;
    uint32_t first_takes, rest_take, gives;
    bool (*call)(Thread *thread, const Value *arguments, int32_t count, Value *result);
} Function;

/* NULL past the last. */
const Function *function_at(int32_t index);
int32_t function_named(const char *name);
bool functions_call(Thread *thread, int32_t function, const Value *arguments, int32_t count, Value *result);

#endif
