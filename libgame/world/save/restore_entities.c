/* The lines of a save that tell of the game, its pages and its objects. */
#include <stdio.h>
#include <string.h>

#include "base/limits.h"
#include "world/behaviour.h"
#include "world/cues.h"
#include "world/entity.h"
#include "world/gliding.h"
#include "world/ground.h"
#include "world/handlers.h"
#include "world/looks.h"
#include "world/messages.h"
#include "world/motion.h"
#include "world/names.h"
#include "world/page.h"
#include "world/playback.h"
#include "world/pose.h"
#include "world/save/keys.h"
#include "world/save/restoring.h"
#include "world/seats.h"
#include "world/separate/belonging.h"
#include "world/separate/clones.h"
#include "world/separate/returns.h"
#include "world/timers.h"
#include "world/walking.h"

/* A player's own copy of a page. */
static void make_page(Restoring *restoring, int64_t number, const char *key) {
    World *world = restoring->world;
    const Entity *original = key_find(world, key, &restoring->reader.known);
    if (!original || original->kind != &kind_page) {
        restoring_report(restoring,
                         "a player's own \"%s\" was left out: that is no longer a page of the game", key);
        return;
    }
    world->made = world->defined_count + number;
    if (!world_got(world, ARRAY_PUSH(&restoring->noted, (Noted){0}))) return;
    const Entity *page = clones_make_page(world, original->page->def);
    if (world_got(world, page != NULL)) noted_of(restoring, page)->placed = true;
}

static void read_made(Restoring *restoring) {
    Reader *reader = &restoring->reader;
    World *world = restoring->world;
    int64_t number = take_whole_number(reader, world->made - world->defined_count, restoring->made - 1);
    Value key = take_value(reader), kind = take_value(reader), name = take_value(reader);
    Birth birth = {.kind = strcmp(value_as_text(kind), "spot") == 0
                               ? &kind_spot
                               : kind_find(world->game, value_as_text(kind)),
                   .alone = true};
    if (restoring->past_made) (void)reader_fail(reader, "each \"made\" must come before all other lines");
    if (key.type == VALUE_REF || kind.type == VALUE_REF || name.type == VALUE_REF ||
        reader->taken < reader->values.count || reader->missing.bytes.count)
        (void)reader_fail(reader, "a \"made\" has a number, and then three texts or none");
    if (reader->failed) return;
    if (!restoring->is_character && strcmp(value_as_text(kind), kind_page.name) == 0) {
        make_page(restoring, number, value_as_text(key));
        return;
    }
    /* A player is a copy of whoever is now the game's. */
    if (restoring->is_character) birth.origin = (Origin){FROM_OBJECT, world->seats->pattern, NONE};
    if ((key.type && !restoring->is_character &&
         !key_find_origin(world, value_as_text(key), &reader->known, &birth.origin)) ||
        ((kind.type || !key.type) && !birth.kind)) {
        const char *what = value_as_text(kind.type && !birth.kind ? kind : key);
        restoring_report(restoring, "an object made from \"%s\" was left out: that is no longer in the game",
                         what + (*what == '*'));
        return;
    }
    ObjectDef plain = object_def_default(birth.kind);
    birth.def = key.type ? origin_def(world->game, birth.origin) : &plain;
    world->made = world->defined_count + number;
    Ref made;
    Error error;
    if (!world_got(world, ARRAY_PUSH(&restoring->noted, (Noted){0}))) return;
    if (!object_create(world, &birth, &made, &error))
        (void)(world_got(world, error.kind != ERROR_MEMORY) && reader_fail(reader, "%s", error.message));
    else if (text_is_name(value_as_text(name)))
        (void)world_got(world, names_add(world, entity_of(world, made), name.text));
}

static void withdraw(Restoring *restoring, Entity *entity) {
    if (entity->removed) return;
    if (entity->kind->traits & KIND_OBJECT)
        noted_of(restoring, entity)->withdrawn =
            world_got(restoring->world, object_withdraw(restoring->world, entity));
    else
        restoring_report(restoring, "\"%s\" had been removed, but is now a %s, which cannot be",
                         entity_label(restoring->world, entity), entity->kind->name);
}

static void read_object(Restoring *restoring) {
    Reader *reader = &restoring->reader;
    Entity *entity = entity_of(restoring->world, take_ref(reader));
    const char *missing = buffer_text(&reader->missing);
    restoring->entity = NULL;
    restoring->carried = NULL;
    (void)snprintf(restoring->lost, sizeof restoring->lost, "%s",
                   *missing == '"' && reader_is(reader, "object") ? missing : "");
    if (entity && noted_of(restoring, entity)->listed) {
        restoring_report(restoring, "two saved objects are now both \"%s\", so this one was left out",
                         entity_label(restoring->world, entity));
        return;
    }
    if (!entity) return;
    noted_of(restoring, entity)->listed = true;
    field_set_add(&entity->written, FIELD_KIND);
    if (reader_is(reader, "removed"))
        withdraw(restoring, entity);
    else
        restoring->entity = entity;
}

