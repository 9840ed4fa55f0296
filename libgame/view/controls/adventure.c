/* The control module for point-and-click adventures. Keys and gamepads walk the player, and aim at what is
 * nearest or at each thing in turn. */
#include <string.h>

#include "view/steering.h"
#include "view/talk/cursors.h"
#include "view/talk/talk.h"
#include "view/talk/targets.h"

enum { NEAR_PIXELS = 32, SMALL_POINTS = 100, POINTER_POINTS = 6 };

typedef struct Adventure {
    Widget widget;
    Steering steering;
    VerbCursor cursor;
    bool by_keys;  /* They were used since the pointer was, so they aim. */
    Point pointer; /* Where that last moved to. */
    Ref picked;    /* By going through the things in turn. */
} Adventure;

/* The pointer */

static void click(GameView *view, const Aim *aim) {
    (void)view_submit(view,
                      &(Command){.type = COMMAND_CLICK,
                                 .target = aim->object.generation ? aim->object : aim->front->outlook.page,
                                 .other = view->now.player,
                                 .point = vec_of(aim->pointer.at)});
}

static void press(GameView *view, PointerButton button) {
    if (button == BUTTON_LEFT) view->held = (Ref){0};
    Aim aim = view_aim(view);
    Verb verb = aim.object.generation ? verb_for(view, aim.object) : VERB_NONE;
    if (button == BUTTON_RIGHT && aim.object.generation) {
        verb_menu_open(view, aim.object, (Rect){view->pointer.x + 1, view->pointer.y, 1, 1});
    } else if (button == BUTTON_RIGHT || !aim.pointer.present) {
        if (aim.front == &view->closeup && ref_equal(view->closeup.outlook.page, view->now.closeup))
            (void)view_act(view, "close", (Ref){0}, (Value){0});
    } else if (buttons_find(&aim.front->sight, aim.object)) {
        view->held = aim.object;
    } else if (verb >= VERB_TALK) {
        verb_do(view, verb, aim.object);
    } else {
        click(view, &aim);
    }
}

static void release(GameView *view) {
    Ref held = view->held;
    view->held = (Ref){0};
    Aim aim = view_aim(view);
    if (held.generation && aim.front && ref_equal(aim.object, held)) click(view, &aim);
}

static bool take_pointer(Adventure *adventure, GameView *view, const Input *input) {
    bool down = input->type == INPUT_POINTER_DOWN;
    adventure->by_keys = false;
    if (input->button == BUTTON_MIDDLE)
        view->attention.hinting = down;
    else if (down)
        press(view, input->button);
    else if (input->button == BUTTON_LEFT)
        release(view);
    return true;
}

/* Keys */

static int64_t squared_distance(Point from, Rect to) {
    int64_t dx = from.x - clamp32(from.x, to.x, to.x + to.w),
            dy = from.y - clamp32(from.y, to.y, to.y + to.h);
    return dx * dx + dy * dy;
}

/* What can be done something with comes before what can only be named, and then the nearest feet win. */
static bool find_nearest(const GameView *view, Target *nearest) {
    Bearing player;
    if (view->now.closeup.generation ||
        !view->session->kind->locate(view->session, view->now.player, &player))
        return false;
    Rect near = rect_grown((Rect){player.point.x, player.point.y, 1, 1}, NEAR_PIXELS);
    Targets targets;
    int64_t least = INT64_MAX;
    targets_find(view, &near, &targets);
    for (const Target *target = targets.items; target < targets.items + targets.count; target++) {
        Rect feet = {target->bounds.x + target->bounds.w / 2, target->bounds.y + target->bounds.h, 0, 0};
        Verb verb = verb_for(view, target->object);
        int64_t distance =
            squared_distance(player.point, feet) + (verb == VERB_NONE || verb == VERB_LOOK ? INT32_MAX : 0);
        if (distance >= least || ref_equal(target->object, view->now.player)) continue;
        least = distance;
        *nearest = *target;
    }
    return least != INT64_MAX;
}

static bool aim_by_keys(const Adventure *adventure, const GameView *view, Target *target) {
    return view->now.may_act &&
           (target_in_sight(view, adventure->picked, target) || find_nearest(view, target));
}

/* Past the last it lets the key go, which then moves the focus on through the window. */
static bool pick_next(Adventure *adventure, const GameView *view, int32_t step, bool wraps) {
    Targets targets;
    targets_find(view, NULL, &targets);
    int32_t place = step > 0 ? 0 : targets.count - 1;
    for (int32_t i = 0; i < targets.count; i++)
        if (ref_equal(targets.items[i].object, adventure->picked)) place = i + step;
    if (wraps && targets.count) place = (place + targets.count) % targets.count;
    bool found = view->now.may_act && place >= 0 && place < targets.count;
    adventure->picked = found ? targets.items[place].object : (Ref){0};
    adventure->by_keys |= found;
    return found;
}

static bool act_by_key(Adventure *adventure, GameView *view, const Input *input) {
    bool acts = talk_means(view, input, DEED_ACT), looks = talk_means(view, input, DEED_LOOK),
         attacks = talk_means(view, input, DEED_ATTACK);
    Target target;
    if (!(acts || looks || attacks) || !aim_by_keys(adventure, view, &target)) return false;
    if (acts)
        verb_do(view, verb_for(view, target.object), target.object);
    else if (looks)
        verb_menu_open(view, target.object, game_view_to_window(view, target.bounds));
    else if (view->session->kind->offers(view->session, target.object).all & OFFER_ATTACK)
        verb_do(view, VERB_ATTACK, target.object);
    else
        return false;
    adventure->by_keys = true;
    return true;
}

