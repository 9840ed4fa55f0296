/* Ranges of an edited text that have a look of their own. They move with the edits, so that colours stay on
 * their words until the host has worked out new ones. */
#include <string.h>

#include "markup/markup.h"
#include "ui/editing/editor.h"

/* Any of the words, and then perhaps a colour. */
static bool read_look(const char *text, Highlight *highlight) {
    static const char *const words[] = {"bold", "italic", "underline"};
    for (int32_t i = 0; *(text += strspn(text, BLANKS)) && i < COUNT_OF(words); i++) {
        size_t length = strcspn(text, BLANKS);
        if (length != strlen(words[i]) || strncmp(text, words[i], length) != 0) continue;
        highlight->flags |= 1U << i;
        text += length;
        i = NONE;
    }
    if (*text) highlight->flags |= SPAN_COLOR;
    return !*text || ink_parse(text, &highlight->ink);
}

static bool read_offset(Value value, int32_t *offset) {
    Number number = value_as_number(value);
    *offset = (int32_t)min64(number_floor(number), MAX_EDITED_BYTES);
    return value.type == VALUE_NUMBER && number >= 0 && number % NUMBER_ONE == 0;
}

/* Its place is in characters. */
static bool read_one(Value item, Highlight *highlight) {
    *highlight = (Highlight){0};
    return value_count(item) == 3 && read_offset(value_item(item, 0), &highlight->place.start) &&
           read_offset(value_item(item, 1), &highlight->place.end) &&
           value_item(item, 2).type == VALUE_TEXT && read_look(value_item(item, 2).text, highlight);
}

bool highlights_check(Value list, Error *error) {
    for (int32_t i = 0, end = 0; i < value_count(list); i++) {
        Highlight own;
        if (!read_one(value_item(list, i), &own))
            return FAIL(error, ERROR_ARGUMENT,
                        "highlight %d must be a list of a start, an end and a look, such as \"bold accent\"",
                        i);
        if (own.place.start < end || own.place.end < own.place.start)
            return FAIL(error, ERROR_ARGUMENT, "highlight %d is out of order, or overlaps the one before", i);
        end = own.place.end;
    }
    return true;
}

void highlights_read(Editor *editor) {
    const char *text = document_text(&editor->document);
    editor->marked.count = 0;
    for (int32_t i = 0, characters = 0, bytes = 0; i < value_count(editor->highlights); i++) {
        Highlight own;
        (void)read_one(value_item(editor->highlights, i), &own);
        int32_t start = bytes + bytes_of_characters(text + bytes, own.place.start - characters);
        bytes = start + bytes_of_characters(text + start, own.place.end - own.place.start);
        characters = own.place.end;
        own.place = (Stretch){start, bytes};
        if (start < bytes && !ARRAY_PUSH(&editor->marked, own)) desk_fail_memory(editor->widget.desk);
    }
}

/* What is typed inside a range joins it, and what is typed at either end does not. */
void highlights_follow(Editor *editor, Change change) {
    int32_t kept = 0, more = change.end - change.old_end;
    for (int32_t i = 0; i < editor->marked.count; i++) {
        Highlight own = editor->marked.items[i];
        Stretch *place = &own.place;
        if (place->start >= change.start) place->start = max32(place->start, change.old_end) + more;
        if (place->end > change.start)
            place->end = place->end > change.old_end ? place->end + more : change.start;
        if (place->start < place->end) editor->marked.items[kept++] = own;
    }
    editor->marked.count = kept;
}

static void add_span(Editor *editor, TextSpan span) {
    if (!ARRAY_PUSH(&editor->spans, span)) desk_fail_memory(editor->widget.desk);
}

/* `shift` leads from the document's offsets to those of what is shown. One span is left for the composition.
 */
static void add_spans(Editor *editor, Stretch place, int32_t shift) {
    const Highlight *marked = editor->marked.items;
    int32_t first = 0;
    for (int32_t past = editor->marked.count; first < past;) {
        int32_t middle = (first + past) / 2;
        if (marked[middle].place.end <= place.start)
            first = middle + 1;
        else
            past = middle;
    }
    for (int32_t i = first; i < editor->marked.count && marked[i].place.start < place.end &&
                            editor->spans.count < MAX_TEXT_SPANS - 1;
         i++) {
        int32_t start = max32(marked[i].place.start, place.start),
                end = min32(marked[i].place.end, place.end);
        add_span(editor, (TextSpan){start + shift, end - start, marked[i].flags,
                                    theme_color(editor->widget.theme, marked[i].ink)});
    }
}

void highlights_make_spans(Editor *editor, Stretch block, int32_t split) {
    int32_t composed = (int32_t)strlen(editor->composition);
    editor->spans.count = 0;
    if (editor->password) {
        if (split != NONE)
            add_span(editor, (TextSpan){editor_to_shown(editor, &(Shown){.block = block}, split), composed,
                                        SPAN_UNDERLINE, 0});
        return;
    }
    add_spans(editor, (Stretch){block.start, split == NONE ? block.end : split}, -block.start);
    if (split == NONE) return;
    add_span(editor, (TextSpan){split - block.start, composed, SPAN_UNDERLINE, 0});
    add_spans(editor, (Stretch){split, block.end}, composed - block.start);
}
