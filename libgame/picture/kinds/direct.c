/* Four premultiplied bytes a pixel. */
#include <stdlib.h>

#include "picture/edit.h"
#include "picture/kinds/kinds.h"
#include "picture/pixel.h"

typedef struct Direct {
    Picture picture;
    Memory *memory;
    uint32_t *pixels;
    int32_t hole; /* A pixel that is not opaque, if any is. */
} Direct;

static void draw(const Picture *picture, const Canvas *canvas) {
    ptrdiff_t stride = picture->size.w;
    const uint32_t *from = ((const Direct *)picture)->pixels + canvas->area.y * stride + canvas->area.x;
    Blit *blit = picture->opaque ? canvas->kernels->copy : canvas->kernels->blend;
    blit(canvas->pixels, canvas->stride, from, stride, canvas_size(canvas));
}

static void finish(Picture *picture) {
    memory_release(((Direct *)picture)->memory);
}

/* The first pixel that is not opaque, or `to`. It takes pieces of a fixed size, which compilers turn into
 * vectors. */
static int32_t next_hole(const uint32_t *pixels, int32_t from, int32_t to) {
    enum { PIECE = 64 };
    for (; to - from >= PIECE && pixels[from] >= OPAQUE_BLACK; from += PIECE) {
        uint32_t common = OPAQUE_BLACK;
        for (int32_t i = 0; i < PIECE; i++) common &= (pixels + from)[i];
        if (common != OPAQUE_BLACK) break;
    }
    while (from < to && pixels[from] >= OPAQUE_BLACK) from++;
    return from;
}

static bool find_hole(Direct *direct, int32_t from, int32_t to) {
    from = next_hole(direct->pixels, from, to);
    if (from < to) direct->hole = from;
    return from < to;
}

/* The search goes on from the last hole, so a picture that is filled bit by bit is read only once. */
void direct_changed(Picture *picture, Rect area) {
    Direct *direct = (Direct *)picture;
    int32_t width = picture->size.w;
    if (picture->opaque)
        for (int32_t y = area.y; picture->opaque && y < area.y + area.h; y++)
            picture->opaque = !find_hole(direct, y * width + area.x, y * width + area.x + area.w);
    else
        picture->opaque =
            !find_hole(direct, direct->hole, width * picture->size.h) && !find_hole(direct, 0, direct->hole);
    picture_changed(picture, area);
}

static bool edit(Picture *picture, const Edit *edit, Error *error) {
    Canvas whole = {((Direct *)picture)->pixels, picture->size.w, rect_of_size(picture->size), edit->kernels};
    Canvas part = canvas_part(&whole, edit->area);
    bool ok = edit->paint(&part, edit->context) || FAIL_MEMORY(error);
    direct_changed(picture, edit->area);
    return ok;
}

Memory *direct_memory(const Picture *picture) {
    return ((const Direct *)picture)->memory;
}

void direct_moved(Picture *picture) {
    ((Direct *)picture)->pixels = direct_memory(picture)->bytes;
}

static Direct *take_pixels(Bitmap *bitmap) {
    static const PictureKind kind = {.form = PICTURE_DIRECT, .draw = draw, .finish = finish, .edit = edit};
    Direct *direct = malloc(sizeof *direct);
    Memory *memory = direct ? memory_adopt(bitmap->data) : NULL;
    if (!memory) {
        free(direct);
        return NULL;
    }
    *direct = (Direct){.picture = {.kind = &kind,
                                   .owners = 1,
                                   .size = bitmap->size,
                                   .bytes = bitmap->stride * (size_t)bitmap->size.h},
                       .memory = memory,
                       .pixels = memory->bytes};
    bitmap->data = NULL;
    return direct;
}

Picture *direct_create(Bitmap *bitmap, int32_t key) {
    Direct *direct = take_pixels(bitmap);
    if (!direct) return NULL;
    int32_t count = bitmap->size.w * bitmap->size.h;
    int32_t first = key == NO_KEY ? next_hole(direct->pixels, 0, count) : 0;
    for (int32_t i = first; i < count; i++)
        direct->pixels[i] = pixel_premultiply(pixel_keyed(direct->pixels[i], key));
    direct->picture.opaque = !find_hole(direct, first, count);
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
    picture->opaque = !find_hole((Direct *)picture, 0, picture->size.w * picture->size.h);
}
