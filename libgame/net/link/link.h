/* Connections: streams of bytes over TLS 1.3, in a loop that one thread steps. Nothing here waits for a peer
 * or calls back: link_step() does what can be done, and link_next() tells what came of it. Every queue is
 * bounded. The work is done by the module libgame-link, which link_create() loads. */
#ifndef NET_LINK_LINK_H
#define NET_LINK_LINK_H

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

#define LINK_PROTOCOL "libgame/1" /* The ALPN name of the binary protocol. */

enum {
    LINK_DEFAULT_PORT = 4747,
    ADDRESS_BYTES = 272,   /* Of HOST:PORT, with its zero. */
    FINGERPRINT_BYTES = 72 /* Of "sha256:" and 64 hexadecimal digits, with its zero. */
};

typedef struct Link Link;
typedef struct Listener Listener;
typedef struct Peer Peer;

Link *link_create(Error *error);

/* Sends what the system takes at once, then closes and frees every listener and peer. */
void link_destroy(Link *link);

/* Sends what is queued, then takes in what has come. If no event waits, it first sleeps for up to that many
 * nanoseconds (if negative, without end). A signal or link_wake() cuts that short. Handshakes get about 2 ms
 * of each step, so a crowd at the door does not hold up those inside. */
void link_step(Link *link, int64_t longest_wait);

/* The nanoseconds that all steps have slept, so that a caller can tell work from waiting. */
int64_t link_slept(const Link *link);

/* Sends what is queued now, rather than at the next step. Only peers with something new are visited. */
void link_flush(Link *link);

/* Safe on any thread, and in a signal handler. */
void link_wake(Link *link);

/* For a loop that sleeps elsewhere: step when this file descriptor is readable, or when link_rest()
 * nanoseconds have passed (if negative, never). */
int link_descriptor(const Link *link);
int64_t link_rest(const Link *link);

typedef enum LinkEventKind {
    LINK_OPENED,   /* The handshake is done. For a peer that called in, this is the first that is heard of it.
                    */
    LINK_INPUT,    /* There is more in peer_input(). */
    LINK_CLOSED,   /* Nothing more will come or go. The owner must still call peer_close(). */
    LINK_PASSWORD, /* A job of net/link/secrets.h is done. */
} LinkEventKind;

typedef enum LinkEnd {
    LINK_HUNG_UP,     /* By the other side, or the connection broke. */
    LINK_UNREACHABLE, /* The name is unknown, nothing listens there, or the handshake failed or took too long.
                       */
    LINK_TOO_SLOW,    /* More than `most_output` was waiting for it. */
    LINK_DISTRUSTED,  /* Its certificate is not the one pinned; see peer_fingerprint(). Nothing was sent. */
    LINK_FAILED,      /* On this side: memory, or the file of known hosts. */
} LinkEnd;

/* Its texts last until the next call of link_next() or link_step(), or until its peer is closed. */
typedef struct LinkEvent {
    LinkEventKind kind;
    Peer *peer;
    Listener *listener; /* The one that the peer called in by, or NULL. */
    void *context;      /* The peer's. */
    LinkEnd end;
    const char *why; /* For LINK_CLOSED, in words for a user. */
    uint64_t job;    /* For LINK_PASSWORD, with the two below. */
    bool ok;         /* The password matches, or the hash was made. */
    const char *hash;
} LinkEvent;

/* False when there are no more. A peer's come in order: opened, input, closed. */
bool link_next(Link *link, LinkEvent *event);

/* Zero is the default. */
typedef struct PeerLimits {
    int32_t most_input;  /* Bytes not yet consumed, at which reading pauses. 64 KB. */
    int32_t most_output; /* Bytes not yet sent, past which the peer is dropped. 1 MB. */
    int64_t handshake;   /* Nanoseconds, to connect and shake hands. 10 seconds. */
} PeerLimits;

typedef enum ListenerKind {
    LISTEN_TLS,
    LISTEN_PLAIN, /* TCP with no TLS, for metrics. */
    LISTEN_LOCAL, /* A Unix socket that only this user may open. `address` is its path, which is replaced. */
} ListenerKind;

