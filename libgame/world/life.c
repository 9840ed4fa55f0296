/* Birth and death. */
#include "base/limits.h"
#include "world/behaviour.h"
#include "world/entity.h"
#include "world/fields.h"
#include "world/gliding.h"
#include "world/handlers.h"
#include "world/inventory.h"
#include "world/journal.h"
#include "world/looks.h"
#include "world/messages.h"
#include "world/motion.h"
#include "world/page.h"
#include "world/playback.h"
#include "world/player.h"
#include "world/pose.h"
#include "world/runs.h"
#include "world/seats.h"
#include "world/senses.h"
#include "world/separate/belonging.h"
#include "world/separate/returns.h"
#include "world/staging/camera.h"
#include "world/tracks/tracks.h"
#include "world/walking.h"

/* What a host makes in play has no definition to be compared with, so all of it counts as written. */
static bool write_all(Entity *object, const ObjectDef *def) {
    for (int32_t id = 0; id < FIELD_COUNT; id++)
        if (fields[id].owners & object->kind->traits) field_set_add(&object->written, id);
    field_set_add(&object->written, FIELD_PARAMS);
    for (int32_t i = 0; i < object->params.count; i++) object->params.items[i].written = true;
    return params_set_all(&object->traits, &def->own.properties);
}

/* Makes one object that is nowhere and has had no effect yet, and gives its slot, or 0. */
static int32_t conceive(World *world, const Birth *birth, int32_t part) {
    const ObjectDef *def = part == NONE ? birth->def : &birth->def->carried.items[part];
    Origin origin = birth->origin;
    if (part != NONE) origin.part = part;
    const ObjectDef *lasting = origin_def(world->game, origin);
    bool hosts = part == NONE && def != lasting;
    Entity *object = entity_create(world, birth->kind && part == NONE ? birth->kind : def->kind,
                                   birth->defined || hosts ? def->name : NULL, def->title, &def->own);
    if (!object) return 0;
    if (hosts && !write_all(object, def)) {
        entity_free(world, object);
        return 0;
    }
    object->scripts = lasting ? lasting->own.scripts.items : NULL;
    object->script_count = lasting ? lasting->own.scripts.count : 0;
    object->origin = origin;
    object->prototype = origin.type == FROM_PROTOTYPE && origin.part == NONE ? origin.index : def->prototype;
    object->image = def->image == NONE ? object->kind->image - 1 : def->image;
    object->at = position_clamp(object_def_position(world->game, def));
    object->area = rect_moved(def->area, -vec_pixel(object->at).x, -vec_pixel(object->at).y);
    if (birth->at && part == NONE) object->at = *birth->at;
    object->velocity = def->velocity;
    object->speed = def->speed;
    object->radius = def->radius;
    object->facing = def->facing;
    object->visible = def->visible;
    return slot_of(world, object);
}

void object_start(World *world, Entity *object) {
    handlers_start(world, object);
    if (!(object->kind->traits & KIND_OBJECT)) return;
    pose_begin(world, object);
    behaviour_resume(world, object);
    if (object->kind->traits & KIND_DRAWN)
        world_report(world, (Report){.type = REPORT_CHANGED, .subject = ref_of(world, object)});
}

static void bear(World *world, int32_t slot, int32_t holder, const Birth *birth) {
    bool defined = birth->defined;
    Entity *object = entity_at(world, slot);
    world->object_count++;
    object->order = world->made++;
    object->defined = defined;
    if (defined) world->defined_count = world->made;
    if (!defined) field_set_add(&object->written, FIELD_X);
    looks_refresh(world, object);
    page_refresh(world, object);
    entity_set_holder(world, object, holder);
    pose_update(world, object);
    gliding_refresh(world, object);
    motion_wake(world, object);
    if (world->restoring) return;
    belonging_refresh(world, object);
    object_start(world, object);
    if (object->kind->traits & KIND_OBJECT && !birth->split) messages_announce(world, object, "birth");
}

