/* What editors draw over a subject. Lines have a dark rim, so that they show on any picture. */
#include <math.h>

#include "base/geometry.h"
#include "tools/edit/stage/state.h"
#include "tools/edit/widgets.h"

enum { FAR = 400000, LEAST_GRID = 5 };

static const uint32_t rim = 0x90000000, plate = 0xd0101114;

static gm_pen pen_of(uint32_t color, double width, bool smooth) {
    gm_pen pen;
    gm_pen_init(&pen, sizeof pen);
    pen.color = color, pen.width = width, pen.smooth = smooth;
    return pen;
}

/* On the canvas, within what can be drawn. */
static StagePoint place(const Stage *stage, StagePoint point) {
    point = stage_to_canvas(stage, point);
    return (StagePoint){fmin(fmax(point.x, -FAR), FAR), fmin(fmax(point.y, -FAR), FAR)};
}

static Rect around(const Stage *stage, StagePoint point, int32_t reach) {
    StagePoint at = place(stage, point);
    return rect_grown((Rect){(int32_t)floor(at.x), (int32_t)floor(at.y), 1, 1}, reach);
}

static int32_t pixels(const Stage *stage, double points) {
    return max32((int32_t)lround(points * stage->scale), 1);
}

static void rectangle(const Stage *stage, Rect area, uint32_t color, int32_t width) {
    if (!(color >> 24) || !rect_overlaps(area, (Rect){0, 0, stage->room_x, stage->room_y})) return;
    gm_pen pen = pen_of(color, width, false);
    gm_picture_rectangle(stage->engine, stage->canvas, &(gm_rect){area.x, area.y, area.w, area.h}, &pen);
}

static void stroke(const Stage *stage, const double *points, int32_t count, uint32_t color) {
    gm_pen under = pen_of(rim, 3 * stage->scale, true), over = pen_of(color, 1.5 * stage->scale, true);
    if (!(color >> 24)) return;
    gm_picture_line(stage->engine, stage->canvas, points, count, &under);
    gm_picture_line(stage->engine, stage->canvas, points, count, &over);
}

void stage_line(const Stage *stage, StagePoint from, StagePoint to, uint32_t color) {
    from = place(stage, from), to = place(stage, to);
    stroke(stage, (double[]){from.x, from.y, to.x, to.y}, 2, color);
}

void stage_arrow(const Stage *stage, StagePoint from, StagePoint to, uint32_t color) {
    stage_line(stage, from, to, color);
    double angle = atan2(to.y - from.y, to.x - from.x), side = 9 * stage->scale;
    to = place(stage, to);
    const double head[] = {to.x - side * cos(angle - 0.5), to.y - side * sin(angle - 0.5), to.x, to.y,
                           to.x - side * cos(angle + 0.5), to.y - side * sin(angle + 0.5)};
    stroke(stage, head, 3, color);
}

void stage_polygon(const Stage *stage, const StagePoint *points, int32_t count, bool closed, uint32_t color,
                   uint32_t fill) {
    double *placed = count > 1 ? malloc(((size_t)count + 1) * 2 * sizeof *placed) : NULL, *next = placed;
    if (!placed) return;
    for (int32_t i = 0; i <= count; i++) {
        StagePoint at = place(stage, points[i % count]);
        *next++ = at.x, *next++ = at.y;
    }
    gm_pen pen = pen_of(fill, 0, false);
    if (fill >> 24 && count > 2) gm_picture_polygon(stage->engine, stage->canvas, placed, count, &pen);
    stroke(stage, placed, count + (closed && count > 2), color);
    free(placed);
}

