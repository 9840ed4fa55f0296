#include "world/save/keys.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/hash.h"
#include "world/entity.h"

typedef struct Keys {
    Arena arena;
    const char **by_order; /* Of the defined objects. */
    int32_t *first_orders; /* Of each of the game's objects; those that it carries follow it. */
    Table slots; /* By key, without any "#"; and by "=" before a key that it had under an earlier name. */
    Table uses;  /* How many have each name, and each key of the nameless. */
    Table made;  /* Slots by number. Some may have passed to others since. */
    int64_t made_when; /* It has all that come before this in order. */
    Buffer scratch;
} Keys;

void keys_free(World *world) {
    Keys *keys = world->keys;
    if (!keys) return;
    arena_free(&keys->arena);
    table_free(&keys->slots);
    table_free(&keys->uses);
    table_free(&keys->made);
    buffer_free(&keys->scratch);
    free(keys);
    world->keys = NULL;
}

static const char *joined(Keys *keys, const char *first, const char *second, const char *third,
                          size_t third_length) {
    buffer_cut(&keys->scratch, 0);
    buffer_add(&keys->scratch, first);
    buffer_add(&keys->scratch, second);
    buffer_add_bytes(&keys->scratch, third, third_length);
    return buffer_text(&keys->scratch);
}

static void add_tag(const GameDef *game, const ObjectDef *def, Buffer *key) {
    if (def->name) {
        buffer_add(key, def->name);
        return;
    }
    uint64_t hash = hash_text(hash_text(0, def->kind->name),
                              def->prototype == NONE ? NULL : game->prototypes.items[def->prototype].name);
    Vec at = object_def_position(game, def);
    hash =
        hash_word(hash_word(hash_text(hash, def->image == NONE ? NULL : game->images.items[def->image].name),
                            (uint64_t)at.x),
                  (uint64_t)at.y);
    buffer_format(key, "%s~%08" PRIx32, def->kind->name, (uint32_t)hash);
}

static const char *page_name(const GameDef *game, Origin origin) {
    int32_t page = game->objects.items[origin.index].page;
    return page == NONE ? "" : game->pages.items[page].name;
}

static bool count_use(Keys *keys, const char *name) {
    return table_set(&keys->uses, name, max32(table_get(&keys->uses, name), 0) + 1);
}

/* Enters "=PREFIX/OLD" for each earlier name, and "=?/OLD" to find an object whatever its page was. */
static bool add_aliases(Keys *keys, const char *prefix, const char *was, int32_t index) {
    bool ok = true;
    for (size_t length; was && ok && (length = word_next_part(&was)) != 0; was += length)
        ok = table_set(&keys->slots, joined(keys, "=", prefix, was, length), index) &&
             (!strchr(prefix, '/') || table_set(&keys->slots, joined(keys, "=", "?/", was, length), index));
    return ok;
}

static bool add_object(World *world, const Entity *entity, Buffer *key) {
    Keys *keys = world->keys;
    const GameDef *game = world->game;
    Origin origin = entity->origin;
    const ObjectDef *def = origin_def(game, origin);
    int32_t carrier = origin.part == NONE ? def->carrier : origin.index, slot = slot_of(world, entity);
    if (origin.part == NONE) keys->first_orders[origin.index] = (int32_t)entity->order;
    buffer_cut(key, 0);
    buffer_format(key, "%s/",
                  def->name || carrier == NONE ? page_name(game, origin)
                                               : keys->by_order[keys->first_orders[carrier]]);
    if (!add_aliases(keys, buffer_text(key), def->was, slot)) return false;
    add_tag(game, def, key);
    if (!def->name && !count_use(keys, buffer_text(key))) return false;
    int32_t uses = table_get(&keys->uses, def->name ? def->name : buffer_text(key));
    if (!def->name && uses > 1) buffer_format(key, "-%d", uses);
    if (!table_set(&keys->slots, buffer_text(key), slot)) return false;
    if (def->name && uses > 1) buffer_add(key, "#");
    return (keys->by_order[entity->order] = arena_text(&keys->arena, buffer_text(key))) != NULL &&
           !key->failed;
}

