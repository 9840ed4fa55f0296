/* Searches all that a player can do in a game. docs/solving.md says what is assumed. */
#ifndef SOLVE_SOLVE_H
#define SOLVE_SOLVE_H

#include <libgame/libgame.h>

#include "base/arena.h"
#include "base/array.h"
#include "base/error.h"

typedef struct SolveProgress {
    double seconds;
    double states;   /* That differ in something that matters. There may be more than any integer holds. */
    int64_t acts;    /* That were run on the engine. */
    int64_t bytes;   /* That the search holds. */
    int32_t endings; /* Reached so far. */
} SolveProgress;

typedef struct SolveOptions {
    /* Loads the game afresh into an engine. It is called several times, on solve()'s own thread. */
    gm_status (*load)(void *context, gm_engine *engine, gm_handle *game);
    /* Called on that thread, several times a second. False cuts the search off. It may be NULL. */
    bool (*progress)(void *context, const SolveProgress *progress);
    void *context;
    double seconds;  /* 0 for no limit. */
    int64_t bytes;   /* 0 for no limit. */
    int32_t threads; /* 0 for one to each core. */
} SolveOptions;

/* `file` is NULL if there is none. */
typedef struct SolvePlace {
    const char *file;
    int32_t line, column;
} SolvePlace;

/* Text commands that have been replayed on a freshly loaded game. */
typedef struct Walkthrough {
    const char *const *commands;
    int32_t count;
} Walkthrough;

typedef struct SolvedEnding {
    const char *name;
    bool loss;
    Walkthrough walk;
} SolvedEnding;

/* After the last command of its walk, which does the harm, no ending but a loss can be reached. The walk is
 * empty if that is so from the start. */
typedef struct DeadEnd {
    Walkthrough walk;
    const char *harm; /* A sentence: what that step did. */
    const char *loss; /* The ending that the step itself comes to, or NULL. */
    SolvePlace place; /* Of the handler or the option that it ran. */
} DeadEnd;

typedef struct SolvedFault {
    const char *text; /* FILE:LINE:COLUMN: cause. */
    SolvePlace place;
    Walkthrough walk; /* Its last command meets the fault. It is empty if the opening does. */
} SolvedFault;

typedef enum UnreachedType {
    UNREACHED_ENDING,
    UNREACHED_PAGE,
    UNREACHED_ITEM, /* It is never carried. */
    UNREACHED_CHOICE,
    UNREACHED_HANDLER,
} UnreachedType;

typedef struct Unreached {
    UnreachedType type;
    const char *name; /* The ending's, page's or item's; the option's text; or such as "well, on use rope". */
    SolvePlace place;
    bool loss; /* Of an ending. */
} Unreached;

/* A step of some ending's walkthrough that is more than travel. */
typedef struct ChartStep {
    const char *label;  /* Its command; for a choice, with the option's text. */
    const char *page;   /* The title of the page on which it is taken. */
    const char *gains;  /* The titles of the items that it gives, or "". */
    const char *ending; /* That it comes to, or NULL. */
    SolvePlace place;
} ChartStep;

/* Step `to` needs what step `from` did. `from` is the less, and no link follows from the others. */
typedef struct ChartLink {
    int32_t from, to;
} ChartLink;

typedef enum CutOff { CUT_NOT, CUT_BY_TIME, CUT_BY_MEMORY, CUT_BY_CANCEL } CutOff;

typedef struct Findings {
    Arena arena; /* Holds the texts and the walkthroughs. */
    ARRAY(SolvedEnding) endings;
    ARRAY(DeadEnd) dead_ends; /* The shortest first. */
    ARRAY(SolvedFault) faults;
    ARRAY(Unreached) unreached; /* Without a proof, these are only "not reached so far". */
    ARRAY(ChartStep) steps;
    ARRAY(ChartLink) links;

    CutOff cut_off;
    ARRAY(const char *) doubts; /* Sentences: what the game does that the search could not cover in full. */
    bool proof;                 /* It was not cut off, and there is no doubt. */
    bool maybe_longer;          /* Some walkthrough is not known to be a shortest. */
    SolveProgress reached;
} Findings;

/* False if the game cannot be loaded or searched at all. Either way, free the findings, which start zeroed.
 */
bool solve(const SolveOptions *options, Findings *findings, Error *error);
void findings_free(Findings *findings);

#endif
