/* Writing what has changed. */
#include <string.h>

#include "world/runs.h"
#include "world/save/entries.h"
#include "world/save/keys.h"
#include "world/save/restoring.h"
#include "world/seats.h"
#include "world/separate/separate.h"

Ledger *ledger_create(void) {
    return calloc(1, sizeof(Ledger));
}

static void entries_free(Entries *entries) {
    for (int32_t i = 0; i < entries->count; i++) {
        ARRAY_FREE(&entries->items[i].mentions);
        free(entries->items[i].name);
    }
    ARRAY_FREE(entries);
}

void ledger_destroy(Ledger *ledger) {
    if (!ledger) return;
    if (ledger->world) ledger->world->journal = NULL;
    slot_queue_free(&ledger->journal.changed);
    slot_queue_free(&ledger->journal.moved);
    slot_queue_free(&ledger->journal.runs);
    slot_queue_free(&ledger->idle);
    entries_free(&ledger->entities);
    entries_free(&ledger->runs);
    ARRAY_FREE(&ledger->of_clock);
    table_free(&ledger->made);
    table_free(&ledger->units);
    table_free(&ledger->mentioned);
    for (int32_t i = 0; i < ledger->renames.count; i++) params_free(&ledger->renames.items[i]);
    ARRAY_FREE(&ledger->renames);
    records_free(&ledger->extra);
    ARRAY_FREE(&ledger->noted);
    buffer_free(&ledger->text);
    buffer_free(&ledger->key);
    free(ledger);
}

bool entries_reach(Entries *entries, int32_t count) {
    while (entries->count < count)
        if (!ARRAY_PUSH(entries, (Entry){0})) return false;
    return true;
}

/* Mentions */

int32_t ledger_mentions(const Ledger *ledger, int64_t number) {
    RecordKey key = record_key(KEY_MADE, number);
    return max32(table_get(&ledger->mentioned, key.text), 0);
}

int32_t ledger_unit_of(const Ledger *ledger, int64_t number) {
    RecordKey key = record_key(KEY_MADE, number);
    int32_t slot = table_get(&ledger->made, key.text);
    return slot == NONE ? 0 : entry_at(ledger, slot)->unit;
}

/* Without the memory for this, a character only stays loaded. */
void ledger_offer(Ledger *ledger, int32_t unit) {
    const World *world = ledger->world;
    if (unit && world_presence(world, ref_of(world, entity_at(world, unit))) == PRESENCE_AWAY)
        (void)slot_queue_add(&ledger->idle, unit);
}

static void forget_mentions(Ledger *ledger, Mentions *mentions) {
    while (mentions->count) {
        int64_t number = mentions->items[--mentions->count];
        RecordKey key = record_key(KEY_MADE, number);
        int32_t left = table_get(&ledger->mentioned, key.text) - 1;
        if (left)
            (void)table_set(&ledger->mentioned, key.text, left);
        else
            table_remove(&ledger->mentioned, key.text);
        ledger_offer(ledger, ledger_unit_of(ledger, number));
    }
}

/* Those of the text that has just been written, but for a record's own number. */
static bool count_mentions(Ledger *ledger, Mentions *mentions, int64_t own) {
    forget_mentions(ledger, mentions);
    const char *at = buffer_text(&ledger->text);
    for (int64_t number; (number = record_next_mention(&at)) >= 0;) {
        if (number == own || (mentions->count && mentions->items[mentions->count - 1] == number)) continue;
        RecordKey key = record_key(KEY_MADE, number);
        if (!ARRAY_RESERVE(mentions, mentions->count + 1) ||
            !table_set(&ledger->mentioned, key.text, ledger_mentions(ledger, number) + 1))
            return false;
        mentions->items[mentions->count++] = number;
    }
    return true;
}

/* Units */

static void leave_unit(Ledger *ledger, int32_t slot) {
    Entry *entry = entry_at(ledger, slot);
    if (!entry->unit) return;
    entry_at(ledger, entry->previous)->next = entry->next;
    entry_at(ledger, entry->next)->previous = entry->previous;
    entry->unit = 0;
}

