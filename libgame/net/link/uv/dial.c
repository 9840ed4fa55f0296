/* Calling a server: finding its addresses, trying each, and deciding whether to trust what answers. */
#include <string.h>

#include "net/link/uv/sockets.h"
#include "net/link/uv/tls.h"

enum { ATTEMPT_MILLISECONDS = 3000 /* For an address that is not the last. */ };

void dial_fail(Connection *connection, const char *cause) {
    Error error;
    error_set(&error, ERROR_PLATFORM, "cannot reach %s: %s", connection->dial->address.text, cause);
    connection_fail(connection, LINK_UNREACHABLE, error.message);
}

static const char *cause_of(int failure) {
    switch (failure) {
    case UV_ENOENT:
    case UV_ECONNREFUSED: return "no server is listening there";
    case UV_ETIMEDOUT: return "it did not answer in time";
    case UV_EAI_NODATA:
    case UV_EAI_NONAME: return "no host has that name";
    case UV_EAI_AGAIN: return "its name cannot be looked up now";
    default: return uv_strerror(failure);
    }
}

static uint64_t time_left(const Connection *connection) {
    uint64_t now = uv_now(&loop_of(connection)->uv), deadline = connection->dial->deadline;
    return deadline > now ? deadline - now : 0;
}

static void await_socket(Connection *connection, int socket) {
    uint64_t left = time_left(connection);
    if (!connection_attach(connection, socket)) {
        connection_fail(connection, LINK_FAILED, "out of memory");
        return;
    }
    connection_watch(connection, UV_WRITABLE);
    connection_set_timer(
        connection, connection->dial->untried && left > ATTEMPT_MILLISECONDS ? ATTEMPT_MILLISECONDS : left);
}

static void try_next(Connection *connection) {
    Dial *dial = connection->dial;
    while (dial->untried && time_left(connection)) {
        int socket = socket_connect(dial->untried);
        dial->untried = dial->untried->ai_next;
        if (socket >= 0) {
            await_socket(connection, socket);
            return;
        }
        dial->failure = socket;
    }
    dial_fail(connection, cause_of(dial->failure));
}

/* A lookup that has begun cannot be stopped, so it is left to find that nobody wants it. */
static void abandon_lookup(Dial *dial) {
    if (!dial->lookup) return;
    dial->lookup->data = NULL;
    (void)uv_cancel((uv_req_t *)dial->lookup);
    dial->lookup = NULL;
}

void dial_go_on(Connection *connection, bool timed_out) {
    Dial *dial = connection->dial;
    abandon_lookup(dial);
    dial->failure = timed_out ? UV_ETIMEDOUT : socket_outcome(connection->socket);
    if (dial->failure) {
        connection_detach(connection);
        try_next(connection);
        return;
    }
    connection_set_timer(connection, time_left(connection));
    connection_begin(connection, dial->local ? NULL : loop_of(connection)->client_tls);
}

static void on_found(uv_getaddrinfo_t *lookup, int status, struct addrinfo *found) {
    Connection *connection = lookup->data;
    free(lookup);
    if (!connection) {
        uv_freeaddrinfo(found);
        return;
    }
    Dial *dial = connection->dial;
    dial->lookup = NULL;
    dial->found = dial->untried = found;
    dial->failure = status < 0 ? status : UV_ETIMEDOUT;
    if (connection->stage == STAGE_DIALLING) try_next(connection);
}

/* An address in numbers needs no thread. */
static void look_up(Connection *connection) {
    Dial *dial = connection->dial;
    char port[16];
    (void)snprintf(port, sizeof port, "%d", dial->address.port);
    struct addrinfo hints = {.ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICHOST};
    dial->failure = UV_ETIMEDOUT;
    if (getaddrinfo(dial->address.host, port, &hints, &dial->found) == 0) {
        dial->untried = dial->found;
        try_next(connection);
        return;
    }
    dial->found = NULL;
    hints.ai_flags = 0;
    uv_getaddrinfo_t *lookup = malloc(sizeof *lookup);
    int failure =
        lookup ? uv_getaddrinfo(&loop_of(connection)->uv, lookup, on_found, dial->address.host, port, &hints)
               : UV_ENOMEM;
    if (failure) {
        free(lookup);
        dial_fail(connection, cause_of(failure));
        return;
    }
    lookup->data = connection;
    dial->lookup = lookup;
}

