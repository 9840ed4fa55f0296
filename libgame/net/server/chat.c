/* Players talking to one another. Chat is no part of the world, and is neither stored nor logged. */
#include "net/server/chat_text.h"
#include "net/server/state.h"

enum { LONGEST_CHAT = 500, SHOUT_COST = 5 };

/* It goes by the account, so that logging in again gains nothing. */
static bool charge(const Connection *connection, ChatScope scope, Error *error) {
    Server *server = connection->server;
    if (throttle_wait(&server->chat, connection->key, server->now))
        return FAIL(error, ERROR_LIMIT, "you are talking too fast; wait a little");
    for (int32_t i = 0; i < (scope == CHAT_ALL ? SHOUT_COST : 1); i++)
        if (!throttle_add(&server->chat, connection->key, server->now)) return FAIL_MEMORY(error);
    return true;
}

static bool say(Connection *connection, ChatScope scope, const char *to, const char *text, Error *error) {
    Server *server = connection->server;
    const Connection *hearer = scope == CHAT_ONE ? roster_named(server, to) : NULL;
    if (!*text) return REFUSE(error, "there is nothing to say");
    if (text_length(text) > LONGEST_CHAT)
        return FAIL(error, ERROR_LIMIT, "a line of chat may have at most %d characters", LONGEST_CHAT);
    if (scope == CHAT_ONE && !hearer) return FAIL(error, ERROR_NOT_FOUND, "nobody of that name is playing");
    if (!charge(connection, scope, error)) return false;

    Ref speaker = connection_player(connection);
    Ref audience = hearer              ? connection_player(hearer)
                   : scope == CHAT_ALL ? world_root()
                                       : roster_page(connection);
    Packet packet = {.type = PACKET_CHAT,
                     .code = scope,
                     .name = connection->name,
                     .to = hearer ? hearer->name : "",
                     .sender = speaker,
                     .text = text};
    if (!roster_send(server, audience, &packet, false, error)) return false;
    if (hearer && hearer != connection) output_packet(connection, &packet);
    server->figures.chat_lines++;
    server->host.chat(server->host.context, connection->name, speaker, audience, text);
    return true;
}

bool chat_say(Connection *connection, ChatScope scope, const char *to, const char *text, Error *error) {
    if (scope >= CHAT_SERVER) return REFUSE(error, "only the server speaks as the server");
    char *plain = text_copy(text);
    if (!plain) return FAIL_MEMORY(error);
    text_make_plain(plain);
    bool ok = say(connection, scope, to, plain, error);
    free(plain);
    return ok;
}

void server_announce(Server *server, const char *text) {
    char *plain = text_copy(text);
    if (!plain) return;
    text_make_plain(plain);
    (void)roster_send(server, world_root(),
                      &(Packet){.type = PACKET_CHAT, .code = CHAT_SERVER, .text = plain}, false, &(Error){0});
    free(plain);
}
