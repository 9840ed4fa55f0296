/* A page's backgrounds and foregrounds, whether they are whole pictures or tiles, as they are at some tick.
 */
#ifndef RENDER_SCENERY_H
#define RENDER_SCENERY_H

#include "render/damage.h"
#include "resource/lease.h"

typedef struct SceneryLayer {
    Cel cel; /* Owned. A grid has none, and nor has what is out of view. */
    SceneryDef def;
    Point at;      /* With its parallax. */
    Rect bounds;   /* Of all that it draws from there. */
    Rect animated; /* The part of a grid that was last brought up to date, from `at`. */
    int64_t due;   /* The tick at which that next changes. */
    Watcher watcher;
    Damage *stale;
} SceneryLayer;

/* Zeroed is empty. It cannot be moved once it is open. */
typedef struct Scenery {
    const Library *library;
    uint32_t color;
    SceneryLayer *layers; /* The backgrounds, and then the foregrounds. */
    int32_t backgrounds, foregrounds;
    int64_t tick;
    bool drifts; /* Some layer has parallax. */
    /* Where each has changed, within the windows that its owner gives these. */
    Damage stale_ground, stale_front;
} Scenery;

/* Reads all that the page's scenery needs, except what is animated. */
bool scenery_open(Scenery *scenery, Library *library, const PageDef *page, Error *error);

/* Moves layers with parallax to where a view shows them. Until then they lie where they are defined. */
void scenery_follow(Scenery *scenery, Rect view);

/* Brings what touches an area to the lease's tick. After that, drawing there cannot fail, and changes
 * nothing.
 */
bool scenery_update(Scenery *scenery, Lease *lease, Rect area, Error *error);

/* It is empty afterwards. */
void scenery_free(Scenery *scenery);

/* The canvas is in the page's coordinates. The ground is the page's colour, and the backgrounds over that. */
void scenery_draw_ground(const Scenery *scenery, const Canvas *canvas);
void scenery_draw_backgrounds(const Scenery *scenery, const Canvas *canvas);
void scenery_draw_foregrounds(const Scenery *scenery, const Canvas *canvas);

#endif