static void call_local(Connection *connection, const char *path) {
    (void)snprintf(connection->dial->address.text, ADDRESS_BYTES, "%s", path);
    int socket = socket_connect_local(path);
    if (socket >= 0)
        await_socket(connection, socket);
    else if (socket == UV_ENOENT || socket == UV_ECONNREFUSED)
        dial_fail(connection, cause_of(socket));
    else
        connection_fail(connection, LINK_FAILED, cause_of(socket));
}

static Dial *dial_create(const ConnectDesc *desc, const Address *address, TrustCheck *check) {
    Dial *dial = malloc(sizeof *dial);
    if (!dial) return NULL;
    *dial = (Dial){.address = *address,
                   .known_hosts = desc->known_hosts ? text_copy(desc->known_hosts) : NULL,
                   .wanted = desc->fingerprint ? text_copy(desc->fingerprint) : NULL,
                   .check = desc->trust_any ? NULL : check,
                   .text = desc->text,
                   .local = desc->local};
    if ((desc->known_hosts && !dial->known_hosts) || (desc->fingerprint && !dial->wanted))
        return dial_free(dial), NULL;
    return dial;
}

Peer *dial_start(Link *link, const ConnectDesc *desc, const Address *address, TrustCheck *check,
                 Error *error) {
    Loop *loop = (Loop *)link;
    Dial *dial = desc->local || tls_client_context(loop) ? dial_create(desc, address, check) : NULL;
    Connection *connection = dial ? connection_create(loop, &desc->limits) : NULL;
    if (!connection) return dial_free(dial), (void)FAIL_MEMORY(error), NULL;
    connection->dial = dial;
    connection->owned = true;
    connection->head.context = desc->context;
    connection->head.fingerprint = dial->fingerprint;
    uint64_t limit = (uint64_t)(connection->limits.handshake / MILLISECOND);
    connection_set_timer(connection, limit);
    dial->deadline = uv_now(&loop->uv) + limit;
    sockets_allow(loop->uv.active_handles);
    if (desc->local)
        call_local(connection, desc->address);
    else
        look_up(connection);
    return &connection->head;
}

/* The system's authorities take long to read, and matter only when the pin does not match. */
static bool is_trusted(Connection *connection, Error *error) {
    const Dial *dial = connection->dial;
    const char *address = dial->address.text, *found = dial->fingerprint;
    if (dial->wanted)
        return text_same_folded(dial->wanted, found) ||
               FAIL(error, ERROR_REFUSED, "the certificate of %s is %s, and not the one asked for, %.80s",
                    address, found, dial->wanted);
    return !dial->check || dial->check(dial->known_hosts, address, found, false, error) ||
           (error->kind == ERROR_REFUSED && tls_is_vouched_for(connection) &&
            dial->check(dial->known_hosts, address, found, true, error));
}

bool dial_judge(Connection *connection) {
    Dial *dial = connection->dial;
    Error error;
    if (!tls_fingerprint(SSL_get0_peer_certificate(connection->tls), dial->fingerprint))
        dial_fail(connection, "it showed no certificate");
    else if (!dial->text && !connection->head.binary)
        dial_fail(connection, "it does not speak " LINK_PROTOCOL ", so it is not a server for this libgame");
    else if (!is_trusted(connection, &error))
        connection_fail(connection, error.kind == ERROR_REFUSED ? LINK_DISTRUSTED : LINK_FAILED,
                        error.message);
    return connection->stage != STAGE_DEAD;
}

void dial_free(Dial *dial) {
    if (!dial) return;
    abandon_lookup(dial);
    uv_freeaddrinfo(dial->found);
    free(dial->known_hosts);
    free(dial->wanted);
    free(dial);
}
