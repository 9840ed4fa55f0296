#include "view/steering.h"

#include <string.h>

#include "base/array.h"

static const struct {
    const char *key;
    Point way;
} arrows[] = {{"left", {-1, 0}}, {"right", {1, 0}}, {"up", {0, -1}}, {"down", {0, 1}}};

bool steering_input(Steering *steering, const Input *input) {
    uint32_t before = steering->held;
    if (input->type == INPUT_BLUR) {
        steering->held = 0;
        return before != 0;
    }
    for (int32_t i = 0; i < COUNT_OF(arrows); i++) {
        if (strcmp(input->key, arrows[i].key) != 0) continue;
        steering->held = input->type == INPUT_KEY_DOWN ? before | 1U << i : before & ~(1U << i);
        return steering->held != before || input->type == INPUT_KEY_DOWN;
    }
    return false;
}

Vec steering_heading(const Steering *steering) {
    Vec heading = {0, 0};
    for (int32_t i = 0; i < COUNT_OF(arrows); i++)
        if (steering->held >> i & 1) heading = vec_add(heading, vec_of(arrows[i].way));
    return heading;
}