static void join_unit(Ledger *ledger, int32_t slot, int32_t unit) {
    Entry *entry = entry_at(ledger, slot), *head = entry_at(ledger, unit);
    entry->unit = unit;
    entry->previous = unit;
    entry->next = head->next;
    head->next = entry_at(ledger, head->next)->previous = slot;
}

bool ledger_enter_made(Ledger *ledger, const Entity *entity) {
    const World *world = ledger->world;
    RecordKey key = record_key(KEY_MADE, made_number(world, entity));
    int32_t slot = slot_of(world, entity);
    if (!entries_reach(&ledger->entities, slot + 1) || !table_set(&ledger->made, key.text, slot))
        return false;
    entry_at(ledger, slot)->stored = true;
    entry_at(ledger, slot)->id = made_number(world, entity);
    return true;
}

bool ledger_open_unit(Ledger *ledger, const Entity *character, const char *name) {
    int32_t slot = slot_of(ledger->world, character);
    char *copy = ledger_enter_made(ledger, character) ? text_copy(name) : NULL;
    if (!copy || !table_set(&ledger->units, name, slot)) {
        free(copy);
        return false;
    }
    leave_unit(ledger, slot);
    Entry *entry = entry_at(ledger, slot);
    entry->name = copy;
    entry->unit = entry->next = entry->previous = slot;
    journal_note(ledger->world, character);
    return true;
}

static void close_unit(Ledger *ledger, int32_t unit) {
    Entry *head = entry_at(ledger, unit);
    while (head->next != unit) {
        journal_note(ledger->world, entity_at(ledger->world, head->next));
        leave_unit(ledger, head->next);
    }
    if (table_get(&ledger->units, head->name) == unit) table_remove(&ledger->units, head->name);
    free(head->name);
    head->name = NULL;
    head->unit = 0;
}

void ledger_forget_made(Ledger *ledger, int32_t slot) {
    if (slot >= ledger->entities.count || !entry_at(ledger, slot)->stored) return;
    Entry *entry = entry_at(ledger, slot);
    RecordKey key = record_key(KEY_MADE, entry->id);
    if (entry->name) close_unit(ledger, slot);
    leave_unit(ledger, slot);
    table_remove(&ledger->made, key.text);
    forget_mentions(ledger, &entry->mentions);
    entry->stored = false;
}

static const char *player_name(const World *world, const Entity *entity) {
    return entity->removed ? NULL : world_player_name(world, ref_of(world, entity));
}

/* What is defined, or has a name, is the world's whoever carries it, since any script may speak of it. */
static const Entity *owner_of(const World *world, const Entity *entity) {
    if (entity->defined || entity->removed) return NULL;
    for (const Entity *holder = entity; !holder->defined && !holder->name;
         holder = entity_at(world, holder->holder))
        if (player_name(world, holder)) return holder;
    const Entity *owner = separate_owner(world, entity);
    return owner && player_name(world, owner) ? owner : NULL;
}

/* Cuts */

typedef struct Cut {
    Ledger *ledger;
    World *world;
    int64_t number;
    Records *records;
} Cut;

static bool put(const Cut *cut, const char *key, const char *owner) {
    const Ledger *ledger = cut->ledger;
    return !ledger->text.failed &&
           records_add(cut->records, &(Record){key, owner, ledger->edition, buffer_text(&ledger->text)});
}

static bool drop(const Cut *cut, const char *prefix, int64_t number) {
    RecordKey key = record_key(prefix, number);
    return records_add(cut->records, &(Record){.key = key.text, .owner = ""});
}

static Buffer *cleared(Buffer *buffer) {
    if (buffer->failed) buffer_free(buffer);
    buffer_cut(buffer, 0);
    return buffer;
}

/* One who is on a page is a part of the world, and must be loaded with it after a kill. */
static bool cut_presence(const Cut *cut, Entry *entry, bool present) {
    if (present == entry->present) return true;
    RecordKey key = record_key(KEY_PRESENT, entry->id), made = record_key(KEY_MADE, entry->id);
    buffer_format(cleared(&cut->ledger->text), "present %s", made.text);
    if (!(present ? put(cut, key.text, "") : drop(cut, KEY_PRESENT, entry->id))) return false;
    entry->present = present;
    return true;
}

static void touch_unit(const Cut *cut, int32_t unit) {
    if (unit) entry_at(cut->ledger, unit)->cut = cut->number;
    ledger_offer(cut->ledger, unit);
}

