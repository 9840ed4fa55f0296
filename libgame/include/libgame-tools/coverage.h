/* Which handlers, options and statements of a game's scripts have run. Not installed. */
#ifndef LIBGAME_TOOLS_COVERAGE_H
#define LIBGAME_TOOLS_COVERAGE_H

#include <libgame/engine.h>

typedef enum gmt_piece_kind {
    GMT_PIECE_HANDLER, /* `on` or `every`. */
    GMT_PIECE_FUNCTION,
    GMT_PIECE_OPTION,   /* It has run once it has been chosen. */
    GMT_PIECE_STATEMENT /* It has run once it has begun. `pass`, `else:` and `together:` are none. */
} gmt_piece_kind;

typedef struct gmt_piece {
    gmt_piece_kind kind;
    const char *file; /* As faults name it. */
    int32_t line, column;
    const char *owner;  /* The name of the tag that holds its script, or else of the script's file. */
    const char *header; /* Of the handler or function that it is, or is in, such as "on use rope". */
    const char *text;   /* An option's, as written; otherwise "". */
    int32_t within;     /* The index of that handler or function. */
    int32_t ran;        /* 1 or 0. */
} gmt_piece;

/* By file, and then as they stand in it, each once however many objects share it. Scripts that draw an image
 * are left out. Every load of the same files gives the same list, and it outlives its game and its engine. */
typedef struct gmt_coverage {
    gmt_piece *pieces;
    int32_t count;
} gmt_coverage;

/* Begins to note what runs, or forgets what has. Call it straight after loading, or births are missed.
 * Restoring a save forgets nothing. A reload stops it. */
gm_status gmt_coverage_start(gm_engine *engine, gm_handle game);

/* Adds what has run in a game to `*coverage`, which is made if it is NULL. So one list gathers several games,
 * of any engines, if they were loaded from the same files; any other game is refused. */
gm_status gmt_coverage_gather(gm_engine *engine, gm_handle game, gmt_coverage **coverage);

/* It takes NULL. */
void gmt_coverage_free(gmt_coverage *coverage);

#endif
