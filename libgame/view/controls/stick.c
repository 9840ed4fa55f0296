#include "view/controls/stick.h"

#include <math.h>
#include <string.h>

/* A lean goes in steps, so that a trembling thumb does not fill a recording with commands. */
enum { LEAN_STEPS = 8, TURN_STEPS = 32 };
#define DEAD_ZONE 0.2
#define FULL_LEAN 0.9
#define WHOLE_TURN 6.283185307179586

static const Point ways[] = {
    [DEED_LEFT] = {-1, 0}, [DEED_RIGHT] = {1, 0}, [DEED_UP] = {0, -1}, [DEED_DOWN] = {0, 1}};

static Vec lean_of(const Input *input) {
    double share = fmin((hypot(input->dx, input->dy) - DEAD_ZONE) / (FULL_LEAN - DEAD_ZONE), 1);
    if (share <= 0) return (Vec){0, 0};
    double length = ceil(share * LEAN_STEPS) / LEAN_STEPS * NUMBER_ONE,
           angle = round(atan2(input->dy, input->dx) / WHOLE_TURN * TURN_STEPS) * WHOLE_TURN / TURN_STEPS;
    return (Vec){llround(cos(angle) * length), llround(sin(angle) * length)};
}

bool stick_input(Stick *stick, const Settings *settings, const Input *input) {
    if (input->type == INPUT_BLUR) return *stick = (Stick){0}, true;
    if (input->type == INPUT_STICK && strcmp(input->key, "left stick") == 0)
        return stick->lean = lean_of(input), true;
    if (input->type != INPUT_KEY_DOWN && input->type != INPUT_KEY_UP) return false;
    for (int32_t i = 0; i <= DEED_DOWN * KEYS_A_DEED + KEYS_A_DEED - 1; i++) {
        if (strcmp(settings->keys[i / KEYS_A_DEED][i % KEYS_A_DEED], input->key) != 0) continue;
        stick->held = input->type == INPUT_KEY_DOWN ? stick->held | 1U << i : stick->held & ~(1U << i);
        return true;
    }
    return false;
}

Vec stick_heading(const Stick *stick) {
    Vec heading = {0, 0};
    for (Deed deed = DEED_LEFT; deed <= DEED_DOWN; deed++)
        if (stick->held >> deed * KEYS_A_DEED & ((1U << KEYS_A_DEED) - 1))
            heading = vec_add(heading, vec_of(ways[deed]));
    return stick->held ? heading : stick->lean;
}