/* Deletes the record of what has gone from a slot, and ends the unit of what is no longer a character. */
static bool cut_former(const Cut *cut, int32_t slot) {
    Ledger *ledger = cut->ledger;
    Entry *entry = entry_at(ledger, slot);
    const Entity *entity = entity_at(cut->world, slot);
    if (!entry->stored || entity->defined) return true;
    bool gone = entity_is_gone(entity) || made_number(cut->world, entity) != entry->id;
    if (entry->name && (gone || !player_name(cut->world, entity))) {
        if (!cut_presence(cut, entry, false)) return false;
        close_unit(ledger, slot);
        ledger->last_loss = cut->number;
    }
    if (!gone) return true;
    if (!drop(cut, KEY_MADE, entry->id)) return false;
    touch_unit(cut, entry->unit);
    ledger_forget_made(ledger, slot);
    return true;
}

bool ledger_vacate(Ledger *ledger, int64_t next_cut, int32_t slot) {
    return slot >= ledger->entities.count ||
           cut_former(&(Cut){ledger, ledger->world, next_cut, &ledger->extra}, slot);
}

static bool cut_defined(const Cut *cut, const Entity *entity, Entry *entry) {
    Ledger *ledger = cut->ledger;
    if (!write_entity_record(cut->world, entity, cleared(&ledger->text))) return false;
    bool listed = ledger->text.bytes.count != 0;
    if (!listed && !entry->stored) return true;
    buffer_add(cleared(&ledger->key), "@");
    buffer_add_quoted(&ledger->key, key_of(cut->world, entity));
    const char *key = buffer_text(&ledger->key);
    if (ledger->key.failed ||
        !(listed ? put(cut, key, "") : records_add(cut->records, &(Record){.key = key, .owner = ""})))
        return false;
    entry->stored = listed;
    return count_mentions(ledger, &entry->mentions, NONE);
}

static bool cut_owner(const Cut *cut, const Entity *entity) {
    Ledger *ledger = cut->ledger;
    const World *world = cut->world;
    const Entity *owner = owner_of(world, entity);
    int32_t slot = slot_of(world, entity), unit = owner ? slot_of(world, owner) : 0;
    if (owner && (!cut_former(cut, unit) || (!entry_at(ledger, unit)->name &&
                                             !ledger_open_unit(ledger, owner, player_name(world, owner)))))
        return false;
    touch_unit(cut, unit);
    if (entry_at(ledger, slot)->unit == unit) return true;
    touch_unit(cut, entry_at(ledger, slot)->unit);
    leave_unit(ledger, slot);
    if (unit) join_unit(ledger, slot, unit);
    for (int32_t held = entity->first_held; held; held = entity_at(world, held)->next_held)
        journal_note(world, entity_at(world, held));
    return true;
}

static bool cut_made(const Cut *cut, const Entity *entity, Entry *entry) {
    Ledger *ledger = cut->ledger;
    if ((!entry->stored && !ledger_enter_made(ledger, entity)) || !cut_owner(cut, entity)) return false;
    RecordKey key = record_key(KEY_MADE, entry->id);
    return write_entity_record(cut->world, entity, cleared(&ledger->text)) &&
           put(cut, key.text, entry->unit ? entry_at(ledger, entry->unit)->name : "") &&
           count_mentions(ledger, &entry->mentions, entry->id) &&
           cut_presence(cut, entry, entry->name && entity->page);
}

static bool cut_entity(const Cut *cut, int32_t slot) {
    const Entity *entity = entity_at(cut->world, slot);
    Entry *entry = entry_at(cut->ledger, slot);
    /* It will not be noted again until it has stopped and set out anew. */
    if (entity->active) journal_note_move(cut->world, entity);
    if (entity->defined) return cut_defined(cut, entity, entry);
    return cut_former(cut, slot) && (entity_is_gone(entity) || cut_made(cut, entity, entry));
}

