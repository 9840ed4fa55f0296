/* What a ledger knows of the records of all that is loaded. Only its own files see this. */
#ifndef WORLD_SAVE_ENTRIES_H
#define WORLD_SAVE_ENTRIES_H

#include "world/journal.h"
#include "world/save/ledger.h"
#include "world/save/restoring.h"

typedef ARRAY(int64_t) Mentions;

/* The record that was last written for a slot. Zeroed is none. */
typedef struct Entry {
    bool stored;
    int64_t id;        /* A run's, or the number of what was made in play. */
    Mentions mentions; /* The numbers of what it refers to. */

    int32_t unit;           /* The slot of the character that it belongs to, or 0. */
    int32_t next, previous; /* In a ring of that unit's members. */

    char *name;   /* These are a character's own. */
    int64_t cut;  /* The last that changed its unit. */
    bool present; /* A record of the world's says that it is on its page. */
} Entry;

typedef ARRAY(Entry) Entries;

struct Ledger {
    World *world;
    Journal journal;
    Entries entities, runs; /* By slot. */
    Mentions of_clock;
    bool had_messages; /* The clock's record lists some. */

    Table made;      /* Slots, by key. */
    Table units;     /* Slots, by name. */
    Table mentioned; /* How often, by key. */
    SlotQueue idle;  /* Characters who may be ready to be let go of. */
    int64_t last_loss;

    int64_t edition, outdated;
    ARRAY(Params) renames; /* Those that each edition knew of, from the first. */
    Records extra;         /* They go ahead of the next cut. */
    Notes noted;           /* All zero between loads. */
    Buffer text, key;
};

static inline Entry *entry_at(const Ledger *ledger, int32_t slot) {
    return &ledger->entities.items[slot];
}

/* Of what was made in play: how often records refer to it, and the character whose unit it is in or 0. */
int32_t ledger_mentions(const Ledger *ledger, int64_t number);
int32_t ledger_unit_of(const Ledger *ledger, int64_t number);

/* Has ledger_shed() look at a unit, if its player is away. */
void ledger_offer(Ledger *ledger, int32_t unit);

/* Each is false when memory runs out. */
bool entries_reach(Entries *entries, int32_t count);
bool ledger_enter_made(Ledger *ledger, const Entity *entity);
bool ledger_open_unit(Ledger *ledger, const Entity *character, const char *name);

/* Has the next cut delete the record of what has gone from a free slot, so that another can be entered there.
 */
bool ledger_vacate(Ledger *ledger, int64_t next_cut, int32_t slot);

/* Its record is left as it is. */
void ledger_forget_made(Ledger *ledger, int32_t slot);

/* Begins an edition, unless `last` is the text of one with the same definitions. */
bool ledger_begin_edition(Ledger *ledger, World *world, const char *last);

#endif
