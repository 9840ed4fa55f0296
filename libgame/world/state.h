/* All that a world holds. Only world/ sees this.
 *
 * The game, its pages, spots and objects are all entities in one pool. The game is slot 0 and is in no list,
 * so 0 ends every list of slots. Making an entity may move the others. Nothing that can be observed depends
 * on slots: whatever needs an order uses `order`. */
#ifndef WORLD_STATE_H
#define WORLD_STATE_H

#include "base/prefetch.h"
#include "model/field_set.h"
#include "world/change_log.h"
#include "world/world.h"

/* An entity with its place in the order of things. */
typedef struct Ranked {
    int64_t order;
    int32_t slot;
} Ranked;

/* Each block of a page's grid has these lists, so that a search never wades through what it does not want. */
typedef enum Roll { ROLL_ALL, ROLL_SENSORS, ROLL_CHARACTERS, ROLLS } Roll;

typedef struct Link {
    int32_t block, next, previous;
} Link;

/* How large a character is who stands at that height. */
typedef struct Distance {
    Number y, scale;
} Distance;

typedef struct Page {
    int32_t slot, def;
    Size size;
    ChangeLog changes; /* Of all that is seen on it. */
    int32_t population;

    Size blocks;          /* The grid that finds objects by place, in columns and rows. */
    int32_t *block_first; /* By roll and then by rows. Each roll has one block more, for what reaches far. */
    Rect reach;           /* From an anchor, holds the frame of every object that has been here. */
    Number widest;        /* No radius in the blocks of ROLL_CHARACTERS has been more. */
    int32_t watchers;     /* How many sensors here notice more than players. */

    struct Seat *first_seat;  /* In a shared world, the players who are here, */
    struct Run *first_speech; /* and the lines that they all hear. */

    ARRAY(Distance) perspective; /* From the top. */
    Number largest_scale;        /* Of those. */

    uint8_t *own_cells;          /* The walk cells, once play has changed them. */
    uint8_t *laid_cells;         /* Those with what the maps lay over them, once one has. */
    ARRAY(Ranked) maps;          /* Oldest first. */
    WalkMap *map;                /* Made from the cells and bodies on first use, and kept up to date. */
    ARRAY(int32_t) bodies_apart; /* Those that block only some, and are not copies. */
    uint64_t past_revision;      /* What earlier maps counted up to. */
} Page;

/* Refers to a run. An id of 0 is none. */
typedef struct RunRef {
    int32_t slot;
    int64_t id;
} RunRef;

/* What a walk is for. */
typedef struct Errand {
    RunRef run;            /* Waits for its end. */
    Ref target;            /* With none, it is to a point. */
    Vec target_at;         /* Where that was when the way was found. */
    Number gap;            /* It stops once it is this near, unless this is 0. */
    Number enough;         /* It has arrived if it ends this near. */
    int32_t aims;          /* How often it has set out again after a target that moved. */
    int64_t aimed, dodged; /* The ticks at which it last did so, and stepped round somebody. */
    int64_t cause;
    bool idle;  /* It comes of following, wandering or patrolling, and gives way to all else. */
    bool tells; /* A player asked for it, and is told if there is no way. */
} Errand;

typedef struct Walk {
    Vec heading; /* Not zero while steering, which has no path. */
    Path path;
    int32_t leg;       /* It is between this point of the path and the next, */
    Number along;      /* and this far from the first. */
    Vec goal;          /* What was asked for. */
    bool reaches;      /* Whether the path ends there. */
    uint64_t revision; /* Of the walk map, when the path was found. */
    uint64_t sure; /* 0, or 1 more than a revision at which the rest of this leg needs no test. A cache. */
    int32_t carry; /* Sixtieths of the least step, left over from earlier ticks. */
    Errand errand;
} Walk;

/* The definition that an entity was made from. */
typedef enum OriginType { FROM_NOTHING, FROM_OBJECT, FROM_PROTOTYPE, FROM_PAGE } OriginType;

