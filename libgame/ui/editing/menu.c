/* The menu of the right button: undo, the clipboard and selecting all. */
#include <string.h>

#include "ui/editing/editor.h"

typedef enum Entry { UNDO, REDO, FIRST_RULE, CUT, COPY, PASTE, SECOND_RULE, SELECT_ALL, ENTRIES } Entry;

static bool is_possible(const Editor *editor, Entry entry) {
    const Document *document = &editor->document;
    if (editor->read_only && entry != COPY && entry != SELECT_ALL) return false;
    switch (entry) {
    case UNDO: return editor->undoes && document->done > 0;
    case REDO: return editor->undoes && document->done < document->edits.count;
    case CUT:
    case COPY: return editor->anchor != editor->caret.offset && !editor->password;
    case SELECT_ALL: return document->length > 0;
    default: return entry == PASTE;
    }
}

static bool row(Widget *source, int32_t index, PopupRow *row) {
    static const PopupRow rows[ENTRIES] = {
        [UNDO] = {.text = "Undo", .hint = "Ctrl+Z"},
        [REDO] = {.text = "Redo", .hint = "Ctrl+Y"},
        [CUT] = {.text = "Cut", .hint = "Ctrl+X"},
        [COPY] = {.text = "Copy", .hint = "Ctrl+C"},
        [PASTE] = {.text = "Paste", .hint = "Ctrl+V"},
        [SELECT_ALL] = {.text = "Select all", .hint = "Ctrl+A"},
    };
    Editor *editor = (Editor *)source;
    const Lettering *lettering = source->lettering;
    if (index < 0 || index >= ENTRIES) return false;
    *row = rows[index];
    row->enabled = is_possible(editor, (Entry)index);
    if (!row->text || !lettering || !lettering->translate) return true;
    buffer_cut(&editor->menu_words, 0);
    lettering->translate(lettering->translator, value_text(row->text), &editor->menu_words);
    if (!editor->menu_words.failed) row->text = buffer_text(&editor->menu_words);
    return true;
}

static void choose(Widget *source, int32_t index, Popup *popup, Rect area) {
    Editor *editor = (Editor *)source;
    (void)area;
    popup_close_all(popup);
    if (index == UNDO || index == REDO) editor_undo(editor, index == REDO);
    if (index == CUT || index == COPY) editor_copy(editor, index == CUT);
    if (index == PASTE) editor_paste(editor);
    if (index == SELECT_ALL) editor_select(editor, 0, (Caret){editor->document.length, true});
}

bool editor_ask_for_menu(Editor *editor, const Input *input) {
    bool by_pointer = input->type == INPUT_POINTER_DOWN && input->button == BUTTON_RIGHT;
    bool by_key =
        input->type == INPUT_KEY_DOWN && (strcmp(input->key, "application") == 0 ||
                                          (strcmp(input->key, "f10") == 0 && input->modifiers == HELD_SHIFT));
    if (!by_pointer && !by_key) return false;
    Rect caret = editor->widget.desk->caret;
    editor_end_composition(editor);
    editor->wants_menu = true;
    editor->menu_place = by_pointer ? (Rect){input->at.x + 1, input->at.y + 1, 0, 0}
                         : rect_overlaps(caret, editor->widget.area) ? caret
                                                                     : editor->widget.area;
    widget_redraw(&editor->widget);
    return true;
}

/* By now an author's own <menu> for it would have opened, and taken the keys. */
void editor_open_wanted_menu(Editor *editor) {
    static const PopupSource source = {row, choose, NULL};
    Widget *widget = &editor->widget;
    if (editor->wants_menu && widget_has_focus(widget))
        popup_open(&editor->menu, widget, widget, &source, PIN_BELOW, editor->menu_place, NONE);
    editor->wants_menu = false;
}
