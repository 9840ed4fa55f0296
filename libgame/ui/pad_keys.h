/* Makes a gamepad work an interface as the arrow keys do: a left stick that nothing uses presses the
 * direction pad, and that repeats while it is held. */
#ifndef UI_PAD_KEYS_H
#define UI_PAD_KEYS_H

#include "ui/desk.h"

/* Zeroed is at rest. */
typedef struct PadKeys {
    Intent leaning, held; /* The direction that the stick presses; and the one that repeats, */
    int64_t due;          /* next at this time. */
} PadKeys;

/* As desk_input(). */
bool pad_keys_input(PadKeys *keys, Desk *desk, const Input *input, bool *used, Error *error);

/* Repeats, if it is time. */
bool pad_keys_repeat(PadKeys *keys, Desk *desk, Error *error);

#endif
