#include "picture/sheets/order.h"

/* Of two with one corner, the larger comes first. */
static int by_top(const void *left, const void *right) {
    const Rect *a = left, *b = right;
    if (a->y != b->y) return a->y - b->y;
    if (a->x != b->x) return a->x - b->x;
    return a->w != b->w ? b->w - a->w : b->h - a->h;
}

static int by_middle(const void *left, const void *right) {
    const Rect *a = left, *b = right;
    int32_t apart = (2 * a->x + a->w) - (2 * b->x + b->w);
    return apart ? apart : by_top(a, b);
}

/* The first from `low` on whose corner is not before x, y. */
static int32_t first_from(const Rects *parts, int32_t low, int32_t x, int32_t y) {
    for (int32_t high = parts->count; low < high;) {
        int32_t middle = low + (high - low) / 2;
        Rect part = parts->items[middle];
        if (part.y < y || (part.y == y && part.x < x))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* Empties those that lie inside `outer`. It looks only at the corners that do. */
static void absorb(Rects *parts, Rect outer, int32_t next) {
    while (next < parts->count && parts->items[next].y < outer.y + outer.h) {
        Rect *part = &parts->items[next];
        if (part->x < outer.x || part->x >= outer.x + outer.w) {
            next = first_from(parts, next, outer.x, part->y + (part->x >= outer.x));
            continue;
        }
        if (rect_covers(outer, *part)) part->w = 0;
        next++;
    }
}

/* What spreads over most of a sheet is a border, or tiles that touch, and does not own what lies within. */
static void drop_inner(Rects *parts, Size sheet) {
    Rect *items = parts->items;
    int32_t kept = 0;
    for (int32_t i = 0; i < parts->count; i++) {
        if (!items[i].w) continue;
        if (items[i].w * items[i].h <= sheet.w * sheet.h / 2) absorb(parts, items[i], i + 1);
        items[kept++] = items[i];
    }
    parts->count = kept;
}

/* Whether two are like cells of one column, as a spark and the figure under it are not. */
static bool stacked(Rect upper, Rect lower) {
    int32_t shared = min32(upper.x + upper.w, lower.x + lower.w) - max32(upper.x, lower.x);
    return lower.y >= upper.y + upper.h && 2 * shared >= max32(upper.w, lower.w) && 3 * upper.h >= lower.h;
}

/* Where the row that begins at `first` ends. `above` has, for each column, the last figure that covered it.
 */
static int32_t row_end(const Rects *parts, int32_t first, int32_t *above) {
    const Rect *items = parts->items;
    int32_t top = items[first].y, bottom = top + items[first].h, second_row = 0, beneath = 0;
    for (int32_t i = first; i < parts->count; i++) {
        Rect part = items[i];
        if (2 * (bottom - part.y) < min32(part.h, bottom - top)) return i;
        /* A tall figure must not make one row of the rows beside it, nor one stacked pair two of a row. */
        int32_t over = above[part.x + part.w / 2];
        if (over >= first && over < i && stacked(items[over], part)) {
            if (!beneath++) second_row = first_from(parts, first, 0, items[over].y + items[over].h);
            if (3 * beneath > i - first) return second_row;
        }
        bottom = max32(bottom, part.y + part.h);
        for (int32_t x = part.x; x < part.x + part.w; x++) above[x] = i;
    }
    return parts->count;
}

bool parts_arrange(Rects *parts, Size sheet) {
    if (!parts->count) return true;
    int32_t *above = calloc((size_t)sheet.w, sizeof *above);
    if (!above) return false;
    qsort(parts->items, (size_t)parts->count, sizeof *parts->items, by_top);
    drop_inner(parts, sheet);
    for (int32_t first = 0, end = 0; first < parts->count; first = end) {
        end = row_end(parts, first, above);
        qsort(parts->items + first, (size_t)(end - first), sizeof *parts->items, by_middle);
    }
    free(above);
    return true;
}
