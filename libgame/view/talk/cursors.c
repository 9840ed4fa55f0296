#include "view/talk/cursors.h"

#include <math.h>

#include "view/talk/talk.h"

enum { SIGN_UNITS = 16, STROKE_POINTS = 9 };

/* A line through points on a grid of SIGN_UNITS. */
typedef struct Stroke {
    Verb verb;
    int32_t count;
    Spot points[STROKE_POINTS];
} Stroke;

/* clang-format off */
static const Stroke strokes[] = {
    {VERB_NONE, 5, {{5, 2.5}, {5, 13.5}, {8, 10.5}, {12.5, 10.5}, {5, 2.5}}},
    {VERB_LOOK, 7, {{1, 8}, {3, 5.3}, {5.5, 3.9}, {8, 3.5}, {10.5, 3.9}, {13, 5.3}, {15, 8}}},
    {VERB_LOOK, 7, {{1, 8}, {3, 10.7}, {5.5, 12.1}, {8, 12.5}, {10.5, 12.1}, {13, 10.7}, {15, 8}}},
    {VERB_TALK, 9, {{3, 3}, {13, 3}, {14, 4}, {14, 10}, {13, 11}, {8, 11}, {5, 14}, {5, 11}, {3, 11}}},
    {VERB_TALK, 4, {{3, 11}, {2, 10}, {2, 4}, {3, 3}}},
    {VERB_TAKE, 4, {{2.5, 10}, {2.5, 13.5}, {13.5, 13.5}, {13.5, 10}}},
    {VERB_TAKE, 2, {{8, 10}, {8, 2}}},
    {VERB_TAKE, 3, {{4.5, 5.5}, {8, 2}, {11.5, 5.5}}},
    {VERB_LEAVE, 4, {{7, 2.5}, {2.5, 2.5}, {2.5, 13.5}, {7, 13.5}}},
    {VERB_LEAVE, 2, {{6.5, 8}, {14, 8}}},
    {VERB_LEAVE, 3, {{11, 5}, {14, 8}, {11, 11}}},
    {VERB_ATTACK, 5, {{5, 9}, {11, 2.5}, {13.5, 2.5}, {13.5, 5}, {7, 11}}},
    {VERB_ATTACK, 2, {{3.5, 7.5}, {8.5, 12.5}}},
    {VERB_ATTACK, 2, {{6, 10}, {2.5, 13.5}}},
};

static const char *const parts[VERBS] = {
    [VERB_NONE] = "pointer.walk",   [VERB_HOLD] = "pointer.click",    [VERB_PRESS] = "pointer.click",
    [VERB_LEAVE] = "pointer.leave", [VERB_CLICK] = "pointer.click",   [VERB_TAKE] = "pointer.take",
    [VERB_TALK] = "pointer.talk",   [VERB_USE] = "pointer.use",       [VERB_ATTACK] = "pointer.attack",
    [VERB_LOOK] = "pointer.look",   [VERB_APPLY] = "pointer.item",
};
/* clang-format on */

void verb_draw_sign(Verb verb, Easel *easel, Rect area, uint32_t color) {
    double unit = (double)area.w / SIGN_UNITS;
    if (verb != VERB_LOOK && verb != VERB_TALK && verb != VERB_TAKE && verb != VERB_LEAVE &&
        verb != VERB_ATTACK)
        verb = VERB_NONE;
    for (const Stroke *stroke = strokes; stroke < strokes + COUNT_OF(strokes); stroke++) {
        Spot points[STROKE_POINTS];
        if (stroke->verb != verb) continue;
        for (int32_t i = 0; i < stroke->count; i++)
            points[i] =
                (Spot){area.x + stroke->points[i].x * unit - 0.5, area.y + stroke->points[i].y * unit - 0.5};
        easel_line(easel, points, stroke->count, 1.6 * unit, color);
    }
    if (verb == VERB_LOOK) easel_fill(easel, rect_grown(area, -(int32_t)lround(unit * 6)), area.w, color);
}

