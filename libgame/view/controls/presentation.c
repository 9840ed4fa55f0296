/* The control module for presentations: pages that are turned, and buttons on them. */
#include <math.h>
#include <string.h>

#include "view/layers.h"

/* A flick on a touch pad is many notches, and means one page. */
enum { NANOSECONDS_A_TURN = 250000000 };

typedef struct Presentation {
    Widget widget;
    Ref focus; /* The button that keys have chosen, or nothing. */
    Rect ring; /* Where that is in the window. */
    int64_t era;
    double notches;
    int64_t wheel_rests; /* Until that time. */
} Presentation;

static bool act(GameView *view, const char *name) {
    (void)view_act(view, name, (Ref){0}, (Value){0});
    return true;
}

static void click(GameView *view, Ref object, Point at) {
    (void)view_submit(
        view,
        &(Command){.type = COMMAND_CLICK, .target = object, .other = view->now.player, .point = vec_of(at)});
}

static bool press(GameView *view, PointerButton button) {
    const Session *session = view->session;
    view->held = (Ref){0};
    Aim aim = view_aim(view);
    uint32_t offers = button == BUTTON_LEFT ? session->kind->offers(session, aim.object).all : 0;
    if (offers & OFFER_PRESS)
        view->held = aim.object;
    else if (offers & OFFER_CLICK)
        click(view, aim.object, aim.pointer.at);
    else
        act(view, view->now.closeup_def != NONE ? "close" : button == BUTTON_LEFT ? "next" : "previous");
    return true;
}

static bool release(GameView *view) {
    Ref held = view->held;
    view->held = (Ref){0};
    Aim aim = view_aim(view);
    if (held.generation && ref_equal(aim.object, held)) click(view, held, aim.pointer.at);
    return true;
}

static bool roll(Presentation *show, GameView *view, const Input *input) {
    int64_t now = show->widget.desk->now;
    if (now < show->wheel_rests) return true;
    show->notches += input->dx + input->dy;
    if (fabs(show->notches) < 1) return true;
    act(view, show->notches > 0 ? "next" : "previous");
    show->notches = 0;
    show->wheel_rests = now + NANOSECONDS_A_TURN;
    return true;
}

/* The button in view that was defined next after the one in focus, or with a `way` of -1 before it. */
static Ref neighbour(const GameView *view, Ref focus, int64_t way) {
    const ShownPage *front = game_view_front(view);
    if (!front) return (Ref){0};
    const Sight *sight = &front->sight;
    int64_t from = INT64_MIN, best = INT64_MAX;
    Ref found = {0};
    for (int32_t i = 0; focus.generation && i < sight->figures.count; i++)
        if (ref_equal(sight->figures.items[i].object, focus)) from = way * sight->figures.items[i].order;
    for (int32_t i = 0; i < sight->figures.count; i++) {
        const Figure *figure = &sight->figures.items[i];
        int64_t rank = way * figure->order;
        if (rank > from && rank < best && buttons_find(sight, figure->object) &&
            rect_overlaps(view->session->kind->aspect(view->session, figure->object).bounds,
                          front->outlook.camera.seen))
            best = rank, found = figure->object;
    }
    return found;
}

/* Past the last button none has it, so that the key which presses turns the page again. */
static bool move_focus(Presentation *show, const GameView *view, int64_t way) {
    show->focus = neighbour(view, show->focus, way);
    widget_redraw(&show->widget);
    return show->focus.generation;
}

static bool is_key(const Input *input, const char *a, const char *b) {
    return strcmp(input->key, a) == 0 || strcmp(input->key, b) == 0;
}

static bool take_key(Presentation *show, GameView *view, const Input *input) {
    const Session *session = view->session;
    const Settings *settings = view->settings;
    Intent intent = input_intent(input);
    if (session->kind->wants_key(session, input->key))
        return input->repeat || view_act(view, "key", (Ref){0}, value_text(input->key));
    if (intent == INTENT_CANCEL) return view->now.closeup_def != NONE && act(view, "close");
    if (strcmp(input->key, "tab") == 0) return move_focus(show, view, intent == INTENT_PREVIOUS ? -1 : 1);
    bool up = settings_means(settings, input, DEED_UP);
    if (up || settings_means(settings, input, DEED_DOWN)) return move_focus(show, view, up ? -1 : 1), true;

    bool accepts = intent == INTENT_ACCEPT || settings_means(settings, input, DEED_ACT),
         on = settings_means(settings, input, DEED_RIGHT) || is_key(input, "pagedown", "pad right shoulder"),
         back = settings_means(settings, input, DEED_LEFT) || is_key(input, "pageup", "pad left shoulder");
    if (input->repeat || !(accepts || on || back)) return accepts || on || back;
    if (!accepts || !show->focus.generation) return act(view, back ? "previous" : "next");
    Rect bounds = session->kind->aspect(session, show->focus).bounds;
    click(view, show->focus, (Point){bounds.x + bounds.w / 2, bounds.y + bounds.h / 2});
    return true;
}

/* A button loses the focus when it is no longer on the page in front. */
static void mind_focus(Widget *widget) {
    Presentation *show = (Presentation *)widget;
    const GameView *view = view_of(widget);
    const Session *session = view->session;
    if (show->era != session->tidings.era) show->focus = (Ref){0};
    show->era = session->tidings.era;
    Aspect aspect = session->kind->aspect(session, show->focus);
    if (!aspect.page.generation ||
        !ref_equal(aspect.page, view->now.closeup_def == NONE ? view->now.page : view->now.closeup))
        show->focus = (Ref){0};
    Rect ring = show->focus.generation ? game_view_to_window(view, aspect.bounds) : (Rect){0};
    if (!rect_equal(ring, show->ring)) widget_redraw(widget);
    show->ring = ring;
}

static void update(Widget *widget) {
    const GameView *view = view_of(widget);
    const Session *session = view->session;
    bool clicks = view->pieces.cursors && view->now.may_act &&
                  session->kind->offers(session, view_aim(view).object).all & (OFFER_PRESS | OFFER_CLICK);
    widget_put(widget, "cursor", value_text(clicks ? "hand" : NULL));
    mind_focus(widget);
}

static bool input(Widget *widget, const Input *input) {
    Presentation *show = (Presentation *)widget;
    GameView *view = view_of(widget);
    mind_focus(widget);
    switch (input->type) {
    case INPUT_POINTER_DOWN:
        show->focus = (Ref){0};
        return input->button != BUTTON_MIDDLE && press(view, input->button);
    case INPUT_POINTER_UP: return input->button == BUTTON_LEFT && release(view);
    case INPUT_WHEEL: return roll(show, view, input);
    case INPUT_KEY_DOWN: return take_key(show, view, input);
    case INPUT_BLUR: view->held = (Ref){0}; return false;
    default: return false;
    }
}

static void paint(Widget *widget, Easel *easel) {
    Rect ring = ((Presentation *)widget)->ring;
    if (rect_is_empty(ring)) return;
    Style style = widget_part(widget, "presentation.focus", 0);
    easel_box(easel, rect_grown(ring, widget_pixels(widget, style.gap + style.border)), &style,
              widget->scale);
}

const WidgetKind presentation_layer = {.name = "presentation",
                                       .size = sizeof(Presentation),
                                       .traits = LAYER_TRAITS,
                                       .paint = paint,
                                       .input = input,
                                       .update = update};
