/* The hash of all that can change what a world does next. It never depends on where things lie in memory,
 * nor on what has been cached. */
#include "base/hash.h"
#include "world/fields.h"
#include "world/page.h"

static uint64_t hash_number(uint64_t hash, int64_t number) {
    return hash_word(hash, (uint64_t)number);
}

static uint64_t hash_vec(uint64_t hash, Vec vec) {
    return hash_number(hash_number(hash, vec.x), vec.y);
}

static uint64_t hash_ref(const World *world, uint64_t hash, Ref ref) {
    const Entity *entity = entity_of(world, ref);
    return hash_number(hash, entity ? entity->order : NONE);
}

static uint64_t hash_value(const World *world, uint64_t hash, Value value) {
    hash = hash_word(hash, value.type);
    switch (value.type) {
    case VALUE_TRUTH: return hash_word(hash, value.truth);
    case VALUE_NUMBER: return hash_number(hash, value.number);
    case VALUE_TEXT: return hash_text(hash, value.text);
    case VALUE_REF: return hash_ref(world, hash, value.ref);
    default: return hash;
    }
}

/* One that refers to the dead reads as none, and so is as if it were not there. */
static uint64_t hash_params(const World *world, uint64_t hash, const Params *params) {
    for (int32_t i = 0; i < params->count; i++) {
        const Param *param = &params->items[i];
        if (param->value.type == VALUE_REF && !entity_of(world, param->value.ref)) continue;
        hash = hash_value(world, hash_text(hash, param->name), param->value);
    }
    return hash_text(hash, NULL);
}

static uint64_t hash_walk(uint64_t hash, const Walk *walk) {
    hash = hash_vec(hash_vec(hash, walk->heading), walk->goal);
    hash = hash_number(hash_number(hash_word(hash, walk->reaches), walk->along), walk->carry);
    for (int32_t i = walk->leg; i < walk->path.count; i++) hash = hash_vec(hash, walk->path.items[i]);
    return hash;
}

static uint64_t hash_cells(const World *world, uint64_t hash, const Page *page) {
    const uint8_t *cells = page_cells(world, page);
    Size count = page_def_cells(&world->game->pages.items[page->def]);
    for (int32_t i = 0; cells && i < count.w * count.h; i++)
        if (cells[i] != GROUND_FLAT) hash = hash_number(hash, (int64_t)i << 8 | cells[i]);
    return hash;
}

static uint64_t hash_entity(const World *world, const Entity *entity) {
    uint64_t hash = hash_number(0, entity->order);
    for (const Field *field = entity->kind->fields; field->name; field++)
        hash = hash_value(world, hash, field->get(world, entity));
    hash = hash_params(world, hash_params(world, hash, &entity->params), &entity->listens);

    const int64_t unnamed[] = {entity->removed, entity->notices_all, entity->image,       entity->prototype,
                               entity->carry_x, entity->carry_y,     entity->area.x,      entity->area.y,
                               entity->area.w,  entity->area.h,      entity->action_start};
    for (int32_t i = 0; i < COUNT_OF(unnamed); i++) hash = hash_number(hash, unnamed[i]);
    if (entity->walk) hash = hash_walk(hash, entity->walk);
    return entity->kind == &kind_page ? hash_cells(world, hash, entity->page) : hash;
}

static uint64_t hash_message(const World *world, uint64_t hash, const Message *message) {
    hash = hash_ref(world, hash_ref(world, hash_text(hash, message->name), message->target), message->sender);
    return hash_word(hash_params(world, hash, &message->params), message->walks);
}

uint64_t world_hash(const World *world) {
    uint64_t sum = 0; /* A sum has no order, so slots play no part. */
    for (int32_t i = 0; i < world->entities.count; i++)
        if (entity_at(world, i)->kind) sum += hash_entity(world, entity_at(world, i));

    uint64_t hash = hash_vec(hash_number(hash_word(sum, world->random), world->made), world->last_focus);
    for (int32_t i = 0; i < world->game->grounds.count; i++) {
        const GroundDef *ground = &world->game->grounds.items[i];
        hash = hash_number(hash_number(hash_text(hash, ground->name), ground->cost), ground->speed);
    }
    for (int32_t i = 0; i < world->messages.count; i++)
        hash = hash_message(world, hash, &world->messages.items[i]);
    return hash;
}
