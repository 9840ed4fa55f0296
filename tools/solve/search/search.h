/* What the files of the search share. docs/architecture.md tells how it works.
 *
 * A fact is a variable with one of its values, and a state is the facts in which it differs from the start.
 * A rule is what an act does wherever the facts that it read hold. All of these go by their numbers. */
#ifndef SOLVE_SEARCH_SEARCH_H
#define SOLVE_SEARCH_SEARCH_H

#include <libgame-tools/coverage.h>
#include <libgame-tools/probe.h>

#include "../solve.h"
#include "base/buffer.h"
#include "base/workers.h"
#include "diagram.h"

/* The first variables. */
enum { MODE, SCENE, STAND, CLOCK, FIXED_VARIABLES };

typedef struct Variable {
    int32_t initial; /* A fact. */
    int32_t level;   /* In the diagrams, or NONE. */
    int32_t visit;
    bool varies, holds; /* Some value of it has things. */
} Variable;

typedef struct Fact {
    int32_t variable;
    int32_t first_thing, thing_count;
    bool told;       /* What follows from it is known: */
    uint64_t holder; /* the actor of a mode, or the scene; */
    const gmt_act *acts;
    int32_t act_count;
    const char *ending;
} Fact;

typedef struct Thing {
    gmt_thing is;
    int32_t fact;
} Thing;

typedef struct Act {
    gmt_act act;
    Ints read_sets; /* Lists of variables, in `lists`. */
    Ints rules;     /* The first for each set of facts. */
    int32_t batch;  /* The last in which it had a task. */
} Act;

typedef struct Rule {
    int32_t act;
    gmt_dice dice;
    int32_t needs;   /* The act and then facts, in `cubes`. */
    int32_t changes; /* Pairs of facts, from and to, in `lists`. */
    int32_t next;    /* What other dice make of the same facts, or NONE. */
    int32_t witness; /* The state in which it was learnt. */
    int32_t uses;
    bool doubtful;
    bool free;            /* It changes only where the player is, or what they are asked. */
    uint64_t deed;        /* The same for those that change the same by the same handler. */
    uint64_t own, sensor; /* The same for those that an author would call one step, or one trigger; or 0. */
} Rule;

typedef struct State {
    const char *snapshot;        /* Or NULL. */
    int32_t parent, rule;        /* By which that was made. */
    int32_t visit, place, batch; /* For walks over the states. */
} State;

typedef struct Slip {
    const char *text; /* How a fault in a script begins: its place. */
    Ints rules;       /* That meet it. */
    bool opening;
} Slip;

typedef struct Trial {
    gmt_dice dice;
    gmt_outcome *outcome;
} Trial;

typedef struct Task {
    int32_t state, act, rule; /* With a rule, only its dice are tried. */
    ARRAY(Trial) trials;
    gmt_dice dice; /* The next to try. */
    bool done, failed, unfinished;
} Task;

typedef struct Hand {
    gm_engine *engine;
    gm_handle game;
    gmt_probe *probe;
} Hand;

typedef enum Aim { AIM_ENDING, AIM_DEAD_END, AIM_FAULT } Aim;

/* Something to find a walkthrough for. */
typedef struct Quest {
    Aim aim;
    int32_t subject; /* The fact of an ending, or a slip. */
    Ints rules;      /* One of these is the last step, */
    Set from;        /* taken in one of these states. */
    Ints plan;       /* Rules, from the start. */
    uint64_t harm;   /* Of a dead end: a rule's `own` or `sensor`. */
    bool planned;
} Quest;

/* One state of a real game, in a replay. */
typedef struct Attempt {
    int32_t parent, step, cost, state;
    gmt_outcome *outcome;
    bool borrowed; /* The outcome is its parent's. */
    bool planned;  /* It came of the plan's step before `step`. */
    bool tried;
} Attempt;

typedef struct Search {
    Guard guard; /* First, so that it leads to the search. */
    const SolveOptions *options;
    Findings *findings;
    int64_t began, told;
    double share; /* Of the limits that may be used so far; 0 for none. */

    ARRAY(Hand) hands;
    Workers *workers;
    ARRAY(Task) tasks;
    gmt_outcome *opening;
    gmt_coverage *coverage;
    bool refined; /* All that was learnt must be learnt again. */

    Arena arena;
    Pool variable_keys, fact_keys, act_keys, cubes, lists, state_keys;
    ARRAY(Variable) variables;
    ARRAY(Fact) facts;
    ARRAY(Thing) things;
    ARRAY(Act) acts;
    ARRAY(Rule) rules;
    ARRAY(State) states;
    ARRAY(Slip) slips;
    ARRAY(const char *) doubts;
    Ints cube_rules, holders,
        fresh; /* Variables that have things; states whose acts are still to be tried. */
    int32_t first_fresh, visits, sampling;
    int64_t snapshot_bytes;
    bool doubts_everywhere; /* Some doubt belongs to no one rule. */

    Ints now;     /* The state at hand: a fact for each variable. */
    Ints differs; /* Variables that may not have their first value in that. */
    Ints offers;  /* Its acts. */

    Diagrams diagrams;
    Ints levels; /* Their variables. */
    Ints movers; /* The rules that change something, as pairs of the mode that they leave and the rule. */
    Set reached, unknown, dead;
    bool spanned; /* Those are of all the rules. */
    Ints layers;
    ARRAY(Quest) quests;
    ARRAY(Attempt) attempts;
    Ints plan_states;
    Pool steps; /* Of the chart: what each does, and the steps that it needs. */
    Pool needs;

    /* Room for whoever needs it. */
    Ints key, rows, chains, vector, queue, path, paths, samples, scratch[5];
    Buffer text;
} Search;

