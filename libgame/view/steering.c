#include "view/steering.h"

#include <math.h>
#include <string.h>

#include "base/array.h"

static const struct {
    Deed deed;
    Point way;
} ways[] = {{DEED_LEFT, {-1, 0}}, {DEED_RIGHT, {1, 0}}, {DEED_UP, {0, -1}}, {DEED_DOWN, {0, 1}}};

/* The nearest of the eight directions. */
static Point lean_of(const Input *stick) {
    const double dead_zone = 0.35, sine_of_a_sixteenth = 0.3827, length = hypot(stick->dx, stick->dy), least = length * sine_of_a_sixteenth;
    if (length < dead_zone) return (Point){0};
    return (Point){(stick->dx > least) - (stick->dx < -least), (stick->dy > least) - (stick->dy < -least)};
}

bool steering_input(Steering *steering, const Settings *settings, const Input *input) {
    Steering before = *steering;
    bool down = input->type == INPUT_KEY_DOWN, bound = false;
    if (input->type == INPUT_BLUR) *steering = (Steering){0};
    if (input->type == INPUT_STICK) steering->lean = lean_of(input);
    for (int32_t i = 0; (down || input->type == INPUT_KEY_UP) && i < COUNT_OF(ways) * KEYS_A_DEED; i++) {
        if (strcmp(input->key, settings->keys[ways[i / KEYS_A_DEED].deed][i % KEYS_A_DEED]) != 0) continue;
        steering->held = down ? steering->held | 1U << i : steering->held & ~(1U << i);
        bound = true;
    }
    return (bound && down) || memcmp(&before, steering, sizeof before) != 0;
}

Vec steering_heading(const Steering *steering) {
    Point heading = steering->lean;
    for (int32_t i = 0; i < COUNT_OF(ways); i++)
        if (steering->held >> i * KEYS_A_DEED & ((1U << KEYS_A_DEED) - 1))
            heading = (Point){heading.x + ways[i].way.x, heading.y + ways[i].way.y};
    return vec_of((Point){clamp32(heading.x, -1, 1), clamp32(heading.y, -1, 1)});
}
