#include "render/depth_order.h"

#include "base/prefetch.h"

/* Repairing an item costs about as much as making this many anew. But it pairs each with what it replaces,
 * which makes for tighter damage, so a few are always repaired. */
enum { COST_OF_REPAIR = 5, ALWAYS_REPAIRED = 256 };

int32_t depth_order_seek(const DepthOrder *order, uint64_t key) {
    const DrawItem *items = order->items.items;
    int32_t first = 0, count = order->items.count;
    for (; count > 1; count -= count / 2)
        first += draw_item_key(&items[first + count / 2 - 1]) < key ? count / 2 : 0;
    return first + (count && draw_item_key(&items[first]) < key);
}

static uint32_t sort_key(int32_t depth) {
    return (uint32_t)(depth_key(depth, 0) >> 32);
}

static void tally(DepthOrder *order, const DrawItem *item, int32_t by) {
    order->lined += item->traits & ITEM_LINED ? by : 0;
    order->fading += item->traits & ITEM_FADES ? by : 0;
    order->shapes += item->traits & ITEM_SHAPE ? by : 0;
}

/* There is room among the restless. */
static void admit(DepthOrder *order, const DrawItem *item) {
    tally(order, item, 1);
    if (item->held) item->held->holders++, order->holding++;
    if (item->traits & ITEM_RESTLESS)
        order->restless.items[order->restless.count++] = (Keyed){item->order, item->depth};
}

static void let_go(DepthOrder *order, DrawItems *items, Library *library) {
    for (int32_t i = 0; order->holding && i < items->count; i++) {
        if (!items->items[i].held) continue;
        derived_let_go(&library->derived, items->items[i].held);
        order->holding--;
    }
    items->count = 0;
}

/* The figures lie by their orders, so sorting by depth alone leaves the ties right. */
static bool sort_figures(DepthOrder *order, const Sight *sight) {
    int32_t count = sight->figures.count;
    if (!ARRAY_RESERVE(&order->keys, count)) return false;
    Keyed *keys = order->keys.items;
    for (int32_t i = 0; i < count; i++)
        keys[i] = (Keyed){sort_key(figure_depth(&sight->figures.items[i])), i};
    order->keys.count = count;
    return keyed_sort(&order->keys, &order->spare);
}

static bool rebuild(DepthOrder *order, Lease *lease, const Sight *sight, Error *error) {
    int32_t count = sight->figures.count;
    if (!sort_figures(order, sight) || !ARRAY_RESERVE(&order->last, count) ||
        !ARRAY_RESERVE(&order->restless, count))
        return FAIL_MEMORY(error);
    DrawItems made = order->last;
    uint32_t traits = 0;
    order->above = order->below = 0;
    const Figure *figures = sight->figures.items;
    const Keyed *keys = order->keys.items;
    for (; made.count < count; made.count++) {
        DrawItem *item = &made.items[made.count];
        if (made.count + PREFETCH_AHEAD < count) {
            const Figure *coming = &figures[keys[made.count + PREFETCH_AHEAD].value];
            PREFETCH(coming);
            PREFETCH(&coming->detail);
            PREFETCH(item + PREFETCH_AHEAD);
        }
        if (!draw_item_make(item, lease, sight, &figures[keys[made.count].value], error)) return false;
        depth_order_reach(order, item);
        traits |= item->traits;
    }
    order->last = order->items;
    order->items = made;
    order->lined = order->fading = order->shapes = order->restless.count = 0;
    for (int32_t i = 0; traits && i < count; i++) admit(order, &made.items[i]);
    return keyed_sort(&order->restless, &order->spare) || FAIL_MEMORY(error);
}

static bool add_pair(DepthOrder *order, Lease *lease, const Sight *sight, FigureChange change, Error *error) {
    int32_t pair = order->after.count++;
    int32_t place =
        change.depth == DEPTH_ABSENT ? NONE : depth_order_seek(order, depth_key(change.depth, change.order));
    order->places.items[pair] = place;
    order->before.items[pair] = place == NONE ? (DrawItem){0} : order->items.items[place];
    if (change.place == NONE) return order->after.items[pair] = (DrawItem){0}, true;
    return draw_item_make(&order->after.items[pair], lease, sight, &sight->figures.items[change.place],
                          error);
}

/* Of the changes and the restless, each once, by their orders. */
static bool make_pairs(DepthOrder *order, Lease *lease, const Sight *sight, Error *error) {
    const Keyeds *restless = &order->restless;
    for (int32_t changed = 0, next = 0; changed < sight->changes.count || next < restless->count;) {
        FigureChange change;
        if (next == restless->count || (changed < sight->changes.count &&
                                        sight->changes.items[changed].order <= restless->items[next].key)) {
            change = sight->changes.items[changed++];
        } else {
            Keyed item = restless->items[next];
            change = (FigureChange){item.key, item.value, sight_seek(sight, 0, item.key), false};
        }
        next += next < restless->count && restless->items[next].key == change.order;
        if (!add_pair(order, lease, sight, change, error)) return false;
    }
    return true;
}

