#include "render/changes.h"

/* Once what has moved covers the window this many times over, few cells are left to save. */
enum { COVERINGS_FOR_ALL = 3 };

static const DrawItem missing = {0};

/* What has become of the pixels of an item that is otherwise the same. */
static void damage_within(const DrawItem *before, const DrawItem *item, Damage *damage) {
    if (!item->sprite) return;
    const Picture *picture = item->sprite->picture;
    Rect source = item->sprite->source, areas[CHANGES_KEPT];
    uint64_t revision = picture->revision - (uint32_t)((uint32_t)picture->revision - before->revision);
    for (int32_t i = picture_changes_since(picture, revision, areas); i-- > 0;) {
        Rect area = rect_moved(areas[i], item->corner.x - source.x, item->corner.y - source.y);
        damage_add(damage, rect_intersect(area, rect_union(before->bounds, item->bounds)));
    }
}

static void compare(const DrawItem *before, const DrawItem *item, Damage *damage) {
    if (before->sprite != item->sprite || before->corner.x != item->corner.x ||
        before->corner.y != item->corner.y || draw_item_key(before) != draw_item_key(item)) {
        if (before->sprite) damage_add(damage, before->bounds);
        if (item->sprite) damage_add(damage, item->bounds);
    } else if (before->revision != item->revision) {
        damage_within(before, item, damage);
    }
}

static bool is_swamped(const DrawList *list) {
    const Sight *sight = list->sight;
    int64_t budget = (int64_t)sight->area.w * sight->area.h * COVERINGS_FOR_ALL;
    for (int32_t i = 0; i < sight->changes.count && budget > 0; i++) {
        if (!sight->changes.items[i].moved) continue;
        const Figure *figure = &sight->figures.items[sight->changes.items[i].place];
        Size frame = list->library->game->images.items[figure->image].frame;
        budget -= (int64_t)min32(frame.w, sight->area.w) * min32(frame.h, sight->area.h);
    }
    return budget <= 0;
}

/* An item is known again by its key, and both lists are in the order of those. */
static void compare_whole(const DrawItems *last, const DrawItems *items, Damage *damage) {
    for (int32_t i = 0, j = 0; (i < last->count || j < items->count) && !damage->all;) {
        uint64_t before = i < last->count ? draw_item_key(&last->items[i]) : UINT64_MAX;
        uint64_t now = j < items->count ? draw_item_key(&items->items[j]) : UINT64_MAX;
        bool goes = i < last->count && before <= now, comes = j < items->count && now <= before;
        compare(goes ? &last->items[i] : &missing, comes ? &items->items[j] : &missing, damage);
        i += goes, j += comes;
    }
}

static void compare_disguises(const Disguises *last, const Disguises *now, Damage *damage) {
    for (int32_t i = 0; i < max32(last->count, now->count); i++) {
        bool was = i < last->count, is = i < now->count;
        compare(was ? &last->items[i].normal : &missing, is ? &now->items[i].normal : &missing, damage);
        compare(was ? &last->items[i].shown : &missing, is ? &now->items[i].shown : &missing, damage);
    }
}

void changes_find(const DrawList *list, Damage *damage) {
    const DepthOrder *order = &list->order;
    if (!order->repaired && is_swamped(list)) damage_add_all(damage);
    if (!order->repaired) compare_whole(&order->last, &order->items, damage);
    for (int32_t i = 0; i < order->after.count && !damage->all; i++)
        compare(&order->before.items[i], &order->after.items[i], damage);
    compare_disguises(&list->last_disguises, &list->disguises, damage);
    for (int32_t i = 0; i < list->foundations.overtaken.count; i++)
        damage_add(damage, list->items.items[list->foundations.overtaken.items[i]].bounds);
}
