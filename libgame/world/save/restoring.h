/* What the parts of reading a save share. A fresh world is built from the definitions, and each line is then
 * laid over it by the same means that play uses, with the same checks: so a save can do nothing that a script
 * could not. */
#ifndef WORLD_SAVE_RESTORING_H
#define WORLD_SAVE_RESTORING_H

#include "world/fields.h"
#include "world/runs.h"
#include "world/save/notation.h"

enum { WAITING_OP_COUNT = OP_JOIN + 1 };

/* The names of the instructions that a run can be at while it waits. */
extern const char *const waiting_ops[WAITING_OP_COUNT];

/* Whether a save keeps the field as a value of its own, and not as a trait or within another line. */
static inline bool field_is_member(FieldId id) {
    return fields[id].set && !(fields[id].flags & FIELD_TRAIT) && id != FIELD_X && id != FIELD_Y &&
           id != FIELD_PLAYER;
}

/* The same for routines that have the same text and context. */
typedef struct RoutineKey {
    char text[40];
} RoutineKey;

RoutineKey routine_key(const Routine *routine);

/* What the save has said of an entity, to be acted on once all is read. */
typedef struct Noted {
    bool listed, placed, withdrawn, stale;
    int64_t since;
    int32_t first_holder; /* Where the definitions put it, once it is `placed`. */
    Vec first_at;
} Noted;

typedef ARRAY(Noted) Notes; /* By slot. */

typedef struct Source {
    Program *program; /* As it was read from the save, or NULL if it no longer can be. */
    char *cause;      /* Then, why not. */
} Source;

typedef struct Restoring {
    Reader reader;
    World *world;
    bool with_host, edited; /* Whether the game is not what it was. */
    bool past_made;         /* All that was made in play comes before any other line. */
    int64_t made;
    Notes noted;

    /* For records. */
    bool partial;         /* It adds to a world in play, */
    ARRAY(int32_t) slots; /* and has made these. */
    bool is_character;    /* The record is a player's. */
    int32_t first_source; /* Each numbers its own. */

    /* What the lines that follow belong to: one of these, or with none something that has been left out. */
    Entity *entity;
    Run *run;
    Params *carried;
    Ref carried_for;
    char lost[200]; /* An object that is no longer there, until that has been reported. */

    ARRAY(Source) sources;
    Table run_slots; /* By id. */

    bool functions_listed;
    ARRAY(const Routine *) functions; /* All the game's, */
    Table function_places;            /* and where each is among them, by routine_key(). */
} Restoring;

/* The steps, in order. Each records a failure in the reader, or in the world as starving. */
void restoring_begin(Restoring *restoring, World *world, Place place, Faults *faults);
bool restore_renames(Restoring *restoring);
bool restore_identity(Restoring *restoring);
bool restore_clock(Restoring *restoring);
void restore_line(Restoring *restoring);
void restoring_finish(Restoring *restoring);
void restoring_free(Restoring *restoring);

/* Has `noted` cover every slot. False when memory runs out. */
bool restoring_reach(Restoring *restoring);

/* Fails unless the line that has been read begins with that word. */
bool restore_expect(Reader *reader, const char *word);

/* The entities that are being restored. */
static inline int32_t restoring_count(const Restoring *restoring) {
    return restoring->partial ? restoring->slots.count : restoring->world->entities.count;
}

static inline Entity *restoring_entity(const Restoring *restoring, int32_t index) {
    return entity_at(restoring->world, restoring->partial ? restoring->slots.items[index] : index);
}

/* Says what could not be kept. */
void restoring_report(Restoring *restoring, const char *format, ...) PRINTF_LIKE(2, 3);

/* Says so if the line refers to what is no longer in the game. `what` of `owner` holds that. */
void restoring_report_missing(Restoring *restoring, const char *what, const Entity *owner);

static inline Noted *noted_of(const Restoring *restoring, const Entity *entity) {
    return &restoring->noted.items[slot_of(restoring->world, entity)];
}

/* Each takes the line if it is one of its own. */
bool restore_entity_line(Restoring *restoring);
bool restore_run_line(Restoring *restoring);
bool restore_track_line(Restoring *restoring);

/* Writes the lines that the last of those takes. */
void write_tracks(Writer *writer);

/* The lines of what an entity keeps of things that are separate or come back. */
void write_shares(Writer *writer, const Entity *keeper);
void restore_copy(Restoring *restoring, Entity *keeper);
void restore_own(Restoring *restoring, Entity *keeper);

/* What a saved parameter of that entity is now named. */
const char *restored_param_name(Restoring *restoring, const Entity *entity, const char *name);

/* NULL if a save has nothing of the run in that slot. */
const Run *saved_run(const World *world, int32_t slot);

/* Each adds the text of a record, which for an entity may be none. False when memory runs out. */
bool write_edition_record(const World *world, Buffer *text);
bool write_clock_record(const World *world, Buffer *text);
bool write_entity_record(const World *world, const Entity *entity, Buffer *text);
bool write_run_record(const World *world, const Run *run, Buffer *text);

/* Ends the run whose lines were being read, if there is one. */
void restore_run_end(Restoring *restoring);
Run *restored_run(const Restoring *restoring, int64_t number);

void restore_entities_finish(Restoring *restoring);
void restore_runs_pin(Restoring *restoring);
void restore_runs_finish(Restoring *restoring);

#endif
