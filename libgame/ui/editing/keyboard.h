/* The keyboard on the screen, for typing with a gamepad: a page of characters over a row of other keys. */
#ifndef UI_EDITING_KEYBOARD_H
#define UI_EDITING_KEYBOARD_H

#include "ui/editing/editor.h"

enum { MAX_KEY_ROWS = 8, MAX_KEYS_IN_ROW = 20 };

typedef enum KeyRole { KEY_TYPE, KEY_PAGE, KEY_LEFT, KEY_RIGHT, KEY_SPACE, KEY_ERASE, KEY_ENTER } KeyRole;

typedef struct Key {
    KeyRole role;
    char text[16]; /* What it types, or for the next page how that begins. */
    int32_t row;
    double left, right; /* As shares of the keyboard's width. */
} Key;

typedef struct Keyboard {
    Widget widget;
    int32_t page, rows, columns; /* The last two are the most of any page, so that it keeps its size. */
    Key keys[(MAX_KEY_ROWS + 1) * MAX_KEYS_IN_ROW];
    int32_t count, current, hovered;
    double goal; /* The place across that going up and down keeps to. */
} Keyboard;

Rect keyboard_key_area(const Keyboard *keyboard, const Key *key);
Size keyboard_measure(Widget *widget, int32_t room);
void keyboard_paint(Widget *widget, Easel *easel);

#endif
