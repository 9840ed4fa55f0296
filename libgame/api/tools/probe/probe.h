/* What the files of this folder share. */
#ifndef API_TOOLS_PROBE_PROBE_H
#define API_TOOLS_PROBE_PROBE_H

#include <libgame-tools/probe.h>

#include "api/tools/probe/slice.h"
#include "base/hash.h"
#include "play/text_play.h"
#include "world/entity.h"
#include "world/fields.h"
#include "world/handlers.h"
#include "world/player.h"

/* An outcome, with what it points to. */
typedef struct Account {
    gmt_outcome outcome;
    Buffer snapshot, commands, faults, doubts, ending, deeds, gains, page;
    ARRAY(gmt_fact) facts;
    ARRAY(uint64_t) reads;
    ARRAY(gmt_thing) things;
    ARRAY(gmt_act) acts;
    ARRAY(int32_t) rough;
} Account;

/* How long a run's wait has to go when the act is over. */
typedef struct Pause {
    int64_t run, ticks;
} Pause;

typedef ARRAY(uint64_t) Hashes;
typedef ARRAY(const char *) Texts;

struct gmt_probe {
    Stage stage; /* First, so that a world leads to its probe. */
    GameDef *game;
    Slice slice;
    Arena arena;
    bool *exact; /* By page. */
    ARRAY(gmt_goal) goals;
    ARRAY(const void *) goal_defs;
    ARRAY(FieldId) kept_fields; /* Those that scripts set, and that matter. */
    Table regions;              /* Those that have been found, by the ground and the point. */

    ARRAY(Point) points; /* The zones of pages, which that table leads to as well. */

    /* What the scripts take up. */
    ARRAY(gmt_act) bare_acts;
    Texts keys, answers;
    Table filters, page_handlers, page_functions;
    gmt_thing usual; /* What the game's and the pages' handlers offer on everything. */
    bool *doubles;   /* By object: another stands for it when items are tried. */
    Buffer doubts;
    int64_t idle_ticks;
    bool watchers, followers, blows;
    bool outfits; /* Something is equipped as it is got. */

    /* The act that is being played. */
    World *world;
    TextPlay *play;
    Account *account;
    const gmt_dice *dice;
    int32_t draws;
    ARRAY(Pause) pauses;
    ARRAY(int32_t)
    placed;              /* Pages where something was put by the player, or the ground changed round them. */
    uint32_t read_kinds; /* All of these have been read. */
    bool binding;        /* What interfaces show is being watched. */
    bool failed;
};

typedef struct gmt_probe Probe;

#define EACH_ENTITY(entity, world)                                                                           \
    for (Entity * (entity) = (world)->entities.items;                                                        \
         (entity) < (world)->entities.items + (world)->entities.count; (entity)++)

static inline void probe_got(Probe *probe, bool ok) {
    probe->failed |= !ok;
}

static inline Entity *probe_player(const Probe *probe) {
    return entity_present(probe->world, probe->world->player);
}

static inline Value ending_reached(const World *world) {
    return trait(world, player_actor(world, world->player), FIELD_ENDING);
}

static inline bool has_ended(const World *world) {
    return ending_reached(world).type != VALUE_NONE;
}

/* probe.c. With a routine, the doubt begins with its file and line. */
void probe_doubt(Probe *probe, const Routine *routine, int32_t line, const char *format, ...)
    PRINTF_LIKE(4, 5);
void probe_want_exact(Probe *probe, const Page *page);

/* facts.c */

/* All that were made in play from one prototype share a single variable, for each of these. */
typedef enum Part { PART_STATE = 1, PART_LIFE, PART_CHOSEN, PART_PARAM, PART_GROUND, PART_SORT } Part;

uint64_t variable_of(const Probe *probe, const Entity *entity, Part part, const char *name);
uint64_t variable_of_sort(int32_t prototype);

/* The same in any world that is in the same state. */
uint64_t identity_of(const Probe *probe, const Entity *entity);

bool is_sensor(const Entity *entity);
bool is_mover(const World *world, const Entity *entity);
bool run_matters(const Probe *probe, const Run *run);

/* Of all that blocks or notices on a page. `parts` may be NULL, or gets a hash for each body and one for the
 * cells. */
uint64_t ground_hash(Probe *probe, const Page *page, Hashes *parts);
void facts_prepare(Probe *probe);
void facts_list(Probe *probe);

/* reads.c: each notes variables as read. */

void read_variable(Probe *probe, uint64_t variable);
void read_part(Probe *probe, const Entity *entity, Part part, const char *name);

/* All of a kind with any of these traits, there now or not. */
void read_all(Probe *probe, uint32_t traits);

/* All that a value which is given as an item may stand for. */
void read_sort(Probe *probe, Value sort);

/* All that can be worn in place of something else. */
void read_outfit(Probe *probe);

/* Where it is, and the ground there. */
void read_place(Probe *probe, const Entity *entity);

/* What the engine looks at by itself. The first is called before an act, and the second after it. */
typedef struct Before {
    Hashes grounds, bodies;
    ARRAY(int32_t) living;
    const Page *page;
    Ref player;
} Before;

void reads_begin(Probe *probe, Before *before);
void reads_finish(Probe *probe, Before *before);

/* spy.c */
Stage spy_stage(void);
void spy_deed(Probe *probe, const char *format, ...) PRINTF_LIKE(2, 3);

/* study.c */
void study_game(Probe *probe);

/* offers.c: the first adds the acts that some scripts handle. */
void offers_take_up(const Probe *probe, const ScriptDef *scripts, int32_t count, gmt_thing *thing);
void offers_list(Probe *probe);

enum { COPIES_TRIED = 8, WIDGETS_APART = 1 << 16 };
extern const char *const bare_words[4];

/* commands.c: spells an act, and notes what deciding that reads. False if it cannot be done. */
bool command_spell(Probe *probe, const gmt_act *act, Buffer *line);

/* places.c: those round an object that notices, or the zones of a page. */
int32_t places_count(Probe *probe, const Entity *entity);
bool places_find(Probe *probe, const Entity *entity, int32_t number, Point *point);

/* time.c */

typedef struct Timing {
    uint64_t which, when; /* Hashes of the timers that matter, without and with how long they have to go. */
    int64_t next;         /* Ticks until the first, or NEVER. */
    int32_t count;
} Timing;

Timing time_survey(const Probe *probe);

/* Stops every timer but those that are due in so many ticks; with `idle`, those that do not matter go on. */
void time_hold(Probe *probe, int64_t ticks, bool idle);

void time_note_wait(Probe *probe, const Run *run);

/* Sets them as if only that long had passed since `start`. */
void time_release(Probe *probe, int64_t start, int64_t ticks);

#endif
