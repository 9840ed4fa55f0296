/* Noting what an act depends on. To note too much only costs time; to note too little would be wrong. */
#include <string.h>

#include "api/tools/probe/probe.h"

void read_variable(Probe *probe, uint64_t variable) {
    Account *account = probe->account;
    enum { RECENT = 32 };
    for (int32_t i = max32(account->reads.count - RECENT, 0); i < account->reads.count; i++)
        if (account->reads.items[i] == variable) return;
    probe_got(probe, ARRAY_PUSH(&account->reads, variable));
}

void read_part(Probe *probe, const Entity *entity, Part part, const char *name) {
    if (entity) read_variable(probe, variable_of(probe, entity, part, name));
}

void read_all(Probe *probe, uint32_t traits) {
    const GameDef *game = probe->game;
    if ((probe->read_kinds & traits) == traits) return;
    probe->read_kinds |= traits;
    EACH_ENTITY(entity, probe->world) {
        const ObjectDef *def = entity->defined ? origin_def(game, entity->origin) : NULL;
        if (def && def->kind->traits & traits) read_part(probe, entity, PART_STATE, NULL);
    }
    for (int32_t i = NONE; i < game->prototypes.count; i++)
        if (i == NONE || game->prototypes.items[i].kind->traits & traits)
            read_variable(probe, variable_of_sort(i));
}

static bool def_is(const GameDef *game, const ObjectDef *def, const char *sort) {
    if (strcmp(def->kind->name, sort) == 0) return true;
    for (; def; def = def->prototype == NONE ? NULL : &game->prototypes.items[def->prototype])
        if (def->name && strcmp(def->name, sort) == 0) return true;
    return false;
}

static void read_named(Probe *probe, const char *sort) {
    const GameDef *game = probe->game;
    EACH_ENTITY(entity, probe->world) {
        const ObjectDef *def = entity->defined ? origin_def(game, entity->origin) : NULL;
        if (def && def_is(game, def, sort)) read_part(probe, entity, PART_STATE, NULL);
    }
    for (int32_t i = NONE; i < game->prototypes.count; i++)
        if (i == NONE || def_is(game, &game->prototypes.items[i], sort))
            read_variable(probe, variable_of_sort(i));
}

/* A stack stands for all that it could join. */
static void read_stack(Probe *probe, const Entity *entity) {
    const ObjectDef *def = origin_def(probe->game, entity->origin);
    read_part(probe, entity, PART_STATE, NULL);
    bool stack = entity->kind ? trait_given(probe->world, entity, FIELD_QUANTITY).type
                              : def && params_get(&def->own.properties, "quantity").type;
    int32_t prototype = entity->kind ? entity->prototype : def ? def->prototype : NONE;
    const char *sort = prototype != NONE ? probe->game->prototypes.items[prototype].name
                       : def             ? def->name
                                         : NULL;
    if (stack) read_named(probe, sort ? sort : "item");
}

void read_sort(Probe *probe, Value sort) {
    const World *world = probe->world;
    if (entity_of(world, value_as_ref(sort))) read_stack(probe, entity_of(world, sort.ref));
    if (sort.type != VALUE_TEXT) return;
    int32_t slot = table_get(&world->names, sort.text);
    if (slot <= 0 || table_get(&probe->game->prototype_names, sort.text) != NONE)
        read_named(probe, sort.text);
    for (; slot > 0; slot = entity_at(world, slot)->next_namesake) read_stack(probe, entity_at(world, slot));
}

void read_place(Probe *probe, const Entity *entity) {
    const World *world = probe->world;
    for (; entity; entity = entity_carrier(world, entity)) {
        read_part(probe, entity, PART_STATE, NULL);
        if (entity->is_player) read_variable(probe, GMT_SCENE), read_variable(probe, GMT_STAND);
        if (!entity->page) continue;
        read_part(probe, entity_at(world, entity->page->slot), PART_GROUND, NULL);
        if (entity->page->watchers) read_all(probe, KIND_OBJECT);
    }
}

