#include "world/entity.h"

#include <string.h>

#include "base/shell_sort.h"
#include "world/fields.h"
#include "world/journal.h"
#include "world/looks.h"
#include "world/names.h"
#include "world/page.h"
#include "world/seats.h"
#include "world/separate/shares.h"
#include "world/walking.h"

static Entity *take_slot(World *world) {
    if (world->first_free) {
        Entity *entity = entity_at(world, world->first_free);
        world->first_free = entity->next_namesake;
        return entity;
    }
    if (!ARRAY_RESERVE(&world->active, world->entities.count + 1) ||
        !ARRAY_PUSH(&world->entities, (Entity){.generation = 1}))
        return NULL;
    return entity_at(world, world->entities.count - 1);
}

Entity *entity_create(World *world, const Kind *kind, const char *name, const char *title,
                      const Contents *own) {
    Entity *entity = take_slot(world);
    if (!entity) return NULL;
    *entity = (Entity){.kind = kind,
                       .generation = entity->generation,
                       .holder = NONE,
                       .links = {{.block = NONE}, {.block = NONE}, {.block = NONE}},
                       .image = NONE,
                       .action = NONE,
                       .fixed_frame = NONE,
                       .prototype = NONE,
                       .ground = NONE,
                       .scripts = own->scripts.items,
                       .script_count = own->scripts.count,
                       .title = title ? text_copy(title) : NULL};
    if ((title && !entity->title) || !params_set_all(&entity->params, &kind->fields) ||
        !params_set_all(&entity->params, &own->params) || (name && !names_add(world, entity, name))) {
        entity_free(world, entity);
        return NULL;
    }
    return entity;
}

void entity_free_parts(Entity *entity) {
    walk_free(entity->walk);
    shares_free(entity->shares);
    if (entity->origin.type == FROM_PAGE) page_destroy(entity->page);
    free(entity->name);
    free(entity->title);
    free(entity->looks);
    free(entity->glide);
    params_free(&entity->params);
    params_free(&entity->traits);
    params_free(&entity->listens);
    ARRAY_FREE(&entity->contacts);
}

/* A shell keeps its slot and its name: scripts and saves still speak of it, and a save may bring it back. */
void entity_free(World *world, Entity *entity) {
    Entity shell = {.generation = entity->generation + 1};
    if (entity->defined) {
        shell = (Entity){.generation = entity->generation,
                         .order = entity->order,
                         .name = entity->name,
                         .next_namesake = entity->next_namesake,
                         .origin = entity->origin,
                         .defined = true,
                         .removed = true,
                         .listens = entity->listens};
        entity->name = NULL;
        entity->listens = (Params){0};
    }
    names_remove(world, entity);
    entity_free_parts(entity);
    *entity = shell;
    if (entity->defined || !entity->generation) return; /* With its generations used up, a slot retires. */
    entity->next_namesake = world->first_free;
    world->first_free = slot_of(world, entity);
}

static bool is_listed(const World *world, const Entity *entity) {
    return entity->previous_held || entity_at(world, entity->holder)->first_held == slot_of(world, entity);
}

static void unlist(World *world, Entity *entity) {
    if (!is_listed(world, entity)) return;
    if (entity->next_held) entity_at(world, entity->next_held)->previous_held = entity->previous_held;
    if (entity->previous_held)
        entity_at(world, entity->previous_held)->next_held = entity->next_held;
    else
        entity_at(world, entity->holder)->first_held = entity->next_held;
    entity->next_held = entity->previous_held = 0;
}

void entity_relist(World *world, Entity *entity) {
    Entity *owner = entity_at(world, entity->holder);
    if (entity->resting && entity->whose.slot && owner->kind == &kind_page) {
        unlist(world, entity);
    } else if (!is_listed(world, entity)) {
        entity->next_held = owner->first_held;
        owner->first_held = slot_of(world, entity);
        if (entity->next_held) entity_at(world, entity->next_held)->previous_held = owner->first_held;
    }
}

void entity_leave_holder(World *world, Entity *entity) {
    if (entity->holder == NONE || entity_is_away(entity) || entity->origin.type == FROM_PAGE) return;
    if (entity->page) page_leave(world, entity);
    unlist(world, entity);
    if (entity->is_worn) looks_refresh(world, entity_at(world, entity->holder));
    entity->is_worn = false;
}

