#include "model/sight.h"

void sight_clear(Sight *sight) {
    for (int32_t i = 0; i < sight->details.count; i++) value_release(&sight->details.items[i].strokes);
    sight->figures.count = sight->buttons.count = sight->details.count = 0;
    sight->lively.count = sight->free_details.count = 0;
    sight->whole = false;
}

void sight_free(Sight *sight) {
    sight_clear(sight);
    ARRAY_FREE(&sight->figures);
    ARRAY_FREE(&sight->buttons);
    ARRAY_FREE(&sight->details);
    ARRAY_FREE(&sight->changes);
    ARRAY_FREE(&sight->lively);
    ARRAY_FREE(&sight->suspects);
    ARRAY_FREE(&sight->spare);
    ARRAY_FREE(&sight->edits);
    ARRAY_FREE(&sight->arrivals);
    ARRAY_FREE(&sight->free_details);
}

int32_t sight_seek(const Sight *sight, int32_t first, uint32_t order) {
    const Figure *figures = sight->figures.items;
    int32_t count = sight->figures.count - first;
    for (; count > 1; count -= count / 2)
        first += figures[first + count / 2 - 1].order < order ? count / 2 : 0;
    return first + (count && figures[first].order < order);
}

bool sight_begin(Sight *sight, int32_t most) {
    sight->afresh = !sight->whole;
    sight->whole = false;
    sight->cursor = sight->shift = 0;
    sight->changes.count = sight->edits.count = sight->arrivals.count = 0;
    if (sight->afresh) return ARRAY_RESERVE(&sight->figures, most);
    most = max32(most, sight->figures.count); /* So that a busier look than any before need not allocate. */
    return ARRAY_RESERVE(&sight->changes, most) && ARRAY_RESERVE(&sight->edits, most) &&
           ARRAY_RESERVE(&sight->arrivals, most);
}

bool sight_end(Sight *sight) {
    if (!ARRAY_RESERVE(&sight->figures, sight->figures.count + sight->shift)) return false;
    sight->figures.count = edits_make(sight->figures.items, sight->figures.count, sizeof(Figure),
                                      &sight->edits, sight->arrivals.items);
    return sight->whole = true;
}

static void drop_detail(Sight *sight, int32_t detail) {
    value_release(&sight->details.items[detail - 1].strokes);
    sight->details.items[detail - 1] = detail_plain();
    sight->free_details.items[sight->free_details.count++] = detail;
}

static bool add_detail(Sight *sight, Figure *figure, Detail *detail) {
    if (sight->free_details.count) {
        figure->detail = sight->free_details.items[--sight->free_details.count];
    } else if (ARRAY_RESERVE(&sight->details, sight->details.count + 1) &&
               ARRAY_RESERVE(&sight->free_details, sight->details.count + 1)) {
        figure->detail = ++sight->details.count;
    } else {
        value_release(&detail->strokes);
        return false;
    }
    sight->details.items[figure->detail - 1] = *detail;
    return true;
}

static void note(Sight *sight, FigureChange change) {
    sight->changes.items[sight->changes.count++] = change;
}

static Figure *arrive(Sight *sight, uint32_t order) {
    note(sight, (FigureChange){order, DEPTH_ABSENT, sight->cursor + sight->shift++, false});
    sight->edits.items[sight->edits.count++] = edit_insert(sight->cursor, sight->arrivals.count);
    return &sight->arrivals.items[sight->arrivals.count++];
}

static void replace(Sight *sight, const Figure *old, const Figure *figure, bool detailed) {
    bool moved = (old->at.x != figure->at.x) | (old->at.y != figure->at.y);
    if (moved || detailed || old->detail || old->image != figure->image || old->frame != figure->frame ||
        old->layer != figure->layer)
        note(sight, (FigureChange){old->order, figure_depth(old), sight->cursor + sight->shift, moved});
    if (old->detail) drop_detail(sight, old->detail);
    sight->cursor++;
}

bool sight_put(Sight *sight, const Figure *figure, Detail *detail) {
    Figure *kept =
        sight->afresh ? &sight->figures.items[sight->figures.count++] : sight_go_to(sight, figure->order);
    if (!kept)
        kept = arrive(sight, figure->order);
    else if (!sight->afresh)
        replace(sight, kept, figure, detail != NULL);
    *kept = *figure;
    return !detail || add_detail(sight, kept, detail);
}

void sight_drop(Sight *sight, uint32_t order) {
    const Figure *old = sight->afresh ? NULL : sight_go_to(sight, order);
    if (!old) return;
    note(sight, (FigureChange){order, figure_depth(old), NONE, false});
    if (old->detail) drop_detail(sight, old->detail);
    sight->edits.items[sight->edits.count++] = edit_remove(sight->cursor++);
    sight->shift--;
}
