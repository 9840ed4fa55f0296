#include "world/world.h"

#include "base/hash.h"
#include "world/entity.h"
#include "world/ground.h"
#include "world/looks.h"
#include "world/messages.h"
#include "world/page.h"
#include "world/player.h"
#include "world/pose.h"
#include "world/runs.h"
#include "world/save/keys.h"
#include "world/seats.h"
#include "world/separate/lineage.h"
#include "world/snippets.h"
#include "world/stage.h"

bool world_add_page(World *world, int32_t page_def, Ref *page, Error *error) {
    const PageDef *def = &world->game->pages.items[page_def];
    Page *state = ARRAY_RESERVE(&world->pages, page_def + 1) ? page_create(world->game, page_def) : NULL;
    Entity *entity = state ? entity_create(world, &kind_page, def->name, def->title, &def->own) : NULL;
    if (!entity) {
        page_destroy(state);
        return FAIL_MEMORY(error);
    }
    entity->order = INT32_MIN + 1 + page_def;
    entity->defined = true;
    entity_set_holder(world, entity, 0);
    entity->page = state;
    state->slot = slot_of(world, entity);
    looks_refresh(world, entity);
    world->pages.items[world->pages.count++] = state;
    if (world->page_in_play == NONE) world->page_in_play = page_def;
    if (!world->restoring) object_start(world, entity);
    keys_free(world);
    *page = ref_of(world, entity);
    return true;
}

static bool add_defined(World *world, int32_t index, int32_t holder, Ref *made, Error *error) {
    Birth birth = {.def = &world->game->objects.items[index],
                   .origin = {FROM_OBJECT, index, NONE},
                   .holder = holder,
                   .defined = true};
    return object_create(world, &birth, made, error);
}

bool world_add_object(World *world, Ref holder, Ref *made, Error *error) {
    keys_free(world);
    return add_defined(world, world->game->objects.count - 1, holder.slot, made, error);
}

/* As a part of the definitions, so it does not count as written. */
static bool link_up(World *world, const LinkDef *link, const int32_t *slots) {
    Entity *owner =
        entity_at(world, link->owner == NONE ? world->pages.items[link->page]->slot : slots[link->owner]);
    Params one = {0};
    bool ok = params_set(&one, link->name, value_ref(ref_of(world, entity_at(world, slots[link->target])))) &&
              params_set_all(&owner->params, &one);
    params_free(&one);
    return ok;
}

static bool populate(World *world, int32_t *slots, Error *error) {
    const GameDef *game = world->game;
    Entity *root = ARRAY_RESERVE(&world->entities, 1 + (int64_t)game->pages.count + game->objects.count)
                       ? entity_create(world, &kind_game, NULL, game->title, &game->own)
                       : NULL;
    if (!root) return FAIL_MEMORY(error);
    root->order = INT32_MIN;
    root->defined = true;
    if (!world->restoring) object_start(world, root);
    Ref made = world_root();
    if (!world->restoring && root->script_count && world_got(world, messages_reserve(world, 1)))
        messages_announce(world, root, "birth");
    for (int32_t i = 0; i < game->pages.count; i++) {
        if (!world_add_page(world, i, &made, error)) return false;
        const Entity *page = entity_of(world, made);
        if (!world->restoring && page->script_count && world_got(world, messages_reserve(world, 1)))
            messages_announce(world, page, "birth");
    }
    for (int32_t i = 0; i < game->objects.count; i++) {
        const ObjectDef *def = &game->objects.items[i];
        int32_t holder = def->carrier != NONE ? slots[def->carrier]
                         : def->page == NONE  ? 0
                                              : world->pages.items[def->page]->slot;
        if (!add_defined(world, i, holder, &made, error)) return false;
        slots[i] = made.slot;
        if (i == game->player && def->page != NONE) player_set(world, entity_of(world, made));
    }
    for (int32_t i = 0; i < game->links.count; i++)
        (void)world_got(world, link_up(world, &game->links.items[i], slots));
    return !world->starved || FAIL_MEMORY(error);
}

