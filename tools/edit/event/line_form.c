/* The selected line as fields and drop-downs. What is typed is written at once, if it fits its place. */
#include <libgame-tools/lines.h>
#include <string.h>

#include "base/geometry.h"
#include "tools/edit/event/events.h"

/* Gives a name's slot its ways. The last, which has no code, asks for one. */
static void list_names(Sentence *sentence, Slot *slot) {
    Ways names = {0};
    offer_names(sentence, slot->sort, slot->choices, &names);
    bool ok = ARRAY_PUSH(&slot->ways, (Way){slot->shown, NULL});
    if (slot->absent && strcmp(slot->absent, slot->shown) != 0)
        ok = ok && ARRAY_PUSH(&slot->ways, (Way){slot->absent, ""});
    for (int32_t i = 0; ok && i < names.count; i++)
        if (strcmp(names.items[i].label, slot->shown) != 0)
            ok = ARRAY_PUSH(&slot->ways, (Way){names.items[i].label,
                                               sentence_format(sentence, "%s%s", slot->absent ? " " : "",
                                                               names.items[i].code)});
    bool invented = slot->sort == GMT_MESSAGE || slot->sort == GMT_PARAMETER;
    sentence->failed |=
        !ok || !ARRAY_PUSH(&slot->ways, (Way){invented ? "A new name…" : "Something else…", NULL});
    ARRAY_FREE(&names);
}

static void read_sentence(Sentence *sentence, int32_t line) {
    sentence_read(sentence, line);
    for (int32_t i = 0; i < sentence->slots.count; i++)
        if (sentence->slots.items[i].kind == SLOT_NAME) list_names(sentence, &sentence->slots.items[i]);
}

static gm_handle add_dropdown(Editor *editor, gm_handle row, const Slot *slot) {
    Items items = {0};
    for (int32_t i = 0; i < slot->ways.count; i++) items_add_text(&items, slot->ways.items[i].label);
    /* By itself it would be as wide as its longest item. */
    int32_t width = slot->ways.count ? min32(text_length(slot->ways.items[0].label) * 15 / 2 + 44, 260) : 60;
    gm_handle widget =
        ui_add(editor, row, "<dropdown width='%d' min_width='40' min_height='28' padding='3 4 3 8'/>", width);
    ui_set_items(editor, widget, "items", &items);
    ui_set_number(editor, widget, "value", 0);
    if (strcmp(slot->role, "form") == 0) ui_set_text(editor, widget, "tooltip", "Other forms of this step");
    if (strcmp(slot->role, "tests") == 0) ui_set_text(editor, widget, "tooltip", "Add a test");
    return widget;
}

static gm_handle add_widget(Editor *editor, gm_handle row, const Slot *slot) {
    if (slot->kind == SLOT_WAYS || slot->kind == SLOT_NAME) return add_dropdown(editor, row, slot);
    gm_handle widget;
    if (slot->kind == SLOT_LABEL)
        widget = ui_add(editor, row, "<label passive='true' align='center' wrap='false'/>");
    else if (slot->kind == SLOT_TOGGLE)
        return ui_add(editor, row, "<checkbox text='only once' align='center' value='%s'/>",
                      *slot->shown ? "true" : "false");
    else if (slot->kind == SLOT_VALUE)
        widget = ui_add(editor, row, "<field undoes='false' min_height='28' padding='3 8' width='%d'/>",
                        clamp32(text_length(slot->shown) * 8 + 30, 64, 320));
    else
        widget =
            ui_add(editor, row, "<field undoes='false' min_height='28' padding='3 8' width='100' grow='1'/>");
    if (slot->kind == SLOT_PHRASE) ui_set_text(editor, widget, "placeholder", "Type the words");
    ui_set_text(editor, widget, "text", slot->shown);
    return widget;
}

