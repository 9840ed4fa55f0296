#include "render/picking.h"

#include "base/shapes.h"

int32_t draw_list_item_at(const DrawList *list, Point point) {
    const Disguise *lit = draw_list_lit(list);
    DrawSpan span = draw_list_objects_over(list, rect_at(point, (Size){1, 1}));
    for (int32_t i = span.end - 1; i >= span.first; i--) {
        const DrawItem *item = lit && i == lit->place ? &lit->normal : &list->items.items[i];
        Point within = {point.x - item->corner.x, point.y - item->corner.y};
        if (item->object.generation && rect_contains(item->bounds, point) &&
            sprite_covers(item->sprite, within))
            return i;
    }
    return NONE;
}

static bool shape_holds(const DrawList *list, const DrawItem *item, Point point) {
    const Figure *figure = sight_figure(list->sight, item->order);
    const ImageDef *image = &list->library->game->images.items[figure->image];
    Point corner = {figure->at.x - image->anchor.x, figure->at.y - image->anchor.y};
    return polygon_contains(image->outline, vec_sub(vec_of(point), vec_of(corner)));
}

Ref draw_list_pick(const DrawList *list, Point point) {
    int32_t place = draw_list_item_at(list, point);
    if (place != NONE) return list->items.items[place].object;
    for (int32_t i = list->order.shapes ? list->order.items.count : 0; i-- > 0;) {
        const DrawItem *item = &list->order.items.items[i];
        if (item->traits & ITEM_SHAPE && shape_holds(list, item, point)) return item->object;
    }
    return (Ref){0};
}