World *world_build(const GameDef *game, bool restoring, Error *error) {
    World *world = malloc(sizeof *world);
    int32_t *slots = calloc((size_t)game->objects.count + 1, sizeof *slots);
    if (world)
        *world = (World){.game = game,
                         .random = game->seed,
                         .page_in_play = NONE,
                         .restoring = restoring,
                         .stage = &world_stage};
    bool ok = world && slots ? populate(world, slots, error) : FAIL_MEMORY(error);
    free(slots);
    if (!ok) world_destroy(world);
    return ok ? world : NULL;
}

World *world_create(const GameDef *game, Error *error) {
    return world_build(game, false, error);
}

void world_set_host(World *world, WorldHost host) {
    world->host = host;
}

void world_destroy(World *world) {
    if (!world) return;
    for (int32_t i = 0; i < world->entities.count; i++) entity_free_parts(entity_at(world, i));
    for (int32_t i = 0; i < world->pages.count; i++) page_destroy(world->pages.items[i]);
    messages_free(world);
    runs_free(world);
    seats_free(world);
    snippets_free(world);
    keys_free(world);
    lineage_free(world);
    table_free(&world->names);
    ARRAY_FREE(&world->entities);
    ARRAY_FREE(&world->pages);
    ARRAY_FREE(&world->active);
    ARRAY_FREE(&world->stirred);
    ARRAY_FREE(&world->gone);
    ARRAY_FREE(&world->tracks);
    ARRAY_FREE(&world->timers.links);
    ARRAY_FREE(&world->timers.heap);
    free(world);
}

/* A counter, mixed; numbers from the uneven end of its range are thrown away, so that all are as likely. */
int64_t world_random(World *world, int64_t low, int64_t high) {
    uint64_t count = (uint64_t)(high - low) + 1, number;
    do {
        world->random += UINT64_C(0x9e3779b97f4a7c15);
        number = hash_word(0, world->random);
    } while (number < -count % count);
    return low + (int64_t)(number % count);
}

void world_ground_changed(World *world, int32_t ground) {
    for (int32_t i = 0; i < world->entities.count; i++) {
        WalkMap *map = entity_at(world, i)->kind == &kind_page ? entity_at(world, i)->page->map : NULL;
        if (map) walk_map_set_cost(map, (uint8_t)ground, world->game->grounds.items[ground].cost);
    }
}

void world_actions_changed(World *world, int32_t image) {
    for (int32_t i = 0; i < world->entities.count; i++) {
        Entity *entity = entity_at(world, i);
        if (entity->kind && entity->image == image) pose_update(world, entity);
    }
}

Ref world_root(void) {
    return (Ref){0, 1};
}

const Kind *world_kind(const World *world, Ref ref) {
    const Entity *entity = entity_of(world, ref);
    return entity ? entity->kind : NULL;
}

int32_t world_page_def(const World *world, Ref page) {
    return entity_at(world, page.slot)->page->def;
}

Vec world_position(const World *world, Ref ref) {
    return entity_at(world, ref.slot)->at;
}

const Params *world_params(const World *world, Ref ref) {
    return &entity_at(world, ref.slot)->params;
}

const char *world_title(const World *world, Ref ref) {
    const Entity *entity = entity_at(world, ref.slot);
    const char *title = entity_title(world, entity);
    return title ? title : entity->kind->name;
}

const char *world_label(const World *world, Ref ref) {
    return entity_label(world, entity_at(world, ref.slot));
}

bool world_is(const World *world, Ref ref, const char *sort) {
    return entity_is(world, entity_at(world, ref.slot), sort);
}

int32_t world_ground_at(const World *world, Ref page, Vec point) {
    return page_ground_at(world, entity_at(world, page.slot)->page, point);
}

WalkResult world_find_path(World *world, Ref page, Number radius, Vec start, Vec goal, bool settle,
                           Path *path) {
    WalkMap *map = page_walk_map(world, entity_at(world, page.slot)->page);
    return map ? walk_map_find(map, (Walker){radius, NONE}, start, goal, settle, path) : WALK_NO_MEMORY;
}

Place world_definition_at(const World *world, int32_t slot, Ref *ref) {
    const Entity *entity = entity_at(world, slot);
    if (!entity->kind) return (Place){0};
    *ref = ref_of(world, entity);
    if (entity->kind == &kind_page) return world->game->pages.items[entity->page->def].place;
    const ObjectDef *def = origin_def(world->game, entity->origin);
    return def ? def->place : (Place){0};
}

int32_t world_slot_count(const World *world) {
    return world->entities.count;
}
