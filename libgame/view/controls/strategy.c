#include "view/controls/strategy.h"

#include <string.h>

#include "base/limits.h"

enum { TWICE_NANOSECONDS = 400000000, LEAST_BOX_POINTS = 4, SIGHTS_SLACK = 8 };

static const Rect everywhere = {-2 * MAX_COORDINATE, -2 * MAX_COORDINATE, 4 * MAX_COORDINATE,
                                4 * MAX_COORDINATE};

Strategy *strategy_of(const GameView *view) {
    for (Widget *layer = view && view->layers ? view->layers->first : NULL; layer; layer = layer->next)
        if (layer->kind == &strategy_layer) return (Strategy *)layer;
    return NULL;
}

Rect strategy_box(const Strategy *strategy) {
    Point from = strategy->pressed_at, to = scrolling_aim(strategy);
    return (Rect){min32(from.x, to.x), min32(from.y, to.y), abs(to.x - from.x) + 1, abs(to.y - from.y) + 1};
}

/* What is drawn there; but a unit is small and moves, so its whole frame will do. */
static Ref object_at(const Strategy *strategy, Point point) {
    const ShownPage *front = game_view_front(strategy->squad.view);
    const Roster *roster = &strategy->squad.roster;
    Ref drawn = front ? draw_list_pick(&front->compositor.list, point) : (Ref){0};
    const Unit *best = roster_find(roster, drawn);
    if (best && best->walks) return drawn;
    best = NULL;
    for (const Unit *unit = roster->units.items; unit && unit < roster->units.items + roster->units.count;
         unit++)
        if (unit->walks &&
            rect_contains(rect_grown(unit->bounds, strategy->by_sights ? SIGHTS_SLACK : 0), point) &&
            (!best || abs(unit->at.x - point.x) < abs(best->at.x - point.x)))
            best = unit;
    return best ? best->object : drawn;
}

void strategy_send(Strategy *strategy, Ref object, Point point) {
    const Session *session = strategy->squad.view->session;
    const Unit *unit = roster_find(&strategy->squad.roster, object);
    bool attacks = unit && unit->stance == STANCE_FOE;
    /* Mere scenery is no more than the ground behind it. */
    if (!unit && !session->kind->offers(session, object).own) object = (Ref){0};
    if (squad_has(&strategy->squad, object)) object = (Ref){0};
    if (!squad_order(&strategy->squad, attacks ? "attack" : "move", object, point)) return;
    strategy->ordered_at = attacks ? unit->at : point;
    strategy->ordered_attack = attacks;
    strategy->marked_until = strategy->widget.desk->now + MARK_NANOSECONDS;
}

static bool comes_twice(Strategy *strategy, Ref picked, int32_t group) {
    int64_t now = strategy->widget.desk->now;
    bool twice = ref_equal(strategy->last_picked, picked) && strategy->last_group == group &&
                 now - strategy->last_time <= TWICE_NANOSECONDS;
    strategy->last_picked = picked;
    strategy->last_group = group;
    strategy->last_time = now;
    return twice;
}

static void pick(Strategy *strategy, bool adds) {
    Squad *squad = &strategy->squad;
    GameView *view = squad->view;
    Ref object = object_at(strategy, strategy->pressed_at);
    const Unit *unit = roster_find(&squad->roster, object);
    if (!unit_obeys(unit) &&
        view->session->kind->offers(view->session, object).own & (OFFER_CLICK | OFFER_TALK)) {
        bool clicks = view->session->kind->offers(view->session, object).own & OFFER_CLICK;
        (void)view_act(view, clicks ? "click" : "talk", object, (Value){0});
        return;
    }
    if (!adds) squad_clear(squad);
    if (comes_twice(strategy, object, NONE) && unit_obeys(unit))
        squad_add_within(squad, camera_shown(game_view_camera(view)), unit);
    else
        squad_toggle(squad, object);
}

static void press(Strategy *strategy) {
    strategy->pressing = true;
    strategy->boxing = false;
    strategy->pressed_at = scrolling_aim(strategy);
}

static void notice_box(Strategy *strategy) {
    if (!strategy->pressing || strategy->boxing) return;
    Rect box = strategy_box(strategy);
    box = game_view_to_window(strategy->squad.view, (Rect){0, 0, box.w - 1, box.h - 1});
    strategy->boxing = max32(box.w, box.h) > widget_pixels(&strategy->widget, LEAST_BOX_POINTS);
}

static void release(Strategy *strategy, bool adds) {
    if (!strategy->pressing) return;
    notice_box(strategy);
    if (strategy->boxing && !adds) squad_clear(&strategy->squad);
    if (strategy->boxing)
        squad_add_within(&strategy->squad, strategy_box(strategy), NULL);
    else
        pick(strategy, adds);
    strategy->pressing = strategy->boxing = false;
}

static void send_to_aim(Strategy *strategy) {
    Point point = scrolling_aim(strategy);
    if (!strategy->pressing) strategy_send(strategy, object_at(strategy, point), point);
    strategy->pressing = strategy->boxing = false;
}

