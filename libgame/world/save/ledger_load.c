/* Reading records back: all of a world at the start, and later a few units at a time. They are read in the
 * order of a save's lines. Whatever is read is written afresh at the next cut, under today's keys. */
#include <stdio.h>
#include <string.h>

#include "base/shell_sort.h"
#include "world/entity.h"
#include "world/motion.h"
#include "world/player.h"
#include "world/save/entries.h"
#include "world/save/keys.h"
#include "world/save/restoring.h"
#include "world/seats.h"

/* In the order of reading. */
typedef enum Sort { SORT_EDITION, SORT_CLOCK, SORT_MADE, SORT_RUN, SORT_DEFINED, SORT_OTHER } Sort;

typedef struct Item {
    const Record *record;
    Sort sort;
    int64_t number;
    int32_t slot; /* Of what was made in play, or 0 if it was left out. */
    bool is_character;
} Item;

typedef struct Loading {
    Ledger *ledger;
    Restoring restoring;
    int64_t next_cut;
    const char *place;
    char file[600];
    ARRAY(Item) items;
} Loading;

/* NOLINTBEGIN(bugprone-macro-parentheses): `item` is declared. */
#define EACH_ITEM(item, loading, of_sort)                                                                    \
    for (int32_t i_ = 0; i_ < (loading)->items.count && is_sound(loading); i_++)                             \
        for (Item *item = &(loading)->items.items[i_]; item && item->sort == (of_sort); item = NULL)
/* NOLINTEND(bugprone-macro-parentheses) */

static bool is_sound(const Loading *loading) {
    return !loading->restoring.reader.failed && !loading->restoring.world->starved;
}

static Item item_of(const Record *record) {
    static const char *const prefixes[] = {
        [SORT_EDITION] = KEY_EDITION, [SORT_MADE] = KEY_MADE, [SORT_RUN] = KEY_RUN};
    Item item = {.record = record, .is_character = strstr(record->text, "\nset \"account\" ") != NULL};
    for (; (int32_t)item.sort < COUNT_OF(prefixes); item.sort++)
        if (prefixes[item.sort] && (item.number = record_number(record->key, prefixes[item.sort])) >= 0)
            return item;
    item.sort = *record->key == '@'                   ? SORT_DEFINED
                : strcmp(record->key, KEY_CLOCK) == 0 ? SORT_CLOCK
                                                      : SORT_OTHER;
    return item;
}

static int compare_items(const void *a, const void *b) {
    const Item *first = a, *second = b;
    if (first->sort != second->sort) return first->sort < second->sort ? -1 : 1;
    if (first->number != second->number) return first->number < second->number ? -1 : 1;
    return strcmp(first->record->key, second->record->key);
}

static bool list_items(Loading *loading, const Records *records) {
    for (int32_t i = 0; i < records->list.count; i++)
        if (!ledger_has_unit(loading->ledger, records->list.items[i].owner) &&
            !ARRAY_PUSH(&loading->items, item_of(&records->list.items[i])))
            return false;
    shell_sort(loading->items.items, loading->items.count, sizeof(Item), compare_items);
    return true;
}

/* Turns the reader to a record, from its first line or its second. The renames are only lent to it. */
static void turn_to(Loading *loading, const Item *item, bool second) {
    Restoring *restoring = &loading->restoring;
    Reader *reader = &restoring->reader;
    const Record *record = item->record;
    const Ledger *ledger = loading->ledger;
    (void)snprintf(loading->file, sizeof loading->file, "%s, record %s%s%s", loading->place, record->key,
                   *record->owner ? " of " : "", record->owner);
    text_make_printable(loading->file);
    reader->at = record->text + (second ? strcspn(record->text, "\n") : 0);
    reader->place = (Place){loading->file, second, 1};
    reader->known = (Params){0};
    restoring->entity = NULL;
    restoring->carried = NULL;
    restoring->is_character = item->is_character;
    restoring->first_source = restoring->sources.count;
    if (item->sort == SORT_EDITION) return;
    if (record->edition < 1 || record->edition > ledger->renames.count)
        (void)reader_fail(reader, "it is of an unknown edition");
    else
        reader->known = ledger->renames.items[record->edition - 1];
}

static void read_lines(Loading *loading, const Item *item, bool second) {
    Restoring *restoring = &loading->restoring;
    turn_to(loading, item, second);
    while (is_sound(loading) && read_line(&restoring->reader)) restore_line(restoring);
    restore_run_end(restoring);
}

static void discard(Loading *loading, const Item *item) {
    (void)world_got(loading->restoring.world,
                    records_add(&loading->ledger->extra, &(Record){.key = item->record->key, .owner = ""}));
}

