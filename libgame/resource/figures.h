/* The sprite of a figure: its frame, with what it wears, in its look. */
#ifndef RESOURCE_FIGURES_H
#define RESOURCE_FIGURES_H

#include "resource/lease.h"

/* Coordinates are counted from the figure's anchor. */
typedef struct Likeness {
    const Sprite *sprite;
    Point corner;
    Rect bounds;      /* Of what it draws. They never depend on what happens to be cached, since depth does on
                         them. */
    bool lasts;       /* Until a host changes a picture it stays ready to be drawn, past the lease, */
    Derived *derived; /* for whoever holds this, unless it is NULL. */
} Likeness;

/* `detail` may be NULL. If `image` is not the figure's own, it plays as scenery does. */
bool figure_likeness(Lease *lease, const Figure *figure, const Detail *detail, int32_t image,
                     Likeness *likeness, Error *error);

#endif