static const char *label(const Restoring *restoring) {
    return entity_label(restoring->world, restoring->entity);
}

static void read_place(Restoring *restoring, Entity *entity) {
    Reader *reader = &restoring->reader;
    World *world = restoring->world;
    const Entity *holder = entity_living(world, take_ref(reader));
    Vec at = take_position(reader);
    uint8_t carry_x = (uint8_t)take_whole_number(reader, 0, TICKS_A_SECOND - 1),
            carry_y = (uint8_t)take_whole_number(reader, 0, TICKS_A_SECOND - 1);
    if (entity->kind == &kind_spot && entity->defined) return;
    if (!holder || !kind_can_hold(holder->kind, entity->kind)) {
        restoring_report(
            restoring, "\"%s\" was in %s, which can no longer hold it, so it %s", label(restoring),
            holder                        ? entity_label(world, holder)
            : reader->missing.bytes.count ? buffer_text(&reader->missing)
                                          : "an object made in play",
            entity->defined || restoring->is_character ? "is back where it starts" : "was left out");
        return;
    }
    Noted *noted = noted_of(restoring, entity);
    if (!noted->placed) noted->first_holder = entity->holder, noted->first_at = entity->at;
    motion_place(world, entity, at);
    if (entity->holder != slot_of(world, holder)) entity_set_holder(world, entity, slot_of(world, holder));
    entity->carry_x = carry_x;
    entity->carry_y = carry_y;
    motion_wake(world, entity);
    noted->placed = true;
}

static bool put_field(World *world, Entity *entity, FieldId id, Value value, Error *error) {
    const Field *field = &fields[id];
    if (id == FIELD_IMAGE && value.type == VALUE_NUMBER) {
        int64_t image = number_floor(value.number);
        if (image < 0 || image >= world->game->images.count || world->game->images.items[image].name)
            return FAIL(error, ERROR_NOT_FOUND, "it had no name, and is no longer there");
        field_set_add(&entity->written, id);
        pose_set_image(world, entity, (int32_t)image);
        return true;
    }
    if (!(field->flags & FIELD_TRAIT)) return field_put(world, entity, id, value, error);
    if (value.type == VALUE_TRUTH && !value.truth && field->type != TYPE_TRUTH) value = (Value){0};
    if (!field_check(world->game, field, value, error)) return false;
    if (id == FIELD_QUANTITY && value.type && !value.number) value = value_whole(1);
    trait_store(world, entity, id, value);
    return true;
}

static void read_set(Restoring *restoring, Entity *entity) {
    const char *name = take_name(&restoring->reader);
    Value value = take_value(&restoring->reader);
    Error error;
    error_set(&error, ERROR_NOT_FOUND, "a %s has none", entity->kind->name);
    for (FieldId id = 0; id < FIELD_COUNT; id++) {
        bool kept = (fields[id].flags & FIELD_TRAIT || field_is_member(id)) &&
                    fields[id].owners & entity->kind->traits;
        if (kept && strcmp(fields[id].name, name) == 0 &&
            put_field(restoring->world, entity, id, value, &error)) {
            restoring_report_missing(restoring, name, entity);
            return;
        }
    }
    restoring_report(restoring, "the %s of \"%s\" could not be kept: %s", name, label(restoring),
                     error.message);
}

const char *restored_param_name(Restoring *restoring, const Entity *entity, const char *name) {
    Reader *reader = &restoring->reader;
    const Contents *own = entity_contents(restoring->world, entity);
    Value renamed = own ? params_get(&own->renamed, name) : (Value){0};
    buffer_cut(&reader->scratch, 0);
    buffer_format(&reader->scratch, ".%s %s", name, value_as_text(renamed));
    return renamed.type && !params_get(&reader->known, buffer_text(&reader->scratch)).type ? renamed.text
                                                                                           : name;
}

static void read_param(Restoring *restoring, Entity *entity) {
    Reader *reader = &restoring->reader;
    const char *name = restored_param_name(restoring, entity, take_name(reader));
    Error error;
    if (!param_set(restoring->world, entity, name, take_value(reader), &error) &&
        world_got(restoring->world, error.kind != ERROR_MEMORY))
        restoring_report(restoring, "the %s of \"%s\" could not be kept: %s", name, label(restoring),
                         error.message);
    else
        restoring_report_missing(restoring, name, entity);
}

static void read_born(Restoring *restoring, Entity *entity) {
    entity->born = take_whole_number(&restoring->reader, 0, restoring->world->tick);
}

static void read_since(Restoring *restoring, Entity *entity) {
    noted_of(restoring, entity)->since = take_whole_number(&restoring->reader, 0, restoring->world->tick);
}

