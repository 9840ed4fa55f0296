/* The layer that shows the screens which are open, the button that opens them, and their notices. */
#include <math.h>

#include "view/interfaces/interfaces.h"
#include "view/menus/parts.h"

/* In nanoseconds. The first keeps a click that was meant for the last line from starting the game again. */
#define ENDING_DELAY INT64_C(1500000000)
#define NOTICE_TIME INT64_C(2000000000)
#define FAILURE_TIME INT64_C(8000000000)

enum { BUTTON_REACH_POINTS = 72 }; /* From the top: the pointer there, on the right, brings the button out. */
enum { BUTTON_CORNER_POINTS = 46 }; /* The button and its margin. */

/* The menus grow with the text only while they still have this many points to lie in. */
#define LEAST_WIDTH 480.0
#define LEAST_HEIGHT 400.0

typedef struct MenuLayer {
    Widget widget;
    Widget *button, *notice;
    Widget *built[MENU_SCREENS]; /* NULL for one that the host draws. */
    MenuScreen shown[MENU_SCREENS];
    int32_t depth;
    uint64_t revision, notices;
    int64_t ending_due, notice_ends;
} MenuLayer;

static const MenuAction pause_action = {.verb = MENU_OPEN, .screen = SCREEN_PAUSE};

static void paint_bars(Widget *widget, Easel *easel) {
    Rect inside = widget_inset(widget, &widget->style, widget->area);
    int32_t thickness = max32(inside.h / 7, 1), step = (inside.h - thickness) / 2;
    for (int32_t i = 0; i < 3; i++)
        easel_fill(easel, (Rect){inside.x, inside.y + i * step, inside.w, thickness}, thickness / 2.0,
                   widget->style.color.argb);
}

static bool press_bars(Widget *widget, const Input *input) {
    bool fired, used = widget_takes_press(widget, input, &fired);
    if (fired) menus_ask(view_of(widget), pause_action);
    return used;
}

/* The bottom of the lowest of an author's widgets that lie on a spot, or else its top. One that is taller
 * than `most` only lays others out, or cannot be got round. */
static int32_t bottom_on(const Widget *widget, Rect spot, int32_t most) {
    int32_t bottom = spot.y;
    if (!widget->visible || rect_is_empty(rect_intersect(widget->area, spot))) return bottom;
    if (widget->area.h <= most) return widget->area.y + widget->area.h;
    EACH_WIDGET(child, widget) bottom = max32(bottom, bottom_on(child, spot, most));
    return bottom;
}

/* In points: how far down the button goes, to be clear of what the author has put in its corner. */
static int32_t button_drop(const Widget *layer) {
    const Widget *authors = layer->previous;
    while (authors && authors->kind != &interfaces_layer) authors = authors->previous;
    Rect area = layer->area;
    int32_t side = widget_pixels(layer, BUTTON_CORNER_POINTS), most = area.h / 2;
    Rect spot = {area.x + area.w - side, area.y, side, side};
    while (authors && spot.y - area.y <= most) {
        int32_t bottom = bottom_on(authors, spot, most);
        if (bottom == spot.y) return (int32_t)ceil((spot.y - area.y) / layer->scale);
        spot.y = bottom;
    }
    return 0;
}

static void show_button(MenuLayer *layer, GameView *view, bool wanted) {
    static const WidgetKind kind = {
        .name = "menu_button", .size = sizeof(Widget), .paint = paint_bars, .input = press_bars};
    Widget *widget = &layer->widget;
    const Desk *desk = widget->desk;
    Rect reach = widget->area;
    reach.x += reach.w - reach.w / 3, reach.w /= 3;
    int32_t drop = button_drop(widget);
    reach.h = min32(reach.h, widget_pixels(widget, drop + BUTTON_REACH_POINTS));
    wanted = wanted && desk->pointer_inside && rect_contains(reach, desk->pointer) &&
             (!desk->captor || desk->captor == layer->button) && game_def_menus(view->session->game)->button;
    if (wanted && !layer->button) {
        layer->button = widget_add(widget, &kind);
        widget_put_text(layer->button, "name", "menu_button");
        widget_put_text(layer->button, "place", "top right");
        widget_put(layer->button, "x", value_whole(10));
    }
    widget_put(layer->button, "y", value_whole(drop + 10));
    widget_put(layer->button, "visible", value_truth(wanted));
}

