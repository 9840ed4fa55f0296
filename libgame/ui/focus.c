/* Who has the keys, and how keys and gamepads move that. */
#include <string.h>

#include "ui/desk.h"

Intent input_intent(const Input *input) {
    static const struct {
        const char *key;
        Intent intent;
    } keys[] = {
        {"return", INTENT_ACCEPT},
        {"keypad enter", INTENT_ACCEPT},
        {"space", INTENT_ACCEPT},
        {"pad a", INTENT_ACCEPT},
        {"escape", INTENT_CANCEL},
        {"pad b", INTENT_CANCEL},
        {"left", INTENT_LEFT},
        {"pad left", INTENT_LEFT},
        {"right", INTENT_RIGHT},
        {"pad right", INTENT_RIGHT},
        {"up", INTENT_UP},
        {"pad up", INTENT_UP},
        {"down", INTENT_DOWN},
        {"pad down", INTENT_DOWN},
        {"tab", INTENT_NEXT},
        {"pad right shoulder", INTENT_NEXT},
        {"pad left shoulder", INTENT_PREVIOUS},
    };
    for (int32_t i = 0; input->type == INPUT_KEY_DOWN && i < COUNT_OF(keys); i++)
        if (strcmp(keys[i].key, input->key) == 0)
            return keys[i].intent == INTENT_NEXT && input->modifiers & HELD_SHIFT ? INTENT_PREVIOUS
                                                                                  : keys[i].intent;
    return INTENT_NONE;
}

bool widget_has_focus(const Widget *widget) {
    return widget->desk->focus == widget;
}

bool widget_blocks(const Widget *widget) {
    bool blocks = widget->modal;
    for (const Widget *child = widget->first; child && !blocks && widget->kind->traits & WIDGET_CLEAR;
         child = child->next)
        blocks = widget_blocks(child);
    return blocks && widget->visible;
}

/* The frontmost modal child, which keeps all behind it from the user; or NULL. */
static Widget *modal_in(const Widget *parent) {
    Widget *child = parent->last;
    while (child && !widget_blocks(child)) child = child->previous;
    return child;
}

bool widget_is_reachable(const Widget *widget) {
    if (modal_in(widget)) return false;
    for (; widget; widget = widget->parent) {
        if (!widget->visible || !widget->enabled || widget->dead) return false;
        for (const Widget *later = widget->next; later; later = later->next)
            if (widget_blocks(later)) return false;
    }
    return true;
}

void desk_forget_focus(Desk *desk, const Widget *widget) {
    int32_t kept = 0;
    for (int32_t i = 0; i < FOCUS_MEMORY; i++)
        if (desk->focused_before[i] != widget) desk->focused_before[kept++] = desk->focused_before[i];
    while (kept < FOCUS_MEMORY) desk->focused_before[kept++] = NULL;
    if (desk->focus == widget) desk->focus = NULL;
}

static void tell(Widget *widget, InputType type) {
    if (widget && !widget->dead && widget->kind->input)
        (void)widget->kind->input(widget, &(Input){.type = type});
}

static void move_focus(Desk *desk, Widget *widget) {
    Widget *before = desk->focus;
    if (before == widget) return;
    desk->unsettled = true;
    if (widget) {
        desk_forget_focus(desk, widget);
        memmove(desk->focused_before + 1, desk->focused_before, (FOCUS_MEMORY - 1) * sizeof(Widget *));
        desk->focused_before[0] = widget;
    }
    desk->focus = widget;
    tell(before, INPUT_BLUR);
    tell(widget, INPUT_FOCUS);
    widget_reveal(widget);
}

void widget_reveal(Widget *widget) {
    for (Widget *at = widget ? widget->parent : NULL; at && !at->dead; at = at->parent)
        if (at->kind->hear) (void)at->kind->hear(at, &(WidgetEvent){widget, "reveal", {0}});
}

void widget_focus(Widget *widget) {
    if (widget && !widget->dead) move_focus(widget->desk, widget);
}

