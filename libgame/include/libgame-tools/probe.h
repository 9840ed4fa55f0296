/* For the solver: plays one act on a snapshot of a game, and tells what it read and what came of it. Not
 * installed. A probe is for one thread at a time, and must go before its game does or is changed. */
#ifndef LIBGAME_TOOLS_PROBE_H
#define LIBGAME_TOOLS_PROBE_H

#include <libgame/engine.h>
#include <stdbool.h>

typedef struct gmt_probe gmt_probe;

/* A state is the values of its variables, and both are hashes. One that is not listed has the value 0. */
typedef struct gmt_fact {
    uint64_t variable, value;
} gmt_fact;

enum {
    GMT_MODE = 1, /* Who plays, what waits, and the ending. Every act reads it. */
    GMT_SCENE,    /* The player's page and close-up. */
    GMT_STAND,    /* Where the player is on that page. */
    GMT_CLOCK     /* How long each timer has to go. */
};

typedef enum gmt_verb {
    /* Those that have a target. */
    GMT_CLICK,
    GMT_TALK,
    GMT_LOOK,
    GMT_USE,
    GMT_WALK,
    GMT_SKIRT, /* Walks to one of its places: round what it notices, or for a page within that. */
    GMT_ATTACK,
    GMT_DROP,
    GMT_EQUIP,
    GMT_UNEQUIP,
    /* Those that have only a number. */
    GMT_CHOOSE,
    GMT_ANSWER,
    GMT_PRESS,
    GMT_WIDGET,
    GMT_WORD, /* Such as `close`. */
    GMT_WAIT, /* For the next timer that matters. */
    GMT_IDLE  /* For those that do not. */
} gmt_verb;

typedef struct gmt_act {
    gmt_verb verb;
    int32_t number;
    uint64_t target, item; /* Things, or 0. */
} gmt_act;

enum { GMT_SORT_WORDS = 4, GMT_MOST_DRAWS = 6 };

/* What can be acted on while its holder is the scene or the actor. It follows from its variable's value. */
typedef struct gmt_thing {
    uint64_t variable, id, holder;
    bool carried;
    int32_t places;
    uint32_t verbs;                                     /* A bit for each that may do something. */
    uint64_t is[GMT_SORT_WORDS], takes[GMT_SORT_WORDS]; /* An item is worth using on it if these meet. */
} gmt_thing;

/* What each `random` that matters gives, counted from its lowest. */
typedef struct gmt_dice {
    uint8_t faces[GMT_MOST_DRAWS];
} gmt_dice;

typedef struct gmt_spot {
    const char *file; /* NULL, or it lasts as long as the game. */
    int32_t line, column;
} gmt_spot;

/* A handler that changed something. */
typedef struct gmt_culprit {
    uint64_t id; /* The same for one handler of one object; 0 for none. */
    gmt_spot place;
} gmt_culprit;

/* Each text of several lines ends each in a newline. */
typedef struct gmt_outcome {
    bool refused; /* Then only the reads and the doubts are given. */
    const char *snapshot, *commands, *faults;
    const char *doubts; /* Sentences: what went on that the variables do not cover. */
    const char *ending; /* Or NULL. */
    uint64_t hash;      /* As gm_game_hash() gives, if it was played with no dice. */

    const gmt_fact *facts;
    const uint64_t *reads; /* With all that it may have written. One may come twice. */
    const gmt_thing *things;
    const gmt_act *acts;  /* Those with no target. They follow from GMT_MODE, */
    uint64_t actor;       /* as does this, which is 0 if no act with a target is allowed. */
    uint64_t scene;       /* It follows from GMT_SCENE. */
    const int32_t *rough; /* Pages on which the player's very position turns out to matter. */
    int32_t fact_count, read_count, thing_count, act_count, rough_count;
    gmt_dice sides; /* How many faces each draw had; 0 past the last. */

    const char *deeds; /* Such as "uses up the rope", with commas between. */
    const char *gains, *page;
    gmt_culprit own;    /* The handler or the option that the act ran. */
    gmt_culprit sensor; /* The last that was set off on the way. */
} gmt_outcome;

gmt_probe *gmt_probe_open(gm_engine *engine, gm_handle game);
void gmt_probe_close(gmt_probe *probe);

/* From now on GMT_STAND on that page is the very position, and not the region. */
void gmt_probe_refine(gmt_probe *probe, int32_t page);

/* With no snapshot it plays the opening, and takes no act. With `dice`, timers stand still but for a wait;
 * without, all is as in play. NULL when memory runs out. */
gmt_outcome *gmt_probe_play(gmt_probe *probe, const char *snapshot, const gmt_act *act, const gmt_dice *dice);
void gmt_outcome_free(gmt_outcome *outcome);

typedef enum gmt_goal_kind { GMT_GOAL_ENDING, GMT_GOAL_PAGE, GMT_GOAL_ITEM } gmt_goal_kind;

typedef struct gmt_goal {
    gmt_goal_kind kind;
    const char *name;
    gmt_spot place;
    bool reached; /* In anything that this probe has played. */
} gmt_goal;

/* The same list for every probe of a game. */
const gmt_goal *gmt_probe_goals(const gmt_probe *probe, int32_t *count);

#endif
