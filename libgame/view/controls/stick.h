/* The direction that a player holds: by the keys that are bound to one, or by the left stick. */
#ifndef VIEW_CONTROLS_STICK_H
#define VIEW_CONTROLS_STICK_H

#include "view/settings.h"

/* Zeroed is at rest. */
typedef struct Stick {
    uint32_t held; /* A bit for each key of each direction. */
    Vec lean;
} Stick;

/* False if the input has nothing to do with it. */
bool stick_input(Stick *stick, const Settings *settings, const Input *input);

/* Each part is from -1 to 1. */
Vec stick_heading(const Stick *stick);

#endif
