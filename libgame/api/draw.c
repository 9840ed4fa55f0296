/* Shapes, and what else is drawn with no source. */
#include <math.h>

#include "api/arguments.h"
#include "api/picture.h"
#include "base/limits.h"
#include "picture/edit.h"
#include "picture/fills.h"
#include "picture/kinds/kinds.h"
#include "picture/pixel.h"
#include "picture/shapes.h"

enum { MAX_POINTS = 65536 };

typedef bool Paint(const Canvas *canvas, const void *context);

typedef struct Figuring {
    Pen pen;
    Rect area;
    const Spot *points;
    int32_t count;
} Figuring;

typedef struct Bevel {
    Rect area;
    int32_t depth;
    uint32_t face, light, shade;
} Bevel;

typedef struct Scroll {
    Point by;
    bool wrap;
} Scroll;

static const gm_pen defaults = {.color = OPAQUE_BLACK, .index = -1};

void gm_pen_init(gm_pen *pen, size_t size) {
    desc_init(pen, size, &defaults, sizeof defaults);
}

static bool set_clip(gm_engine *engine, gm_handle handle, const gm_rect *given) {
    Picture *picture = engine_need(engine, handle, GM_HANDLE_PICTURE);
    Rect area;
    if (!picture || !take_area(given, picture, &area, &engine->error)) return false;
    area = rect_intersect(area, rect_of_size(picture->size));
    picture->clip = rect_is_empty(area) ? (Rect){0} : area;
    picture->clipped = true;
    return true;
}

gm_status gm_picture_set_clip(gm_engine *engine, gm_handle picture, const gm_rect *area) {
    return API_CALL(engine, set_clip(engine, picture, area));
}

static bool take_pen(const gm_pen *given, const Picture *picture, Pen *pen, bool *indices, Error *error) {
    gm_pen desc = defaults;
    if (!DESC_READ(&desc, given, error) ||
        !take_whole(&desc.index, -1, -1, PALETTE_COLORS - 1, "the index", error) ||
        !take_whole(&desc.blend, GM_BLEND_OVER, GM_BLEND_OVER, GM_BLEND_MULTIPLY, "the blend", error) ||
        !need_real(desc.width, 0, MAX_COORDINATE, "the width", error))
        return false;
    *indices = desc.index >= 0;
    *pen = *indices
               ? (Pen){OPAQUE_BLACK | (uint32_t)desc.index, BLEND_COPY, desc.width, false}
               : (Pen){pixel_premultiply(desc.color), (BlendMode)desc.blend, desc.width, desc.smooth != 0};
    return !*indices || paletted_colors(picture) ||
           FAIL(error, ERROR_ARGUMENT, "the picture has no palette, so it has no indices");
}

static bool paint_rectangle(const Canvas *canvas, const void *context) {
    const Figuring *shape = context;
    draw_rectangle(canvas, shape->area, &shape->pen);
    return true;
}

static bool paint_ellipse(const Canvas *canvas, const void *context) {
    const Figuring *shape = context;
    return draw_ellipse(canvas, shape->area, &shape->pen);
}

static bool paint_line(const Canvas *canvas, const void *context) {
    const Figuring *shape = context;
    return draw_line(canvas, shape->points, shape->count, &shape->pen);
}

static bool paint_polygon(const Canvas *canvas, const void *context) {
    const Figuring *shape = context;
    return draw_polygon(canvas, shape->points, shape->count, &shape->pen);
}

/* The shape goes through the points, if there are any, and otherwise fits the area. */
static bool draw(gm_engine *engine, gm_handle handle, const gm_rect *area, Figuring shape, const gm_pen *pen,
                 Paint *paint) {
    Error *error = &engine->error;
    Picture *picture = picture_need_ready(engine, handle);
    Edit edit = {.paint = paint, .context = &shape, .kernels = engine->painter.kernels};
    if (!picture || !take_area(area, picture, &shape.area, error) ||
        !take_pen(pen, picture, &shape.pen, &edit.indices, error))
        return false;
    edit.area = shape.points ? points_bounds(shape.points, shape.count, &shape.pen) : shape.area;
    return picture_edit(picture, edit, error);
}

gm_status gm_picture_rectangle(gm_engine *engine, gm_handle picture, const gm_rect *area, const gm_pen *pen) {
    return API_CALL(engine, draw(engine, picture, area, (Figuring){0}, pen, paint_rectangle));
}

