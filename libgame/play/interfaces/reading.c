/* A game's own interfaces, as text. What a player can press or change stands in brackets, as it is typed. */
#include "play/interfaces/reading.h"

static void translate(void *context, Value phrase, Buffer *text) {
    transcript_render(context, phrase, text);
}

Reading reading_of(const TextPlay *play, const Shown *shown, bool translated) {
    return (Reading){shown, {&play->local->session, translated ? translate : NULL, play->transcript}};
}

const WidgetDef *reading_def(const Reading *reading, const ShownWidget *widget) {
    return &reading->shown->def->widgets[widget->def];
}

bool widget_def_is_pressed(const WidgetDef *def) {
    return widget_def_is(def, "button") ||
           (widget_def_is(def, "command") && widget_def_trait(def, "check") == NONE);
}

bool widget_def_is_changed(const WidgetDef *def) {
    return !widget_def_is_pressed(def) && widget_def_takes(def) && widget_def_takes(def) != TAKES_ANY;
}

static void separate(Buffer *text, int32_t start, const char *between) {
    if (text->bytes.count > start) buffer_add(text, between);
}

void reading_strip_tags(Buffer *text, int32_t start) {
    if (text->bytes.count == start) return;
    char *to = text->bytes.items + start;
    for (const char *at = to; *at; at++) {
        const char *close = *at == '[' && at[1] != '[' ? strchr(at, ']') : NULL;
        bool doubled = text_begins(at, "[[");
        if (close && text_begins(at, LINK_END))
            *to++ = ']';
        else if (!close || text_begins(at, LINK_START))
            *to++ = *at;
        at = close ? close : at + doubled;
    }
    buffer_cut(text, (int32_t)(to - text->bytes.items));
}

bool reading_add_tagged(const Reading *reading, const ShownWidget *widget, const char *name, Buffer *text) {
    const WidgetDef *def = reading_def(reading, widget);
    int32_t index = widget_def_trait(def, name), start = text->bytes.count;
    if (index == NONE) return false;
    Wordsmith smith = reading->smith;
    if (!def->traits[index].spoken) smith.translate = NULL;
    const Trait *trait = &def->traits[index];
    (trait->tagged && trait->binding ? shown_write_untagged : shown_write)(
        &smith, shown_value(reading->shown, widget, name), trait->is_phrase, text);
    return text->bytes.count > start;
}

static bool add_trait(const Reading *reading, const ShownWidget *widget, const char *name, Buffer *text) {
    const WidgetDef *def = reading_def(reading, widget);
    int32_t start = text->bytes.count;
    if (reading_add_tagged(reading, widget, name, text) && def->traits[widget_def_trait(def, name)].tagged)
        reading_strip_tags(text, start);
    return text->bytes.count > start;
}

/* A button may have its words in labels. */
static bool add_words(const Reading *reading, const ShownWidget *widget, Buffer *text) {
    const WidgetDef *def = reading_def(reading, widget);
    if (widget_def_takes(def) != TAKES_TEXT && add_trait(reading, widget, "text", text)) return true;
    for (const ShownWidget *inner = widget + 1; widget_def_is_pressed(def) && inner < widget + widget->size;
         inner++)
        if (!inner->hidden && add_trait(reading, inner, "text", text)) return true;
    return false;
}

Buffer reading_label(const Reading *reading, const ShownWidget *widget, bool by_name) {
    Buffer text = {0}, item = {0};
    bool found =
        !by_name &&
        (add_words(reading, widget, &text) || add_trait(reading, widget, "title", &text) ||
         add_trait(reading, widget, "placeholder", &text) || add_trait(reading, widget, "tooltip", &text));
    if (!found && !add_trait(reading, widget, "name", &text))
        buffer_add(&text, reading_def(reading, widget)->tag);
    for (int32_t i = 0; i < value_count(widget->items); i++) {
        Value each = value_item(widget->items, i);
        buffer_cut(&item, 0);
        shown_write(&reading->smith, each.type == VALUE_LIST ? value_item(each, 0) : each, false, &item);
        if (!found || !strstr(buffer_text(&text), buffer_text(&item)))
            buffer_format(&text, " %s", buffer_text(&item));
    }
    text.failed |= item.failed;
    buffer_free(&item);
    return text;
}

bool reading_add_choice(const Reading *reading, const ShownWidget *widget, int32_t index, Buffer *text) {
    Value items = shown_value(reading->shown, widget, "items");
    const char *at = value_as_text(items);
    if (index < value_count(items))
        return shown_write(&reading->smith, value_item(items, index), false, text), true;
    for (const ShownWidget *child = widget + 1; !items.type && child < widget + widget->size;
         child += child->size)
        if (!index--)
            return (void)(add_trait(reading, child, "title", text) ||
                          add_trait(reading, child, "text", text)),
                   true;
    Buffer item = {0};
    bool found = *at;
    for (; found && index >= 0; index--) found = text_next_item(&at, &item);
    if (found) shown_write(&reading->smith, value_text(buffer_text(&item)), false, text);
    buffer_free(&item);
    return found;
}

