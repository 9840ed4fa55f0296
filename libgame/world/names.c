#include "world/names.h"

#include <string.h>

#include "base/shapes.h"
#include "world/entity.h"
#include "world/seats.h"
#include "world/separate/clones.h"
#include "world/separate/separate.h"

static int32_t first_named(const World *world, const char *name) {
    return max32(table_get(&world->names, name), 0);
}

bool names_check(const World *world, const char *name, const Page *page, Error *error) {
    if (!text_check_name(name, error)) return false;
    if (table_get(&world->game->prototype_names, name) != NONE)
        return FAIL(error, ERROR_ARGUMENT, "a prototype is already named \"%s\"; choose another name", name);
    for (int32_t slot = first_named(world, name); slot; slot = entity_at(world, slot)->next_namesake) {
        const Entity *other = entity_at(world, slot);
        if (other->removed) continue;
        const Page *its_page = entity_whereabouts(world, other);
        if (!page || !its_page || its_page == page || other->kind == &kind_page)
            return FAIL(error, ERROR_ARGUMENT, "the %s \"%s\" already has that name; choose another",
                        other->kind->name, name);
    }
    return true;
}

bool world_check_unique_name(const World *world, const char *name, Error *error) {
    return names_check(world, name, NULL, error);
}

bool names_add(World *world, Entity *entity, const char *name) {
    int32_t first = first_named(world, name);
    char *copy = text_copy(name);
    if (!copy || !table_set(&world->names, name, slot_of(world, entity))) {
        free(copy);
        return false;
    }
    entity->name = copy;
    entity->next_namesake = first;
    return true;
}

void names_remove(World *world, Entity *entity) {
    if (!entity->name) return;
    int32_t first = first_named(world, entity->name), *link = &first;
    while (*link != slot_of(world, entity)) link = &entity_at(world, *link)->next_namesake;
    *link = entity->next_namesake;
    if (first)
        (void)table_set(&world->names, entity->name, first);
    else
        table_remove(&world->names, entity->name);
}

/* How many of that name are on the page, or with none in the game; `found` gets one of them. */
static int32_t count_named(const World *world, const char *name, const Page *page, const Entity **found) {
    int32_t count = 0;
    for (int32_t slot = first_named(world, name); slot; slot = entity_at(world, slot)->next_namesake) {
        const Entity *entity = clones_meant(world, entity_at(world, slot), NULL, NULL);
        const Page *its_page = entity ? entity_whereabouts(world, entity) : NULL;
        if (!entity || entity->removed || (page && (!its_page || its_page->def != page->def))) continue;
        *found = entity;
        count++;
    }
    return count;
}

static const Entity *find(const World *world, const char *name, const Page *page, bool only_there,
                          Error *error) {
    const Entity *found = NULL;
    int32_t here = page ? count_named(world, name, page, &found) : 0;
    int32_t count = here ? here : count_named(world, name, NULL, &found);
    if (count == 1 && (here || !only_there)) return found;

    if (!count && first_named(world, name)) {
        error_set(error, ERROR_NOT_FOUND, "nothing is named \"%s\" any longer: it has been removed", name);
    } else if (!count) {
        NearName near = {.wanted = name};
        table_offer_keys(&world->names, &near);
        error_set(error, ERROR_NOT_FOUND, "nothing is named \"%s\"%s", name, near_name_hint(&near));
    } else if (page && (here || only_there)) {
        error_set(error, ERROR_NOT_FOUND, "%s named \"%s\" on the page \"%s\"",
                  here ? "several things are" : "nothing is", name,
                  entity_label(world, entity_at(world, page->slot)));
    } else {
        error_set(error, ERROR_NOT_FOUND, "%d things are named \"%s\"; write \"%s of PAGE\" to say which",
                  count, name, name);
    }
    return NULL;
}

static const Entity *find_on_named_page(const World *world, const char *name, const char *page_name,
                                        Error *error) {
    const Entity *page = find(world, page_name, NULL, false, error);
    if (!page) return NULL;
    if (page->kind == &kind_page) return find(world, name, page->page, true, error);
    error_set(error, ERROR_NOT_FOUND, "\"%s\" is not a page", page_name);
    return NULL;
}

