/* A world as variables. Each value is a sum of hashes, so the order in which things are met plays no part. */
#include <inttypes.h>
#include <stdio.h>

#include "api/tools/probe/probe.h"
#include "world/acts.h"
#include "world/ground.h"
#include "world/senses.h"
#include "world/separate/bodies.h"
#include "world/talk.h"
#include "world/walking.h"

uint64_t variable_of_sort(int32_t prototype) {
    return hash_word(PART_SORT, (uint64_t)prototype);
}

uint64_t variable_of(const Probe *probe, const Entity *entity, Part part, const char *name) {
    if (!entity->defined) return variable_of_sort(entity->prototype);
    return hash_text(hash_word(hash_word(0, part), (uint64_t)slot_of(probe->world, entity)), name);
}

uint64_t identity_of(const Probe *probe, const Entity *entity) {
    if (entity->defined) return 1 + (uint64_t)slot_of(probe->world, entity);
    uint64_t older = 0;
    EACH_ENTITY(other, probe->world)
    older += !other->defined && !entity_is_gone(other) && other->prototype == entity->prototype &&
             other->order < entity->order;
    return hash_word(variable_of_sort(entity->prototype), older);
}

static bool handles(const Entity *entity, const char *name) {
    Handlers handlers = handlers_of(entity, ROUTINE_ON, name);
    return handlers_next(&handlers);
}

bool is_sensor(const Entity *entity) {
    return entity->sense_reach &&
           (handles(entity, "enter") || handles(entity, "leave") || handles(entity, "near"));
}

bool is_mover(const World *world, const Entity *entity) {
    if (entity->is_player) return false;
    if (entity->walk || entity->on_path || entity->is_shot || !vec_is_zero(entity->velocity)) return true;
    static const FieldId habits[] = {FIELD_FOLLOWS, FIELD_WANDERS, FIELD_PATROLS, FIELD_GUARDS};
    for (int32_t i = 0; i < COUNT_OF(habits) && entity->kind->traits & KIND_CARRIES; i++)
        if (trait_given(world, entity, habits[i]).type) return true;
    return false;
}

bool run_matters(const Probe *probe, const Run *run) {
    return run && entity_living(probe->world, run->self) &&
           slice_is_effective(&probe->slice, run->thread.frames.items[0].routine);
}

static void add_fact(Probe *probe, uint64_t variable, uint64_t value) {
    if (value) probe_got(probe, ARRAY_PUSH(&probe->account->facts, (gmt_fact){variable, value}));
}

static uint64_t hash_point(uint64_t hash, Vec at) {
    Point pixel = vec_pixel(at);
    return hash_word(hash_word(hash, (uint64_t)pixel.x), (uint64_t)pixel.y);
}

/* What is referred to notes the variable that does so, since its going will change that. None is 0. */
static uint64_t hash_value(Probe *probe, Value value, uint64_t within) {
    const Entity *entity = entity_living(probe->world, value_as_ref(value));
    if (entity && within && entity->kind->traits & KIND_OBJECT)
        add_fact(probe, variable_of(probe, entity, PART_LIFE, NULL),
                 hash_word(within, identity_of(probe, entity)));
    switch (value.type) {
    case VALUE_NONE: return 0;
    case VALUE_TRUTH: return hash_word(value.type, value.truth);
    case VALUE_NUMBER: return hash_word(hash_word(0, value.type), (uint64_t)value.number);
    case VALUE_TEXT: return hash_text(value.type, value.text);
    case VALUE_REF: return entity ? hash_word(hash_word(0, value.type), identity_of(probe, entity)) : 0;
    default: break;
    }
    uint64_t hash = hash_word(0, value.type);
    for (int32_t i = 0; i < value_count(value); i++)
        hash = hash_word(hash, hash_value(probe, value_item(value, i), within));
    return hash;
}

static uint64_t hash_contacts(const Probe *probe, const Entity *entity) {
    uint64_t sum = 0;
    for (int32_t i = 0; i < entity->contacts.count; i++) {
        const Entity *sensor = entity_present(probe->world, entity->contacts.items[i].sensor);
        if (sensor && is_sensor(sensor) && !is_mover(probe->world, sensor))
            sum += hash_word(identity_of(probe, sensor), (uint64_t)entity->contacts.items[i].radius);
    }
    return sum;
}

