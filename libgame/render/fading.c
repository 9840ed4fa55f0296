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

bool fading_apply(DrawList *list, Error *error) {
    if (!list->order.fading) return true;
    const DrawItem *items = list->items.items;
    int32_t player = 0;
    while (player < list->items.count && !ref_equal(items[player].object, list->sight->player)) player++;
    for (int32_t i = player + 1; i < list->items.count; i++) {
        if (!(items[i].traits & ITEM_FADES) ||
            !meet(&items[player], &items[i], library_kernels(list->library)))
            continue;
        const Figure *figure = draw_list_figure(list, i);
        Detail faded = *figure_detail(list->sight, figure);
        faded.opacity = faded.fade;
        if (!draw_list_disguise(list, i, &faded, figure->image, error)) return false;
    }
    return true;
}
