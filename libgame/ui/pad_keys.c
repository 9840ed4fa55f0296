#include "ui/pad_keys.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { FIRST_REPEAT_NANOSECONDS = 400000000, REPEAT_NANOSECONDS = 100000000 };

/* They differ, so that a trembling thumb presses once. */
#define LEAN_TO_PRESS 0.5
#define LEAN_TO_HOLD 0.3

static const char *const names[] = {[INTENT_LEFT] = "pad left",
                                    [INTENT_RIGHT] = "pad right",
                                    [INTENT_UP] = "pad up",
                                    [INTENT_DOWN] = "pad down"};

static Input key_for(Intent direction, InputType type, bool repeat) {
    Input input = {.type = type, .repeat = repeat};
    (void)snprintf(input.key, sizeof input.key, "%s", names[direction]);
    return input;
}

static Intent direction_of_stick(const Input *stick, Intent before) {
    const double leans[] = {[INTENT_LEFT] = -stick->dx,
                            [INTENT_RIGHT] = stick->dx,
                            [INTENT_UP] = -stick->dy,
                            [INTENT_DOWN] = stick->dy};
    if (before && leans[before] > LEAN_TO_HOLD) return before;
    Intent most = fabs(stick->dx) > fabs(stick->dy) ? (stick->dx < 0 ? INTENT_LEFT : INTENT_RIGHT)
                                                    : (stick->dy < 0 ? INTENT_UP : INTENT_DOWN);
    return leans[most] >= LEAN_TO_PRESS ? most : INTENT_NONE;
}

static bool take_key(PadKeys *keys, Desk *desk, const Input *input, bool *used, Error *error) {
    for (Intent direction = INTENT_LEFT; direction <= INTENT_DOWN; direction++) {
        if (strcmp(input->key, names[direction]) != 0) continue;
        if (input->type == INPUT_KEY_DOWN)
            keys->held = direction, keys->due = desk->now + FIRST_REPEAT_NANOSECONDS;
        else if (keys->held == direction)
            keys->held = INTENT_NONE;
    }
    return desk_input(desk, input, used, error);
}

static bool lean(PadKeys *keys, Desk *desk, Intent direction, Error *error) {
    Intent before = keys->leaning;
    bool used;
    if (direction == before) return true;
    keys->leaning = direction;
    if (before) {
        Input up = key_for(before, INPUT_KEY_UP, false);
        if (!take_key(keys, desk, &up, &used, error)) return false;
    }
    if (!direction) return true;
    Input down = key_for(direction, INPUT_KEY_DOWN, false);
    return take_key(keys, desk, &down, &used, error);
}

bool pad_keys_input(PadKeys *keys, Desk *desk, const Input *input, bool *used, Error *error) {
    if (input->type == INPUT_KEY_DOWN || input->type == INPUT_KEY_UP)
        return take_key(keys, desk, input, used, error);
    if (input->type == INPUT_BLUR) *keys = (PadKeys){0};
    if (!desk_input(desk, input, used, error)) return false;
    if (input->type != INPUT_STICK || strcmp(input->key, "left stick") != 0) return true;
    return lean(keys, desk, *used ? INTENT_NONE : direction_of_stick(input, keys->leaning), error);
}

bool pad_keys_repeat(PadKeys *keys, Desk *desk, Error *error) {
    bool used;
    if (!keys->held || desk->now < keys->due) return true;
    Input again = key_for(keys->held, INPUT_KEY_DOWN, true);
    keys->due = desk->now + REPEAT_NANOSECONDS;
    return desk_input(desk, &again, &used, error);
}
