#include "picture/looks/brush.h"

#include "picture/kinds/kinds.h"
#include "picture/pixel.h"

enum { PIECE = 256 };

/* Tint, brightness and opacity, as one step. */
static Tint tint_of(const Look *look) {
    int32_t brightness = clamp32(look->brightness, -255, 255);
    uint32_t opacity = (uint32_t)clamp32(look->opacity, 0, 255);
    uint32_t colors = pixel_scale(look->tint & 0xffffff, (uint32_t)(255 - max32(brightness, -brightness)));
    return (Tint){pixel_scale(colors | OPAQUE_BLACK, opacity),
                  pixel_scale((uint32_t)max32(brightness, 0), opacity)};
}

Brush brush_of(const Picture *picture, Rect source, const Look *look, const Kernels *kernels) {
    Brush brush = {.picture = picture,
                   .source = source,
                   .look = look,
                   .kernels = kernels,
                   .key = look->key,
                   .opaque = look->key == NO_KEY && (picture->opaque || look->ignores_alpha),
                   .tint = tint_of(look)};
    const Picture *inner = picture_inner(picture);
    if (inner->kind->form == PICTURE_DIRECT) brush.stored = direct_memory(inner)->bytes;
    brush.in_place = brush.stored && look->key == NO_KEY && (picture->opaque || !look->ignores_alpha);
    brush.tinted = brush.tint.factors != UINT32_MAX || brush.tint.lift;
    return brush;
}

void brush_drop_key(Brush *brush) {
    brush->key = NO_KEY;
    brush->in_place = brush->stored;
}

/* A clear pixel has no colour left, and so turns black. */
static void drop_alpha(Patch patch, uint32_t *to, int32_t key) {
    for (int32_t y = 0; y < patch.area.h; y++) {
        for (int32_t x = 0; x < patch.area.w; x++) {
            uint32_t pixel = patch.pixels[y * patch.stride + x];
            bool keyed = key != NO_KEY && (pixel ? pixel_has_color(pixel, (uint32_t)key) : key == 0);
            *to++ = keyed ? 0 : pixel_unpremultiply(pixel) | OPAQUE_BLACK;
        }
    }
}

Patch brush_read(const Brush *brush, Rect area, uint32_t *room) {
    const Picture *picture = brush->picture;
    Canvas canvas = {room, area.w, rect_moved(area, brush->source.x, brush->source.y), brush->kernels};
    Patch own = {room, area.w, area}, patch = own;
    if (brush->stored) {
        patch.stride = picture->size.w;
        patch.pixels = brush->stored + canvas.area.y * patch.stride + canvas.area.x;
    } else {
        if (!picture->opaque) canvas_fill(&canvas, 0);
        picture->kind->draw(picture, &canvas);
    }
    if (brush->look->ignores_alpha && !picture->opaque)
        drop_alpha(patch, room, brush->key);
    else if (brush->key != NO_KEY)
        brush->kernels->key(room, area.w, patch.pixels, patch.stride, canvas_size(&canvas),
                            (uint32_t)brush->key);
    else
        return patch;
    return own;
}

void brush_lay(const Brush *brush, uint32_t *to, ptrdiff_t to_stride, const uint32_t *from,
               ptrdiff_t from_stride, Size size, bool opaque) {
    const Kernels *kernels = brush->kernels;
    bool replaces = brush_replaces(brush, opaque), over = brush->look->blend == BLEND_OVER;
    Blit *blit = replaces                          ? kernels->copy
                 : over                            ? kernels->blend
                 : brush->look->blend == BLEND_ADD ? kernels->add
                                                   : kernels->multiply;
    if (!brush->tinted) {
        if (from != to) blit(to, to_stride, from, from_stride, size);
    } else if (replaces || over) {
        (replaces ? kernels->tint : kernels->blend_tinted)(to, to_stride, from, from_stride, size,
                                                           brush->tint);
    } else {
        uint32_t tinted[PIECE];
        for (int32_t y = 0; y < size.h; y++) {
            for (int32_t x = 0; x < size.w; x += PIECE) {
                Size piece = {min32(size.w - x, PIECE), 1};
                kernels->tint(tinted, 0, from + y * from_stride + x, 0, piece, brush->tint);
                blit(to + y * to_stride + x, 0, tinted, 0, piece);
            }
        }
    }
}