/* Its widgets are named by their roles, as "event_its_who", and then "event_its_who_2". */
void line_form_build(Events *events, gm_handle parent) {
    Editor *editor = events->editor;
    LineForm *form = &events->form;
    read_sentence(&form->sentence, events->line);
    form->widgets.count = 0;
    form->typing = NONE;
    form->stale = false;
    gm_handle row = 0;
    for (int32_t i = 0; i < form->sentence.slots.count; i++) {
        const Slot *slots = form->sentence.slots.items;
        if (!row || slots[i].new_row) row = ui_add(editor, parent, "<row gap='5' min_height='28'/>");
        gm_handle widget = add_widget(editor, row, &slots[i]);
        if (!ARRAY_PUSH(&form->widgets, widget)) return;
        if (!slots[i].role) continue;
        int32_t count = 1;
        for (int32_t j = 0; j < i; j++) count += slots[j].role && strcmp(slots[j].role, slots[i].role) == 0;
        if (count == 1)
            ui_set_format(editor, widget, "name", "event_its_%s", slots[i].role);
        else
            ui_set_format(editor, widget, "name", "event_its_%s_%d", slots[i].role, count);
    }
}

bool line_form_focus(Events *events) {
    const LineForm *form = &events->form;
    int32_t best = NONE;
    for (int32_t i = form->widgets.count - 1; i >= 0; i--) {
        SlotKind kind = form->sentence.slots.items[i].kind;
        if (kind >= SLOT_PHRASE ||
            (kind != SLOT_LABEL && (best == NONE || form->sentence.slots.items[best].kind < SLOT_PHRASE)))
            best = i;
    }
    if (best == NONE) return false;
    gm_handle widget = form->widgets.items[best];
    ui_focus(events->editor, widget);
    if (form->sentence.slots.items[best].kind < SLOT_PHRASE) return true;
    ui_set_number(events->editor, widget, "caret", INT32_MAX);
    ui_set_number(events->editor, widget, "anchor", 0);
    return true;
}

static bool write_span(Events *events, Span span, const char *text, const char *merge) {
    const char *code = events->outline.lines.items[events->line].code;
    Buffer changed = {0};
    buffer_format(&changed, "%.*s%s%s", span.start, code, text, code + span.end);
    events->outline.text.failed |= changed.failed;
    outline_set_code(&events->outline, events->line, buffer_text(&changed));
    buffer_free(&changed);
    return events_commit(events, "Change a rule", merge);
}

/* Nothing that is typed may take the line's colon, or run on into the next line. */
static bool fits(const Slot *slot, const char *text) {
    int32_t length = (int32_t)strlen(text), depth = 0;
    if (slot->kind != SLOT_CODE) return length && gmt_line_expression(text) == length;
    if (strcmp(slot->role, "note") == 0) return true;
    Span token = token_at(text, 0, length), last = {0};
    for (; token.start < token.end && !span_is(text, token, ":");
         last = token, token = token_at(text, token.end, length))
        depth += (strchr("([", text[token.start]) != NULL) - (strchr(")]", text[token.start]) != NULL);
    return !depth && last.end == length && (length || strcmp(slot->role, "arguments") == 0);
}

static void add_trimmed(Buffer *code, const char *text) {
    Span span = span_trimmed(text, 0, (int32_t)strlen(text));
    buffer_add_bytes(code, text + span.start, (size_t)(span.end - span.start));
}

static bool is_alike(const Sentence *a, const Sentence *b) {
    bool alike = a->slots.count == b->slots.count;
    for (int32_t i = 0; alike && i < a->slots.count; i++) {
        const Slot *x = &a->slots.items[i], *y = &b->slots.items[i];
        alike = x->kind == y->kind && x->sort == y->sort &&
                (x->kind != SLOT_WAYS || (x->ways.count == y->ways.count && strcmp(x->shown, y->shown) == 0));
    }
    return alike;
}

