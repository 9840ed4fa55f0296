/* A connection's life. */
#include "net/server/state.h"

enum {
    MESSAGES_AT_ONCE = 4,   /* From one connection, before the others have a turn. */
    FETCHES_A_SECOND = 500, /* Of pieces of the edition. */
    LAST_LINES_SECONDS = 10,
};

static Pace command_pace(const Server *server) {
    return pace_of(server->settings.max_rate, SECOND, 2 * (int64_t)server->settings.max_rate);
}

Pace connection_fetch_pace(void) {
    return pace_of(FETCHES_A_SECOND, SECOND, FETCHES_A_SECOND / 2);
}

void connection_open(Server *server, Peer *peer) {
    Connections *turn = server->turns;
    for (int32_t i = 1; i < TICKS_AN_UPDATE; i++)
        if (server->turns[i].count < turn->count) turn = &server->turns[i];
    int64_t all = server->figures.connections + 1;
    Connection *connection = malloc(sizeof *connection);
    if (!connection || !ARRAY_RESERVE(&server->stirred, all) || !ARRAY_RESERVE(&server->attended, all) ||
        !ARRAY_PUSH(turn, connection)) {
        server->figures.turned_away++;
        free(connection);
        peer_close(peer);
        return;
    }
    bool binary = peer_is_binary(peer);
    *connection = (Connection){.server = server,
                               .peer = peer,
                               .stage = binary ? CONNECTION_UNGREETED : CONNECTION_OUTSIDE,
                               .binary = binary,
                               .turn = (int32_t)(turn - server->turns),
                               .place = turn->count - 1,
                               .opened = server->now,
                               .inbox = {.most = server->settings.max_message},
                               .guest = {.reads_text = !binary}};
    (void)languages_choose(connection, "", &(Error){0});
    peer_set_context(peer, connection);
    server->figures.connections++;
    server->figures.accepted++;
    if (!binary) lines_greet(connection);
    connection_stir(connection);
}

static void connection_free(Connection *connection) {
    Server *server = connection->server;
    Connections *turn = &server->turns[connection->turn];
    Connection *last = turn->items[--turn->count];
    turn->items[last->place = connection->place] = last;
    server->figures.connections--;
    peer_close(connection->peer);
    buffer_free(&connection->telnet.line);
    inbox_free(&connection->inbox);
    for (int32_t i = 0; i < connection->lines.count; i++) free(connection->lines.items[i].text);
    ARRAY_FREE(&connection->lines);
    buffer_free(&connection->output);
    ARRAY_FREE(&connection->holds);
    free(connection);
}

void connection_stir(Connection *connection) {
    Connections *stirred = &connection->server->stirred;
    if (!connection->stirred) stirred->items[stirred->count++] = connection;
    connection->stirred = true;
}

static void leave(Connection *connection, ConnectionStage stage, const char *why) {
    if (connection->stage == CONNECTION_HASHING) entry_give_up(connection);
    if (connection->stage == CONNECTION_PLAYING) roster_quit(connection, why);
    connection->stage = stage;
    connection->server->hurried = true;
    connection_stir(connection);
}

void connection_drop(Connection *connection, const char *why) {
    leave(connection, CONNECTION_CLOSED, why);
}

static bool has_input(const Connection *connection) {
    size_t size;
    (void)peer_input(connection->peer, &size);
    return size != 0;
}

/* A program that pipes lines in shuts its side when it has sent them, and may still be listening. */
void connection_lose(Connection *connection, const LinkEvent *event) {
    if (connection->binary || event->end != LINK_HUNG_UP || !has_input(connection)) {
        connection_drop(connection, event->why);
        return;
    }
    connection->hung_up = connection->server->now;
    connection_stir(connection);
}

static bool has_run_out(const Connection *connection) {
    bool waits = connection->stage == CONNECTION_PLAYING ? connection->settling
                                                         : connection->stage != CONNECTION_OUTSIDE;
    return connection->hung_up &&
           (connection->server->now - connection->hung_up > LAST_LINES_SECONDS * SECOND ||
            (!waits && !has_input(connection)));
}

