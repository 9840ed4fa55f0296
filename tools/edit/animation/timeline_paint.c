/* Draws the timeline: a ruler, the frames as wide as they are long, and a row each of sounds and messages. */
#include <math.h>
#include <stdio.h>

#include "base/geometry.h"
#include "tools/edit/animation/animator.h"

enum { CAPTION = 15, LEAST_MARK_GAP = 56 };

static const uint32_t ground = 0xff17181c, band = 0xff202227, block = 0xff3a3d45, block_lit = 0xff474b55,
                      line = 0xff33363d, ink = 0xffe6e8ec, faint = 0xff9aa0ab, own_time = 0xffffd166,
                      playhead = 0xffff5d5d, cue_colors[CUE_ROWS] = {0xff2f7d5b, 0xff7a55b3};

/* Places are in points. */
typedef struct Painter {
    const Animator *animator;
    const Timeline *timeline;
    gm_engine *engine;
    gm_handle canvas;
    double scale, width;
    uint32_t accent;
} Painter;

/* Cut down to little more than the canvas. */
static gm_rect area_of(const Painter *painter, double left, double top, double right, double bottom) {
    int32_t x = (int32_t)lround(fmin(fmax(left, -8), painter->width + 8) * painter->scale),
            end = (int32_t)lround(fmin(fmax(right, -8), painter->width + 8) * painter->scale),
            y = (int32_t)lround(top * painter->scale);
    return (gm_rect){x, y, max32(end - x, 0), (int32_t)lround(bottom * painter->scale) - y};
}

static void box(const Painter *painter, gm_rect area, uint32_t color, double width) {
    gm_pen pen;
    gm_pen_init(&pen, sizeof pen);
    pen.color = color, pen.width = round(width * painter->scale);
    gm_picture_rectangle(painter->engine, painter->canvas, &area, &pen);
}

static gm_text_desc lettering(const Painter *painter, uint32_t color) {
    gm_text_desc desc;
    gm_text_desc_init(&desc, sizeof desc);
    desc.font_size = 11 * painter->scale, desc.color = color;
    desc.font = ui_font(painter->animator->editor);
    return desc;
}

static double text_width(const Painter *painter, const char *text) {
    gm_text_desc desc = lettering(painter, ink);
    gm_text_info info = {0};
    gm_text_measure(painter->engine, text, &desc, &info, sizeof info);
    return info.width / painter->scale;
}

static void write(const Painter *painter, double x, double y, const char *text, uint32_t color) {
    gm_text_desc desc = lettering(painter, color);
    if (x < -painter->width || x > painter->width) return;
    gm_text_draw(painter->engine, painter->canvas, (int32_t)lround(x * painter->scale),
                 (int32_t)lround(y * painter->scale), text, &desc);
}

static double step_x(const Painter *painter, int32_t step) {
    return timeline_x(painter->timeline, painter->timeline->starts.items[step]);
}

static void draw_ruler(const Painter *painter) {
    const Timeline *timeline = painter->timeline;
    double least = LEAST_MARK_GAP / timeline->zoom, gap = pow(10, floor(log10(least)));
    gap *= least > 5 * gap ? 10 : least > 2 * gap ? 5 : 2;
    for (int64_t i = (int64_t)(timeline->scroll / timeline->zoom / gap) * 5;; i++) {
        double seconds = (double)i * gap / 5, x = timeline_x(timeline, seconds);
        if (x > painter->width) return;
        box(painter, area_of(painter, x, i % 5 ? RULER_END - 4 : 4, x + 1, RULER_END),
            i % 5 ? block_lit : faint, 0);
        char text[32];
        snprintf(text, sizeof text, "%g s", seconds);
        if (i % 5 == 0) write(painter, x + 4, 1, text, faint);
    }
}

