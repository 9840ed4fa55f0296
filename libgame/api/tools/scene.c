#include <libgame-tools/scene.h>

#include "api/arguments.h"
#include "api/game.h"
#include "api/picture.h"
#include "api/upkeep.h"
#include "render/picking.h"
#include "world/authoring.h"

enum { MAX_STEP = 4096 };

/* All that it takes to draw an area. */
typedef struct Showing {
    Sight sight;
    DrawList list;
    Scenery scenery;
} Showing;

static bool list_area(Target page, Rect area, Showing *showing, Error *error) {
    const World *world = game_world(page.game);
    const Session *session = &page.game->local.session;
    int32_t def = world_page_def(world, page.ref);
    upkeep_before_shot(page.game, def);
    if (!session->kind->perceive(session, def, area, &showing->sight) ||
        !world_perceive_hidden(world, &showing->sight))
        return FAIL_MEMORY(error);
    draw_list_begin(&showing->list, &page.game->library, showing->sight.tick);
    return draw_list_update(&showing->list, &showing->sight, error);
}

static void finish(gm_engine *engine, Showing *showing) {
    scenery_free(&showing->scenery);
    draw_list_free(&showing->list);
    sight_free(&showing->sight);
    upkeep_after_painting(engine);
}

static void draw_items(const DrawList *list, DrawSpan span, const Canvas *canvas) {
    for (const DrawItem *item = list->items.items + span.first; span.first < span.end; span.first++, item++)
        if (rect_overlaps(item->bounds, canvas->area)) sprite_draw(item->sprite, canvas, item->corner);
}

static void draw(const Showing *showing, const Canvas *canvas) {
    const DrawList *list = &showing->list;
    scenery_draw_ground(&showing->scenery, canvas);
    if (list->items.count) {
        draw_items(list, (DrawSpan){0, list->first_object}, canvas);
        draw_items(list, draw_list_objects_over(list, canvas->area), canvas);
        draw_items(list, (DrawSpan){list->end_object, list->items.count}, canvas);
    }
    scenery_draw_foregrounds(&showing->scenery, canvas);
}

static uint32_t mix(uint32_t a, uint32_t b) {
    return (a & b) + ((a ^ b) >> 1 & 0x7f7f7f7f);
}

/* Only two rows of each step are drawn, so the cost follows the result's height, however large the page. */
static bool draw_shrunk(const Showing *showing, Rect area, int32_t step, const Canvas *result) {
    uint32_t *rows = malloc((size_t)area.w * 2 * sizeof *rows);
    if (!rows) return false;
    for (int32_t y = 0; y < result->area.h; y++) {
        int32_t top = min32(y * step + (step - 2) / 2, area.h - 1);
        Canvas band = {rows, area.w, {area.x, area.y + top, area.w, min32(2, area.h - top)}, result->kernels};
        draw(showing, &band);
        const uint32_t *lower = band.area.h > 1 ? rows + area.w : rows;
        uint32_t *out = canvas_at(result, 0, y);
        for (int32_t x = 0; x < result->area.w; x++) {
            int32_t left = min32(x * step + step / 4, area.w - 1), right = min32(left + step / 2, area.w - 1);
            out[x] = mix(mix(rows[left], rows[right]), mix(lower[left], lower[right]));
        }
    }
    free(rows);
    return true;
}

static Picture *paint_area(Target page, Rect area, int32_t step, Showing *showing, Error *error) {
    const PageDef *def = &page.game->def->pages.items[world_page_def(game_world(page.game), page.ref)];
    if (rect_is_empty(area) || !rect_covers(rect_of_size(def->size), area)) {
        error_set(error, ERROR_ARGUMENT, "the area must lie in the page");
        return NULL;
    }
    if (!list_area(page, area, showing, error) ||
        !scenery_open(&showing->scenery, &page.game->library, def, error) ||
        !scenery_update(&showing->scenery, &showing->list.lease, area, error))
        return NULL;
    Canvas canvas;
    Size size = {(area.w + step - 1) / step, (area.h + step - 1) / step};
    Picture *picture = picture_blank(size, page.game->engine->painter.kernels, &canvas, error);
    if (!picture) return NULL;
    if (step == 1) {
        canvas.area = area;
        draw(showing, &canvas);
    } else if (!draw_shrunk(showing, area, step, &canvas)) {
        picture_release(picture);
        return (void)FAIL_MEMORY(error), NULL;
    }
    picture_blank_done(picture);
    return picture;
}

