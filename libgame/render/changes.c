#include "render/changes.h"

#include <string.h>

/* Once changes have covered the window this many times over, few cells are left to save. */
enum { COVERINGS_FOR_ALL = 3 };

static bool index_list(Changes *changes, const DrawList *last) {
    int32_t count = last->items.count;
    if (!ARRAY_RESERVE(&changes->kept, count + 1)) return false;
    memset(changes->kept.items, 0, (size_t)count * sizeof *changes->kept.items);
    for (int32_t i = 0; i < count; i++) {
        int32_t slot = last->items.items[i].object.slot;
        while (changes->places.count <= slot)
            if (!ARRAY_PUSH(&changes->places, 0)) return false;
        changes->places.items[slot] = i;
    }
    return true;
}

/* Where the last list drew the same sprite at the same place, or NONE. */
static int32_t find_same(const Changes *changes, const DrawList *last, const DrawItem *item) {
    int32_t slot = item->object.slot,
            place = slot < changes->places.count ? changes->places.items[slot] : NONE;
    if (place == NONE || place >= last->items.count) return NONE;
    const DrawItem *before = &last->items.items[place];
    bool same = before->object.slot == slot && before->sprite == item->sprite &&
                before->corner.x == item->corner.x && before->corner.y == item->corner.y;
    return same ? place : NONE;
}

/* What has become of the pixels of an item that is otherwise the same. */
static void damage_within(const DrawItem *before, const DrawItem *item, Damage *damage) {
    const Picture *picture = item->sprite->picture;
    Rect source = item->sprite->source, areas[CHANGES_KEPT];
    uint64_t revision = picture->revision - (uint32_t)((uint32_t)picture->revision - before->revision);
    for (int32_t i = picture_changes_since(picture, revision, areas); i-- > 0;) {
        Rect area = rect_moved(areas[i], item->corner.x - source.x, item->corner.y - source.y);
        damage_add(damage, rect_intersect(area, rect_union(before->bounds, item->bounds)));
    }
}

bool changes_find(Changes *changes, const DrawList *last, const DrawList *list, Damage *damage) {
    if (damage->all) return true;
    if (!index_list(changes, last)) return false;
    Rect window = rect_scaled(damage->window, DAMAGE_CELL);
    int64_t budget = (int64_t)window.w * window.h * COVERINGS_FOR_ALL;

    /* Those that are kept are in the same order in both lists, so where only they draw, nothing has changed.
     */
    for (int32_t i = 0, latest = NONE; i < list->items.count && budget > 0; i++) {
        const DrawItem *item = &list->items.items[i];
        int32_t place = find_same(changes, last, item);
        if (place > latest) {
            changes->kept.items[latest = place] = true;
            if (last->items.items[place].revision != item->revision)
                damage_within(&last->items.items[place], item, damage);
            continue;
        }
        Rect area = rect_intersect(item->bounds, window);
        if (!rect_is_empty(area)) budget -= (int64_t)area.w * area.h;
        damage_add(damage, area);
    }
    if (budget <= 0) damage_add_all(damage);
    for (int32_t i = 0; i < last->items.count && !damage->all; i++)
        if (!changes->kept.items[i]) damage_add(damage, last->items.items[i].bounds);
    return true;
}

void changes_free(Changes *changes) {
    ARRAY_FREE(&changes->places);
    ARRAY_FREE(&changes->kept);
}
