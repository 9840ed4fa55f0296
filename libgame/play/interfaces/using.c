/* Finds the widget that typed words mean, and spells the act that uses it. */
#include "play/interfaces/reading.h"

#define REFUSE(error, ...) FAIL(error, ERROR_REFUSED, __VA_ARGS__)

static bool goes_by(const TextPlay *play, const Shown *shown, const ShownWidget *widget, const char *words) {
    bool same = false;
    for (int32_t way = 0; way < 4 && !same; way++) {
        Reading reading = reading_of(play, shown, way & 1);
        Buffer label = reading_label(&reading, widget, way & 2);
        same = play_same_words(buffer_text(&label), words);
        buffer_free(&label);
    }
    return same;
}

/* What typed words mean to a widget. A choice that it lacks is left for the world to refuse. */
static Value value_for(const TextPlay *play, const Shown *shown, const ShownWidget *widget,
                       const char *words) {
    Taking takes = widget_def_takes(&shown->def->widgets[widget->def]);
    if (takes != TAKES_INDEX && takes != TAKES_INDEXES)
        return takes == TAKES_TEXT ? value_text(words) : value_parse(words);
    Buffer choice = {0};
    int32_t found = NONE;
    for (int32_t translated = 0; translated < 2; translated++) {
        Reading reading = reading_of(play, shown, translated);
        for (int32_t i = 0;
             found == NONE && (buffer_cut(&choice, 0), reading_add_choice(&reading, widget, i, &choice)); i++)
            if (play_same_words(buffer_text(&choice), words)) found = i;
    }
    buffer_free(&choice);
    return value_whole(found);
}

/* Choices with | between them. */
static bool spell_selection(const TextPlay *play, const Shown *shown, const ShownWidget *widget,
                            const char *given, Value *used, Error *error) {
    ARRAY(Value) indexes = {0};
    Buffer item = {0};
    Value list = {0};
    bool ok = true;
    for (const char *at = *given ? given : NULL; ok && text_next_item(&at, &item);)
        ok = ARRAY_PUSH(&indexes, value_for(play, shown, widget, buffer_text(&item))) || FAIL_MEMORY(error);
    ok = ok && value_list(indexes.items, indexes.count, &list, error) &&
         shown_use(shown, widget, "change", list, used, error);
    value_release(&list);
    buffer_free(&item);
    ARRAY_FREE(&indexes);
    return ok;
}

/* `used` stays none unless the widget has a link with those words. */
static bool spell_link(const Reading *reading, const ShownWidget *widget, const char *words, Value *used,
                       Error *error) {
    Buffer text = {0}, label = {0};
    bool ok = true;
    char *at = reading_add_tagged(reading, widget, "text", &text) ? text.bytes.items : NULL;
    for (; ok && at && !used->type && (at = strchr(at, '[')) != NULL; at += 1 + text_begins(at, "[[")) {
        char *close = text_begins(at, LINK_START) ? strchr(at, ']') : NULL,
             *end = close ? strstr(close, LINK_END) : NULL;
        if (!end) continue;
        buffer_cut(&label, 0);
        buffer_add_bytes(&label, close + 1, (size_t)(end - close - 1));
        reading_strip_tags(&label, 0);
        if (!play_same_words(buffer_text(&label), words)) continue;
        *close = 0;
        ok = shown_use(reading->shown, widget, "link", value_text(at + strlen(LINK_START)), used, error);
    }
    buffer_free(&text);
    buffer_free(&label);
    return ok;
}

static bool spell_use(const TextPlay *play, const Shown *shown, const ShownWidget *widget, const char *given,
                      Value *used, Error *error) {
    Reading reading = reading_of(play, shown, false);
    const WidgetDef *def = reading_def(&reading, widget);
    if (given && widget_def_takes(def) == TAKES_INDEXES)
        return spell_selection(play, shown, widget, given, used, error);
    int32_t own = widget_def_trait(def, widget_def_changes(def));
    /* Where the world keeps no value, there would be nothing to submit later. */
    bool submits =
        (own == NONE || !def->traits[own].binding) && def->script && program_find(def->script, "submit");
    if (given)
        return shown_use(shown, widget, submits ? "submit" : "change", value_for(play, shown, widget, given),
                         used, error);
    if (widget_def_is_pressed(def)) return shown_use(shown, widget, "click", (Value){0}, used, error);
    Taking takes = widget_def_takes(def);
    if (takes == TAKES_TRUTH)
        return shown_use(
            shown, widget, "change",
            value_truth(widget_def_is(def, "radio") || !shown_is_true(reading_value(&reading, widget))), used,
            error);
    return shown_use(shown, widget, "submit",
                     takes == TAKES_TEXT ? value_text(value_as_text(shown_value(shown, widget, "text")))
                                         : value_number(value_as_number(reading_value(&reading, widget))),
                     used, error);
}

bool play_find_widget(TextPlay *play, const char *words, const char *given, Value *used, bool *modal,
                      Error *error) {
    int32_t showing[MAX_INTERFACES], count = reading_within_reach(play, showing, modal);
    Shown shown = {0};
    bool ok = true;
    *used = (Value){0};
    while (ok && count && !used->type) {
        ok = reading_work_out(play, showing[--count], &shown, error);
        const ShownWidget *found = NULL;
        for (int32_t i = 0; ok && i < shown.widgets.count && (!found || found->disabled); i++) {
            const ShownWidget *widget = &shown.widgets.items[i];
            const WidgetDef *def = &shown.def->widgets[widget->def];
            if (!widget->hidden && (widget_def_is_changed(def) || (!given && widget_def_is_pressed(def))) &&
                goes_by(play, &shown, widget, words))
                found = widget;
            for (int32_t way = 0;
                 ok && !given && !widget->hidden && !used->type && widget_def_is(def, "richtext") && way < 2;
                 way++) {
                Reading reading = reading_of(play, &shown, way);
                ok = spell_link(&reading, widget, words, used, error);
            }
        }
        if (found && ok && !used->type) ok = spell_use(play, &shown, found, given, used, error);
    }
    shown_free(&shown);
    return ok &&
           (used->type || REFUSE(error, "no open interface has \"%.200s\" to %s; look lists what they have",
                                 words, given ? "set" : "click"));
}
