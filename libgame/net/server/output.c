/* What a connection is told, and holding that back until it is true for good. */
#include "net/server/chat_text.h"
#include "net/server/state.h"

/* A buffer that has grown past this is freed once it is empty. */
enum { KEPT_BYTES = 4096 };

static void send_bytes(Connection *connection, const char *bytes, int32_t count) {
    connection->server->figures.bytes_sent += count;
    (void)peer_send(connection->peer, bytes, (size_t)count);
}

static Buffer *empty_scratch(Server *server) {
    if (server->scratch.failed) buffer_free(&server->scratch);
    buffer_cut(&server->scratch, 0);
    server->scratch.failed = false;
    return &server->scratch;
}

static void hold_from(Connection *connection, int32_t start) {
    Store *store = connection->server->store;
    int64_t ticket = store_ticket(store);
    int32_t count = connection->holds.count;
    if (ticket <= store_durable(store) || (count && connection->holds.items[count - 1].ticket >= ticket))
        return;
    if (!ARRAY_PUSH(&connection->holds, (OutputHold){start, ticket})) connection->output.failed = true;
}

void output_hold(Connection *connection) {
    hold_from(connection, connection->output.bytes.count);
}

void output_release(Connection *connection) {
    Buffer *output = &connection->output;
    if (output->failed || output->bytes.count > MOST_OUTPUT_BYTES)
        connection_drop(connection, output->failed ? "out of memory" : "too much was waiting for it");
    if (connection->stage == CONNECTION_CLOSED) return;

    int64_t durable = store_durable(connection->server->store);
    int32_t passed = 0;
    while (passed < connection->holds.count && connection->holds.items[passed].ticket <= durable) passed++;
    int32_t ready =
        passed < connection->holds.count ? connection->holds.items[passed].start : output->bytes.count;
    connection->holds.count -= passed;
    for (int32_t i = 0; i < connection->holds.count; i++) {
        connection->holds.items[i] = connection->holds.items[i + passed];
        connection->holds.items[i].start -= ready;
    }
    if (!ready) return;
    send_bytes(connection, output->bytes.items, ready);
    memmove(output->bytes.items, output->bytes.items + ready, (size_t)(output->bytes.count - ready));
    buffer_cut(output, output->bytes.count - ready);
    if (!output->bytes.count && output->bytes.capacity > KEPT_BYTES) buffer_free(output);
}

/* Behind a commit that cannot be made, these would never arrive. */
static bool overtakes(const Connection *connection) {
    return connection->server->halted && connection->holds.count;
}

void output_bytes(Connection *connection, const Buffer *bytes) {
    if (bytes->failed) connection->output.failed = true;
    if (bytes->failed || !bytes->bytes.count) return;
    if (overtakes(connection))
        send_bytes(connection, bytes->bytes.items, bytes->bytes.count);
    else
        buffer_add_bytes(&connection->output, bytes->bytes.items, (size_t)bytes->bytes.count);
}

static void write_as_text(const Packet *packet, Buffer *bytes) {
    switch (packet->type) {
    case PACKET_WELCOME: buffer_format(bytes, "[welcome: %s]", packet->name); break;
    case PACKET_REFUSED:
    case PACKET_DONE: buffer_format(bytes, "[refused: %s]", packet->text); break;
    case PACKET_TEXT: buffer_add(bytes, packet->text); break;
    case PACKET_CHAT: chat_line(bytes, packet); break;
    case PACKET_BYE: buffer_format(bytes, "[bye: %s]", packet->text); break;
    default: return;
    }
    buffer_add(bytes, "\r\n");
}

void output_encode(Server *server, bool binary, const Packet *packet, Buffer *bytes) {
    if (binary)
        packet_write_packed(&server->packer, bytes, packet);
    else
        write_as_text(packet, bytes);
}

void output_packet(Connection *connection, const Packet *packet) {
    Buffer *bytes = empty_scratch(connection->server);
    output_encode(connection->server, connection->binary, packet, bytes);
    output_bytes(connection, bytes);
}

void output_at_once(Connection *connection, const Packet *packet) {
    output_release(connection);
    Buffer *bytes = empty_scratch(connection->server);
    output_encode(connection->server, connection->binary, packet, bytes);
    if (!bytes->failed) send_bytes(connection, bytes->bytes.items, bytes->bytes.count);
}

void output_in_order(Connection *connection, const Packet *packet) {
    output_encode(connection->server, connection->binary, packet, &connection->output);
}

void output_line(Connection *connection, const char *line) {
    output_packet(connection, &(Packet){.type = PACKET_TEXT, .text = line});
}

void output_failure(Connection *connection, uint64_t serial, Error *error) {
    connection->server->figures.refused_commands++;
    text_make_plain(error->message);
    output_packet(
        connection,
        &(Packet){.type = PACKET_DONE, .serial = serial, .code = error->kind, .text = error->message});
}

void output_transcript(Connection *connection) {
    Buffer *lines = &connection->guest.transcript.lines;
    connection->output.failed |= lines->failed;
    if (!lines->bytes.count) return;
    output_hold(connection);
    for (char *line = lines->bytes.items, *end; (end = strchr(line, '\n')) != NULL; line = end + 1) {
        *end = 0;
        output_in_order(connection, &(Packet){.type = PACKET_TEXT, .text = line});
    }
    buffer_free(lines);
}

/* A client that is behind gets nothing new, and later one update for all that it has missed. */
void output_update(Connection *connection) {
    Server *server = connection->server;
    int32_t start = connection->output.bytes.count;
    if (!connection->watches || (server->halted && connection->holds.count) ||
        peer_backlog(connection->peer) + (size_t)start > CLOGGED_BYTES)
        return;
    if (!connection->feed)
        connection->feed = feed_create(server->broadcast, &connection->guest.local.session, 0);
    bool lasting = false;
    if (!connection->feed || !feed_write(connection->feed, connection->done, &connection->output, &lasting))
        connection->output.failed = true;
    if (lasting) hold_from(connection, start);
}
