/* Listening, and letting callers in. */
#include <string.h>
#include <unistd.h>

#include "net/link/uv/sockets.h"
#include "net/link/uv/tls.h"

enum { CALLERS_TO_A_TURN = 64, PAUSE_MILLISECONDS = 100 };

static int32_t count_from(const Door *door, const Peer *caller) {
    int32_t count = table_get(&door->origins, caller->origin);
    return count == NONE ? 0 : count;
}

static bool has_room_for(const Door *door, const Peer *caller) {
    const ListenerDesc *desc = &door->desc;
    if (desc->most_peers && door->head.counts.peers >= desc->most_peers) return false;
    return !desc->most_by_address || (caller->loopback && desc->loopback_is_exempt) ||
           count_from(door, caller) < desc->most_by_address;
}

void door_forget(Door *door, const Connection *connection) {
    int32_t left = count_from(door, &connection->head) - 1;
    if (left > 0)
        (void)table_set(&door->origins, connection->head.origin, left);
    else
        table_remove(&door->origins, connection->head.origin);
    door->head.counts.peers--;
}

static void admit(Door *door, int socket, const Peer *caller) {
    Connection *connection =
        has_room_for(door, caller) ? connection_create((Loop *)door->head.link, &door->desc.limits) : NULL;
    if (!connection || !table_set(&door->origins, caller->origin, count_from(door, caller) + 1)) {
        if (connection) connection_free(connection);
        door->head.counts.turned_away++;
        (void)close(socket);
        return;
    }
    door->head.counts.peers++;
    door->head.counts.accepted++;
    connection->door = door;
    connection->head.loopback = caller->loopback;
    memcpy(connection->head.address, caller->address, sizeof caller->address);
    memcpy(connection->head.origin, caller->origin, sizeof caller->origin);
    connection_set_timer(connection, (uint64_t)(connection->limits.handshake / MILLISECOND));
    if (connection_attach(connection, socket))
        connection_begin(connection, door->tls);
    else
        connection_free(connection);
}

static void on_callers(uv_poll_t *poll, int status, int events);

static void on_rested(uv_timer_t *timer) {
    Door *door = timer->data;
    (void)uv_poll_start(door->poll, UV_READABLE, on_callers);
}

/* With no descriptor to spare, the socket stays ready, and the loop would spin. */
static void pause_door(Door *door) {
    (void)uv_poll_stop(door->poll);
    (void)uv_timer_start(&door->pause, on_rested, PAUSE_MILLISECONDS, 0);
}

static void on_callers(uv_poll_t *poll, int status, int events) {
    (void)events;
    Door *door = poll->data;
    for (int i = 0; status >= 0 && i < CALLERS_TO_A_TURN; i++) {
        Peer caller = {0};
        int socket = socket_accept(door->socket, &caller);
        if (socket == UV_EAGAIN) return;
        if (socket >= 0)
            admit(door, socket, &caller);
        else if (socket != UV_ECONNABORTED && socket != UV_EINTR)
            status = socket;
    }
    if (status < 0) pause_door(door);
}

bool door_renew(Listener *listener, const Identity *identity, Error *error) {
    Door *door = (Door *)listener;
    SSL_CTX *tls = tls_server_context(identity, listener->fingerprint, error);
    if (!tls) return false;
    SSL_CTX_free(door->tls);
    door->tls = tls;
    return true;
}

static bool take_identity(Door *door, const Identity *identity, Error *error) {
    door->head.certificate = text_copy(identity->certificate_path);
    door->head.key = text_copy(identity->key_path);
    return door->head.certificate && door->head.key ? door_renew(&door->head, identity, error)
                                                    : FAIL_MEMORY(error);
}

static const char *cause(int failure) {
    switch (failure) {
    case UV_EADDRINUSE: return "it is in use; stop what listens there, or choose another";
    case UV_EADDRNOTAVAIL: return "it is not an address of this machine";
    case UV_EAI_NONAME: return "no host has that name";
    default: return uv_strerror(failure);
    }
}

static bool open_socket(Door *door, const ListenerDesc *desc, const Address *address, Error *error) {
    bool local = desc->kind == LISTEN_LOCAL;
    int socket = local ? socket_listen_local(desc->address) : socket_listen(address, door->head.address);
    if (socket < 0)
        return FAIL(error, ERROR_PLATFORM, "cannot listen on %.800s: %s",
                    local ? desc->address : address->text, cause(socket));
    door->socket = socket;
    if (local && !(door->path = text_copy(desc->address))) return FAIL_MEMORY(error);
    door->poll = socket_watcher((Loop *)door->head.link, socket, door);
    return (door->poll && uv_poll_start(door->poll, UV_READABLE, on_callers) == 0) || FAIL_MEMORY(error);
}

Listener *door_open(Link *link, const ListenerDesc *desc, const Address *address, const Identity *identity,
                    Error *error) {
    Loop *loop = (Loop *)link;
    Door *door = malloc(sizeof *door);
    if (!door) return (void)FAIL_MEMORY(error), NULL;
    *door = (Door){.head.link = link, .desc = *desc, .socket = -1};
    door->desc.address = door->desc.certificate = door->desc.key = door->desc.folder = NULL;
    ring_init(&door->in_loop);
    ring_join(&loop->doors, &door->in_loop);
    (void)uv_timer_init(&loop->uv, &door->pause);
    door->pause.data = door;
    if ((identity && !take_identity(door, identity, error)) || !open_socket(door, desc, address, error))
        return door_free(door), NULL;
    sockets_allow(desc->most_peers);
    return &door->head;
}

void door_stop(Listener *listener) {
    Door *door = (Door *)listener;
    if (door->path) (void)unlink(door->path);
    free(door->path);
    door->path = NULL;
    socket_close(&door->socket, &door->poll);
    (void)uv_timer_stop(&door->pause);
    Ring *all = &((Loop *)listener->link)->connections;
    for (Ring *at = all->next, *next = at->next; at != all; at = next, next = at->next) {
        Connection *connection = RING_ITEM(at, Connection, in_loop);
        if (connection->door == door && connection->stage == STAGE_SHAKING) connection_free(connection);
    }
}

static void on_closed(uv_handle_t *timer) {
    free(timer->data);
}

void door_free(Door *door) {
    door_stop(&door->head);
    ring_leave(&door->in_loop);
    SSL_CTX_free(door->tls);
    table_free(&door->origins);
    free(door->head.certificate);
    free(door->head.key);
    uv_close((uv_handle_t *)&door->pause, on_closed);
}
