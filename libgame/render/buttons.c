#include "render/buttons.h"

const Button *buttons_find(const Sight *sight, Ref object) {
    for (int32_t i = 0; i < sight->buttons.count; i++)
        if (ref_equal(sight->buttons.items[i].object, object)) return &sight->buttons.items[i];
    return NULL;
}

/* The item that the pointer changes, and to which image; or NONE. */
static int32_t find_lit(const DrawList *list, const Sight *sight, Pointer pointer, int32_t *image) {
    int32_t place = pointer.present && sight->buttons.count ? draw_list_item_at(list, pointer.at) : NONE;
    const Button *button = place == NONE ? NULL : buttons_find(sight, list->items.items[place].object);
    if (!button || (pointer.held.generation && !ref_equal(pointer.held, button->object))) return NONE;
    *image = pointer.held.generation && button->pressed != NONE ? button->pressed : button->hover;
    return *image == NONE ? NONE : place;
}

bool buttons_light(DrawList *list, const Sight *sight, Pointer pointer, Error *error) {
    int32_t image, place = find_lit(list, sight, pointer, &image);
    if (place == NONE) return true;
    if (!draw_list_disguise(list, place, figure_detail(sight, draw_list_figure(list, place)), image, error))
        return false;
    list->lit_image = image;
    return true;
}

bool buttons_are_current(const DrawList *list, const Sight *sight, Pointer pointer) {
    int32_t image, place = find_lit(list, sight, pointer, &image);
    const Disguise *lit = draw_list_lit(list);
    if (!lit) return place == NONE;
    return place != NONE && place == lit->place && image == list->lit_image;
}
