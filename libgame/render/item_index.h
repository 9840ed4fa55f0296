/* Finds the items of a draw list that lie over an area, in their order. The window is cut into columns, and
 * into rows, and each of those has a bit for every item: set if the item touches it. */
#ifndef RENDER_ITEM_INDEX_H
#define RENDER_ITEM_INDEX_H

#include "base/bits.h"
#include "render/draw_list.h"

/* Zeroed is empty. It borrows the items. */
typedef struct ItemIndex {
    const DrawItem *items;
    Rect window;
    int32_t columns, rows;
    int32_t groups;       /* Of 64 items. */
    ARRAY(uint64_t) bits; /* For each group, a word for each column and then for each row. */
} ItemIndex;

/* False when memory runs out. */
bool item_index_build(ItemIndex *index, const DrawList *list, Rect window);
void item_index_free(ItemIndex *index);

typedef struct ItemSearch {
    const ItemIndex *index;
    Rect area, lanes;
    int32_t group;
    uint64_t near; /* Those of the group that are yet to be looked at. */
} ItemSearch;

/* The area lies in the window, and is not empty. */
ItemSearch item_search(const ItemIndex *index, Rect area);

/* Goes on to the next group with any item near the area. False if there is none. */
bool item_search_advance(ItemSearch *search);

/* NULL after the last. */
static inline const DrawItem *item_search_next(ItemSearch *search) {
    while (search->near || item_search_advance(search)) {
        const DrawItem *item = &search->index->items[search->group * 64 + bits_trailing_zeros(search->near)];
        search->near &= search->near - 1;
        if (rect_overlaps(item->bounds, search->area)) return item;
    }
    return NULL;
}

#endif
