/* While a key is held, a mark and a name on all that can be clicked. */
#include "view/talk/cursors.h"
#include "view/talk/talk.h"
#include "view/talk/targets.h"

typedef struct Hints {
    Widget widget;
    bool shown;
} Hints;

/* What has been drawn, which names keep clear of. */
typedef struct Taken {
    Rect areas[2 * MAX_TARGETS];
    int32_t count;
} Taken;

static bool input(Widget *widget, const Input *input) {
    GameView *view = view_of(widget);
    bool *hinting = &view->attention.hinting, means = settings_means(view->settings, input, DEED_HINTS);
    if (input->type == INPUT_BLUR || (means && input->type == INPUT_KEY_UP)) {
        bool was = *hinting;
        *hinting = false;
        return was && means;
    }
    if (!talk_means(view, input, DEED_HINTS)) return means && *hinting;
    Targets targets;
    targets_find(view, NULL, &targets);
    *hinting = targets.count > 0;
    return *hinting;
}

static void update(Widget *widget) {
    Hints *hints = (Hints *)widget;
    GameView *view = view_of(widget);
    bool shown = view->attention.hinting && view->now.may_act;
    if (shown || hints->shown) widget_redraw(widget);
    hints->shown = shown;
    if (!shown) return;
    view->attention.mention = (Mention){0};
    talk_watch_picture(view);
}

static Rect held_inside(Rect area, Rect room) {
    area.x = max32(min32(area.x, room.x + room.w - area.w), room.x);
    area.y = max32(min32(area.y, room.y + room.h - area.h), room.y);
    return area;
}

static bool is_free(const Taken *taken, Rect area) {
    for (int32_t i = 0; i < taken->count; i++)
        if (rect_overlaps(taken->areas[i], area)) return false;
    return true;
}

/* Under its mark, over it or beside it; in a crowd, nowhere. */
static void paint_name(Widget *widget, Easel *easel, const char *name, Rect mark, Taken *taken) {
    Style style = widget_part(widget, "hint.name", 0);
    Size size = widget_padded(widget, &style, widget_measure_text(widget, name, &style, UNBOUNDED));
    Rect around = rect_grown(mark, widget_pixels(widget, style.gap));
    Point middle = {mark.x + (mark.w - size.w) / 2, mark.y + (mark.h - size.h) / 2};
    const Point corners[] = {{middle.x, around.y + around.h},
                             {middle.x, around.y - size.h},
                             {around.x + around.w, middle.y},
                             {around.x - size.w, middle.y}};
    for (int32_t i = 0; i < COUNT_OF(corners); i++) {
        Rect area = held_inside(rect_at(corners[i], size), widget->area);
        if (!is_free(taken, area)) continue;
        taken->areas[taken->count++] = area;
        easel_box(easel, area, &style, widget->scale);
        widget_draw_line(widget, easel, name, &style, widget_inset(widget, &style, area), ALIGN_CENTER);
        return;
    }
}

static void paint(Widget *widget, Easel *easel) {
    if (!((Hints *)widget)->shown) return;
    GameView *view = view_of(widget);
    Style style = widget_part(widget, "hint.mark", 0);
    Size size = widget_padded(widget, &style, (Size){0});
    Targets targets;
    Taken taken = {0};
    targets_find(view, NULL, &targets);
    for (int32_t i = 0; i < targets.count; i++) {
        Rect seen = rect_intersect(game_view_to_window(view, targets.items[i].bounds), widget->area);
        Rect mark = held_inside(
            rect_at((Point){seen.x + (seen.w - size.w) / 2, seen.y + (seen.h - size.h) / 2}, size),
            widget->area);
        taken.areas[taken.count++] = mark;
        easel_box(easel, mark, &style, widget->scale);
        verb_draw_sign(verb_for(view, targets.items[i].object), easel, widget_inset(widget, &style, mark),
                       style.color.argb);
    }
    for (int32_t i = 0; i < targets.count; i++) {
        Ref object = targets.items[i].object;
        Buffer *name = view_emptied(&view->sentence);
        if (!(view->session->kind->offers(view->session, object).own & OFFER_NAME)) continue;
        verb_add_sentence(view, VERB_NONE, object, name);
        paint_name(widget, easel, buffer_text(name), taken.areas[i], &taken);
        easel->failed |= name->failed;
    }
}

const WidgetKind hints_layer = {.name = "hints_layer",
                                .size = sizeof(Hints),
                                .traits = LAYER_TRAITS,
                                .paint = paint,
                                .input = input,
                                .update = update};
