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
    const double dead_zone = 0.35, sine_of_a_sixteenth = 0.3827, length = hypot(stick->dx, stick->dy),
                 least = length * sine_of_a_sixteenth;
    if (length < dead_zone) return (Point){0};
    return (Point){(stick->dx > least) - (stick->dx < -least), (stick->dy > least) - (stick->dy < -least)};
}

/* In steps, so that a trembling thumb does not fill a recording with commands. */
static Vec fine_lean_of(const Input *stick) {
    const double dead_zone = 0.2, full_lean = 0.9, steps = 8, turn_step = acos(-1) / 16,
                 share = fmin((hypot(stick->dx, stick->dy) - dead_zone) / (full_lean - dead_zone), 1);
    if (share <= 0) return (Vec){0, 0};
    double length = ceil(share * steps) / steps * NUMBER_ONE,
           angle = round(atan2(stick->dy, stick->dx) / turn_step) * turn_step;
    return (Vec){llround(cos(angle) * length), llround(sin(angle) * length)};
}

bool steering_input(Steering *steering, const Settings *settings, const Input *input) {
    Steering before = *steering;
    bool down = input->type == INPUT_KEY_DOWN, bound = false;
    if (input->type == INPUT_BLUR) *steering = (Steering){.analogue = before.analogue};
    if (input->type == INPUT_STICK)
        steering->lean = before.analogue ? fine_lean_of(input) : vec_of(lean_of(input));
    for (int32_t i = 0; (down || input->type == INPUT_KEY_UP) && i < COUNT_OF(ways) * KEYS_A_DEED; i++) {
        if (strcmp(input->key, settings->keys[ways[i / KEYS_A_DEED].deed][i % KEYS_A_DEED]) != 0) continue;
        steering->held = down ? steering->held | 1U << i : steering->held & ~(1U << i);
        bound = true;
    }
    return (bound && down) || before.held != steering->held || !vec_equal(before.lean, steering->lean);
}

Vec steering_heading(const Steering *steering) {
    Vec heading = steering->lean;
    for (int32_t i = 0; i < COUNT_OF(ways); i++)
        if (steering->held >> i * KEYS_A_DEED & ((1U << KEYS_A_DEED) - 1))
            heading = vec_add(heading, vec_of(ways[i].way));
    return (Vec){clamp64(heading.x, -NUMBER_ONE, NUMBER_ONE), clamp64(heading.y, -NUMBER_ONE, NUMBER_ONE)};
}