static bool paint(gm_engine *engine, gm_handle handle, const gm_rect *area, int32_t step, gm_handle *result) {
    Error *error = &engine->error;
    Target page;
    if (!need_result(result, error) || !need_pointer(area, "the area", error) ||
        !need_whole(step, 1, MAX_STEP, "the step", error) || !target_of(engine, handle, ANY_PAGE, &page))
        return false;
    Showing showing = {0};
    Picture *picture =
        paint_area(page, (Rect){area->x, area->y, area->width, area->height}, step, &showing, error);
    finish(engine, &showing);
    return picture_hand_over(engine, picture, result);
}

gm_status gmt_page_paint(gm_engine *engine, gm_handle page, const gm_rect *area, int32_t step,
                         gm_handle *picture) {
    return API_CALL(engine, paint(engine, page, area, step, picture));
}

static bool pick(gm_engine *engine, gm_handle handle, Point point, gm_handle *result) {
    Target page;
    if (!need_result(result, &engine->error) || !need_place(point.x, point.y, &engine->error) ||
        !target_of(engine, handle, ANY_PAGE, &page))
        return false;
    Showing showing = {0};
    bool ok = list_area(page, rect_at(point, (Size){1, 1}), &showing, &engine->error);
    Ref found = ok ? draw_list_pick(&showing.list, point) : (Ref){0};
    finish(engine, &showing);
    return ok && (!found.generation || game_handle_of(page.game, found, result));
}

gm_status gmt_page_pick(gm_engine *engine, gm_handle page, int32_t x, int32_t y, gm_handle *object) {
    return API_CALL(engine, pick(engine, page, (Point){x, y}, object));
}

static bool need_standing(gm_engine *engine, gm_handle handle, Standing *standing) {
    Target target;
    return target_of(engine, handle, ANY_OBJECT, &target) &&
           (world_standing(game_world(target.game), target.ref, standing) ||
            FAIL(&engine->error, ERROR_REFUSED, "it is on no page"));
}

static double real(Number number) {
    return (double)number / NUMBER_ONE;
}

static bool locate(gm_engine *engine, gm_handle handle, gmt_whereabouts *result) {
    Standing it;
    if (!need_pointer(result, "the place for the result", &engine->error) ||
        !need_standing(engine, handle, &it))
        return false;
    *result = (gmt_whereabouts){.kind = it.kind,
                                .x = real(it.at.x),
                                .y = real(it.at.y),
                                .frame = rect_for_host(it.frame),
                                .area = rect_for_host(it.area),
                                .visible = it.visible,
                                .scenery = it.scenery};
    if (it.image)
        result->shapes = (it.image->body.count > 0) << GMT_SHAPE_BODY |
                         (it.image->foundation.count > 0) << GMT_SHAPE_FOUNDATION |
                         (it.image->trigger.count > 0) << GMT_SHAPE_TRIGGER;
    return true;
}

gm_status gmt_object_locate(gm_engine *engine, gm_handle object, gmt_whereabouts *whereabouts) {
    return API_CALL(engine, locate(engine, object, whereabouts));
}

static bool get_shape(gm_engine *engine, gm_handle handle, int32_t which, const double **points,
                      int32_t *count) {
    Standing it;
    if (!need_list_result((const void *)points, count, &engine->error) ||
        !need_standing(engine, handle, &it) ||
        !need_whole(which, GMT_SHAPE_BODY, GMT_SHAPE_TRIGGER, "the shape", &engine->error))
        return false;
    if (!it.image) return true;
    Shape shape = (Shape[]){it.image->body, it.image->foundation, it.image->trigger}[which];
    /* Looks turn and scale what is drawn, and not what is walked into. */
    Detail detail = which == GMT_SHAPE_FOUNDATION ? it.detail : detail_plain();
    if (!ARRAY_RESERVE(&engine->points, 2 * (int64_t)shape.count)) return FAIL_MEMORY(&engine->error);
    double *next = engine->points.items;
    for (int32_t i = 0; i < shape.count; i++) {
        Vec way = vec_sub(shape.points[i], vec_of(it.image->anchor));
        *next++ = real(it.at.x) + real(detail.flip_x ? -way.x : way.x) * real(detail.scale);
        *next++ = real(it.at.y) + real(detail.flip_y ? -way.y : way.y) * real(detail.scale);
    }
    *points = engine->points.items;
    *count = shape.count;
    return true;
}

gm_status gmt_object_shape(gm_engine *engine, gm_handle object, int32_t which, const double **points,
                           int32_t *count) {
    return API_CALL(engine, get_shape(engine, object, which, points, count));
}
