/* The open choice. It leaves the keys with the view, so it takes them from nothing else in the window. */
#include <stdio.h>

#include "base/text.h"
#include "model/phrase.h"
#include "ui/widgets/kinds.h"
#include "view/talk/talk.h"

typedef struct Choices {
    Widget widget;
    Widget *rows;           /* In the panel, which is the only child. */
    int64_t era, serial;    /* Of the tiding that told of it. */
    int32_t count, current; /* `current` counts from 0. */
    bool follows;           /* The keys have moved that, so it is to be brought into sight. */
    Point pointer;
} Choices;

typedef struct Option {
    Widget widget;
    Choices *choices;
    int32_t index;
} Option;

static void choose(Choices *choices, int32_t index) {
    (void)view_act(view_of(&choices->widget), "choose", (Ref){0}, value_whole(index + 1));
}

/* Rows that scroll under a resting pointer leave the keys theirs. */
static bool option_input(Widget *widget, const Input *input) {
    Option *option = (Option *)widget;
    Choices *choices = option->choices;
    if (input->type == INPUT_POINTER_MOVE &&
        (input->at.x != choices->pointer.x || input->at.y != choices->pointer.y)) {
        choices->pointer = input->at;
        choices->current = option->index;
    }
    bool fired, used = widget_takes_press(widget, input, &fired);
    if (fired) choose(choices, option->index);
    return used;
}

static const WidgetKind option_kind = {.name = "choice",
                                       .size = sizeof(Option),
                                       .measure = row_measure,
                                       .arrange = row_arrange,
                                       .input = option_input};

static int64_t latest_choice(const Tidings *tidings) {
    int64_t serial = tidings->end - 1;
    while (serial >= tidings->first && tidings_at(tidings, serial)->type != TIDING_CHOICE) serial--;
    return serial;
}

/* What was said just before stays in sight, since the options answer it. */
static void add_cue(GameView *view, Widget *holder, int64_t serial) {
    const Tiding *choice = tidings_at(&view->session->tidings, serial),
                 *line = tidings_at(&view->session->tidings, serial - 1);
    if (!choice || !line || (line->type != TIDING_SPEECH && line->type != TIDING_NARRATION) ||
        choice->tick - line->tick > 2 * TICKS_A_SECOND + 6 * text_length(phrase_plain(line->phrase)))
        return;
    Widget *cue = talk_add(holder, &column_kind, NULL, "choices_cue");
    if (line->speaker.type)
        view_put_text(view, talk_add(cue, &label_kind, NULL, "choices_speaker"), "text", line->speaker);
    view_put_text(view, talk_add(cue, &label_kind, "choices.cue", NULL), "text", line->phrase);
}

static void add_option(Choices *choices, GameView *view, int32_t index, Value phrase) {
    char name[32];
    int length = snprintf(name, sizeof name, "choices.");
    (void)snprintf(name + length, sizeof name - (size_t)length, "%d", index + 1);
    Widget *row = talk_add(choices->rows, &option_kind, name, NULL);
    if (!row) return;
    ((Option *)row)->choices = choices;
    ((Option *)row)->index = index;
    Widget *number = talk_add(row, &label_kind, NULL, "choice_number"),
           *text = talk_add(row, &label_kind, "choices.text", NULL);
    widget_put_text(number, "text", name + length);
    widget_put_text(number, "text_align", "center");
    view_put_text(view, text, "text", phrase);
}

static void build(Choices *choices, GameView *view) {
    Value options = view->session->kind->prompt(view->session, true);
    Widget *panel = talk_add(&choices->widget, &column_kind, "choices.panel", "choices");
    Widget *scroll = talk_add(panel, &scroll_kind, "choices.scroll", NULL);
    widget_put(scroll, "grow", value_whole(1));
    add_cue(view, scroll, choices->serial);
    choices->follows = true;
    choices->rows = talk_add(scroll, &column_kind, NULL, "choices_rows");
    choices->current = 0;
    for (int32_t i = 0; i < value_count(options); i++) add_option(choices, view, i, value_item(options, i));
    value_release(&options);
}

/* A key may come between two paintings, so this is for input too. */
static void follow(Choices *choices, GameView *view) {
    const Tidings *tidings = &view->session->tidings;
    int32_t count = view->now.ended ? 0 : view->now.options;
    int64_t serial = count ? latest_choice(tidings) : NONE;
    if (count == choices->count && (!count || (serial == choices->serial && tidings->era == choices->era)))
        return;
    widget_clear(&choices->widget);
    choices->rows = NULL;
    choices->count = count;
    choices->serial = serial;
    choices->era = tidings->era;
    if (count) build(choices, view);
}

static void update(Widget *widget) {
    Choices *choices = (Choices *)widget;
    follow(choices, view_of(widget));
    if (!choices->rows) return;
    EACH_WIDGET(row, choices->rows) {
        bool current = ((Option *)row)->index == choices->current;
        widget_set_state(row, STATE_SELECTED, current);
        widget_set_state(row->first, STATE_SELECTED, current);
        if (current && choices->follows) widget_emit(row, "reveal", (Value){0});
    }
    choices->follows = false;
}

static bool input(Widget *widget, const Input *input) {
    Choices *choices = (Choices *)widget;
    GameView *view = view_of(widget);
    if (input->type != INPUT_KEY_DOWN) return false;
    follow(choices, view);
    if (!choices->count) return false;
    Intent intent = input_intent(input);
    int32_t step = (intent == INTENT_DOWN || settings_means(view->settings, input, DEED_DOWN)) -
                   (intent == INTENT_UP || settings_means(view->settings, input, DEED_UP));
    if (step) {
        choices->current = (choices->current + step + choices->count) % choices->count;
        choices->follows = true;
        return true;
    }
    if (view->now.hears_speech ||
        (intent != INTENT_ACCEPT && !settings_means(view->settings, input, DEED_ACT)))
        return false;
    if (!input->repeat) choose(choices, choices->current);
    return true;
}

/* What goes on in the panel is no business of the host's. */
static bool hear(Widget *widget, const WidgetEvent *event) {
    (void)widget, (void)event;
    return true;
}

static void arrange(Widget *widget, Rect inside) {
    talk_stack(widget->first, inside, talk_is_at_top(widget));
}

const WidgetKind choices_layer = {.name = "choices_layer",
                                  .size = sizeof(Choices),
                                  .traits = LAYER_TRAITS,
                                  .arrange = arrange,
                                  .input = input,
                                  .hear = hear,
                                  .update = update};
