#include "render/repaint.h"

#include "render/draw_list.h"
#include "render/scenery.h"

bool repaint_page(Library *library, int32_t page, const Sight *sight, const Canvas *canvas, Error *error) {
    const PageDef *def = &library->game->pages.items[page];
    DrawList list = {0};
    bool ok = scenery_prepare(library, def, error) && draw_list_build(&list, sight, library, error);
    if (ok) {
        scenery_draw_ground(library, def, canvas);
        for (int32_t i = 0; i < list.items.count; i++)
            sprite_draw(list.items.items[i].sprite, canvas, list.items.items[i].corner);
        scenery_draw(library, &def->foregrounds, canvas);
    }
    draw_list_free(&list);
    return ok;
}

Picture *repaint_scenery(Library *library, int32_t page, const Kernels *kernels, Error *error) {
    const PageDef *def = &library->game->pages.items[page];
    Canvas canvas;
    Picture *picture =
        scenery_prepare(library, def, error) ? picture_blank(def->size, kernels, &canvas, error) : NULL;
    if (!picture) return NULL;
    scenery_draw(library, &def->backgrounds, &canvas);
    scenery_draw(library, &def->foregrounds, &canvas);
    picture_blank_done(picture);
    return picture;
}