gm_status gm_picture_fill(gm_engine *engine, gm_handle picture, const gm_rect *area, uint32_t color) {
    return gm_picture_rectangle(
        engine, picture, area,
        &(gm_pen){.size = sizeof(gm_pen), .color = color, .index = -1, .blend = GM_BLEND_COPY});
}

gm_status gm_picture_ellipse(gm_engine *engine, gm_handle picture, const gm_rect *area, const gm_pen *pen) {
    return API_CALL(engine, draw(engine, picture, area, (Figuring){0}, pen, paint_ellipse));
}

static bool draw_through(gm_engine *engine, gm_handle handle, const double *pairs, int32_t count,
                         const gm_pen *pen, Paint *paint) {
    Error *error = &engine->error;
    if (!need_array(pairs, count, "the points", error)) return false;
    if (count > MAX_POINTS)
        return FAIL(error, ERROR_LIMIT, "a line or a polygon has at most %d points", MAX_POINTS);
    Spot *points = calloc((size_t)count + 1, sizeof *points);
    bool ok = points || FAIL_MEMORY(error);
    for (int32_t i = 0; ok && i < count; i++, pairs += 2) {
        points[i] = (Spot){pairs[0], pairs[1]};
        ok = need_real(pairs[0], -MAX_COORDINATE, MAX_COORDINATE, "a point's x", error) &&
             need_real(pairs[1], -MAX_COORDINATE, MAX_COORDINATE, "a point's y", error);
    }
    ok = ok && draw(engine, handle, NULL, (Figuring){.points = points, .count = count}, pen, paint);
    free(points);
    return ok;
}

gm_status gm_picture_line(gm_engine *engine, gm_handle picture, const double *points, int32_t count,
                          const gm_pen *pen) {
    return API_CALL(engine, draw_through(engine, picture, points, count, pen, paint_line));
}

gm_status gm_picture_polygon(gm_engine *engine, gm_handle picture, const double *points, int32_t count,
                             const gm_pen *pen) {
    return API_CALL(engine, draw_through(engine, picture, points, count, pen, paint_polygon));
}

static bool paint_bevel(const Canvas *canvas, const void *context) {
    const Bevel *bevel = context;
    uint32_t light = pixel_premultiply(bevel->light), shade = pixel_premultiply(bevel->shade);
    draw_bevel(canvas, bevel->area, abs(bevel->depth), pixel_premultiply(bevel->face),
               bevel->depth < 0 ? shade : light, bevel->depth < 0 ? light : shade);
    return true;
}

static bool draw_bevelled(gm_engine *engine, gm_handle handle, const gm_rect *area, Bevel bevel) {
    Error *error = &engine->error;
    Picture *picture = picture_need_ready(engine, handle);
    return picture && take_area(area, picture, &bevel.area, error) &&
           need_whole(bevel.depth, -MAX_COORDINATE, MAX_COORDINATE, "the depth", error) &&
           picture_edit(picture,
                        (Edit){.area = bevel.area,
                               .paint = paint_bevel,
                               .context = &bevel,
                               .kernels = engine->painter.kernels},
                        error);
}

gm_status gm_picture_bevel(gm_engine *engine, gm_handle picture, const gm_rect *area, int32_t depth,
                           uint32_t face, uint32_t light, uint32_t shade) {
    return API_CALL(engine, draw_bevelled(engine, picture, area, (Bevel){{0}, depth, face, light, shade}));
}

static bool paint_scroll(const Canvas *canvas, const void *context) {
    const Scroll *scroll = context;
    return canvas_scroll(canvas, scroll->by, scroll->wrap);
}

static bool scroll_picture(gm_engine *engine, gm_handle handle, Scroll scroll) {
    Picture *picture = picture_need_ready(engine, handle);
    if (!picture || !need_place(scroll.by.x, scroll.by.y, &engine->error)) return false;
    Rect area = scroll.by.x || scroll.by.y ? rect_of_size(picture->size) : (Rect){0};
    Edit edit = {area, paint_scroll, &scroll, engine->painter.kernels, .indices = true, .whole = true};
    return picture_edit(picture, edit, &engine->error);
}

gm_status gm_picture_scroll(gm_engine *engine, gm_handle picture, int32_t dx, int32_t dy, int32_t wrap) {
    return API_CALL(engine, scroll_picture(engine, picture, (Scroll){{dx, dy}, wrap != 0}));
}