static void read_births(Loading *loading) {
    Restoring *restoring = &loading->restoring;
    World *world = restoring->world;
    EACH_ITEM(item, loading, SORT_MADE) {
        int32_t slot = entity_next_slot(world);
        if (!world_got(world, ledger_vacate(loading->ledger, loading->next_cut, slot))) return;
        turn_to(loading, item, false);
        if (read_line(&restoring->reader) && restore_expect(&restoring->reader, "made"))
            restore_line(restoring);
        if (slot == world->entities.count || !entity_at(world, slot)->kind) continue;
        item->slot = slot;
        if (made_number(world, entity_at(world, slot)) != item->number)
            (void)reader_fail(&restoring->reader, "it has another's number");
        else
            (void)world_got(world, ledger_enter_made(loading->ledger, entity_at(world, slot)) &&
                                       (!restoring->partial || ARRAY_PUSH(&restoring->slots, slot)));
    }
    restoring->past_made = true;
}

/* A character whose page has gone goes back to where players start. */
static void rescue(Restoring *restoring, Entity *character) {
    World *world = restoring->world;
    const ObjectDef *def = &world->game->objects.items[world->seats->pattern];
    if (noted_of(restoring, character)->placed || character->removed) return;
    motion_place(world, character, position_clamp(object_def_position(world->game, def)));
    entity_set_holder(world, character, world->pages.items[def->page]->slot);
    noted_of(restoring, character)->placed = true;
}

static void read_objects(Loading *loading) {
    EACH_ITEM(item, loading, SORT_DEFINED) read_lines(loading, item, false);
    EACH_ITEM(item, loading, SORT_MADE) {
        if (!item->slot) continue;
        read_lines(loading, item, true);
        if (item->is_character) rescue(&loading->restoring, entity_at(loading->restoring.world, item->slot));
    }
}

static void open_units(Loading *loading) {
    World *world = loading->restoring.world;
    EACH_ITEM(item, loading, SORT_MADE) {
        if (!item->slot) discard(loading, item);
        if (!item->slot || !item->is_character || !*item->record->owner) continue;
        (void)world_got(world,
                        ledger_open_unit(loading->ledger, entity_at(world, item->slot), item->record->owner));
    }
}

static void loading_free(Loading *loading) {
    loading->restoring.reader.known = (Params){0};
    restoring_free(&loading->restoring);
    ARRAY_FREE(&loading->items);
}

/* The whole world */

bool ledger_begin_edition(Ledger *ledger, World *world, const char *last) {
    Buffer text = {0};
    Params known = {0};
    bool ok = keys_prepare(world) && write_edition_record(world, &text);
    if (ok && strcmp(buffer_text(&text), last) != 0) {
        ledger->outdated = ledger->renames.count;
        RecordKey key = record_key(KEY_EDITION, ledger->outdated + 1);
        ok = records_add(&ledger->extra, &(Record){key.text, "", ledger->outdated + 1, buffer_text(&text)}) &&
             params_set_all(&known, &world->game->renames) && ARRAY_PUSH(&ledger->renames, known);
        if (!ok) params_free(&known);
    }
    buffer_free(&text);
    ledger->edition = ledger->renames.count;
    return ok;
}

/* Only the last is asked whether this is the same game. */
static void read_editions(Loading *loading) {
    Restoring *restoring = &loading->restoring;
    Reader *reader = &restoring->reader;
    Ledger *ledger = loading->ledger;
    const char *last = NULL;
    EACH_ITEM(item, loading, SORT_EDITION) {
        turn_to(loading, item, false);
        if (item->number != ledger->renames.count + 1)
            (void)reader_fail(reader, "the edition before it is missing");
        reader->failed |= !restore_renames(restoring);
        if (!world_got(restoring->world, ARRAY_PUSH(&ledger->renames, reader->known)))
            params_free(&reader->known);
        last = item->record->text;
    }
    if (!last) (void)reader_fail(reader, "it names no game");
    if (last && is_sound(loading) && restore_identity(restoring))
        (void)world_got(restoring->world, ledger_begin_edition(ledger, restoring->world, last));
}

static void read_world(Loading *loading) {
    Restoring *restoring = &loading->restoring;
    Reader *reader = &restoring->reader;
    const Item *clock = NULL;
    read_editions(loading);
    EACH_ITEM(item, loading, SORT_CLOCK) {
        turn_to(loading, clock = item, false);
        (void)restore_clock(restoring);
    }
    if (!clock) (void)reader_fail(reader, "it has no clock");
    restoring->edited = true; /* A walk is not written again when its way is blocked. */
    read_births(loading);
    EACH_ITEM(item, loading, SORT_RUN) read_lines(loading, item, false);
    if (clock && is_sound(loading)) read_lines(loading, clock, true);
    read_objects(loading);
    reader->place = (Place){0};
    if (is_sound(loading)) restoring_finish(restoring);
    open_units(loading);
    for (Sort sort = SORT_RUN; sort <= SORT_OTHER; sort++)
        EACH_ITEM(item, loading, sort) discard(loading, item);
}

