/* A world hosted for many players: the loop, the connections and the accounts that are in play. All of it
 * runs on its host's thread, within server_step(). */
#ifndef NET_SERVER_SERVER_H
#define NET_SERVER_SERVER_H

#include "net/server/figures.h"
#include "world/local_session.h"

typedef struct Server Server;

/* As gm_server_desc. */
typedef struct ServerSettings {
    const char *listen, *data, *certificate, *key, *metrics;
    int32_t max_connections, max_per_address, max_message, max_rate, max_chat, max_logins, login_seconds;
    bool closed, cheap_passwords;
} ServerSettings;

/* What a server tells whoever holds it. All that is passed is borrowed. */
typedef struct ServerHost {
    void (*presence)(void *context, const char *name, Ref player, bool joined);
    /* `to` is the page, the game for a shout, or the one who is told. */
    void (*chat)(void *context, const char *name, Ref player, Ref to, const char *text);
    void (*message)(void *context, const char *name, Ref player, Ref target, const Params *params);
    /* The world has been replaced by the one that was stored. */
    void (*restored)(void *context);
    void *context;
} ServerHost;

/* The settings are copied. `local` must outlast the server. */
Server *server_create(const ServerSettings *settings, LocalSession *local, ServerHost host, Error *error);

/* Tells the players, and waits until all is stored. NULL is allowed. */
void server_destroy(Server *server);
const char *server_address(const Server *server);

/* Sleeps until a tick is due or for at most so many nanoseconds, and does all that is then due. */
bool server_step(Server *server, int64_t longest_wait, Error *error);

/* The host passes on whatever the world reports. */
void server_report(Server *server, const Report *report);

/* Hosts' own messages. */
bool server_accept(Server *server, const char *name, bool accept, Error *error);
bool server_send(Server *server, Ref to, Ref target, const char *name, Ref sender, const Params *params,
                 Error *error);

/* For operators. */

typedef struct Present {
    const char *name, *address;
    Ref character;
    bool by_text;
    int64_t since; /* By clock_date(). */
} Present;

/* Those who are playing, in no order. False past the last. */
bool server_present(const Server *server, int32_t index, Present *present);

/* By a name in any letter case. */
bool server_find(const Server *server, const char *name, Present *present);

/* Tells a player why, and closes their connection for good. False if they are not playing. */
bool server_kick(Server *server, const char *name, const char *why);

/* Says something to all, as the server. */
void server_announce(Server *server, const char *text);

/* Totals since the start. */
const Figures *server_figures(const Server *server);

#endif
