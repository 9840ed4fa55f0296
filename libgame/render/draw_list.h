/* What to draw, from the back to the front. It says nothing of how. */
#ifndef RENDER_DRAW_LIST_H
#define RENDER_DRAW_LIST_H

#include "resource/lease.h"

/* Coordinates are the page's. */
typedef struct DrawItem {
    const Sprite *sprite;
    Point corner; /* Of the sprite. */
    Rect bounds;  /* Of what it draws; empty only for one that is lit or faded. */
    Ref object;
    int32_t figure;    /* Which it came from. */
    uint32_t revision; /* The low bits of the sprite's. */
} DrawItem;

/* The button that shows another picture for the pointer. Zeroed is none. */
typedef struct Lit {
    DrawItem normal;
    int32_t place, image;
} Lit;

/* An object that is only a shape: it is not drawn, but takes clicks. */
typedef struct Hotspot {
    Ref object;
    Shape outline;
    Point corner;
} Hotspot;

typedef struct DepthKey {
    uint64_t key;
    int32_t figure;
} DepthKey;

/* Zeroed is empty. */
typedef struct DrawList {
    ARRAY(DrawItem) items;
    int32_t first_object, end_object; /* The items before and after these are scenery. */
    ARRAY(Hotspot) hotspots;
    Lit lit;
    Lease lease;          /* It keeps the sprites, so that no other can be given the address of one. */
    ARRAY(DepthKey) keys; /* Room for sorting. */
} DrawList;

/* Empties it, and begins its lease. */
void draw_list_begin(DrawList *list, Library *library, int64_t tick);

/* Lower anchors come later, and ties go by order of definition. Where two overlap and one has a foundation
 * line, that decides instead. Scenery comes before or after all that, in order of definition. */
bool draw_list_build(DrawList *list, const Sight *sight, Error *error);
void draw_list_free(DrawList *list);

/* NULL for an ordinary figure. */
static inline const Detail *figure_detail(const Sight *sight, const Figure *figure) {
    return figure->detail ? &sight->details.items[figure->detail - 1] : NULL;
}

/* Has an item draw a figure as that image, with that detail or none. */
bool draw_item_dress(DrawItem *item, Lease *lease, const Figure *figure, const Detail *detail, int32_t image,
                     Error *error);

/* The frontmost object that draws something at a point, or else whose shape holds it, or nothing. Scenery
 * does not count. */
Ref draw_list_pick(const DrawList *list, Point point);

/* The first of those, as its place in the list, or NONE. */
int32_t draw_list_item_at(const DrawList *list, Point point);

#endif