bool object_create(World *world, const Birth *birth, Ref *made, Error *error) {
    int32_t count = 1 + (birth->alone ? 0 : birth->def->carried.count), conceived = 0;
    if (count > MAX_OBJECTS - world->object_count)
        return FAIL(error, ERROR_LIMIT, "a game holds at most %d objects at once", MAX_OBJECTS);
    int32_t *slots = messages_reserve(world, count) ? calloc((size_t)count, sizeof *slots) : NULL;
    if (!slots) return FAIL_MEMORY(error);

    for (; conceived < count; conceived++) {
        slots[conceived] = conceive(world, birth, conceived - 1);
        if (!slots[conceived]) break;
    }
    if (conceived == count) {
        for (int32_t i = 0; i < count; i++) bear(world, slots[i], i ? slots[0] : birth->holder, birth);
        *made = ref_of(world, entity_at(world, slots[0]));
    } else {
        for (int32_t i = conceived - 1; i >= 0; i--) entity_free(world, entity_at(world, slots[i]));
    }
    free(slots);
    return conceived == count || FAIL_MEMORY(error);
}

bool object_spawn(World *world, int32_t prototype, int32_t holder, Vec at, Ref *made, Error *error) {
    Birth birth = {.def = &world->game->prototypes.items[prototype],
                   .origin = {FROM_PROTOTYPE, prototype, NONE},
                   .holder = holder,
                   .at = &at};
    return object_create(world, &birth, made, error);
}

bool object_withdraw(World *world, Entity *object) {
    if (!ARRAY_RESERVE(&world->gone, (int64_t)world->gone.count + world->dying + 1)) return false;
    if (object->origin.type == FROM_OBJECT) returns_note(world, object);
    const Page *page = object->kind == &kind_page ? NULL : entity_whereabouts(world, object);
    tracks_leave_behind(world, object);
    camera_leave_behind(world, object);
    if (object->is_player && !object->seat) player_set(world, NULL);
    walking_stop(world, object);
    entity_leave_holder(world, object);
    object->holder = page ? page->slot : 0;
    field_set_add(&object->written, FIELD_X);
    object->removed = true;
    journal_note(world, object);
    playback_forget(world, object);
    object->pins++;
    world->object_count--;
    world->dying++;
    return true;
}

static void remove_carried(World *world, const Entity *carrier) {
    Refs items = {0};
    Error error;
    (void)world_got(world, world_contents(world, ref_of(world, carrier), &items));
    for (int32_t i = 0; i < items.count; i++) {
        Entity *item = entity_of(world, items.items[i]);
        if (world_got(world,
                      world->restoring ? object_withdraw(world, item) : object_remove(world, item, &error)) &&
            world->restoring)
            object_unpin(world, items.items[i]);
    }
    ARRAY_FREE(&items);
}

void object_unpin(World *world, Ref ref) {
    Entity *object = entity_living(world, ref);
    if (!object || !object->removed || --object->pins) return;
    world->dying--;
    journal_note(world, object);
    world->gone.items[world->gone.count++] = ref.slot;
    runs_end_of(object);
    if (object->shares) belonging_withdraw(world, object);
    if (object->seat) seat_destroy(world, object);
    if (object->first_held) remove_carried(world, object);
}

bool object_remove(World *world, Entity *object, Error *error) {
    inventory_let_go(world, object);
    senses_forget(world, object);
    if (!messages_reserve(world, 1) || !object_withdraw(world, object)) return FAIL_MEMORY(error);
    messages_announce(world, object, "death");
    return true;
}

void objects_bury(World *world) {
    int32_t kept = 0;
    for (int32_t i = 0; i < world->gone.count; i++) {
        Entity *object = entity_at(world, world->gone.items[i]);
        /* Those lists hold its slot until their next turn. */
        if (object->active || object->stirred || object->first_run || object->first_held ||
            (object->page && object->page->first_speech))
            world->gone.items[kept++] = world->gone.items[i];
        else
            entity_free(world, object);
    }
    world->gone.count = kept;
}
