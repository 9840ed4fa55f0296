/* Indenting, for a text that is a script. */
#include <string.h>

#include "ui/editing/editor.h"

static int32_t line_start(const char *text, int32_t offset) {
    while (offset && text[offset - 1] != '\n') offset--;
    return offset;
}

void editor_break_line(Editor *editor) {
    char typed[256] = "\n";
    const char *text = document_text(&editor->document);
    int32_t caret = editor_selection(editor).start, start = line_start(text, caret);
    int32_t indent = editor->indent ? min32((int32_t)strspn(text + start, " \t"), caret - start) : 0;
    memcpy(typed + 1, text + start, (size_t)min32(indent, sizeof typed - 2));
    if (caret > start && editor->indent_after && !(text[caret - 1] & 0x80) &&
        strchr(editor->indent_after, text[caret - 1])) {
        size_t length = strlen(typed);
        bool tabs = indent && text[start] == '\t';
        memset(typed + length, tabs ? '\t' : ' ',
               (size_t)min32(tabs ? 1 : editor->indent, (int32_t)(sizeof typed - 1 - length)));
    }
    editor_type(editor, typed, EDIT_SINGLE);
}

static void shift_lines(Buffer *shifted, const char *at, const char *end, int32_t step, bool less) {
    for (const char *next; at < end; at = next) {
        next = at + strcspn(at, "\n");
        next += next < end;
        if (less) at += *at == '\t' ? 1 : min32((int32_t)strspn(at, " "), step);
        if (!less && *at != '\n') buffer_format(shifted, "%*s", step, "");
        buffer_add_bytes(shifted, at, (size_t)(next - at));
    }
}

void editor_indent(Editor *editor, bool less) {
    const char *text = document_text(&editor->document);
    Stretch selection = editor_selection(editor), lines = {line_start(text, selection.start), selection.end};
    bool selected = selection.start < selection.end;
    if (!less && !selected) {
        static const char spaces[] = "                ";
        int32_t column = characters_in(text + lines.start, selection.start - lines.start);
        editor_type(editor, spaces + sizeof spaces - 1 - (editor->indent - column % editor->indent),
                    EDIT_TYPING);
        return;
    }
    if (!selected || text[lines.end - 1] != '\n') lines.end += (int32_t)strcspn(text + lines.end, "\n");
    Buffer shifted = {0};
    shift_lines(&shifted, text + lines.start, text + lines.end, editor->indent, less);
    int32_t more = (int32_t)strlen(buffer_text(&shifted)) - (lines.end - lines.start);
    int32_t length = editor->document.length + more;
    bool fits = less || (length <= MAX_EDITED_BYTES &&
                         (!editor->max_length || text_length(text) + more <= editor->max_length));
    if (shifted.failed) desk_fail_memory(editor->widget.desk);
    if (!shifted.failed && more && fits) editor_replace(editor, lines, buffer_text(&shifted), EDIT_SINGLE);
    buffer_free(&shifted);
    /* Whoever heard of the change may have set another text. */
    if (!more || editor->document.length != length || editor->caret.offset != lines.end + more) return;
    int32_t caret = selected ? lines.end + more : max32(selection.start + more, lines.start);
    if (editor->document.done) editor_select(editor, selected ? lines.start : caret, (Caret){caret, false});
}
