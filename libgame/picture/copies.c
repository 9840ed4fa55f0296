#include "picture/copies.h"

#include <string.h>

#include "picture/edit.h"
#include "picture/fills.h"
#include "picture/kinds/kinds.h"
#include "picture/sheets/parts.h"

static Picture *compressed_from(Picture *plain, Error *error) {
    Picture *compressed = plain ? picture_compress(plain, error) : NULL;
    picture_release(plain);
    return compressed;
}

/* Both are indexed. What lies outside `from` gets the first clear colour. */
static bool resize_indices(const Bitmap *from, Rect part, Size size, bool stretch, Bitmap *to, Error *error) {
    if (!bitmap_create(to, size, BITMAP_INDEXED, error)) return false;
    memcpy(to->palette, from->palette, sizeof to->palette);
    int32_t clear = PALETTE_COLORS - 1;
    for (int32_t i = clear; i >= 0; i--)
        if (!(from->palette[i] >> 24) || (!i && from->palette[clear] >> 24)) clear = i;
    memset(to->data, clear, to->stride * (size_t)size.h);
    for (int32_t y = 0; y < (stretch ? size.h : min32(size.h, part.h)); y++) {
        size_t source_y = (size_t)part.y + (size_t)(stretch ? nearest_pixel(y, size.h, part.h) : y);
        const uint8_t *source = from->data + source_y * from->stride + part.x;
        uint8_t *row = to->data + (size_t)y * to->stride;
        if (!stretch) memcpy(row, source, (size_t)min32(size.w, part.w));
        for (int32_t x = 0; stretch && x < size.w; x++) row[x] = source[nearest_pixel(x, size.w, part.w)];
    }
    return true;
}

static Picture *paletted_resized(const Picture *from, Rect part, Size size, bool stretch, Error *error) {
    Bitmap bitmap;
    bool ok = resize_indices(from->kind->bitmap(from), part, size, stretch, &bitmap, error);
    return ok ? picture_from_bitmap(&bitmap, NO_KEY, error) : NULL;
}

/* Takes over a direct picture. */
static Picture *paletted_from(Picture *direct, Error *error) {
    Bitmap colors = {0}, indexed;
    bool ok = direct && picture_to_bitmap(direct, &colors, error);
    picture_release(direct);
    ok = ok && bitmap_quantize(&colors, PALETTE_COLORS, false, &indexed, error);
    bitmap_free(&colors);
    return ok ? picture_from_bitmap(&indexed, NO_KEY, error) : NULL;
}

static bool paint_copy(const Canvas *canvas, const void *picture) {
    canvas_fill(canvas, 0);
    picture_draw(picture, rect_of_size(((const Picture *)picture)->size), canvas, (Point){0, 0});
    return true;
}

static Picture *direct_resized(const Picture *from, Size size, Stretch stretch, const Kernels *kernels,
                               Error *error) {
    Canvas canvas;
    Picture *to = picture_blank(size, kernels, &canvas, error);
    if (!to) return NULL;
    bool ok = stretch == STRETCH_NONE ? paint_copy(&canvas, from)
              : stretch == STRETCH_NEAREST
                  ? fill_stretched(&canvas, canvas.area, from, rect_of_size(from->size))
                  : fill_resampled(&canvas, from);
    picture_blank_done(to);
    if (ok) return to;
    picture_release(to);
    (void)FAIL_MEMORY(error);
    return NULL;
}

/* `from` is direct or paletted. */
static Picture *plain_resized(const Picture *from, Size size, Stretch stretch, const Kernels *kernels,
                              Error *error) {
    if (!paletted_colors(from)) return direct_resized(from, size, stretch, kernels, error);
    Picture *to = paletted_resized(from, rect_of_size(from->size), size, stretch != STRETCH_NONE, error);
    if (!to || stretch != STRETCH_SMOOTH) return to;
    Picture *mixed = direct_resized(from, size, stretch, kernels, error);
    bool ok =
        mixed &&
        picture_edit(
            to, (Edit){.area = rect_of_size(size), .paint = paint_copy, .context = mixed, .kernels = kernels},
            error);
    picture_release(mixed);
    if (!ok) picture_release(to);
    return ok ? to : NULL;
}

static Picture *cutout_resized(const Picture *from, Size size, Stretch stretch, const Kernels *kernels,
                               Error *error) {
    Bitmap bitmap;
    Picture *mask = cutout_mask(from, &bitmap, error) ? picture_from_bitmap(&bitmap, NO_KEY, error) : NULL;
    Picture *resized = mask ? plain_resized(mask, size, stretch, kernels, error) : NULL;
    Picture *to = resized ? cutout_with_mask(from, resized->kind->bitmap(resized), error) : NULL;
    picture_release(mask);
    picture_release(resized);
    return to;
}

Picture *picture_resized(const Picture *picture, Size size, Stretch stretch, const Kernels *kernels,
                         Error *error) {
    if (picture->kind->form == PICTURE_CUTOUT) return cutout_resized(picture, size, stretch, kernels, error);
    Picture *plain = plain_resized(picture_inner(picture), size, stretch, kernels, error);
    return picture->kind->form == PICTURE_COMPRESSED ? compressed_from(plain, error) : plain;
}

Picture *picture_copy(Picture *picture, Rect part, PictureForm form, const Kernels *kernels, Error *error) {
    if (form == PICTURE_CUTOUT) return cutout_resized(picture, picture->size, STRETCH_NONE, kernels, error);
    bool indexed = form != PICTURE_DIRECT && paletted_colors(picture);
    Size size = {part.w, part.h};
    Picture *plain = !indexed ? picture_flatten(picture, part, kernels, error)
                     : size_equal(size, picture->size)
                         ? paletted_share(picture, error)
                         : paletted_resized(picture_inner(picture), part, size, false, error);
    if (form == PICTURE_COMPRESSED) return compressed_from(plain, error);
    return form == PICTURE_PALETTED && !indexed ? paletted_from(plain, error) : plain;
}
