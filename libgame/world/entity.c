#include "world/entity.h"

#include <string.h>

#include "base/limits.h"
#include "world/messages.h"
#include "world/motion.h"
#include "world/names.h"
#include "world/page.h"
#include "world/pose.h"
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
                      const Params *params) {
    Entity *entity = take_slot(world);
    if (!entity) return NULL;
    *entity = (Entity){.kind = kind,
                       .generation = entity->generation,
                       .order = world->made,
                       .holder = NONE,
                       .block = NONE,
                       .image = NONE,
                       .action = NONE,
                       .prototype = NONE,
                       .title = title ? text_copy(title) : NULL};
    if ((title && !entity->title) || !params_set_all(&entity->params, params) ||
        (name && !names_add(world, entity, name))) {
        entity_free(world, entity);
        return NULL;
    }
    world->made++;
    return entity;
}

void entity_free_parts(Entity *entity) {
    walk_free(entity->walk);
    free(entity->name);
    free(entity->title);
    params_free(&entity->params);
    params_free(&entity->listens);
}

void entity_free(World *world, Entity *entity) {
    if (!entity->removed) names_remove(world, entity);
    entity_free_parts(entity);
    *entity = (Entity){.generation = entity->generation + 1};
    if (!entity->generation) return; /* Its generations are used up, so the slot retires. */
    entity->next_namesake = world->first_free;
    world->first_free = slot_of(world, entity);
}

static void leave_holder(World *world, Entity *entity) {
    if (entity->holder == NONE) return;
    if (entity->page) page_leave(world, entity);
    if (entity->next_held) entity_at(world, entity->next_held)->previous_held = entity->previous_held;
    if (entity->previous_held)
        entity_at(world, entity->previous_held)->next_held = entity->next_held;
    else
        entity_at(world, entity->holder)->first_held = entity->next_held;
    entity->next_held = entity->previous_held = 0;
}

void entity_set_holder(World *world, Entity *entity, int32_t holder) {
    leave_holder(world, entity);
    Entity *owner = entity_at(world, holder);
    entity->holder = holder;
    entity->next_held = owner->first_held;
    owner->first_held = slot_of(world, entity);
    if (entity->next_held) entity_at(world, entity->next_held)->previous_held = owner->first_held;
    if (owner->kind == &kind_page) page_enter(world, owner->page, entity);
}

Page *entity_whereabouts(const World *world, const Entity *entity) {
    while (!entity->page && entity->holder > 0) entity = entity_at(world, entity->holder);
    return entity->page;
}

const char *entity_label(const Entity *entity) {
    return entity->name ? entity->name : entity->kind->name;
}

static Vec starting_point(const World *world, const ObjectDef *def) {
    const ImageDef *image = def->image == NONE ? NULL : &world->game->images.items[def->image];
    if (def->has_at || !image || image->source != IMAGE_CUTOUT) return def->at;
    return position_clamp(vec_add(vec_of(image->cut_at), vec_of(image->anchor)));
}

/* Makes one object that is nowhere and has had no effect yet, and gives its slot, or 0. */
static int32_t conceive(World *world, const ObjectDef *def) {
    Entity *object = entity_create(world, def->kind, def->name, def->title, &def->params);
    if (!object) return 0;
    object->prototype = def->prototype;
    object->image = def->image;
    object->has_body = def->image != NONE && image_of(world, object)->body.count;
    object->at = starting_point(world, def);
    object->velocity = def->velocity;
    object->speed = def->speed;
    object->radius = def->radius;
    object->facing = def->facing;
    object->visible = def->visible;
    object->notices_all = def->notices_all;
    object->area = def->area;
    return slot_of(world, object);
}

static void bear(World *world, int32_t slot, int32_t holder) {
    Entity *object = entity_at(world, slot);
    world->object_count++;
    entity_set_holder(world, object, holder);
    if (!(object->kind->traits & KIND_OBJECT)) return;
    pose_update(world, object);
    motion_wake(world, object);
    messages_announce(world, object, "birth");
}

bool object_create(World *world, int32_t holder, const ObjectDef *def, Ref *made, Error *error) {
    int32_t count = 1 + def->carried.count, conceived = 0;
    if (count > MAX_OBJECTS - world->object_count)
        return FAIL(error, ERROR_LIMIT, "a game holds at most %d objects at once", MAX_OBJECTS);
    int32_t *slots = messages_reserve(world, count) ? calloc((size_t)count, sizeof *slots) : NULL;
    if (!slots) return FAIL_MEMORY(error);

    for (; conceived < count; conceived++) {
        slots[conceived] = conceive(world, conceived ? &def->carried.items[conceived - 1] : def);
        if (!slots[conceived]) break;
    }
    if (conceived == count) {
        for (int32_t i = 0; i < count; i++) bear(world, slots[i], i ? slots[0] : holder);
        *made = ref_of(world, entity_at(world, slots[0]));
    } else {
        for (int32_t i = conceived - 1; i >= 0; i--) entity_free(world, entity_at(world, slots[i]));
        world->made -= conceived;
    }
    free(slots);
    return conceived == count || FAIL_MEMORY(error);
}

static void end_life(World *world, Entity *object) {
    if (entity_of(world, world->player) == object) {
        world->last_focus = object->at;
        world->player = (Ref){0};
    }
    walking_stop(world, object);
    leave_holder(world, object);
    names_remove(world, object);
    object->removed = true;
    world->object_count--;
    world->dead.items[world->dead.count++] = slot_of(world, object);
    messages_announce(world, object, "death");
}

bool object_remove(World *world, Entity *object, Error *error) {
    Refs carried = {0};
    bool room = world_contents(world, ref_of(world, object), &carried) &&
                messages_reserve(world, carried.count + 1) &&
                ARRAY_RESERVE(&world->dead, (int64_t)world->dead.count + carried.count + 1);
    if (room) {
        end_life(world, object);
        for (int32_t i = 0; i < carried.count; i++) end_life(world, entity_of(world, carried.items[i]));
    }
    ARRAY_FREE(&carried);
    return room || FAIL_MEMORY(error);
}

void objects_bury(World *world) {
    if (!world->mourned) return;
    int32_t *dead = world->dead.items;
    for (int32_t i = 0; i < world->mourned; i++) entity_free(world, entity_at(world, dead[i]));
    world->dead.count -= world->mourned;
    memmove(dead, dead + world->mourned, (size_t)world->dead.count * sizeof *dead);
    world->mourned = 0;
}

static int compare_ranked(const void *a, const void *b) {
    int64_t first = ((const Ranked *)a)->order, second = ((const Ranked *)b)->order;
    return (first > second) - (first < second);
}

void ranked_sort(Ranked *entities, int32_t count) {
    if (count > 1) qsort(entities, (size_t)count, sizeof *entities, compare_ranked);
}

bool world_contents(const World *world, Ref holder, Refs *contents) {
    ARRAY(Ranked) held = {0};
    bool ok = true;
    for (int32_t slot = entity_of(world, holder)->first_held; slot && ok;
         slot = entity_at(world, slot)->next_held)
        ok = ARRAY_PUSH(&held, (Ranked){entity_at(world, slot)->order, slot});
    ok = ok && ARRAY_RESERVE(contents, held.count);
    contents->count = ok ? held.count : 0;
    ranked_sort(held.items, contents->count);
    for (int32_t i = 0; i < contents->count; i++)
        contents->items[i] = ref_of(world, entity_at(world, held.items[i].slot));
    ARRAY_FREE(&held);
    return ok;
}
