#include "ui/marks.h"

#include <math.h>

#include "picture/pixel.h"

static uint32_t paint_of(const Easel *easel, uint32_t color) {
    return pixel_scale(pixel_premultiply(color), (uint32_t)lround(easel->opacity * 255));
}

static void add(Easel *easel, Mark mark, Rect bounds) {
    mark.seen = rect_intersect(bounds, easel->clip);
    if (rect_is_empty(mark.seen) || rect_is_empty(mark.area)) return;
    if (!ARRAY_PUSH(easel->marks, mark))
        easel->failed = true;
    else if (mark.picture)
        picture_retain(mark.picture);
}

static void add_box(Easel *easel, Rect area, double radius, uint32_t fill, double border,
                    uint32_t border_color) {
    Mark mark = {.type = MARK_BOX,
                 .area = area,
                 .color = paint_of(easel, fill),
                 .radius = (float)fmin(radius, min32(area.w, area.h) / 2.0)};
    if (border > 0) mark.border_color = paint_of(easel, border_color);
    if (mark.border_color) mark.thickness = (float)fmax(1, round(border));
    if (mark.color || mark.border_color) add(easel, mark, area);
}

void easel_fill(Easel *easel, Rect area, double radius, uint32_t color) {
    add_box(easel, area, radius, color, 0, 0);
}

void easel_outline(Easel *easel, Rect area, double radius, double thickness, uint32_t color) {
    add_box(easel, area, radius, 0, thickness, color);
}

static void add_shadow(Easel *easel, Rect area, double radius, double blur, uint32_t color) {
    area.y += (int32_t)lround(blur / 3);
    Mark mark = {.type = MARK_BOX,
                 .area = area,
                 .color = paint_of(easel, color),
                 .blur = (float)blur,
                 .radius = (float)fmin(radius + blur / 2, min32(area.w, area.h) / 2.0)};
    if (mark.color) add(easel, mark, rect_grown(area, (int32_t)ceil(blur)));
}

/* Along one axis, the four edges of three slices. */
static void slice(int32_t length, double before, double after, double scale, int32_t edges[4]) {
    if ((before + after) * scale > length) scale = length / (before + after);
    edges[0] = 0;
    edges[1] = (int32_t)(before * scale);
    edges[2] = length - (int32_t)(after * scale);
    edges[3] = length;
}

/* Where the edges take all of the picture, the line at which they meet is what stretches. */
static Rect skin_part(const int32_t across[4], const int32_t down[4], int32_t x, int32_t y) {
    Rect part = {across[x], down[y], across[x + 1] - across[x], down[y + 1] - down[y]};
    if (x == 1 && !part.w) part.x = max32(part.x - 1, 0), part.w = 1;
    if (y == 1 && !part.h) part.y = max32(part.y - 1, 0), part.h = 1;
    return part;
}

/* Its pixels are enlarged by a whole number, so that drawn borders stay even. */
static void add_skin(Easel *easel, Rect area, Picture *skin, Sides slices, double scale) {
    int32_t from_x[4], from_y[4], to_x[4], to_y[4];
    slice(skin->size.w, slices.left, slices.right, 1, from_x);
    slice(skin->size.h, slices.top, slices.bottom, 1, from_y);
    slice(area.w, slices.left, slices.right, fmax(1, round(scale)), to_x);
    slice(area.h, slices.top, slices.bottom, fmax(1, round(scale)), to_y);
    for (int32_t y = 0; y < 3; y++)
        for (int32_t x = 0; x < 3; x++)
            easel_picture(
                easel,
                (Rect){area.x + to_x[x], area.y + to_y[y], to_x[x + 1] - to_x[x], to_y[y + 1] - to_y[y]},
                skin, skin_part(from_x, from_y, x, y), false);
}

void easel_box(Easel *easel, Rect area, const Style *style, double scale) {
    double radius = style->radius * scale;
    if (style->shadow > 0) add_shadow(easel, area, radius, style->shadow * scale, style->shadow_color.argb);
    if (style->skin)
        add_skin(easel, area, style->skin, style->slices, scale);
    else
        add_box(easel, area, radius, style->fill.argb, style->border * scale, style->border_color.argb);
    easel_fill(easel, area, radius, style->wash.argb);
}

void easel_picture(Easel *easel, Rect area, Picture *picture, Rect source, bool smooth) {
    Mark mark = {.type = MARK_PICTURE,
                 .area = area,
                 .picture = picture,
                 .smooth = smooth,
                 .source = rect_intersect(source, rect_of_size(picture->size)),
                 .opacity = (int32_t)lround(easel->opacity * 255)};
    if (!rect_is_empty(mark.source) && mark.opacity) add(easel, mark, area);
}

static void add_shape(Easel *easel, MarkType type, const Spot *points, int32_t count, double thickness,
                      uint32_t color) {
    Mark mark = {.type = type,
                 .color = paint_of(easel, color),
                 .thickness = (float)thickness,
                 .count = min32(count, MARK_POINTS)};
    for (int32_t i = 0; i < mark.count; i++) mark.points[i] = points[i];
    mark.area = points_bounds(points, mark.count, &(Pen){.width = thickness});
    if (mark.color) add(easel, mark, mark.area);
}

void easel_line(Easel *easel, const Spot *points, int32_t count, double thickness, uint32_t color) {
    for (int32_t first = 0; first + 1 < count; first += MARK_POINTS - 1)
        add_shape(easel, MARK_LINE, points + first, count - first, thickness, color);
}

void easel_polygon(Easel *easel, const Spot *points, int32_t count, uint32_t color) {
    add_shape(easel, MARK_POLYGON, points, count, 0, color);
}

void easel_hole(Easel *easel, Rect area) {
    add(easel, (Mark){.type = MARK_HOLE, .area = area}, area);
}

void marks_clear(Marks *marks) {
    while (marks->count) picture_release(marks->items[--marks->count].picture);
}
