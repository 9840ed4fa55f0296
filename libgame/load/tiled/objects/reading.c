/* The objects of a layer or a tile, with their templates and their tiles. */
#include "base/buffer.h"
#include "load/tiled/objects/objects.h"

/* Many objects name one template, and finding a file is slow. */
static const Element *follow_template(Map *map, const Attribute *link) {
    Cast *cast = map->cast;
    Buffer key = {0};
    buffer_format(&key, "%s\n%s", link->place.file, link->value);
    int32_t known = key.failed ? NONE : table_get(&cast->template_links, buffer_text(&key));
    const Element *root = known == NONE ? tiled_follow(map, link, "template") : cast->templates.items[known];
    if (known == NONE)
        (void)map_allocated(
            map, !key.failed && ARRAY_PUSH(&cast->templates, root) &&
                     table_set(&cast->template_links, buffer_text(&key), cast->templates.count - 1));
    buffer_free(&key);
    return root;
}

/* `named` is a template's <tileset>. The map need not have that tileset itself. */
static Tileset *template_tileset(Map *map, const Element *named) {
    Cast *cast = map->cast;
    int32_t known = id_table_get(&cast->tileset_keys, (uintptr_t)named);
    if (known != NONE) return cast->tilesets.items[known];
    Tileset *set = arena_alloc(&map->scratch, 1, sizeof *set);
    if (!set || !ARRAY_PUSH(&cast->tilesets, set) ||
        !id_table_set(&cast->tileset_keys, (uintptr_t)named, cast->tilesets.count - 1)) {
        fault_memory(map->faults);
        return NULL;
    }
    const Attribute *source = element_attribute(named, "source");
    *set = (Tileset){.element = source ? tiled_follow(map, source, "tileset") : named,
                     .first_gid = (uint32_t)tiled_whole(map, named, "firstgid", 1, GID_ID),
                     .sheet = NONE};
    if (set->element) tiled_read_tileset(map, set);
    return set;
}

static bool find_tile(Map *map, MapObject *object, const Element *template_root) {
    const Element *holder = object_holder(object, "gid");
    object->gid = tiled_gid(map, holder);
    if (!(object->gid & GID_ID)) return true;
    const Element *named = holder == object->own ? NULL : element_child(template_root, "tileset");
    Tileset *set = named                   ? template_tileset(map, named)
                   : holder == object->own ? tiled_tileset_of(map, object->gid)
                                           : NULL;
    if (set && !set->element) return false;
    int32_t id = set ? (int32_t)(object->gid & GID_ID) - (int32_t)set->first_gid : NONE;
    if (id >= 0 && tiled_has_tile(set, id)) {
        object->set = set;
        object->described = tiled_description(set, id);
    } else if (tiled_first_time(map, holder)) {
        fault_error(map->faults, holder->place,
                    "this object shows tile %u, which no tileset has; delete it, or restore its tileset",
                    object->gid & GID_ID);
    }
    return object->set != NULL;
}

bool tiled_read_object(Map *map, const Element *element, MapObject *object) {
    if (!element_is(element, "object")) return false;
    *object = (MapObject){.own = element, .base = element};
    const Attribute *link = element_attribute(element, "template");
    const Element *root = link ? follow_template(map, link) : element;
    if (!root) return false;
    if (link && element_child(root, "object")) object->base = element_child(root, "object");
    return find_tile(map, object, root);
}

const Element *object_holder(const MapObject *object, const char *attribute) {
    return element_attribute(object->own, attribute) ? object->own : object->base;
}

Number object_number(Map *map, const MapObject *object, const char *name) {
    return tiled_number(map, object_holder(object, name), name, 0);
}

const char *object_class(const MapObject *object) {
    const char *word = tiled_class(object->own);
    if (!*word) word = tiled_class(object->base);
    return *word || !object->described ? word : tiled_class(object->described);
}

static bool read_entry(Map *map, const Element *element, Entry *entry) {
    const MapObject *object = &entry->object;
    if (!tiled_read_object(map, element, &entry->object)) return false;
    entry->form = object_form(map, object);
    entry->id = tiled_whole(map, element, "id", 0, INT32_MAX);
    entry->visible =
        tiled_flag(map, object_holder(object, "visible"), "visible", true) && entry->layer->visible;
    entry->y = object_number(map, object, "y");
    Vec position = object_on_page(map, entry->layer, (Vec){object_number(map, object, "x"), entry->y});
    if (max64(llabs(position.x), llabs(position.y)) > number_of(MAX_COORDINATE)) {
        fault_error(map->faults, element->place, "this object lies more than %d pixels away; move it nearer",
                    MAX_COORDINATE);
        return false;
    }
    entry->origin = vec_pixel(position);
    entry->fraction = vec_sub(position, vec_of(entry->origin));
    return entry->form != FORM_TILE || entry_stamp(map, entry);
}

static int compare_entries(const void *left, const void *right) {
    const Entry *a = left, *b = right;
    return a->y != b->y ? (a->y > b->y) - (a->y < b->y) : a->order - b->order;
}

bool layer_is_top_down(Map *map, const Layer *layer) {
    static const char *const orders[] = {"topdown", "index", NULL};
    return tiled_choice(map, layer->element, "draworder", orders) == 0;
}

bool cast_add(Map *map, Entry entry) {
    Cast *cast = map->cast;
    entry.order = cast->entries.count;
    entry.prototype = entry.index = entry.scenery.image = NONE;
    if (cast->entries.count < MAX_OBJECTS) return map_allocated(map, ARRAY_PUSH(&cast->entries, entry));
    fault_error(map->faults, entry.object.own->place, "a map has at most %d objects; divide it", MAX_OBJECTS);
    return false;
}

void cast_read_layer(Map *map, const Layer *layer) {
    Cast *cast = map->cast;
    int32_t first = cast->entries.count;
    EACH_CHILD(child, layer->element, map->loader) {
        Entry entry = {.layer = layer};
        if (read_entry(map, child, &entry) && !cast_add(map, entry)) return;
    }
    if (layer_is_top_down(map, layer) && cast->entries.count > first)
        qsort(cast->entries.items + first, (size_t)(cast->entries.count - first), sizeof(Entry),
              compare_entries);
}

void tiled_free_cast(Cast *cast) {
    for (int32_t i = 0; i < cast->tilesets.count; i++) tiled_free_tileset(cast->tilesets.items[i]);
    ARRAY_FREE(&cast->entries);
    ARRAY_FREE(&cast->tilesets);
    ARRAY_FREE(&cast->templates);
    ARRAY_FREE(&cast->tiles);
    id_table_free(&cast->ids);
    id_table_free(&cast->tileset_keys);
    id_table_free(&cast->tile_keys);
    id_table_free(&cast->programs);
    table_free(&cast->template_links);
    table_free(&cast->unknown_classes);
}
