/* Hosting a game for many players. */
#ifndef LIBGAME_SERVER_H
#define LIBGAME_SERVER_H

#include <libgame/event.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The port of an address that names none. */
#define GM_DEFAULT_PORT 4747

/* How to host a game. */
typedef struct gm_server_desc {
    size_t size;             /* Set by the init call. */
    const char *listen;      /* HOST:PORT, where port 0 picks a free one. Default: 127.0.0.1:4747. */
    const char *data;        /* The folder for all that it keeps. Default: "server", beside the saves. */
    const char *certificate; /* A PEM file. Default: one that is made at the first start. */
    const char *key;         /* The PEM file of its private key. */
    const char *metrics;     /* HOST:PORT at which to serve figures to Prometheus. Default: none. */
    int32_t max_connections; /* In all. Default: 4096. */
    int32_t max_per_address; /* Connections from one address, but for 127.0.0.1 and ::1. Default: 16. */
    int32_t max_message;     /* The bytes in one line or message from a player. Default: 4096. */
    int32_t max_rate;        /* A player's commands a second, with bursts of twice that. Default: 30. */
    int32_t max_chat;        /* A player's lines of chat a minute, with bursts of a third. Default: 60. */
    int32_t max_logins;      /* Wrong passwords and new accounts a minute, from one address. Default: 10. */
    int32_t login_seconds;   /* The time that a connection has to log in. Default: 60. */
    int32_t closed;          /* 1 refuses new accounts. */
    int32_t cheap_passwords; /* 1 hashes new passwords quickly and weakly, for tests. */
} gm_server_desc;

/* How a server is doing. Times are in seconds. */
typedef struct gm_server_stats {
    int64_t connections;    /* Open now. */
    int64_t players;        /* In the world now. */
    int64_t ticks;          /* The rest count from the start, or from the last reset. */
    int64_t dropped_ticks;  /* Those that there was no time for. */
    int64_t strained_ticks; /* Those in which it was so busy that it left out half of the updates. */
    int64_t commands;       /* From players. */
    int64_t bytes_sent;     /* Before encryption. */
    int64_t bytes_received; /* Likewise. */
    double tick_mean;    /* A tick's time has all the work since the last: input, world, output, storage. */
    double tick_median;  /* This and the next are rounded up by at most 3%. */
    double tick_99;      /* The 99th percentile. */
    double tick_longest; /* The longest of all. */
} gm_server_stats;

/* Fills in the defaults. */
void gm_server_desc_init(gm_server_desc *desc, size_t size);

/* Starts to host a game in which play has not begun. What the data folder holds of an earlier run is put
 * back first. From now on only gm_server_step() ticks the game. `desc` may be NULL.
 *
 * The host gets a GM_EVENT_JOIN and a GM_EVENT_QUIT for each player, and a GM_EVENT_CHAT for each line of
 * chat, whose `name` is the speaker's and whose `target` is the page, the game or the player that it is for.
 */
gm_status gm_server_create(gm_engine *engine, gm_handle game, const gm_server_desc *desc, gm_handle *server);

/* Gives the HOST:PORT that it listens on. */
gm_status gm_server_get_address(gm_engine *engine, gm_handle server, const char **address);

/* Runs one turn: the players' input, a tick if one is due, and their output. With nothing to do it first
 * sleeps, for `max_wait` seconds at most (if negative, until there is). A signal cuts that short. */
gm_status gm_server_step(gm_engine *engine, gm_handle server, double max_wait);

/* Sends the players away, and waits until all is stored. Later steps do nothing. gm_destroy() does this too,
 * but cannot tell of a failure. */
gm_status gm_server_stop(gm_engine *engine, gm_handle server);

/* Gives the character of an account that is playing. */
gm_status gm_server_find_player(gm_engine *engine, gm_handle server, const char *name, gm_handle *player);

/* Lets clients send the network message `name`, or with `accept` 0 no longer. At first none is accepted.
 * Each comes as a GM_EVENT_NETWORK, whose `player` and `sender` are the character of whoever sent it, and
 * whose `target` is the game or something that they can perceive. Scripts hear it only if the host passes it
 * on with gm_send(). */
gm_status gm_server_accept(gm_engine *engine, gm_handle server, const char *name, int32_t accept);

/* Sends a network message to the client of the character `to`, to those on the page `to`, or with 0
 * to all. It arrives as a GM_EVENT_NETWORK for `target` from `sender`, either of which may be 0, once all
 * that has changed before it is stored. Text players get none. */
gm_status gm_server_send(gm_engine *engine, gm_handle server, gm_handle to, gm_handle target,
                         const char *name, gm_handle sender, const gm_param *params, int32_t count);

/* Gives its figures, and with `reset` starts them afresh. `size` is sizeof *stats. */
gm_status gm_server_get_stats(gm_engine *engine, gm_handle server, gm_server_stats *stats, size_t size,
                              int32_t reset);

#ifdef __cplusplus
}
#endif

#endif
