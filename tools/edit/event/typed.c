/* The text, to type in. Each change goes to the project at once, so undo is the project's. */
#include <string.h>

#include "tools/edit/event/events.h"

/* The widget counts characters, and the rest of the editor bytes. */
static int32_t offset_of(Events *events, const char *text, const char *property) {
    const char *at = text;
    for (int32_t i = (int32_t)ui_number(events->editor, events->area, property); i > 0 && *at; i--)
        (void)text_next(&at);
    return (int32_t)(at - text);
}

static void set_offset(Events *events, const char *property, int32_t offset) {
    const char *text = events_text(events);
    int32_t characters = 0;
    for (int32_t i = 0; i < offset && text[i]; i++) characters += (text[i] & 0xc0) != 0x80;
    ui_set_number(events->editor, events->area, property, characters);
}

int32_t typed_caret(Events *events, const char *text) {
    return offset_of(events, text, "caret");
}

Span typed_selection(Events *events) {
    int32_t caret = typed_caret(events, events_text(events)),
            anchor = offset_of(events, events_text(events), "anchor");
    return caret < anchor ? (Span){caret, anchor} : (Span){anchor, caret};
}

void typed_select(Events *events, Span span) {
    set_offset(events, "caret", span.end);
    set_offset(events, "anchor", span.start);
}

/* A tag does not keep blank lines at its ends, so the outline holds what is typed rather than what is kept.
 */
static void take_change(Events *events, const char *typed) {
    char *text = text_copy(typed);
    if (!text) return;
    int32_t offset = typed_caret(events, text);
    outline_parse(&events->outline, text);
    events->marks.count = 0;
    if (events_commit(events, "Type", "event text")) {
        outline_parse(&events->outline, text);
        if (offset && text[offset - 1] == '\n') project_seal(events->project);
        typed_highlight(events);
        typed_suggest(events, offset);
        finder_count(events);
    } else {
        typed_show(events);
    }
    free(text);
}

static void hear(void *state, const char *widget, const gm_event *event) {
    Events *events = state;
    (void)widget;
    if (event->target != events->area) {
        int32_t index = (int32_t)event->value.number;
        if ((strcmp(event->name, "click") == 0 || strcmp(event->name, "submit") == 0) && index >= 0 &&
            index < events->marks.count)
            typed_place_caret(events, events->marks.items[index].offset);
    } else if (strcmp(event->name, "change") == 0) {
        take_change(events, event->value.text);
    } else if (strcmp(event->name, "suggest") == 0) {
        typed_suggest(events, typed_caret(events, events_text(events)));
    }
}

void typed_open(Events *events) {
    gm_handle column =
        ui_add(events->editor, events->column,
               "<column name='event_typed' grow='1' gap='0' visible='false'><column name='event_above'/>"
               "<textarea name='event_area' grow='1' rows='1' indent='4' indent_after=':' "
               "line_numbers='true' "
               "undoes='false' radius='0' border='0' ring='none' font='DejaVu Sans Mono, Consolas, Menlo, "
               "monospace' font_size='13' "
               "placeholder='on click:&#10;    say \"Hello.\"'/>"
               "<list name='event_faults' visible='false' radius='0' lines='3' font_size='13'/></column>");
    events->area = ui_find_in(events->editor, column, "event_area");
    ui_use_icons(events->editor, ui_find_in(events->editor, column, "event_faults"));
    editor_listen(events->editor, column, hear, events);
    finder_open(events, ui_find_in(events->editor, column, "event_above"));
}

void typed_place_caret(Events *events, int32_t offset) {
    if (offset != NONE) set_offset(events, "caret", offset);
    ui_focus(events->editor, events->area);
}

/* After undo the caret goes to the end of what has changed. */
void typed_show(Events *events) {
    bool typing = ui_has_focus(events->editor, events->area);
    const char *text = events_text(events), *shown = ui_text(events->editor, events->area, "text");
    size_t start = 0, end = strlen(text), other = strlen(shown);
    while (text[start] && text[start] == shown[start]) start++;
    while (end > start && other > start && text[end - 1] == shown[other - 1]) end--, other--;
    if (end > start || other > start) {
        ui_set_text(events->editor, events->area, "text", text);
        if (typing) typed_place_caret(events, (int32_t)end);
    }
    ui_set_items(events->editor, events->area, "suggestions", &(Items){0});
    ui_set_text(events->editor, events->area, "indent_after", events_show_script(events) ? ":" : "");
    typed_show_marks(events);
    finder_count(events);
}

void typed_show_marks(Events *events) {
    gm_handle list = ui_find_in(events->editor, events->column, "event_faults");
    Items items = {0}, icons = {0};
    Buffer text = {0};
    for (int32_t i = 0; i < events->marks.count; i++) {
        buffer_cut(&text, 0);
        buffer_format(&text, "Line %d: %s", events->marks.items[i].number, events->marks.items[i].text);
        items_add_text(&items, buffer_text(&text));
        items_add_number(&icons, icon_index(events->marks.items[i].warning ? "warning" : "error"));
    }
    buffer_free(&text);
    ui_set_items(events->editor, list, "items", &items);
    ui_set_items(events->editor, list, "icons", &icons);
    ui_set_number(events->editor, list, "lines",
                  events->marks.count > 3 ? 3
                  : events->marks.count   ? events->marks.count
                                          : 1);
    ui_show(events->editor, list, events->marks.count > 0);
    typed_highlight(events);
}
