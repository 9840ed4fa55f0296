#include "picture/picture.h"

#include <stdlib.h>
#include <string.h>

#include "picture/kinds/kinds.h"
#include "picture/pixel.h"

Picture *picture_from_bitmap(Bitmap *bitmap, int32_t key, Error *error) {
    Picture *picture = (bitmap->format == BITMAP_DIRECT ? direct_create : paletted_create)(bitmap, key);
    if (!picture) (void)FAIL_MEMORY(error);
    bitmap_free(bitmap);
    return picture;
}

Picture *picture_retain(Picture *picture) {
    picture->owners++;
    return picture;
}

void picture_release(Picture *picture) {
    if (!picture || --picture->owners) return;
    memory_release(picture->locked);
    picture->kind->finish(picture);
    free(picture);
}

void picture_draw(const Picture *picture, Rect source, const Canvas *canvas, Point at) {
    Rect area = rect_intersect((Rect){at.x, at.y, source.w, source.h}, canvas->area);
    if (rect_is_empty(area)) return;
    Canvas part = canvas_part(canvas, area);
    part.area = rect_moved(area, source.x - at.x, source.y - at.y);
    picture->kind->draw(picture, &part);
}

Picture *picture_flatten(const Picture *picture, Rect source, const Kernels *kernels, Error *error) {
    Canvas canvas;
    Picture *flat = picture_blank((Size){source.w, source.h}, kernels, &canvas, error);
    if (!flat) return NULL;
    picture_draw(picture, source, &canvas, (Point){0, 0});
    picture_blank_done(flat);
    return flat;
}

Picture *picture_inner(const Picture *picture) {
    Picture *inner = picture->kind->inner ? picture->kind->inner(picture) : NULL;
    return inner ? inner : (Picture *)picture;
}

bool picture_unload(Picture *picture) {
    return !picture->locked && picture->kind->unload && picture->kind->unload(picture);
}

bool picture_to_bitmap(const Picture *picture, Bitmap *bitmap, Error *error) {
    picture = picture_inner(picture);
    const Bitmap *kept = picture->kind->bitmap ? picture->kind->bitmap(picture) : NULL;
    if (!bitmap_create(bitmap, picture->size, kept ? kept->format : BITMAP_DIRECT, error)) return false;
    if (kept) {
        memcpy(bitmap->palette, kept->palette, sizeof kept->palette);
        memcpy(bitmap->data, kept->data, kept->stride * (size_t)kept->size.h);
        return true;
    }
    uint32_t *pixels = (uint32_t *)bitmap->data;
    picture->kind->draw(picture,
                        &(Canvas){pixels, picture->size.w, rect_of_size(picture->size), &kernels_scalar});
    for (int32_t i = 0; !picture->opaque && i < picture->size.w * picture->size.h; i++)
        pixels[i] = pixel_unpremultiply(pixels[i]);
    return true;
}
