#include "ui/widgets/scroller.h"

#include <math.h>
#include <string.h>

enum { NOTCH_POINTS = 64, KEY_POINTS = 40, STICK_POINTS_A_SECOND = 1000, FRAME_NANOSECONDS = 16000000 };

static int32_t seen_of(const Scroller *scroller, int32_t axis) {
    return axis == DOWN ? scroller->port.h : scroller->port.w;
}

int64_t scroller_end(const Scroller *scroller, int32_t axis) {
    return max64(scroller->whole[axis] - seen_of(scroller, axis), 0);
}

bool scroller_move(Scroller *scroller, int32_t axis, int64_t to) {
    int64_t before = scroller->at[axis];
    scroller->at[axis] = clamp64(to, 0, scroller_end(scroller, axis));
    return scroller->at[axis] != before;
}

/* What is longer than the port may lie anywhere that fills it. */
bool scroller_reveal(Scroller *scroller, int32_t axis, int64_t start, int64_t length) {
    int64_t other = start + length - seen_of(scroller, axis);
    return scroller_move(scroller, axis,
                         clamp64(scroller->at[axis], min64(start, other), max64(start, other)));
}

void scroller_fit(Scroller *scroller, const Widget *widget, Rect frame, int64_t width, int64_t height) {
    int32_t bar = track_bar_thickness(widget);
    scroller->frame = scroller->port = frame;
    scroller->whole[ACROSS] = width;
    scroller->whole[DOWN] = height;
    /* Each bar may take the room that the other axis needed. */
    for (int32_t round = 0; round < 2; round++) {
        if (height > scroller->port.h) scroller->port.w = max32(frame.w - bar, 0);
        if (width > scroller->port.w) scroller->port.h = max32(frame.h - bar, 0);
    }
    for (int32_t axis = 0; axis < AXES; axis++) (void)scroller_move(scroller, axis, scroller->at[axis]);
}

static Track track_of(const Scroller *scroller, const Widget *widget, int32_t axis) {
    Rect port = scroller->port, frame = scroller->frame;
    Rect area = axis == DOWN ? (Rect){port.x + port.w, port.y, frame.w - port.w, port.h}
                             : (Rect){port.x, port.y + port.h, port.w, frame.h - port.h};
    return track_of_bar(widget, area, axis == DOWN,
                        seen_of(scroller, axis) / (double)max64(scroller->whole[axis], 1),
                        (double)scroller->at[axis] / (double)max64(scroller_end(scroller, axis), 1));
}

static bool nudge(Scroller *scroller, Widget *widget, int32_t axis, double points) {
    if (points == 0 || scroller->at[axis] == (points < 0 ? 0 : scroller_end(scroller, axis))) return false;
    double exact = fmin(fmax(points * widget->scale + scroller->spare[axis], -UNBOUNDED), UNBOUNDED);
    scroller->spare[axis] = exact - round(exact);
    if (scroller_move(scroller, axis, scroller->at[axis] + llround(exact))) widget_changed(widget);
    return true;
}

static bool take_pointer(Scroller *scroller, Widget *widget, const Input *input, int32_t axis) {
    Track track = track_of(scroller, widget, axis);
    bool over = input->type != INPUT_POINTER_LEAVE && rect_contains(track.area, input->at);
    bool pressed = over && input->type == INPUT_POINTER_DOWN && input->button == BUTTON_LEFT;
    bool held = scroller->dragged[axis];
    if (over != scroller->pointed[axis]) widget_redraw(widget);
    scroller->pointed[axis] = over;
    scroller->dragged[axis] = pressed || (held && widget->desk->captor == widget);
    if (pressed) scroller->grip = track_grip(&track, input->at);
    if (!scroller->dragged[axis] || input->type == INPUT_POINTER_LEAVE)
        return held && input->type == INPUT_POINTER_UP;
    double share = track_share_at(&track, input->at, scroller->grip);
    if (scroller_move(scroller, axis, llround(share * (double)scroller_end(scroller, axis))))
        widget_changed(widget);
    return true;
}

