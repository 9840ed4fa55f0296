/* <theme name like>, which holds <color name value> and <style for when ...>. */
#include <string.h>

#include "ui/build.h"
#include "ui/describe.h"

enum { MAX_THEME_RULES = 4096, MAX_THEME_DEPTH = 32 };

/* Copies the next word of a list, and steps past it. False at the end. */
static bool next_word(const char **cursor, char *word, size_t size) {
    *cursor += strspn(*cursor, BLANKS ",");
    size_t length = strcspn(*cursor, BLANKS ","), kept = length < size ? length : size - 1;
    memcpy(word, *cursor, kept);
    word[kept] = 0;
    *cursor += length;
    return length > 0;
}

static const Attribute *need(Blueprint *blueprint, const Element *element, const char *name) {
    const Attribute *attribute = element_attribute(element, name);
    if (!attribute)
        fault_error(blueprint->faults, element->place, "this <%s> needs %s=\"...\"", element->tag, name);
    return attribute;
}

static void allow_only(Blueprint *blueprint, const Element *element, const char *first, const char *second) {
    for (const Attribute *at = element->attributes; at && at < element->attributes + element->attribute_count;
         at++)
        if (strcmp(at->name, first) != 0 && strcmp(at->name, second) != 0)
            fault_error(blueprint->faults, at->place, "<%s> has no attribute \"%.60s\"; it takes %s, %s",
                        element->tag, at->name, first, second);
}

/* The index of a word among choices, or NONE after a fault. */
static int32_t choose(Blueprint *blueprint, const Attribute *attribute, const char *word,
                      const char *const *choices) {
    Error error;
    int32_t index = NONE;
    bool changed;
    if (!property_set(&(Property){attribute->name, PROPERTY_CHOICE, .choices = choices}, &index,
                      value_text(word), &changed, &error))
        fault_from(blueprint->faults, attribute->place, &error);
    return index;
}

static void read_color(Blueprint *blueprint, Theme *theme, const Element *element) {
    const Attribute *name = need(blueprint, element, "name"), *value = need(blueprint, element, "value");
    allow_only(blueprint, element, "name", "value");
    int32_t swatch = name && value ? choose(blueprint, name, name->value, swatch_names) : NONE;
    if (swatch == NONE) return;
    Error error;
    Ink ink = {0};
    bool changed;
    if (property_set(&(Property){.name = "value", .type = PROPERTY_INK}, &ink, value_text(value->value),
                     &changed, &error))
        theme->colors[swatch + 1] = theme_color(theme, ink);
    else
        fault_from(blueprint->faults, value->place, &error);
}

const char *const state_names[] = {"hover", "pressed", "focused", "disabled", "selected", NULL};

static uint32_t read_states(Blueprint *blueprint, const Attribute *when) {
    uint32_t states = 0;
    char word[32];
    for (const char *at = when ? when->value : ""; when && next_word(&at, word, sizeof word);) {
        int32_t index = choose(blueprint, when, word, state_names);
        if (index != NONE) states |= 1U << index;
    }
    return states;
}

static void read_property(Blueprint *blueprint, Style *style, const Attribute *attribute) {
    Error error;
    bool changed;
    NearName near = {.wanted = attribute->name};
    const Property *property = property_find(style_properties, attribute->name, &near);
    if (!property) {
        fault_error(blueprint->faults, attribute->place, "<style> has no attribute \"%.60s\"%s",
                    attribute->name, near_name_hint(&near));
    } else if (property->type == PROPERTY_PICTURE) {
        Picture *picture =
            text_same_folded(attribute->value, "none") ? NULL : build_picture(blueprint, attribute);
        (void)style_set_picture(style, property, picture, &error);
        picture_release(picture);
    } else if (!style_set(style, property, value_text(attribute->value), &changed, &error)) {
        fault_from(blueprint->faults, attribute->place, &error);
    }
}

static void read_style(Blueprint *blueprint, Theme *theme, const Element *element) {
    const Attribute *names = need(blueprint, element, "for"), *when = element_attribute(element, "when");
    int32_t index = theme->styles.count;
    bool ok = ARRAY_PUSH(&theme->styles, (Style){0});
    for (int32_t i = 0; ok && i < element->attribute_count; i++)
        if (&element->attributes[i] != names && &element->attributes[i] != when)
            read_property(blueprint, &theme->styles.items[index], &element->attributes[i]);
    uint32_t states = read_states(blueprint, when);
    char name[128];
    for (const char *at = names ? names->value : "";
         ok && theme->rules.count <= MAX_THEME_RULES && next_word(&at, name, sizeof name);)
        ok = theme_add_rule(theme, name, states, index);
    if (!ok) fault_memory(blueprint->faults);
}

/* The first of all is like none, and the others by default like that. */
static const Theme *read_like(Blueprint *blueprint, const Attribute *like) {
    const Themes *built_in = &blueprint->toolkit->themes;
    Error error;
    const Theme *found = like ? themes_find(blueprint->themes, like->value, &error) : NULL;
    int32_t depth = 0;
    for (const Theme *at = found; at; at = at->like) depth++;
    if (like && !found) fault_from(blueprint->faults, like->place, &error);
    if (like && depth >= MAX_THEME_DEPTH)
        fault_error(blueprint->faults, like->place, "themes are like each other at most %d deep",
                    MAX_THEME_DEPTH);
    return found && depth < MAX_THEME_DEPTH ? found : built_in->all.count ? built_in->all.items[0] : NULL;
}

const Theme *build_theme(Blueprint *blueprint, const Element *element) {
    const Attribute *name = need(blueprint, element, "name");
    allow_only(blueprint, element, "name", "like");
    if (!name) return NULL;
    Theme *theme =
        themes_add(blueprint->themes, name->value, read_like(blueprint, element_attribute(element, "like")));
    if (!theme) fault_memory(blueprint->faults);
    for (const Element *child = element->first_child; theme && child; child = child->next) {
        if (element_is(child, "color"))
            read_color(blueprint, theme, child);
        else if (element_is(child, "style"))
            read_style(blueprint, theme, child);
        else
            fault_error(blueprint->faults, child->place,
                        "there is no tag <%.60s> here; <theme> holds color, style", child->tag);
        if (theme->rules.count <= MAX_THEME_RULES) continue;
        fault_error(blueprint->faults, child->place, "a theme has at most %d rules", MAX_THEME_RULES);
        break;
    }
    return theme;
}
