/* Finding custom properties and classes, and those of them that steer loading. */
#include "load/tiled/objects/objects.h"

const Element *first_property(const Element *element) {
    const Element *properties = element ? element_child(element, "properties") : NULL;
    return properties ? properties->first_child : NULL;
}

const Element *find_property(const Element *element, const char *name) {
    const Element *property = first_property(element);
    while (property && !text_same_folded(tiled_text(property, "name", ""), name)) property = property->next;
    return property;
}

const Element *object_property(const MapObject *object, const char *name) {
    const Element *property = find_property(object->own, name);
    if (!property) property = find_property(object->base, name);
    return property ? property : find_property(object->described, name);
}

/* Text of several lines stands inside the element. */
const char *property_text(const Element *property) {
    return tiled_text(property, "value", property->text);
}

bool property_is(const Element *property, const char *type) {
    return strcmp(tiled_text(property, "type", "string"), type) == 0;
}

int32_t property_truth(const Element *property) {
    if (!property) return NONE;
    return text_same_folded(property_text(property), "true") || strcmp(property_text(property), "1") == 0;
}

bool tiled_property_is_true(const Element *element, const char *name) {
    return property_truth(find_property(element, name)) == 1;
}

/* Tiled 1.9 calls `class` what every other version calls `type`. */
const char *tiled_class(const Element *element) {
    return tiled_text(element, "class", tiled_text(element, "type", ""));
}

bool tiled_means_collision(const char *word) {
    return text_same_folded(word, "collision") || text_same_folded(word, "collisions");
}

bool tiled_is_marked_collision(const Element *element) {
    return tiled_means_collision(tiled_class(element)) || tiled_property_is_true(element, "collision");
}

int32_t entry_collides(const Entry *entry) {
    int32_t said = property_truth(object_property(&entry->object, "collision"));
    if (said != NONE) return said;
    return entry->layer->collision || tiled_means_collision(object_class(&entry->object)) ? 1 : NONE;
}

int32_t entry_sorts(const Entry *entry) {
    const Element *said = object_property(&entry->object, "sort");
    if (!said && entry->object.set) said = find_property(entry->object.set->element, "sort");
    return said ? property_truth(said) : entry->layer->sorts;
}

int32_t tiled_says_sort(const Element *element, int32_t otherwise) {
    const Element *said = find_property(element, "sort");
    return said ? property_truth(said) : otherwise;
}

Properties object_properties(Map *map, const MapObject *object) {
    const Element *const holders[] = {object->own, object->base, object->described};
    Properties all = {0};
    Table seen = {0};
    for (int32_t i = 0; i < COUNT_OF(holders); i++) {
        for (const Element *property = first_property(holders[i]); property; property = property->next) {
            const char *name = tiled_text(property, "name", "");
            if (table_get(&seen, name) == NONE)
                (void)map_allocated(map, table_set(&seen, name, 0) && ARRAY_PUSH(&all, property));
        }
    }
    table_free(&seen);
    return all;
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