static bool is_kept(const Probe *probe, const Entity *entity, FieldId id) {
    return fields[id].owners & entity->kind->traits &&
           (id != FIELD_IMAGE || entity->has_body || entity->kind->traits & KIND_SCENERY ||
            is_sensor(entity) || slice_wants(&probe->slice, "image"));
}

static uint64_t hash_state(Probe *probe, const Entity *entity, uint64_t variable) {
    const World *world = probe->world;
    uint64_t hash = hash_word(hash_word(entity->removed, 2 * (uint64_t)entity->visible),
                              (uint64_t)entity->origin.index << 16 ^ (uint64_t)entity->origin.part);
    if (entity->kind->traits & KIND_OBJECT && !entity->is_player && !entity->removed) {
        const Entity *holder = entity_at(world, entity->holder);
        hash = hash_word(hash,
                         hash_value(probe, value_ref(ref_of(world, holder)), holder->defined ? 0 : variable));
        if (entity->page && !is_mover(world, entity))
            hash = hash_word(hash_point(hash, entity->at), hash_contacts(probe, entity));
    }
    if (entity->kind->traits & KIND_PORTABLE)
        hash = hash_word(hash_word(hash, trait(world, entity, FIELD_EQUIPPED).truth),
                         hash_value(probe, trait_given(world, entity, FIELD_QUANTITY), 0));
    for (int32_t i = 0; i < probe->kept_fields.count; i++) {
        FieldId id = probe->kept_fields.items[i];
        Value value;
        if (!is_kept(probe, entity, id)) continue;
        probe_got(probe, field_get(world, entity, id, &value, &(Error){0}));
        hash = hash_word(hash, hash_value(probe, value, variable));
        value_release(&value);
    }
    return hash;
}

static void add_part(Probe *probe, const Entity *entity, Part part, const char *name, uint64_t value) {
    if (value && !entity->defined)
        value = hash_word(hash_text(identity_of(probe, entity) + part, name), value);
    add_fact(probe, variable_of(probe, entity, part, name), value);
}

static void list_entity(Probe *probe, const Entity *entity) {
    add_part(probe, entity, PART_LIFE, NULL, 1);
    add_part(probe, entity, PART_STATE, NULL,
             hash_state(probe, entity, variable_of(probe, entity, PART_STATE, NULL)));
    for (int32_t i = 0; i < entity->params.count; i++) {
        const Param *param = &entity->params.items[i];
        if (slice_wants(&probe->slice, param->name))
            add_part(probe, entity, PART_PARAM, param->name,
                     hash_value(probe, param->value, variable_of(probe, entity, PART_PARAM, param->name)));
    }
    Value chosen = entity->traits.count ? trait(probe->world, entity, FIELD_CHOSEN) : (Value){0};
    for (int32_t i = 0; i < value_count(chosen); i += 2)
        add_part(
            probe, entity, PART_CHOSEN, NULL,
            hash_text(hash_value(probe, value_item(chosen, i), 0), value_as_text(value_item(chosen, i + 1))));
}

uint64_t ground_hash(Probe *probe, const Page *page, Hashes *parts) {
    const World *world = probe->world;
    Size count = page_def_cells(&world->game->pages.items[page->def]);
    const uint8_t *defined = page->own_cells ? page_def_grounds(&world->game->pages.items[page->def]) : NULL;
    uint64_t cells = 0, sum = 0;
    for (int32_t i = 0; page->own_cells && i < count.w * count.h; i++)
        if (page->own_cells[i] != (defined ? defined[i] : GROUND_FLAT))
            cells += hash_word((uint64_t)i << 8, page->own_cells[i]);
    for (int32_t slot = entity_at(world, page->slot)->first_held; slot;
         slot = entity_at(world, slot)->next_held) {
        const Entity *entity = entity_at(world, slot);
        bool lays = entity->kind->traits & KIND_SCENERY && entity->ground != NONE;
        bool blocks = entity->visible && entity->has_body;
        if (entity->is_player || !(blocks || lays || is_sensor(entity)) || is_mover(world, entity)) continue;
        uint64_t hash =
            hash_point(hash_word(identity_of(probe, entity), (uint64_t)entity->image), entity->at);
        if (lays) cells += hash_word(hash, (uint64_t)entity->ground);
        if (blocks && parts) probe_got(probe, ARRAY_PUSH(parts, hash));
        sum += hash_word(hash, entity->visible);
    }
    if (parts) probe_got(probe, ARRAY_PUSH(parts, cells));
    return sum + cells;
}