/* An arrow, and by its tail a badge. */
static void draw(const VerbCursor *cursor, const Style *style, Easel *easel, int32_t side) {
    static const Spot arrow[] = {{1.5, 1.5}, {1.5, 17}, {6, 12.5}, {12.5, 12.5}, {1.5, 1.5}};
    double scale = cursor->scale;
    int32_t start = (int32_t)lround(11 * scale);
    Rect badge = {start, start, side - start, side - start};
    easel_box(easel, badge, style, scale);
    if (cursor->item.picture)
        icon_draw(&cursor->item, easel, rect_grown(badge, -(int32_t)lround(2 * scale)));
    else
        verb_draw_sign(cursor->verb, easel, rect_grown(badge, -(int32_t)lround(5 * scale)),
                       style->color.argb);
    Spot points[COUNT_OF(arrow)];
    for (int32_t i = 0; i < COUNT_OF(arrow); i++) points[i] = (Spot){arrow[i].x * scale, arrow[i].y * scale};
    easel_polygon(easel, points, COUNT_OF(arrow) - 1, style->color.argb);
    for (int32_t i = 0; i < COUNT_OF(arrow); i++) points[i].x -= 0.5, points[i].y -= 0.5;
    easel_line(easel, points, COUNT_OF(arrow), 1.2 * scale, style->outline_color.argb);
}

static Picture *make_picture(const VerbCursor *cursor, const Widget *widget, const Style *style) {
    int32_t side = (int32_t)lround((cursor->item.picture ? 47 : 37) * cursor->scale);
    Marks marks = {0};
    Easel easel = {.marks = &marks, .clip = {0, 0, side, side}, .opacity = 1};
    Canvas canvas;
    Error error;
    draw(cursor, style, &easel, side);
    Picture *picture = picture_blank((Size){side, side}, widget->desk->toolkit->kernels, &canvas, &error);
    for (int32_t i = 0; picture && i < marks.count; i++) {
        const Mark *mark = &marks.items[i];
        easel.failed |=
            (mark->picture && !picture_prepare(mark->picture, &error)) || !mark_paint(mark, &canvas);
    }
    if (picture) picture_blank_done(picture);
    if (!picture || easel.failed) desk_fail_memory(widget->desk);
    marks_clear(&marks);
    ARRAY_FREE(&marks);
    return picture;
}

/* The widget's style borrows it. */
static void drop_picture(VerbCursor *cursor, Widget *widget) {
    if (widget->style.cursor_image == cursor->picture) widget->style.cursor_image = NULL;
    picture_release(cursor->picture);
    cursor->picture = NULL;
}

void verb_cursor_follow(VerbCursor *cursor, Widget *widget, Verb verb) {
    GameView *view = view_of(widget);
    if (view->bare || !view->pieces.cursors) return;
    Ref in_hand = view->attention.in_hand;
    Aspect item = in_hand.generation ? talk_aspect(view, in_hand) : (Aspect){.icon = NONE};
    bool waits = view->now.in_cutscene && !view->now.options && !view->now.asked;
    if (in_hand.generation) verb = VERB_APPLY;
    if (!icon_follow(&cursor->item, view, item.icon, item.icon_frame) && cursor->verb == verb &&
        cursor->waits == waits)
        return;
    cursor->verb = verb;
    cursor->waits = waits;
    drop_picture(cursor, widget);
    widget_changed(widget);
}

void verb_cursor_dress(VerbCursor *cursor, Widget *widget) {
    const GameView *view = view_of(widget);
    if (view->bare || !view->pieces.cursors) return;
    Style part = widget_part(widget, cursor->waits ? "pointer.wait" : parts[cursor->verb], 0),
          *style = &widget->style;
    if (!part.cursor && !part.cursor_image && cursor->verb && !cursor->waits) {
        /* It is as large as the system's own, however large the game is. */
        double scale = fmin(widget->desk->scale, 4);
        if (cursor->scale != scale) drop_picture(cursor, widget);
        cursor->scale = scale;
        if (!cursor->picture) cursor->picture = make_picture(cursor, widget, &part);
        part.cursor_image = cursor->picture;
        part.cursor_x = part.cursor_y = (int32_t)scale;
        part.cursor_scale = 1;
    }
    style->cursor = part.cursor;
    style->cursor_image = part.cursor_image;
    style->cursor_x = part.cursor_x;
    style->cursor_y = part.cursor_y;
    style->cursor_scale = part.cursor_scale;
}

void verb_cursor_free(VerbCursor *cursor) {
    picture_release(cursor->picture);
    icon_free(&cursor->item);
}
