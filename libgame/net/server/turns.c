/* Whose turn it is for an update. */
#include "base/prefetch.h"
#include "base/sorted.h"
#include "net/server/state.h"

enum { ROUNDS_A_DEAL = 30 };

static uint32_t page_key(const Connection *connection) {
    return connection->stage == CONNECTION_PLAYING ? (uint32_t)roster_page(connection).slot : 0;
}

/* Deals all the connections out again, in equal shares and in the order of their pages. A page is then read
 * for its watchers once in a round, and not in every tick. With no memory, the turns stay as they are. */
static void deal(Server *server) {
    int32_t count = (int32_t)server->figures.connections, share = count / TICKS_AN_UPDATE + 1;
    Connections all = {0};
    Keyeds order = {0}, spare = {0};
    bool ok = ARRAY_RESERVE(&all, count) && ARRAY_RESERVE(&order, count);
    for (Connections *turn = server->turns; ok && turn < server->turns + TICKS_AN_UPDATE; turn++) {
        ok = ARRAY_RESERVE(turn, share);
        for (int32_t i = 0; ok && i < turn->count; i++)
            ok = ARRAY_PUSH(&order, (Keyed){page_key(turn->items[i]), all.count}) &&
                 ARRAY_PUSH(&all, turn->items[i]);
    }
    ok = ok && keyed_sort(&order, &spare);
    for (int32_t i = 0; ok && i < TICKS_AN_UPDATE; i++) server->turns[i].count = 0;
    for (int32_t i = 0; ok && i < order.count; i++) {
        Connection *connection = all.items[order.items[i].value];
        Connections *turn = &server->turns[connection->turn = i / share];
        turn->items[connection->place = turn->count++] = connection;
    }
    ARRAY_FREE(&all);
    ARRAY_FREE(&order);
    ARRAY_FREE(&spare);
}

/* Sending is most of a busy server's work, and an update that is left out loses nothing, since the next
 * covers it. So before the game itself would slow, those who wait for no answer sit out every other round. */
static bool is_strained(const Server *server) {
    return server->load > SECOND / TICKS_A_SECOND * 7 / 8;
}

void connections_take_turn(Server *server, int64_t tick) {
    int64_t round = tick / TICKS_AN_UPDATE;
    const Connections *turn = &server->turns[tick % TICKS_AN_UPDATE];
    if (tick % ((int64_t)ROUNDS_A_DEAL * TICKS_AN_UPDATE) == 0) deal(server);
    bool strained = is_strained(server);
    server->figures.strained_ticks += strained;
    for (int32_t i = 0; i < turn->count; i++) {
        Connection *connection = turn->items[i];
        if (i + 1 < turn->count) PREFETCH(turn->items[i + 1]);
        if (strained && (round + i) % 2 && connection->done == connection->given) continue;
        if (!server->halted) connection->done = connection->given;
        if (connection->stage == CONNECTION_PLAYING) output_update(connection);
        connection_stir(connection);
    }
}
