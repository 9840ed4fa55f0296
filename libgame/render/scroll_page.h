/* Pixels for a window on a page, a little larger than the view and wrapped round in both directions. A point
 * of the page always has the same place in it, so a pan copies nothing. */
#ifndef RENDER_SCROLL_PAGE_H
#define RENDER_SCROLL_PAGE_H

#include "base/pages.h"
#include "picture/canvas.h"

/* Zeroed is empty. */
typedef struct ScrollPage {
    uint32_t *pixels;
    ptrdiff_t stride;
    Size size; /* In pixels: for a page, whole cells of damage. */
    Pages memory;
} ScrollPage;

/* The size that holds a view wherever it lies on a page. */
Size scroll_page_size_for(Size view, Size page);

/* What it held is lost. False when memory runs out, which leaves it empty. */
bool scroll_page_resize(ScrollPage *page, Size size);
void scroll_page_free(ScrollPage *page);

/* A canvas for an area of the page that does not cross a seam. */
Canvas scroll_page_canvas(const ScrollPage *page, Rect area, const Kernels *kernels);

#endif
