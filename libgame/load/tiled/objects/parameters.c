/* Custom properties as parameters and scripts. */
#include "base/buffer.h"
#include "files/files.h"
#include "load/tiled/objects/objects.h"

static const char *name_of(const Element *property) {
    return tiled_text(property, "name", "");
}

static Place value_place(const Element *property) {
    const Attribute *value = element_attribute(property, "value");
    return value ? value->place : property->text_place;
}

static Value left_out(Map *map, const Element *property, const char *why) {
    if (tiled_first_time(map, property))
        fault_warning(map->faults, property->place, "the %s \"%.60s\" is left out: %s", property->tag,
                      tiled_text(property, "name", property_text(property)), why);
    return (Value){0};
}

static bool read_number_in(const Element *property, Number *number) {
    const char *end = property_text(property);
    return tiled_read_number(&end, number) && !*end;
}

Entry *property_target(Map *map, const Element *property) {
    Number id;
    if (!property_is(property, "object") || !read_number_in(property, &id)) return NULL;
    int32_t index = id_table_get(&map->cast->ids, (uint64_t)number_floor(id));
    return index == NONE ? NULL : &map->cast->entries.items[index];
}

/* Tiled writes 0 for no object. */
static Value target_name(Map *map, const Element *property) {
    const Entry *target = property_target(map, property);
    const char *text = property_text(property);
    if (target && target->name) return value_text(target->name);
    return !*text || !strcmp(text, "0") ? (Value){0} : left_out(map, property, "the map has no such object");
}

/* The way from the folder of one file to another file. */
static void add_way(Buffer *way, const char *from, const char *to) {
    size_t shared = 0;
    for (size_t i = 0; from[i] && from[i] == to[i]; i++)
        if (from[i] == '/') shared = i + 1;
    for (const char *at = from + shared; (at = strchr(at, '/')) != NULL; at++) buffer_add(way, "../");
    buffer_add(way, to + shared);
}

/* From the map's folder, though a template or a tileset elsewhere may name it. */
static Value file_path(Map *map, const Element *property) {
    const char *text = property_text(property);
    Error error;
    if (!*text) return (Value){0};
    const char *path = load_resolve(map->loading, &map->scratch, property->place, text, &error);
    if (!path) {
        if (map_allocated(map, error.kind != ERROR_MEMORY) && tiled_first_time(map, property))
            fault_warning(map->faults, property->place, "%s", error.message);
        return value_text(text);
    }
    Buffer way = {0};
    add_way(&way, map->root->place.file, path);
    path = way.failed ? NULL : arena_text(&map->scratch, buffer_text(&way));
    buffer_free(&way);
    return map_allocated(map, path) ? value_text(path) : (Value){0};
}

/* It is borrowed. */
static Value plain_value(Map *map, const Element *property) {
    Number number;
    if (property_is(property, "string") || property_is(property, "color"))
        return value_text(property_text(property));
    if (property_is(property, "bool")) return value_truth(property_truth(property));
    if (property_is(property, "object")) return target_name(map, property);
    if (property_is(property, "file")) return file_path(map, property);
    if (!property_is(property, "int") && !property_is(property, "float"))
        return left_out(map, property, "a parameter cannot hold its type here");
    return read_number_in(property, &number)
               ? value_number(number)
               : left_out(map, property, "its value is not a number, or is too large");
}

/* It is owned. */
static Value property_value(Map *map, const Element *property) {
    ARRAY(Value) items = {0};
    Value value = {0};
    Error error;
    if (!property_is(property, "list")) {
        (void)map_allocated(map, value_copy(plain_value(map, property), &value, &error));
        return value;
    }
    for (const Element *item = property->first_child; item; item = item->next) {
        Value each = property_value(map, item);
        if (!map_allocated(map, ARRAY_PUSH(&items, each))) value_release(&each);
    }
    if (!value_list(items.items, items.count, &value, &error))
        fault_from(map->faults, property->place, &error);
    for (int32_t i = 0; i < items.count; i++) value_release(&items.items[i]);
    ARRAY_FREE(&items);
    return value;
}

static void spell(Map *map, const Element *property, Buffer *text) {
    const char *written = property_text(property);
    const size_t alpha_end = sizeof "#AA" - 1;
    if (property_is(property, "color") && strlen(written) == sizeof "#AARRGGBB" - 1) {
        buffer_format(text, "#%s", written + alpha_end);
    } else if (property_is(property, "object")) {
        Value name = target_name(map, property);
        if (name.type) buffer_add(text, name.text);
    } else if (property_is(property, "list")) {
        for (const Element *item = property->first_child; item; item = item->next) {
            spell(map, item, text);
            if (item->next) buffer_add(text, " ");
        }
    } else {
        buffer_add(text, written);
    }
}