static bool take_key(Adventure *adventure, GameView *view, const Input *input) {
    const Viewpoint *now = &view->now;
    Intent intent = input_intent(input);
    bool in_closeup = now->closeup_def != NONE;
    if (!input->repeat && in_closeup && intent == INTENT_CANCEL)
        return (void)view_act(view, "close", (Ref){0}, (Value){0}), true;
    if (view->session->kind->wants_key(view->session, input->key))
        return !input->repeat && ((void)view_act(view, "key", (Ref){0}, value_text(input->key)), true);
    if (intent >= INTENT_NEXT || (intent >= INTENT_LEFT && (in_closeup || !now->player.generation))) {
        bool back = intent == INTENT_PREVIOUS || intent == INTENT_LEFT || intent == INTENT_UP;
        return pick_next(adventure, view, back ? -1 : 1, strcmp(input->key, "tab") != 0);
    }
    return act_by_key(adventure, view, input);
}

/* The arrows always walk. A letter may be a script's, or part of a shortcut. */
static bool may_steer(const GameView *view, const Input *key) {
    return input_intent(key) || talk_is_free(view, key);
}

/* Nobody walks in a close-up, so there the arrows are keys like any other. */
static bool steer(Adventure *adventure, GameView *view, const Input *input) {
    const Viewpoint *now = &view->now;
    bool walks = now->player.generation && now->closeup_def == NONE;
    if (input->type == INPUT_KEY_DOWN && (!walks || !may_steer(view, input))) return false;
    bool free = walks && now->may_act && !view->attention.browsing;
    /* A stick that is left unused moves through lists, as the pad's arrows do. */
    Input own = *input;
    if (own.type == INPUT_STICK && !free) own.dx = own.dy = 0;
    if (!steering_input(&adventure->steering, view->settings, &own) || !now->player.generation)
        return input->type == INPUT_STICK && free;
    Vec heading = steering_heading(&adventure->steering);
    (void)view_submit(
        view,
        &(Command){.type = COMMAND_STEER, .target = now->player, .other = now->player, .point = heading});
    if (!vec_is_zero(heading)) adventure->by_keys = true, adventure->picked = (Ref){0};
    return input->type != INPUT_STICK || free;
}

static bool input(Widget *widget, const Input *input) {
    Adventure *adventure = (Adventure *)widget;
    GameView *view = view_of(widget);
    switch (input->type) {
    case INPUT_POINTER_DOWN:
    case INPUT_POINTER_UP: return take_pointer(adventure, view, input);
    case INPUT_POINTER_MOVE:
        adventure->by_keys &= input->at.x == adventure->pointer.x && input->at.y == adventure->pointer.y;
        adventure->pointer = input->at;
        return false;
    case INPUT_WHEEL: return view->attention.wants_log = input->dy < 0 && !view->bare && view->pieces.log;
    case INPUT_BLUR: view->held = (Ref){0}; return steer(adventure, view, input);
    case INPUT_STICK: return strcmp(input->key, "left stick") == 0 && steer(adventure, view, input);
    case INPUT_KEY_UP: return steer(adventure, view, input);
    case INPUT_KEY_DOWN: return steer(adventure, view, input) || take_key(adventure, view, input);
    default: return false;
    }
}

/* What is shown of the aim */

/* A name stands over the pointer, or over the head of what is small enough for it to hide. */
static Rect name_place(const GameView *view, const Widget *widget, Rect bounds) {
    Rect at =
        rect_grown((Rect){view->pointer.x, view->pointer.y, 0, 0}, widget_pixels(widget, POINTER_POINTS));
    Rect thing = game_view_to_window(view, bounds);
    int32_t rise = thing.h <= widget_pixels(widget, SMALL_POINTS) ? max32(at.y - thing.y, 0) : 0;
    return (Rect){at.x, at.y - rise, at.w, at.h + rise};
}

static Verb mention_pointed(GameView *view, const Widget *widget) {
    Target target;
    if (!target_in_sight(view, view_aim(view).object, &target)) return VERB_NONE;
    Verb verb = verb_for(view, target.object);
    if (view->session->kind->offers(view->session, target.object).own & OFFER_NAME || verb == VERB_APPLY)
        view->attention.mention =
            (Mention){.object = target.object, .at = name_place(view, widget, target.bounds)};
    return verb;
}

static void update(Widget *widget) {
    Adventure *adventure = (Adventure *)widget;
    GameView *view = view_of(widget);
    Verb verb = VERB_NONE;
    Target target;
    if (!adventure->by_keys) adventure->picked = (Ref){0};
    bool aims = !view->bare && view->now.may_act && !view->now.hears_speech && !view->attention.browsing;
    if (aims && (adventure->by_keys || view->pointed_at)) talk_watch_picture(view);
    if (aims && adventure->by_keys && aim_by_keys(adventure, view, &target))
        view->attention.mention = (Mention){target.object, game_view_to_window(view, target.bounds), true};
    if (aims && !adventure->by_keys && view->pointed_at) verb = mention_pointed(view, widget);
    verb_cursor_follow(&adventure->cursor, widget, verb);
}

static void restyled(Widget *widget) {
    verb_cursor_dress(&((Adventure *)widget)->cursor, widget);
}

static void finish(Widget *widget) {
    verb_cursor_free(&((Adventure *)widget)->cursor);
}

const WidgetKind adventure_layer = {.name = "adventure",
                                    .size = sizeof(Adventure),
                                    .traits = LAYER_TRAITS,
                                    .finish = finish,
                                    .restyled = restyled,
                                    .input = input,
                                    .update = update};
