/* Lists that a host gives to a widget. No script handles them, so they may be far longer than the world's. */
#ifndef MODEL_LONG_LIST_H
#define MODEL_LONG_LIST_H

#include "model/value.h"

enum { MAX_LONG_LIST_WEIGHT = 64000000 };

/* As value_list(), with that limit. */
bool value_long_list(const Value *items, int32_t count, Value *list, Error *error);

#endif