const char *property_spelling(Map *map, const Element *property) {
    Buffer text = {0};
    spell(map, property, &text);
    const char *kept = text.failed ? NULL : arena_text(&map->loader->scratch, buffer_text(&text));
    buffer_free(&text);
    return map_allocated(map, kept) ? kept : NULL;
}

static void add_link(Map *map, const Owner *owner, const char *name, const Entry *target) {
    GameDef *game = map->game;
    LinkDef link = {map->page_index, owner->index, arena_text(&game->arena, name), target->index};
    (void)map_allocated(map, link.name && ARRAY_PUSH(&game->links, link));
}

/* The members of a class become parameters of their own, with its name before theirs. */
static void add_named(Map *map, const Owner *owner, const Element *property, Buffer *written) {
    buffer_add(written, name_of(property));
    int32_t length = written->bytes.count;
    if (property_is(property, "class")) {
        for (const Element *member = first_property(property); member; member = member->next) {
            buffer_cut(written, length);
            buffer_add(written, "_");
            add_named(map, owner, member, written);
        }
        return;
    }
    const char *name = written->failed ? NULL : tiled_make_name(&map->scratch, buffer_text(written));
    Value value = property_value(map, property);
    const Entry *target = property_target(map, property);
    if (map_allocated(map, name && params_set(&owner->own->params, name, value)) && target)
        add_link(map, owner, name, target);
    value_release(&value);
}

void add_parameter(Map *map, const Owner *owner, const Element *property) {
    Buffer name = {0};
    add_named(map, owner, property, &name);
    buffer_free(&name);
}

static bool is_foreign(const char *path) {
    static const char *const suffixes[] = {".lua", ".js", ".ts", ".py", ".gd", ".cs", ".nut", ".rb"};
    for (int32_t i = 0; i < COUNT_OF(suffixes); i++)
        if (path_has_suffix(path, suffixes[i])) return true;
    return false;
}

static void add_script_file(Map *map, const Owner *owner, const Element *property) {
    const Attribute file = {"script", property_text(property), value_place(property)};
    const Element holder = {.tag = "object", .attributes = &file, .attribute_count = 1};
    read_scripts(map->loader, &holder, &owner->own->scripts);
}

/* Lines that share one line of the file, as in JSON, are counted from their own start, behind its place. */
static Place script_place(Map *map, const Element *property) {
    const Attribute *value = element_attribute(property, "value");
    if (!value) return property->text_place;
    Buffer file = {0};
    buffer_format(&file, "%s:%d:%d: script", value->place.file, value->place.line, value->place.column);
    Place place = {file.failed ? NULL : arena_text(&map->game->arena, buffer_text(&file)), 1, 1};
    buffer_free(&file);
    return map_allocated(map, place.file) ? place : value->place;
}

/* A template's or a tile's is read once, however many objects have it. */
static void add_script_text(Map *map, const Owner *owner, const Element *property) {
    Scripts *scripts = &owner->own->scripts;
    int32_t known = id_table_get(&map->cast->programs, (uintptr_t)property), count = scripts->count;
    int32_t level = scripts_next_level(scripts);
    if (known != NONE) {
        (void)map_allocated(map, ARRAY_PUSH(scripts, (ScriptDef){map->game->programs.items[known], level}));
        return;
    }
    if (map->loading->scriptless) return;
    (void)load_script(map->loading, property_text(property), script_place(map, property), owner->name,
                      scripts, level);
    if (scripts->count > count)
        (void)map_allocated(
            map, id_table_set(&map->cast->programs, (uintptr_t)property, map->game->programs.count - 1));
}

bool add_script(Map *map, const Owner *owner, const Element *property) {
    const char *text = property_text(property);
    bool named = property_is(property, "file") || !strpbrk(text, ":#\n");
    if (!text_same_folded(name_of(property), "script")) return false;
    if (!text[strspn(text, BLANKS)]) return true;
    if (named && is_foreign(text)) {
        if (tiled_first_time(map, property))
            fault_warning(map->faults, property->place,
                          "the script \"%.100s\" is in another language, so it is only a parameter", text);
        return false;
    }
    (named ? add_script_file : add_script_text)(map, owner, property);
    return true;
}

void tiled_read_page_properties(Map *map) {
    Contents *own = &map->page->own;
    const Owner owner = {NONE, map->page->name ? map->page->name : "page", own};
    for (const Element *property = first_property(map->root); property; property = property->next)
        if (!add_script(map, &owner, property)) add_parameter(map, &owner, property);
}
