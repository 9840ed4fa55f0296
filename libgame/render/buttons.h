/* The pictures with which buttons answer the pointer. They are put into a finished draw list, so a button's
 * depth and its shape for the pointer stay those of its normal picture, and it cannot flicker. */
#ifndef RENDER_BUTTONS_H
#define RENDER_BUTTONS_H

#include "render/picking.h"

/* Zeroed is no pointer. */
typedef struct Pointer {
    bool present;
    Point at; /* On the page. */
    Ref held; /* The button that it went down on, until it comes up. */
} Pointer;

/* Call it once, on a list that was just updated from the sight. */
bool buttons_light(DrawList *list, const Sight *sight, Pointer pointer, Error *error);

/* Whether the list already looks as the pointer would make it. */
bool buttons_are_current(const DrawList *list, const Sight *sight, Pointer pointer);

/* NULL if the object is no button. */
const Button *buttons_find(const Sight *sight, Ref object);

#endif
