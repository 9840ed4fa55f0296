#include "render/fading.h"

#include <string.h>

enum { PIECE_WIDTH = 64, PIECE_HEIGHT = 16 };

static bool meet_in(const DrawItem *a, const DrawItem *b, Rect piece, const Kernels *kernels) {
    uint32_t first[PIECE_WIDTH * PIECE_HEIGHT], second[PIECE_WIDTH * PIECE_HEIGHT];
    int32_t count = piece.w * piece.h;
    memset(first, 0, (size_t)count * sizeof *first);
    memset(second, 0, (size_t)count * sizeof *second);
    sprite_draw(a->sprite, &(Canvas){first, piece.w, piece, kernels}, a->corner);
    sprite_draw(b->sprite, &(Canvas){second, piece.w, piece, kernels}, b->corner);
    for (int32_t i = 0; i < count; i++)
        if (first[i] && second[i]) return true;
    return false;
}

static bool meet(const DrawItem *a, const DrawItem *b, const Kernels *kernels) {
    Rect both = rect_intersect(a->bounds, b->bounds);
    for (int32_t y = both.y; y < both.y + both.h; y += PIECE_HEIGHT)
        for (int32_t x = both.x; x < both.x + both.w; x += PIECE_WIDTH)
            if (meet_in(a, b, rect_intersect((Rect){x, y, PIECE_WIDTH, PIECE_HEIGHT}, both), kernels))
                return true;
    return false;
}

static bool any_fades(const Sight *sight) {
    for (int32_t i = 0; i < sight->details.count; i++)
        if (sight->details.items[i].fade < sight->details.items[i].opacity) return true;
    return false;
}

bool fading_apply(DrawList *list, const Sight *sight, Error *error) {
    if (!any_fades(sight)) return true;
    DrawItem *player = list->items.items, *end = player + list->items.count;
    while (player < end && !ref_equal(player->object, sight->player)) player++;
    for (DrawItem *item = player; player < end && ++item < end;) {
        const Figure *figure = &sight->figures.items[item->figure];
        const Detail *detail = figure_detail(sight, figure);
        if (!detail || detail->fade >= detail->opacity ||
            !meet(player, item, library_kernels(list->lease.library)))
            continue;
        Detail faded = *detail;
        faded.opacity = detail->fade;
        if (!draw_item_dress(item, &list->lease, figure, &faded, figure->image, error)) return false;
    }
    return true;
}