#define ADD(search, array, ...) PUSH(&(search)->guard, array, __VA_ARGS__)

static inline const Fact *fact_at(const Search *search, int32_t fact) {
    return &search->facts.items[fact];
}

static inline const int32_t *rule_changes(const Search *search, int32_t rule) {
    return pool_items(&search->lists, search->rules.items[rule].changes);
}

/* Its length is at -1, and the facts begin at 1. */
static inline const int32_t *rule_needs(const Search *search, int32_t rule) {
    return pool_items(&search->cubes, search->rules.items[rule].needs);
}

/* solve.c */
void search_poll(Guard *guard);
void search_doubt(Search *search, const char *text, size_t length);
const char *search_keep(Search *search, Arena *arena, const char *text, size_t length);

/* model.c */

/* One that is new had `initial` at the start. */
int32_t variable_for(Search *search, uint64_t key, uint64_t initial);

/* Notes what follows from the facts at hand, which are the outcome's. */
void tell_facts(Search *search, const gmt_outcome *outcome);

/* Puts in `key` an act, and the facts at hand of some variables. */
void spell_cube(Search *search, int32_t act, int32_t read_set);

void now_load(Search *search, int32_t state);
void now_set(Search *search, int32_t fact);
int32_t now_state(Search *search);
void now_apply(Search *search, int32_t rule, bool backwards);

/* Whether the state at hand has what a rule needs; or, backwards, what it leaves. */
bool now_fits(const Search *search, int32_t rule, bool backwards);

/* Makes it what an outcome says; after an ending, only its mode changes. */
void now_become(Search *search, const gmt_outcome *outcome);

/* The first rule for an act in the state at hand, or NONE. */
int32_t now_rule(Search *search, int32_t act);
void now_list_offers(Search *search);

/* The number of an act that has no target. */
int32_t act_bare(Search *search, const gmt_act *act);

/* Adds the acts on a thing to the offers: those with that item, or with NONE those with none. */
void offer_on(Search *search, int32_t thing, int32_t item);

/* The mode that a rule leaves. */
int32_t rule_mode(const Search *search, int32_t rule);

/* learn.c */

/* Forgets all, and plays the opening, which is state 0. */
void model_begin(Search *search);
void model_free(Search *search);

/* Takes in what a task came to. */
void model_learn(Search *search, const Task *task);

/* crew.c */
bool crew_hire(Search *search, Error *error);
void crew_dismiss(Search *search);

/* Plays all the tasks, and learns from them in their order. */
void crew_work(Search *search);
bool hand_load(const SolveOptions *options, Hand *hand, Error *error);

/* explore.c: learns until every act is known in every state that can be reached. */
void explore(Search *search);

/* space.c */

/* Lays out the diagrams, and works out `reached` and `unknown` from the rules. With `samples`, it only adds
 * some of the unknown states to that. */
void space_span(Search *search, Ints *samples);
bool space_has(Search *search, Set set);
void space_pick(Search *search, Set set);
Set space_start(Search *search);
Set space_with(Search *search, Set set, int32_t fact);

typedef enum Way { WAY_FORWARDS, WAY_BACKWARDS, WAY_NOWHERE } Way;
typedef enum Among { AMONG_CHANGES, AMONG_DOUBTFUL } Among;

Relation space_rule(Search *search, int32_t rule, Way way);
Relation space_rules(Search *search, Among among, Way way);

/* order.c: gives a level to each variable that varies. */
void order_variables(Search *search);

/* trim.c: takes idle steps out of a plan. It still ends in one of `quest->from`. */
void trim_plan(Search *search, Quest *quest);

/* paths.c */

/* Adds the rules that lead to a reached state from one that has a snapshot, and gives that. */
int32_t path_from_known(Search *search, int32_t state, Ints *rules);

/* Gives each quest its shortest plan. */
void paths_plan(Search *search);

/* The way by which a state got its snapshot. */
void path_as_found(Search *search, int32_t state, Ints *rules);

/* replay.c: gives the attempt that fulfils a quest in real play, or NONE. */
int32_t replay(Search *search, const Quest *quest, Walkthrough *walk);
void replay_free(Search *search);

/* Lists the attempts from the opening to that one. */
void replay_chain(Search *search, int32_t attempt, Ints *chain);

/* verdict.c: the first plans the quests by the diagrams; the second makes findings of what there is. */
void verdict_seek(Search *search);
void verdict_give(Search *search);

/* steps.c: adds a replayed plan to the chart. */
void puzzles_add(Search *search, const Quest *quest, int32_t attempt);
void puzzles_link(Search *search);

#endif
