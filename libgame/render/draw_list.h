/* What to draw, from the back to the front. It says nothing of how. */
#ifndef RENDER_DRAW_LIST_H
#define RENDER_DRAW_LIST_H

#include "model/session.h"
#include "resource/library.h"

/* Coordinates are the page's. */
typedef struct DrawItem {
    const Sprite *sprite;
    Point corner; /* Of the sprite. */
    Rect bounds;  /* Of what it draws; never empty. */
    Ref object;
    int32_t figure; /* Which it came from. */
} DrawItem;

typedef struct DepthKey {
    uint64_t key;
    int32_t figure;
} DepthKey;

/* Zeroed is empty. */
typedef struct DrawList {
    ARRAY(DrawItem) items;
    ARRAY(DepthKey) keys; /* Room for sorting. */
} DrawList;

/* Lower anchors come later, and ties go by order of definition. Where two overlap and one has a foundation
 * line, that decides instead. */
bool draw_list_build(DrawList *list, const Sight *sight, Library *library, Error *error);
void draw_list_free(DrawList *list);

/* The frontmost object that draws something at a point, or nothing. */
Ref draw_list_pick(const DrawList *list, Point point);

#endif
