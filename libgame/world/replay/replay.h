/* Recording play, and playing it again. docs/replays.md gives the format.
 *
 * A recording is a save, then every command with the tick that it came at, the hash after every tick that did
 * anything, and another save now and then. It only grows, so whatever part of it was written can be played.
 */
#ifndef WORLD_REPLAY_REPLAY_H
#define WORLD_REPLAY_REPLAY_H

#include "world/save/notation.h"

/* SIMULATION goes up with every release in which the same commands can lead to another state or hash. */
enum { REPLAY_FORMAT = 1, SIMULATION = 1 };

#define REPLAY_MARK "libgame \"replay\""

/* A tick's hash is kept as this many hexadecimal digits. */
enum { HASH_DIGITS = 8 };

static inline uint32_t replay_short_hash(uint64_t hash) {
    return (uint32_t)(hash ^ hash >> 32);
}

/* command_lines.c */

void write_command(Writer *writer, const Command *command);

/* A command with what it borrows, apart from the reader's line. */
typedef struct ReadCommand {
    Command command;
    Params params;
    ObjectDef object;
    const char *lacking; /* What the game does not have for it, such as "an image"; or NULL. */
} ReadCommand;

/* Takes the values of a "do" line. The command must be freed even if the reader has failed. */
void take_command(Reader *reader, ReadCommand *read);
void read_command_free(ReadCommand *read);

/* recorder.c. Zeroed is ready to start. Each of these is false when memory runs out or the world refuses. */

typedef struct Recorder {
    Buffer text;   /* Whole lines, for its user to take away. */
    Buffer hashes; /* Of the ticks up to `tick`, not yet in a line. */
    Buffer line;
    int64_t tick;   /* The last that has been accounted for. */
    int64_t saved;  /* The tick of the last save. */
    bool commanded; /* Since the last hash. */
} Recorder;

bool recorder_start(Recorder *recorder, World *world, Error *error);
bool recorder_apply(Recorder *recorder, World *world, const Command *command, Applied *applied, Error *error);
bool recorder_tick(Recorder *recorder, World *world, int64_t ticks, Error *error);

/* After another world has taken the place of `old`. */
void recorder_leap(Recorder *recorder, const World *old, World *world);
void recorder_stop(Recorder *recorder, World *world);
void recorder_free(Recorder *recorder);

/* replayer.c */

typedef struct Replayer {
    Reader reader; /* Its world is the one in play, which its user owns. */
    const GameDef *game;
    bool exact; /* If not, it is from another simulation, and is led by its saves. */
    bool edited;
    int64_t quiet_until;
    const char *hashes; /* Of the ticks after that one. */
    bool ended;
} Replayer;

/* Borrows the text, from which it cuts what a kill has left unfinished. Gives the world that it starts from,
 * or NULL after recording an error. */
World *replayer_open(Replayer *replayer, const GameDef *game, char *text, const char *file, Faults *faults);

/* Plays on until it has used up `ticks`, has ended, or comes to another world, which `next` then gets. False
 * after recording an error, such as a difference. */
bool replayer_pass(Replayer *replayer, int64_t *ticks, World **next);

/* Has `world` go on in the place of `old`, with its host but with the listeners that were recorded. */
void replayer_enter(Replayer *replayer, World *world, const World *old);

#endif
