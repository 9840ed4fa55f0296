#include "model/interface_def.h"

#include <string.h>

#include "model/phrase.h"
#include "model/screen_def.h"
#include "model/session.h"

int32_t interface_count(const GameDef *game) {
    return game->screen ? game->screen->interface_count : 0;
}

const InterfaceDef *interface_at(const GameDef *game, int32_t index) {
    return &game->screen->interfaces[index];
}

int32_t interface_named(const GameDef *game, const char *name) {
    for (int32_t i = 0; i < interface_count(game); i++)
        if (strcmp(interface_at(game, i)->name, name) == 0) return i;
    return NONE;
}

int32_t interface_needed(const GameDef *game, const char *name, Error *error) {
    int32_t index = interface_named(game, name);
    NearName near = {.wanted = name};
    if (index != NONE) return index;
    for (int32_t i = 0; i < interface_count(game); i++) near_name_offer(&near, interface_at(game, i)->name);
    error_set(error, ERROR_NOT_FOUND, "there is no interface \"%.100s\"%s", name, near_name_hint(&near));
    return NONE;
}

int32_t interface_of_pause(const GameDef *game) {
    const char *name = game_def_menus(game)->interfaces[SCREEN_PAUSE];
    return name ? interface_named(game, name) : NONE;
}

int32_t widget_def_trait(const WidgetDef *widget, const char *name) {
    for (int32_t i = 0; i < widget->trait_count; i++)
        if (strcmp(widget->traits[i].attribute.name, name) == 0) return i;
    return NONE;
}

static bool selects_several(const WidgetDef *widget) {
    int32_t index = widget_def_trait(widget, "multiple");
    return index != NONE && shown_is_true(value_parse(widget->traits[index].attribute.value));
}

/* A host's kinds may take anything. */
Taking widget_def_takes(const WidgetDef *widget) {
    static const struct {
        const char *tag;
        Taking takes;
    } kinds[] = {
        {"checkbox", TAKES_TRUTH},   {"switch", TAKES_TRUTH},     {"command", TAKES_TRUTH},
        {"radio", TAKES_TRUTH},      {"slider", TAKES_NUMBER},    {"number", TAKES_NUMBER},
        {"scrollbar", TAKES_NUMBER}, {"dropdown", TAKES_INDEX},   {"list", TAKES_INDEX},
        {"tabs", TAKES_INDEX},       {"tree", TAKES_INDEX},       {"field", TAKES_TEXT},
        {"textarea", TAKES_TEXT},    {"progress", TAKES_NOTHING}, {"button", TAKES_NOTHING},
        {"label", TAKES_NOTHING},    {"richtext", TAKES_NOTHING},
    };
    for (int32_t i = 0; i < COUNT_OF(kinds); i++)
        if (strcmp(kinds[i].tag, widget->tag) == 0)
            return kinds[i].takes == TAKES_INDEX && selects_several(widget) ? TAKES_INDEXES : kinds[i].takes;
    return TAKES_ANY;
}

const char *widget_def_changes(const WidgetDef *widget) {
    Taking takes = widget_def_takes(widget);
    return takes == TAKES_TEXT ? "text" : takes == TAKES_INDEXES ? "selection" : "value";
}

void shown_clear(Shown *shown) {
    while (shown->widgets.count) value_release(&shown->widgets.items[--shown->widgets.count].items);
    while (shown->values.count) value_release(&shown->values.items[--shown->values.count]);
    shown->fault.kind = ERROR_NONE;
    shown->next_change = 0;
}

void shown_free(Shown *shown) {
    shown_clear(shown);
    ARRAY_FREE(&shown->widgets);
    ARRAY_FREE(&shown->values);
}

Value shown_value(const Shown *shown, const ShownWidget *widget, const char *name) {
    const WidgetDef *def = &shown->def->widgets[widget->def];
    int32_t index = widget_def_trait(def, name);
    if (index == NONE) return (Value){0};
    return def->traits[index].binding ? shown->values.items[widget->first_value + index]
                                      : value_text(def->traits[index].attribute.value);
}

bool shown_is_true(Value value) {
    return value.type == VALUE_TRUTH ? value.truth
                                     : value.type == VALUE_REF || value_as_number(value) ||
                                           value_count(value) || *value_as_text(value);
}

bool text_next_item(const char **cursor, Buffer *item) {
    if (!*cursor) return false;
    const char *start = *cursor + strspn(*cursor, BLANKS), *end = start + strcspn(start, "|");
    *cursor = *end ? end + 1 : NULL;
    while (end > start && strchr(BLANKS, end[-1])) end--;
    buffer_cut(item, 0);
    buffer_add_bytes(item, start, (size_t)(end - start));
    return true;
}

void shown_write(const Wordsmith *smith, Value value, bool is_phrase, Buffer *text) {
    if (value.type == VALUE_REF) {
        Value title = smith->session->kind->read(smith->session, value.ref, "title");
        shown_write(smith, title, false, text);
        value_release(&title);
    } else if (value.type == VALUE_TEXT || (is_phrase && value.type)) {
        if (smith->translate)
            smith->translate(smith->context, value, text);
        else
            buffer_add(text, phrase_plain(value));
    } else if (value.type == VALUE_NUMBER) {
        buffer_add_number(text, value.number);
    } else if (value.type == VALUE_TRUTH) {
        buffer_add(text, value.truth ? "true" : "false");
    } else {
        for (int32_t i = 0; i < value_count(value); i++) {
            buffer_add(text, i ? ", " : "");
            shown_write(smith, value_item(value, i), false, text);
        }
    }
}

static void add_untagged(Buffer *text, const char *plain) {
    for (; *plain; plain++) buffer_add_bytes(text, *plain == '[' ? "[[" : plain, *plain == '[' ? 2 : 1);
}

void shown_write_untagged(const Wordsmith *smith, Value value, bool is_phrase, Buffer *text) {
    Buffer plain = {0};
    if (!is_phrase) {
        shown_write(smith, value, false, &plain);
        add_untagged(text, buffer_text(&plain));
    } else {
        /* With no translation the phrase's plain text would be taken, so the parts are put in here. */
        Value written[PHRASE_PARTS] = {value_item(value, PHRASE_WRITTEN), value_item(value, PHRASE_WRITTEN),
                                       value_item(value, PHRASE_CONTEXT)},
              form = {0};
        Error error;
        text->failed |= !value_list(written, PHRASE_PARTS, &form, &error);
        shown_write(smith, form, true, &plain);
        value_release(&form);
        for (const char *at = buffer_text(&plain); *at;) {
            int32_t part = phrase_part_at(value, at);
            if (part != NONE) shown_write_untagged(smith, value_item(value, part + 1), false, text);
            if (part == NONE) buffer_add_bytes(text, at, 1);
            at += part != NONE                                 ? strlen(value_item(value, part).text)
                  : (*at == '{' || *at == '}') && at[1] == *at ? 2
                                                               : 1;
        }
    }
    text->failed |= plain.failed;
    buffer_free(&plain);
}

bool shown_use(const Shown *shown, const ShownWidget *widget, const char *event, Value value, Value *used,
               Error *error) {
    Value parts[USED_ITEMS + MAX_REPEAT_DEPTH] = {value_text(shown->def->name), value_whole(widget->def),
                                                  value_text(event), value};
    for (int32_t i = 0; i < value_count(widget->items); i++)
        parts[USED_ITEMS + i] = value_item(widget->items, i);
    return value_list(parts, USED_ITEMS + value_count(widget->items), used, error);
}
