/* Runs: handlers that have begun. One goes on until it ends or must wait, and only one goes at a time. */
#ifndef WORLD_RUNS_H
#define WORLD_RUNS_H

#include "script/thread.h"
#include "world/state.h"

enum { MAX_RUNS = 2000000 };

typedef enum Wait {
    WAIT_READY, /* Its wait is over, and it goes on in this tick. */
    WAIT_TIME,
    WAIT_WALK,     /* Of `subject`. */
    WAIT_PLAYBACK, /* For the image of `subject` to end. */
    WAIT_SPEECH,   /* `subject`, or with none the narrator, says the phrase `value`. */
    WAIT_SOUND,    /* For a track of the sound named `value` to end. */
    WAIT_TURN,     /* For the player to be done with another choice or question. */
    WAIT_CHOICE,   /* `value` lists each option that is shown, as its place in the script and its phrase. */
    WAIT_ANSWER,   /* To the phrase `value`. */
    WAIT_HOST,
    WAIT_PARTS,
    WAIT_COUNT
} Wait;

/* How the word at which it waits comes out. */
typedef enum Outcome {
    OUTCOME_DONE,  /* It gives `value`. */
    OUTCOME_AGAIN, /* It is to be tried again. */
    OUTCOME_FAILED,
    OUTCOME_BROKEN,
    OUTCOME_FAULT, /* `value` says why. */
    OUTCOME_STOPPED,
    OUTCOME_COUNT
} Outcome;

extern const char *const wait_names[WAIT_COUNT], *const outcome_names[OUTCOME_COUNT];

/* An ended one is used again, so whatever is added here is reset in keep_spare(). */
typedef struct Run {
    Thread thread;
    World *world;
    RunRef ref;
    Ref self, player, sender, target;
    Params message;
    int64_t cause;
    int32_t every;    /* Which of its object's `every` handlers it is, or NONE. */
    bool for_host;    /* A host began it, and is told when it ends. */
    Applied *applied; /* Until it first waits, its end is told here instead. */
    Refs pins;        /* What it keeps from going. */

    RunRef parent; /* Of a part of a `together`. */
    int32_t parts;
    bool part_failed;

    Wait wait;
    Outcome outcome;
    int64_t due; /* When the wait ends by itself, or NEVER. */
    Ref subject;
    Value value;

    int64_t budget_tick;
    int32_t attended;                       /* Its place in the world's list, or NONE. */
    struct Seat *seat;                      /* In a shared world, whose it is once it is attended, */
    struct Run *next_seated, **seated_link; /* and its place among theirs; */
    struct Run *next_speech, **speech_link; /* and among the lines that are heard with its own. */
    struct Run *next, *previous;            /* Among those of `self`. */
} Run;

static inline Run *run_of(const World *world, RunRef ref) {
    Run *run = ref.id && ref.slot < world->runs.count ? world->runs.items[ref.slot] : NULL;
    return run && run->ref.id == ref.id ? run : NULL;
}

/* Makes a run that is in no routine yet. With an id of 0 it gets the next. NULL after a failure. */
Run *run_create(World *world, Ref self, int64_t id, Error *error);
void run_destroy(Run *run);

/* Starts a handler, and runs it as far as it goes. */
void run_begin(World *world, const Routine *routine, Ref self, const Message *message, int32_t every);

/* The same for a message's last use: the run takes what it carries, in place of a copy. */
void run_begin_taking(World *world, const Routine *routine, Message *message);

/* The same for the message's target, with a list of arguments. Nothing else may be running. */
void run_begin_with(World *world, const Routine *routine, const Message *message, Value arguments);

/* The same for statements that are no part of the game's scripts. `locals` may be NULL, and so may `applied`
 * unless they are a host's. */
bool run_statements(World *world, const char *source, const Message *message, const Params *locals,
                    Applied *applied, Error *error);

void run_pin(Run *run, Entity *object);

/* These end a word. The first takes over the value; the second copies it. */
Step run_give(Run *run, Value value);
Step run_wait(Run *run, Wait wait, int64_t due, Ref subject, Value value, Outcome outcome);
Step run_fail(Run *run, Outcome outcome);

static inline Step run_done(Run *run) {
    return run_give(run, (Value){0});
}

#define RUN_FAULT(run, ...) (error_set((run)->thread.error, ERROR_DATA, __VA_ARGS__), STEP_FAULT)

/* Ends its wait. It goes on later in this tick. */
void run_wake(Run *run, Outcome outcome);

/* Goes on now. */
void run_resume(Run *run);

/* What `together` does. */
Step run_part(Run *run, const Instr *instr);
Step run_join(Run *run);

/* Stops all that an entity has going. */
void runs_end_of(const Entity *entity);

/* Whether the player has to watch, and cannot act. */
bool runs_in_cutscene(const World *world, Ref player);
bool run_is_in_cutscene(const Run *run);

/* Tells the host of a fault in a routine. */
void runs_report(const World *world, Place place, Ref self, const Routine *routine, const char *cause);
void runs_free(World *world);

/* attending.c */

/* Lists it among those that concern a player; and takes it off all such lists. */
void run_attend(Run *run);
void run_unattend(Run *run);

/* Takes it off the list of lines that are heard. */
void run_hush(Run *run);

/* The player of a shared world that it concerns, or NULL. */
struct Seat *run_party(const Run *run);

/* In a shared world, lists it afresh: with the player that it now concerns, and with those who hear it. */
void run_seat(Run *run);

/* Whom it speaks to and asks: its `player`, or with none in a shared world the one who is or carries `self`.
 */
Ref run_player(const Run *run);

/* Step through the attended runs of one player, in no order. None may end or be attended meanwhile. */
Run *runs_first_of(const World *world, Ref player);
Run *runs_next_of(const Run *run);

#define EACH_RUN_OF(run, world, player)                                                                      \
    for (Run * (run) = runs_first_of(world, player); (run); (run) = runs_next_of(run))

#endif
