/* Four premultiplied bytes a pixel. */
#include <stdlib.h>

#include "picture/kinds/kinds.h"
#include "picture/pixel.h"

typedef struct Direct {
    Picture picture;
    uint32_t *pixels;
} Direct;

static void draw(const Picture *picture, const Canvas *canvas) {
    ptrdiff_t stride = picture->size.w;
    const uint32_t *from = ((const Direct *)picture)->pixels + canvas->area.y * stride + canvas->area.x;
    Blit *blit = picture->opaque ? canvas->kernels->copy : canvas->kernels->blend;
    blit(canvas->pixels, canvas->stride, from, stride, canvas_size(canvas));
}

static void finish(Picture *picture) {
    free(((Direct *)picture)->pixels);
}

static Direct *take_pixels(Bitmap *bitmap) {
    static const PictureKind kind = {.form = PICTURE_DIRECT, .draw = draw, .finish = finish};
    Direct *direct = malloc(sizeof *direct);
    if (!direct) return NULL;
    direct->picture = (Picture){
        .kind = &kind, .owners = 1, .size = bitmap->size, .bytes = bitmap->stride * (size_t)bitmap->size.h};
    direct->pixels = (uint32_t *)bitmap->data;
    bitmap->data = NULL;
    return direct;
}

Picture *direct_create(Bitmap *bitmap, int32_t key) {
    Direct *direct = take_pixels(bitmap);
    if (!direct) return NULL;
    for (int32_t i = 0, count = bitmap->size.w * bitmap->size.h; i < count; i++)
        direct->pixels[i] = pixel_premultiply(pixel_keyed(direct->pixels[i], key));
    picture_blank_done(&direct->picture);
    return &direct->picture;
}

Picture *picture_blank(Size size, const Kernels *kernels, Canvas *canvas, Error *error) {
    Bitmap bitmap;
    if (!bitmap_create(&bitmap, size, BITMAP_DIRECT, error)) return NULL;
    Direct *direct = take_pixels(&bitmap);
    if (!direct) {
        bitmap_free(&bitmap);
        (void)FAIL_MEMORY(error);
        return NULL;
    }
    *canvas = (Canvas){direct->pixels, size.w, rect_of_size(size), kernels};
    return &direct->picture;
}

void picture_blank_done(Picture *picture) {
    const uint32_t *pixels = ((Direct *)picture)->pixels;
    int32_t count = picture->size.w * picture->size.h, opaque = 0;
    while (opaque < count && pixels[opaque] >= OPAQUE_BLACK) opaque++;
    picture->opaque = opaque == count;
}
