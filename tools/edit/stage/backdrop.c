/* The subject as the canvas shows it. That is kept, so a mark that follows the pointer costs only a copy. */
#include <libgame-tools/scene.h>
#include <math.h>
#include <stdio.h>

#include "base/geometry.h"
#include "tools/edit/stage/state.h"
#include "tools/edit/widgets.h"

static const uint32_t surround = 0xff17181c, edge = 0xff000000, light = 0xff56585e, dark = 0xff44464b;

static gm_handle blank(gm_engine *engine, int32_t width, int32_t height) {
    gm_picture_desc desc;
    gm_picture_desc_init(&desc, sizeof desc);
    desc.width = width, desc.height = height;
    gm_handle picture = 0;
    gm_picture_create(engine, &desc, &picture);
    return picture;
}

static void draw_chequer(const Stage *stage, Rect place) {
    int32_t side = (int32_t)lround(8 * stage->scale);
    gm_handle tile = blank(stage->engine, 16 * side, 2 * side);
    if (!tile) return;
    gm_picture_fill(stage->engine, tile, NULL, light);
    for (int32_t i = 0; i < 16; i++)
        gm_picture_fill(stage->engine, tile, &(gm_rect){i * side, i % 2 * side, side, side}, dark);
    gm_picture_tile(stage->engine, stage->backdrop, &(gm_rect){place.x, place.y, place.w, place.h}, tile,
                    ((int32_t)stage->left - place.x) % (2 * side),
                    ((int32_t)stage->top - place.y) % (2 * side));
    gm_destroy(stage->engine, tile);
}

static void draw_scaled(const Stage *stage, gm_handle picture, const gm_rect *part, Rect seen, double scale) {
    StagePoint corner = stage_to_canvas(stage, (StagePoint){seen.x, seen.y});
    gm_blit_desc desc;
    gm_blit_desc_init(&desc, sizeof desc);
    desc.area = part;
    desc.x = corner.x, desc.y = corner.y;
    desc.scale_x = desc.scale_y = scale;
    desc.smooth = scale < 1;
    gm_picture_blit(stage->engine, stage->backdrop, picture, &desc);
}

static void draw_subject(const Stage *stage) {
    int32_t step = stage->page ? max32((int32_t)(1.001 / stage->zoom), 1) : 1;
    gm_rect all = stage_seen(stage);
    /* Whole steps, so that a pan samples the same pixels and nothing shimmers. */
    Rect steps = rect_grown(rect_cells((Rect){all.x, all.y, all.width, all.height}, step), 1);
    Rect seen = rect_intersect(rect_scaled(steps, step), (Rect){0, 0, stage->width, stage->height});
    if (rect_is_empty(seen)) return;
    gm_rect area = {seen.x, seen.y, seen.w, seen.h};
    gm_handle shot;
    if (stage->picture) {
        draw_scaled(stage, stage->picture, &area, seen, stage->zoom);
    } else if (gmt_page_paint(stage->engine, preview_handle(editor_project(stage->editor), stage->page),
                              &area, step, &shot) == GM_OK) {
        draw_scaled(stage, shot, NULL, seen, stage->zoom * step);
        gm_destroy(stage->engine, shot);
    } else {
        editor_say(stage->editor, "The page cannot be drawn: %s", gm_engine_error(stage->engine));
    }
}

static void renew_backdrop(Stage *stage) {
    gm_picture_info info = {0};
    if (stage->backdrop) gm_picture_get_info(stage->engine, stage->backdrop, &info, sizeof info);
    if (info.width != stage->room_x || info.height != stage->room_y) {
        if (stage->backdrop) gm_destroy(stage->engine, stage->backdrop);
        stage->backdrop = blank(stage->engine, stage->room_x, stage->room_y);
    }
    stage->stale = !stage->backdrop;
    gm_picture_fill(stage->engine, stage->backdrop, NULL, surround);
    Rect place = rect_intersect((Rect){(int32_t)stage->left, (int32_t)stage->top,
                                       (int32_t)lround(stage->width * stage->zoom),
                                       (int32_t)lround(stage->height * stage->zoom)},
                                (Rect){0, 0, stage->room_x, stage->room_y});
    if (rect_is_empty(place)) return;
    gm_picture_fill(stage->engine, stage->backdrop,
                    &(gm_rect){place.x - 1, place.y - 1, place.w + 2, place.h + 2}, edge);
    if (stage->picture) draw_chequer(stage, place);
    if (stage->paper)
        gm_picture_fill(stage->engine, stage->backdrop, &(gm_rect){place.x, place.y, place.w, place.h},
                        0xffffffff);
    else
        draw_subject(stage);
}

static void draw_zoom(const Stage *stage) {
    char text[16];
    snprintf(text, sizeof text, "%.4g%%", round(stage->zoom * 1000) / 10);
    StagePoint corner = {stage->room_x - 28 * stage->scale, stage->room_y - 22 * stage->scale};
    stage_label(stage, stage_from_canvas(stage, corner), 0, text, 0xffb8bcc6);
}

void stage_paint(Stage *stage) {
    stage_measure(stage);
    if (gm_widget_get_picture(stage->engine, stage->widget, &stage->canvas) != GM_OK || !stage->canvas)
        return;
    if (stage->stale) renew_backdrop(stage);
    gm_blit_desc desc;
    gm_blit_desc_init(&desc, sizeof desc);
    desc.blend = GM_BLEND_COPY;
    gm_picture_blit(stage->engine, stage->canvas, stage->backdrop, &desc);
    if (stage->width) {
        if (stage->user.draw) stage->user.draw(stage->user.state, stage, stage->canvas);
        draw_zoom(stage);
    }
    gm_destroy(stage->engine, stage->canvas);
    stage->canvas = 0;
}
