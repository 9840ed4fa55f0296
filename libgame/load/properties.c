/* Attributes that are fields of an object's kind, such as a weapon's reach. The table of fields says how to
 * read each. */
#include <stdio.h>

#include "load/attributes.h"
#include "world/fields.h"
#include "world/separate/setting.h"

/* Names with spaces between, as a list. */
static bool read_names(Loader *loader, const Attribute *attribute, Value *value, Error *error) {
    ARRAY(Value) names = {0};
    char *text = arena_text(&loader->scratch, attribute->value);
    bool ok = text != NULL;
    while (ok && *(text += strspn(text, BLANKS ","))) {
        ok = ARRAY_PUSH(&names, value_text(text));
        text += strcspn(text, BLANKS ",");
        if (*text) *text++ = 0;
    }
    ok = (ok || FAIL_MEMORY(error)) && value_list(names.items, names.count, value, error);
    ARRAY_FREE(&names);
    return ok;
}

/* Of as many as a perspective can have and one pair more, so that field_check() refuses too many. */
static bool list_pairs(Shape pairs, Value *value, Error *error) {
    Value numbers[2 * (MAX_DISTANCES + 1)];
    int32_t count = 0;
    for (int32_t i = 0; i < pairs.count && count < COUNT_OF(numbers); i++) {
        numbers[count++] = value_number(pairs.points[i].x);
        numbers[count++] = value_number(pairs.points[i].y);
    }
    return value_list(numbers, count, value, error);
}

static bool list_points(Shape points, Value *value, Error *error) {
    Value items[MAX_SHAPE_POINTS] = {0};
    int32_t count = 0;
    for (; count < points.count; count++) {
        Value pair[] = {value_number(points.points[count].x), value_number(points.points[count].y)};
        if (!value_list(pair, 2, &items[count], error)) break;
    }
    bool ok = count == points.count && value_list(items, count, value, error);
    while (count) value_release(&items[--count]);
    return ok;
}

/* The value is owned, and none after a fault. */
static Value read_field(Loader *loader, const Attribute *attribute, const Field *field) {
    Value value = value_text(attribute->value), owned = {0};
    Error error;
    Vec point;
    Shape pairs;
    uint32_t color;
    char hex[16];
    bool ok = true, truth;
    char *lower = field->type == TYPE_CHOICE ? arena_text(&loader->scratch, attribute->value) : NULL;
    if (lower) text_make_lower(lower), value = value_text(lower);
    switch (field->type) {
    case TYPE_TRUTH: return read_truth(loader, attribute, &truth) ? value_truth(truth) : owned;
    case TYPE_NUMBER:
    case TYPE_WHOLE:
        value = value_number(0);
        if (!read_number(loader, attribute, field == &fields[FIELD_QUANTITY] ? NUMBER_ONE : field->least,
                         field->most, &value.number))
            return owned;
        break;
    case TYPE_POINT:
        if (!read_vec(loader, attribute, &point)) return owned;
        ok = value_list((Value[]){value_number(point.x), value_number(point.y)}, 2, &owned, &error);
        break;
    case TYPE_POINTS:
        if (!read_pairs(loader, attribute, "x and y, such as \"40 0, 40 20\"", &pairs)) return owned;
        ok = list_points(pairs, &owned, &error);
        break;
    case TYPE_SCALES:
        if (!read_pairs(loader, attribute, "y and scale, such as \"80 0.5, 200 1\"", &pairs)) return owned;
        ok = list_pairs(pairs, &owned, &error);
        break;
    case TYPE_COLOR:
        if (!read_color(loader, attribute, &color)) return owned;
        (void)snprintf(hex, sizeof hex, "#%06x", (unsigned)color);
        value = value_text(hex);
        break;
    case TYPE_OBJECTS: ok = read_names(loader, attribute, &owned, &error); break;
    case TYPE_IMAGE:
        if (find_image(loader, attribute) == NONE) return owned;
        break;
    default: break;
    }
    ok = ok && (owned.type || value_copy(value, &owned, &error)) &&
         field_check(loader->game, field, owned, &error);
    if (ok && (field->type == TYPE_OBJECT || field->type == TYPE_OBJECTS))
        (void)loader_got(loader, ARRAY_PUSH(&loader->mentions, *attribute));
    if (!ok && !(loader->incomplete && error.kind == ERROR_NOT_FOUND))
        loader_fault_from(loader, attribute->place, &error);
    if (!ok) value_release(&owned);
    return owned;
}

/* A field of a host's kind is a parameter that keeps the type of its default. */
static void read_hosts_field(Loader *loader, const Attribute *attribute, Value usual, Contents *own) {
    Value value = usual.type == VALUE_TEXT ? value_text(attribute->value) : value_parse(attribute->value);
    if (usual.type == VALUE_TRUTH) value = value_truth(false);
    if (usual.type == VALUE_TRUTH && !read_truth(loader, attribute, &value.truth)) return;
    if (value.type != usual.type)
        (void)fault_value(loader, attribute, "must be %s", value_type_name(usual.type));
    else
        (void)loader_got(loader, params_set(&own->params, attribute->name, value));
}

void read_properties(Loader *loader, const Element *owner, const Kind *kind, Contents *own) {
    for (const Attribute *attribute = owner->attributes;
         attribute < owner->attributes + owner->attribute_count; attribute++) {
        Value usual = kind ? params_get(&kind->fields, attribute->name) : (Value){0};
        if (usual.type) read_hosts_field(loader, attribute, usual, own);
        int32_t id = usual.type ? NONE : field_named(attribute->name);
        if (id == NONE || !(fields[id].flags & FIELD_ATTRIBUTE) ||
            loader_has_blamed(loader, attribute->place))
            continue;
        if (kind && !(fields[id].owners & kind->traits)) {
            (void)fault_value(loader, attribute, "is not for the kind \"%s\"; remove it, or change the kind",
                              kind->name);
            continue;
        }
        Value value = read_field(loader, attribute, &fields[id]);
        Error error;
        if (id == FIELD_SEPARATE && kind && value.type &&
            !setting_check(value.text, kind, &own->params, &error))
            loader_fault_from(loader, attribute->place, &error);
        else if (value.type)
            (void)loader_got(loader, params_set(&own->properties, attribute->name, value));
        value_release(&value);
    }
}
