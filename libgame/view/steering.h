/* Walking by the arrow keys. */
#ifndef VIEW_STEERING_H
#define VIEW_STEERING_H

#include "platform/input.h"

/* Zeroed is no key held. */
typedef struct Steering {
    uint32_t held;
} Steering;

/* False if the input has nothing to do with steering. */
bool steering_input(Steering *steering, const Input *input);
Vec steering_heading(const Steering *steering);

#endif
