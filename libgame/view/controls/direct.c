/* The control module for walking by keys or a gamepad, and acting on what is faced. */
#include "view/controls/controls.h"
#include "view/steering.h"
#include "view/talk/talk.h"
#include "view/talk/verbs.h"

enum { HEADROOM = 40 }; /* How far from the player's frame the prompt may be. */

typedef struct Direct {
    Widget widget;
    Widget *pointing; /* The adventure module, for the pointer and for close-ups. */
    Steering steering;
    Vec sent;
} Direct;

static bool can_move(const GameView *view) {
    const Viewpoint *now = &view->now;
    return now->player.generation && now->may_act && now->closeup_def == NONE && !view->attention.browsing;
}

/* A walk that was ended by a blow, a dialogue or a door goes on, if the keys are still held. */
static void steer(Direct *direct, GameView *view) {
    Vec heading = can_move(view) ? steering_heading(&direct->steering) : (Vec){0, 0};
    Ref player = view->now.player;
    if (vec_equal(heading, direct->sent) &&
        (vec_is_zero(heading) || view->session->kind->read(view->session, player, "walking").truth))
        return;
    direct->sent = heading;
    (void)view_submit(view,
                      &(Command){.type = COMMAND_STEER, .target = player, .other = player, .point = heading});
}

static Ref faced(const GameView *view, uint32_t offers) {
    return can_move(view) ? view->session->kind->faced(view->session, offers) : (Ref){0};
}

static Ref to_act_on(const GameView *view) {
    return faced(view,
                 view->attention.in_hand.generation ? OFFER_ACTS | OFFER_NAME | OFFER_ITEM : OFFER_ACTS);
}

static bool take_key(GameView *view, const Input *input) {
    bool acts = settings_means(view->settings, input, DEED_ACT),
         looks = settings_means(view->settings, input, DEED_LOOK);
    if (settings_means(view->settings, input, DEED_ATTACK) && can_move(view)) {
        if (!input->repeat) (void)view_act(view, "swing", (Ref){0}, (Value){0});
        return true;
    }
    Ref object = acts ? to_act_on(view) : looks ? faced(view, OFFER_ACTS | OFFER_NAME) : (Ref){0};
    if (!object.generation || input->repeat) return object.generation || controls_offer_key(view, input);
    if (acts)
        verb_do(view, verb_for(view, object), object);
    else
        verb_menu_open(view, object, game_view_to_window(view, talk_aspect(view, object).bounds));
    return true;
}

static bool input(Widget *widget, const Input *input) {
    Direct *direct = (Direct *)widget;
    GameView *view = view_of(widget);
    bool is_stick = controls_is_left_stick(input);
    bool steers =
        (is_stick || input->type != INPUT_STICK) && steering_input(&direct->steering, view->settings, input);
    if (steers) steer(direct, view);
    /* A stick that is left unused moves through lists. */
    if (view->now.closeup_def == NONE && input->type == INPUT_STICK) return is_stick && can_move(view);
    if (view->now.closeup_def == NONE && input->type == INPUT_KEY_DOWN)
        return steers || take_key(view, input);
    return controls_pass_on(direct->pointing, input);
}

/* Over both it and the player, so that it hides neither; but near, however large the thing is. */
static void prompt(GameView *view) {
    Ref object = view->bare || view->now.hears_speech ? (Ref){0} : to_act_on(view);
    if (!object.generation) return;
    Rect thing = talk_aspect(view, object).bounds, player = talk_aspect(view, view->now.player).bounds;
    Point at = {clamp32(thing.x + thing.w / 2, player.x - HEADROOM, player.x + player.w + HEADROOM),
                clamp32(thing.y, player.y - HEADROOM, player.y)};
    view->attention.mention = (Mention){object, game_view_to_window(view, rect_at(at, (Size){1, 1})), true};
}

static void update(Widget *widget) {
    steer((Direct *)widget, view_of(widget));
    prompt(view_of(widget));
}

static void start(Widget *widget) {
    ((Direct *)widget)->steering.analogue = true;
    ((Direct *)widget)->pointing = widget_add(widget, &adventure_layer);
}

const WidgetKind direct_layer = {.name = "direct",
                                 .size = sizeof(Direct),
                                 .traits = LAYER_TRAITS,
                                 .start = start,
                                 .input = input,
                                 .update = update};