bool world_find(const World *world, Ref near, const char *name, Ref *found, Error *error) {
    const char *const joint = " of ", *of = strstr(name, joint);
    const Entity *entity;
    if (of) {
        char *own_name = text_copy(name);
        if (!own_name) return FAIL_MEMORY(error);
        own_name[of - name] = '\0';
        entity = find_on_named_page(world, own_name, of + strlen(joint), error);
        free(own_name);
    } else {
        const Page *page = entity_of(world, near)->page;
        if (!page && world->page_in_play != NONE) page = world->pages.items[world->page_in_play];
        entity = find(world, name, page, false, error);
    }
    if (entity) *found = ref_of(world, entity);
    return entity != NULL;
}

/* How well an entity answers to its name on a page: by being there, and by having been defined there. */
static int32_t claim_on(const World *world, const Entity *entity, const Page *page) {
    Origin origin = entity->origin;
    bool from_there = entity->defined && origin.type == FROM_OBJECT &&
                      world->game->objects.items[origin.index].page == page->def;
    if (entity_is_gone(entity)) return from_there;
    const Page *its_page = entity_whereabouts(world, entity);
    bool there = its_page && its_page->def == page->def;
    return there || from_there ? 2 + 4 * !entity->removed + 2 * there + from_there : 0;
}

static Finding resolve_on(const World *world, int32_t first, const Page *page, Entity **found) {
    int32_t best = 0, equals = 0;
    for (int32_t slot = first; slot; slot = entity_at(world, slot)->next_namesake) {
        Entity *entity = entity_at(world, slot);
        int32_t claim = page                     ? claim_on(world, entity, page)
                        : entity_is_gone(entity) ? entity->defined
                                                 : 2 + !entity->removed;
        if (claim > best) best = claim, equals = 0, *found = entity;
        equals += claim == best;
    }
    return !best ? FOUND_NOTHING : equals > 1 && !entity_is_gone(*found) ? FOUND_SEVERAL : FOUND;
}

Finding names_resolve(const World *world, const char *name, const Page *const pages[2], bool only_there,
                      Entity **found) {
    int32_t first = first_named(world, name);
    bool shared = first && entity_at(world, first)->next_namesake;
    *found = NULL;
    for (int32_t i = 0; i < 2 && (shared || only_there); i++) {
        Finding finding = pages[i] ? resolve_on(world, first, pages[i], found) : FOUND_NOTHING;
        if (finding != FOUND_NOTHING) return finding;
    }
    return only_there ? FOUND_NOTHING : resolve_on(world, first, NULL, found);
}

/* Of two as near, the older. */
static Entity *nearest_player(const World *world, const Entity *to) {
    Entity *nearest = NULL;
    Number least = NEVER;
    for (const Seat *seat = to->page ? to->page->first_seat : NULL; seat; seat = seat->next) {
        Entity *player = entity_of(world, seat->character);
        Number distance = vec_distance(to->at, player->at);
        if (player != to &&
            (distance < least || (nearest && distance == least && player->order < nearest->order)))
            nearest = player, least = distance;
    }
    return nearest;
}

static bool means_a_player(const World *world, const char *name) {
    const char *defined = world->game->objects.items[world->seats->pattern].name;
    return strcmp(name, "player") == 0 || (defined && strcmp(name, defined) == 0);
}

Entity *names_meant_by(const World *world, const Entity *owner, Value value) {
    Entity *found = entity_of(world, value_as_ref(value));
    const Page *const pages[2] = {entity_whereabouts(world, owner), NULL};
    if (value.type == VALUE_TEXT && world->seats && means_a_player(world, value.text))
        return owner->whose.slot ? entity_present(world, owner->whose) : nearest_player(world, owner);
    if (value.type == VALUE_TEXT && strcmp(value.text, "player") == 0) return entity_of(world, world->player);
    if (value.type == VALUE_TEXT && names_resolve(world, value.text, pages, false, &found) != FOUND)
        return NULL;
    if (found && (value.type == VALUE_TEXT || separate_is_pattern(found)))
        found = clones_meant(world, found, NULL, separate_side(world, owner));
    return found && !found->removed ? found : NULL;
}
