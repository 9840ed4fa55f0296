/* The list of ways to complete the word at the caret. It lies within the textarea, which keeps the keys. */
#include <stdio.h>
#include <string.h>

#include "ui/editing/editor.h"

enum { MOST_FITS = 200, MOST_ROWS = 8, LONGEST_WORD = 256, HINT_GAP_POINTS = 24 };

typedef struct Fits {
    Stretch word;
    int32_t items[MOST_FITS], count;
} Fits;

/* Part 0 is the text, and part 1 the hint. */
static const char *text_of(const Editor *editor, int32_t index, int32_t part) {
    Value item = value_item(editor->suggestions, index);
    if (item.type == VALUE_TEXT) return part ? "" : item.text;
    return part < value_count(item) ? value_as_text(value_item(item, part)) : "";
}

static Stretch word_before_caret(const Editor *editor) {
    const char *text = document_text(&editor->document);
    Stretch word = {editor->caret.offset, editor->caret.offset};
    for (int32_t at = word.start - 1; at >= 0 && word.end - at < LONGEST_WORD; at--) {
        if ((text[at] & 0xc0) == 0x80) continue;
        if (!text_is_name_character(text_next(&(const char *){text + at}))) break;
        word.start = at;
    }
    return word;
}

static Fits find_fits(const Editor *editor) {
    Fits fits = {0};
    if (!editor->suggesting || editor->anchor != editor->caret.offset || *editor->composition) return fits;
    fits.word = word_before_caret(editor);
    int length = fits.word.end - fits.word.start;
    bool typed = editor->suggesting == SUGGEST_TYPED;
    const char *word = document_text(&editor->document) + fits.word.start;
    char small[LONGEST_WORD], other[LONGEST_WORD];
    (void)snprintf(small, sizeof small, "%.*s", length, word);
    text_make_lower(small);
    for (int32_t i = 0; (length || !typed) && i < value_count(editor->suggestions); i++) {
        const char *text = text_of(editor, i, 0);
        if (typed && strncmp(text, word, (size_t)length) == 0 && !text[length]) return (Fits){0};
        (void)snprintf(other, sizeof other, "%.*s", length, text);
        text_make_lower(other);
        if (*text && fits.count < MOST_FITS && strcmp(small, other) == 0) fits.items[fits.count++] = i;
    }
    return fits;
}

typedef struct Box {
    Rect area, first; /* All of it, and its top row. */
    int32_t rows;
} Box;

/* Under the caret, or over it if there is more room. It also brings the current row in sight. */
static Box place_box(Editor *editor, const Fits *fits) {
    const Widget *widget = &editor->widget;
    Style outer = widget_part(widget, "textarea.suggestions", 0),
          row = widget_part(widget, "textarea.suggestion", 0);
    Rect caret = editor_caret_place(editor), room = widget->area;
    Size size = {0};
    for (int32_t i = 0; i < fits->count; i++) {
        Size text = widget_measure_text(widget, text_of(editor, fits->items[i], 0), &row, UNBOUNDED);
        text.w += widget_pixels(widget, HINT_GAP_POINTS) +
                  widget_measure_text(widget, text_of(editor, fits->items[i], 1), &row, UNBOUNDED).w;
        size = (Size){max32(size.w, text.w), max32(size.h, text.h)};
    }
    size = widget_padded(widget, &row, size);
    size.h = max32(size.h, 1);
    Size edges = widget_padded(widget, &outer, (Size){0, 0});
    int32_t above = caret.y - room.y, below = room.y + room.h - caret.y - caret.h;
    int32_t rows = min32(fits->count, MOST_ROWS);
    bool under = below >= rows * size.h + edges.h || below >= above;
    Box box = {.rows = clamp32(((under ? below : above) - edges.h) / size.h, 1, rows)};
    box.area = (Rect){0, 0, min32(size.w + edges.w, room.w), box.rows * size.h + edges.h};
    box.area.x = clamp32(caret.x - edges.w, room.x, room.x + room.w - box.area.w);
    box.area.y = under ? caret.y + caret.h : caret.y - box.area.h;
    box.first = widget_inset(widget, &outer, box.area);
    box.first.h = size.h;
    editor->suggested = min32(editor->suggested, fits->count - 1);
    editor->first_suggested = clamp32(min32(editor->first_suggested, fits->count - box.rows),
                                      max32(editor->suggested - box.rows + 1, 0), editor->suggested);
    return box;
}