static void show_screens(MenuLayer *layer, GameView *view, const Menus *menus, int32_t depth) {
    int32_t same = 0;
    while (same < min32(depth, layer->depth) && layer->shown[same] == menus->open[same]) same++;
    if (same == depth && same == layer->depth && layer->revision == menus->revision) return;
    layer->revision = menus->revision;
    while (layer->depth > same) widget_destroy(layer->built[--layer->depth]);
    for (; layer->depth < depth; layer->depth++) {
        MenuScreen screen = layer->shown[layer->depth] = menus->open[layer->depth];
        layer->built[layer->depth] =
            menus->hosted >> screen & 1 ? NULL : screen_add(view, &layer->widget, screen);
    }
    /* A question lies over what it is about, and the title's picture stays behind all. */
    int32_t top = depth - 1 - (depth && menus->open[depth - 1] == SCREEN_CONFIRM);
    for (int32_t i = 0; i < depth; i++) {
        Widget *screen = layer->built[i], *front = widget_find(screen, "front");
        bool stays = layer->shown[i] == SCREEN_TITLE;
        widget_put(screen, "visible", value_truth(i >= top || stays));
        if (stays) widget_put(front, "visible", value_truth(i >= top));
        if (screen) screen_refresh(view, screen, layer->shown[i]);
    }
    /* The title is no place for the game's own interface. */
    for (Widget *under = layer->widget.previous; under; under = under->previous)
        widget_put(under, "opacity", depth && menus->open[0] == SCREEN_TITLE ? value_whole(0) : (Value){0});
    widget_raise(layer->notice);
}

static void show_notice(MenuLayer *layer, GameView *view, const Menus *menus, bool on_stage) {
    Widget *widget = &layer->widget;
    bool fresh = layer->notices != menus->notices && on_stage, failure = menus->cause.kind;
    layer->notices = menus->notices;
    if (layer->notice && (fresh || widget->desk->now >= layer->notice_ends))
        widget_destroy(layer->notice), layer->notice = NULL;
    if (fresh) {
        layer->notice =
            menus_build(view, widget,
                        "<column name='menu_notice' class='menu_notice' place='top' y='14' passive='true'>"
                        "<label name='words' text_align='center'/><label name='cause' class='menu_cause' "
                        "text_align='center'/></column>");
        layer->notice_ends = widget->desk->now + (failure ? FAILURE_TIME : NOTICE_TIME);
        if (failure) widget_put_text(layer->notice, "class", "menu_notice menu_failure");
        view_put_text(view, widget_find(layer->notice, "words"), "text", value_text(menus->notice));
        widget_put_text(widget_find(layer->notice, "cause"), "text", failure ? menus->cause.message : "");
        widget_put(widget_find(layer->notice, "cause"), "visible", value_truth(failure));
    }
    if (layer->notice) widget_wake(widget, layer->notice_ends);
}

static void await_ending(MenuLayer *layer, GameView *view, bool waits) {
    int64_t now = layer->widget.desk->now;
    layer->ending_due = !waits ? NEVER : min64(layer->ending_due, now + ENDING_DELAY);
    if (now >= layer->ending_due)
        menus_ask(view, (MenuAction){.verb = MENU_OPEN, .screen = SCREEN_ENDING});
    else
        widget_wake(&layer->widget, layer->ending_due);
}

static void fit(Widget *widget) {
    const Widget *around = widget->parent;
    double room = fmin(around->area.w / LEAST_WIDTH, around->area.h / LEAST_HEIGHT) / around->scale;
    widget_put(widget, "zoom", value_number(number_of((int64_t)fmax(fmin(room * 20, 20), 5)) / 20));
}

static void start(Widget *widget) {
    ((MenuLayer *)widget)->ending_due = NEVER;
    ((MenuLayer *)widget)->notices = view_of(widget)->host.menus->notices;
}

static void update(Widget *widget) {
    MenuLayer *layer = (MenuLayer *)widget;
    GameView *view = view_of(widget);
    const Menus *menus = view->host.menus;
    bool on_stage = menus->stage == view;
    fit(widget);
    show_screens(layer, view, menus, on_stage ? menus->depth : 0);
    show_button(layer, view, !menus->depth);
    show_notice(layer, view, menus, on_stage);
    await_ending(layer, view, on_stage && menus->ended && !menus->depth && !menus->replaying);
}

/* The key is taken last, so that it first closes whatever else is open. */
static bool overhear(Widget *widget, const Input *input, Widget *at) {
    GameView *view = view_of(widget);
    const Menus *menus = view->host.menus;
    if (input->type != INPUT_KEY_DOWN || input->repeat ||
        !settings_means(view->settings, input, DEED_PAUSE) || !widget_is_within(at, &view->widget) ||
        !widget_is_reachable(widget) || (menus->depth && !menus_pause(menus)))
        return false;
    menus_ask(view, menus->depth ? (MenuAction){.verb = MENU_BACK} : pause_action);
    return true;
}

/* A game that is paused takes no input, even where the menus are not drawn. */
static bool input(Widget *widget, const Input *input) {
    GameView *view = view_of(widget);
    if (!menus_pause(view->host.menus)) return false;
    (void)overhear(widget, input, &view->widget);
    return input->type == INPUT_KEY_DOWN || input->type == INPUT_POINTER_DOWN || input->type == INPUT_WHEEL ||
           (input->type == INPUT_STICK && (input->dx != 0 || input->dy != 0));
}

const WidgetKind menus_layer = {.name = "menus",
                                .size = sizeof(MenuLayer),
                                .traits = LAYER_TRAITS,
                                .start = start,
                                .input = input,
                                .overhear = overhear,
                                .update = update};
