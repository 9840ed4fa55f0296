#include "world/senses.h"

#include <string.h>

#include "base/shapes.h"
#include "base/shell_sort.h"
#include "world/entity.h"
#include "world/fields.h"
#include "world/handlers.h"
#include "world/journal.h"
#include "world/messages.h"
#include "world/page.h"
#include "world/separate/separate.h"

Shape senses_area(const World *world, const Entity *entity, Vec corners[4], Vec *origin) {
    const ImageDef *image = image_of(world, entity);
    Rect area = entity->area;
    if (rect_is_empty(area) || entity->kind->traits & KIND_SCENERY) {
        *origin = image ? vec_sub(entity->at, vec_of(image->anchor)) : entity->at;
        return image ? image->trigger : (Shape){0};
    }
    *origin = vec_of(vec_pixel(entity->at));
    for (int32_t i = 0; i < 4; i++)
        corners[i] = vec_of((Point){area.x + (i == 1 || i == 2) * area.w, area.y + (i > 1) * area.h});
    return (Shape){corners, 4};
}

void senses_refresh(World *world, Entity *entity) {
    Vec corners[4], origin;
    Shape area = senses_area(world, entity, corners, &origin);
    Number reach = value_as_number(trait(world, entity, FIELD_SIGHT));
    for (int32_t i = 0; i < area.count; i++) {
        Vec corner = vec_sub(vec_add(origin, area.points[i]), entity->at);
        reach = max64(reach, max64(llabs(corner.x), llabs(corner.y)) + NUMBER_ONE);
    }
    Handlers near = handlers_of(entity, ROUTINE_ON, "near");
    for (const Routine *routine; (routine = handlers_next(&near)) != NULL;)
        reach = max64(reach, routine->amount);
    entity->sense_reach = reach;
    entity->notices_all = reach && strcmp(value_as_text(trait(world, entity, FIELD_NOTICES)), "all") == 0;
}

void senses_stir(World *world, Entity *entity) {
    if ((entity->kind->traits & (KIND_OBJECT | KIND_AREA)) != KIND_OBJECT || entity->removed) return;
    if (!entity->stirred) entity->stirred_from = entity->at;
    if (world->cause && !entity->is_shot) entity->cause = world->cause;
    entity->stirred =
        entity->stirred ||
        world_got(world, ARRAY_PUSH(&world->stirred, (Ranked){entity->order, slot_of(world, entity)}));
}

static void stir_around(World *world, const Entity *sensor, Vec at) {
    Search search = page_search(sensor->page, ROLL_ALL, at, at, sensor->sense_reach);
    for (Entity *other; (other = search_next(world, &search)) != NULL;)
        if (sensor->notices_all || other->is_player) senses_stir(world, other);
}

void senses_follow(World *world, Entity *entity) {
    if (entity->is_player || entity->page->watchers || entity->contacts.count) senses_stir(world, entity);
    if (!entity->sense_reach) return;
    Entity *player = entity_of(world, world->player);
    if (player && player->page == entity->page) senses_stir(world, player);
    if (entity->notices_all || entity->page->first_seat) {
        stir_around(world, entity, entity->sensed_at);
        stir_around(world, entity, entity->at);
    }
    entity->sensed_at = entity->at;
}

/* A sensor that finds somebody there, or that they have passed right through since the last tick. */
typedef struct Sighting {
    int64_t order;
    Contact contact;
    bool passed;
} Sighting;

typedef ARRAY(Sighting) Sightings;

static int compare_sightings(const void *left, const void *right) {
    const Sighting *a = left, *b = right;
    if (a->order != b->order) return a->order < b->order ? -1 : 1;
    return (a->contact.radius < b->contact.radius) - (a->contact.radius > b->contact.radius);
}

static void add_sighting(World *world, Sightings *sightings, const Entity *sensor, Number radius,
                         bool passed) {
    (void)world_got(
        world, ARRAY_PUSH(sightings, (Sighting){sensor->order, {ref_of(world, sensor), radius}, passed}));
}

