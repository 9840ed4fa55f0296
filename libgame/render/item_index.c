#include "render/item_index.h"

#include <string.h>

#include "base/prefetch.h"

enum { LANE_SHIFT = 6 }; /* Columns and rows are 64 pixels across. */

/* The columns and rows that a part of the window touches. */
static inline Rect lanes_of(Rect window, Rect area) {
    int32_t x = area.x - window.x, y = area.y - window.y, column = x >> LANE_SHIFT, row = y >> LANE_SHIFT;
    return (Rect){column, row, ((x + area.w - 1) >> LANE_SHIFT) - column + 1,
                  ((y + area.h - 1) >> LANE_SHIFT) - row + 1};
}

/* The two ends come first, so that an item within two lanes takes no branch that is hard to foresee. */
static inline void mark(uint64_t *lanes, int32_t count, uint64_t bit) {
    lanes[0] |= bit;
    lanes[count - 1] |= bit;
    lanes[count / 2] |= bit;
    if (count > 3)
        for (int32_t i = 1; i < count - 1; i++) lanes[i] |= bit;
}

bool item_index_build(ItemIndex *index, const DrawList *list, Rect window) {
    Rect all = lanes_of(window, window);
    int32_t count = list->items.count, groups = count / 64 + 1, words = groups * (all.w + all.h);
    if (!ARRAY_RESERVE(&index->bits, words)) return false;
    memset(index->bits.items, 0, (size_t)words * sizeof *index->bits.items);
    index->items = list->items.items;
    index->window = window;
    index->columns = all.w, index->rows = all.h, index->groups = groups;
    for (int32_t i = 0; i < count; i++) {
        Rect area = rect_intersect(index->items[i].bounds, window);
        if (rect_is_empty(area)) continue;
        Rect lanes = lanes_of(window, area);
        uint64_t *group = index->bits.items + (ptrdiff_t)(i >> 6) * (all.w + all.h), bit = UINT64_C(1)
                                                                                           << (i & 63);
        mark(group + lanes.x, lanes.w, bit);
        mark(group + all.w + lanes.y, lanes.h, bit);
    }
    return true;
}

void item_index_free(ItemIndex *index) {
    ARRAY_FREE(&index->bits);
}

ItemSearch item_search(const ItemIndex *index, Rect area) {
    return (ItemSearch){.index = index, .area = area, .lanes = lanes_of(index->window, area), .group = -1};
}

static uint64_t in_any(const uint64_t *lanes, int32_t count) {
    uint64_t any = 0;
    for (int32_t i = 0; i < count; i++) any |= lanes[i];
    return any;
}

bool item_search_advance(ItemSearch *search) {
    const ItemIndex *index = search->index;
    while (!search->near && search->group + 1 < index->groups) {
        const uint64_t *group =
            index->bits.items + (ptrdiff_t)++search->group * (index->columns + index->rows);
        search->near = in_any(group + index->columns + search->lanes.y, search->lanes.h);
        if (search->near) search->near &= in_any(group + search->lanes.x, search->lanes.w);
    }
    /* Of a long list, each would otherwise be waited for in turn. */
    for (uint64_t near = search->near; near; near &= near - 1) {
        const DrawItem *item = &index->items[search->group * 64 + bits_trailing_zeros(near)];
        PREFETCH(&item->bounds), PREFETCH(&item->corner);
    }
    return search->near;
}
