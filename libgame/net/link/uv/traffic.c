/* Reading and writing an open connection. Each turn reads a bounded amount, so no peer can hold the loop. */
#include <errno.h>
#include <string.h>

#include "net/link/uv/tls.h"

enum {
    RECORD_BYTES = 16 << 10,
    CALLER_ALLOWANCE = 32 << 10,
    SERVER_ALLOWANCE = 512 << 10,
    LEAST_ROOM = 256,
    KEPT_ROOM = 2048 /* An empty queue with more room than this gives it back. */
};

static size_t queue_size(const ByteQueue *queue) {
    return queue->end - queue->start;
}

/* Bytes are moved down only when that frees as many as it moves, so the cost of each is constant. */
static bool queue_add(ByteQueue *queue, const void *bytes, size_t size) {
    size_t held = queue_size(queue);
    if (queue->start && queue->start >= held) {
        memmove(queue->data, queue->data + queue->start, held);
        queue->start = 0;
        queue->end = held;
    }
    if (!queue->data || size > queue->capacity - queue->end) {
        size_t capacity = queue->capacity ? queue->capacity * 2 : LEAST_ROOM;
        if (capacity < queue->end + size) capacity = queue->end + size;
        uint8_t *data = realloc(queue->data, capacity);
        if (!data) return false;
        queue->data = data;
        queue->capacity = capacity;
    }
    memcpy(queue->data + queue->end, bytes, size);
    queue->end += size;
    return true;
}

static bool queue_is_wasteful(const ByteQueue *queue) {
    return !queue_size(queue) && queue->capacity > KEPT_ROOM;
}

static void queue_tidy(ByteQueue *queue) {
    if (!queue_is_wasteful(queue)) return;
    free(queue->data);
    *queue = (ByteQueue){0};
}

static int raw_failure(void) {
    return errno == EAGAIN || errno == EINTR ? TRAFFIC_AGAIN : TRAFFIC_OVER;
}

int traffic_receive_raw(Connection *connection, void *bytes, int size) {
    if (connection->ended) return TRAFFIC_OVER;
    if (!connection->allowance) return TRAFFIC_AGAIN;
    ssize_t got = recv(connection->socket, bytes, (size_t)size, 0);
    if (got <= 0) return got ? raw_failure() : TRAFFIC_OVER;
    /* After a short read the socket is empty, and to ask again would be a call for nothing. */
    bool more = got == size && (size_t)got < connection->allowance;
    connection->allowance = more ? connection->allowance - (size_t)got : 0;
    connection->head.bytes_in += got;
    if (connection->door) connection->door->head.counts.bytes_in += got;
    return (int)got;
}

int traffic_send_raw(Connection *connection, const void *bytes, int size) {
    ssize_t sent = send(connection->socket, bytes, (size_t)size, MSG_NOSIGNAL);
    if (sent < 0) return raw_failure();
    connection->head.bytes_out += sent;
    if (connection->door) connection->door->head.counts.bytes_out += sent;
    return (int)sent;
}

/* After reading or writing: closes what is finished, and watches for what the rest waits on. */
static void settle(Connection *connection) {
    bool parting = connection->stage == STAGE_PARTING;
    if (connection->mute && (parting || connection->ended || connection->paused))
        connection_fail(connection, LINK_HUNG_UP, "the connection was lost");
    else if (connection->said_goodbye && connection->ended)
        connection_free(connection);
    else
        connection_watch(connection, (connection->ended || connection->paused ? 0 : UV_READABLE) |
                                         (connection->blocked && !connection->mute ? UV_WRITABLE : 0));
}

static void discard_input(Connection *connection) {
    char bytes[RECORD_BYTES];
    int got;
    do got = traffic_receive_raw(connection, bytes, sizeof bytes);
    while (got > 0);
    connection->ended = got == TRAFFIC_OVER;
}

static void take_input(Connection *connection) {
    ByteQueue *input = &connection->head.input;
    char bytes[RECORD_BYTES];
    queue_tidy(input);
    while (!connection->ended) {
        size_t room = (size_t)connection->limits.most_input - queue_size(input);
        connection->paused = !room;
        if (!room) return;
        int size = room < sizeof bytes ? (int)room : (int)sizeof bytes;
        int got = connection->tls ? tls_read(connection, bytes, size)
                                  : traffic_receive_raw(connection, bytes, size);
        if (got == TRAFFIC_AGAIN) return;
        if (got == TRAFFIC_OVER) {
            connection_end(connection, LINK_HUNG_UP, "the connection was closed");
        } else if (queue_add(input, bytes, (size_t)got)) {
            connection->tell_input = true;
            ring_join(&loop_of(connection)->news, &connection->in_news);
        } else {
            connection_end(connection, LINK_FAILED, "out of memory");
        }
    }
}

void traffic_read(Connection *connection) {
    if (connection->stage == STAGE_DEAD) return;
    connection->allowance = connection->door ? CALLER_ALLOWANCE : SERVER_ALLOWANCE;
    if (connection->stage == STAGE_PARTING)
        discard_input(connection);
    else
        take_input(connection);
    settle(connection);
}

static void give_output(Connection *connection) {
    ByteQueue *output = &connection->head.output;
    connection->blocked = false;
    while (queue_size(output) && !connection->mute && !connection->blocked) {
        const uint8_t *bytes = output->data + output->start;
        int size = queue_size(output) < RECORD_BYTES ? (int)queue_size(output) : RECORD_BYTES;
        int sent =
            connection->tls ? tls_write(connection, bytes, size) : traffic_send_raw(connection, bytes, size);
        connection->blocked = sent == TRAFFIC_AGAIN;
        connection->mute = sent == TRAFFIC_OVER;
        if (sent > 0) output->start += (size_t)sent;
    }
    if (connection->mute) {
        output->start = output->end;
        ring_join(&loop_of(connection)->unread, &connection->in_unread);
    }
    queue_tidy(output);
}

void traffic_write(Connection *connection) {
    give_output(connection);
    if (connection->stage == STAGE_PARTING && !connection->blocked && !connection->mute &&
        !connection->said_goodbye) {
        if (connection->tls) tls_say_goodbye(connection);
        (void)shutdown(connection->socket, SHUT_WR);
        connection->said_goodbye = true;
    }
    settle(connection);
}

static bool has_room(const Connection *connection, size_t size) {
    size_t held = queue_size(&connection->head.output);
    return !held || held + size <= (size_t)connection->limits.most_output;
}

bool traffic_send(Peer *peer, const void *bytes, size_t size) {
    Connection *connection = (Connection *)peer;
    if (connection->stage == STAGE_OPEN && !has_room(connection, size)) traffic_write(connection);
    if (connection->stage == STAGE_DEAD || connection->mute) return false;
    if (!size) return true;
    if (!has_room(connection, size)) {
        if (connection->door) connection->door->head.counts.too_slow++;
        connection_fail(connection, LINK_TOO_SLOW, "it does not read what is sent to it");
        return false;
    }
    if (!queue_add(&peer->output, bytes, size)) {
        connection_fail(connection, LINK_FAILED, "out of memory");
        return false;
    }
    if (connection->stage == STAGE_OPEN && !connection->blocked)
        ring_join(&loop_of(connection)->unsent, &connection->in_unsent);
    return true;
}

void traffic_consume(Peer *peer, size_t size) {
    Connection *connection = (Connection *)peer;
    size_t held = queue_size(&peer->input);
    peer->input.start += size < held ? size : held;
    if (size && connection->stage == STAGE_OPEN && (connection->paused || queue_is_wasteful(&peer->input)))
        ring_join(&loop_of(connection)->unread, &connection->in_unread);
}
