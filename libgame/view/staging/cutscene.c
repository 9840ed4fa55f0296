/* The layer that frames a cut-scene in bars, and lets the player skip it. */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "ui/widgets/kinds.h"
#include "view/layers.h"

/* In nanoseconds. A press that is shorter than the second is a mere click. */
enum { SLIDING = 300000000, A_CLICK = 200000000, HOLDING = 900000000, A_FRAME = 1000000000 / 60 };

enum { HINT_MARGIN = 8 };

typedef struct Cutscene {
    Widget widget;
    Widget *hint;
    bool playing;
    int64_t since; /* When that last changed, as if the bars had then been at rest. */
    int64_t spent; /* The time of the press that has skipped, or that came too early to. */
    double held;   /* How much of a hold has passed. */
} Cutscene;

static bool can_skip(const GameView *view) {
    const Viewpoint *now = &view->now;
    return view->skipping && now->in_cutscene && !now->options && !now->asked && !now->rushing && !now->ended;
}

static void skip(GameView *view) {
    (void)view_act(view, "skip_cutscene", (Ref){0}, (Value){0});
}

/* How far in the bars are, from 0 to 1. */
static double extent(const Cutscene *scene) {
    double part = fmin((double)(scene->widget.desk->now - scene->since) / SLIDING, 1);
    return scene->playing ? part : 1 - part;
}

/* The layers in front may use the press too, to skip a line, so it is the desk that is asked. */
static void watch_hold(Cutscene *scene, GameView *view) {
    Widget *widget = &scene->widget;
    const Desk *desk = widget->desk;
    const Widget *captor = desk->captor;
    bool pressed = captor && desk->captured_by == BUTTON_LEFT && widget_is_within(captor, &view->widget) &&
                   (captor == &view->widget || !captor->focusable);
    if (pressed && !(can_skip(view) && widget_is_reachable(widget))) scene->spent = desk->last_press_time;
    pressed &= scene->spent != desk->last_press_time;
    double held =
        pressed ? fmax((double)(desk->now - desk->last_press_time - A_CLICK) / (HOLDING - A_CLICK), 0) : 0;
    if (held >= 1) skip(view), held = 0, scene->spent = desk->last_press_time;
    if (held != scene->held) widget_redraw(widget);
    if (pressed) widget_wake(widget, desk->now + A_FRAME);
    scene->held = held;
}

static void show_hint(Cutscene *scene, GameView *view) {
    bool shown = can_skip(view);
    if (shown && !scene->hint) {
        scene->hint = widget_add(&scene->widget, &label_kind);
        widget_put_text(scene->hint, "name", "cutscene.hint");
        widget_put_text(scene->hint, "class", "skip_hint");
        widget_put_text(scene->hint, "place", "top left");
        widget_put(scene->hint, "x", value_whole(HINT_MARGIN));
        widget_put(scene->hint, "y", value_whole(HINT_MARGIN));
        widget_put(scene->hint, "passive", value_truth(true));
    }
    widget_put(scene->hint, "visible", value_truth(shown));
    if (!shown) return;
    const char(*keys)[KEY_NAME_SIZE] = view->settings->keys[DEED_SKIP];
    bool by_pad = view->attention.by_pad && strncmp(keys[KEYS_A_DEED - 1], "pad ", 4) == 0;
    char key[KEY_NAME_SIZE];
    (void)snprintf(key, sizeof key, "%s", by_pad ? keys[KEYS_A_DEED - 1] + 4 : keys[!*keys[0]]);
    if (*key >= 'a' && *key <= 'z') *key = (char)(*key - 'a' + 'A');
    view_put_words(view, scene->hint, "text",
                   by_pad ? "Press {key} to skip"
                   : *key ? "Hold a click or press {key} to skip"
                          : "Hold a click to skip",
                   key);
}

/* Speech keeps clear of the hint. */
static void arrange(Widget *widget, Rect inside) {
    const Widget *hint = ((Cutscene *)widget)->hint;
    stack_arrange(widget, inside);
    if (hint && hint->visible) view_of(widget)->attention.ceiling += hint->area.y + hint->area.h - inside.y;
}

static void start(Widget *widget) {
    Cutscene *scene = (Cutscene *)widget;
    scene->spent = -1;
    scene->since = widget->desk->now - SLIDING;
}

static void update(Widget *widget) {
    Cutscene *scene = (Cutscene *)widget;
    GameView *view = view_of(widget);
    int64_t now = widget->desk->now;
    if (scene->playing != view->now.in_cutscene) {
        scene->playing = view->now.in_cutscene;
        scene->since = now - max64(SLIDING - (now - scene->since), 0);
        widget_redraw(widget);
    }
    if (view->letterbox && now - scene->since < SLIDING) widget_wake(widget, now + A_FRAME);
    watch_hold(scene, view);
    show_hint(scene, view);
}

static void paint(Widget *widget, Easel *easel) {
    double part = extent((Cutscene *)widget);
    if (part <= 0 || !view_of(widget)->letterbox) return;
    Style bar = widget_part(widget, "cutscene.bar", 0);
    Rect area = widget->area;
    /* A small picture keeps most of itself. */
    int32_t height = min32(widget_pixels(widget, bar.height), area.h / 6),
            shown = (int32_t)lround(height * part * (2 - part));
    easel_box(easel, (Rect){area.x, area.y + shown - height, area.w, height}, &bar, widget->scale);
    easel_box(easel, (Rect){area.x, area.y + area.h - shown, area.w, height}, &bar, widget->scale);
}

/* A line under the hint grows while the button is held. */
static void paint_over(Widget *widget, Easel *easel) {
    const Cutscene *scene = (Cutscene *)widget;
    if (scene->held <= 0 || !scene->hint || !scene->hint->visible) return;
    Style style = widget_part(widget, "cutscene.hold", 0);
    Rect line = widget_inset(scene->hint, &scene->hint->style, scene->hint->area);
    line.y += line.h + widget_pixels(widget, style.gap);
    line.h = widget_pixels(widget, style.height);
    line.w = (int32_t)lround(line.w * scene->held);
    easel_box(easel, line, &style, widget->scale);
}

static bool input(Widget *widget, const Input *input) {
    GameView *view = view_of(widget);
    if (!can_skip(view)) return false;
    /* Somebody must use a press, or the desk does not follow it. */
    if (input->type == INPUT_POINTER_DOWN) return input->button == BUTTON_LEFT && !view->now.hears_speech;
    if (input->type != INPUT_KEY_DOWN || !settings_means(view->settings, input, DEED_SKIP)) return false;
    if (!input->repeat) skip(view);
    return true;
}

const WidgetKind cutscene_layer = {.name = "cutscene",
                                   .size = sizeof(Cutscene),
                                   .traits = LAYER_TRAITS,
                                   .start = start,
                                   .arrange = arrange,
                                   .paint = paint,
                                   .paint_over = paint_over,
                                   .input = input,
                                   .update = update};
