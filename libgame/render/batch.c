#include "render/batch.h"

#include "picture/cover.h"
#include "render/damage.h"

/* Where items lie thinner, too little is hidden to pay for the looking. */
enum { LEAST_LAYERS = 3 };

static void leave_out_hidden(Batch *batch, Rect area, const Kernels *kernels) {
    Cover cover;
    if (!cover_begin(&cover, area, kernels)) return;
    for (int32_t i = batch->count; i-- > 0;) {
        BatchItem *item = &batch->items[i];
        const Sprite *sprite = item->sprite;
        Point at = {item->corner.x + sprite->extent.x, item->corner.y + sprite->extent.y};
        if (sprite->runs) item->bottom = cover_add(&cover, sprite->runs, at);
    }
}

bool batch_take(Batch *batch, ItemSearch *search, const Kernels *kernels) {
    Rect area = search->area;
    int32_t count = 0, top = area.y + area.h, bottom = area.y;
    int32_t most_rows = cover_most_rows(area.w) * 3 / 4; /* The rest is for the item that passes it. */
    int64_t pixels = 0;
    for (const DrawItem *item;
         count < BATCH_ROOM && bottom - top <= most_rows && (item = item_search_next(search));) {
        Rect part = rect_intersect(item->bounds, area);
        batch->items[count++] = (BatchItem){item->sprite, item->corner, part.y, part.y + part.h};
        top = min32(top, part.y), bottom = max32(bottom, part.y + part.h);
        pixels += rect_pixels(part);
    }
    batch->count = count;
    if (!count) return false;
    Rect rows = {area.x, top, area.w, bottom - top};
    if (pixels >= LEAST_LAYERS * rect_pixels(rows)) leave_out_hidden(batch, rows, kernels);
    return true;
}