static void draw_thumbnail(const Painter *painter, int32_t frame, double left, double room, double opacity) {
    const Animator *animator = painter->animator;
    const double top = RULER_END + 4, height = FRAMES_END - CAPTION - top - 1;
    gm_handle picture =
        frame < animator->frame_count ? preview_frame(animator->project, animator->image, frame) : 0;
    room = fmin(room - 4, 1.3 * height);
    if (room < 6 || left + room < 0) return;
    if (!picture) {
        icon_draw(painter->engine, painter->canvas, "warning", (left + 4) * painter->scale,
                  (top + 16) * painter->scale, 16 * painter->scale, own_time);
        return;
    }
    double scale = fmin(room / animator->width, height / animator->height) * painter->scale;
    gm_blit_desc desc;
    gm_blit_desc_init(&desc, sizeof desc);
    desc.scale_x = desc.scale_y = scale = scale >= 1 ? floor(scale) : scale;
    desc.smooth = scale < 1;
    desc.opacity = opacity;
    desc.x = round((left + 2 + room / 2) * painter->scale - animator->width * scale / 2);
    desc.y = round((top + height / 2) * painter->scale - animator->height * scale / 2);
    gm_picture_blit(painter->engine, painter->canvas, picture, &desc);
}

static void draw_step(const Painter *painter, int32_t index) {
    const Animator *animator = painter->animator;
    const Timeline *timeline = painter->timeline;
    const Step *step = &animator->steps.items[index];
    double left = step_x(painter, index) + 1, right = step_x(painter, index + 1) - 1;
    int32_t first = selection_first(animator);
    bool selected = index >= first && index < first + selection_count(animator),
         aimed = timeline->step == index;
    gm_rect area = area_of(painter, left, RULER_END + 2, fmax(right, left + 1), FRAMES_END - 1);
    box(painter, area, aimed && timeline->grip == GRIP_STEP ? block_lit : block, 0);
    if (selected) box(painter, area, (painter->accent & 0xffffff) | 0x50000000, 0);
    box(painter, area_of(painter, left, FRAMES_END - CAPTION - 1, right, FRAMES_END - 1), 0x50000000, 0);
    bool lifted = selected && timeline->held && timeline->dragged && timeline->grip == GRIP_STEP;
    draw_thumbnail(painter, step->frame, left, right - left,
                   lifted || animator->unpicked == animator->action ? 0.35 : 1);
    char number[16], time[32];
    snprintf(number, sizeof number, "%d", step->frame);
    snprintf(time, sizeof time, "%g s", step->seconds);
    double number_width = text_width(painter, number),
           time_width = step->seconds > 0 ? text_width(painter, time) : 0;
    bool numbered = number_width + time_width + (time_width > 0 ? 12 : 6) < right - left;
    if (numbered) write(painter, left + 4, FRAMES_END - CAPTION - 2, number, ink);
    if (time_width > 0 && time_width + 2 < right - left)
        write(painter, right - time_width - (numbered ? 4 : 1), FRAMES_END - CAPTION - 2, time, own_time);
    if (selected) box(painter, area, painter->accent, 2);
    if (aimed && timeline->grip == GRIP_EDGE)
        box(painter, area_of(painter, right - 1, RULER_END + 2, right + 2, FRAMES_END - 1), ink, 0);
    box(painter, area_of(painter, right + 1, FRAMES_END, right + 2, TIMELINE_HEIGHT), line, 0);
}

static void draw_cue(const Painter *painter, CueRow row, int32_t step, const char *text, bool lit) {
    double left = step_x(painter, step) + 1, top = FRAMES_END + (double)row * CUE_HEIGHT;
    if (left > painter->width) return;
    gm_rect area = area_of(painter, left, top + 2,
                           fmax(step_x(painter, step + 1) - 1, left + text_width(painter, text) + 10),
                           top + CUE_HEIGHT - 2);
    box(painter, area, cue_colors[row], 0);
    box(painter, area, lit ? ink : ground, 1);
    write(painter, left + 5, top + 3, text, 0xffffffff);
}

static void draw_cues(const Painter *painter, CueRow row) {
    const Animator *animator = painter->animator;
    const Timeline *timeline = painter->timeline;
    const Project *project = animator->project;
    bool aimed = timeline->grip == GRIP_CUE && timeline->row == row;
    Node own = aimed ? cue_find(project, animator->action, timeline->step, row) : 0;
    if (aimed && !own)
        icon_draw(painter->engine, painter->canvas, "plus",
                  (fmax(step_x(painter, timeline->step), 0) + 6) * painter->scale,
                  (FRAMES_END + (double)row * CUE_HEIGHT + 5) * painter->scale, 12 * painter->scale, faint);
    for (Node cue = node_first(project, animator->action); cue; cue = node_next(project, cue)) {
        int32_t step =
            cue == own && timeline->held ? timeline_step_at(timeline, timeline->x) : cue_step(project, cue);
        const char *text = cue_value(project, cue, row);
        if (text && step >= 0 && step < animator->steps.count)
            draw_cue(painter, row, step, text, cue == own || step == player_step(animator));
    }
}