Value reading_value(const Reading *reading, const ShownWidget *widget) {
    Value value = shown_value(reading->shown, widget, widget_def_changes(reading_def(reading, widget)));
    return value.type == VALUE_TEXT ? value_parse(value.text) : value;
}

static bool is_chosen(Value value, int32_t index) {
    for (int32_t i = 0; i < value_count(value); i++)
        if (is_chosen(value_item(value, i), index)) return true;
    return value.type != VALUE_LIST && value_as_number(value) == number_of(index);
}

static void add_state(const Reading *reading, const ShownWidget *widget, Buffer *text) {
    const WidgetDef *def = reading_def(reading, widget);
    Value value = reading_value(reading, widget);
    switch (widget_def_takes(def)) {
    case TAKES_TRUTH: buffer_add(text, shown_is_true(value) ? "true" : "false"); break;
    case TAKES_TEXT:
        buffer_add(text, "\"");
        if (widget_def_trait(def, "password") == NONE) (void)add_trait(reading, widget, "text", text);
        buffer_add(text, "\"");
        break;
    case TAKES_INDEX:
    case TAKES_INDEXES:
        for (int32_t i = 0, start = text->bytes.count, end;; i++) {
            end = text->bytes.count;
            separate(text, start, " / ");
            buffer_add(text, is_chosen(value, i) ? "*" : "");
            if (reading_add_choice(reading, widget, i, text)) continue;
            buffer_cut(text, end);
            break;
        }
        break;
    default:
        buffer_add_number(text, value_as_number(value));
        if (widget_def_trait(def, "max") != NONE)
            buffer_add(text, "/"), (void)add_trait(reading, widget, "max", text);
    }
}

static void add_own(const Reading *reading, const ShownWidget *widget, Buffer *text) {
    const WidgetDef *def = reading_def(reading, widget);
    bool used = widget_def_is_pressed(def) || widget_def_is_changed(def);
    if (!used && !widget_def_is(def, "progress")) {
        (void)(add_words(reading, widget, text) || add_trait(reading, widget, "title", text));
        return;
    }
    Buffer label = reading_label(reading, widget, false);
    buffer_format(text, "%s%s%s",
                  !used              ? ""
                  : widget->disabled ? "("
                                     : "[",
                  buffer_text(&label), widget_def_is_pressed(def) ? "" : ": ");
    if (!widget_def_is_pressed(def)) add_state(reading, widget, text);
    buffer_add(text, !used ? "" : widget->disabled ? ")" : "]");
    text->failed |= label.failed;
    buffer_free(&label);
}

/* All that is in a row goes on one line, which begins at `line`; with NONE, each widget begins its own. */
static void describe(const Reading *reading, const ShownWidget *widget, int32_t line, Buffer *text) {
    const WidgetDef *def = reading_def(reading, widget);
    int32_t before = text->bytes.count;
    if (widget->hidden) return;
    buffer_add(text, line == NONE ? "\n  " : before > line ? " | " : "");
    int32_t start = text->bytes.count;
    add_own(reading, widget, text);
    bool opens = line == NONE && widget_def_is(def, "row");
    if (text->bytes.count == start && !opens) buffer_cut(text, before);
    for (const ShownWidget *child = widget + 1; !widget_def_is_pressed(def) && child < widget + widget->size;
         child += child->size)
        describe(reading, child, opens ? start : line, text);
    if (opens && text->bytes.count == start) buffer_cut(text, before);
}

bool reading_work_out(const TextPlay *play, int32_t index, Shown *shown, Error *error) {
    const Session *session = &play->local->session;
    shown_clear(shown);
    if (!session->kind->interface(session, index, shown)) return FAIL_MEMORY(error);
    if (shown->fault.kind) *error = shown->fault;
    return !shown->fault.kind;
}

int32_t reading_within_reach(const TextPlay *play, int32_t showing[MAX_INTERFACES], bool *modal) {
    const Session *session = &play->local->session;
    int32_t count = session->kind->interfaces(session, showing);
    *modal = count && interface_at(session->game, showing[count - 1])->modal;
    if (*modal) showing[0] = showing[count - 1];
    return *modal ? 1 : count;
}

bool play_tell_interfaces(TextPlay *play, bool only_news, Error *error) {
    int32_t showing[MAX_INTERFACES];
    bool modal, ok = true;
    int32_t count = reading_within_reach(play, showing, &modal), told = play->told_of;
    play->told_of = modal ? showing[0] + 1 : 0;
    Shown shown = {0};
    Reading reading = reading_of(play, &shown, true);
    for (int32_t i = 0; ok && i < count && (!only_news || (modal && told != play->told_of)); i++) {
        Buffer text = {0};
        ok = reading_work_out(play, showing[i], &shown, error);
        buffer_format(&text, "[interface: %s]", interface_at(play->local->session.game, showing[i])->name);
        int32_t bare = text.bytes.count;
        if (ok) describe(&reading, shown.widgets.items, NONE, &text);
        if (modal || text.bytes.count > bare) transcript_add(play->transcript, &text);
        buffer_free(&text);
    }
    shown_free(&shown);
    return ok;
}
