/* How the strategy module moves the camera, and the sights that stand in for a pointer. */
#include <math.h>
#include <string.h>

#include "view/controls/strategy.h"

enum {
    EDGE_POINTS = 10,
    NOTCHES_A_VIEW = 6,
    FRAME_NANOSECONDS = 16666667,
    LONGEST_STEP_NANOSECONDS = 100000000,
};

/* In heights of the view, a second. */
#define SCROLL_SPEED 1.5
#define SIGHTS_SPEED 0.9

static Size page_size(const GameView *view) {
    return view->session->game->pages.items[view->now.page_def].size;
}

static Point held_focus(const GameView *view, Point focus) {
    return framing_hold(focus, game_def_view(view->session->game), page_size(view));
}

Point scrolling_aim(const Strategy *strategy) {
    const GameView *view = strategy->squad.view;
    if (strategy->by_sights) return vec_pixel(strategy->sights);
    Rect seen = camera_shown(game_view_camera(view));
    Point point = game_view_from_window(view, view->pointer);
    return (Point){clamp32(point.x, seen.x, seen.x + seen.w - 1),
                   clamp32(point.y, seen.y, seen.y + seen.h - 1)};
}

void scrolling_go_to(Strategy *strategy, Point point) {
    GameView *view = strategy->squad.view;
    Size page = page_size(view);
    if (view->now.in_cutscene) return;
    strategy->sights = vec_of((Point){clamp32(point.x, 0, page.w - 1), clamp32(point.y, 0, page.h - 1)});
    view_roam(view, &point);
}

void scrolling_use_sights(Strategy *strategy, bool on) {
    const GameView *view = strategy->squad.view;
    if (on && !strategy->by_sights) strategy->sights = vec_of(held_focus(view, view->now.focus));
    strategy->by_sights = on;
}

static void drag(Strategy *strategy, Point pointer) {
    const GameView *view = strategy->squad.view;
    Point from = game_view_from_window(view, strategy->grip), to = game_view_from_window(view, pointer);
    scrolling_go_to(strategy, (Point){strategy->gripped_focus.x + from.x - to.x,
                                      strategy->gripped_focus.y + from.y - to.y});
}

bool scrolling_input(Strategy *strategy, const Input *input) {
    const GameView *view = strategy->squad.view;
    Point focus = held_focus(view, view->now.focus);
    /* The stick is for lists while one is open. */
    bool is_stick = controls_is_left_stick(input), free = view->now.may_act && !view->attention.browsing;
    if (input->type == INPUT_STICK && !(is_stick && free)) {
        if (is_stick) strategy->steering.lean = (Vec){0, 0};
        return false;
    }
    bool steers = steering_input(&strategy->steering, view->settings, input) || is_stick;
    bool moved = input->type == INPUT_POINTER_MOVE &&
                 (input->at.x != strategy->pointer.x || input->at.y != strategy->pointer.y);
    if (moved) strategy->pointer = input->at;
    if (moved || input->type == INPUT_POINTER_DOWN) scrolling_use_sights(strategy, false);
    if (is_stick ? !vec_is_zero(strategy->steering.lean)
                 : input->type == INPUT_KEY_DOWN && strncmp(input->key, "pad ", 4) == 0)
        scrolling_use_sights(strategy, true);
    if (moved && strategy->dragging) drag(strategy, input->at);
    if (input->type == INPUT_WHEEL) {
        double notch = (double)game_def_view(view->session->game).h / NOTCHES_A_VIEW;
        bool across = input->modifiers & HELD_SHIFT;
        scrolling_go_to(strategy,
                        (Point){focus.x + (int32_t)lround((across ? input->dy : input->dx) * notch),
                                focus.y + (int32_t)lround((across ? input->dx : input->dy) * notch)});
        return true;
    }
    if ((input->type != INPUT_POINTER_DOWN && input->type != INPUT_POINTER_UP) ||
        input->button != BUTTON_MIDDLE)
        return steers;
    strategy->dragging = input->type == INPUT_POINTER_DOWN;
    strategy->grip = input->at;
    strategy->gripped_focus = focus;
    return true;
}

static Vec edge_heading(const Strategy *strategy) {
    const GameView *view = strategy->squad.view;
    if (!view->edge_scroll || !view->pointed_at || strategy->by_sights || strategy->dragging)
        return (Vec){0, 0};
    Rect calm = rect_grown(game_view_place(view), -widget_pixels(&view->widget, EDGE_POINTS));
    Point at = view->pointer;
    return vec_of(
        (Point){(at.x >= calm.x + calm.w) - (at.x < calm.x), (at.y >= calm.y + calm.h) - (at.y < calm.y)});
}

/* The nearest to a point that the sights, or else the middle of the view, can be. */
static Point held(const Strategy *strategy, Point point) {
    Size page = page_size(strategy->squad.view);
    return strategy->by_sights ? (Point){clamp32(point.x, 0, page.w - 1), clamp32(point.y, 0, page.h - 1)}
                               : held_focus(strategy->squad.view, point);
}

void scrolling_update(Strategy *strategy) {
    const GameView *view = strategy->squad.view;
    int64_t now = view->widget.desk->now,
            passed = strategy->scrolling ? min64(now - strategy->scrolled, LONGEST_STEP_NANOSECONDS) : 0;
    /* A script has panned, or the page has changed. */
    if (strategy->by_sights &&
        !rect_contains(camera_shown(game_view_camera(view)), vec_pixel(strategy->sights)))
        strategy->sights = vec_of(held_focus(view, view->now.focus));
    Vec heading = steering_heading(&strategy->steering);
    if (vec_is_zero(heading)) heading = edge_heading(strategy);
    Point from = held(strategy, strategy->by_sights ? vec_pixel(strategy->sights) : view->now.focus);
    Point next = held(strategy, (Point){from.x + (heading.x > 0) - (heading.x < 0),
                                        from.y + (heading.y > 0) - (heading.y < 0)});
    strategy->scrolled = now;
    /* Against the page's edge it sleeps. */
    strategy->scrolling =
        (next.x != from.x || next.y != from.y) && !view->now.in_cutscene && !view->lens.subject;
    if (!strategy->scrolling) return;
    double pixels = (strategy->by_sights ? SIGHTS_SPEED : SCROLL_SPEED) *
                    game_def_view(view->session->game).h * (double)passed / 1e9;
    Vec to = vec_add(vec_add(vec_of(from), strategy->owed),
                     (Vec){llround((double)heading.x * pixels), llround((double)heading.y * pixels)});
    strategy->owed = vec_sub(to, vec_of(vec_pixel(to)));
    scrolling_go_to(strategy, vec_pixel(to));
    widget_wake(&strategy->widget, now + FRAME_NANOSECONDS);
}