static void take_typing(Events *events, int32_t index, const char *typed) {
    LineForm *form = &events->form;
    const Slot *slot = &form->sentence.slots.items[index];
    gm_handle widget = form->widgets.items[index];
    Buffer code = {0};
    if (slot->kind == SLOT_PHRASE)
        add_quoted(&code, typed);
    else
        add_trimmed(&code, typed);
    bool fit = fits(slot, buffer_text(&code));
    ui_set_text(events->editor, widget, "color", fit ? "text" : "danger");
    if (!fit) editor_say(events->editor, "That is not whole yet, so the line is as it was.");
    if (fit && form->typing != index) {
        project_seal(events->project);
        form->typing = index;
        form->typed = slot->span;
    }
    bool written = fit && write_span(events, form->typed, buffer_text(&code), "event field");
    if (written) {
        Sentence fresh = {.grammar = &events->grammar, .outline = &events->outline, .editing = true};
        form->typed.end = form->typed.start + code.bytes.count;
        read_sentence(&fresh, events->line);
        form->stale = !is_alike(&fresh, &form->sentence);
        sentence_free(form->stale ? &fresh : &form->sentence);
        if (!form->stale) form->sentence = fresh;
    }
    if (fit && !written) sheet_build(events);
    buffer_free(&code);
}

static void take_way(Events *events, int32_t index, const char *code) {
    (void)write_span(events, events->form.sentence.slots.items[index].span, code, NULL);
    sheet_build(events);
    if (index < events->form.widgets.count && events->form.sentence.slots.items[index].role)
        ui_focus(events->editor, events->form.widgets.items[index]);
    else
        sheet_focus(events, false);
}

static void take_answer(void *state, const char *text) {
    Events *events = state;
    int32_t index = events->form.asking;
    if (index >= events->form.widgets.count) return;
    const Slot *slot = &events->form.sentence.slots.items[index];
    bool invented = slot->sort == GMT_MESSAGE || slot->sort == GMT_PARAMETER;
    Buffer code = {0};
    buffer_add(&code, slot->absent ? " " : "");
    add_trimmed(&code, text);
    for (int32_t i = 0; invented && i < code.bytes.count; i++)
        if (code.bytes.items[i] == ' ') code.bytes.items[i] = '_';
    if (invented ? text_is_name(buffer_text(&code))
                 : fits(slot, buffer_text(&code) + (slot->absent && !code.failed)))
        take_way(events, index, buffer_text(&code));
    else
        editor_say(events->editor,
                   invented ? "A name has only letters, digits and _." : "That is no name or value.");
    buffer_free(&code);
}

static void take_choice(Events *events, int32_t index, int32_t choice) {
    const Slot *slot = &events->form.sentence.slots.items[index];
    if (choice < 0 || choice >= slot->ways.count) return;
    if (slot->ways.items[choice].code) {
        take_way(events, index, slot->ways.items[choice].code);
    } else if (choice) {
        events->form.asking = index;
        ui_set_number(events->editor, events->form.widgets.items[index], "value", 0);
        editor_ask_text(events->editor,
                        slot->sort == GMT_MESSAGE     ? "The message's name"
                        : slot->sort == GMT_PARAMETER ? "The value's name"
                                                      : "A name, or an expression",
                        "", take_answer, events);
    }
}

bool line_form_hear(Events *events, const gm_event *event) {
    LineForm *form = &events->form;
    int32_t index = form->widgets.count - 1;
    while (index >= 0 && form->widgets.items[index] != event->target) index--;
    if (index < 0) return false;
    SlotKind kind = form->sentence.slots.items[index].kind;
    if (strcmp(event->name, "submit") == 0 || (form->stale && index != form->typing)) {
        project_seal(events->project);
        sheet_build(events);
        sheet_focus(events, false);
    } else if (strcmp(event->name, "change") == 0 && kind >= SLOT_PHRASE) {
        take_typing(events, index, event->value.text);
    } else if (strcmp(event->name, "change") == 0) {
        take_choice(events, index, kind == SLOT_TOGGLE ? 0 : (int32_t)event->value.number);
    }
    return true;
}

void line_form_settle(Events *events) {
    const LineForm *form = &events->form;
    if (form->stale && !ui_has_focus(events->editor, form->widgets.items[form->typing])) sheet_build(events);
}
