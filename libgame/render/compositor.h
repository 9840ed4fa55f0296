/* Keeps the picture of a view up to date, by painting only what has changed since the last time.
 * It finds the damage, and render/painting.h paints that into the frame. */
#ifndef RENDER_COMPOSITOR_H
#define RENDER_COMPOSITOR_H

#include "render/buttons.h"
#include "render/changes.h"
#include "render/painting.h"

/* What is to be painted. */
typedef struct Scene {
    Library *library;
    int32_t page;
    Rect view; /* It lies inside the page. */
    const Sight
        *sight; /* Of compositor_area(view). Each of its looks is painted, or else `valid` is cleared. */
    Pointer pointer;
} Scene;

/* Zeroed is empty. It cannot be moved once it has painted. */
typedef struct Compositor {
    ScrollPage frame;
    DrawList list;       /* What the frame shows. */
    ARRAY(Rect) changed; /* What the last painting changed, on the page. None crosses a seam of the frame. */

    bool valid;           /* Whether the scroll pages hold the rest of this. */
    int32_t page, layers; /* A host can add scenery, but not take any away. */
    Rect window;          /* In cells. */
    Rect view;
    uint64_t revision; /* The library's. */
    Underlay underlay;
    Scenery scenery;

    Damage damage;
    ItemIndex index;
    bool backwards;
} Compositor;

/* The whole cells that a view touches. All of them are painted. */
Rect compositor_area(Rect view);

/* Whether the frame holds that view of the page, and no host has changed its scenery or a picture since. */
bool compositor_holds(const Compositor *compositor, const Library *library, int32_t page, Rect view);

/* After a failure the frame holds nothing. */
bool compositor_paint(Compositor *compositor, const Painter *painter, const Scene *scene, Error *error);
void compositor_free(Compositor *compositor);

#endif
