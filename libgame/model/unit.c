#include "model/unit.h"

bool order_value(Vec point, const Ref *units, int32_t count, Value *value, Error *error) {
    *value = (Value){0};
    if (count > MAX_ORDERED) return FAIL(error, ERROR_LIMIT, "an order is for %d units at most", MAX_ORDERED);
    Value *items = calloc((size_t)count + 2, sizeof *items);
    if (!items) return FAIL_MEMORY(error);
    items[0] = value_number(point.x);
    items[1] = value_number(point.y);
    for (int32_t i = 0; i < count; i++) items[i + 2] = value_ref(units[i]);
    bool ok = value_list(items, count + 2, value, error);
    free(items);
    return ok;
}