typedef struct ListenerDesc {
    ListenerKind kind;
    const char
        *address; /* HOST:PORT, [IPV6]:PORT or HOST. With no host, loopback. Port 0 picks a free one. */
    /* The operator's own PEM files; with no key, that is in the certificate's file. With neither, those in
     * `folder` are used, and made if they are not there. */
    const char *certificate, *key, *folder;
    /* Callers past these are turned away before any handshake. An IPv6 /64 is one address. Zero is no limit.
     * The process's limit on open files is raised to fit, as far as the system allows. */
    int32_t most_peers, most_by_address;
    bool loopback_is_exempt; /* From `most_by_address`. */
    PeerLimits limits;
} ListenerDesc;

Listener *link_listen(Link *link, const ListenerDesc *desc, Error *error);

/* Takes no more callers. Peers that have opened stay. The listener itself lasts as long as the link. */
void listener_stop(Listener *listener);

/* HOST:PORT in numbers, with the port that was picked. */
const char *listener_address(const Listener *listener);
const char *listener_fingerprint(const Listener *listener);

/* Reads the certificate and key again, for later callers. After a failure the old ones stay. */
bool listener_renew(Listener *listener, Error *error);

typedef struct ListenerCounts {
    int64_t peers; /* Now, with those still shaking hands. The rest are totals. */
    int64_t accepted, turned_away, failed_handshakes, too_slow;
    int64_t bytes_in, bytes_out; /* On the wire, with TLS's own. */
} ListenerCounts;

ListenerCounts listener_counts(const Listener *listener);

typedef struct ConnectDesc {
    const char *address;     /* HOST:PORT, [IPV6]:PORT or HOST. Each address of a name is tried in turn. */
    const char *known_hosts; /* The file of pins. NULL is the user's own; see net/link/trust.h. */
    const char *fingerprint; /* If given, only this certificate will do, and no file is read or written. */
    bool trust_any;          /* Checks and pins nothing. For bots, whose passwords are worthless. */
    bool text;               /* Does not offer LINK_PROTOCOL. */
    bool local;              /* `address` is the path of a Unix socket, and there is no TLS. */
    PeerLimits limits;
    void *context;
} ConnectDesc;

/* Fails only for a malformed address or lack of memory; all else comes as LINK_OPENED or LINK_CLOSED. One may
 * send at once: it is held until the server is trusted. */
Peer *link_connect(Link *link, const ConnectDesc *desc, Error *error);

/* Gives the peer up: no event names it again. What is queued is still sent, for up to 5 seconds. */
void peer_close(Peer *peer);

/* Queues bytes. All that is queued between two flushes goes in one record. False if the peer is closed, or is
 * dropped by this; either way LINK_CLOSED tells of it, so a caller need not check. */
bool peer_send(Peer *peer, const void *bytes, size_t size);

/* The bytes queued that the system has not taken yet. Send what can wait only when this is small. */
size_t peer_backlog(const Peer *peer);

/* All that has come and is not consumed, even after LINK_CLOSED. It stays where it is until the next step,
 * and consuming does not move it. What is left raises no new event, so leaving it is a way to slow a peer
 * down. */
const uint8_t *peer_input(const Peer *peer, size_t *size);
void peer_consume(Peer *peer, size_t size);

void peer_set_context(Peer *peer, void *context);

/* Both sides chose LINK_PROTOCOL. */
bool peer_is_binary(const Peer *peer);

/* A caller's address in numbers, with no port; and what it counts as for limits, which for IPv6 is its /64.
 */
const char *peer_address(const Peer *peer);
const char *peer_origin(const Peer *peer);

/* 127.0.0.1 or ::1, from which a machine calls itself unless it asks otherwise. */
bool peer_is_loopback(const Peer *peer);

/* Of the server that was connected to, or "" before its handshake. */
const char *peer_fingerprint(const Peer *peer);

/* On the wire, with TLS's own. */
int64_t peer_bytes_in(const Peer *peer);
int64_t peer_bytes_out(const Peer *peer);

#endif