typedef struct Origin {
    OriginType type;
    int32_t index, part; /* `part` is among what that carries, or NONE. */
} Origin;

/* A sensor has noticed the entity that holds this: within a radius, or with 0 in its area. */
typedef struct Contact {
    Ref sensor;
    Number radius;
} Contact;

typedef ARRAY(Contact) Contacts;

typedef struct Entity {
    /* What drifting needs comes first, as far as the first link's block, and then what being seen needs. */
    Vec at, velocity;
    Walk *walk;
    Page *page;    /* The one that it lies on, or is. */
    int64_t order; /* How many objects were made before it. The game and its pages come before all. */
    uint8_t carry_x, carry_y; /* As in Walk. */
    bool special;             /* Its moving matters to more than the eye. See page_refresh(). */
    bool is_shot;
    bool on_path; /* It has a `path`, and is not at its end. */
    bool apart;   /* Not all players perceive it alike. See separate/separate.h. */
    bool resting; /* It is a pattern, or a copy whose player is elsewhere. */
    Link links[ROLLS];
    /* NULL for a free slot, and for a shell: what stays of a defined entity that has died. */
    const Kind *kind;
    int32_t image;
    int32_t action; /* Among the image's, or NONE. */
    uint32_t generation;
    int32_t fixed_frame, layer;
    bool visible;
    bool detailed;                 /* Its figure has a Detail. */
    bool action_held, action_once; /* The action shows only its first frame, or stays at its last. */
    int64_t action_start;

    char *name, *title;
    int32_t holder, first_held, next_held,
        previous_held;     /* A removed entity keeps its page as holder, unlisted. */
    int32_t next_namesake; /* Or, in a free slot, the next free one. */
    int32_t prototype;
    Origin origin;
    bool defined; /* It is the very one that its origin defines, and not a copy made in play. */
    bool active;  /* It is in the world's list of those that move. */
    bool removed, has_body, has_side, is_player, is_worn;
    int32_t pins; /* How many runs and messages keep it from going, once it is removed. */
    Facing facing;
    Number speed, radius;
    Rect area; /* From the pixel that it stands on. */
    Params params;
    Params traits;    /* The fields that have no member here, where play has set them. */
    Params listens;   /* The messages that the host hears here, as true. */
    FieldSet written; /* Those that play has set. */
    Detail *looks;    /* NULL if they are plain. */

    const ScriptDef *scripts;
    int32_t script_count, speaking;
    int64_t born;
    uint64_t every_busy; /* A bit for each `every` whose last run is going. */
    struct Run *first_run;
    struct Seat *seat; /* If it is a player of a shared world. */
    RunRef viewer;     /* Waits for its image to play to the end. */

    bool stirred, notices_all; /* It is in the world's list of those that sensors have yet to look at. */
    Vec stirred_from;          /* Where it has come from without a leap. */
    int64_t cause;             /* Of that move; or, for a shot, of its flight. */
    Number sense_reach;        /* 0 unless it is a sensor. */
    Vec sensed_at;
    Contacts contacts;      /* In the order of their sensors. */
    Ref whose;              /* The one player for whom it exists; for a pattern, the game. */
    struct Shares *shares;  /* What it keeps of things that are separate or come back; or NULL. */
    bool varies;            /* Some of its values are separate. */
    uint64_t every_resting; /* A bit for each `every` that has no timer, since it came due in a rest. */
    Rect laid;              /* The walk cells that it covers, if it is a map, */
    int32_t ground;         /* and with what. */
    struct Glide *glide;    /* Its path, laid out; or NULL. */
    Number travelled;       /* In this round of that, in sixtieths. */
} Entity;

typedef struct Message {
    const char *name;
    Ref target, sender, player;
    Params params;
    int64_t cause;
    bool act;  /* A player's: it goes on to the page and the game, and has an effect if nobody handles it. */
    bool pins; /* It keeps its target from going. */
    bool counts_name; /* Its name is a SharedText's, and not one of the engine's. */
} Message;

