/* Finding and replacing in the typed text. */
#include "base/text.h"
#include "tools/edit/event/events.h"

static const char markup[] =
    "<row name='event_finder' class='toolbar' visible='false'>"
    "  <field name='event_find' undoes='false' placeholder='Find' grow='1' width='80'/>"
    "  <label name='event_found' class='muted' wrap='false' width='76' text_align='center'/>"
    "  <tool name='event_find_previous' icon='up' tooltip='The one before (Shift+F3)'/>"
    "  <tool name='event_find_next' icon='down' tooltip='The next (Enter, or F3)'/>"
    "  <checkbox name='event_find_case' text='Aa' focusable='false' tooltip='Letter case matters'/>"
    "  <separator padding='5 3'/>"
    "  <field name='event_replacement' undoes='false' placeholder='Replace with' grow='1' width='80'/>"
    "  <button name='event_replace' text='Replace'/>"
    "  <button name='event_replace_all' text='All'/>"
    "  <tool name='event_find_close' icon='close' tooltip='Close (Escape)'/>"
    "  <stack><command name='event_find_escape' shortcut='Escape'/></stack>"
    "</row>";

/* Where each begins in the text, and their length, in bytes. */
typedef struct Matches {
    ARRAY(int32_t) starts;
    int32_t length;
} Matches;

static gm_handle part(const Events *events, const char *name) {
    return ui_find_in(events->editor, events->column, name);
}

/* Lowering a letter keeps its length, so the offsets hold for the text itself. */
static Matches find_all(const Events *events) {
    Matches matches = {0};
    char *text = text_copy(events_text(events));
    char *sought = text_copy(ui_text(events->editor, part(events, "event_find"), "text"));
    if (text && sought && *sought) {
        if (!ui_flag(events->editor, part(events, "event_find_case"), "value"))
            text_make_lower(text), text_make_lower(sought);
        matches.length = (int32_t)strlen(sought);
        for (const char *at = text; (at = strstr(at, sought)) != NULL; at += matches.length)
            if (!ARRAY_PUSH(&matches.starts, (int32_t)(at - text))) break;
    }
    free(text), free(sought);
    return matches;
}

static int32_t first_from(const Matches *matches, int32_t offset) {
    int32_t index = 0;
    while (index < matches->starts.count && matches->starts.items[index] < offset) index++;
    return index;
}

/* The one that is selected, or NONE. */
static int32_t selected_match(Events *events, const Matches *matches) {
    if (!matches->starts.items) return NONE;
    Span selection = typed_selection(events);
    int32_t index = first_from(matches, selection.start);
    return index < matches->starts.count && matches->starts.items[index] == selection.start &&
                   selection.end == selection.start + matches->length
               ? index
               : NONE;
}

void finder_count(Events *events) {
    if (!ui_flag(events->editor, part(events, "event_finder"), "visible")) return;
    Matches matches = find_all(events);
    gm_handle label = part(events, "event_found");
    int32_t index = selected_match(events, &matches), count = matches.starts.count;
    if (index != NONE)
        ui_set_format(events->editor, label, "text", "%d of %d", index + 1, count);
    else if (count)
        ui_set_format(events->editor, label, "text", "%d found", count);
    else
        ui_set_text(events->editor, label, "text", matches.length ? "Not found" : "");
    ui_set_text(events->editor, label, "class", count ? "muted" : "wrong");
    ARRAY_FREE(&matches.starts);
}

/* Selects the first from an offset on, or the last before it, going round the ends. */
static void seek(Events *events, int32_t offset, bool back) {
    Matches matches = find_all(events);
    int32_t count = matches.starts.count;
    if (count) {
        int32_t start = matches.starts.items[(first_from(&matches, offset) + count - back) % count];
        typed_select(events, (Span){start, start + matches.length});
    }
    ARRAY_FREE(&matches.starts);
    finder_count(events);
}

/* With no match selected, replacing one only shows which it would be. */
static void replace(Events *events, bool all) {
    Matches matches = find_all(events);
    int32_t first = all ? 0 : selected_match(events, &matches);
    int32_t end = all ? matches.starts.count : first + 1, next = typed_selection(events).start;
    if (matches.starts.items && first != NONE) {
        const char *text = events_text(events);
        const char *with = ui_text(events->editor, part(events, "event_replacement"), "text");
        Buffer changed = {0};
        int32_t done = 0;
        for (int32_t i = first; i < end; i++) {
            buffer_add_bytes(&changed, text + done, (size_t)(matches.starts.items[i] - done));
            buffer_add(&changed, with);
            done = matches.starts.items[i] + matches.length;
        }
        next = changed.bytes.count;
        buffer_add(&changed, text + done);
        if (!changed.failed) {
            outline_parse(&events->outline, buffer_text(&changed));
            events->marks.count = 0;
            if (events_commit(events, all ? "Replace all" : "Replace", NULL))
                editor_say(events->editor, "Replaced %d.", end - first);
            typed_show(events);
        }
        buffer_free(&changed);
    }
    ARRAY_FREE(&matches.starts);
    seek(events, next, false);
}

static void hear(void *state, const char *widget, const gm_event *event) {
    Events *events = state;
    bool acted = same(event->name, "click") || same(event->name, "submit");
    if (same(event->name, "change") && !same(widget, "event_replacement")) {
        seek(events, typed_selection(events).start, false);
    } else if (!acted) {
        return;
    } else if (same(widget, "event_find") || same(widget, "event_find_next")) {
        finder_command(events, "find_next");
    } else if (same(widget, "event_find_previous")) {
        finder_command(events, "find_previous");
    } else if (same(widget, "event_find_close") || same(widget, "event_find_escape")) {
        ui_show(events->editor, part(events, "event_finder"), false);
        ui_focus(events->editor, events->area);
    } else if (!same(widget, "event_find_case")) {
        replace(events, same(widget, "event_replace_all"));
    }
}

void finder_open(Events *events, gm_handle parent) {
    editor_listen(events->editor, ui_add(events->editor, parent, "%s", markup), hear, events);
}

/* What is selected within a line is what is sought. */
static void take_selection(Events *events) {
    Span selection = typed_selection(events);
    const char *start = events_text(events) + selection.start;
    size_t length = (size_t)(selection.end - selection.start);
    if (length && !memchr(start, '\n', length))
        ui_set_format(events->editor, part(events, "event_find"), "text", "%.*s", (int)length, start);
}

void finder_command(Events *events, const char *name) {
    Editor *editor = events->editor;
    bool back = same(name, "find_previous"), steps = back || same(name, "find_next");
    gm_handle field = part(events, "event_find");
    ui_show(editor, part(events, "event_finder"), true);
    if (steps && *ui_text(editor, field, "text")) {
        seek(events, back ? typed_selection(events).start : typed_selection(events).end, back);
        return;
    }
    if (ui_has_focus(editor, events->area)) take_selection(events);
    if (same(name, "replace") && *ui_text(editor, field, "text")) field = part(events, "event_replacement");
    ui_focus(editor, field);
    ui_select_all(editor, field);
    finder_count(events);
}