/* A walk over all that could have the focus, in the order of the tree. */
typedef struct Survey {
    const Widget *from;
    Intent intent;
    Widget *first, *last, *before, *after, *nearest, *game;
    int64_t distance;
    bool passed;
} Survey;

/* Along the way, from edge to edge; what lies to the side counts three times. Negative if it does not lie
 * that way. */
static int64_t distance_to(Rect from, Rect to, Intent intent) {
    if (intent == INTENT_UP || intent == INTENT_DOWN) {
        from = (Rect){from.y, from.x, from.h, from.w};
        to = (Rect){to.y, to.x, to.h, to.w};
    }
    bool forward = intent == INTENT_RIGHT || intent == INTENT_DOWN;
    int64_t along = forward ? to.x - from.x - from.w : from.x - to.x - to.w;
    int64_t aside = max32(0, max32(to.y - from.y - from.h, from.y - to.y - to.h) + 1);
    return along < 0 ? NONE : (along + 3 * aside) * 1024 + min32(abs(to.y - from.y), 1023);
}

static void offer(Survey *survey, Widget *widget) {
    if (widget->kind->traits & WIDGET_PLAYS) survey->game = widget;
    if (widget == survey->from) {
        survey->passed = true;
        return;
    }
    if (!survey->first) survey->first = widget;
    if (!survey->passed) survey->before = widget;
    if (survey->passed && !survey->after) survey->after = widget;
    survey->last = widget;
    int64_t distance = survey->from ? distance_to(survey->from->area, widget->area, survey->intent) : NONE;
    if (distance < 0 || (survey->nearest && distance >= survey->distance)) return;
    survey->nearest = widget;
    survey->distance = distance;
}

static void survey_in(Survey *survey, Widget *widget, bool itself) {
    if (!widget->visible || !widget->enabled) return;
    Widget *modal = modal_in(widget);
    if (itself && !modal && (widget->focusable || widget == survey->from)) offer(survey, widget);
    for (Widget *child = modal ? modal : widget->first; child; child = child->next)
        survey_in(survey, child, true);
}

bool desk_navigate(Desk *desk, Widget *scope, Intent intent) {
    if (intent < INTENT_LEFT) return false;
    Survey survey = {.from = desk->focus == scope ? NULL : desk->focus, .intent = intent};
    survey_in(&survey, scope, false);
    Widget *next = survey.from ? survey.nearest : survey.first;
    if (intent == INTENT_NEXT) next = survey.after ? survey.after : survey.first;
    if (intent == INTENT_PREVIOUS) next = survey.before ? survey.before : survey.last;
    if (next) move_focus(desk, next);
    return next != NULL;
}

/* The modal widget that keeps one from the user, and the one in that, and so on; or NULL. */
static Widget *modal_over(const Widget *widget) {
    Widget *found = NULL;
    for (const Widget *at = widget, *child = NULL; at; child = at, at = at->parent) {
        Widget *modal = modal_in(at);
        for (const Widget *later = modal; later; later = later->next)
            if (later == child) modal = NULL;
        if (modal && widget_is_shown(modal)) found = modal;
    }
    while (found && modal_in(found)) found = modal_in(found);
    return found;
}

/* The keys go back to the latest that had them and can; a modal widget over that takes them instead. */
static Widget *heir(Desk *desk) {
    for (int32_t i = 0; i <= FOCUS_MEMORY; i++) {
        Widget *widget = i < FOCUS_MEMORY ? desk->focused_before[i] : desk->root;
        if (!widget || !widget_is_shown(widget)) continue;
        if (widget != desk->root && widget_is_reachable(widget)) return widget;
        Widget *modal = modal_over(widget);
        Survey survey = {0};
        if (modal || widget == desk->root) survey_in(&survey, modal ? modal : widget, true);
        if (modal) return survey.first ? survey.first : modal;
        if (survey.game) return survey.game;
    }
    return NULL;
}

void desk_mend_focus(Desk *desk) {
    if (!desk->focus || !widget_is_reachable(desk->focus)) move_focus(desk, heir(desk));
}
