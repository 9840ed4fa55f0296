/* The eight ways to face, clockwise from the viewer's side of the page. */
#ifndef MODEL_FACING_H
#define MODEL_FACING_H

#include "base/error.h"
#include "base/geometry.h"

typedef enum Facing {
    FACING_DOWN,
    FACING_DOWN_LEFT,
    FACING_LEFT,
    FACING_UP_LEFT,
    FACING_UP,
    FACING_UP_RIGHT,
    FACING_RIGHT,
    FACING_DOWN_RIGHT,
    FACING_ANY, /* An action that serves every facing. */
} Facing;

/* Takes `down`, `up_left` and so on, or compass points (`south`, `northwest`, `nw`), in any letter case. */
bool facing_parse(const char *text, Facing *facing, Error *error);
const char *facing_name(Facing facing);

/* The facing nearest to a heading that is not zero: one of eight, or without `diagonals` one of four. */
Facing facing_of(Vec heading, bool diagonals);

/* One step that way, with each part -1, 0 or 1; and the same at a length of 1. */
Vec facing_stride(Facing facing);
Vec facing_heading(Facing facing);

static inline bool facing_is_diagonal(Facing facing) {
    return facing % 2 == 1;
}

#endif
