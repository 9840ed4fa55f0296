#include "world/separate/lineage.h"

#include "world/entity.h"
#include "world/fields.h"
#include "world/seats.h"
#include "world/separate/setting.h"

typedef struct Lineage {
    int32_t page_count, object_count;
    int32_t *first_orders; /* Of each of the game's objects; those that it carries follow it. */
    Kin *pages, *objects;  /* By definition, and by order. A slot of 0 stands for none. */
} Lineage;

void lineage_free(World *world) {
    Lineage *lineage = world->lineage;
    if (!lineage) return;
    free(lineage->first_orders);
    free(lineage->pages);
    free(lineage->objects);
    free(lineage);
    world->lineage = NULL;
}

static Kin *kin_at(const Lineage *lineage, Origin origin) {
    if (origin.type == FROM_PAGE)
        return origin.index < lineage->page_count ? &lineage->pages[origin.index] : NULL;
    return origin.type == FROM_OBJECT
               ? &lineage->objects[lineage->first_orders[origin.index] + 1 + origin.part]
               : NULL;
}

const Kin *kin_of(const World *world, const Entity *entity) {
    Origin origin =
        entity->kind == &kind_page ? (Origin){FROM_PAGE, entity->page->def, NONE} : entity->origin;
    const Kin *kin = world->lineage ? kin_at(world->lineage, origin) : NULL;
    return kin && kin->slot ? kin : NULL;
}

Entity *lineage_page(const World *world, const Entity *object) {
    int32_t page =
        object->origin.type == FROM_OBJECT ? world->game->objects.items[object->origin.index].page : NONE;
    return page == NONE ? NULL : entity_at(world, world->pages.items[page]->slot);
}

static bool says_so(const World *world, int32_t slot) {
    return world->separating &&
           setting_has(value_as_text(trait(world, entity_at(world, slot), FIELD_SEPARATE)), "all");
}

/* NULL for what is nowhere yet. */
static Kin *home_of(const World *world, Origin origin) {
    const ObjectDef *def = &world->game->objects.items[origin.index];
    int32_t carrier = origin.part == NONE ? def->carrier : origin.index;
    if (carrier != NONE) return kin_at(world->lineage, (Origin){FROM_OBJECT, carrier, NONE});
    return def->page == NONE ? NULL : &world->lineage->pages[def->page];
}

/* A carrier is defined before what it carries. */
static void find_homes(const World *world) {
    for (int32_t order = 0; order < world->lineage->object_count; order++) {
        Kin *kin = &world->lineage->objects[order];
        Origin origin = entity_at(world, kin->slot)->origin;
        const Kin *home = home_of(world, origin);
        if (origin.index == (world->seats ? world->seats->pattern : world->game->player) ||
            (home && !home->slot)) {
            kin->slot = 0;
            continue;
        }
        kin->home = home ? home->slot : 0;
        kin->separate = (home && home->separate) || says_so(world, kin->slot);
    }
}

static void make_lists(const World *world) {
    for (int32_t order = world->lineage->object_count - 1; order >= 0; order--) {
        Kin *kin = &world->lineage->objects[order];
        if (!kin->home) continue;
        Origin origin = entity_at(world, kin->slot)->origin;
        Kin *home = home_of(world, origin);
        int32_t page = world->game->objects.items[origin.index].page;
        if (kin->separate == home->separate) {
            kin->next = home->first;
            home->first = kin;
        } else if (page != NONE) {
            kin->next_apart = world->lineage->pages[page].first_apart;
            world->lineage->pages[page].first_apart = kin;
        }
    }
}

bool lineage_prepare(World *world) {
    if (world->lineage) return true;
    Lineage *lineage = world->lineage = malloc(sizeof *lineage);
    if (!lineage) return false;
    *lineage = (Lineage){world->pages.count, (int32_t)world->defined_count,
                         calloc((size_t)world->game->objects.count + 1, sizeof *lineage->first_orders),
                         calloc((size_t)world->pages.count + 1, sizeof(Kin)),
                         calloc((size_t)world->defined_count + 1, sizeof(Kin))};
    if (!lineage->first_orders || !lineage->pages || !lineage->objects) return lineage_free(world), false;
    for (int32_t i = 0; i < world->pages.count; i++) {
        int32_t slot = world->pages.items[i]->slot;
        lineage->pages[i] = (Kin){.slot = slot, .separate = says_so(world, slot)};
    }
    for (int32_t slot = 0; slot < world->entities.count; slot++) {
        const Entity *entity = entity_at(world, slot);
        if (!entity->defined || entity->origin.type != FROM_OBJECT) continue;
        lineage->objects[entity->order].slot = slot;
        if (entity->origin.part == NONE) lineage->first_orders[entity->origin.index] = (int32_t)entity->order;
    }
    find_homes(world);
    make_lists(world);
    return true;
}
