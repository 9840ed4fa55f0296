/* Custom properties and classes: those that steer loading, and the map's own, which become parameters. */
#include <string.h>

#include "load/tiled/map.h"

static const Element *first_property(const Element *element) {
    const Element *properties = element_child(element, "properties");
    return properties ? properties->first_child : NULL;
}

/* Text of several lines stands inside the element. */
static const char *property_text(const Element *property) {
    return tiled_text(property, "value", property->text);
}

static bool is_true(const char *text) {
    return text_same_folded(text, "true") || strcmp(text, "1") == 0;
}

bool tiled_property_is_true(const Element *element, const char *name) {
    for (const Element *property = first_property(element); property; property = property->next)
        if (text_same_folded(tiled_text(property, "name", ""), name)) return is_true(property_text(property));
    return false;
}

bool tiled_means_collision(const char *word) {
    return text_same_folded(word, "collision") || text_same_folded(word, "collisions");
}

/* Tiled 1.9 calls `class` what every other version calls `type`. */
bool tiled_is_marked_collision(const Element *element) {
    return tiled_means_collision(tiled_text(element, "class", tiled_text(element, "type", ""))) ||
           tiled_property_is_true(element, "collision");
}

char *tiled_make_name(Arena *arena, const char *text) {
    char *name = arena_alloc(arena, strlen(text) + 2, 1), *end = name;
    if (!name) return NULL;
    name[0] = '_';
    while (*text) {
        const char *start = text;
        char character[5] = "";
        text_next(&text);
        memcpy(character, start, (size_t)(text - start));
        for (const char *byte = text_is_name(character) ? character : "_"; *byte; byte++) *end++ = *byte;
    }
    return name;
}

/* None, after a warning, for what a parameter cannot hold. */
static Value property_value(Map *map, const Element *property) {
    const char *type = tiled_text(property, "type", "string"), *text = property_text(property), *end = text;
    Number number;
    if (!strcmp(type, "string") || !strcmp(type, "color") || !strcmp(type, "file")) return value_text(text);
    if (!strcmp(type, "bool")) return value_truth(is_true(text));
    bool numeric = !strcmp(type, "int") || !strcmp(type, "float") || !strcmp(type, "object");
    if (numeric && tiled_read_number(&end, &number) && !*end) return value_number(number);
    fault_warning(map->faults, property->place, "the property \"%.60s\" is left out: %s",
                  tiled_text(property, "name", ""),
                  numeric ? "its value is not a number, or is too large"
                          : "a parameter holds only text, a number, true or false");
    return (Value){0};
}

void tiled_copy_properties(Map *map) {
    Params params = {0};
    for (const Element *property = first_property(map->root); property; property = property->next) {
        const char *name = tiled_make_name(&map->scratch, tiled_text(property, "name", ""));
        if (!map_allocated(map, name && params_set(&params, name, property_value(map, property)))) break;
    }
    /* What the page says itself wins. */
    if (map_allocated(map, params_set_all(&params, &map->page->own.params))) {
        Params old = map->page->own.params;
        map->page->own.params = params;
        params = old;
    }
    params_free(&params);
}
