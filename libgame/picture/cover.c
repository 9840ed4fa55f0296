#include "picture/cover.h"

#include <string.h>

bool cover_begin(Cover *cover, Rect area, const Kernels *kernels) {
    ptrdiff_t stride = (ptrdiff_t)area.h + SHAPE_SLACK, whole = area.w / SHAPE_BITS, columns = whole + 3;
    if (area.h > cover_most_rows(area.w)) return false;
    cover->area = area;
    cover->stride = stride;
    cover->kernels = kernels;
    memset(cover->words, 0xff, (size_t)(columns * stride) * sizeof *cover->words);
    kernels->fill(cover->words + stride, stride, (Size){area.h, (int32_t)whole + 1}, 0);
    kernels->fill(cover->words + (whole + 1) * stride, stride, (Size){area.h, 1},
                  UINT32_MAX << area.w % SHAPE_BITS);
    return true;
}

int32_t cover_add(Cover *cover, const SpriteRuns *runs, Point at) {
    Rect area = cover->area, part = rect_intersect(rect_at(at, runs->size), area);
    if (rect_is_empty(part)) return area.y;
    uint32_t first = (uint32_t)(part.x - at.x) / SHAPE_BITS,
             last = (uint32_t)(part.x + part.w - 1 - at.x) / SHAPE_BITS;
    uint32_t x = (uint32_t)(at.x - area.x) + (first + 1) * SHAPE_BITS;
    ptrdiff_t length = runs->size.h + SHAPE_SLACK;
    uint32_t *words = cover->words + x / SHAPE_BITS * cover->stride + (part.y - area.y);
    const uint32_t *drawn = runs->shape + first * 2 * length + (part.y - at.y);
    int32_t shown = 0;
    for (uint32_t column = first; column <= last; column++, words += cover->stride, drawn += 2 * length)
        shown = max32(shown, cover->kernels->hide(words, words + cover->stride, drawn, drawn + length, part.h,
                                                  x % SHAPE_BITS));
    return part.y + shown;
}
