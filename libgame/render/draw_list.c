#include "render/draw_list.h"

#include "render/fading.h"

static void unmask(DrawList *list) {
    Disguises worn = list->disguises;
    for (int32_t i = worn.count - 1; i >= 0; i--)
        list->items.items[worn.items[i].place] = worn.items[i].normal;
    list->disguises = list->last_disguises;
    list->disguises.count = 0;
    list->last_disguises = worn;
    list->lit_image = NONE;
}

void draw_list_begin(DrawList *list, Library *library, int64_t tick) {
    unmask(list);
    Lease last = list->lease;
    lease_yield(&last);
    list->lease = list->last_lease;
    list->last_lease = last;
    list->library = library;
    lease_begin(&list->lease, library, tick);
}

bool draw_list_update(DrawList *list, const Sight *sight, Error *error) {
    DepthOrder *order = &list->order;
    list->sight = sight;
    list->items.count = list->first_object = list->end_object = 0;
    if (!depth_order_update(order, &list->lease, sight, error)) return false;
    DrawSpan objects = {depth_order_seek(order, depth_key(DEPTH_UNDER + 1, 0)),
                        depth_order_seek(order, depth_key(DEPTH_OVER, 0))};
    if (!foundations_update(&list->foundations, order, sight, list->library->game)) return FAIL_MEMORY(error);
    list->items = order->lined ? list->foundations.items : order->items;
    list->first_object = objects.first;
    list->end_object = objects.end;
    return fading_apply(list, error);
}

bool draw_list_disguise(DrawList *list, int32_t place, const Detail *detail, int32_t image, Error *error) {
    Disguise disguise = {list->items.items[place], list->items.items[place], place};
    if (!draw_item_dress(&disguise.shown, &list->lease, draw_list_figure(list, place), detail, image, error))
        return false;
    if (!ARRAY_PUSH(&list->disguises, disguise)) return FAIL_MEMORY(error);
    list->items.items[place] = disguise.shown;
    depth_order_reach(&list->order, &disguise.shown);
    return true;
}

void draw_list_settle(DrawList *list) {
    depth_order_settle(&list->order, list->library);
    lease_end(&list->last_lease);
}

void draw_list_free(DrawList *list) {
    depth_order_free(&list->order, list->library);
    foundations_free(&list->foundations);
    lease_free(&list->last_lease);
    lease_free(&list->lease);
    ARRAY_FREE(&list->disguises);
    ARRAY_FREE(&list->last_disguises);
    *list = (DrawList){0};
}

DrawSpan draw_list_objects_over(const DrawList *list, Rect area) {
    const DepthOrder *order = &list->order;
    int32_t first = depth_order_seek(order, depth_key(area.y - order->below + 1, 0));
    int32_t end = depth_order_seek(order, depth_key(area.y + area.h + order->above, 0));
    return (DrawSpan){max32(first - list->foundations.furthest, list->first_object),
                      min32(end + list->foundations.furthest, list->end_object)};
}
