/* The question of an `ask`, with a field for the answer. */
#include <string.h>

#include "ui/widgets/kinds.h"
#include "view/talk/talk.h"

enum { LONGEST_ANSWER = 1000 };

typedef struct Question {
    Widget widget;
    Widget *text, *field; /* In the panel, which is the only child. */
    int64_t era;
} Question;

static void build(Question *question, GameView *view) {
    Widget *panel = talk_add(&question->widget, &column_kind, "question.panel", "question");
    question->text = talk_add(talk_add(panel, &scroll_kind, NULL, NULL), &label_kind, "question.text", NULL);
    Widget *row = talk_add(panel, &row_kind, NULL, NULL);
    question->field = talk_add(row, &field_kind, "question.answer", NULL);
    question->era = view->session->tidings.era;
    widget_put(question->field, "grow", value_whole(1));
    widget_put(question->field, "max_length", value_whole(LONGEST_ANSWER));
    view_put_text(view, talk_add(row, &button_kind, "question.ok", "primary"), "text", value_text("OK"));
}

static void dismiss(Question *question) {
    widget_clear(&question->widget);
    question->text = question->field = NULL;
}

static void update(Widget *widget) {
    Question *question = (Question *)widget;
    GameView *view = view_of(widget);
    bool asked = view->now.asked && !view->now.ended;
    if (widget->first && (!asked || question->era != view->session->tidings.era)) dismiss(question);
    if (!asked) return;
    if (!widget->first) build(question, view);
    Value phrase = view->session->kind->prompt(view->session, false);
    view_put_text(view, question->text, "text", phrase);
    value_release(&phrase);
    /* Keys that the view has are the field's. Those of anything else in the window are left alone. */
    if (widget_has_focus(&view->widget)) widget_focus(question->field);
}

static bool hear(Widget *widget, const WidgetEvent *event) {
    Question *question = (Question *)widget;
    GameView *view = view_of(widget);
    Value answer;
    Error error;
    if (!question->field || (strcmp(event->name, "submit") != 0 && strcmp(event->name, "click") != 0) ||
        event->widget->parent != question->field->parent)
        return false;
    if (!widget_get(question->field, "text", &answer, &error))
        desk_fail(widget->desk, &error);
    else if (view_act(view, "answer", (Ref){0},
                      value_text(view->host.answer(view->host.context, value_as_text(answer)))))
        dismiss(question);
    value_release(&answer);
    return true;
}

static void arrange(Widget *widget, Rect inside) {
    talk_stack(widget->first, inside, talk_is_at_top(widget));
}

const WidgetKind question_layer = {.name = "question_layer",
                                   .size = sizeof(Question),
                                   .traits = LAYER_TRAITS,
                                   .arrange = arrange,
                                   .hear = hear,
                                   .update = update};
