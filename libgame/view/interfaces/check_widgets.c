/* What only a toolkit can tell of an interface: its kinds, their properties and their events. */
#include <string.h>

#include "model/menus.h"
#include "script/program.h"
#include "view/interfaces/interfaces.h"

/* Those of a kind that is not listed, such as a host's, cannot be known. */
static const char *events_of(const char *tag) {
    static const char *const events[][2] = {
        {"interface", "open|close|key"},
        {"button", "click"},
        {"minimap", "click"},
        {"command", "click|change"},
        {"checkbox", "change"},
        {"radio", "change"},
        {"switch", "change"},
        {"dropdown", "change"},
        {"tabs", "change"},
        {"slider", "change|submit"},
        {"scrollbar", "change|submit"},
        {"field", "change|submit"},
        {"textarea", "change|submit"},
        {"number", "change|submit"},
        {"list", "change|submit|click|sort"},
        {"tree", "change|submit|click|expand|collapse"},
        {"richtext", "link"},
        {"window", "close"},
        {"scroll", "scroll"},
        {"picture", ""},
        {"slots", ""},
        {"setting", ""},
        {"bindings", ""},
    };
    for (int32_t i = 0; i < COUNT_OF(events); i++)
        if (strcmp(events[i][0], tag) == 0) return events[i][1];
    return NULL;
}

static void check_events(Faults *faults, const WidgetDef *def, const WidgetKind *kind) {
    const char *events = events_of(def->tag);
    Buffer event = {0}, known = {0};
    if (!events && (kind->input || kind->hear)) return;
    for (const Routine *routine = def->script ? def->script->routines : NULL; routine;
         routine = routine->next) {
        bool found = routine->type != ROUTINE_ON;
        buffer_cut(&known, 0);
        for (const char *at = events && *events ? events : NULL; text_next_item(&at, &event);) {
            found |= strcmp(buffer_text(&event), routine->name) == 0;
            buffer_format(&known, "%s%s", known.bytes.count ? ", " : "it has ", buffer_text(&event));
        }
        if (!found)
            fault_error(faults, routine_place(routine, routine->line, routine->column),
                        "<%s> has no event \"%.60s\"; %s", def->tag, routine->name,
                        known.bytes.count ? buffer_text(&known) : "put it in a <button>, with the script");
    }
    buffer_free(&event);
    buffer_free(&known);
}

static void check_binding(Faults *faults, const Trait *trait, const Property *property) {
    enum { TEXT = 1 << VALUE_TEXT, NUMBER = 1 << VALUE_NUMBER };
    static const struct {
        uint32_t takes;
        const char *what;
    } types[] = {
        [PROPERTY_FLAG] = {UINT32_MAX, "true or false"},
        [PROPERTY_WHOLE] = {NUMBER, "a number"},
        [PROPERTY_NUMBER] = {NUMBER, "a number"},
        [PROPERTY_TEXT] = {UINT32_MAX, "text"},
        [PROPERTY_CHOICE] = {TEXT, "text"},
        [PROPERTY_INK] = {TEXT, "a colour, as text"},
        [PROPERTY_SIDES] = {TEXT | NUMBER | 1 << VALUE_LIST, "numbers"},
        [PROPERTY_LIST] = {TEXT | 1 << VALUE_LIST, "a list"},
        [PROPERTY_PICTURE] = {TEXT | 1 << VALUE_REF, "an image's name, or an object"},
    };
    Place place = trait->attribute.place;
    if (property->flags & PROPERTY_READ_ONLY || strcmp(property->name, "name") == 0)
        fault_error(faults, place, "%s cannot be bound", property->name);
    else if (trait->is_phrase && property->type <= PROPERTY_NUMBER)
        fault_error(faults, place, "%s takes %s, so nothing may stand outside its braces", property->name,
                    types[property->type].what);
    else if (!(trait->may & types[property->type].takes) && trait->may != 1U << VALUE_NONE)
        fault_error(faults, place, "%s takes %s, which this never gives", property->name,
                    types[property->type].what);
}

/* With a letter for each pair of braces. A colour or a size that is bound can be judged only in play. */
static void check_bound_tags(Faults *faults, const Trait *trait, const Property *property) {
    Error error;
    Buffer text = {0};
    const char *at = trait->attribute.value, *tag = NULL;
    for (; *at; at++) {
        bool doubled = (*at == '{' || *at == '[') && at[1] == *at;
        const char *close = *at == '{' && !doubled ? strchr(at, '}') : NULL;
        if (close && tag && strncmp(tag, "[link=", 6) != 0) break;
        if (!doubled && (*at == '[' || *at == ']')) tag = *at == '[' ? at : NULL;
        buffer_add_bytes(&text, close ? "x" : at, 1U + doubled);
        at = close ? close : at + doubled;
    }
    if (text.failed)
        fault_memory(faults);
    else if (!*at && !property->check(value_text(buffer_text(&text)), &error))
        fault_from(faults, trait->attribute.place, &error);
    buffer_free(&text);
}

static void check_traits(Blueprint *blueprint, Widget *widget, const WidgetDef *def) {
    for (Trait *trait = def->traits; trait < def->traits + def->trait_count; trait++) {
        Error error;
        const Property *property = widget_property(widget->kind, trait->attribute.name, &error);
        trait->spoken = property && property->flags & PROPERTY_SPOKEN;
        trait->listed = property && property->type == PROPERTY_LIST;
        trait->tagged = property && property->flags & PROPERTY_TAGGED;
        if (trait->tagged && trait->is_phrase && trait->binding)
            check_bound_tags(blueprint->faults, trait, property);
        bool is_action = property && !trait->binding && strcmp(property->name, "action") == 0;
        if (!property || (is_action && !menu_action_read(trait->attribute.value, &(MenuAction){0}, &error)))
            fault_from(blueprint->faults, trait->attribute.place, &error);
        else if (trait->binding)
            check_binding(blueprint->faults, trait, property);
        else if (property->type != PROPERTY_PICTURE || !text_same_folded(trait->attribute.value, "none"))
            build_into(blueprint, widget,
                       &(Element){.attributes = &trait->attribute, .attribute_count = 1, .text = ""});
    }
}

void interface_check(Blueprint *blueprint, Widget *parent, const WidgetDef *def) {
    Error error;
    const WidgetKind *kind = strcmp(def->tag, "interface") == 0
                                 ? &interface_kind
                                 : toolkit_kind(blueprint->toolkit, def->tag, &error);
    if (!kind) fault_from(blueprint->faults, def->place, &error);
    if (kind && !(parent->kind->traits & WIDGET_HOLDS))
        fault_error(blueprint->faults, def->place,
                    "<%s> holds no other widgets; put both in a <row> or a <column>", parent->kind->name);
    Widget *widget = kind ? widget_add(parent, kind) : NULL;
    if (!widget) return;
    check_traits(blueprint, widget, def);
    check_events(blueprint->faults, def, kind);
    for (const WidgetDef *child = def + 1; child < def + def->size; child += child->size)
        interface_check(blueprint, widget, child);
    widget_destroy(widget);
}
