#include "world/world.h"

#include "world/entity.h"
#include "world/messages.h"
#include "world/motion.h"
#include "world/page.h"
#include "world/pose.h"

/* So that the count of ticks always fits a Number. */
#define MAX_TICKS INT64_C(100000000000000)

bool world_add_page(World *world, int32_t page_def, Ref *page, Error *error) {
    const PageDef *def = &world->game->pages.items[page_def];
    Page *state = ARRAY_RESERVE(&world->pages, page_def + 1) ? page_create(world->game, page_def) : NULL;
    Entity *entity = state ? entity_create(world, &kind_page, def->name, def->title, &def->params) : NULL;
    if (!entity) {
        page_destroy(state);
        return FAIL_MEMORY(error);
    }
    entity_set_holder(world, entity, 0);
    entity->page = state;
    state->slot = slot_of(world, entity);
    world->pages.items[world->pages.count++] = state;
    if (world->page_in_play == NONE) world->page_in_play = page_def;
    *page = ref_of(world, entity);
    return true;
}

static bool populate(World *world, Error *error) {
    const GameDef *game = world->game;
    if (!ARRAY_RESERVE(&world->entities, 1 + (int64_t)game->pages.count + game->objects.count) ||
        !entity_create(world, &kind_game, NULL, game->title, &game->params))
        return FAIL_MEMORY(error);
    Ref made;
    for (int32_t i = 0; i < game->pages.count; i++)
        if (!world_add_page(world, i, &made, error)) return false;
    for (int32_t i = 0; i < game->objects.count; i++) {
        const ObjectDef *def = &game->objects.items[i];
        if (!object_create(world, def->page == NONE ? 0 : world->pages.items[def->page]->slot, def, &made,
                           error))
            return false;
        if (i != game->player || def->page == NONE) continue;
        world->player = made;
        world->page_in_play = def->page;
    }
    return true;
}

World *world_create(const GameDef *game, Hear *hear, void *host, Error *error) {
    World *world = malloc(sizeof *world);
    if (!world) {
        (void)FAIL_MEMORY(error);
        return NULL;
    }
    *world = (World){.game = game, .random = game->seed, .page_in_play = NONE, .hear = hear, .host = host};
    if (populate(world, error)) return world;
    world_destroy(world);
    return NULL;
}

void world_destroy(World *world) {
    if (!world) return;
    for (int32_t i = 0; i < world->entities.count; i++) entity_free_parts(entity_at(world, i));
    for (int32_t i = 0; i < world->pages.count; i++) page_destroy(world->pages.items[i]);
    messages_free(world);
    table_free(&world->names);
    ARRAY_FREE(&world->entities);
    ARRAY_FREE(&world->pages);
    ARRAY_FREE(&world->active);
    ARRAY_FREE(&world->dead);
    free(world);
}

void world_ground_changed(World *world, int32_t ground) {
    for (int32_t i = 0; i < world->pages.count; i++) {
        WalkMap *map = world->pages.items[i]->map;
        if (map) walk_map_set_cost(map, (uint8_t)ground, world->game->grounds.items[ground].cost);
    }
}

void world_actions_changed(World *world, int32_t image) {
    for (int32_t i = 0; i < world->entities.count; i++) {
        Entity *entity = entity_at(world, i);
        if (entity->kind && entity->image == image) pose_update(world, entity);
    }
}

bool world_is_quiet(const World *world) {
    return !world->active.count && !world->messages.count && !world->dead.count;
}

static bool tick_once(World *world) {
    objects_bury(world);
    world->tick++;
    bool moved = motion_tick(world), delivered = messages_deliver(world);
    world->mourned = world->dead.count;
    return moved && delivered;
}

bool world_tick(World *world, int64_t ticks, Error *error) {
    if (ticks > MAX_TICKS - world->tick)
        return FAIL(error, ERROR_LIMIT, "a game runs for at most %lld ticks", (long long)MAX_TICKS);
    for (; ticks > 0 && !world_is_quiet(world); ticks--)
        if (!tick_once(world)) return FAIL_MEMORY(error);
    world->tick += ticks;
    return true;
}

int64_t world_ticks(const World *world) {
    return world->tick;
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

int32_t world_ground_at(const World *world, Ref page, Vec point) {
    return page_ground_at(world, entity_at(world, page.slot)->page, point);
}

WalkResult world_find_path(World *world, Ref page, Number radius, Vec start, Vec goal, bool settle,
                           Path *path) {
    WalkMap *map = page_walk_map(world, entity_at(world, page.slot)->page);
    return map ? walk_map_find(map, (Walker){radius, NONE}, start, goal, settle, path) : WALK_NO_MEMORY;
}