void suggestions_paint(Editor *editor, Easel *easel) {
    const Widget *widget = &editor->widget;
    Fits fits = find_fits(editor);
    if (!fits.count) return;
    Box box = place_box(editor, &fits);
    Style outer = widget_part(widget, "textarea.suggestions", 0);
    easel_box(easel, box.area, &outer, widget->scale);
    for (int32_t i = 0; i < box.rows; i++) {
        int32_t fit = editor->first_suggested + i;
        uint32_t state = fit == editor->suggested ? STATE_SELECTED : 0;
        Style row = widget_part(widget, "textarea.suggestion", state),
              hint = widget_part(widget, "popup.hint", state);
        Rect area = rect_moved(box.first, 0, i * box.first.h), inside = widget_inset(widget, &row, area);
        const char *text = text_of(editor, fits.items[fit], 0);
        easel_box(easel, area, &row, widget->scale);
        widget_draw_line(widget, easel, text, &row, inside, ALIGN_LEFT);
        int32_t taken = widget_measure_text(widget, text, &row, UNBOUNDED).w +
                        widget_pixels(widget, HINT_GAP_POINTS / 2.0);
        if (taken < inside.w)
            widget_draw_line(widget, easel, text_of(editor, fits.items[fit], 1), &hint,
                             (Rect){inside.x + taken, inside.y, inside.w - taken, inside.h}, ALIGN_RIGHT);
    }
}

static void set_suggesting(Editor *editor, Suggesting suggesting) {
    if (editor->suggesting || suggesting) widget_redraw(&editor->widget);
    editor->suggesting = suggesting;
    editor->suggested = 0;
}

static void take(Editor *editor, const Fits *fits, int32_t fit) {
    const char *text = text_of(editor, fits->items[clamp32(fit, 0, fits->count - 1)], 0);
    set_suggesting(editor, SUGGEST_NONE);
    editor_select(editor, fits->word.start, editor->caret);
    editor_type(editor, text, EDIT_SINGLE);
}

static bool take_key(Editor *editor, const Input *input) {
    const char *key = input->key;
    if (strcmp(key, "space") == 0 && input->modifiers == HELD_CTRL) {
        set_suggesting(editor, SUGGEST_ASKED);
        editor->wants_reveal = true;
        widget_emit(&editor->widget, "suggest", value_number(number_of(editor->caret_index)));
        return true;
    }
    Fits fits = find_fits(editor);
    bool open = fits.count && !input->modifiers, up = strcmp(key, "up") == 0;
    if (open && (up || strcmp(key, "down") == 0)) {
        editor->suggested = (editor->suggested + (up ? fits.count - 1 : 1)) % fits.count;
        widget_redraw(&editor->widget);
        return true;
    }
    if (open && (strcmp(key, "tab") == 0 || strcmp(key, "return") == 0 || strcmp(key, "keypad enter") == 0))
        return take(editor, &fits, editor->suggested), true;
    bool types = text_length(key) == 1 || strcmp(key, "backspace") == 0 || strstr(key, "shift");
    if (!types || input->modifiers & ~(uint32_t)HELD_SHIFT) set_suggesting(editor, SUGGEST_NONE);
    return open && strcmp(key, "escape") == 0;
}

static bool take_press(Editor *editor, const Input *input) {
    Fits fits = find_fits(editor);
    Box box = fits.count ? place_box(editor, &fits) : (Box){0};
    if (!rect_contains(box.area, input->at)) return set_suggesting(editor, SUGGEST_NONE), false;
    take(editor, &fits,
         editor->first_suggested + clamp32((input->at.y - box.first.y) / box.first.h, 0, box.rows - 1));
    return true;
}

bool suggestions_input(Editor *editor, const Input *input) {
    if (editor->one_line || editor->read_only || *editor->composition) return false;
    if (input->type == INPUT_KEY_DOWN) return take_key(editor, input);
    if (input->type == INPUT_POINTER_DOWN) return take_press(editor, input);
    if (input->type == INPUT_TEXT && !(input->modifiers & HELD_CTRL))
        set_suggesting(editor, editor->suggesting == SUGGEST_ASKED && text_is_name(input->text)
                                   ? SUGGEST_ASKED
                                   : SUGGEST_TYPED);
    if (input->type == INPUT_BLUR || input->type == INPUT_WHEEL) set_suggesting(editor, SUGGEST_NONE);
    return false;
}
