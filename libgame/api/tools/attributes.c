/* The attributes of tags and the properties of objects, from the schema and the table of fields. */
#include <stdio.h>
#include <string.h>

#include "api/tools/attribute_notes.h"
#include "api/tools/sorts.h"
#include "load/attributes.h"
#include "load/schema.h"

_Static_assert((int)MOST_ATTRIBUTES <= (int)GMT_MOST_ATTRIBUTES, "raise GMT_MOST_ATTRIBUTES");

gmt_sort sort_of_field(const Field *field) {
    switch (field->type) {
    case TYPE_TRUTH: return GMT_TRUTH;
    case TYPE_NUMBER: return GMT_NUMBER;
    case TYPE_WHOLE: return GMT_WHOLE;
    case TYPE_CHOICE:
    case TYPE_FACING: return GMT_CHOICE;
    case TYPE_OBJECT: return GMT_OBJECT;
    case TYPE_OBJECTS: return GMT_OBJECTS;
    case TYPE_POINT: return GMT_POINT;
    case TYPE_POINTS:
    case TYPE_SCALES: return GMT_POINTS;
    case TYPE_COLOR: return GMT_COLOR;
    case TYPE_IMAGE: return GMT_IMAGE;
    case TYPE_SOUND: return GMT_SOUND;
    case TYPE_PROTOTYPE: return GMT_PROTOTYPE;
    case TYPE_GROUND: return GMT_GROUND;
    case TYPE_ANY: return GMT_VALUE;
    default: return GMT_TEXT;
    }
}

static void add_choice(char *choices, size_t room, const char *choice) {
    size_t used = strlen(choices);
    (void)snprintf(choices + used, room - used, "%s%s", used ? " " : "", choice);
}

void choices_of_field(const Field *field, char *choices, size_t room) {
    (void)snprintf(choices, room, "%s", field->choices ? field->choices : "");
    for (Facing facing = 0; field->type == TYPE_FACING && facing < FACING_ANY; facing++)
        add_choice(choices, room, facing_name(facing));
}

static void describe_field(const Field *field, gmt_attribute *out) {
    Value usual = field == &fields[FIELD_SPEED] ? value_number(object_def_default(NULL).speed) : field->usual;
    Digits digits = number_digits(value_as_number(usual));
    out->sort = sort_of_field(field);
    out->least = number_to_double(field == &fields[FIELD_QUANTITY] ? NUMBER_ONE : field->least);
    out->most = number_to_double(field->most);
    out->for_scripts = field->flags & FIELD_FOR_SCRIPTS;
    choices_of_field(field, out->choices, sizeof out->choices);
    (void)snprintf(out->usual, sizeof out->usual, "%s",
                   usual.type == VALUE_NUMBER  ? digits.text
                   : usual.type == VALUE_TRUTH ? (usual.truth ? "true" : "false")
                   : usual.type == VALUE_TEXT  ? usual.text
                                               : "");
}

static void describe_note(const AttributeNote *note, gmt_attribute *out) {
    out->group = note->group;
    out->help = note->help;
    if (note->title) (void)snprintf(out->title, sizeof out->title, "%s", note->title);
    if (note->usual) (void)snprintf(out->usual, sizeof out->usual, "%s", note->usual);
    if (note->choices) (void)snprintf(out->choices, sizeof out->choices, "%s", note->choices);
    if (note->sort) out->sort = note->sort;
    if (note->most > note->least) out->least = note->least, out->most = note->most;
}

static bool is_entity(const Tag *tag) {
    return tag->holds & IN_OWNER || strcmp(tag->name, kind_spot.name) == 0;
}

static gmt_attribute describe(const char *tag, bool entity, const char *name) {
    gmt_attribute out = {.name = name, .group = "More", .help = "", .sort = GMT_TEXT};
    (void)snprintf(out.title, sizeof out.title, "%s", name);
    for (char *at = out.title; (at = strchr(at, '_')) != NULL;) *at = ' ';
    if (*out.title >= 'a' && *out.title <= 'z') *out.title -= 'a' - 'A';
    int32_t id = entity || strcmp(name, "facing") == 0 ? field_named(name) : NONE;
    if (id != NONE) describe_field(&fields[id], &out);
    const AttributeNote *note = attribute_note(tag, entity, name);
    if (note) describe_note(note, &out);
    for (int32_t i = 0; id == FIELD_KIND && gmt_kind(i); i++)
        add_choice(out.choices, sizeof out.choices, gmt_kind(i));
    return out;
}

