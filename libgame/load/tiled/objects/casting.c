/* Decides which of a map's objects become the game's, of what kind, and under what names. */
#include "base/buffer.h"
#include "load/tiled/objects/objects.h"

/* Gives the kind that a class means, or NULL; and its prototype, or NONE. */
static const Kind *kind_of_class(const GameDef *game, const char *word, int32_t *prototype) {
    *prototype = table_get(&game->prototype_names, word);
    if (*prototype != NONE) {
        const Kind *kind = game->prototypes.items[*prototype].kind;
        return kind ? kind : kind_thing();
    }
    if (text_same_folded(word, kind_spot.name)) return &kind_spot;
    const Kind *kind;
    for (int32_t i = 0; (kind = kind_at(game, i)) != NULL; i++)
        if (text_same_folded(word, kind->name)) break;
    return kind;
}

static bool has_classed_tiles(const Map *map) {
    int32_t prototype;
    for (const Tileset *set = map->tilesets.items; set < map->tilesets.items + map->tilesets.count; set++)
        for (int32_t i = 0; i < set->described.count; i++)
            if (kind_of_class(map->game, tiled_class(set->described.items[i]), &prototype)) return true;
    return false;
}

/* Takes the tiles whose class means something out of a layer. */
static void read_painted(Map *map, Layer *layer) {
    Element *blank = arena_alloc(&map->scratch, 1, sizeof *blank);
    if (!map_allocated(map, blank)) return;
    *blank = (Element){.tag = "object", .place = layer->element->place, .text = ""};
    for (int32_t i = 0, prototype; i < layer->area.w * layer->area.h; i++) {
        uint32_t gid = layer->gids[i];
        Tileset *set = gid & GID_ID ? tiled_tileset_of(map, gid) : NULL;
        const Element *described =
            set ? tiled_description(set, (int32_t)((gid & GID_ID) - set->first_gid)) : NULL;
        if (!described || !kind_of_class(map->game, tiled_class(described), &prototype)) continue;
        const MapTile *tile = tiled_tile(map, layer, layer_cell(layer, i), gid);
        if (!tile || !cast_add(map, (Entry){.object = {blank, blank, set, gid, described},
                                            .layer = layer,
                                            .form = FORM_TILE,
                                            .visible = true,
                                            .origin = cell_corner(map, layer, layer_cell(layer, i)),
                                            .tile = *tile}))
            return;
        layer->gids[i] = 0;
    }
}

static void mark_wanted(Map *map, const Element *first) {
    for (const Element *each = first; each; each = each->next) {
        Entry *target = property_target(map, each);
        if (target) target->wanted = true;
        mark_wanted(map, each->first_child);
    }
}

static void find_wanted(Map *map) {
    Cast *cast = map->cast;
    for (int32_t i = 0; i < cast->entries.count; i++) {
        int32_t id = cast->entries.items[i].id;
        if (id && !map_allocated(map, id_table_set(&cast->ids, (uint64_t)id, i))) return;
    }
    mark_wanted(map, first_property(map->root));
    for (const Entry *entry = cast->entries.items; entry < cast->entries.items + cast->entries.count;
         entry++) {
        mark_wanted(map, first_property(entry->object.own));
        mark_wanted(map, first_property(entry->object.base));
        mark_wanted(map, first_property(entry->object.described));
    }
}

const char *entry_written_name(const Entry *entry) {
    return tiled_text(object_holder(&entry->object, "name"), "name", "");
}

bool property_steers(const Element *property) {
    const char *name = tiled_text(property, "name", "");
    return text_same_folded(name, "collision") || text_same_folded(name, "sort");
}

static bool has_parameters(const Element *element) {
    const Element *property = first_property(element);
    while (property && property_steers(property)) property = property->next;
    return property != NULL;
}

static void warn_of_class(Map *map, const Entry *entry, const char *word) {
    Table *told = &map->cast->unknown_classes;
    if (table_get(told, word) != NONE || !map_allocated(map, table_set(told, word, 0))) return;
    NearName near = {.wanted = word};
    if (told->count <= MAX_LISTED_FAULTS) table_offer_keys(&map->game->prototype_names, &near);
    for (int32_t i = 0; kind_at(map->game, i); i++) near_name_offer(&near, kind_at(map->game, i)->name);
    near_name_offer(&near, kind_spot.name);
    fault_warning(map->faults, entry->object.own->place,
                  "the class \"%.60s\" is no kind or prototype, so its objects only hold their properties%s",
                  word, near.best ? near_name_hint(&near) : "; define a <prototype> of that name");
}

