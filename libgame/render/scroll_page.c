#include "render/scroll_page.h"

#include "render/damage.h"

enum { CACHE_LINE = 64, LINE_PIXELS = CACHE_LINE / sizeof(uint32_t) };

static int32_t side_for(int32_t view, int32_t page) {
    int32_t cells_in_view = (view + DAMAGE_CELL - 1) / DAMAGE_CELL,
            cells_in_page = (page + DAMAGE_CELL - 1) / DAMAGE_CELL;
    return min32(cells_in_view + 1, cells_in_page) * DAMAGE_CELL;
}

Size scroll_page_size_for(Size view, Size page) {
    return (Size){side_for(view.w, page.w), side_for(view.h, page.h)};
}

bool scroll_page_resize(ScrollPage *page, Size size) {
    scroll_page_free(page);
    /* An odd number of cache lines a row spreads a column of pixels over all the sets of the cache. */
    ptrdiff_t stride = (size.w + LINE_PIXELS - 1) / LINE_PIXELS * LINE_PIXELS | LINE_PIXELS;
    Pages memory;
    if (!pages_take(&memory, (size_t)stride * (size_t)size.h * sizeof *page->pixels)) return false;
    *page = (ScrollPage){memory.start, stride, size, memory};
    return true;
}

void scroll_page_free(ScrollPage *page) {
    pages_free(&page->memory);
    *page = (ScrollPage){0};
}

Canvas scroll_page_canvas(const ScrollPage *page, Rect area, const Kernels *kernels) {
    return (Canvas){page->pixels + area.y % page->size.h * page->stride + area.x % page->size.w, page->stride,
                    area, kernels};
}