/* One playing of a sound. */
typedef struct Track {
    int64_t id;
    int32_t sound;
    SoundGroup group;
    int64_t cue, cued_at; /* It was so many microseconds in at that tick. */
    bool running, loops;

    Number fade_from, volume;     /* It goes from one to the other */
    int64_t fade_start, fade_end; /* between these ticks, */
    bool stops;                   /* and may end there. */

    Ref source;  /* It is heard only where this is; with none, everywhere. */
    bool placed; /* It comes from the very place of that, or if that is a page from `at`. */
    Vec at;
    Number reach;

    Ref owner, player; /* Who is told of its end, and on whose behalf. */
    int64_t line;      /* The run whose spoken line it is, or 0. */
    bool of_page;      /* It is, or was, the music of the page in view. */
    bool skipped;      /* It began in a skipped cut-scene, so views leave it out. This is not saved. */
} Track;

enum { FINISHED_TRACKS = 8 };

typedef enum TimerType {
    TIMER_CUE,
    TIMER_PLAY,
    TIMER_PLAYBACK,
    TIMER_TRACK,
    TIMER_RUN,
    TIMER_EVERY,
    TIMER_KIND,
    TIMER_THINK,
    TIMER_SKIP,
    TIMER_ADVANCE,
    TIMER_LEAVE,
    TIMER_RETURN
} TimerType;

/* Timers are never taken back: one that is out of date does nothing. */
typedef struct Timer {
    int64_t due, order; /* `order` is its entity's, or its run's or its track's id. */
    TimerType type;
    int32_t slot, index; /* `index` is among its entity's `every` handlers. */
} Timer;

/* Timers that come in order hang one behind another, and the heap holds only the first of each such chain. */
typedef struct TimerLink {
    Timer timer;
    int32_t next; /* In its chain, or among those that are free. Link 0 is never used, and ends both. */
} TimerLink;

typedef struct TimerChain {
    int64_t due; /* Of its first. */
    int32_t first;
} TimerChain;

enum { TIMER_TAILS = 64 };

typedef struct Timers {
    ARRAY(TimerLink) links;
    ARRAY(TimerChain) heap;
    int32_t first_free, count, to_sweep;
    int32_t tails[TIMER_TAILS]; /* By the remainder of a tick: the last link that was added for it, or 0. */
} Timers;

/* So many ended runs, and so many arrays of parameters, are kept to be used again. */
enum { MOST_SPARES = 65536 };

struct World {
    const GameDef *game;
    int64_t tick, made, defined_count;
    uint64_t random;
    uint64_t stirrings; /* Counts all that may change what a script draws or binds. It is not saved. */
    bool begun;         /* Until then, what a host makes is a part of the definitions. */
    bool restoring;     /* A save is being read, so changes set nothing off. */
    bool separating;    /* It is shared, so what its author made separate is. */
    bool starved;       /* Memory ran out for something that could not fail. */

    ARRAY(Entity) entities;
    int32_t first_free, object_count;
    ARRAY(Page *) pages; /* As in the definitions. */
    Table names;         /* To the first of the entities with that name, living or not. */

    struct Seats *seats; /* NULL unless it is shared, and then it has no `player`. */
    Ref player;
    int32_t page_in_play;  /* NONE until there is a page. */
    Vec last_focus;        /* Where the camera stays while there is no player to follow. */
    Transition transition; /* For views alone. It is not saved. */

    ARRAY(Ranked) active; /* With room for every entity. Some may have stopped since the last tick. */
    bool active_unsorted;
    ARRAY(Ranked) stirred;
    ARRAY(int32_t) gone; /* Entities to free at the next tick. With room for all that are removed. */
    int32_t dying;
    Timers timers;

    ARRAY(Message) messages;
    int32_t delivered;          /* Of those. */
    ARRAY(Params) spare_params; /* Empty. */
    Params spellings;           /* Holds names that hosts have sent, so that they need not be copied again. */
    int64_t posted, steps;      /* By handlers, in this tick. */

