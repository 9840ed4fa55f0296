/* Tiled's JSON as the tags of its XML, so that one reader serves both. */
#include <string.h>

#include "base/array.h"
#include "load/tiled/json.h"

typedef struct Former {
    Arena *arena;
    Faults *faults;
} Former;

/* An element while it is being made. Once memory has run out, `element` is NULL. */
typedef struct Draft {
    Element *element, *last_child;
    Attribute *attributes;
} Draft;

typedef void Form(Former *former, Draft *parent, const Json *node, const char *tag);
static Form form_object, form_properties;

static bool is(const char *text, const char *word) {
    return strcmp(text, word) == 0;
}

static bool is_plain(const Json *node) {
    return node && (node->kind == JSON_TRUTH || node->kind == JSON_NUMBER || node->kind == JSON_STRING);
}

static bool expect(Former *former, const Json *node, JsonKind kind) {
    if (node->kind != kind)
        fault_error(former->faults, node->place, "this must be %s",
                    kind == JSON_LIST ? "a list, in [ ]" : "an object, in { }");
    return node->kind == kind;
}

static Draft add_child(Former *former, Draft *parent, const char *tag, Place place, int32_t most_attributes) {
    if (!parent->element) return (Draft){0};
    Draft draft = {.element = arena_alloc(former->arena, 1, sizeof(Element)),
                   .attributes = arena_alloc(former->arena, (size_t)most_attributes + 1, sizeof(Attribute))};
    if (!draft.element || !draft.attributes) {
        fault_memory(former->faults);
        return (Draft){0};
    }
    *draft.element = (Element){
        .tag = tag, .place = place, .attributes = draft.attributes, .text = "", .text_place = place};
    *(parent->last_child ? &parent->last_child->next : &parent->element->first_child) = draft.element;
    parent->last_child = draft.element;
    return draft;
}

static void add_attribute(Draft *draft, const char *name, const char *value, Place place) {
    if (draft->element)
        draft->attributes[draft->element->attribute_count++] = (Attribute){name, value, place};
}

/* XML leaves out what is empty. */
static void copy_attribute(Draft *draft, const char *name, const Json *node) {
    if (is_plain(node) && *node->text) add_attribute(draft, name, node->text, node->place);
}

static void set_text(Draft *draft, const Json *node) {
    if (!draft->element || !node) return;
    draft->element->text = node->text;
    draft->element->text_place = node->text_place;
}

static void form_each(Former *former, Draft *parent, const Json *node, const char *tag) {
    if (!expect(former, node, JSON_LIST)) return;
    for (const Json *item = node->first; item; item = item->next) form_object(former, parent, item, tag);
}

static void form_layers(Former *former, Draft *parent, const Json *node, const char *tag) {
    if (!expect(former, node, JSON_LIST)) return;
    for (const Json *item = node->first; item; item = item->next) {
        const Json *type = json_member(item, "type");
        const char *kind = type ? type->text : "";
        if (is(kind, "tilelayer"))
            form_object(former, parent, item, tag);
        else if (is(kind, "objectgroup") || is(kind, "imagelayer") || is(kind, "group"))
            form_object(former, parent, item, kind);
        else
            fault_error(former->faults, (type ? type : item)->place,
                        "a layer's \"type\" must be tilelayer, objectgroup, imagelayer or group");
    }
}

static void form_frames(Former *former, Draft *parent, const Json *node, const char *tag) {
    Draft animation = add_child(former, parent, "animation", node->place, 0);
    form_each(former, &animation, node, tag);
}

static void form_mark(Former *former, Draft *parent, const Json *node, const char *tag) {
    if (is(node->text, "true")) (void)add_child(former, parent, tag, node->place, 0);
}

static bool append(char **end, const Json *number, char joint) {
    if (!number || number->kind != JSON_NUMBER) return false;
    size_t length = strlen(number->text);
    memcpy(*end, number->text, length);
    (*end)[length] = joint;
    *end += length + 1;
    return true;
}

static void form_points(Former *former, Draft *parent, const Json *node, const char *tag) {
    if (!expect(former, node, JSON_LIST)) return;
    size_t size = 1;
    for (const Json *point = node->first; point; point = point->next)
        for (const Json *part = point->first; part; part = part->next) size += strlen(part->text) + 1;
    char *text = arena_alloc(former->arena, size, 1), *end = text;
    if (!text) {
        fault_memory(former->faults);
        return;
    }
    for (const Json *point = node->first; point; point = point->next)
        if (!append(&end, json_member(point, "x"), ',') || !append(&end, json_member(point, "y"), ' '))
            fault_error(former->faults, point->place, "a point needs the numbers \"x\" and \"y\"");
    Draft shape = add_child(former, parent, tag, node->place, 1);
    add_attribute(&shape, "points", text, node->place);
}

static const char *type_of(const Json *value) {
    if (value->kind == JSON_NUMBER) return strpbrk(value->text, ".eE") ? "float" : "int";
    if (value->kind == JSON_LIST) return "list";
    return value->kind == JSON_TRUTH ? "bool" : value->kind == JSON_OBJECT ? "class" : "string";
}

/* A property is {"name", "type", "value"}, but a class's member is only a key and its value. */
static void form_property(Former *former, Draft *parent, const Json *node, const char *tag) {
    bool described = !*node->key && node->kind == JSON_OBJECT;
    const Json *value = described ? json_member(node, "value") : node;
    const Json *type = described ? json_member(node, "type") : NULL;
    Draft property = add_child(former, parent, tag, node->place, 4);
    if (described) {
        copy_attribute(&property, "name", json_member(node, "name"));
        copy_attribute(&property, "propertytype", json_member(node, "propertytype"));
        copy_attribute(&property, "type", type);
    } else if (*node->key) {
        add_attribute(&property, "name", node->key, node->place);
    }
    if (!value) return;
    if (!type) add_attribute(&property, "type", type_of(value), node->place);
    if (is_plain(value)) add_attribute(&property, "value", value->text, value->place);
    if (value->kind == JSON_OBJECT) form_properties(former, &property, value, "property");
    for (const Json *item = value->kind == JSON_LIST ? value->first : NULL; item; item = item->next)
        form_property(former, &property, item, "item");
}