static bool is_object(const Entity *entity) {
    return entity->defined && entity->origin.type == FROM_OBJECT;
}

static bool fill(World *world) {
    Keys *keys = world->keys;
    const GameDef *game = world->game;
    keys->made_when = world->defined_count;
    keys->by_order =
        (const char **)arena_alloc(&keys->arena, (size_t)world->defined_count + 1, sizeof *keys->by_order);
    keys->first_orders =
        arena_alloc(&keys->arena, (size_t)game->objects.count + 1, sizeof *keys->first_orders);
    int32_t *slots = arena_alloc(&keys->arena, (size_t)world->defined_count + 1, sizeof *slots);
    bool ok = keys->by_order && keys->first_orders && slots;
    for (int32_t i = 0; ok && i < world->entities.count; i++) {
        const Entity *entity = entity_at(world, i);
        if (is_object(entity)) slots[entity->order] = i;
        if (is_object(entity) && entity->name) ok = count_use(keys, entity->name);
    }
    Buffer key = {0};
    for (int32_t order = 0; ok && order < world->defined_count; order++)
        ok = add_object(world, entity_at(world, slots[order]), &key);
    buffer_free(&key);
    for (int32_t i = 0; ok && i < world->pages.count; i++) {
        int32_t slot = world->pages.items[i]->slot;
        ok = table_set(&keys->slots, game->pages.items[i].name, slot) &&
             add_aliases(keys, "", game->pages.items[i].was, slot);
    }
    for (int32_t i = 0; ok && i < game->prototypes.count; i++)
        ok = add_aliases(keys, "*", game->prototypes.items[i].was, i);
    return ok && !keys->scratch.failed;
}

bool keys_prepare(World *world) {
    if (world->keys) return true;
    world->keys = calloc(1, sizeof *world->keys);
    if (world->keys && fill(world)) return true;
    keys_free(world);
    return false;
}

const char *key_of(const World *world, const Entity *defined) {
    return is_object(defined) ? world->keys->by_order[defined->order] : defined->name ? defined->name : "";
}

void key_of_origin(const World *world, Origin origin, Buffer *key) {
    if (origin.type == FROM_OBJECT)
        buffer_add(key, world->keys->by_order[world->keys->first_orders[origin.index] + 1 + origin.part]);
    if (origin.type != FROM_PROTOTYPE) return;
    buffer_format(key, "*%s%s", world->game->prototypes.items[origin.index].name,
                  origin.part == NONE ? "" : "/");
    if (origin.part != NONE) add_tag(world->game, origin_def(world->game, origin), key);
}

/* A rename that the save knew of already has nothing to do with it: the old name has been given to something
 * else. */
static bool is_news(Keys *keys, const Params *known, const char *old, size_t length, const char *name) {
    buffer_cut(&keys->scratch, 0);
    buffer_format(&keys->scratch, "%.*s %s", (int)length, old, name ? name : "");
    return !params_get(known, buffer_text(&keys->scratch)).type;
}

static Entity *find_in(World *world, const char *prefix, const char *name, size_t length,
                       const Params *known) {
    Keys *keys = world->keys;
    int32_t slot = table_get(&keys->slots, joined(keys, "=", prefix, name, length));
    if (slot == NONE || !is_news(keys, known, name, length, entity_at(world, slot)->name))
        slot = table_get(&keys->slots, joined(keys, "", prefix, name, length));
    return slot == NONE ? NULL : entity_at(world, slot);
}