void stage_box(const Stage *stage, gm_rect area, uint32_t color, uint32_t fill) {
    Rect first = around(stage, (StagePoint){area.x, area.y}, 0);
    Rect end = around(stage, (StagePoint){area.x + area.width, area.y + area.height}, 0);
    Rect box = {first.x, first.y, max32(end.x - first.x, 1), max32(end.y - first.y, 1)};
    int32_t width = pixels(stage, 1);
    rectangle(stage, box, fill, 0);
    if (color >> 24 == 255 && box.w > 12 * width) rectangle(stage, rect_grown(box, width), rim, width);
    rectangle(stage, box, color, width);
}

void stage_handle(const Stage *stage, StagePoint at, uint32_t color, bool lit) {
    Rect box = around(stage, at, pixels(stage, lit ? 4 : 3));
    rectangle(stage, rect_grown(box, pixels(stage, 1)), 0xff101114, 0);
    rectangle(stage, box, lit ? 0xffffffff : color, 0);
}

void stage_cross(const Stage *stage, StagePoint at, uint32_t color) {
    Rect dot = around(stage, at, pixels(stage, 1) / 2);
    int32_t arm = pixels(stage, 4);
    const Rect bars[] = {{dot.x - arm, dot.y, dot.w + 2 * arm, dot.h},
                         {dot.x, dot.y - arm, dot.w, dot.h + 2 * arm}};
    for (int32_t i = 0; i < 4; i++) rectangle(stage, rect_grown(bars[i % 2], i < 2), i < 2 ? rim : color, 0);
}

void stage_picture(const Stage *stage, gm_handle picture, StagePoint corner, double opacity) {
    gm_blit_desc desc;
    gm_blit_desc_init(&desc, sizeof desc);
    corner = place(stage, corner);
    desc.x = corner.x, desc.y = corner.y;
    desc.scale_x = desc.scale_y = stage->zoom;
    desc.smooth = stage->zoom < 1;
    desc.opacity = opacity;
    if (picture) gm_picture_blit(stage->engine, stage->canvas, picture, &desc);
}

void stage_label(const Stage *stage, StagePoint at, double below, const char *text, uint32_t color) {
    gm_text_desc desc;
    gm_text_desc_init(&desc, sizeof desc);
    desc.font_size = 11 * stage->scale;
    desc.color = color;
    desc.font = ui_font(stage->editor);
    gm_text_info info;
    if (!*text || gm_text_measure(stage->engine, text, &desc, &info, sizeof info) != GM_OK) return;
    Rect dot = around(stage, at, 0);
    int32_t pad = pixels(stage, 3);
    Rect box = {dot.x - info.width / 2 - pad, dot.y + (int32_t)lround(below * stage->scale),
                info.width + 2 * pad, info.height + 1};
    if (!rect_overlaps(box, (Rect){0, 0, stage->room_x, stage->room_y})) return;
    box.x = max32(min32(box.x, stage->room_x - box.w), 0);
    rectangle(stage, box, plate, 0);
    gm_text_draw(stage->engine, stage->canvas, box.x + pad, box.y, text, &desc);
}

void stage_grid(const Stage *stage, int32_t width, int32_t height, uint32_t color) {
    if (min32(width, height) * stage->zoom < LEAST_GRID * stage->scale) return;
    gm_rect all = stage_seen(stage);
    Rect seen = rect_intersect((Rect){all.x, all.y, all.width, all.height},
                               (Rect){0, 0, stage->width, stage->height});
    if (rect_is_empty(seen)) return;
    Rect first = around(stage, (StagePoint){seen.x, seen.y}, 0);
    Rect end = around(stage, (StagePoint){seen.x + seen.w, seen.y + seen.h}, 0);
    for (int32_t x = (seen.x / width + 1) * width; x < seen.x + seen.w; x += width)
        rectangle(stage, (Rect){around(stage, (StagePoint){x, 0}, 0).x, first.y, 1, end.y - first.y}, color,
                  0);
    for (int32_t y = (seen.y / height + 1) * height; y < seen.y + seen.h; y += height)
        rectangle(stage, (Rect){first.x, around(stage, (StagePoint){0, y}, 0).y, end.x - first.x, 1}, color,
                  0);
}