static bool take_pointer(Strategy *strategy, const Input *input) {
    bool down = input->type == INPUT_POINTER_DOWN;
    Aim aim = view_aim(strategy->squad.view);
    if (down && input->button == BUTTON_LEFT)
        strategy->on_button = aim.front && buttons_find(&aim.front->sight, aim.object);
    if (input->button == BUTTON_LEFT && strategy->on_button)
        return controls_pass_on(strategy->pointing, input);
    if (input->button == BUTTON_LEFT && down) press(strategy);
    if (input->button == BUTTON_LEFT && !down) release(strategy, input->modifiers & HELD_SHIFT);
    if (input->button == BUTTON_RIGHT && down) send_to_aim(strategy);
    return true;
}

static bool take_digit(Strategy *strategy, int32_t group, uint32_t modifiers) {
    Squad *squad = &strategy->squad;
    Point middle;
    if (modifiers & HELD_CTRL) return squad_keep_as(squad, group), true;
    if (!squad->groups[group].count) return false;
    if (!(modifiers & HELD_SHIFT)) squad_clear(squad);
    squad_add_group(squad, group);
    if (comes_twice(strategy, (Ref){0}, group) && squad->selected.count && squad_middle(squad, &middle))
        scrolling_go_to(strategy, middle);
    return true;
}

static bool take_key(Strategy *strategy, const Input *input) {
    GameView *view = strategy->squad.view;
    const char *key = input->key;
    bool pressed = input->type == INPUT_KEY_DOWN && !input->repeat;
    if (settings_means(view->settings, input, DEED_ACT)) {
        if (pressed) scrolling_use_sights(strategy, true), press(strategy);
        if (input->type == INPUT_KEY_UP) release(strategy, input->modifiers & HELD_SHIFT);
        return true;
    }
    if (!pressed) return false;
    if (settings_means(view->settings, input, DEED_ATTACK)) return send_to_aim(strategy), true;
    if (settings_means(view->settings, input, DEED_LOOK) && strategy->squad.selected.count)
        return (void)squad_order(&strategy->squad, "stop", (Ref){0}, (Point){0, 0}), true;
    return (*key >= '0' && *key <= '9' && !key[1] && take_digit(strategy, *key - '0', input->modifiers)) ||
           controls_offer_key(view, input);
}

static bool asks_for_all(const Input *input) {
    return input->type == INPUT_KEY_DOWN &&
           strcmp(input->key, input->modifiers & HELD_CTRL ? "a" : "pad right shoulder") == 0;
}

static bool take_input(Strategy *strategy, const Input *input) {
    if (asks_for_all(input)) return squad_add_within(&strategy->squad, everywhere, NULL), true;
    if (scrolling_input(strategy, input)) return true;
    if (input->type == INPUT_POINTER_DOWN || input->type == INPUT_POINTER_UP)
        return take_pointer(strategy, input);
    return (input->type == INPUT_KEY_DOWN || input->type == INPUT_KEY_UP) && take_key(strategy, input);
}

static bool input(Widget *widget, const Input *input) {
    Strategy *strategy = (Strategy *)widget;
    const Viewpoint *now = &strategy->squad.view->now;
    if (input->type == INPUT_BLUR || now->page_def == NONE || now->closeup_def != NONE) {
        strategy->pressing = strategy->boxing = strategy->dragging = false;
        strategy->steering = (Steering){.analogue = true};
        return controls_pass_on(strategy->pointing, input);
    }
    squad_refresh(&strategy->squad);
    bool used = take_input(strategy, input);
    notice_box(strategy);
    squad_announce(&strategy->squad);
    return used;
}

static void update(Widget *widget) {
    Strategy *strategy = (Strategy *)widget;
    GameView *view = strategy->squad.view;
    bool in_play = view->now.page_def != NONE && view->now.closeup_def == NONE;
    Point middle;
    squad_refresh(&strategy->squad);
    /* With no player for it to follow, a camera that nobody has moved goes to the first units that there are.
     */
    if (!view->now.player.generation && !view->lens.roam.page.generation && view->now.camera.arrives <= 0 &&
        squad_middle(&strategy->squad, &middle))
        scrolling_go_to(strategy, middle);
    if (in_play) scrolling_update(strategy), notice_box(strategy);
    widget_put(strategy->minimap, "visible", value_truth(in_play && !view->now.in_cutscene));
    /* It names what is under the pointer. */
    widget_put(strategy->pointing, "visible",
               value_truth(!in_play || !(strategy->boxing || strategy->by_sights || strategy->dragging)));
    badges_update(strategy);
    squad_announce(&strategy->squad);
}

static void start(Widget *widget) {
    Strategy *strategy = (Strategy *)widget;
    GameView *view = strategy->squad.view = view_of(widget);
    strategy->last_group = NONE;
    strategy->steering.analogue = true;
    strategy->pointing = widget_add(widget, &adventure_layer);
    if (view->bare || !view->minimap) return;
    strategy->minimap = widget_add(widget, &minimap_kind);
    widget_put_text(strategy->minimap, "name", "minimap");
    widget_put_text(strategy->minimap, "place", "bottom right");
}

static void finish(Widget *widget) {
    squad_free(&((Strategy *)widget)->squad);
    badges_free((Strategy *)widget);
}

const WidgetKind strategy_layer = {.name = "strategy",
                                   .size = sizeof(Strategy),
                                   .traits = LAYER_TRAITS,
                                   .start = start,
                                   .finish = finish,
                                   .paint = badges_paint,
                                   .input = input,
                                   .update = update};