static bool keeps_place(const DepthOrder *order, int32_t pair) {
    const DrawItem *before = &order->before.items[pair], *after = &order->after.items[pair];
    return before->sprite && after->sprite && before->depth == after->depth;
}

/* Those that go to the same place must be in order among themselves. */
static bool plan_edits(DepthOrder *order) {
    Keyeds *keys = &order->keys, *edits = &order->edits;
    keys->count = edits->count = 0;
    for (int32_t pair = 0; pair < order->after.count; pair++) {
        const DrawItem *after = &order->after.items[pair];
        int32_t place = order->places.items[pair];
        if (keeps_place(order, pair)) continue;
        if ((place != NONE && !ARRAY_PUSH(edits, edit_remove(place))) ||
            (after->sprite && !ARRAY_PUSH(keys, (Keyed){sort_key(after->depth), pair})))
            return false;
    }
    if (!keyed_sort(keys, &order->spare)) return false;
    for (int32_t i = 0; i < keys->count; i++) {
        int32_t pair = keys->items[i].value,
                place = depth_order_seek(order, draw_item_key(&order->after.items[pair]));
        if (!ARRAY_PUSH(edits, edit_insert(place, pair))) return false;
    }
    return keyed_sort(edits, &order->spare);
}

/* There is room for a change to every figure, so that a busier painting than any before need not allocate. */
static bool reserve_repair(DepthOrder *order, const Sight *sight) {
    int32_t count = sight->figures.count, pairs = max32(sight->changes.count + order->restless.count, count);
    return ARRAY_RESERVE(&order->items, count) && ARRAY_RESERVE(&order->restless, count) &&
           ARRAY_RESERVE(&order->before, pairs) && ARRAY_RESERVE(&order->after, pairs) &&
           ARRAY_RESERVE(&order->places, pairs) && ARRAY_RESERVE(&order->keys, 2 * (int64_t)pairs) &&
           ARRAY_RESERVE(&order->edits, 2 * (int64_t)pairs) &&
           ARRAY_RESERVE(&order->spare, 2 * (int64_t)pairs);
}

static bool repair(DepthOrder *order, Lease *lease, const Sight *sight, Error *error) {
    if (!reserve_repair(order, sight)) return FAIL_MEMORY(error);
    if (!make_pairs(order, lease, sight, error)) return false;
    if (!plan_edits(order)) return FAIL_MEMORY(error);
    order->restless.count = 0;
    order->before.count = order->after.count;
    for (int32_t pair = 0; pair < order->after.count; pair++) {
        const DrawItem *after = &order->after.items[pair];
        if (order->before.items[pair].traits) tally(order, &order->before.items[pair], -1);
        if (after->traits) admit(order, after);
        depth_order_reach(order, after);
        if (keeps_place(order, pair)) order->items.items[order->places.items[pair]] = *after;
    }
    order->items.count = edits_make(order->items.items, order->items.count, sizeof(DrawItem), &order->edits,
                                    order->after.items);
    return true;
}

/* Which picture a host has changed is not known, so all that may show one are restless for this painting. */
static bool stir_hosted(DepthOrder *order, const Library *library, const Sight *sight) {
    Keyeds *restless = &order->restless;
    int32_t before = restless->count, next = 0;
    if (!ARRAY_RESERVE(restless, (int64_t)before + sight->figures.count)) return false;
    for (int32_t i = 0; i < sight->figures.count; i++) {
        const Figure *figure = &sight->figures.items[i];
        const Detail *detail = figure_detail(sight, figure);
        if (!library_is_hosted(library, figure->image) && !(detail && detail->worn_count)) continue;
        while (next < before && restless->items[next].key < figure->order) next++;
        if (next == before || restless->items[next].key != figure->order)
            restless->items[restless->count++] = (Keyed){figure->order, figure_depth(figure)};
    }
    return keyed_sort(restless, &order->spare);
}

bool depth_order_update(DepthOrder *order, Lease *lease, const Sight *sight, Error *error) {
    uint64_t revision = library_revision(lease->library);
    if (order->whole && !sight->afresh && revision != order->revision &&
        !stir_hosted(order, lease->library, sight))
        return FAIL_MEMORY(error);
    order->revision = revision;
    int64_t work = (int64_t)sight->changes.count + order->restless.count;
    order->repaired = order->whole && !sight->afresh &&
                      (work <= ALWAYS_REPAIRED || work * COST_OF_REPAIR <= sight->figures.count);
    order->whole = true;
    return (order->repaired ? repair : rebuild)(order, lease, sight, error);
}

void depth_order_settle(DepthOrder *order, Library *library) {
    let_go(order, &order->before, library);
    let_go(order, &order->last, library);
    order->after.count = 0;
}

void depth_order_free(DepthOrder *order, Library *library) {
    depth_order_settle(order, library);
    let_go(order, &order->items, library);
    ARRAY_FREE(&order->items);
    ARRAY_FREE(&order->before);
    ARRAY_FREE(&order->after);
    ARRAY_FREE(&order->last);
    ARRAY_FREE(&order->restless);
    ARRAY_FREE(&order->keys);
    ARRAY_FREE(&order->edits);
    ARRAY_FREE(&order->spare);
    ARRAY_FREE(&order->places);
}