static void read_travelled(Restoring *restoring, Entity *entity) {
    entity->travelled = take_amount(&restoring->reader, 0, NUMBER_MOST);
}

static void read_cause(Restoring *restoring, Entity *entity) {
    entity->cause = take_whole_number(&restoring->reader, 0, restoring->world->causes);
}

static void read_noticed(Restoring *restoring, Entity *entity) {
    Contact contact = {take_ref(&restoring->reader), 0};
    contact.radius = take_amount(&restoring->reader, 0, number_of(MAX_PAGE_SIDE));
    if (contact.sensor.generation && entity->kind->traits & KIND_OBJECT)
        (void)world_got(restoring->world, ARRAY_PUSH(&entity->contacts, contact));
}

static void read_walk(Restoring *restoring, Entity *entity) {
    Reader *reader = &restoring->reader;
    Walk walk = {.heading.x = take_amount(reader, -NUMBER_ONE, NUMBER_ONE)};
    walk.heading.y = take_amount(reader, -NUMBER_ONE, NUMBER_ONE);
    walk.goal = take_position(reader);
    walk.reaches = take_truth(reader);
    noted_of(restoring, entity)->stale = take_truth(reader) || restoring->edited;
    int32_t carry = (int32_t)take_whole_number(reader, 0, TICKS_A_SECOND - 1);
    walk.leg = (int32_t)take_whole_number(reader, 0, reader->values.count);
    walk.along = take_amount(reader, 0, 4 * number_of(MAX_COORDINATE));
    if (!noted_of(restoring, entity)->placed || !entity->page || !(entity->kind->traits & KIND_OBJECT))
        return;
    while (reader->taken < reader->values.count &&
           world_got(restoring->world, ARRAY_PUSH(&walk.path, take_position(reader))))
        continue;
    if (world_got(restoring->world, walking_begin(restoring->world, entity, walk, (Errand){0})))
        entity->walk->carry = carry;
}

static void read_errand(Restoring *restoring, Entity *entity) {
    Reader *reader = &restoring->reader;
    const World *world = restoring->world;
    const Run *run = restored_run(restoring, take_whole_number(reader, 0, MAX_TICKS));
    Errand errand = {.run = run ? run->ref : (RunRef){0}, .target = take_ref(reader)};
    errand.target_at = take_position(reader);
    errand.gap = take_amount(reader, 0, number_of(MAX_COORDINATE));
    errand.enough = take_amount(reader, 0, number_of(MAX_COORDINATE));
    errand.aims = (int32_t)take_whole_number(reader, 0, INT16_MAX);
    errand.aimed = take_whole_number(reader, 0, world->tick);
    errand.dodged = take_whole_number(reader, 0, world->tick);
    errand.cause = take_whole_number(reader, 0, world->causes);
    errand.idle = take_truth(reader) && entity->kind->traits & KIND_CARRIES;
    errand.tells = take_truth(reader);
    if (!entity->walk) return;
    entity->walk->errand = errand;
    restoring_report_missing(restoring, "walk", entity);
}

static void read_ground(Restoring *restoring, Entity *entity) {
    Reader *reader = &restoring->reader;
    const char *name = take_name(reader);
    int32_t ground = game_def_find_ground(restoring->world->game, name);
    Point at = vec_pixel(take_position(reader)), size = vec_pixel(take_position(reader));
    if (entity->kind != &kind_page)
        (void)reader_fail(reader, "only a page has ground");
    else if (ground == NONE)
        restoring_report(restoring, "some cells of \"%s\" were \"%s\", which is no longer a ground",
                         label(restoring), name);
    else
        (void)world_got(restoring->world,
                        page_set_ground(restoring->world, entity->page, (Rect){at.x, at.y, size.x, size.y},
                                        (uint8_t)ground));
}

static void read_listen(Restoring *restoring, Entity *entity) {
    const char *name = take_text(&restoring->reader);
    if (restoring->with_host) (void)world_got(restoring->world, messages_listen(entity, name, true));
}

static void read_dying(Restoring *restoring, Entity *entity) {
    withdraw(restoring, entity);
    restoring->entity = NULL;
}

