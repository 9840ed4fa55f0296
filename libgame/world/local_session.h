/* The session of a world that runs in this process, and the pace at which it ticks. It is told how much time
 * has passed, and reads no clock. */
#ifndef WORLD_LOCAL_SESSION_H
#define WORLD_LOCAL_SESSION_H

#include "world/world.h"

enum { MAX_CATCH_UP = 8, MAX_RUSH = 600 };

/* A recording or a replay, which stands between a session and its world. */
typedef struct Journal Journal;
struct Journal {
    bool (*apply)(Journal *journal, const Command *command, Applied *applied, Error *error);
    bool (*tick)(Journal *journal, int64_t ticks, Error *error);
    bool restless; /* It may have something to do at any tick. */
};

typedef struct LocalSession {
    Session session;
    World *world;
    Ref player;                   /* In a shared world, whose session it is; */
    struct LocalSession *through; /* and the world's own, which gets the commands that a player may give. */
    int64_t owed;                 /* Time that has not made a tick yet, in billionths of one. */
    Journal *journal;             /* Or NULL. */
    bool host_is_due; /* Whoever hands the host a message or a word sets this, so that a rush lets it answer.
                       */
    bool paused;      /* The time that it is told of makes no ticks. */
    bool driven;      /* Only text commands move it, */
    int64_t driven_until; /* and no further than this tick. */
    uint64_t commands;    /* How many the world has taken. */

    /* Adds a host's pictures to what is seen, unless it is NULL. */
    void (*dress)(void *dresser, Sight *sight);
    void *dresser;
} LocalSession;

LocalSession local_session_of(const GameDef *game, World *world);

/* All that changes the world goes through these. */
bool local_session_apply(LocalSession *local, const Command *command, Applied *applied, Error *error);
bool local_session_apply_all(LocalSession *local, CommandType type, const Placing *placings, int32_t count,
                             Error *error);
bool local_session_tick(LocalSession *local, int64_t ticks, Error *error);

/* Runs the ticks that are due, but no more than MAX_CATCH_UP that have work in them. While a cut-scene is
 * being skipped, it then runs up to MAX_RUSH more, whatever the time. */
bool local_session_advance(LocalSession *local, int64_t nanoseconds, Error *error);

/* The nanoseconds until the world has work to do or reaches `tick`, which may be NEVER; so may the answer. */
int64_t local_session_rest(const LocalSession *local, int64_t tick);

#endif
