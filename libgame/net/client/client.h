/* One player's connection to a server. It logs in, comes back by itself after a drop, and keeps a replica of
 * what the player perceives. Nothing here blocks: its owner steps the link, hands on the link's events, and
 * then steps the client. Times are readings of clock_now(). */
#ifndef NET_CLIENT_CLIENT_H
#define NET_CLIENT_CLIENT_H

#include "net/link/link.h"
#include "net/wire/replica.h"

typedef struct Client Client;

typedef enum ClientState {
    CLIENT_CONNECTING,
    CLIENT_CONNECTED, /* Nobody has logged in. If the server tires of waiting, a login connects again. */
    CLIENT_LOGGING_IN,
    CLIENT_PLAYING,
    CLIENT_RESUMING,  /* The connection has dropped, and is being made again. */
    CLIENT_UNTRUSTED, /* The certificate is not the one that was pinned. See client_trust(). */
    CLIENT_CLOSED,    /* A login starts afresh. */
} ClientState;

/* It is copied. The first three are as in ConnectDesc. */
typedef struct ClientDesc {
    const char *address, *known_hosts, *fingerprint;
    const char *language; /* Or NULL. */
    uint32_t wants;       /* WANTS_ bits. */
    int64_t patience;     /* The nanoseconds for which it tries to resume. */
} ClientDesc;

/* It begins to connect. The link outlasts it, and has no peers but clients'. NULL after an error. */
Client *client_create(Link *link, const ClientDesc *desc, Error *error);
void client_destroy(Client *client);

/* Either function may be NULL. They may call the client, but not destroy it. */
typedef struct ClientListener {
    void *context;
    void (*changed)(void *context); /* Its state. */
    /* Each packet, once the client has done its own part. Text for a player has been made printable. A line
     * that a drop cuts off gets a PACKET_DONE all the same. */
    void (*heard)(void *context, const Packet *packet);
} ClientListener;

/* False when memory runs out. */
bool client_listen(Client *client, ClientListener listener);
void client_unlisten(Client *client, const void *context);

/* Its texts are printable, and "" if they are not known. */
typedef struct ClientStatus {
    ClientState state;
    const char *address, *title, *language;
    const char *name;            /* Of the account. */
    const char *cause;           /* Why it was last refused, dropped or closed. */
    const char *fingerprint;     /* Of the certificate that the server last showed. */
    int64_t era;                 /* Goes up at each login and resumption. Earlier Refs then mean nothing. */
    int32_t lines;               /* That have been sent, and have not settled. */
    int64_t lag;                 /* Of the last ping, there and back, or 0. */
    int64_t bytes_in, bytes_out; /* On the wire, over all its connections. */
} ClientStatus;

ClientStatus client_status(const Client *client);
Link *client_link(const Client *client);

/* It may be asked for while connecting. The state then becomes CLIENT_PLAYING, or after a refusal
 * CLIENT_CONNECTED. */
bool client_login(Client *client, const char *name, const char *password, bool registers, Error *error);

/* Pins the certificate that was refused, and connects again. The player must then log in anew. */
bool client_trust(Client *client, Error *error);

/* Leaves the game. It is CLIENT_CLOSED once the server has agreed, or at once if there is none to ask. */
void client_quit(Client *client);

/* Sends a packet, and fills in its serial if it takes one. A command, chat or a post needs a player. */
bool client_send(Client *client, Packet *packet, Error *error);

/* To the page if `to` is NULL, to all if it is "", and otherwise to that player. */
bool client_chat(Client *client, const char *to, const char *text, Error *error);

/* The session shows the player's own walking before the server has confirmed it, and lasts through drops.
 * `game` is borrowed. With NULL it gives the session that there is, or else one with no pictures; with a game
 * other than that one's, it replaces it. NULL after an error. */
Session *client_session(Client *client, const GameDef *game, Error *error);

/* Ends the session, so that its game can be freed. */
void client_end_session(Client *client);

/* NULL while there is no session. */
Replica *client_replica(const Client *client);

/* Gives each of the link's waiting events to its client. */
void clients_dispatch(Link *link, int64_t now);

/* Pings, and tries again, when that is due. */
void client_step(Client *client, int64_t now);

/* The nanoseconds until it is, or NEVER. */
int64_t client_rest(const Client *client, int64_t now);

/* Moves the session on to that time. Whoever shows it calls this first, so one that nobody looks at is cheap.
 */
void client_advance(Client *client, int64_t now);

/* The nanoseconds from then until something in the session moves or it reaches `tick`; either may be NEVER.
 */
int64_t client_session_rest(const Client *client, int64_t tick);

#endif
