/* Games: loading them, making them, and letting time pass. */
#ifndef LIBGAME_GAME_H
#define LIBGAME_GAME_H

#include <libgame/engine.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The rate of the world, which never changes. */
#define GM_TICKS_A_SECOND 60

/* How many busy ticks a game runs to catch up after a stall. */
#define GM_MAX_CATCH_UP 8

/* How to make an empty game. */
typedef struct gm_game_desc {
    size_t size;           /* Set by the init call. */
    const char *title;     /* Default: none. */
    int32_t width, height; /* Of the view. Default: the first page's, up to 1280 by 720. */
    uint64_t seed;         /* For the world's random numbers. Default: 0. */
    const char *script;    /* The text of the game's own script. Default: none. */
} gm_game_desc;

/* A kind of ground. Every game has "flat", "grass" and "obstacle". A name already in use replaces that
 * ground, and by default keeps its symbol and colour. */
typedef struct gm_ground_desc {
    size_t size;        /* Set by the init call. */
    const char *name;   /* Such as "mud". */
    const char *symbol; /* Its character in rows of text. Default: none. */
    int32_t color;      /* Its 0xRRGGBB in a walk picture. Default: -1, none. */
    int32_t blocks;     /* 1 if nobody can walk on it. Default: 0. */
    double cost;        /* What a pixel of it counts for in choosing a route, from 0.1 to 1000. Default: 1. */
    double speed;       /* A factor on the speed of whoever walks on it, from 0.01 to 100. Default: 1. */
} gm_ground_desc;

/* What a screenshot shows. */
typedef struct gm_shot_desc {
    size_t size;    /* Set by the init call. */
    gm_handle page; /* Default: the one in play. */
    int32_t whole;  /* 1 for all of the page. Default: 0, the view. */
} gm_shot_desc;

/* Fills in the defaults. */
void gm_game_desc_init(gm_game_desc *desc, size_t size);

/* Makes a game with no pages. `desc` may be NULL. */
gm_status gm_game_create(gm_engine *engine, const gm_game_desc *desc, gm_handle *game);

/* Loads a folder that holds a game.xml, that file itself, a pack, or a Tiled map, which gets a stand-in for a
 * player. After GM_ERROR_DATA, gm_engine_error() lists every fault. Pictures are decoded when first drawn. */
gm_status gm_game_load(gm_engine *engine, const char *path, gm_handle *game);

/* Looks for faults as gm_game_load() does, but also decodes every picture, and keeps nothing. A message that
 * no script handles and that the game does not declare is a fault here, and only a warning there. `warnings`,
 * which may be NULL, gets a line for each doubt that does not stop the game from loading. */
gm_status gm_game_check(gm_engine *engine, const char *path, const char **warnings);

/* Gives the warnings from loading a game, one a line, or "". */
gm_status gm_game_warnings(gm_engine *engine, gm_handle game, const char **warnings);

/* Fills in the defaults. */
void gm_ground_desc_init(gm_ground_desc *desc, size_t size);

/* Adds a kind of ground to a game, or changes one. */
gm_status gm_game_define_ground(gm_engine *engine, gm_handle game, const gm_ground_desc *desc);

/* Finds a page, spot or object by name: the one on the page in play, or else the only one in the game.
 * "door of cellar" names the page. Given a page in place of the game, it looks on that page first. */
gm_status gm_find(gm_engine *engine, gm_handle game, const char *name, gm_handle *found);

/* Lists, in the order that they were made, a game's pages and what is nowhere, a page's spots and objects,
 * or what a character carries. */
gm_status gm_contents(gm_engine *engine, gm_handle holder, const gm_handle **handles, int32_t *count);

/* Runs that many ticks at once, whatever the clock says. A tick delivers the messages that wait,
 * moves all that moves, and runs the handlers that are then due. With 0, only the first of these is done. */
gm_status gm_game_tick(gm_engine *engine, gm_handle game, int64_t ticks);

/* As gm_game_tick(), but it stops early once `most_busy` ticks have had work in them, so that a host can poll
 * or heed a signal. Idle ticks cost nothing and do not count; in a replay all count. `left`, which may be
 * NULL, gets how many of the ticks are still to run. */
gm_status gm_game_tick_some(gm_engine *engine, gm_handle game, int64_t ticks, int32_t most_busy,
                            int64_t *left);

/* Tells a game that time has passed, for a host that keeps its own clock. It runs the ticks that are due
 * and carries the rest over. After a stall it runs GM_MAX_CATCH_UP busy ticks and lets the others go, so
 * the game slows down and never falls behind for good. `ticks`, which may be NULL, gets how many ran. */
gm_status gm_game_advance(gm_engine *engine, gm_handle game, double seconds, int64_t *ticks);

/* Gives a hash of the whole world. The same game and calls give the same hash on every machine. */
gm_status gm_game_hash(gm_engine *engine, gm_handle game, uint64_t *hash);

/* Fills in the defaults. */
void gm_shot_desc_init(gm_shot_desc *desc, size_t size);

/* Paints the game afresh into a new picture. It needs no window or display. `desc` may be NULL. */
gm_status gm_game_screenshot(gm_engine *engine, gm_handle game, const gm_shot_desc *desc, gm_handle *picture);

#ifdef __cplusplus
}
#endif

#endif