bool restore_entity_line(Restoring *restoring) {
    static const struct {
        const char *word;
        void (*read)(Restoring *restoring, Entity *entity);
    } lines[] = {{"place", read_place},     {"set", read_set},       {"param", read_param},
                 {"born", read_born},       {"since", read_since},   {"cause", read_cause},
                 {"walk", read_walk},       {"errand", read_errand}, {"ground", read_ground},
                 {"noticed", read_noticed}, {"listen", read_listen}, {"dying", read_dying},
                 {"copy", restore_copy},    {"own", restore_own},    {"travelled", read_travelled}};
    const Reader *reader = &restoring->reader;
    bool made = reader_is(reader, "made"),
         begins = made || reader_is(reader, "object") || reader_is(reader, "removed");
    if (begins) {
        restore_run_end(restoring);
        restoring->entity = NULL;
        (made ? read_made : read_object)(restoring);
    }
    for (int32_t i = 0; !begins && i < COUNT_OF(lines); i++) {
        if (!reader_is(reader, lines[i].word)) continue;
        if (restoring->entity) lines[i].read(restoring, restoring->entity);
        if (restoring->lost[0])
            restoring_report(restoring,
                             "%s is no longer in the game, so what was saved of it was left out; if it has a "
                             "new name, give it was=\"...\"",
                             restoring->lost);
        restoring->lost[0] = 0;
        return true;
    }
    return begins;
}

/* Works out all that follows from its traits. */
static void refresh(Restoring *restoring, Entity *entity) {
    World *world = restoring->world;
    entity->is_shot = trait(world, entity, FIELD_SHOT).type != VALUE_NONE;
    looks_refresh(world, entity);
    looks_dress(world, entity);
    page_refresh(world, entity);
    pose_update(world, entity);
    playback_resume(world, entity);
    gliding_refresh(world, entity);
    motion_wake(world, entity);
    handlers_resume(world, entity);
    behaviour_resume(world, entity);
    timers_resume(world, entity);
}

/* An item may be needed to win, so one that has somewhere else to be does not go with its carrier. */
static void lose_carrier(Restoring *restoring, Entity *item) {
    World *world = restoring->world;
    Noted *noted = noted_of(restoring, item);
    bool returns = item->defined && noted->placed && !entity_at(world, noted->first_holder)->removed;
    restoring_report(restoring, "\"%s\" is carried by \"%s\", who is gone, so it %s",
                     entity_label(world, item), entity_label(world, entity_at(world, item->holder)),
                     returns ? "is back where it starts" : "was left out");
    if (returns) {
        motion_place(world, item, noted->first_at);
        entity_set_holder(world, item, noted->first_holder);
    } else {
        noted->withdrawn = world_got(world, object_withdraw(world, item));
    }
}

/* What was made in play and has nowhere to be goes. */
static void drop_homeless(Restoring *restoring) {
    World *world = restoring->world;
    for (int32_t i = 0; i < restoring_count(restoring); i++) {
        Entity *entity = restoring_entity(restoring, i);
        if (!entity->defined && !entity->removed && !noted_of(restoring, entity)->placed)
            noted_of(restoring, entity)->withdrawn = world_got(world, object_withdraw(world, entity));
    }
    for (int32_t i = 0; i < restoring_count(restoring); i++) {
        Entity *entity = restoring_entity(restoring, i);
        if (entity->removed || entity->holder == NONE) continue;
        /* One pin is the restore's own. With more, the carrier is still dying, and keeps what it has. */
        const Entity *holder = entity_at(world, entity->holder);
        if (holder->removed && holder->pins == 1) lose_carrier(restoring, entity);
    }
}

void restore_entities_finish(Restoring *restoring) {
    World *world = restoring->world;
    drop_homeless(restoring);
    if (!restoring->partial) belonging_begin(world);
    for (int32_t i = 0; world->separating && restoring->partial && i < restoring_count(restoring); i++)
        belonging_refresh(world, restoring_entity(restoring, i));
    for (int32_t i = 0; i < restoring_count(restoring); i++) {
        Entity *entity = restoring_entity(restoring, i);
        Noted noted = *noted_of(restoring, entity);
        if (noted.listed && !entity->removed) refresh(restoring, entity);
        if (noted.listed && entity->removed) pose_update(world, entity);
        entity->action_start = noted.since;
        if (noted.withdrawn) object_unpin(world, ref_of(world, entity));
    }
    world->restoring = false;
    for (int32_t i = 0; restoring->edited && !restoring->partial && i < restoring_count(restoring); i++)
        if (restoring_entity(restoring, i)->defined) returns_catch_up(world, restoring_entity(restoring, i));
    for (int32_t i = 0; i < restoring_count(restoring); i++) {
        Entity *entity = restoring_entity(restoring, i);
        if (!entity->removed) cues_schedule(world, entity);
        if (noted_of(restoring, entity)->listed || entity->removed) continue;
        object_start(world, entity);
        if (entity->script_count && entity->kind != &kind_spot &&
            world_got(world, messages_reserve(world, 1)))
            messages_announce(world, entity, "birth");
    }
    for (int32_t i = 0; i < restoring_count(restoring); i++) {
        Entity *entity = restoring_entity(restoring, i);
        if (!entity->walk || !world_got(world, page_walk_map(world, entity->page) != NULL)) continue;
        entity->walk->revision =
            noted_of(restoring, entity)->stale ? UINT64_MAX : page_walk_revision(entity->page);
    }
}
