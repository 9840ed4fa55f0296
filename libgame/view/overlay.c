#include "view/overlay.h"

enum { SHADE_WIDTH = 256 };
#define SHADE UINT32_C(0x80000000)

void overlay_dim(const Canvas *canvas) {
    uint32_t row[SHADE_WIDTH];
    canvas->kernels->fill(row, SHADE_WIDTH, (Size){SHADE_WIDTH, 1}, SHADE);
    for (int32_t x = 0; x < canvas->area.w; x += SHADE_WIDTH)
        canvas->kernels->blend(canvas->pixels + x, canvas->stride, row, 0,
                               (Size){min32(SHADE_WIDTH, canvas->area.w - x), canvas->area.h});
}

/* Where the sheet is not, it is black. */
static bool copy_in(Overlay *overlay, const Sheet *sheet, Rect area) {
    if (rect_is_empty(area)) return true;
    frame_flatten(&(Frame){.sheets = sheet, .sheet_count = 1}, area, overlay->frame.pixels,
                  overlay->frame.stride);
    return ARRAY_PUSH(&overlay->changed, area);
}

/* Brings in what the close-up leaves to be seen of an area of the page. */
static bool dim_in(Overlay *overlay, const Kernels *kernels, const Sheet *page, Rect area) {
    Rect hidden = rect_intersect(area, overlay->closeup_place);
    if (rect_is_empty(hidden)) hidden = (Rect){area.x, area.y, 0, 0};
    const Rect sides[] = {
        {area.x, area.y, area.w, hidden.y - area.y},
        {area.x, hidden.y + hidden.h, area.w, area.y + area.h - hidden.y - hidden.h},
        {area.x, hidden.y, hidden.x - area.x, hidden.h},
        {hidden.x + hidden.w, hidden.y, area.x + area.w - hidden.x - hidden.w, hidden.h},
    };
    for (int32_t i = 0; i < COUNT_OF(sides); i++) {
        if (rect_is_empty(sides[i])) continue;
        if (!copy_in(overlay, page, sides[i])) return false;
        Canvas canvas = scroll_page_canvas(&overlay->frame, sides[i], kernels);
        overlay_dim(&canvas);
    }
    return true;
}

bool overlay_update(Overlay *overlay, const Kernels *kernels, Size view, const Sheet *page,
                    const Sheet *closeup, Sheet *result) {
    bool fits = size_equal(overlay->frame.size, view);
    bool same_closeup = overlay->valid && fits && rect_equal(overlay->closeup_place, closeup->place);
    bool same_page = same_closeup && rect_equal(overlay->seen, page->shown) &&
                     rect_equal(overlay->page_place, page->place);
    overlay->valid = false;
    overlay->changed.count = 0;
    overlay->seen = page->shown;
    overlay->page_place = page->place;
    overlay->closeup_place = closeup->place;

    bool ok = (fits || scroll_page_resize(&overlay->frame, view)) &&
              (same_page || dim_in(overlay, kernels, page, rect_of_size(view))) &&
              (same_closeup || copy_in(overlay, closeup, closeup->place));
    for (int32_t i = 0; ok && same_page && i < page->changed_count; i++)
        ok = dim_in(overlay, kernels, page, sheet_to_window(page, page->changed[i]));
    for (int32_t i = 0; ok && same_closeup && i < closeup->changed_count; i++)
        ok = copy_in(overlay, closeup, sheet_to_window(closeup, closeup->changed[i]));
    *result = (Sheet){.pixels = overlay->frame.pixels,
                      .stride = overlay->frame.stride,
                      .size = view,
                      .shown = rect_of_size(view),
                      .place = rect_of_size(view),
                      .changed = overlay->changed.items,
                      .changed_count = overlay->changed.count};
    overlay->valid = ok;
    return ok;
}

void overlay_free(Overlay *overlay) {
    scroll_page_free(&overlay->frame);
    ARRAY_FREE(&overlay->changed);
    overlay->valid = false;
}