/* The one object that has the name, on whichever page the author has put it. */
static Entity *find_anywhere(World *world, const char *name, size_t length, const Params *known) {
    Entity *renamed = find_in(world, "?/", name, length, known);
    const char *whole = joined(world->keys, "", "", name, length);
    if (renamed || table_get(&world->keys->uses, whole) != 1) return renamed;
    for (int32_t slot = table_get(&world->names, whole); slot > 0;
         slot = entity_at(world, slot)->next_namesake)
        if (is_object(entity_at(world, slot))) return entity_at(world, slot);
    return NULL;
}

static Entity *find_under(World *world, const char *holder, const char *name, size_t length,
                          const Params *known) {
    Buffer prefix = {0};
    buffer_format(&prefix, "%s/", holder);
    Entity *found =
        world_got(world, !prefix.failed) ? find_in(world, buffer_text(&prefix), name, length, known) : NULL;
    buffer_free(&prefix);
    return found;
}

Entity *key_find(World *world, const char *key, const Params *known) {
    size_t length = strcspn(key, "/");
    if (strpbrk(key, "=?*")) return NULL;
    Entity *page = length ? find_in(world, "", key, length, known) : entity_at(world, 0);
    if (!key[length]) return page;

    const char *name = key + length + 1;
    length = strcspn(name, "#/");
    Entity *object = page ? find_under(world, key_of(world, page), name, length, known) : NULL;
    if (!object && name[length] != '#') object = find_anywhere(world, name, length, known);
    const char *part = strchr(name, '/');
    return object && part ? find_under(world, key_of(world, object), part + 1, strlen(part + 1), known)
                          : object;
}

bool key_find_origin(World *world, const char *key, const Params *known, Origin *origin) {
    const GameDef *game = world->game;
    Keys *keys = world->keys;
    if (*key != '*') {
        const Entity *entity = key_find(world, key, known);
        if (entity) *origin = entity->origin;
        return entity && is_object(entity);
    }
    size_t length = strcspn(++key, "/");
    int32_t index = table_get(&keys->slots, joined(keys, "=", "*", key, length));
    if (index == NONE || !is_news(keys, known, key, length, game->prototypes.items[index].name))
        index = table_get(&game->prototype_names, joined(keys, "", "", key, length));
    *origin = (Origin){FROM_PROTOTYPE, index, NONE};
    if (index == NONE || !key[length]) return index != NONE;
    const ObjectDef *prototype = &game->prototypes.items[index];
    for (origin->part = 0; origin->part < prototype->carried.count; origin->part++) {
        buffer_cut(&keys->scratch, 0);
        add_tag(game, &prototype->carried.items[origin->part], &keys->scratch);
        if (strcmp(buffer_text(&keys->scratch), key + length + 1) == 0) return true;
    }
    return false;
}

void keys_note_made(World *world, const Entity *entity) {
    Keys *keys = world->keys;
    /* Once it is mostly of what has gone, it is better made afresh. */
    if (!keys || entity->defined || (int64_t)keys->made.count > 2 * (int64_t)world->entities.count) return;
    char digits[24];
    (void)snprintf(digits, sizeof digits, "%" PRId64, made_number(world, entity));
    (void)world_got(world, table_set(&keys->made, digits, slot_of(world, entity)));
    keys->made_when += keys->made_when == entity->order;
}

static Entity *find_noted(const World *world, int64_t number) {
    char digits[24];
    (void)snprintf(digits, sizeof digits, "%" PRId64, number);
    int32_t slot = table_get(&world->keys->made, digits);
    Entity *entity = slot == NONE ? NULL : entity_at(world, slot);
    return entity && entity->kind && made_number(world, entity) == number ? entity : NULL;
}

Entity *key_find_made(World *world, int64_t number) {
    Keys *keys = world->keys;
    Entity *found = find_noted(world, number);
    if (found || keys->made_when == world->made || number < keys->made_when - world->defined_count)
        return found;
    table_free(&keys->made);
    for (int32_t i = 0; i < world->entities.count; i++)
        if (entity_at(world, i)->kind) keys_note_made(world, entity_at(world, i));
    keys->made_when = world->made;
    return find_noted(world, number);
}
