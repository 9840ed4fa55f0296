/* Walk cells are drawn as one enlarged picture, since there may be tens of thousands in view. */
#include "base/hash.h"
#include "picture/pixel.h"
#include "view/debug/parts.h"

enum { GROUNDS = UINT8_MAX + 1, FAINTER = 185 };

/* A ground of the author's has its own colour, if it has one in walk pictures. */
static void find_inks(const Widget *widget, const GameDef *game, uint32_t inks[GROUNDS]) {
    uint32_t blocked = widget_part(widget, debug_part_style(DEBUG_CELLS), 0).fill.argb,
             open = widget_part(widget, "debug.ground", 0).fill.argb;
    for (int32_t i = 0; i < game->grounds.count; i++) {
        const GroundDef *ground = &game->grounds.items[i];
        bool own = i > GROUND_OBSTACLE && ground->color != NONE;
        inks[i] = pixel_premultiply(!ground->cost      ? blocked
                                    : i == GROUND_FLAT ? 0
                                    : own              ? (open & OPAQUE_BLACK) | (uint32_t)ground->color
                                                       : open);
    }
}

/* Chequered, so that cells can be counted. */
static Picture *picture_of(const Widget *widget, const uint8_t *cells, ptrdiff_t columns, Rect shown,
                           const uint32_t inks[GROUNDS]) {
    Canvas canvas;
    Error error;
    Picture *picture =
        picture_blank((Size){shown.w, shown.h}, widget->desk->toolkit->kernels, &canvas, &error);
    if (!picture) return desk_fail(widget->desk, &error), NULL;
    for (int32_t y = shown.y; y < shown.y + shown.h; y++)
        for (int32_t x = shown.x; x < shown.x + shown.w; x++)
            *canvas_at(&canvas, x - shown.x, y - shown.y) =
                pixel_scale(inks[cells[y * columns + x]], (x + y) % 2 ? FAINTER : UINT8_MAX);
    picture_blank_done(picture);
    return picture;
}

uint64_t debug_hash_cells(const GameView *view, const PageDef *page, const uint8_t *cells) {
    ptrdiff_t columns = page_def_cells(page).w;
    Rect shown = rect_cells(game_view_camera(view).seen, page_def_cell_side(page));
    uint64_t hash = hash_bytes(0, &shown, sizeof shown);
    for (int32_t y = shown.y; y < shown.y + shown.h; y++)
        hash = hash_bytes(hash, cells + y * columns + shown.x, (size_t)shown.w);
    return hash;
}

void debug_paint_cells(CellPicture *kept, const Widget *widget, Easel *easel, const PageDef *page,
                       const uint8_t *cells) {
    const GameView *view = view_of(widget);
    int32_t side = page_def_cell_side(page);
    ptrdiff_t columns = page_def_cells(page).w;
    Rect shown = rect_cells(game_view_camera(view).seen, side);
    uint32_t inks[GROUNDS] = {0};
    find_inks(widget, view->session->game, inks);
    uint64_t hash = hash_bytes(debug_hash_cells(view, page, cells), inks, sizeof inks);
    if (!kept->picture || hash != kept->hash) {
        picture_release(kept->picture);
        *kept = (CellPicture){picture_of(widget, cells, columns, shown, inks), hash};
    }
    if (kept->picture)
        easel_picture(easel, game_view_to_window(view, rect_scaled(shown, side)), kept->picture,
                      rect_of_size(kept->picture->size), false);
}
