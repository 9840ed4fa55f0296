/* A connection's life, from its socket to its end. */
#include "net/link/uv/sockets.h"
#include "net/link/uv/tls.h"

enum {
    USUAL_INPUT = 64 << 10,
    USUAL_OUTPUT = 1 << 20,
    USUAL_HANDSHAKE_MILLISECONDS = 10000,
    PARTING_MILLISECONDS = 5000,
    HANDSHAKE_ALLOWANCE = 32 << 10
};

Connection *connection_create(Loop *loop, const PeerLimits *limits) {
    Connection *connection = malloc(sizeof *connection);
    if (!connection) return NULL;
    *connection =
        (Connection){.head = {.link = &loop->head, .fingerprint = ""}, .limits = *limits, .socket = -1};
    if (!limits->most_input) connection->limits.most_input = USUAL_INPUT;
    if (!limits->most_output) connection->limits.most_output = USUAL_OUTPUT;
    if (!limits->handshake)
        connection->limits.handshake = (int64_t)USUAL_HANDSHAKE_MILLISECONDS * MILLISECOND;
    ring_init(&connection->in_loop);
    ring_init(&connection->in_news);
    ring_init(&connection->in_unsent);
    ring_init(&connection->in_unread);
    ring_init(&connection->in_shaking);
    ring_join(&loop->connections, &connection->in_loop);
    (void)uv_timer_init(&loop->uv, &connection->timer);
    connection->timer.data = connection;
    return connection;
}

bool connection_attach(Connection *connection, int socket) {
    connection->socket = socket;
    connection->poll = socket_watcher(loop_of(connection), socket, connection);
    return connection->poll;
}

void connection_detach(Connection *connection) {
    if (connection->door && connection->socket >= 0) door_forget(connection->door, connection);
    socket_close(&connection->socket, &connection->poll);
    SSL_free(connection->tls);
    connection->tls = NULL;
    connection->watched = 0;
    ring_leave(&connection->in_unsent);
    ring_leave(&connection->in_unread);
    ring_leave(&connection->in_shaking);
    (void)uv_timer_stop(&connection->timer);
}

static void on_ready(uv_poll_t *poll, int status, int events) {
    Connection *connection = poll->data;
    if (status < 0) { /* libuv has stopped watching. What came before the failure can still be read. */
        connection->watched = 0;
        events = UV_READABLE;
    }
    if (connection->stage == STAGE_DIALLING) {
        dial_go_on(connection, false);
    } else if (connection->stage == STAGE_SHAKING) {
        connection_watch(connection, 0);
        /* One that is half done goes first, since it holds the most memory and is the cheapest to finish. */
        Ring *queue = &loop_of(connection)->shaking;
        bool half_done = connection->door && connection->head.bytes_out;
        ring_join(half_done ? queue->next : queue, &connection->in_shaking);
    } else {
        connection->mute |= status < 0;
        if (events & UV_WRITABLE) traffic_write(connection);
        if (events & UV_READABLE) traffic_read(connection);
    }
}

void connection_watch(Connection *connection, int events) {
    if (events == connection->watched || !connection->poll) return;
    connection->watched = events;
    (void)uv_poll_start(connection->poll, events, on_ready);
}

static void fail_handshake(Connection *connection, const char *cause) {
    if (connection->dial) {
        dial_fail(connection, cause);
    } else {
        connection->door->head.counts.failed_handshakes++;
        connection_free(connection);
    }
}

static void on_timer(uv_timer_t *timer) {
    Connection *connection = timer->data;
    if (connection->stage == STAGE_DIALLING)
        dial_go_on(connection, true);
    else if (connection->stage == STAGE_SHAKING)
        fail_handshake(connection, "it did not answer in time");
    else
        connection_free(connection);
}

void connection_set_timer(Connection *connection, uint64_t milliseconds) {
    uv_update_time(&loop_of(connection)->uv);
    (void)uv_timer_start(&connection->timer, on_timer, milliseconds, 0);
}

static void become_open(Connection *connection) {
    Loop *loop = loop_of(connection);
    (void)uv_timer_stop(&connection->timer);
    connection->stage = STAGE_OPEN;
    connection->owned = connection->tell_opened = true;
    ring_join(&loop->news, &connection->in_news);
    ring_join(&loop->unread, &connection->in_unread);
    ring_join(&loop->unsent, &connection->in_unsent);
}

void connection_begin(Connection *connection, SSL_CTX *context) {
    connection->stage = STAGE_SHAKING;
    if (!context)
        become_open(connection);
    else if (!tls_attach(connection, context))
        connection_fail(connection, LINK_FAILED, "out of memory");
    else
        connection_watch(connection, connection->dial ? UV_WRITABLE : UV_READABLE);
}

void connection_shake(Connection *connection) {
    const char *cause;
    connection->allowance = HANDSHAKE_ALLOWANCE;
    int result = tls_shake(connection, &cause);
    if (result == TRAFFIC_AGAIN)
        connection_watch(connection, SSL_want_write(connection->tls) ? UV_WRITABLE : UV_READABLE);
    else if (result == TRAFFIC_OVER)
        fail_handshake(connection, cause);
    else if (!connection->dial || dial_judge(connection))
        become_open(connection);
}

void connection_end(Connection *connection, LinkEnd end, const char *why) {
    if (connection->ended) return;
    connection->ended = true;
    if (!connection->owned) return;
    connection->end = end;
    connection->why = text_copy(why);
    connection->tell_closed = true;
    ring_join(&loop_of(connection)->news, &connection->in_news);
}

void connection_fail(Connection *connection, LinkEnd end, const char *why) {
    if (!connection->owned) {
        connection_free(connection);
        return;
    }
    connection_end(connection, end, why);
    connection_detach(connection);
    connection->stage = STAGE_DEAD;
    free(connection->head.output.data);
    connection->head.output = (ByteQueue){0};
}

static void on_closed(uv_handle_t *timer) {
    Connection *connection = timer->data;
    free(connection->head.input.data);
    free(connection->head.output.data);
    free(connection->why);
    free(connection);
}

void connection_free(Connection *connection) {
    if (uv_is_closing((uv_handle_t *)&connection->timer)) return;
    connection_detach(connection);
    connection->stage = STAGE_DEAD;
    dial_free(connection->dial);
    connection->dial = NULL;
    ring_leave(&connection->in_news);
    ring_leave(&connection->in_loop);
    uv_close((uv_handle_t *)&connection->timer, on_closed);
}

/* To close a socket with input unread would reset it, and the other side might lose the last that was sent.
 */
void connection_close(Peer *peer) {
    Connection *connection = (Connection *)peer;
    if (connection->stage != STAGE_OPEN) {
        connection_free(connection);
        return;
    }
    connection->stage = STAGE_PARTING;
    connection->owned = connection->paused = false;
    ring_leave(&connection->in_news);
    connection_set_timer(connection, PARTING_MILLISECONDS);
    traffic_write(connection);
}
