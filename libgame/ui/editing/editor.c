/* The selection, and all that changes the text. */
#include "ui/editing/editor.h"

#include <string.h>

#include "ui/window.h"

Stretch editor_selection(const Editor *editor) {
    return (Stretch){min32(editor->anchor, editor->caret.offset),
                     max32(editor->anchor, editor->caret.offset)};
}

static void place_caret(Editor *editor, int32_t anchor, Caret caret) {
    editor->anchor = anchor;
    editor->caret = caret;
    editor->anchor_index = document_count_to(&editor->document, anchor);
    editor->caret_index = document_count_to(&editor->document, caret.offset);
    editor->goal_x = NONE;
    editor->wants_reveal = true;
    editor->moved = editor->widget.desk->now;
    widget_redraw(&editor->widget);
}

void editor_select(Editor *editor, int32_t anchor, Caret caret) {
    document_seal(&editor->document);
    place_caret(editor, anchor, caret);
}

/* After a space the caret belongs with what follows, which may be on the next line. */
static void finish_change(Editor *editor, bool ok, Stretch selection) {
    const char *text = document_text(&editor->document);
    if (!ok) {
        desk_fail_memory(editor->widget.desk);
        selection = (Stretch){0};
        editor->marked.count = 0;
    }
    editor->drag = DRAG_NONE;
    highlights_follow(editor, editor->document.latest);
    place_caret(editor, selection.start,
                (Caret){selection.end, selection.end && text[selection.end - 1] != ' '});
    if (editor->edited)
        editor->edited(editor);
    else
        widget_emit(&editor->widget, "change", value_text(text));
}

void editor_replace(Editor *editor, Stretch place, const char *text, EditKind kind) {
    if (editor->read_only || (!*text && place.start == place.end)) return;
    int32_t end = place.start + (int32_t)strlen(text);
    finish_change(editor, document_replace(&editor->document, place, text, kind), (Stretch){end, end});
}

/* Cuts it to what there is room for in place of the selection. */
static void make_fit(const Editor *editor, char *text) {
    const Document *document = &editor->document;
    Stretch place = editor_selection(editor);
    int32_t room = max32(MAX_EDITED_BYTES - document->length + place.end - place.start, 0);
    int32_t length = (int32_t)strnlen(text, (size_t)room);
    while (length && (text[length] & 0xc0) == 0x80) length--;
    text[length] = 0;
    if (!editor->max_length) return;
    int32_t staying = characters_in(document_text(document), document->length) -
                      abs(editor->caret_index - editor->anchor_index);
    text[bytes_of_characters(text, editor->max_length - staying)] = 0;
}

/* Input methods give wide digits and stops, and documents a true minus. */
static void keep_allowed(const char *allowed, char *text) {
    char *to = text;
    const char *from = text;
    for (int32_t code; (code = text_next(&from));) {
        if (code >= 0xff01 && code <= 0xff5e) code -= 0xfee0;
        code = code == 0x2212 ? '-' : code == 0x3002 ? '.' : code;
        if (code > 0 && code < 0x80 && strchr(allowed, code)) *to++ = (char)code;
    }
    *to = 0;
}

void editor_type(Editor *editor, const char *text, EditKind kind) {
    char *own = text_copy(text);
    if (!own) {
        desk_fail_memory(editor->widget.desk);
        return;
    }
    text_clean(own, editor->one_line);
    if (editor->allowed) keep_allowed(editor->allowed, own);
    make_fit(editor, own);
    if (*own) editor_replace(editor, editor_selection(editor), own, kind);
    free(own);
}

/* What undoing brings back is selected. */
void editor_undo(Editor *editor, bool redo) {
    Document *document = &editor->document;
    Stretch place = {0};
    if (editor->read_only || document->done == (redo ? document->edits.count : 0)) return;
    bool ok = document_undo(document, redo, &place);
    finish_change(editor, ok, (Stretch){redo ? place.end : place.start, place.end});
}

void editor_paste(Editor *editor) {
    Error error;
    char *text = window_get_clipboard(window_of_widget(&editor->widget), &error);
    if (!text) {
        desk_fail(editor->widget.desk, &error);
        return;
    }
    /* A line that was copied whole brings its end along. */
    for (size_t end = strlen(text); editor->one_line && end && strchr("\r\n", text[end - 1]);)
        text[--end] = 0;
    editor_type(editor, text, EDIT_SINGLE);
    free(text);
}

void editor_copy(Editor *editor, bool cut) {
    Error error = {ERROR_MEMORY, "out of memory"};
    Buffer text = {0};
    Stretch place = editor_selection(editor);
    if (editor->password || place.start == place.end) return;
    buffer_add_bytes(&text, editor->document.text + place.start, (size_t)(place.end - place.start));
    if (text.failed || !window_set_clipboard(window_of_widget(&editor->widget), buffer_text(&text), &error))
        desk_fail(editor->widget.desk, &error);
    else if (cut)
        editor_replace(editor, place, "", EDIT_SINGLE);
    buffer_free(&text);
}

void editor_compose(Editor *editor, const char *text, int32_t cursor) {
    if (editor->read_only || (!*text && !*editor->composition)) return;
    if (*text) editor_replace(editor, editor_selection(editor), "", EDIT_TYPING);
    memcpy(editor->composition, text, strlen(text) + 1);
    text_clean(editor->composition, true);
    editor->drag = DRAG_NONE;
    editor->composition_cursor = clamp32(cursor, 0, (int32_t)strlen(editor->composition));
    place_caret(editor, editor->caret.offset, editor->caret);
}

void editor_end_composition(Editor *editor) {
    char text[INPUT_TEXT_SIZE];
    if (!*editor->composition) return;
    memcpy(text, editor->composition, sizeof text);
    editor_compose(editor, "", 0);
    if (window_of_widget(&editor->widget)->screen) screen_end_composition();
    editor_type(editor, text, EDIT_TYPING);
}
