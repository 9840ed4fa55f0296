/* A game's own interfaces, as text. What a player can press or change stands in brackets, as it is typed. */
#include <string.h>

#include "model/interface_def.h"
#include "play/text_play.h"

#define REFUSE(error, ...) FAIL(error, ERROR_REFUSED, __VA_ARGS__)

/* An interface, in one language. */
typedef struct Reading {
    const Shown *shown;
    Wordsmith smith;
} Reading;

static void translate(void *context, Value phrase, Buffer *text) {
    transcript_render(context, phrase, text);
}

static Reading reading_of(const TextPlay *play, const Shown *shown, bool translated) {
    return (Reading){shown, {&play->local->session, translated ? translate : NULL, play->transcript}};
}

static const WidgetDef *def_of(const Reading *reading, const ShownWidget *widget) {
    return &reading->shown->def->widgets[widget->def];
}

static bool is(const WidgetDef *def, const char *tag) {
    return strcmp(def->tag, tag) == 0;
}

static bool is_pressed(const WidgetDef *def) {
    return is(def, "button") || (is(def, "command") && widget_def_trait(def, "check") == NONE);
}

static bool is_changed(const WidgetDef *def) {
    return !is_pressed(def) && widget_def_takes(def) && widget_def_takes(def) != TAKES_ANY;
}

static void separate(Buffer *text, int32_t start, const char *between) {
    if (text->bytes.count > start) buffer_add(text, between);
}

static void strip_tags(Buffer *text, int32_t start) {
    if (text->bytes.count == start) return;
    char *to = text->bytes.items + start;
    for (const char *at = to; *at; at++) {
        const char *close = *at == '[' && at[1] != '[' ? strchr(at, ']') : NULL;
        if (!close) *to++ = *at;
        at = close ? close : at + (*at == '[' && at[1] == '[');
    }
    buffer_cut(text, (int32_t)(to - text->bytes.items));
}

/* False if there is nothing to add. */
static bool add_trait(const Reading *reading, const ShownWidget *widget, const char *name, Buffer *text) {
    const WidgetDef *def = def_of(reading, widget);
    int32_t index = widget_def_trait(def, name), start = text->bytes.count;
    if (index == NONE) return false;
    Wordsmith smith = reading->smith;
    if (!def->traits[index].spoken) smith.translate = NULL;
    const Trait *trait = &def->traits[index];
    (trait->tagged && trait->binding ? shown_write_untagged : shown_write)(
        &smith, shown_value(reading->shown, widget, name), trait->is_phrase, text);
    if (trait->tagged) strip_tags(text, start);
    return text->bytes.count > start;
}

/* A button may have its words in labels. */
static bool add_words(const Reading *reading, const ShownWidget *widget, Buffer *text) {
    const WidgetDef *def = def_of(reading, widget);
    if (widget_def_takes(def) != TAKES_TEXT && add_trait(reading, widget, "text", text)) return true;
    for (const ShownWidget *inner = widget + 1; is_pressed(def) && inner < widget + widget->size; inner++)
        if (!inner->hidden && add_trait(reading, inner, "text", text)) return true;
    return false;
}

/* What a player calls a widget: its words, or its name; and then the items that it is repeated for, unless
 * its words have them. */