static void draw_playhead(const Painter *painter) {
    const Animator *animator = painter->animator;
    double seconds = fmod(floor(animator->ticks) / GM_TICKS_A_SECOND,
                          painter->timeline->starts.items[animator->steps.count]);
    double x = timeline_x(painter->timeline, seconds), scale = painter->scale;
    if (x < 0 || x > painter->width) return;
    box(painter, area_of(painter, x, RULER_END, x + 1, TIMELINE_HEIGHT), playhead, 0);
    gm_pen pen;
    gm_pen_init(&pen, sizeof pen);
    pen.color = playhead, pen.smooth = 1;
    const double head[] = {(x - 5) * scale,         (RULER_END - 7) * scale, (x + 6) * scale,
                           (RULER_END - 7) * scale, (x + 0.5) * scale,       (RULER_END + 1) * scale};
    gm_picture_polygon(painter->engine, painter->canvas, head, 3, &pen);
}

static void draw_action(const Painter *painter) {
    const Timeline *timeline = painter->timeline;
    draw_ruler(painter);
    int32_t last = timeline_step_at(timeline, painter->width);
    /* Of many within one point, only the first is drawn. */
    for (int32_t i = timeline_step_at(timeline, GUTTER); i <= last;
         i = max32(i + 1, timeline_step_at(timeline, step_x(painter, i) + 1)))
        draw_step(painter, i);
    for (CueRow row = 0; row < CUE_ROWS; row++) draw_cues(painter, row);
    draw_playhead(painter);
    if (!timeline->held || !timeline->dragged || timeline->grip != GRIP_STEP) return;
    double x = step_x(painter, timeline_gap_at(timeline, timeline->x));
    draw_thumbnail(painter, painter->animator->steps.items[timeline->step].frame, timeline->x - 24, 48, 0.9);
    box(painter, area_of(painter, x - 1.5, RULER_END, x + 2, FRAMES_END + 2), ink, 0);
}

static void draw_gutter(const Painter *painter) {
    box(painter, area_of(painter, 0, 0, GUTTER - 2, TIMELINE_HEIGHT), band, 0);
    write(painter, 8, (RULER_END + FRAMES_END) / 2.0 - 8, "Frames", faint);
    write(painter, 8, FRAMES_END + 3, "Sounds", faint);
    write(painter, 8, FRAMES_END + CUE_HEIGHT + 3, "Messages", faint);
    const double rules[] = {RULER_END, FRAMES_END, FRAMES_END + CUE_HEIGHT};
    for (int32_t i = 0; i < COUNT_OF(rules); i++)
        box(painter, area_of(painter, 0, rules[i], painter->width, rules[i] + 1), line, 0);
}

void timeline_paint(Animator *animator) {
    Editor *editor = animator->editor;
    Painter painter = {animator, &animator->timeline, animator->engine, .scale = ui_scale(editor),
                       .accent = ui_color(editor, "accent")};
    painter.width = ui_area(editor, animator->timeline.widget).width / painter.scale;
    if (gm_widget_get_picture(painter.engine, animator->timeline.widget, &painter.canvas) != GM_OK ||
        !painter.canvas)
        return;
    gm_picture_fill(painter.engine, painter.canvas, NULL, ground);
    box(&painter, area_of(&painter, 0, 0, painter.width, RULER_END), band, 0);
    if (animator->steps.count)
        draw_action(&painter);
    else
        write(&painter, GUTTER + 12, (RULER_END + FRAMES_END) / 2.0 - 8,
              animator->action
                  ? "The frames of this action cannot be read. Pick some from the sheet to replace them."
                  : "An action is a run of frames, such as a walk. Press + under the list to make one.",
              faint);
    draw_gutter(&painter);
    gm_destroy(painter.engine, painter.canvas);
}