    ARRAY(struct Run *) runs; /* By slot; NULL if it is free. */
    ARRAY(int32_t) free_runs;
    ARRAY(struct Run *) spare_runs;
    ARRAY(struct Run *) attended; /* Those that concern a player, in no order. */
    int32_t sound_waiters;        /* How many of those wait for a sound to end. */
    int64_t runs_begun;
    int64_t causes, cause;  /* Each act of a player has a number, which all that it sets off bears. */
    Ref actor, acting;      /* The `self` and `player` of the run that is going. */
    const Routine *culprit; /* The last to have set something off, in this tick, */
    Ref culprit_self;       /* and whose it is. */
    Table snippet_sources;
    ARRAY(struct Program *) snippets;

    ARRAY(Track) tracks; /* By id. */
    int64_t tracks_begun;
    Track finished[FINISHED_TRACKS]; /* Some of the last, for views alone. They are not saved. */

    struct Lineage *lineage; /* NULL until anything is separate, or comes back. */
    struct Keys *keys;
    struct Journal *journal; /* Borrowed, or NULL. */
    Error error;             /* For the run that is going. */
    WorldHost host;
    const struct Stage *stage; /* What scripts act through. The solver puts one in that watches them. */
};

static inline Entity *entity_at(const World *world, int32_t slot) {
    return &world->entities.items[slot];
}

static inline int32_t slot_of(const World *world, const Entity *entity) {
    return (int32_t)(entity - world->entities.items);
}

/* As far as drifting needs it, or else being seen. */
static inline void entity_prefetch(const World *world, int32_t slot, bool to_see) {
    const Entity *entity = entity_at(world, slot);
    PREFETCH(entity);
    PREFETCH(&entity->links[ROLL_ALL].block);
    if (to_see) PREFETCH(&entity->action_once);
}

static inline Ref ref_of(const World *world, const Entity *entity) {
    return entity ? (Ref){slot_of(world, entity), entity->generation} : (Ref){0};
}

/* NULL for nothing, and for what no longer exists. */
static inline Entity *entity_of(const World *world, Ref ref) {
    if (ref.slot < 0 || ref.slot >= world->entities.count) return NULL;
    Entity *entity = entity_at(world, ref.slot);
    return entity->kind && entity->generation == ref.generation ? entity : NULL;
}

/* A host can read what has gone until the next tick, but within the world it is no more. */
static inline bool entity_is_gone(const Entity *entity) {
    return !entity->kind || (entity->removed && !entity->pins);
}

static inline Entity *entity_living(const World *world, Ref ref) {
    Entity *entity = entity_of(world, ref);
    return entity && !entity_is_gone(entity) ? entity : NULL;
}

/* NULL too for what has been removed, and has not gone yet. */
static inline Entity *entity_present(const World *world, Ref ref) {
    Entity *entity = entity_of(world, ref);
    return entity && !entity->removed ? entity : NULL;
}

static inline const ImageDef *image_of(const World *world, const Entity *entity) {
    return entity->image == NONE ? NULL : &world->game->images.items[entity->image];
}

/* Passes `ok` on. If it is false, the tick or command that is going on ends in an error. */
static inline bool world_got(World *world, bool ok) {
    world->starved |= !ok;
    return ok;
}

static inline void world_report(const World *world, Report report) {
    if (!report.cause) report.cause = world->cause;
    if (world->host.report && !world->restoring) world->host.report(world->host.context, &report);
}

/* While it is `restoring`, nothing is born and nothing begins. */
World *world_build(const GameDef *game, bool restoring, Error *error);

/* From `low` to `high`, both included. */
int64_t world_random(World *world, int64_t low, int64_t high);

/* To the nearest, and at least one. */
static inline int64_t ticks_of(Number seconds) {
    return max64((seconds * TICKS_A_SECOND + NUMBER_ONE / 2) / NUMBER_ONE, 1);
}

static inline int64_t ticks_of_fade(Number seconds) {
    return seconds ? ticks_of(seconds) : 0;
}

#endif
