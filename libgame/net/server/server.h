/* A world hosted for many players: the loop, the connections and the accounts that are in play. All of it
 * runs on its host's thread, within server_step(). */
#ifndef NET_SERVER_SERVER_H
#define NET_SERVER_SERVER_H

#include "net/admin/server_log.h"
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
    /* Puts the stored world in the place of the session's. It takes that over, even if memory runs out. */
    bool (*adopt)(void *context, World *world);
    void *context;
    const struct Library *library; /* Of the game, for the edition that clients fetch. */
} ServerHost;

/* The settings are copied. `local` must outlast the server, and its world's host must call guests_report().
 */
Server *server_create(const ServerSettings *settings, LocalSession *local, ServerHost host, Error *error);

/* Sends the players away, and waits until all is stored. After that, steps do nothing. */
bool server_stop(Server *server, Error *error);

/* Stops it first. NULL is allowed. */
void server_destroy(Server *server);
const char *server_address(const Server *server);

/* Sleeps until a tick is due or for at most so many nanoseconds, and does all that is then due. */
bool server_step(Server *server, int64_t longest_wait, Error *error);

/* Hosts' own messages. */
bool server_accept(Server *server, const char *name, bool accept, Error *error);
bool server_send(Server *server, Ref to, Ref target, const char *name, Ref sender, const Params *params,
                 Error *error);

/* For operators. */

typedef struct Attendee {
    const char *name, *address, *page;
    Ref character;
    bool by_text;
    int64_t since; /* By clock_date(). */
} Attendee;

/* Those who are playing, in no order. False past the last. */
bool server_present(const Server *server, int32_t index, Attendee *attendee);

/* By a name in any letter case. */
bool server_find(const Server *server, const char *name, Attendee *attendee);

/* Tells a player why, and closes their connection for good. False if they are not playing. */
bool server_kick(Server *server, const char *name, const char *why);

/* Says something to all, as the server. */
void server_announce(Server *server, const char *text);

/* What orders act on (net/admin/order.h), or NULL once it has stopped. */
const struct Estate *server_estate(const Server *server);
const LogLine *server_next_log(Server *server);

/* Totals since the start. */
const Figures *server_figures(const Server *server);

/* The same, but with ticks, commands and bytes only since the last `reset`. */
Figures server_recent_figures(Server *server, bool reset);

#endif
