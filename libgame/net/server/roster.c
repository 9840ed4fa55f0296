/* Those who are playing. */
#include "base/clock.h"
#include "net/server/chat_text.h"
#include "net/server/state.h"

enum { MOST_LISTED = 100 };

static void told(Guest *guest, const Report *report) {
    Connection *connection = guest->owner;
    if (connection->stage != CONNECTION_PLAYING) return;
    connection->removed |= report->type == REPORT_LEFT;
    if (guest->reads_text || connection->removed) connection_stir(connection);
}

bool roster_join(Connection *connection, Error *error) {
    Server *server = connection->server;
    Connections *players = &server->players;
    if (!ARRAY_RESERVE(players, players->count + 1) ||
        !table_set(&server->seats, connection->key, players->count))
        return FAIL_MEMORY(error);
    connection->guest.owner = connection;
    connection->guest.told = told;
    if (!guest_join(&connection->guest, server->local, connection->name, error)) {
        table_remove(&server->seats, connection->key);
        return false;
    }
    players->items[connection->seat = players->count++] = connection;
    connection->stage = CONNECTION_PLAYING;
    connection->since = clock_date();
    connection_settle(connection, 0);
    server->figures.players++;
    server->figures.logins++;
    server_log(&server->log, LOG_LEVEL_INFO, "%s joined from %s", connection->name,
               peer_address(connection->peer));
    server->host.presence(server->host.context, connection->name, connection_player(connection), true);
    return true;
}

/* A reason is worded for the player, and the log is not. */
static const char *as_logged(const char *why) {
    static const char *const starts[] = {"you have ", "your "};
    for (int32_t i = 0; i < COUNT_OF(starts); i++)
        if (strncmp(why, starts[i], strlen(starts[i])) == 0) return why + strlen(starts[i]);
    return why;
}

void roster_quit(Connection *connection, const char *why) {
    Server *server = connection->server;
    Connection *last = server->players.items[--server->players.count];
    server->players.items[last->seat = connection->seat] = last;
    (void)table_set(&server->seats, last->key, last->seat);
    table_remove(&server->seats, connection->key);
    server->figures.players--;
    server_log(&server->log, LOG_LEVEL_INFO, "%s left: %s", connection->name, as_logged(why));
    server->host.presence(server->host.context, connection->name, connection_player(connection), false);
    feed_destroy(connection->feed);
    connection->feed = NULL;
    guest_free(&connection->guest);
}

Connection *roster_named(const Server *server, const char *name) {
    char kept[NAME_BYTES], key[NAME_BYTES];
    int32_t seat = account_names_read(&server->names, name, kept, key, &(Error){0})
                       ? table_get(&server->seats, key)
                       : NONE;
    return seat == NONE ? NULL : server->players.items[seat];
}

Connection *roster_connection(const Server *server, Ref player) {
    const Guest *guest = guest_of(server_world(server), player);
    return guest && guest->told == told ? guest->owner : NULL;
}

Ref roster_page(const Connection *connection) {
    Bearing bearing;
    return world_locate(server_world(connection->server), connection_player(connection), &bearing)
               ? bearing.page
               : (Ref){0};
}

/* One packet, as text players and as binary clients get it. */
typedef struct Circular {
    Buffer forms[2];
    bool lasting;
} Circular;

/* For a binary client it rides with the next update, so a busy page costs no more writes than a quiet one. */
static void deliver(Connection *connection, const Circular *circular) {
    const Buffer *bytes = &circular->forms[connection->binary];
    if (!bytes->bytes.count) return;
    if (circular->lasting) {
        output_hold(connection);
        buffer_add_bytes(&connection->output, bytes->bytes.items, (size_t)bytes->bytes.count);
    } else {
        output_bytes(connection, bytes);
    }
    if (connection->binary) return;
    connection->server->hurried = true;
    connection_stir(connection);
}

static void deliver_on(Server *server, Ref page, const Circular *circular) {
    const World *world = server_world(server);
    for (Ref player = {0}; (player = world_player_on(world, page, player)).generation;) {
        Connection *connection = roster_connection(server, player);
        if (connection && ref_equal(roster_page(connection), page)) deliver(connection, circular);
    }
}

bool roster_send(Server *server, Ref to, const Packet *packet, bool lasting, Error *error) {
    Circular circular = {.lasting = lasting};
    for (int binary = 0; binary < 2; binary++) output_encode(server, binary, packet, &circular.forms[binary]);
    bool ok = (!circular.forms[0].failed && !circular.forms[1].failed &&
               circular.forms[1].bytes.count <= CLOGGED_BYTES) ||
              FAIL(error, ERROR_LIMIT, "a network message may have at most %d KB", CLOGGED_BYTES >> 10);
    Connection *one = roster_connection(server, to);
    if (ok && one) deliver(one, &circular);
    if (ok && world_kind(server_world(server), to) == &kind_page) deliver_on(server, to, &circular);
    for (int32_t i = 0; ok && ref_equal(to, world_root()) && i < server->players.count; i++)
        deliver(server->players.items[i], &circular);
    for (int binary = 0; binary < 2; binary++) buffer_free(&circular.forms[binary]);
    return ok;
}

static int by_key(const void *a, const void *b) {
    return strcmp((*(Connection *const *)a)->key, (*(Connection *const *)b)->key);
}

void roster_tell_who(Connection *connection) {
    const Connections *players = &connection->server->players;
    Connection *listed[MOST_LISTED];
    int32_t count = min32(players->count, MOST_LISTED);
    for (int32_t i = 0; i < count; i++) listed[i] = players->items[i];
    qsort((void *)listed, (size_t)count, sizeof(Connection *), by_key);
    Buffer line = {0};
    for (int32_t i = 0; i < count; i++) buffer_format(&line, "%s%s", i ? ", " : "[who: ", listed[i]->name);
    if (count < players->count) buffer_format(&line, " and %d more", players->count - count);
    buffer_add(&line, "]");
    connection->output.failed |= line.failed;
    output_line(connection, buffer_text(&line));
    buffer_free(&line);
}

static bool describe(const Connection *connection, Attendee *attendee) {
    if (connection)
        *attendee = (Attendee){connection->name,
                               peer_address(connection->peer),
                               world_label(server_world(connection->server), roster_page(connection)),
                               connection_player(connection),
                               !connection->binary,
                               connection->since};
    return connection != NULL;
}

bool server_present(const Server *server, int32_t index, Attendee *attendee) {
    return describe(index < server->players.count ? server->players.items[index] : NULL, attendee);
}

bool server_find(const Server *server, const char *name, Attendee *attendee) {
    return describe(roster_named(server, name), attendee);
}

bool server_kick(Server *server, const char *name, const char *why) {
    Connection *connection = roster_named(server, name);
    Error words;
    (void)REFUSE(&words, "%s", why);
    text_make_plain(words.message);
    if (connection) connection_end(connection, REFUSAL_KICKED, words.message);
    return connection != NULL;
}
