/* What a user does to a window, whether the system or a host reports it. */
#ifndef PLATFORM_INPUT_H
#define PLATFORM_INPUT_H

#include "base/geometry.h"

typedef enum InputType {
    INPUT_NONE,
    INPUT_POINTER_DOWN,
    INPUT_POINTER_UP,
    INPUT_KEY_DOWN,
    INPUT_KEY_UP,
    INPUT_BLUR,
    INPUT_RESIZE,
    INPUT_CLOSE,
    INPUT_POINTER_MOVE,
    INPUT_POINTER_LEAVE,
    INPUT_EXPOSE, /* What was presented has been lost. */
} InputType;

typedef enum PointerButton { BUTTON_LEFT, BUTTON_RIGHT } PointerButton;

enum { KEY_NAME_SIZE = 32 };

typedef struct Input {
    InputType type;
    Point at; /* In the window's pixels; for a resize, the new size. */
    PointerButton button;
    char key[KEY_NAME_SIZE]; /* In lower case. */
    bool repeat;             /* The key was down already. */
} Input;

static inline void input_fold_key(Input *input) {
    for (char *letter = input->key; *letter; letter++)
        if (*letter >= 'A' && *letter <= 'Z') *letter = (char)(*letter - 'A' + 'a');
}

#endif
