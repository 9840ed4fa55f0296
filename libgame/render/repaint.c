#include "render/repaint.h"

#include "render/draw_list.h"
#include "render/scenery.h"

bool repaint_page(Library *library, int32_t page, const Sight *sight, const Canvas *canvas, Error *error) {
    Scenery scenery = {0};
    DrawList list = {0};
    bool ok = scenery_open(&scenery, library, &library->game->pages.items[page], error);
    draw_list_begin(&list, library, sight->tick);
    if (ok) scenery_follow(&scenery, canvas->area);
    ok = ok && scenery_update(&scenery, &list.lease, canvas->area, error) &&
         draw_list_update(&list, sight, error);
    if (ok) {
        scenery_draw_ground(&scenery, canvas);
        for (int32_t i = 0; i < list.items.count; i++)
            sprite_draw(list.items.items[i].sprite, canvas, list.items.items[i].corner);
        scenery_draw_foregrounds(&scenery, canvas);
    }
    scenery_free(&scenery);
    draw_list_free(&list);
    return ok;
}

Picture *repaint_scenery(Library *library, int32_t page, const Kernels *kernels, Error *error) {
    const PageDef *def = &library->game->pages.items[page];
    Scenery scenery = {0};
    Lease lease = {0};
    Canvas canvas;
    lease_begin(&lease, library, 0);
    Picture *picture = scenery_open(&scenery, library, def, error) &&
                               scenery_update(&scenery, &lease, rect_of_size(def->size), error)
                           ? picture_blank(def->size, kernels, &canvas, error)
                           : NULL;
    if (picture) {
        scenery_draw_backgrounds(&scenery, &canvas);
        scenery_draw_foregrounds(&scenery, &canvas);
        picture_blank_done(picture);
    }
    scenery_free(&scenery);
    lease_free(&lease);
    return picture;
}
