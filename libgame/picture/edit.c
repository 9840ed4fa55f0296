#include "picture/edit.h"

#include <stdlib.h>

enum { BAND_PIXELS = 1 << 18 };

bool picture_check_writable(Picture *picture, Error *error) {
    if (picture->kind->inner && !picture->kind->inner(picture) && !picture_prepare(picture, error))
        return false;
    if (picture->locked) return FAIL(error, ERROR_REFUSED, "the picture is locked; unlock it first");
    return picture_inner(picture)->kind->edit ||
           FAIL(error, ERROR_ARGUMENT, "%s picture cannot be drawn on; draw on a copy of it",
                picture->kind->form == PICTURE_ANIMATED ? "an animated" : "a composed");
}

Rect picture_clip(const Picture *picture) {
    return picture->clipped ? picture->clip : rect_of_size(picture->size);
}

bool picture_edit(Picture *picture, Edit edit, Error *error) {
    if (!picture_check_writable(picture, error)) return false;
    edit.area = rect_intersect(edit.area, picture_clip(picture));
    Picture *inner = picture_inner(picture);
    return rect_is_empty(edit.area) || inner->kind->edit(inner, &edit, error);
}

bool edit_in_bands(Picture *picture, const Edit *edit, BandReader *read, BandWriter *write, Rect *changed,
                   Error *error) {
    Rect area = edit->area;
    int32_t rows = edit->whole ? area.h : min32(area.h, BAND_PIXELS / area.w);
    uint32_t *pixels = malloc((size_t)area.w * (size_t)rows * sizeof *pixels);
    bool ok = pixels != NULL;
    *changed = (Rect){0};
    for (int32_t y = area.y; ok && y < area.y + area.h; y += rows) {
        Canvas band = {pixels, area.w, rect_intersect((Rect){area.x, y, area.w, rows}, area), edit->kernels};
        read(picture, edit, &band);
        ok = edit->paint(&band, edit->context);
        if (ok) *changed = rect_union(*changed, write(picture, edit, &band));
    }
    free(pixels);
    return ok || FAIL_MEMORY(error);
}
