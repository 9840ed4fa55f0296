/* The direction that a player holds, by the keys that are bound to one or by a stick. */
#ifndef VIEW_STEERING_H
#define VIEW_STEERING_H

#include "view/settings.h"

/* Zeroed is no key held. */
typedef struct Steering {
    uint32_t held; /* A bit for each key of each direction, */
    Vec lean;      /* and the stick, from -1 to 1 each way. */
    bool analogue; /* The stick has more than eight directions, and can lean a little. */
} Steering;

/* False if the input has nothing to do with steering, or is a stick that still leans the same way. */
bool steering_input(Steering *steering, const Settings *settings, const Input *input);
Vec steering_heading(const Steering *steering);

#endif
