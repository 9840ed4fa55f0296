/* Packets from a client. docs/protocol.md tells which may come when. */
#include "net/server/chat_text.h"
#include "net/server/state.h"

static void greet(Connection *connection, const Packet *hello) {
    Error error;
    if (hello->number != PROTOCOL_VERSION) {
        (void)REFUSE(&error, "this server speaks version %d of the protocol, so the %s needs a newer libgame",
                     PROTOCOL_VERSION, hello->number < PROTOCOL_VERSION ? "client" : "server");
        connection_end(connection, REFUSAL_VERSION, error.message);
        return;
    }
    connection->stage = CONNECTION_OUTSIDE;
    connection->watches = hello->code & WANTS_UPDATES;
    connection->guest.reads_text = hello->code & WANTS_TEXT;
    (void)languages_choose(connection, hello->text, &error);
    output_packet(connection, &(Packet){.type = PACKET_GREETING,
                                        .number = PROTOCOL_VERSION,
                                        .text = connection->server->local->session.game->title});
}

/* What a player types into a game can reach others through its scripts. */
static bool check_plain(Value value, Error *error) {
    for (int32_t i = 0; i < value_count(value); i++)
        if (!check_plain(value_item(value, i), error)) return false;
    return text_is_plain(value_as_text(value)) || REFUSE(error, "text may hold no control characters");
}

static bool submit(Connection *connection, const Packet *packet, Error *error) {
    Session *session = &connection->guest.local.session;
    Command command = packet->command;
    command.other = connection_player(connection);
    if (command.type == COMMAND_STEER) command.target = command.other;
    connection->given = packet->serial;
    return server_may_change(connection->server, error) &&
           (command.type != COMMAND_ACT || check_plain(command.value, error)) &&
           session->kind->submit(session, &command, error);
}

static void take_line(Connection *connection, const Packet *packet) {
    if (!connection->settling) {
        lines_take(connection, packet->text, packet->serial);
        return;
    }
    WaitingLine line = {packet->serial, text_copy(packet->text)};
    if (line.text && ARRAY_PUSH(&connection->lines, line)) return;
    free(line.text);
    connection->output.failed = true;
}

static void take_waiting_lines(Connection *connection) {
    while (connection->lines.count && connection->stage == CONNECTION_PLAYING && !connection->settling) {
        WaitingLine *lines = connection->lines.items, first = lines[0];
        memmove(lines, lines + 1, (size_t)--connection->lines.count * sizeof *lines);
        lines_take(connection, first.text, first.serial);
        free(first.text);
    }
}

static void answer_fetch(Connection *connection, const Packet *fetch) {
    Packet piece = edition_answer(connection->server->edition, &connection->guest.local.session, fetch);
    output_at_once(connection, &piece);
}

/* Each of these is false for a packet that does not belong there. */

static bool take_outside(Connection *connection, const Packet *packet) {
    switch (packet->type) {
    case PACKET_REGISTER:
        entry_by_password(connection, WAY_REGISTER, packet->name, packet->text);
        return true;
    case PACKET_LOGIN: entry_by_password(connection, WAY_LOGIN, packet->name, packet->text); return true;
    case PACKET_RESUME: entry_by_token(connection, packet->name, packet->data); return true;
    case PACKET_COMMAND:
    case PACKET_SAY:
    case PACKET_POST:
        output_failure(connection, packet->serial, &(Error){ERROR_REFUSED, "log in first"});
        return true;
    default: return false;
    }
}

static bool take_playing(Connection *connection, const Packet *packet) {
    Error error;
    bool ok;
    switch (packet->type) {
    case PACKET_FETCH: return answer_fetch(connection, packet), true;
    case PACKET_COMMAND: ok = submit(connection, packet, &error); break;
    case PACKET_SAY:
        ok = chat_say(connection, (ChatScope)packet->code, packet->to, packet->text, &error);
        break;
    case PACKET_POST: ok = posts_take(connection, packet, &error); break;
    default: return false;
    }
    connection->server->figures.commands++;
    if (!ok) output_failure(connection, packet->serial, &error);
    return true;
}

static bool take(Connection *connection, const Packet *packet) {
    if (connection->stage == CONNECTION_UNGREETED) {
        if (packet->type == PACKET_HELLO) greet(connection, packet);
        return packet->type == PACKET_HELLO;
    }
    switch (packet->type) {
    case PACKET_LINE: take_line(connection, packet); return true;
    case PACKET_WATCH: connection->watches = true; return true;
    case PACKET_PING:
        output_at_once(connection, &(Packet){.type = PACKET_PONG, .number = packet->number});
        return true;
    case PACKET_QUIT: connection_end(connection, REFUSAL_QUIT, "you have quit"); return true;
    default:
        return (connection->stage == CONNECTION_PLAYING ? take_playing : take_outside)(connection, packet);
    }
}

/* The inbox gets more only when it has no whole packet, so it never holds much more than one. */
static bool next_packet(Connection *connection, const Packet **packet, Error *error) {
    while (inbox_next(&connection->inbox, packet, error)) {
        size_t size;
        const uint8_t *bytes = peer_input(connection->peer, &size);
        if (*packet || !size) return true;
        size = (size_t)min64((int64_t)size, connection->inbox.most);
        if (!inbox_add(&connection->inbox, bytes, size)) return FAIL_MEMORY(error);
        peer_consume(connection->peer, size);
        connection->server->figures.bytes_received += (int64_t)size;
    }
    return false;
}

void binary_read(Connection *connection) {
    take_waiting_lines(connection);
    for (int32_t taken = 0; connection_may_read(connection, &taken);) {
        const Packet *packet = NULL;
        Error error;
        if (!next_packet(connection, &packet, &error)) {
            text_make_plain(error.message);
            connection_end(connection, error.kind == ERROR_DATA ? REFUSAL_MALFORMED : REFUSAL_LIMIT,
                           error.message);
        }
        if (!packet || connection->stage >= CONNECTION_CLOSING) return;
        if (packet->type == PACKET_FETCH || packet->type == PACKET_PING)
            debt_add(&connection->fetches, connection_fetch_pace(), connection->server->now);
        else
            connection_charge(connection);
        if (!take(connection, packet))
            connection_end(connection, REFUSAL_MALFORMED, "a packet came out of turn");
    }
}
