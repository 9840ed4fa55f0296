#include "picture/looks/brush.h"

#include "picture/kinds/kinds.h"
#include "picture/pixel.h"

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
                   .opaque = look->key == NO_KEY && (picture->opaque || look->ignores_alpha),
                   .tint = tint_of(look)};
    const Picture *inner = picture_inner(picture);
    if (inner->kind->form == PICTURE_DIRECT) brush.stored = direct_memory(inner)->bytes;
    brush.in_place = brush.stored && look->key == NO_KEY && (picture->opaque || !look->ignores_alpha);
    brush.tinted = brush.tint.factors != UINT32_MAX || brush.tint.lift;
    return brush;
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
        drop_alpha(patch, room, brush->look->key);
    else if (brush->look->key != NO_KEY)
        brush->kernels->key(room, area.w, patch.pixels, patch.stride, canvas_size(&canvas),
                            (uint32_t)brush->look->key);
    else
        return patch;
    return own;
}

Blit *brush_blit(const Brush *brush, bool opaque) {
    if (brush_replaces(brush, opaque)) return brush->kernels->copy;
    if (brush->look->blend == BLEND_ADD) return brush->kernels->add;
    return brush->look->blend == BLEND_MULTIPLY ? brush->kernels->multiply : brush->kernels->blend;
}

void brush_finish_row(const Brush *brush, uint32_t *to, uint32_t *row, int32_t count) {
    if (brush->tinted) brush->kernels->tint(row, 0, row, 0, (Size){count, 1}, brush->tint);
    if (row != to) brush_blit(brush, false)(to, 0, row, 0, (Size){count, 1});
}
