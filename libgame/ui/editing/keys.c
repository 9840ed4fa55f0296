/* What keys do to a text. */
#include <string.h>

#include "ui/editing/editor.h"

static bool is_key(const Input *input, const char *name) {
    return strcmp(input->key, name) == 0;
}

/* Ctrl with Alt is how some keyboards reach their third letters. */
static bool is_command(const Input *input) {
    return input->modifiers & (HELD_CTRL | HELD_GUI) && !(input->modifiers & HELD_ALT);
}

/* The caret's block, and the caret within it. */
static Shown show_caret(Editor *editor, Caret *caret) {
    Shown shown = editor_show(editor, editor_caret_block(editor));
    *caret = (Caret){editor_to_shown(editor, &shown, editor->caret.offset), editor->caret.trailing};
    return shown;
}

/* Out of a block, into the next or the one before. */
static Caret leave_block(const Editor *editor, bool forward) {
    int32_t next = editor_caret_block(editor) + (forward ? 1 : -1);
    if (next < 0 || next == editor->document.blocks.count) return editor->caret;
    Stretch block = editor->document.blocks.items[next];
    return forward ? (Caret){block.start, false} : (Caret){block.end, true};
}

static Caret by_word(Editor *editor, bool forward) {
    Caret caret;
    Shown shown = show_caret(editor, &caret);
    int32_t offset = text_map_skip_word(&shown.map, caret.offset, forward);
    return offset == caret.offset ? leave_block(editor, forward)
                                  : (Caret){editor_from_shown(editor, &shown, offset), forward};
}

static Caret sideways(Editor *editor, const Input *input, bool right) {
    Caret caret;
    Shown shown = show_caret(editor, &caret);
    Stretch selection = editor_selection(editor);
    bool forward = right != (bool)text_map_line(&shown.map, caret)->right_to_left;
    if (is_command(input)) return by_word(editor, forward);
    if (selection.start < selection.end && !(input->modifiers & HELD_SHIFT))
        return (Caret){forward ? selection.end : selection.start, forward};
    if (!text_map_step(&shown.map, &caret, right)) return leave_block(editor, forward);
    return (Caret){editor_from_shown(editor, &shown, caret.offset), caret.trailing};
}

static Caret to_end(Editor *editor, const Input *input, bool forward) {
    if (is_command(input) || editor->one_line) return (Caret){forward ? editor->document.length : 0, forward};
    Caret caret;
    Shown shown = show_caret(editor, &caret);
    const TextLine *line = text_map_line(&shown.map, caret);
    return (Caret){editor_from_shown(editor, &shown, line->start + (forward ? line->length : 0)), forward};
}

static void go(Editor *editor, const Input *input, Caret caret) {
    editor_select(editor, input->modifiers & HELD_SHIFT ? editor->anchor : caret.offset, caret);
}

static void go_up_or_down(Editor *editor, const Input *input, bool down, bool page) {
    editor->wants_reveal = true;
    editor_settle(editor);
    Rect from = editor_caret_place(editor);
    int32_t x = editor->goal_x == NONE ? from.x + editor->left : editor->goal_x;
    int32_t step = page ? max32(editor_inside(editor).h / max32(from.h, 1) - 1, 1) * from.h : 0;
    int32_t y = page ? from.y + from.h / 2 + (down ? step : -step) : down ? from.y + from.h : from.y - 1;
    Caret caret = editor_hit(editor, (Point){x - editor->left, y}, NULL);
    (void)editor_scroll(editor, 0, down ? step : -step);
    go(editor, input, caret);
    editor->goal_x = x;
}

static bool move(Editor *editor, const Input *input) {
    bool page = is_key(input, "pageup") || is_key(input, "pagedown");
    if (is_key(input, "left") || is_key(input, "right"))
        go(editor, input, sideways(editor, input, is_key(input, "right")));
    else if (is_key(input, "home") || is_key(input, "end"))
        go(editor, input, to_end(editor, input, is_key(input, "end")));
    else if (!editor->one_line && (page || is_key(input, "up") || is_key(input, "down")))
        go_up_or_down(editor, input, strstr(input->key, "down") != NULL, page);
    else
        return false;
    return true;
}

