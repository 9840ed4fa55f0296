/* An editor as a widget: its life, its properties, and where its input goes. */
#include <string.h>

#include "ui/editing/editor.h"

/* With no block there would be nothing to show, so it does not stay. */
void editor_start(Widget *widget, bool one_line) {
    Editor *editor = (Editor *)widget;
    editor->one_line = one_line;
    editor->wrap = !one_line;
    editor->rows = one_line ? 1 : 5;
    editor->undoes = true;
    editor->goal_x = NONE;
    if (document_reset(&editor->document)) return;
    desk_fail_memory(widget->desk);
    widget_destroy(widget);
}

void editor_finish(Widget *widget) {
    Editor *editor = (Editor *)widget;
    document_free(&editor->document);
    popup_close(&editor->menu);
    buffer_free(&editor->menu_words);
    buffer_free(&editor->shown);
    ARRAY_FREE(&editor->marked);
    ARRAY_FREE(&editor->spans);
}

static Caret caret_at(const Editor *editor, int32_t index) {
    return (Caret){bytes_of_characters(document_text(&editor->document), index), false};
}

/* The caret keeps its place, and in one line it keeps to the end. */
void editor_take_text(Editor *editor) {
    Document *document = &editor->document;
    bool at_end = editor->one_line && editor->caret.offset == document->length;
    if (document->text) text_clean(document->text, editor->one_line);
    if (!document_reset(document)) desk_fail_memory(editor->widget.desk);
    Caret caret = at_end ? (Caret){document->length, true} : caret_at(editor, editor->caret_index);
    editor_select(editor, caret.offset, caret);
    editor->wants_reveal = editor->one_line && editor->active;
    editor->drag = DRAG_NONE;
    editor->suggesting = SUGGEST_NONE;
    if (editor->one_line) editor->top.block = editor->left = 0;
    highlights_read(editor);
}

void editor_changed(Widget *widget, const Property *property) {
    Editor *editor = (Editor *)widget;
    const char *name = property->name;
    if (strcmp(name, "text") == 0) editor_take_text(editor);
    if (strcmp(name, "highlights") == 0) highlights_read(editor);
    if (strcmp(name, "read_only") == 0) *editor->composition = 0;
    if (strcmp(name, "read_only") == 0 || strcmp(name, "keyboard") == 0)
        widget_destroy(editor->open_keyboard);
    if (strcmp(name, "anchor") == 0)
        editor_select(editor, caret_at(editor, editor->anchor_index).offset, editor->caret);
    if (strcmp(name, "caret") != 0) return;
    Caret caret = caret_at(editor, editor->caret_index);
    editor_select(editor, caret.offset, caret);
}

Size editor_measure(Widget *widget, int32_t room, double ems) {
    return (Size){min32(widget_pixels(widget, widget->style.font_size * ems), room),
                  ((Editor *)widget)->rows * widget_measure_text(widget, "", &widget->style, UNBOUNDED).h};
}

void editor_update(Widget *widget) {
    editor_follow_drag((Editor *)widget);
    editor_open_wanted_menu((Editor *)widget);
}

static void set_active(Editor *editor, bool active) {
    editor->active = active;
    editor->moved = editor->widget.desk->now;
    widget_redraw(&editor->widget);
}

/* One line that the keys have led to is selected, so that typing replaces it. */
static void gain_keys(Editor *editor) {
    const Desk *desk = editor->widget.desk;
    if (editor->one_line && desk->by_keys && !editor->away && !editor->active)
        editor_select(editor, 0, (Caret){editor->document.length, true});
    editor->wants_reveal |= editor->one_line && !widget_is_within(desk->hovered, &editor->widget);
    editor->away = false;
    set_active(editor, true);
}

static void lose_keys(Editor *editor) {
    editor->away = widget_is_within(editor->widget.desk->focus, &editor->widget);
    editor_end_composition(editor);
    set_active(editor, false);
}

bool editor_input(Widget *widget, const Input *input) {
    Editor *editor = (Editor *)widget;
    if (suggestions_input(editor, input)) return true;
    /* It goes on to be overheard, but a press must not reach a game. */
    if (editor_ask_for_menu(editor, input)) return input->type == INPUT_POINTER_DOWN;
    switch (input->type) {
    case INPUT_BLUR: return lose_keys(editor), true;
    case INPUT_FOCUS: return gain_keys(editor), true;
    case INPUT_POINTER_DOWN:
        set_active(editor, widget_has_focus(widget));
        return editor_pointer(editor, input);
    case INPUT_POINTER_UP:
    case INPUT_POINTER_MOVE:
    case INPUT_POINTER_LEAVE:
    case INPUT_WHEEL: return editor_pointer(editor, input);
    default:
        editor->active |= input->type == INPUT_KEY_DOWN && widget_has_focus(widget);
        return editor_key(editor, input);
    }
}
