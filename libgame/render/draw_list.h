/* What to draw, from the back to the front. It says nothing of how. It follows a sight from one painting to
 * the next, and an item that does not change is not touched. */
#ifndef RENDER_DRAW_LIST_H
#define RENDER_DRAW_LIST_H

#include "render/depth_order.h"
#include "render/foundations.h"

/* An item that shows something else for one painting, since it fades or the pointer is on it. */
typedef struct Disguise {
    DrawItem normal, shown;
    int32_t place;
} Disguise;

typedef ARRAY(Disguise) Disguises;

/* Zeroed is empty. */
typedef struct DrawList {
    DrawItems items;                  /* Borrowed from the order, or from the foundations. */
    int32_t first_object, end_object; /* The items before and after these are scenery. */
    Disguises disguises;
    int32_t lit_image; /* Unless it is NONE, the last disguise is a button's, which shows this. */

    Library *library;
    const Sight *sight;
    Lease lease;
    DepthOrder order;
    Foundations foundations;

    /* Of the last painting. Its lease keeps its sprites, so that no other can be given the address of one. */
    Disguises last_disguises;
    Lease last_lease;
} DrawList;

/* Begins the lease of a painting. */
void draw_list_begin(DrawList *list, Library *library, int64_t tick);

/* Lower anchors come later, and ties go by order of definition. Where two overlap and one has a foundation
 * line, that decides instead. Scenery comes before or after all that, in order of definition.
 *
 * It borrows the sight, and must be given every look that this takes. After a failure it can only be freed.
 */
bool draw_list_update(DrawList *list, const Sight *sight, Error *error);

/* Has an item show another image or detail, until the next painting. */
bool draw_list_disguise(DrawList *list, int32_t place, const Detail *detail, int32_t image, Error *error);

/* Lets go of what the last painting showed, once that has been compared. */
void draw_list_settle(DrawList *list);

/* It is empty afterwards. */
void draw_list_free(DrawList *list);

typedef struct DrawSpan {
    int32_t first, end;
} DrawSpan;

/* Places that hold all the objects which draw in the rows of an area. Scenery is not among them. */
DrawSpan draw_list_objects_over(const DrawList *list, Rect area);

static inline const Figure *draw_list_figure(const DrawList *list, int32_t place) {
    return sight_figure(list->sight, list->items.items[place].order);
}

#endif