/* Shift turns a plain wheel on its side, and so do contents that only go sideways. */
static bool take_wheel(Scroller *scroller, Widget *widget, const Input *input) {
    bool aside = input->dx == 0 && (input->modifiers & HELD_SHIFT || !scroller_end(scroller, DOWN));
    bool across = nudge(scroller, widget, ACROSS, (aside ? input->dy : input->dx) * NOTCH_POINTS);
    return nudge(scroller, widget, DOWN, aside ? 0 : input->dy * NOTCH_POINTS) || across;
}

bool scroller_input(Scroller *scroller, Widget *widget, const Input *input) {
    switch (input->type) {
    case INPUT_WHEEL: return take_wheel(scroller, widget, input);
    case INPUT_POINTER_DOWN:
    case INPUT_POINTER_UP:
    case INPUT_POINTER_MOVE:
    case INPUT_POINTER_LEAVE: {
        bool across = take_pointer(scroller, widget, input, ACROSS);
        return take_pointer(scroller, widget, input, DOWN) || across;
    }
    case INPUT_STICK:
        if (strcmp(input->key, "right stick") != 0) return false;
        if (scroller->lean[ACROSS] == 0 && scroller->lean[DOWN] == 0) scroller->leant = widget->desk->now;
        scroller->lean[ACROSS] = input->dx, scroller->lean[DOWN] = input->dy;
        widget_redraw(widget);
        return (input->dx != 0 || input->dy != 0) &&
               (scroller_end(scroller, ACROSS) || scroller_end(scroller, DOWN));
    case INPUT_BLUR:
        for (int32_t axis = 0; axis < AXES; axis++) scroller->dragged[axis] = false, scroller->lean[axis] = 0;
        return false;
    default: return false;
    }
}

bool scroller_key(Scroller *scroller, Widget *widget, const Input *input) {
    Intent intent = input_intent(input);
    int32_t axis = scroller_end(scroller, DOWN) ? DOWN : ACROSS;
    double page = fmax(seen_of(scroller, axis) / widget->scale - KEY_POINTS / 2.0, 1);
    if (input->type != INPUT_KEY_DOWN || input->modifiers & (HELD_ALT | HELD_GUI)) return false;
    if (intent >= INTENT_LEFT && intent <= INTENT_DOWN)
        return nudge(scroller, widget, intent >= INTENT_UP ? DOWN : ACROSS,
                     intent == INTENT_LEFT || intent == INTENT_UP ? -KEY_POINTS : KEY_POINTS);
    if (strcmp(input->key, "pageup") == 0) return nudge(scroller, widget, axis, -page);
    if (strcmp(input->key, "pagedown") == 0) return nudge(scroller, widget, axis, page);
    if (strcmp(input->key, "home") == 0) return nudge(scroller, widget, axis, -HUGE_VAL);
    return strcmp(input->key, "end") == 0 && nudge(scroller, widget, axis, HUGE_VAL);
}

/* At the end it rests, until the stick moves. */
void scroller_update(Scroller *scroller, Widget *widget) {
    int64_t now = widget->desk->now;
    double seconds = fmax(fmin((double)(now - scroller->leant) / 1e9, 0.25), 1e-9);
    scroller->leant = now;
    for (int32_t axis = 0; axis < AXES; axis++) {
        double lean = scroller->lean[axis];
        if (lean == 0) continue;
        if (widget_is_within(widget->desk->focus, widget) &&
            nudge(scroller, widget, axis, lean * fabs(lean) * STICK_POINTS_A_SECOND * seconds))
            widget_wake(widget, now + FRAME_NANOSECONDS);
        else
            scroller->lean[axis] = 0;
    }
}

void scroller_paint(const Scroller *scroller, const Widget *widget, Easel *easel) {
    for (int32_t axis = 0; axis < AXES; axis++) {
        Track track = track_of(scroller, widget, axis);
        uint32_t state = scroller->dragged[axis]   ? STATE_HOVER | STATE_PRESSED
                         : scroller->pointed[axis] ? STATE_HOVER
                                                   : 0;
        if (!rect_is_empty(track.area)) track_paint_bar(widget, easel, &track, state);
    }
}
