/* Keeps a world and its records in step: it turns what the journal has noted into records, reads them back,
 * and lets go of characters who are away.
 *
 * A character stays in the world for as long as anything else there refers to a part of its unit, and is
 * loaded with whatever does. So no script can tell who is loaded. */
#ifndef WORLD_SAVE_LEDGER_H
#define WORLD_SAVE_LEDGER_H

#include "world/save/record.h"
#include "world/world.h"

typedef struct Ledger Ledger;

/* NULL when memory runs out. */
Ledger *ledger_create(void);
void ledger_destroy(Ledger *ledger);

/* Makes a world from the world's records and the units that they lead to. It has the definitions and the
 * player of `own`, which is shared. `place` is for faults. It is NULL after recording an error. */
World *ledger_restore(Ledger *ledger, const World *own, const Records *records, const char *place,
                      Faults *faults);

/* The edition that the records were last written under, if the game has changed since; otherwise 0. */
int64_t ledger_outdated(const Ledger *ledger);

/* Begins to follow that world, or else a new one. The next cut writes all of it. */
bool ledger_attach(Ledger *ledger, World *world, Error *error);

/* Adds the units among the records that the world does not have. False after recording an error. */
bool ledger_load(Ledger *ledger, int64_t next_cut, const Records *records, const char *place, Faults *faults);

int32_t ledger_units(const Ledger *ledger);
bool ledger_has_unit(const Ledger *ledger, const char *name);
bool ledger_has_made(const Ledger *ledger, const char *key);

/* The last cut that deleted a character, or 0. What was read before that cut was durable may be wrong. */
int64_t ledger_last_loss(const Ledger *ledger);

/* Whether anything has changed but the clock and where things stand; how many entities and runs have; and
 * how many have moved. */
bool ledger_has_changes(const Ledger *ledger);
int32_t ledger_changes(const Ledger *ledger);
int32_t ledger_moves(const Ledger *ledger);

/* Adds a record for each change, and for up to so many moves. Cuts are numbered upwards. When memory runs out
 * it is false, and what it has added is consistent only with the next cut that succeeds. */
bool ledger_cut(Ledger *ledger, int64_t cut, int32_t moves, Records *records);

/* Lets go of a few characters who are away, and have not changed since the cut `settled`. `just_cut` tells
 * that the world has done nothing since the last cut. */
void ledger_shed(Ledger *ledger, int64_t settled, bool just_cut);

#endif
