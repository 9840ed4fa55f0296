/* A client's session: the replica, with the player's own walking guessed ahead of it. */
#include "base/clock.h"
#include "net/client/state.h"

static bool submit(void *context, const Command *command, Error *error) {
    Client *client = context;
    Packet packet = {.type = PACKET_COMMAND, .command = *command};
    if (!client_send(client, &packet, error)) return false;
    client_advance(client, clock_now());
    prediction_submit(&client->prediction, command, packet.serial);
    return true;
}

void client_watch(Client *client) {
    Error error;
    if (client->replica && client->state == CLIENT_PLAYING && !client->watching)
        client->watching = client_write(client, &(Packet){.type = PACKET_WATCH}, &error);
}

void client_end_session(Client *client) {
    prediction_free(&client->prediction);
    if (client->replica) replica_destroy(client->replica);
    client->replica = NULL;
}

Session *client_session(Client *client, const GameDef *game, Error *error) {
    if (client->replica && (!game || game == replica_session(client->replica)->game))
        return replica_session(client->replica);
    Replica *replica = replica_create(game, submit, client);
    if (!replica) return (void)FAIL_MEMORY(error), NULL;
    client_end_session(client);
    client->replica = replica;
    client->prediction = (Prediction){.replica = replica, .terrain = {.game = game}};
    /* Only the first update of a connection tells all. */
    if (client->watching && client->state == CLIENT_PLAYING) client_lose(client, "", clock_now());
    client_watch(client);
    return replica_session(replica);
}

Replica *client_replica(const Client *client) {
    return client->replica;
}

bool client_take_update(Client *client, Blob update, int64_t now, Error *error) {
    if (!client->replica) return true;
    if (!replica_apply(client->replica, update, now, error)) return false;
    prediction_check(&client->prediction, now);
    return true;
}

void client_advance(Client *client, int64_t now) {
    if (!client->replica) return;
    client->advanced = max64(client->advanced, now);
    prediction_advance(&client->prediction, client->advanced);
    replica_advance(client->replica, client->advanced);
}

int64_t client_session_rest(const Client *client, int64_t tick) {
    return client->replica ? min64(replica_rest(client->replica, tick), prediction_rest(&client->prediction))
                           : NEVER;
}