void entity_set_holder(World *world, Entity *entity, int32_t holder) {
    if (entity->holder != NONE) field_set_add(&entity->written, FIELD_X);
    journal_note(world, entity);
    entity_leave_holder(world, entity);
    Entity *owner = entity_at(world, holder);
    entity->holder = holder;
    if (entity_is_away(entity)) return;
    entity_relist(world, entity);
    if (owner->kind == &kind_page) page_enter(world, owner->page, entity);
    looks_dress(world, entity);
}

bool kind_can_hold(const Kind *holder, const Kind *held) {
    if (holder == &kind_page) return held->traits & (KIND_OBJECT | KIND_SPOT);
    return holder->traits & (KIND_GAME | KIND_CARRIES) && held->traits & KIND_PORTABLE;
}

Page *entity_whereabouts(const World *world, const Entity *entity) {
    while (!entity->page && entity->holder > 0) entity = entity_at(world, entity->holder);
    return entity->page;
}

Entity *entity_carrier(const World *world, const Entity *entity) {
    Entity *holder = entity->holder > 0 ? entity_at(world, entity->holder) : NULL;
    return holder && holder->kind->traits & KIND_CARRIES ? holder : NULL;
}

const ObjectDef *origin_def(const GameDef *game, Origin origin) {
    if (origin.type == FROM_NOTHING || origin.type == FROM_PAGE) return NULL;
    const ObjectDef *def = origin.type == FROM_OBJECT ? &game->objects.items[origin.index]
                                                      : &game->prototypes.items[origin.index];
    return origin.part == NONE ? def : &def->carried.items[origin.part];
}

const Contents *entity_contents(const World *world, const Entity *entity) {
    if (entity->kind == &kind_game) return &world->game->own;
    if (entity->kind == &kind_page) return &world->game->pages.items[entity->page->def].own;
    const ObjectDef *def = origin_def(world->game, entity->origin);
    return def ? &def->own : NULL;
}

static const char *known_name(const World *world, const Entity *entity) {
    const ObjectDef *def = origin_def(world->game, entity->origin);
    if (entity->origin.type == FROM_PAGE) return world->game->pages.items[entity->origin.index].name;
    if (entity->name || (def && def->name)) return entity->name ? entity->name : def->name;
    const ObjectDef *prototypes = world->game->prototypes.items;
    return prototypes && entity->prototype != NONE ? prototypes[entity->prototype].name : NULL;
}

const char *entity_title(const World *world, const Entity *entity) {
    return entity->title ? entity->title : known_name(world, entity);
}

const char *entity_label(const World *world, const Entity *entity) {
    const char *name = known_name(world, entity);
    return name ? name : entity->kind->name;
}

bool entity_is(const World *world, const Entity *entity, const char *sort) {
    if (strcmp(entity->kind->name, sort) == 0 || strcmp(entity_label(world, entity), sort) == 0) return true;
    const ObjectDef *prototypes = world->game->prototypes.items;
    for (int32_t like = entity->prototype; like != NONE; like = prototypes[like].prototype)
        if (strcmp(prototypes[like].name, sort) == 0) return true;
    return false;
}

static int compare_ranked(const void *a, const void *b) {
    int64_t first = ((const Ranked *)a)->order, second = ((const Ranked *)b)->order;
    return (first > second) - (first < second);
}

void ranked_sort(Ranked *entities, int32_t count) {
    shell_sort(entities, count, sizeof *entities, compare_ranked);
}

bool world_contents(const World *world, Ref holder, Refs *contents) {
    int32_t first = entity_of(world, holder)->first_held, count = 0;
    for (int32_t slot = first; slot; slot = entity_at(world, slot)->next_held) count++;
    contents->count = 0;
    if (!ARRAY_RESERVE(contents, count)) return false;
    /* An inventory is listed at every frame. */
    Ranked few[64], *held = count <= COUNT_OF(few) ? few : malloc((size_t)count * sizeof *held);
    if (!held) return false;
    for (int32_t slot = first; slot; slot = entity_at(world, slot)->next_held)
        held[contents->count++] = (Ranked){entity_at(world, slot)->order, slot};
    ranked_sort(held, contents->count);
    for (int32_t i = 0; i < contents->count; i++)
        contents->items[i] = ref_of(world, entity_at(world, held[i].slot));
    if (held != few) free(held);
    return true;
}

bool ranked_holds(const Ranked *entities, int32_t count, const Entity *entity) {
    return bsearch(&(Ranked){.order = entity->order}, entities, (size_t)count, sizeof *entities,
                   compare_ranked) != NULL;
}