void reads_begin(Probe *probe, Before *before) {
    const World *world = probe->world;
    const Entity *player = probe_player(probe);
    *before = (Before){.page = player ? player->page : NULL, .player = world->player};
    for (int32_t i = 0; i < world->pages.count; i++) {
        const Page *page = world->pages.items[i];
        uint64_t hash = ground_hash(probe, page, page == before->page ? &before->bodies : NULL);
        probe_got(probe, ARRAY_PUSH(&before->grounds, hash));
    }
    EACH_ENTITY(entity, world)
    if (entity->defined && !entity_is_gone(entity))
        probe_got(probe, ARRAY_PUSH(&before->living, slot_of(world, entity)));
    read_variable(probe, GMT_MODE);
}

/* Regions that only join leave the player in one that is known. */
static bool has_only_opened(const Hashes *before, const Hashes *now) {
    for (int32_t i = 0; i < now->count; i++) {
        bool known = false;
        for (int32_t j = 0; j < before->count; j++) known |= before->items[j] == now->items[i];
        if (!known) return false;
    }
    return true;
}

static void read_grounds(Probe *probe, const Before *before) {
    const World *world = probe->world;
    Hashes bodies = {0};
    for (int32_t i = 0; i < before->grounds.count; i++) {
        const Page *page = world->pages.items[i];
        if (ground_hash(probe, page, page == before->page ? &bodies : NULL) == before->grounds.items[i])
            continue;
        read_place(probe, probe_player(probe));
        read_place(probe, entity_at(world, page->slot));
        if (page == before->page && !has_only_opened(&before->bodies, &bodies))
            probe_got(probe, ARRAY_PUSH(&probe->placed, i));
    }
    ARRAY_FREE(&bodies);
}

/* All that it had goes with it. */
static void read_gone(Probe *probe, const Entity *entity) {
    const ObjectDef *def = origin_def(probe->game, entity->origin);
    read_part(probe, entity, PART_CHOSEN, NULL);
    for (int32_t i = 0; i < probe->slice.assigned.count; i++)
        read_part(probe, entity, PART_PARAM, probe->slice.assigned.items[i]);
    if (def && def->kind->traits & KIND_CARRIES) read_all(probe, KIND_PORTABLE);
}

void reads_finish(Probe *probe, Before *before) {
    const World *world = probe->world;
    const Entity *player = probe_player(probe);
    if (!has_ended(world)) {
        read_grounds(probe, before);
        for (int32_t i = 0; i < before->living.count; i++)
            if (entity_is_gone(entity_at(world, before->living.items[i])))
                read_gone(probe, entity_at(world, before->living.items[i]));
        if (!ref_equal(before->player, world->player)) probe_want_exact(probe, before->page);
        for (int32_t i = 0; i < probe->placed.count; i++)
            probe_want_exact(probe, world->pages.items[probe->placed.items[i]]);
    }
    if (player && player->page != before->page) {
        read_place(probe, player);
        if (probe->followers) read_all(probe, KIND_CARRIES);
    }
    ARRAY_FREE(&before->grounds);
    ARRAY_FREE(&before->bodies);
    ARRAY_FREE(&before->living);
}

void read_outfit(Probe *probe) {
    const GameDef *game = probe->game;
    read_all(probe, KIND_ARMS);
    EACH_ENTITY(entity, probe->world) {
        const ObjectDef *def = entity->defined ? origin_def(game, entity->origin) : NULL;
        if (def && params_get(&def->own.properties, "slot").type) read_part(probe, entity, PART_STATE, NULL);
    }
    for (int32_t i = 0; i < game->prototypes.count; i++)
        if (params_get(&game->prototypes.items[i].own.properties, "slot").type)
            read_variable(probe, variable_of_sort(i));
}