/* The first object, of those defined on the page, to whose place the player can walk; or else the point. */
static uint64_t region_of(Probe *probe, const Entity *player) {
    const GameDef *game = probe->game;
    uint64_t point = hash_point(0, player->at);
    char key[24];
    (void)snprintf(key, sizeof key, "%" PRIx64,
                   hash_word(hash_word(point, ground_hash(probe, player->page, NULL)),
                             (uint64_t)player->radius << 20 ^ (uint64_t)player->page->def));
    int32_t found = table_get(&probe->regions, key);
    WalkMap *map = found == NONE ? page_walk_map(probe->world, player->page) : NULL;
    probe_got(probe, map || found != NONE);
    Walker walker = walker_of(probe->world, player);
    Path path = {0};
    for (int32_t i = 0; map && found == NONE && i < game->objects.count; i++) {
        if (game->objects.items[i].page != player->page->def) continue;
        Vec goal = object_def_position(game, &game->objects.items[i]);
        if (!walk_map_is_clear(map, walker, goal, goal)) continue;
        WalkResult result = walk_map_find(map, walker, player->at, goal, true, &path);
        probe_got(probe, result != WALK_NO_MEMORY);
        if (result == WALK_REACHED) found = i + 1;
    }
    ARRAY_FREE(&path);
    if (map) probe_got(probe, table_set(&probe->regions, key, max32(found, 0)));
    return found > 0 ? (uint64_t)found : point;
}

static uint64_t hash_run(Probe *probe, const Run *run) {
    const Thread *thread = &run->thread;
    const Ref refs[] = {run->self, run->player, run->sender, run->target, run->subject};
    uint64_t hash = hash_word(run->wait, run->part_failed);
    for (int32_t i = 0; i < COUNT_OF(refs); i++)
        hash = hash_word(hash, hash_value(probe, value_ref(refs[i]), 0));
    for (int32_t i = 0; i < run->pins.count; i++)
        hash = hash_word(hash, hash_value(probe, value_ref(run->pins.items[i]), 0));
    for (int32_t i = 0; i < run->message.count; i++)
        if (table_get(&probe->slice.keys, run->message.items[i].name) != NONE)
            hash = hash_word(hash_text(hash, run->message.items[i].name),
                             hash_value(probe, run->message.items[i].value, 0));
    for (const CallFrame *frame = thread->frames.items; frame < thread->frames.items + thread->frames.count;
         frame++) {
        const Sliced *sliced = slice_of(&probe->slice, frame->routine);
        hash = hash_word(hash_word(hash, frame->routine->hash), (uint64_t)frame->at);
        for (int32_t i = 0; i < frame->routine->local_count; i++)
            if (!sliced || sliced->locals[i])
                hash = hash_word(hash, hash_value(probe, thread->locals.items[frame->first_local + i], 0));
    }
    for (int32_t i = 0; run->wait == WAIT_CHOICE && i < value_count(run->value); i++)
        hash = hash_word(hash, hash_value(probe, value_item(value_item(run->value, i), 0), 0));
    return hash;
}

