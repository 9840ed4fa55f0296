/* What the page does not show by itself: spots, areas, exits, shapes and the selection. */
#include <stdio.h>

#include "tools/edit/scene/scene.h"

/* Past these, labels would hide the page, and outlines cost more than they tell. */
enum { MOST_LABELS = 80, MOST_DETAILED = 300 };

static const uint32_t shape_colors[] = {
    [GMT_SHAPE_BODY] = 0xffff6b5e, [GMT_SHAPE_FOUNDATION] = 0xff4de0e0, [GMT_SHAPE_TRIGGER] = AREA_COLOR};
static const uint32_t mapped_color = 0xffb0b6c2;

static uint32_t color_of(const Piece *piece) {
    if (!piece->node) return mapped_color;
    return piece->leads_to ? EXIT_COLOR : rect_is_empty(piece->area) ? SPOT_COLOR : AREA_COLOR;
}

static void draw_shapes(SceneEditor *scene, const Piece *piece, bool plainly) {
    for (int32_t which = 0; which < COUNT_OF(shape_colors); which++) {
        const double *numbers;
        int32_t count;
        if (!(piece->shapes & 1 << which) ||
            gmt_object_shape(scene->engine, piece->handle, which, &numbers, &count) != GM_OK)
            continue;
        StagePoint *points = malloc(((size_t)count + 1) * sizeof *points);
        if (!points) return;
        for (int32_t i = 0; i < count; i++, numbers += 2) points[i] = (StagePoint){numbers[0], numbers[1]};
        uint32_t color = shape_colors[which];
        bool closed = which != GMT_SHAPE_FOUNDATION;
        if (count == 1) stage_cross(scene->stage, points[0], color);
        stage_polygon(scene->stage, points, count, closed, plainly && closed ? 0 : color,
                      closed ? faded(color, plainly ? 0xa0 : 0x40) : 0);
        free(points);
    }
}

static void draw_marker(SceneEditor *scene, const Piece *piece) {
    uint32_t color = color_of(piece);
    if (!rect_is_empty(piece->area))
        stage_box(scene->stage, plain_rect(piece->area), color, faded(color, 0x20));
    else if (piece->is_spot)
        stage_cross(scene->stage, piece->at, color);
    else
        stage_handle(scene->stage, piece->at, color, false);
}

/* To where it leads on this page, or else out by the nearest edge. */
static void draw_exit(SceneEditor *scene, const Piece *piece) {
    Project *project = scene->project;
    Node page = node_within(project, piece->leads_to, "page");
    StagePoint from = middle_of(piece_bounds(piece));
    double to[2];
    if (page == scene->page && node_numbers(project, piece->leads_to, "at", to, 2) == 2) {
        stage_arrow(scene->stage, from, (StagePoint){to[0], to[1]}, EXIT_COLOR);
        return;
    }
    gm_rect all = stage_subject(scene->stage);
    double dx = from.x / all.width - 0.5, dy = from.y / all.height - 0.5,
           half = 12 * stage_point(scene->stage);
    bool across = fabs(dx) > 0.35 && fabs(dx) >= fabs(dy);
    StagePoint way = {across ? copysign(half, dx) : 0, across ? 0 : dy > 0.35 ? half : -half};
    stage_arrow(scene->stage, (StagePoint){from.x - way.x, from.y - way.y},
                (StagePoint){from.x + way.x, from.y + way.y}, EXIT_COLOR);
}

/* A label that would cover another is left out, unless it is the one that the author is at. */
static void draw_label(SceneEditor *scene, const Piece *piece, bool always, Rect *taken, int32_t *count) {
    char text[160];
    Node page = node_within(scene->project, piece->leads_to, "page");
    if (page && page != scene->page)
        snprintf(text, sizeof text, "to %.*s", 64, node_label(scene->project, page));
    else
        snprintf(text, sizeof text, "%s%s", piece_label(scene, piece),
                 always && !piece->node ? " (Tiled)" : "");
    Rect bounds = piece_bounds(piece);
    StagePoint at = {middle_of(bounds).x, bounds.y + bounds.h}, place = stage_to_canvas(scene->stage, at);
    double scale = stage_point(scene->stage) * stage_zoom(scene->stage),
           width = (text_length(text) * 6 + 6) * scale;
    double below = bounds.w == 1 ? 6 : 2;
    Rect room = {(int32_t)(place.x - width / 2), (int32_t)(place.y + below * scale), (int32_t)width,
                 (int32_t)(14 * scale)};
    for (int32_t i = 0; !always && i < *count; i++)
        if (rect_overlaps(taken[i], room)) return;
    if (*count < MOST_LABELS) taken[(*count)++] = room;
    stage_label(scene->stage, at, below, text, always ? 0xffffffff : color_of(piece));
}

static void draw_labels(SceneEditor *scene, Rect seen, bool all) {
    Rect taken[MOST_LABELS];
    int32_t count = 0;
    for (int32_t pass = 0; pass < (all ? 3 : 1); pass++) {
        for (int32_t i = 0; i < scene->pieces.count; i++) {
            const Piece *piece = &scene->pieces.items[i];
            bool always = i == scene->hovered || (piece->chosen && scene->chosen == 1);
            int32_t turn = always ? 0 : piece->leads_to ? 1 : rect_is_empty(piece->frame) ? 2 : NONE;
            if (turn == pass && rect_overlaps(piece_bounds(piece), seen))
                draw_label(scene, piece, always, taken, &count);
        }
    }
}

void marker_outline(SceneEditor *scene, const Piece *piece, uint32_t color) {
    Rect bounds = piece_bounds(piece);
    if (rect_is_empty(piece->area) && rect_is_empty(piece->frame))
        stage_handle(scene->stage, piece->at, color, false);
    else
        stage_box(scene->stage, plain_rect(bounds), color, 0);
}

void markers_draw(SceneEditor *scene) {
    gm_rect all = stage_seen(scene->stage);
    Rect seen =
        rect_grown((Rect){all.x, all.y, all.width, all.height}, (int32_t)(8 * stage_point(scene->stage)));
    const Piece *first = scene->pieces.items, *end = first + scene->pieces.count;
    int32_t markers = 0, shaped = 0;
    for (const Piece *piece = first; piece < end; piece++) {
        if (!rect_overlaps(piece_bounds(piece), seen)) continue;
        markers += rect_is_empty(piece->frame) || piece->leads_to;
        shaped += piece->shapes != 0;
    }
    for (const Piece *piece = first; piece < end; piece++) {
        if (!rect_overlaps(piece_bounds(piece), seen)) continue;
        bool detailed = piece->chosen && scene->chosen <= MOST_DETAILED;
        bool marked = scene->shows_markers || piece->chosen;
        if (scene->shows_shapes || detailed) draw_shapes(scene, piece, !detailed && shaped > MOST_DETAILED);
        if (marked && (rect_is_empty(piece->frame) || !rect_is_empty(piece->area))) draw_marker(scene, piece);
        if (marked && piece->leads_to && markers <= MOST_DETAILED) draw_exit(scene, piece);
        if (piece->chosen) marker_outline(scene, piece, CHOSEN_COLOR);
        if (detailed) stage_cross(scene->stage, piece->at, CHOSEN_COLOR);
    }
    if (scene->hovered >= 0 && !first[scene->hovered].chosen)
        marker_outline(scene, &first[scene->hovered], 0xc0ffffff);
    draw_labels(scene, seen, scene->shows_markers && markers <= MOST_LABELS);
}