void connection_end(Connection *connection, Refusal code, const char *why) {
    if (connection->stage >= CONNECTION_CLOSING) return;
    bool played = connection->stage == CONNECTION_PLAYING;
    if (played && (code == REFUSAL_QUIT || code == REFUSAL_KICKED)) entry_forget_tokens(connection);
    if (played) output_transcript(connection);
    connection->server->figures.cut_off += code == REFUSAL_LIMIT || code == REFUSAL_MALFORMED;
    leave(connection, CONNECTION_CLOSING, why);
    if (played) output_hold(connection);
    output_packet(connection, &(Packet){.type = PACKET_BYE, .code = code, .text = why});
}

void connection_settle(Connection *connection, uint64_t serial) {
    connection->settling = true;
    connection->began = world_ticks(server_world(connection->server));
    connection->line = serial;
}

/* A client that has updates too must find the outcome in them by the time that it hears of the end. */
static void report(Connection *connection) {
    bool settled = connection->settling && guest_has_settled(&connection->guest);
    output_transcript(connection);
    if (!settled) return;
    connection->settling = false;
    if (connection->line) output_update(connection);
    output_hold(connection);
    if (connection->line)
        output_in_order(connection, &(Packet){.type = PACKET_DONE, .serial = connection->line});
}

/* Input that must wait stays with the link, which then stops reading; so nothing is lost or piles up. */
static bool must_wait(const Connection *connection) {
    const Server *server = connection->server;
    if (connection->stage == CONNECTION_OUTSIDE && password_jobs(server->link) >= MOST_PASSWORD_JOBS)
        return true;
    return peer_backlog(connection->peer) + (size_t)connection->output.bytes.count > CLOGGED_BYTES ||
           debt_wait(connection->commands, command_pace(server), server->now) ||
           debt_wait(connection->fetches, connection_fetch_pace(), server->now);
}

bool connection_may_read(Connection *connection, int32_t *taken) {
    ConnectionStage stage = connection->stage;
    if ((stage > CONNECTION_OUTSIDE && stage != CONNECTION_PLAYING) || must_wait(connection)) return false;
    if (connection->binary ? connection->lines.count == MOST_WAITING_LINES : connection->settling)
        return false;
    if (++*taken <= MESSAGES_AT_ONCE) return true;
    connection->server->hurried = true;
    connection_stir(connection);
    return false;
}

void connection_charge(Connection *connection) {
    Server *server = connection->server;
    debt_add(&connection->commands, command_pace(server), server->now);
}

/* Most commands settle at once, so for the first few ticks they do not wait for the connection's turn. */
static bool is_expectant(const Connection *connection) {
    const Server *server = connection->server;
    if (connection->stage == CONNECTION_FETCHING) return true;
    if (server->halted) return false;
    return connection->holds.count ||
           (connection->stage == CONNECTION_PLAYING && connection->settling &&
            world_ticks(server_world(server)) - connection->began < TICKS_AN_UPDATE);
}

static void attend(Connection *connection) {
    const Server *server = connection->server;
    if (connection->stage <= CONNECTION_OUTSIDE &&
        server->now - connection->opened > server->settings.login_seconds * SECOND)
        connection_end(connection, REFUSAL_LIMIT, "the time to log in is over");
    if (connection->stage == CONNECTION_FETCHING) entry_go_on(connection);
    if (connection->removed) connection_end(connection, REFUSAL_QUIT, "your character is no more");
    if (connection->stage == CONNECTION_PLAYING) report(connection);
    (connection->binary ? binary_read : lines_read)(connection);
    if (connection->stage == CONNECTION_PLAYING) output_transcript(connection);
    if (has_run_out(connection)) connection_end(connection, REFUSAL_OTHER, "you have hung up");
    output_release(connection);
    if (connection->stage == CONNECTION_CLOSING && (!connection->holds.count || server->halted))
        connection->stage = CONNECTION_CLOSED;
    if (connection->stage == CONNECTION_CLOSED) connection->server->hurried = true;
    if (connection->stage == CONNECTION_CLOSED || is_expectant(connection)) connection_stir(connection);
}

/* The second list takes those that are stirred meanwhile. One that has closed is freed when it next comes up,
 * for then it is in neither. */
void connections_attend(Server *server) {
    Connections due = server->stirred;
    server->stirred = server->attended;
    server->attended = due;
    server->hurried = false;
    for (int32_t i = 0; i < due.count; i++) {
        Connection *connection = due.items[i];
        connection->stirred = false;
        if (connection->stage == CONNECTION_CLOSED)
            connection_free(connection);
        else
            attend(connection);
    }
    server->attended.count = 0;
}