/* Where one grapheme ends, or one line's end does. */
static int32_t by_grapheme(Editor *editor, bool forward) {
    const char *text = document_text(&editor->document);
    int32_t offset = editor->caret.offset;
    if (offset == (forward ? editor->document.length : 0)) return offset;
    int32_t byte = forward ? offset : offset - 1, character = byte;
    if (text[byte] == '\n') return forward ? byte + 1 : byte;
    while ((text[character] & 0xc0) == 0x80) character--;
    Shown shown = editor_show(editor, document_block(&editor->document, byte));
    int32_t index = text_map_find(&shown.map, editor_to_shown(editor, &shown, character));
    if (index == shown.map.count) return offset;
    const Grapheme *grapheme = &shown.map.graphemes[index];
    if (!forward && grapheme->flags & GRAPHEME_PIECEMEAL) return character;
    return editor_from_shown(editor, &shown, forward ? grapheme->end : grapheme->start);
}

static void erase(Editor *editor, bool forward, bool word) {
    Stretch place = editor_selection(editor);
    EditKind kind = place.start == place.end ? EDIT_ERASING : EDIT_SINGLE;
    if (kind == EDIT_ERASING)
        *(forward ? &place.end : &place.start) =
            word ? by_word(editor, forward).offset : by_grapheme(editor, forward);
    editor_replace(editor, place, "", kind);
}

static bool use_clipboard(Editor *editor, const Input *input) {
    bool command = is_command(input), shift = input->modifiers & HELD_SHIFT;
    if (command && (is_key(input, "c") || is_key(input, "insert")))
        editor_copy(editor, false);
    else if ((command && is_key(input, "x")) || (shift && is_key(input, "delete") &&
                                                 editor->anchor != editor->caret.offset && !editor->password))
        editor_copy(editor, true);
    else if ((command && is_key(input, "v")) || (shift && is_key(input, "insert")))
        editor_paste(editor);
    else
        return false;
    return true;
}

static bool edit(Editor *editor, const Input *input) {
    bool command = is_command(input), enter = is_key(input, "return") || is_key(input, "keypad enter");
    if (command && is_key(input, "a"))
        editor_select(editor, 0, (Caret){editor->document.length, true});
    else if (command && editor->undoes && (is_key(input, "z") || is_key(input, "y")))
        editor_undo(editor, is_key(input, "y") || input->modifiers & HELD_SHIFT);
    else if (is_key(input, "backspace") || is_key(input, "delete"))
        erase(editor, is_key(input, "delete"), command);
    else if (enter && !editor->one_line && !command)
        editor_break_line(editor);
    else if (enter && !input->repeat)
        widget_emit(&editor->widget, "submit", value_text(document_text(&editor->document)));
    else if (is_key(input, "tab") && editor->indent && !editor->read_only &&
             !(input->modifiers & ~(uint32_t)HELD_SHIFT))
        editor_indent(editor, input->modifiers);
    else
        return enter;
    return true;
}

/* Its text comes apart, but nothing else must take the key for an order. */
static bool types_text(const Input *input) {
    return !(input->modifiers & (HELD_CTRL | HELD_GUI | HELD_ALT)) &&
           (text_length(input->key) == 1 || is_key(input, "space") || strncmp(input->key, "keypad ", 7) == 0);
}

bool editor_key(Editor *editor, const Input *input) {
    if (input->type == INPUT_COMPOSE) return editor_compose(editor, input->text, input->cursor), true;
    if (input->type == INPUT_TEXT) {
        editor_compose(editor, "", 0);
        if (!is_command(input)) editor_type(editor, input->text, EDIT_TYPING);
        return true;
    }
    if (input->type != INPUT_KEY_DOWN) return false;
    /* The keys are the input method's, though some pass them on. */
    if (*editor->composition && strncmp(input->key, "pad ", 4) != 0) return true;
    if (is_key(input, "pad a") && !editor->read_only) return keyboard_open(editor), true;
    if (is_key(input, "pad up") || is_key(input, "pad down"))
        return editor_scroll(editor, 0, editor_inside(editor).h / (is_key(input, "pad up") ? -3 : 3));
    return move(editor, input) || use_clipboard(editor, input) || edit(editor, input) || types_text(input);
}
