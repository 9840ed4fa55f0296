/* A thread that makes the pieces of something long, such as a video's frames, before they are asked for. It
 * keeps a fixed number, and sleeps when it has them. After the last it goes on with the first, for a loop. */
#ifndef BASE_LOOKAHEAD_H
#define BASE_LOOKAHEAD_H

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

typedef struct Piece {
    int64_t start, end;
    void *data;
} Piece;

/* Fills the data, and sets `start` and `end` so that they hold `at`. It runs on the thread. */
typedef void MakePiece(void *context, int64_t at, Piece *piece);

typedef struct LookaheadPlan {
    MakePiece *make;
    void *context;
    int64_t length, first; /* Of the whole, and where to begin. */
    int32_t pieces;
    size_t bytes; /* Of each one's data. */
} LookaheadPlan;

typedef struct Lookahead Lookahead;

Lookahead *lookahead_start(const LookaheadPlan *plan, Error *error);
void lookahead_stop(Lookahead *ahead);

/* The piece that holds a place within the length. It is good until the next call. If it is not ready the
 * thread turns to it, and this waits for it or gives NULL. One thread at a time may ask. */
const Piece *lookahead_get(Lookahead *ahead, int64_t at, bool wait);

#endif
