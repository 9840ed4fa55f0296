/* A widget's properties by their names: its kind's own, those that all have, and its styles. */
#include <string.h>

#include "ui/describe.h"
#include "ui/desk.h"

static const char *const alignments[] = {"auto", "fill", "start", "center", "end", NULL};

const Property common_properties[] = {
    {PROPERTY(Widget, name, TEXT)},
    {"class", PROPERTY_TEXT, .offset = offsetof(Widget, classes)},
    {"theme", PROPERTY_TEXT, .offset = offsetof(Widget, theme_name)},
    {PROPERTY(Widget, title, TEXT), .flags = PROPERTY_SPOKEN},
    {PROPERTY(Widget, tooltip, TEXT), .flags = PROPERTY_SPOKEN},
    {PROPERTY(Widget, visible, FLAG)},
    {PROPERTY(Widget, enabled, FLAG)},
    {PROPERTY(Widget, modal, FLAG)},
    {PROPERTY(Widget, passive, FLAG)},
    {PROPERTY(Widget, focusable, FLAG)},
    {PROPERTY(Widget, grow, NUMBER), .most = 1000},
    {PROPERTY(Widget, x, NUMBER), .least = -MAX_WIDGET_SIDE, .most = MAX_WIDGET_SIDE},
    {PROPERTY(Widget, y, NUMBER), .least = -MAX_WIDGET_SIDE, .most = MAX_WIDGET_SIDE},
    {PROPERTY(Widget, zoom, NUMBER), .least = 0.125, .most = 16},
    {PROPERTY(Widget, align, CHOICE), .choices = alignments},
    {PROPERTY(Widget, place, CHOICE), .choices = widget_places},
    {PROPERTY(Widget, span, WHOLE), .least = 1, .most = 64},
    {0},
};

const Property *widget_property(const WidgetKind *kind, const char *name, Error *error) {
    const Property *const tables[] = {kind->properties, common_properties, style_properties};
    NearName near = {.wanted = name};
    for (int32_t i = 0; i < 2 * COUNT_OF(tables); i++) {
        const Property *found =
            property_find(tables[i % COUNT_OF(tables)], name, i < COUNT_OF(tables) ? NULL : &near);
        if (found) return found;
    }
    error_set(error, ERROR_NOT_FOUND, "<%s> has no property \"%.60s\"%s", kind->name, name,
              near_name_hint(&near));
    return NULL;
}

bool widget_sets_late(const char *name) {
    return strcmp(name, "value") == 0 || strcmp(name, "selection") == 0 || strcmp(name, "open") == 0;
}

static bool is_style(const Property *property) {
    return property == property_find(style_properties, property->name, NULL);
}

static void tell(Widget *widget, const Property *property) {
    widget_changed(widget);
    if (widget->kind->changed && property == property_find(widget->kind->properties, property->name, NULL))
        widget->kind->changed(widget, property);
    if (widget->kind->traits & WIDGET_FLOATS && widget->visible && strcmp(property->name, "visible") == 0)
        (void)widget->kind->hear(widget, &(WidgetEvent){.widget = widget, .name = "show"});
}

static bool find_theme(const Widget *widget, const char *name, const Theme **theme, Error *error) {
    const Widget *at = widget;
    while (at && !(at->own_lettering && at->own_lettering->themes)) at = widget_owner(at);
    *theme = *name ? themes_find(at ? at->own_lettering->themes : &widget->desk->toolkit->themes, name, error)
                   : NULL;
    return *theme || !*name;
}

bool widget_set(Widget *widget, const char *name, Value value, Error *error) {
    const Property *property = widget_property(widget->kind, name, error);
    const Theme *theme = widget->own_theme;
    bool changed = false;
    if (!property ||
        (strcmp(name, "theme") == 0 && !find_theme(widget, value_as_text(value), &theme, error)) ||
        !(is_style(property) ? style_set(&widget->own, property, value, &changed, error)
                             : property_set(property, widget, value, &changed, error)))
        return false;
    changed |= theme != widget->own_theme;
    widget->own_theme = theme;
    if (changed) tell(widget, property);
    return true;
}

bool widget_set_picture(Widget *widget, const char *name, Picture *picture, Error *error) {
    const Property *property = widget_property(widget->kind, name, error);
    if (!property || !(is_style(property) ? style_set_picture(&widget->own, property, picture, error)
                                          : property_set_picture(property, widget, picture, error)))
        return false;
    tell(widget, property);
    return true;
}

bool widget_get(Widget *widget, const char *name, Value *value, Error *error) {
    *value = (Value){0};
    if (strcmp(name, "kind") == 0) return value_copy(value_text(widget->kind->name), value, error);
    const Property *property = widget_property(widget->kind, name, error);
    if (!property) return false;
    if (!is_style(property)) return property_get(property, widget, value, error);
    return !style_gives(&widget->own, property) || property_get(property, &widget->own, value, error);
}

void widget_put(Widget *widget, const char *name, Value value) {
    Error error;
    if (widget && !widget_set(widget, name, value, &error)) desk_fail(widget->desk, &error);
}

void widget_put_text(Widget *widget, const char *name, const char *text) {
    widget_put(widget, name, value_text(text));
}

void widget_free_properties(Widget *widget) {
    properties_free(widget->kind->properties, widget);
    properties_free(common_properties, widget);
    style_free(&widget->own);
}
