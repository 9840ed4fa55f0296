/* A byte a pixel, and up to 256 colours. */
#include <stdlib.h>

#include "picture/kinds/kinds.h"
#include "picture/pixel.h"

enum { COLORS = 256, PIECE_WIDTH = 128, PIECE_HEIGHT = 16 };

typedef struct Paletted {
    Picture picture;
    Bitmap bitmap;
    uint32_t premultiplied[COLORS];
} Paletted;

static void expand(const Paletted *paletted, const Canvas *canvas) {
    ptrdiff_t stride = paletted->picture.size.w;
    canvas->kernels->expand(canvas->pixels, canvas->stride,
                            paletted->bitmap.data + canvas->area.y * stride + canvas->area.x, stride,
                            canvas_size(canvas), paletted->premultiplied);
}

static void draw(const Picture *picture, const Canvas *canvas) {
    if (picture->opaque) {
        expand((const Paletted *)picture, canvas);
        return;
    }
    uint32_t colors[PIECE_WIDTH * PIECE_HEIGHT];
    Rect area = canvas->area;
    for (int32_t y = area.y; y < area.y + area.h; y += PIECE_HEIGHT) {
        for (int32_t x = area.x; x < area.x + area.w; x += PIECE_WIDTH) {
            Canvas piece = {colors, PIECE_WIDTH,
                            rect_intersect((Rect){x, y, PIECE_WIDTH, PIECE_HEIGHT}, area), canvas->kernels};
            expand((const Paletted *)picture, &piece);
            canvas->kernels->blend(canvas_at(canvas, x, y), canvas->stride, colors, PIECE_WIDTH,
                                   canvas_size(&piece));
        }
    }
}

static const Bitmap *kept_bitmap(const Picture *picture) {
    return &((const Paletted *)picture)->bitmap;
}

static void finish(Picture *picture) {
    bitmap_free(&((Paletted *)picture)->bitmap);
}

static bool widen_bits(Bitmap *bitmap) {
    size_t width = (size_t)bitmap->size.w, height = (size_t)bitmap->size.h;
    uint8_t *bytes = malloc(width * height);
    if (!bytes) return false;
    for (size_t y = 0; y < height; y++)
        for (size_t x = 0; x < width; x++)
            bytes[y * width + x] = bitmap->data[y * bitmap->stride + x / 8] >> (7 - x % 8) & 1;
    free(bitmap->data);
    bitmap->data = bytes;
    bitmap->stride = width;
    bitmap->format = BITMAP_INDEXED;
    return true;
}

static bool is_opaque(const Bitmap *bitmap) {
    uint32_t common = OPAQUE_BLACK;
    for (int32_t i = 0; i < COLORS; i++) common &= bitmap->palette[i];
    if (common == OPAQUE_BLACK) return true;
    for (int32_t i = 0, count = bitmap->size.w * bitmap->size.h; i < count; i++)
        if (bitmap->palette[bitmap->data[i]] < OPAQUE_BLACK) return false;
    return true;
}

Picture *paletted_create(Bitmap *bitmap, int32_t key) {
    static const PictureKind kind = {
        .form = PICTURE_PALETTED, .draw = draw, .bitmap = kept_bitmap, .finish = finish};
    if (bitmap->format == BITMAP_BITS && !widen_bits(bitmap)) return NULL;
    Paletted *paletted = malloc(sizeof *paletted);
    if (!paletted) return NULL;
    for (int32_t i = 0; i < COLORS; i++) {
        bitmap->palette[i] = pixel_keyed(bitmap->palette[i], key);
        paletted->premultiplied[i] = pixel_premultiply(bitmap->palette[i]);
    }
    paletted->picture = (Picture){.kind = &kind,
                                  .owners = 1,
                                  .size = bitmap->size,
                                  .opaque = is_opaque(bitmap),
                                  .bytes = bitmap->stride * (size_t)bitmap->size.h};
    paletted->bitmap = *bitmap;
    bitmap->data = NULL;
    return &paletted->picture;
}