static void sense(World *world, const Entity *sensor, const Entity *who, Sightings *sightings) {
    Vec corners[4], origin, from = who->stirred_from;
    Number far = sensor->sense_reach + llabs(from.x - who->at.x) + llabs(from.y - who->at.y);
    if (llabs(sensor->at.x - who->at.x) > far || llabs(sensor->at.y - who->at.y) > far) return;
    Shape area = senses_area(world, sensor, corners, &origin);
    bool inside = polygon_contains(area, vec_sub(who->at, origin));
    if (inside || polygon_is_crossed(area, vec_sub(from, origin), vec_sub(who->at, origin)))
        add_sighting(world, sightings, sensor, 0, !inside);

    Number distance = vec_distance(who->at, sensor->at);
    Number least = vec_distance(segment_nearest(from, who->at, sensor->at), sensor->at);
    Handlers near = handlers_of(sensor, ROUTINE_ON, "near");
    Number radius = value_as_number(trait(world, sensor, FIELD_SIGHT));
    for (const Routine *next = NULL;; radius = next->amount) {
        if (radius && min64(least, distance) <= radius)
            add_sighting(world, sightings, sensor, radius, distance > radius);
        if ((next = handlers_next(&near)) == NULL) break;
    }
}

static bool same_contact(Contact a, Contact b) {
    return ref_equal(a.sensor, b.sensor) && a.radius == b.radius;
}

static void tell(World *world, Contact contact, const Entity *who, bool enters) {
    journal_note(world, who);
    if (!entity_present(world, contact.sensor) || (contact.radius && !enters)) return;
    Message message = {.name = contact.radius ? "near"
                               : enters       ? "enter"
                                              : "leave",
                       .target = contact.sensor,
                       .sender = ref_of(world, who),
                       .player = who->kind->traits & KIND_CARRIES ? ref_of(world, who) : world->player};
    (void)world_got(world, messages_post(world, message,
                                         !contact.radius || message_carry(world, &message, "pixels",
                                                                          value_number(contact.radius))));
}

void senses_forget(World *world, Entity *entity) {
    for (int32_t i = 0; i < entity->contacts.count; i++)
        tell(world, entity->contacts.items[i], entity, false);
    entity->contacts.count = 0;
}

static void look_at(World *world, Entity *who, Sightings *now) {
    now->count = 0;
    if (who->page) {
        Search search =
            page_search(who->page, ROLL_SENSORS, who->stirred_from, who->at, number_of(BLOCK_SIDE));
        for (const Entity *sensor; (sensor = search_next(world, &search)) != NULL;)
            if (sensor != who && entity_sees(world, who, sensor) && (who->is_player || sensor->notices_all))
                sense(world, sensor, who, now);
    }
    shell_sort(now->items, now->count, sizeof *now->items, compare_sightings);

    Contacts before = who->contacts;
    who->contacts = (Contacts){0};
    for (int32_t i = 0; i < before.count; i++) {
        bool stays = false;
        for (int32_t j = 0; j < now->count; j++)
            stays |= same_contact(before.items[i], now->items[j].contact) && !now->items[j].passed;
        if (!stays) tell(world, before.items[i], who, false);
    }
    for (int32_t j = 0; j < now->count; j++) {
        Sighting sighting = now->items[j];
        if (j && same_contact(sighting.contact, now->items[j - 1].contact)) continue;
        bool known = false;
        for (int32_t i = 0; i < before.count; i++) known |= same_contact(before.items[i], sighting.contact);
        if (!known) tell(world, sighting.contact, who, true);
        if (!known && sighting.passed) tell(world, sighting.contact, who, false);
        if (!sighting.passed) (void)world_got(world, ARRAY_PUSH(&who->contacts, sighting.contact));
    }
    who->special |= who->contacts.count > 0;
    ARRAY_FREE(&before);
}

void senses_look(World *world) {
    Sightings sightings = {0};
    ranked_sort(world->stirred.items, world->stirred.count);
    for (int32_t i = 0; i < world->stirred.count; i++) {
        Entity *who = entity_at(world, world->stirred.items[i].slot);
        world->cause = who->cause;
        if (!who->removed) look_at(world, who, &sightings);
        who->stirred = false;
        if (!who->is_shot) who->cause = 0;
    }
    world->stirred.count = 0;
    world->cause = 0;
    ARRAY_FREE(&sightings);
}