/* Whether the tag's attribute is worth showing: a prototype has only those of its kind. */
static bool applies(const Tag *tag, int32_t index, const Kind *kind) {
    const char *name = tag->attributes[index];
    for (int32_t i = 0; i < index; i++)
        if (strcmp(tag->attributes[i], name) == 0) return false;
    if (!kind) return true;
    if (strcmp(name, fields[FIELD_AREA].name) == 0) return kind->traits & KIND_AREA;
    int32_t id = field_named(name);
    return id == NONE || fields[id].owners & kind->traits;
}

static const Kind *kind_of(const char *tag, const char *kind) {
    return kind_find(NULL, kind && strcmp(tag, "prototype") == 0 ? kind : tag);
}

static bool comes_before(const Tag *tag, const gmt_attribute *a, const gmt_attribute *b) {
    int32_t order = attribute_group_rank(a->group) - attribute_group_rank(b->group);
    if (order) return order < 0;
    const AttributeNote *first = attribute_note(tag->name, is_entity(tag), a->name),
                        *second = attribute_note(tag->name, is_entity(tag), b->name);
    return first && (!second || first < second);
}

int32_t gmt_attributes(const char *tag_name, const char *kind, gmt_attribute *attributes, int32_t room) {
    const Tag tag = tag_find(NULL, tag_name);
    int32_t count = 0;
    for (int32_t i = 0; tag.attributes[i]; i++) {
        if (!applies(&tag, i, kind_of(tag_name, kind)) || count++ >= room) continue;
        gmt_attribute next = describe(tag.name, is_entity(&tag), tag.attributes[i]);
        next.required = i < tag.required;
        int32_t at = count - 1;
        for (; at && comes_before(&tag, &next, &attributes[at - 1]); at--)
            attributes[at] = attributes[at - 1];
        attributes[at] = next;
    }
    return count;
}

bool gmt_attribute_named(const char *tag_name, const char *kind, const char *wanted,
                         gmt_attribute *attribute) {
    const AttributeNote *note =
        strcmp(tag_name, "widget") == 0 ? attribute_note(tag_name, false, wanted) : NULL;
    if (note) return *attribute = describe(tag_name, false, note->name), true;
    const Tag tag = tag_find(NULL, tag_name);
    for (int32_t i = 0; tag.attributes[i]; i++) {
        if (strcmp(tag.attributes[i], wanted) != 0 || !applies(&tag, i, kind_of(tag_name, kind))) continue;
        *attribute = describe(tag.name, is_entity(&tag), tag.attributes[i]);
        attribute->required = i < tag.required;
        return true;
    }
    return false;
}

int32_t gmt_properties(const char *kind_name, gmt_attribute *properties, int32_t room) {
    const Kind *kind = kind_name ? kind_find(NULL, kind_name) : NULL, *const others[] = {
                                                                          &kind_game, &kind_page, &kind_spot};
    for (int32_t i = 0; kind_name && i < COUNT_OF(others); i++)
        if (strcmp(others[i]->name, kind_name) == 0) kind = others[i];
    int32_t count = 0;
    for (const Field *field = fields; field < fields + FIELD_COUNT; field++) {
        if (field->flags & FIELD_HIDDEN || (kind && !(field->owners & kind->traits))) continue;
        if (count < room) properties[count] = describe(kind ? kind->name : "", true, field->name);
        count++;
    }
    return count;
}

const char *gmt_kind(int32_t index) {
    const Kind *kind = kind_at(NULL, index);
    return kind ? kind->name : NULL;
}

static bool has_trait(const char *name, uint32_t trait) {
    const Kind *kind = name ? kind_find(NULL, name) : NULL;
    return kind && kind->traits & trait;
}

bool gmt_kind_carries(const char *kind) {
    return has_trait(kind, KIND_CARRIES);
}

bool gmt_kind_is_carried(const char *kind) {
    return has_trait(kind, KIND_PORTABLE);
}

const char *gmt_ground(int32_t index) {
    return index >= 0 && index < USUAL_GROUNDS ? usual_grounds[index].name : NULL;
}

bool gmt_tag_holds(const char *tag, const char *child) {
    return tag_find(NULL, tag).holds & tag_find(NULL, child).stands;
}

bool gmt_read_truth(const char *text, bool *truth) {
    return parse_truth(text, truth);
}

bool gmt_read_color(const char *text, uint32_t *rgb) {
    return parse_color(text, rgb);
}