static bool cut_run(const Cut *cut, int32_t slot) {
    Ledger *ledger = cut->ledger;
    Entry *entry = &ledger->runs.items[slot];
    const Run *run = saved_run(cut->world, slot);
    if (entry->stored && (!run || run->ref.id != entry->id)) {
        if (!drop(cut, KEY_RUN, entry->id)) return false;
        forget_mentions(ledger, &entry->mentions);
        entry->stored = false;
    }
    if (!run) return true;
    entry->stored = true;
    entry->id = run->ref.id;
    RecordKey key = record_key(KEY_RUN, entry->id);
    return write_run_record(cut->world, run, cleared(&ledger->text)) && put(cut, key.text, "") &&
           count_mentions(ledger, &entry->mentions, NONE);
}

static bool cut_clock(const Cut *cut) {
    Ledger *ledger = cut->ledger;
    ledger->had_messages = cut->world->messages.count > cut->world->delivered;
    return write_clock_record(cut->world, cleared(&ledger->text)) && put(cut, KEY_CLOCK, "") &&
           count_mentions(ledger, &ledger->of_clock, NONE);
}

static void note_all(Ledger *ledger) {
    const World *world = ledger->world;
    ledger->journal.starved = false;
    for (int32_t i = 0; i < world->entities.count; i++) journal_note(world, entity_at(world, i));
    for (int32_t i = 0; i < world->runs.count; i++) journal_note_run(world, (RunRef){.slot = i});
}

bool ledger_cut(Ledger *ledger, int64_t number, int32_t moves, Records *records) {
    World *world = ledger->world;
    Journal *journal = &ledger->journal;
    Cut cut = {ledger, world, number, records};
    if (journal->starved) note_all(ledger);
    for (moves = min32(moves, ledger_moves(ledger)); moves; moves--)
        journal_note(world, entity_at(world, slot_queue_take(&journal->moved)));

    bool ok = keys_prepare(world) && entries_reach(&ledger->entities, world->entities.count) &&
              entries_reach(&ledger->runs, world->runs.count);
    for (int32_t i = 0; ok && i < ledger->extra.list.count; i++)
        ok = records_add(records, &ledger->extra.list.items[i]);
    journal->starved |= !ok;
    if (!ok) return false;
    records_free(&ledger->extra);

    while (ok && slot_queue_count(&journal->changed))
        ok = cut_entity(&cut, slot_queue_take(&journal->changed));
    while (ok && slot_queue_count(&journal->runs)) ok = cut_run(&cut, slot_queue_take(&journal->runs));
    journal->starved |= !ok || !cut_clock(&cut);
    return !journal->starved;
}

bool ledger_has_changes(const Ledger *ledger) {
    const World *world = ledger->world;
    const Journal *journal = &ledger->journal;
    return world &&
           (slot_queue_count(&journal->changed) || slot_queue_count(&journal->runs) || journal->starved ||
            ledger->extra.list.count || ledger->had_messages || world->messages.count > world->delivered);
}

int32_t ledger_changes(const Ledger *ledger) {
    return slot_queue_count(&ledger->journal.changed) + slot_queue_count(&ledger->journal.runs);
}

int32_t ledger_moves(const Ledger *ledger) {
    return slot_queue_count(&ledger->journal.moved);
}

bool ledger_attach(Ledger *ledger, World *world, Error *error) {
    if (!ledger->edition && !ledger_begin_edition(ledger, world, "")) return FAIL_MEMORY(error);
    ledger->world = world;
    world->journal = &ledger->journal;
    note_all(ledger);
    for (int32_t i = 0; i < world->entities.count; i++) {
        Entity *entity = entity_at(world, i);
        Command quit = {.type = COMMAND_QUIT, .target = ref_of(world, entity)};
        if (!entity->defined && !entity_is_gone(entity)) copies_inherit(world, entity);
        if (world_presence(world, quit.target) == PRESENCE_PLAYING && !world_apply(world, &quit, NULL, error))
            return false;
    }
    return true;
}

int32_t ledger_units(const Ledger *ledger) {
    return (int32_t)ledger->units.count;
}

bool ledger_has_unit(const Ledger *ledger, const char *name) {
    return table_get(&ledger->units, name) != NONE;
}

bool ledger_has_made(const Ledger *ledger, const char *key) {
    return table_get(&ledger->made, key) != NONE;
}

int64_t ledger_last_loss(const Ledger *ledger) {
    return ledger->last_loss;
}

int64_t ledger_outdated(const Ledger *ledger) {
    return ledger->outdated;
}