static void list_player(Probe *probe) {
    const World *world = probe->world;
    const Entity *actor = player_actor(world, world->player), *player = probe_player(probe);
    Value ending = trait(world, actor, FIELD_ENDING);
    if (ending.type) {
        add_fact(probe, GMT_MODE, hash_value(probe, ending, 0));
        return;
    }
    Timing timing = time_survey(probe);
    uint64_t mode =
        hash_word(identity_of(probe, actor), hash_value(probe, trait(world, actor, FIELD_INTERFACES), 0));
    for (int32_t i = 0; i < world->runs.count; i++)
        if (run_matters(probe, world->runs.items[i])) mode += hash_run(probe, world->runs.items[i]);
    const Run *prompt = talk_prompt(world, world->player);
    if (prompt) mode = hash_word(mode, hash_run(probe, prompt));
    add_fact(probe, GMT_MODE,
             hash_word(hash_word(mode, timing.which), act_is_allowed(world, world->player, &(Error){0})));
    add_fact(probe, GMT_CLOCK, timing.when);

    const Page *page = player ? player->page : player_page(world, world->player),
               *scene = player_scene(world, world->player);
    if (scene)
        add_fact(probe, GMT_SCENE, hash_word((uint64_t)scene->def << 32, page ? (uint64_t)page->def : 0));
    if (!player || !page) return;
    uint64_t stand = probe->exact[page->def] ? hash_point(hash_contacts(probe, player), player->at)
                                             : region_of(probe, player);
    add_fact(probe, GMT_STAND, hash_word(stand, (uint64_t)page->def));
}

static bool acts_on(const Probe *probe, const Entity *entity, const char *message) {
    Handlers handlers = handlers_of(entity, ROUTINE_ON, message);
    while (handlers_next(&handlers))
        if (slice_is_effective(&probe->slice, handlers.routine)) return true;
    return false;
}

/* Where things that move by themselves have got to is not in the state. */
static void check_entity(Probe *probe, const Entity *entity) {
    if (!entity->page || !(entity->kind->traits & KIND_OBJECT)) return;
    if (is_sensor(entity) || (entity->is_player && acts_on(probe, entity, "arrive")))
        probe_want_exact(probe, entity->page);
    if (entity->page != player_page(probe->world, probe->world->player) || !is_mover(probe->world, entity))
        return;
    bool notices =
        acts_on(probe, entity, "near") || acts_on(probe, entity, "enter") || acts_on(probe, entity, "leave");
    if (notices || entity->has_body || entity->page->watchers || entity->is_shot ||
        acts_on(probe, entity, "arrive") || trait_given(probe->world, entity, FIELD_GUARDS).type)
        probe_doubt(probe, NULL, 0, "\"%s\" moves by itself, and where it has got to can matter",
                    entity_label(probe->world, entity));
}

static int compare_facts(const void *left, const void *right) {
    uint64_t a = ((const gmt_fact *)left)->variable, b = ((const gmt_fact *)right)->variable;
    return (a > b) - (a < b);
}

void facts_list(Probe *probe) {
    World *world = probe->world;
    Account *account = probe->account;
    list_player(probe);
    if (has_ended(world)) return;
    EACH_ENTITY(entity, world) {
        if (entity_is_gone(entity)) continue;
        list_entity(probe, entity);
        check_entity(probe, entity);
        if (entity->kind == &kind_page)
            add_part(probe, entity, PART_GROUND, NULL, ground_hash(probe, entity->page, NULL));
    }
    gmt_fact *facts = account->facts.items;
    int32_t count = 0;
    if (facts) qsort(facts, (size_t)account->facts.count, sizeof *facts, compare_facts);
    for (int32_t i = 0; facts && i < account->facts.count; i++) {
        if (count && facts[count - 1].variable == facts[i].variable)
            facts[count - 1].value += facts[i].value;
        else
            facts[count++] = facts[i];
    }
    account->facts.count = count;
}

void facts_prepare(Probe *probe) {
    for (FieldId id = 0; id < FIELD_COUNT; id++)
        if (fields[id].flags & FIELD_FOR_SCRIPTS &&
            !word_is_among(fields[id].name, "x y facing frame time player") &&
            field_set_has(&probe->game->assigned_fields, id) &&
            (slice_wants(&probe->slice, fields[id].name) || id == FIELD_IMAGE ||
             word_is_among(fields[id].name, STRUCTURE)))
            probe_got(probe, ARRAY_PUSH(&probe->kept_fields, id));
}
