/* What the tools draw over a page. */
#include <math.h>

#include "base/limits.h"
#include "tools/edit/ground/tools.h"
#include "tools/edit/ground/walk_cells.h"

enum { RING_POINTS = 72 };

void draw_trail(const Stage *stage, const double *points, int32_t count, bool closed, uint32_t color) {
    StagePoint *pairs = count ? calloc((size_t)count, sizeof *pairs) : NULL;
    for (ptrdiff_t i = 0; pairs && i < count; i++) pairs[i] = (StagePoint){points[2 * i], points[2 * i + 1]};
    if (pairs) stage_polygon(stage, pairs, count, closed, color, 0);
    free(pairs);
}

void draw_frame(const Stage *stage, Rect area, uint32_t color, uint32_t fill) {
    if (!rect_is_empty(area)) stage_box(stage, (gm_rect){area.x, area.y, area.w, area.h}, color, fill);
}

void draw_ring(const Stage *stage, StagePoint center, double radius, uint32_t color) {
    StagePoint points[RING_POINTS];
    for (int32_t i = 0; i < RING_POINTS; i++) {
        double angle = i * 2 * acos(-1) / RING_POINTS;
        points[i] = (StagePoint){center.x + radius * cos(angle), center.y + radius * sin(angle)};
    }
    if (radius > 0) stage_polygon(stage, points, RING_POINTS, true, color, 0);
}

/* Black would not show on a dark page. */
uint32_t ground_tint(Editor *editor, int32_t index) {
    gmt_ground_info ground;
    if (!ground_get(editor, index, &ground)) return 0;
    if (ground.color > 0) return (uint32_t)ground.color;
    return ground.blocks ? 0x900828 : (0x3080ff + (uint32_t)index * 0x9e3779) & 0xffffff;
}

/* Lines where one ground meets another, so that they can be told apart on a picture of any colour. */
static void draw_edges(const Stage *stage, gm_handle canvas, const Cells *cells, Rect seen, int32_t side,
                       uint32_t color) {
    gm_engine *engine = editor_engine(stage_editor(stage));
    gm_pen pen;
    gm_pen_init(&pen, sizeof pen);
    pen.color = color;
    for (int32_t y = seen.y; y < seen.y + seen.h; y++) {
        for (int32_t x = seen.x; x < seen.x + seen.w; x++) {
            uint32_t ground = *cells_at(cells, x, y);
            bool left = x && ground != *cells_at(cells, x - 1, y),
                 top = y && ground != *cells_at(cells, x, y - 1);
            if (!left && !top) continue;
            StagePoint from = stage_to_canvas(stage, (StagePoint){(double)x * side, (double)y * side});
            StagePoint to = stage_to_canvas(stage, (StagePoint){(x + 1.0) * side, (y + 1.0) * side});
            Point a = {(int32_t)floor(from.x), (int32_t)floor(from.y)},
                  b = {(int32_t)floor(to.x), (int32_t)floor(to.y)};
            if (left) (void)gm_picture_rectangle(engine, canvas, &(gm_rect){a.x, a.y, 1, b.y - a.y}, &pen);
            if (top) (void)gm_picture_rectangle(engine, canvas, &(gm_rect){a.x, a.y, b.x - a.x, 1}, &pen);
        }
    }
}

/* Runs of one ground are drawn at once. From afar, only as many cells are looked at as can be seen. */
void draw_walk_cells(const Stage *stage, gm_handle canvas, const Cells *cells, int32_t side, double opacity) {
    if (!cells->values) return;
    gm_rect sight = stage_seen(stage);
    Rect seen =
        rect_intersect(rect_cells((Rect){sight.x, sight.y, sight.width, sight.height}, side), cells->area);
    uint32_t colors[MAX_GROUNDS] = {0}, alpha = (uint32_t)(opacity * 255) << 24;
    int32_t stride = (int32_t)ceil(1.5 / (side * stage_zoom(stage))), right = seen.x + seen.w,
            bottom = seen.y + seen.h;
    for (int32_t y = seen.y; y < bottom; y += stride) {
        for (int32_t x = seen.x, start = x; x < right; start = x) {
            uint32_t ground = *cells_at(cells, x, y);
            while (x < right && *cells_at(cells, x, y) == ground) x = min32(x + stride, right);
            if (!ground || ground >= MAX_GROUNDS) continue;
            if (!colors[ground]) colors[ground] = alpha | ground_tint(stage_editor(stage), (int32_t)ground);
            draw_frame(stage, rect_scaled((Rect){start, y, x - start, min32(stride, bottom - y)}, side), 0,
                       colors[ground]);
        }
    }
    if (stride == 1)
        draw_edges(stage, canvas, cells, seen, side, (uint32_t)(fmin(1, 2 * opacity) * 255) << 24 | 0xffffff);
}