/* What has no class that the game knows is still an object, if there is anything to know it by. */
static const Kind *implied_kind(Map *map, const Entry *entry) {
    const MapObject *object = &entry->object;
    const char *word = *tiled_class(object->own) ? tiled_class(object->own) : tiled_class(object->base);
    if (tiled_means_collision(word)) word = "";
    bool picture = entry_has_picture(entry);
    if (!picture && entry->form != FORM_POINT && entry_collides(entry) == 1 && !entry->wanted) return NULL;
    if (*word) warn_of_class(map, entry, word);
    if (!*word && !*entry_written_name(entry) && !entry->wanted && !has_parameters(object->own) &&
        !has_parameters(object->base)) {
        if (!picture && entry->visible && !entry->layer->collision && tiled_first_time(map, entry->layer))
            fault_warning(map->faults, object->own->place,
                          "this shape of layer \"%.60s\" does nothing; give it a class or a name, or hide it",
                          tiled_text(entry->layer->element, "name", ""));
        return NULL;
    }
    if (picture) return kind_find(NULL, entry_sorts(entry) == 0 ? "map" : "thing");
    return entry->form == FORM_POINT ? &kind_spot : kind_find(NULL, "trigger");
}

static void choose_kind(Map *map, Entry *entry) {
    entry->kind = kind_of_class(map->game, object_class(&entry->object), &entry->prototype);
    entry->classed = entry->kind != NULL;
    if (!entry->classed) entry->kind = implied_kind(map, entry);
}

static bool is_taken(const Map *map, const Entry *entry, const char *name) {
    return table_get(&map->game->prototype_names, name) != NONE ||
           table_get(&map->loader->game_names, name) != NONE || !strcmp(name, "game") ||
           (!strcmp(name, "player") && !(entry->kind->traits & KIND_CARRIES));
}

/* Tiled lets objects share a name. Each of those gets its number too, so that no script means one by chance.
 */
static void number_name(Map *map, Entry *entry, Table *uses) {
    Buffer name = {0};
    buffer_add(&name, entry->name ? entry->name : "object");
    do {
        buffer_format(&name, "_%d", entry->id ? entry->id : entry->order + 1);
    } while (!name.failed &&
             (table_get(uses, buffer_text(&name)) != NONE || is_taken(map, entry, buffer_text(&name))));
    entry->name = name.failed ? NULL : arena_text(&map->loader->scratch, buffer_text(&name));
    (void)map_allocated(map, entry->name && table_set(uses, entry->name, 1));
    buffer_free(&name);
}

static void give_names(Map *map) {
    Entry *const first = map->cast->entries.items;
    Table uses = {0};
    for (int32_t i = 0; i < map->cast->entries.count; i++) {
        Entry *entry = &first[i];
        if (!entry->kind || !*entry_written_name(entry)) continue;
        entry->name = tiled_make_name(&map->loader->scratch, entry_written_name(entry));
        (void)map_allocated(
            map, entry->name && table_set(&uses, entry->name, max32(table_get(&uses, entry->name), 0) + 1));
    }
    for (int32_t i = 0; i < map->cast->entries.count; i++) {
        Entry *entry = &first[i];
        if (entry->name ? table_get(&uses, entry->name) > 1 || is_taken(map, entry, entry->name)
                        : entry->wanted)
            number_name(map, entry, &uses);
    }
    table_free(&uses);
}

void tiled_read_objects(Map *map) {
    bool plays = !map->loading->as_picture, painted = plays && has_classed_tiles(map);
    for (int32_t i = 0; i < map->layers.count; i++) {
        Layer *layer = &map->layers.items[i];
        layer->first_entry = map->cast->entries.count;
        if (layer->kind == LAYER_OBJECT_GROUP) cast_read_layer(map, layer);
        if (layer->kind == LAYER_TILES && painted && layer->visible && !layer->collision)
            read_painted(map, layer);
        layer->end_entry = map->cast->entries.count;
    }
    if (!plays || !map_is_sound(map)) return;
    find_wanted(map);
    for (int32_t i = 0, index = map->game->objects.count; i < map->cast->entries.count; i++) {
        Entry *entry = &map->cast->entries.items[i];
        choose_kind(map, entry);
        if (entry->kind) entry->index = index++;
    }
    give_names(map);
}
