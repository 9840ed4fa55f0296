/* The module's own objects. libuv says which sockets are ready, and the module reads and writes them itself:
 * so it needs no second buffer between TLS and the system, and a broken connection raises no SIGPIPE in the
 * host. */
#ifndef NET_LINK_UV_STATE_H
#define NET_LINK_UV_STATE_H

#include <openssl/ssl.h>
#include <uv.h>

#include "base/table.h"
#include "base/thread.h"
#include "net/link/module.h"
#include "net/link/uv/ring.h"

enum { MILLISECOND = 1000000 };

extern const LinkModule gm_module;

/* The lock guards the two lists and `stopping`. */
typedef struct Hasher {
    Thread *thread;
    Lock *lock;
    Ring waiting, done;
    bool stopping;
    char hash[PASSWORD_HASH_BYTES]; /* Of the last event. */
} Hasher;

typedef struct Loop {
    Link head;
    uv_loop_t uv;
    uv_async_t waker;
    Ring doors, connections;
    Ring news;    /* Connections with events to tell, */
    Ring unsent;  /* with output since the last flush, */
    Ring unread;  /* that must be read although their socket may not say so, */
    Ring shaking; /* and whose handshake can go on. */
    BIO_METHOD *transport;
    SSL_CTX *client_tls;
    X509_STORE *authorities;
    Hasher hasher;
} Loop;

typedef struct Door {
    Listener head;
    Ring in_loop;
    ListenerDesc desc; /* Without its texts. */
    int socket;
    uv_poll_t *poll;
    uv_timer_t pause;
    SSL_CTX *tls;
    Table origins; /* How many connections each has. */
    char *path;    /* Of a Unix socket. */
} Door;

typedef enum Stage {
    STAGE_DIALLING,
    STAGE_SHAKING,
    STAGE_OPEN,
    STAGE_PARTING, /* Given up by its owner. It sends the rest, then waits for the other side to close. */
    STAGE_DEAD,    /* It has no socket, and waits for its owner to close it. */
} Stage;

/* What only an outgoing connection has. */
typedef struct Dial {
    Address address;
    char *known_hosts, *wanted;
    TrustCheck *check; /* NULL if any certificate will do. */
    bool text, local;
    uv_getaddrinfo_t *lookup;
    struct addrinfo *found, *untried;
    int failure;       /* Of the last address tried, as libuv numbers it. */
    uint64_t deadline; /* By the loop's clock. */
    char fingerprint[FINGERPRINT_BYTES];
} Dial;

typedef struct Connection {
    Peer head;
    Ring in_loop, in_news, in_unsent, in_unread, in_shaking;
    Door *door;
    Dial *dial;
    Stage stage;
    PeerLimits limits;
    int socket, watched;
    uv_poll_t *poll;
    uv_timer_t timer;
    SSL *tls;
    size_t allowance; /* The bytes that may still be read in this turn. */
    int64_t key_updates;
    bool owned; /* Its owner has it, or an event will hand it over. */
    bool tell_opened, tell_input, tell_closed;
    bool ended; /* Nothing more will be read. */
    bool paused, blocked, mute,
        said_goodbye; /* Input is full; the system takes no more; writing has failed. */
    LinkEnd end;
    char *why;
} Connection;

static inline Loop *loop_of(const Connection *connection) {
    return (Loop *)connection->head.link;
}

/* loop.c */
Link *loop_create(Error *error);
void loop_destroy(Link *link);
void loop_step(Link *link, int64_t longest_wait);
void loop_flush(Link *link);
void loop_wake(Link *link);
int loop_descriptor(const Link *link);
int64_t loop_rest(const Link *link);
bool loop_next(Link *link, LinkEvent *event);

/* connection.c */
Connection *connection_create(Loop *loop, const PeerLimits *limits);

/* Takes the socket, even if it fails. */
bool connection_attach(Connection *connection, int socket);
void connection_detach(Connection *connection);
void connection_watch(Connection *connection, int events);
void connection_set_timer(Connection *connection, uint64_t milliseconds);

/* Once the socket is connected: shakes hands if there is TLS, and opens. */
void connection_begin(Connection *connection, SSL_CTX *context);
void connection_shake(Connection *connection);

/* Tells the owner that nothing more will come. Only the first cause is kept. */
void connection_end(Connection *connection, LinkEnd end, const char *why);

/* The same, and closes the socket. One with no owner is freed, though not before the loop next runs. */
void connection_fail(Connection *connection, LinkEnd end, const char *why);
void connection_free(Connection *connection);
void connection_close(Peer *peer);

/* traffic.c */
void traffic_read(Connection *connection);
void traffic_write(Connection *connection);
bool traffic_send(Peer *peer, const void *bytes, size_t size);
void traffic_consume(Peer *peer, size_t size);

/* These two give a count of bytes, or one of these. */
enum { TRAFFIC_AGAIN = -1, TRAFFIC_OVER = -2 };
int traffic_receive_raw(Connection *connection, void *bytes, int size);
int traffic_send_raw(Connection *connection, const void *bytes, int size);

/* door.c */
Listener *door_open(Link *link, const ListenerDesc *desc, const Address *address, const Identity *identity,
                    Error *error);
bool door_renew(Listener *listener, const Identity *identity, Error *error);
void door_stop(Listener *listener);
void door_free(Door *door);
void door_forget(Door *door, const Connection *connection);

/* dial.c */
Peer *dial_start(Link *link, const ConnectDesc *desc, const Address *address, TrustCheck *check,
                 Error *error);
void dial_go_on(Connection *connection, bool timed_out);
void dial_fail(Connection *connection, const char *cause);

/* After the handshake. If the server is not trusted, the connection has failed. */
bool dial_judge(Connection *connection);
void dial_free(Dial *dial);

/* hasher.c */
bool hasher_start(Link *link, const PasswordWork *work, Error *error);
void hasher_cancel(Link *link, uint64_t number);
bool hasher_has_news(const Hasher *hasher);
bool hasher_next(Loop *loop, LinkEvent *event);
void hasher_stop(Hasher *hasher);
bool hasher_hash(const char *password, PasswordCost cost, char hash[PASSWORD_HASH_BYTES]);

#endif