static Buffer label_of(const Reading *reading, const ShownWidget *widget, bool by_name) {
    Buffer text = {0}, item = {0};
    bool found =
        !by_name &&
        (add_words(reading, widget, &text) || add_trait(reading, widget, "title", &text) ||
         add_trait(reading, widget, "placeholder", &text) || add_trait(reading, widget, "tooltip", &text));
    if (!found && !add_trait(reading, widget, "name", &text)) buffer_add(&text, def_of(reading, widget)->tag);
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

/* Adds one of the things to choose among. False past the last. */
static bool add_choice(const Reading *reading, const ShownWidget *widget, int32_t index, Buffer *text) {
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

static Value value_of(const Reading *reading, const ShownWidget *widget) {
    Value value = shown_value(reading->shown, widget, "value");
    return value.type == VALUE_TEXT ? value_parse(value.text) : value;
}

static void add_state(const Reading *reading, const ShownWidget *widget, Buffer *text) {
    const WidgetDef *def = def_of(reading, widget);
    Value value = value_of(reading, widget);
    switch (widget_def_takes(def)) {
    case TAKES_TRUTH: buffer_add(text, shown_is_true(value) ? "true" : "false"); break;
    case TAKES_TEXT:
        buffer_add(text, "\"");
        if (widget_def_trait(def, "password") == NONE) (void)add_trait(reading, widget, "text", text);
        buffer_add(text, "\"");
        break;
    case TAKES_INDEX:
        for (int32_t i = 0, start = text->bytes.count, end;; i++) {
            end = text->bytes.count;
            separate(text, start, " / ");
            buffer_add(text, number_of(i) == value_as_number(value) ? "*" : "");
            if (add_choice(reading, widget, i, text)) continue;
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
    const WidgetDef *def = def_of(reading, widget);
    bool used = is_pressed(def) || is_changed(def);
    if (!used && !is(def, "progress")) {
        (void)(add_words(reading, widget, text) || add_trait(reading, widget, "title", text));
        return;
    }
    Buffer label = label_of(reading, widget, false);
    buffer_format(text, "%s%s%s",
                  !used              ? ""
                  : widget->disabled ? "("
                                     : "[",
                  buffer_text(&label), is_pressed(def) ? "" : ": ");
    if (!is_pressed(def)) add_state(reading, widget, text);
    buffer_add(text, !used ? "" : widget->disabled ? ")" : "]");
    text->failed |= label.failed;
    buffer_free(&label);
}

/* All that is in a row goes on one line, which begins at `line`; with NONE, each widget begins its own. */
static void describe(const Reading *reading, const ShownWidget *widget, int32_t line, Buffer *text) {
    const WidgetDef *def = def_of(reading, widget);
    int32_t before = text->bytes.count;
    if (widget->hidden) return;
    buffer_add(text, line == NONE ? "\n  " : before > line ? " | " : "");
    int32_t start = text->bytes.count;
    add_own(reading, widget, text);
    bool begins = line == NONE && is(def, "row");
    if (text->bytes.count == start && !begins) buffer_cut(text, before);
    for (const ShownWidget *child = widget + 1; !is_pressed(def) && child < widget + widget->size;
         child += child->size)
        describe(reading, child, begins ? start : line, text);
    if (begins && text->bytes.count == start) buffer_cut(text, before);
}

static bool work_out(const TextPlay *play, int32_t index, Shown *shown, Error *error) {
    const Session *session = &play->local->session;
    shown_clear(shown);
    if (!session->kind->interface(session, index, shown)) return FAIL_MEMORY(error);
    if (shown->fault.kind) *error = shown->fault;
    return !shown->fault.kind;
}

/* Those that the player can reach. */
static int32_t within_reach(const TextPlay *play, int32_t showing[MAX_INTERFACES], bool *modal) {
    const Session *session = &play->local->session;
    int32_t count = session->kind->interfaces(session, showing);
    *modal = count && interface_at(session->game, showing[count - 1])->modal;
    if (*modal) showing[0] = showing[count - 1];
    return *modal ? 1 : count;
}

bool play_tell_interfaces(TextPlay *play, bool only_news, Error *error) {
    int32_t showing[MAX_INTERFACES];
    bool modal, ok = true;
    int32_t count = within_reach(play, showing, &modal), told = play->told_of;
    play->told_of = modal ? showing[0] + 1 : 0;
    Shown shown = {0};
    Reading reading = reading_of(play, &shown, true);
    for (int32_t i = 0; ok && i < count && (!only_news || (modal && told != play->told_of)); i++) {
        Buffer text = {0};
        ok = work_out(play, showing[i], &shown, error);
        buffer_format(&text, "[interface: %s]", interface_at(play->local->session.game, showing[i])->name);
        int32_t bare = text.bytes.count;
        if (ok) describe(&reading, shown.widgets.items, NONE, &text);
        if (modal || text.bytes.count > bare) transcript_add(play->transcript, &text);
        buffer_free(&text);
    }
    shown_free(&shown);
    return ok;
}

static bool goes_by(const TextPlay *play, const Shown *shown, const ShownWidget *widget, const char *words) {
    bool same = false;
    for (int32_t way = 0; way < 4 && !same; way++) {
        Reading reading = reading_of(play, shown, way & 1);
        Buffer label = label_of(&reading, widget, way & 2);
        same = play_same_words(buffer_text(&label), words);
        buffer_free(&label);
    }
    return same;
}

/* What typed words mean to a widget. A choice that it lacks is left for the world to refuse. */
static Value value_for(const TextPlay *play, const Shown *shown, const ShownWidget *widget,
                       const char *words) {
    Taking takes = widget_def_takes(&shown->def->widgets[widget->def]);
    if (takes != TAKES_INDEX) return takes == TAKES_TEXT ? value_text(words) : value_parse(words);
    Buffer choice = {0};
    int32_t found = NONE;
    for (int32_t translated = 0; translated < 2; translated++) {
        Reading reading = reading_of(play, shown, translated);
        for (int32_t i = 0;
             found == NONE && (buffer_cut(&choice, 0), add_choice(&reading, widget, i, &choice)); i++)
            if (play_same_words(buffer_text(&choice), words)) found = i;
    }
    buffer_free(&choice);
    return value_whole(found);
}

static bool spell_use(const TextPlay *play, const Shown *shown, const ShownWidget *widget, const char *given,
                      Value *used, Error *error) {
    Reading reading = reading_of(play, shown, false);
    const WidgetDef *def = def_of(&reading, widget);
    int32_t own = widget_def_trait(def, widget_def_changes(def));
    /* Where the world keeps no value, there would be nothing to submit later. */
    bool submits =
        (own == NONE || !def->traits[own].binding) && def->script && program_find(def->script, "submit");
    if (given)
        return shown_use(shown, widget, submits ? "submit" : "change", value_for(play, shown, widget, given),
                         used, error);
    if (is_pressed(def)) return shown_use(shown, widget, "click", (Value){0}, used, error);
    Taking takes = widget_def_takes(def);
    if (takes == TAKES_TRUTH)
        return shown_use(shown, widget, "change",
                         value_truth(is(def, "radio") || !shown_is_true(value_of(&reading, widget))), used,
                         error);
    return shown_use(shown, widget, "submit",
                     takes == TAKES_TEXT ? value_text(value_as_text(shown_value(shown, widget, "text")))
                                         : value_number(value_as_number(value_of(&reading, widget))),
                     used, error);
}

bool play_find_widget(TextPlay *play, const char *words, const char *given, Value *used, bool *modal,
                      Error *error) {
    int32_t showing[MAX_INTERFACES], count = within_reach(play, showing, modal);
    Shown shown = {0};
    bool ok = true;
    *used = (Value){0};
    while (ok && count && !used->type) {
        ok = work_out(play, showing[--count], &shown, error);
        const ShownWidget *found = NULL;
        for (int32_t i = 0; ok && i < shown.widgets.count && (!found || found->disabled); i++) {
            const ShownWidget *widget = &shown.widgets.items[i];
            const WidgetDef *def = &shown.def->widgets[widget->def];
            if (!widget->hidden && (is_changed(def) || (!given && is_pressed(def))) &&
                goes_by(play, &shown, widget, words))
                found = widget;
        }
        if (found) ok = spell_use(play, &shown, found, given, used, error);
    }
    shown_free(&shown);
    return ok &&
           (used->type || REFUSE(error, "no open interface has \"%.200s\" to %s; look lists what they have",
                                 words, given ? "set" : "click"));
}
