/* What to draw, from the back to the front. It says nothing of how. */
#ifndef RENDER_DRAW_LIST_H
#define RENDER_DRAW_LIST_H

#include "model/session.h"
#include "resource/library.h"

/* Coordinates are the page's. */
typedef struct DrawItem {
    const Sprite *sprite;
    Point corner; /* Of the sprite. */
    Rect bounds;  /* Of what it draws; empty only for a lit button. */
    Ref object;
    int32_t figure; /* Which it came from. */
    bool own;       /* Whether the sprite is an OwnSprite's. */
} DrawItem;

/* For a figure that brings its picture. The list owns that, so no other can be given its address. */
typedef struct OwnSprite {
    Sprite sprite;
    Picture *picture;
    uint64_t revision;
} OwnSprite;

/* The button that shows another picture for the pointer. Zeroed is none. */
typedef struct Lit {
    DrawItem normal;
    int32_t place, image;
} Lit;

typedef struct DepthKey {
    uint64_t key;
    int32_t figure;
} DepthKey;

/* Zeroed is empty. */
typedef struct DrawList {
    ARRAY(DrawItem) items;
    int32_t first_object, end_object; /* The items before and after these are scenery. */
    Lit lit;
    ARRAY(OwnSprite) own;
    ARRAY(DepthKey) keys; /* Room for sorting. */
} DrawList;

/* Lower anchors come later, and ties go by order of definition. Where two overlap and one has a foundation
 * line, that decides instead. Scenery comes before or after all that, in order of definition. */
bool draw_list_build(DrawList *list, const Sight *sight, Library *library, Error *error);
void draw_list_free(DrawList *list);

/* Whether two items, which may be of two lists, have the same pixels. */
static inline bool draw_items_look_alike(const DrawItem *a, const DrawItem *b) {
    if (!a->own || !b->own) return a->sprite == b->sprite;
    const OwnSprite *first = (const OwnSprite *)a->sprite, *second = (const OwnSprite *)b->sprite;
    return first->picture == second->picture && first->revision == second->revision &&
           rect_equal(first->sprite.source, second->sprite.source);
}

/* The frontmost object that draws something at a point, or nothing. Scenery does not count. */
Ref draw_list_pick(const DrawList *list, Point point);

/* The same, as its place in the list, or NONE. */
int32_t draw_list_item_at(const DrawList *list, Point point);

#endif
