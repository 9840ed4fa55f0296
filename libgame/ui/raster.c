/* Marks into pixels. A pixel never depends on how the canvas is clipped. */
#include <math.h>

#include "picture/pixel.h"
#include "ui/marks.h"

static float share(float value) {
    return value < 0 ? 0 : value > 1 ? 1 : value;
}

/* Goes by how far the pixel's middle lies inside the rounded edge. */
static uint32_t box_pixel(const Mark *box, int32_t x, int32_t y) {
    float half_w = (float)box->area.w / 2, half_h = (float)box->area.h / 2;
    float dx = fabsf((float)(x - box->area.x) + 0.5F - half_w) - half_w + box->radius;
    float dy = fabsf((float)(y - box->area.y) + 0.5F - half_h) - half_h + box->radius;
    float depth = box->radius - (dx > 0 && dy > 0 ? sqrtf(dx * dx + dy * dy) : dx > dy ? dx : dy);
    if (box->blur > 0) {
        float along = share(depth / (2 * box->blur) + 0.5F);
        return pixel_scale(box->color, (uint32_t)(along * along * (3 - 2 * along) * 255 + 0.5F));
    }
    uint32_t rim =
        pixel_scale(box->border_color, (uint32_t)(share(box->thickness + 0.5F - depth) * 255 + 0.5F));
    return pixel_scale(pixel_over(rim, box->color), (uint32_t)(share(depth + 0.5F) * 255 + 0.5F));
}

/* Within this, no curve or border is felt. */
static Rect box_middle(const Mark *box) {
    return rect_grown(box->area, -(int32_t)ceilf(fmaxf(fmaxf(box->radius, box->thickness), box->blur)));
}

static void blend_span(const Canvas *canvas, Rect span, uint32_t color) {
    enum { CHUNK = 256 };
    uint32_t row[CHUNK];
    if (!color || rect_is_empty(span)) return;
    if (color >= OPAQUE_BLACK) {
        canvas->kernels->fill(canvas_at(canvas, span.x, span.y), canvas->stride, (Size){span.w, span.h},
                              color);
        return;
    }
    canvas->kernels->fill(row, CHUNK, (Size){min32(CHUNK, span.w), 1}, color);
    for (int32_t x = 0; x < span.w; x += CHUNK)
        canvas->kernels->blend(canvas_at(canvas, span.x + x, span.y), canvas->stride, row, 0,
                               (Size){min32(CHUNK, span.w - x), span.h});
}

static void paint_pixels(const Mark *box, const Canvas *canvas, int32_t left, int32_t right, int32_t y) {
    for (int32_t x = left; x < right; x++)
        *canvas_at(canvas, x, y) = pixel_over(box_pixel(box, x, y), *canvas_at(canvas, x, y));
}

/* Between the corners, all of a row is alike. */
static void paint_box(const Mark *box, const Canvas *canvas) {
    Rect area = canvas->area, middle = box_middle(box);
    int32_t end = area.x + area.w, left = clamp32(middle.x, area.x, end),
            right = clamp32(middle.x + middle.w, left, end);
    for (int32_t y = area.y; y < area.y + area.h; y++) {
        paint_pixels(box, canvas, area.x, left, y);
        blend_span(canvas, (Rect){left, y, right - left, 1}, box_pixel(box, left, y));
        paint_pixels(box, canvas, right, end, y);
    }
}

static void paint_picture(const Mark *mark, const Canvas *canvas) {
    Look look = look_plain();
    look.opacity = mark->opacity;
    look.smooth = mark->smooth;
    look.scale_x = (double)mark->area.w / mark->source.w;
    look.scale_y = (double)mark->area.h / mark->source.h;
    picture_blit(mark->picture, mark->source, &look, 0, 0, canvas, mark->area.x, mark->area.y);
}

bool mark_paint(const Mark *mark, const Canvas *canvas) {
    Rect area = rect_intersect(mark->seen, canvas->area);
    if (rect_is_empty(area)) return true;
    Canvas part = canvas_part(canvas, area);
    Pen pen = {.color = mark->color, .width = mark->thickness, .smooth = true};
    switch (mark->type) {
    case MARK_BOX: paint_box(mark, &part); return true;
    case MARK_PICTURE: paint_picture(mark, &part); return true;
    case MARK_LINE: return draw_line(&part, mark->points, mark->count, &pen);
    case MARK_POLYGON: return draw_polygon(&part, mark->points, mark->count, &pen);
    default: canvas_fill(&part, 0); return true;
    }
}

Rect mark_solid(const Mark *mark) {
    if (mark->type == MARK_HOLE) return mark->seen;
    bool solid = mark->type == MARK_BOX && mark->color >= OPAQUE_BLACK;
    return solid ? rect_intersect(box_middle(mark), mark->seen) : (Rect){0};
}

Rect mark_hollow(const Mark *mark) {
    return mark->type == MARK_BOX && !mark->color ? box_middle(mark) : (Rect){0};
}