static void form_properties(Former *former, Draft *parent, const Json *node, const char *tag) {
    if (node->kind != JSON_OBJECT && !expect(former, node, JSON_LIST)) return;
    Draft list = add_child(former, parent, "properties", node->place, 0);
    for (const Json *item = node->first; item; item = item->next) form_property(former, &list, item, tag);
}

static void refuse_old(Former *former, Draft *parent, const Json *node, const char *tag) {
    (void)parent, (void)tag;
    fault_error(former->faults, node->place,
                "this is the JSON of Tiled 1.1 or older; open the file in a newer Tiled, and save it");
}

static void form_tiles(Former *former, Draft *parent, const Json *node, const char *tag) {
    (node->kind == JSON_OBJECT ? refuse_old : form_each)(former, parent, node, tag);
}

/* The members that XML has as children. Other lists and objects, such as Wang sets, serve only the editor. */
static const struct {
    const char *key, *tag;
    Form *form;
} children[] = {
    {"layers", "layer", form_layers},
    {"tilesets", "tileset", form_each},
    {"objects", "object", form_each},
    {"tiles", "tile", form_tiles},
    {"tileproperties", NULL, refuse_old},
    {"animation", "frame", form_frames},
    {"properties", "property", form_properties},
    {"polygon", "polygon", form_points},
    {"polyline", "polyline", form_points},
    {"ellipse", "ellipse", form_mark},
    {"capsule", "capsule", form_mark},
    {"point", "point", form_mark},
    {"text", "text", form_object},
    {"object", "object", form_object},
    {"tileset", "tileset", form_object},
    {"objectgroup", "objectgroup", form_object},
    {"tileoffset", "tileoffset", form_object},
    {"grid", "grid", form_object},
};

static void form_image(Former *former, Draft *parent, const Json *holder) {
    const Json *source = json_member(holder, "image");
    if (!source || !*source->text) return;
    Draft image = add_child(former, parent, "image", source->place, 2);
    copy_attribute(&image, "source", source);
    copy_attribute(&image, "trans", json_member(holder, "transparentcolor"));
}

static void set_cells(Former *former, Draft *draft, const Json *cells) {
    if (cells && cells->kind != JSON_CELLS && cells->kind != JSON_STRING)
        fault_error(former->faults, cells->place, "\"data\" must be a list of tiles, or base64 text");
    set_text(draft, cells);
}

static void form_data(Former *former, Draft *parent, const Json *layer) {
    const Json *cells = json_member(layer, "data"), *chunks = json_member(layer, "chunks");
    if (!cells && !chunks) return;
    Draft data = add_child(former, parent, "data", (cells ? cells : chunks)->place, 3);
    copy_attribute(&data, "encoding", json_member(layer, "encoding"));
    if (data.element && !data.element->attribute_count) add_attribute(&data, "encoding", "csv", layer->place);
    copy_attribute(&data, "compression", json_member(layer, "compression"));
    set_cells(former, &data, cells);
    if (chunks) form_each(former, &data, chunks, "chunk");
}

static void form_member(Former *former, Draft *draft, const Json *member, const char *tag) {
    if (is(tag, "text") && is(member->key, "text")) {
        set_text(draft, member);
        return;
    }
    for (int32_t i = 0; i < COUNT_OF(children); i++) {
        if (!is(member->key, children[i].key)) continue;
        if (member->kind != JSON_NULL) children[i].form(former, draft, member, children[i].tag);
        return;
    }
    /* Elsewhere "type" only says what the tag does. */
    if (!is(member->key, "type") || is(tag, "object") || is(tag, "tile"))
        copy_attribute(draft, member->key, member);
}

static void form_object(Former *former, Draft *parent, const Json *node, const char *tag) {
    if (!expect(former, node, JSON_OBJECT)) return;
    int32_t count = 0;
    for (const Json *member = node->first; member; member = member->next) count++;
    Draft draft = add_child(former, parent, tag, node->place, count);
    for (const Json *member = node->first; member; member = member->next)
        form_member(former, &draft, member, tag);
    form_image(former, &draft, node);
    if (is(tag, "layer")) form_data(former, &draft, node);
    if (is(tag, "chunk")) set_cells(former, &draft, json_member(node, "data"));
}

/* Older files do not say what they are. */
static const char *root_tag(const Json *root) {
    const Json *type = json_member(root, "type");
    if (type && (is(type->text, "map") || is(type->text, "tileset") || is(type->text, "template")))
        return type->text;
    if (json_member(root, "layers")) return "map";
    if (json_member(root, "tilewidth")) return "tileset";
    return json_member(root, "object") ? "template" : NULL;
}

const Element *json_as_markup(Arena *arena, const Json *root, Faults *faults) {
    Element file = {0};
    int32_t errors = faults->errors;
    const char *tag = root_tag(root);
    if (tag)
        form_object(&(Former){arena, faults}, &(Draft){.element = &file}, root, tag);
    else if (json_member(root, "maps") || json_member(root, "patterns"))
        fault_error(faults, root->place, "a Tiled world cannot be read; give each of its maps a page");
    else
        fault_error(faults, root->place, "this JSON is not a Tiled map, tileset or template");
    return faults->errors == errors ? file.first_child : NULL;
}
