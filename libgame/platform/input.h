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
    INPUT_WHEEL,
    INPUT_TEXT,
    INPUT_COMPOSE, /* An input method shows `text`, which is not typed yet. */
    INPUT_STICK,
    INPUT_FOCUS,
    INPUT_EXPOSE, /* What was presented has been lost. */
} InputType;

typedef enum PointerButton { BUTTON_LEFT, BUTTON_RIGHT, BUTTON_MIDDLE } PointerButton;

enum { HELD_SHIFT = 1, HELD_CTRL = 2, HELD_ALT = 4, HELD_GUI = 8 };

enum { KEY_NAME_SIZE = 32, INPUT_TEXT_SIZE = 256 };

typedef struct Input {
    InputType type;
    Point at; /* In the window's pixels; for a resize, the new size. */
    PointerButton button;
    char key[KEY_NAME_SIZE]; /* In lower case. A gamepad's buttons are keys: "pad a", "pad left". */
    bool repeat;             /* The key was down already. */
    uint32_t modifiers;
    int32_t clicks; /* Of a press: 2 for the second of a double click, and 3 for a third. */
    double dx,
        dy; /* The wheel's notches, to the right and down; or the lean of the stick `key`, from -1 to 1. */
    char text[INPUT_TEXT_SIZE];
    int32_t cursor; /* In what is being composed, in bytes. */
} Input;

static inline void input_fold_key(Input *input) {
    for (char *letter = input->key; *letter; letter++)
        if (*letter >= 'A' && *letter <= 'Z') *letter = (char)(*letter - 'A' + 'a');
}

#endif