/* A host may have chosen the player, so the definitions alone do not tell. */
static World *build_like(const World *own, Error *error) {
    World *world = world_build(own->game, true, error);
    for (int32_t i = 0; world && i < world->entities.count; i++) {
        Origin origin = entity_at(world, i)->origin;
        if (origin.type == FROM_OBJECT && origin.index == own->seats->pattern && origin.part == NONE)
            player_set(world, entity_at(world, i));
    }
    if (!world || world_share(world, error)) return world;
    world_destroy(world);
    return NULL;
}

World *ledger_restore(Ledger *ledger, const World *own, const Records *records, const char *place,
                      Faults *faults) {
    Error error;
    World *world = build_like(own, &error);
    if (!world) {
        fault_from(faults, (Place){0}, &error);
        return NULL;
    }
    Loading loading = {.ledger = ledger, .place = place};
    ledger->world = world;
    restoring_begin(&loading.restoring, world, (Place){place, 1, 1}, faults);
    loading.restoring.reader.made = &ledger->made;
    if (world_got(world, list_items(&loading, records)) && is_sound(&loading)) read_world(&loading);
    bool ok = is_sound(&loading) && !faults->out_of_memory;
    if (world->starved) fault_memory(faults);
    loading_free(&loading);
    ledger->world = NULL;
    if (ok) return world;
    world_destroy(world);
    return NULL;
}

/* Units */

static void seat_characters(Loading *loading) {
    World *world = loading->restoring.world;
    Error error;
    EACH_ITEM(item, loading, SORT_MADE) {
        if (!item->slot || !item->is_character) continue;
        turn_to(loading, item, true);
        if (!world_seat(world, ref_of(world, entity_at(world, item->slot)), item->record->owner, &error) &&
            world_got(world, error.kind != ERROR_MEMORY))
            (void)reader_fail(&loading->restoring.reader, "%s", error.message);
    }
}

/* After a failure the records stay as they are, for the operator to mend. */
static void undo(Loading *loading) {
    World *world = loading->restoring.world;
    world->restoring = true;
    for (int32_t i = loading->items.count - 1; i >= 0; i--) {
        int32_t slot = loading->items.items[i].slot;
        if (!slot) continue;
        Entity *entity = entity_at(world, slot);
        ledger_forget_made(loading->ledger, slot);
        if (!entity->removed && entity->kind->traits & (KIND_OBJECT | KIND_PAGE) &&
            object_withdraw(world, entity))
            object_unpin(world, ref_of(world, entity));
    }
}

static void read_units(Loading *loading) {
    Restoring *restoring = &loading->restoring;
    World *world = restoring->world;
    world->restoring = true;
    world->made = world->defined_count;
    read_births(loading);
    world->made = world->defined_count + restoring->made;
    read_objects(loading);
    seat_characters(loading);
    if (is_sound(loading)) restore_entities_finish(restoring);
    int32_t extra = loading->ledger->extra.list.count;
    open_units(loading);
    if (!is_sound(loading)) {
        loading->ledger->extra.list.count = extra;
        undo(loading);
    }
    world->restoring = false;
}

bool ledger_load(Ledger *ledger, int64_t next_cut, const Records *records, const char *place,
                 Faults *faults) {
    World *world = ledger->world;
    bool starved = world->starved;
    Loading loading = {.ledger = ledger, .next_cut = next_cut, .place = place};
    Restoring *restoring = &loading.restoring;
    *restoring = (Restoring){.reader = {.world = world, .faults = faults, .made = &ledger->made},
                             .world = world,
                             .edited = true,
                             .partial = true,
                             .made = world->made - world->defined_count,
                             .noted = ledger->noted};
    restoring->noted.count = min32(restoring->noted.count, world->entities.count);
    world->starved = false;
    if (world_got(world, restoring_reach(restoring) && list_items(&loading, records))) read_units(&loading);
    bool ok = is_sound(&loading);
    if (world->starved) fault_memory(faults);
    world->starved = starved;

    for (int32_t i = 0; i < restoring->slots.count; i++) {
        Entity *entity = entity_at(world, restoring->slots.items[i]);
        *noted_of(restoring, entity) = (Noted){0};
        copies_inherit(world, entity);
        journal_note(world, entity);
    }
    ledger->noted = restoring->noted;
    restoring->noted = (Notes){0};
    loading_free(&loading);
    return ok;
}
