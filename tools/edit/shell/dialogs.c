/* Modal windows, and the plain questions that are asked in them. */
#include "tools/edit/shell/shell.h"

typedef struct Question {
    Editor *editor;
    gm_handle dialog, field; /* With no field, the answer is a button's text. */
    Answer *then;
    void *state;
} Question;

void editor_close_dialog(Editor *editor, gm_handle window) {
    for (int32_t i = 0; i < editor->dialogs.count; i++) {
        Dialog dialog = editor->dialogs.items[i];
        if (dialog.window != window) continue;
        memmove(&editor->dialogs.items[i], &editor->dialogs.items[i + 1],
                (size_t)(--editor->dialogs.count - i) * sizeof dialog);
        ui_destroy(editor, window);
        if (gm_handle_kind(editor->engine, dialog.last_focus)) ui_focus(editor, dialog.last_focus);
        if (dialog.gone) dialog.gone(dialog.state);
        return;
    }
}

void dialogs_close_all(Editor *editor) {
    while (editor->dialogs.count)
        editor_close_dialog(editor, editor->dialogs.items[editor->dialogs.count - 1].window);
}

bool dialogs_hear(Editor *editor, const char *widget, const gm_event *event) {
    gm_handle front = editor->dialogs.count ? editor->dialogs.items[editor->dialogs.count - 1].window : 0;
    if (!front || !(event->target == front ? same(event->name, "close")
                                           : same(widget, "dialog_cancel") && same(event->name, "click")))
        return false;
    editor_close_dialog(editor, front);
    return true;
}

gm_handle editor_open_dialog(Editor *editor, const char *title, void (*gone)(void *state), void *state) {
    gm_handle focus = ui_focused(editor);
    char *own_title = text_copy(title);
    gm_handle window =
        ui_add(editor, editor->window, "<window name='dialog' modal='true' resizable='false' gap='10'/>");
    ui_set_text(editor, window, "title", own_title);
    free(own_title);
    if (window && ARRAY_PUSH(&editor->dialogs, (Dialog){window, focus, gone, state})) return window;
    ui_destroy(editor, window);
    if (gone) gone(state);
    return 0;
}

void dialog_add_buttons(Editor *editor, gm_handle parent, const char *agree) {
    (void)ui_add(
        editor, parent,
        "<row justify='end' padding='4 0 0 0'><button name='dialog_cancel' text='Cancel' min_width='80'/>"
        "<button name='dialog_ok' class='primary' text='%s' min_width='80'/></row>",
        agree);
}

static void hear(void *state, const char *widget, const gm_event *event) {
    Question question = *(Question *)state;
    Editor *editor = question.editor;
    if (!same(event->name, same(widget, "dialog_text") ? "submit" : "click")) return;
    char *answer = text_copy(ui_text(editor, question.field ? question.field : event->target, "text"));
    editor_close_dialog(editor, question.dialog);
    if (answer && question.then) question.then(question.state, answer);
    free(answer);
}

static Question *ask(Editor *editor, const char *title, Answer *then, void *state) {
    Question *question = malloc(sizeof *question);
    gm_handle dialog = question ? editor_open_dialog(editor, title, free, question) : 0;
    if (!dialog) return NULL;
    *question = (Question){editor, dialog, 0, then, state};
    editor_listen(editor, dialog, hear, question);
    return question;
}

void editor_ask_text(Editor *editor, const char *title, const char *first, Answer *then, void *state) {
    char *text = text_copy(first ? first : "");
    Question *question = ask(editor, title, then, state);
    if (question) {
        question->field = ui_add(editor, question->dialog, "<field name='dialog_text' min_width='360'/>");
        dialog_add_buttons(editor, question->dialog, "OK");
        ui_set_text(editor, question->field, "text", text);
        ui_focus(editor, question->field);
        ui_set_number(editor, question->field, "caret", text ? text_length(text) : 0);
        ui_set_number(editor, question->field, "anchor", 0);
    }
    free(text);
}

static void offer(Editor *editor, const char *title, const char *text, const char *choices, bool cancels,
                  Answer *then, void *state) {
    char *own_text = text_copy(text), *own_choices = text_copy(choices);
    Question *question = own_text && own_choices ? ask(editor, title, then, state) : NULL;
    if (question) {
        gm_handle dialog = question->dialog, first = 0;
        ui_set_flag(editor, dialog, "closable", cancels || !then);
        ui_set_text(editor,
                    ui_add(editor, ui_add(editor, dialog, "<scroll max_height='400' focusable='false'/>"),
                           "<label name='dialog_question' min_width='360' max_width='520'/>"),
                    "text", own_text);
        gm_handle row =
            ui_add(editor, dialog, "<row name='dialog_choices' justify='end' padding='4 0 0 0'/>");
        char *rest;
        for (char *choice = strtok_r(own_choices, "|", &rest); choice; choice = strtok_r(NULL, "|", &rest)) {
            gm_handle button = ui_add(editor, row, "<button min_width='80' %s/>",
                                      first ? "" : "name='dialog_ok' class='primary'");
            ui_set_text(editor, button, "text", choice);
            if (!first) first = button;
        }
        if (cancels) (void)ui_add(editor, row, "<button name='dialog_cancel' text='Cancel' min_width='80'/>");
        ui_focus(editor, first);
    }
    free(own_text);
    free(own_choices);
}

void editor_ask_choice(Editor *editor, const char *question, const char *choices, Answer *then, void *state) {
    offer(editor, "libgame", question, choices, true, then, state);
}

void dialog_insist(Editor *editor, const char *title, const char *question, const char *choices, Answer *then,
                   void *state) {
    offer(editor, title, question, choices, false, then, state);
}

void editor_alert(Editor *editor, const char *title, const char *text) {
    offer(editor, title, text, "OK", false, NULL, NULL);
}
