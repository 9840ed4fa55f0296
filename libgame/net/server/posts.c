/* Hosts' own messages. They pass between a client's host and the server's, and no script hears them. */
#include "net/server/state.h"

bool server_accept(Server *server, const char *name, bool accept, Error *error) {
    if (!accept) table_remove(&server->accepted, name);
    return !accept || table_set(&server->accepted, name, 1) || FAIL_MEMORY(error);
}

bool server_send(Server *server, Ref to, Ref target, const char *name, Ref sender, const Params *params,
                 Error *error) {
    if (!ref_equal(to, world_root()) && world_kind(server_world(server), to) != &kind_page &&
        !roster_connection(server, to))
        return FAIL(error, ERROR_NOT_FOUND,
                    "a network message goes to the game, a page, or someone who is playing");
    Packet packet = {
        .type = PACKET_POSTED, .name = name, .target = target, .sender = sender, .params = *params};
    return roster_send(server, to, &packet, true, error);
}

static bool check_known(const Connection *connection, Value value, Error *error) {
    for (int32_t i = 0; i < value_count(value); i++)
        if (!check_known(connection, value_item(value, i), error)) return false;
    return value.type != VALUE_REF || ref_equal(value.ref, world_root()) ||
           world_player_knows(server_world(connection->server), connection_player(connection), value.ref) ||
           REFUSE(error, "that is not here");
}

bool posts_take(Connection *connection, const Packet *post, Error *error) {
    Server *server = connection->server;
    if (table_get(&server->accepted, post->name) == NONE)
        return REFUSE(error, "this server accepts no message \"%.100s\"", post->name);
    Ref target = post->target.generation ? post->target : world_root();
    bool ok = server_may_change(server, error) && check_known(connection, value_ref(target), error);
    for (int32_t i = 0; ok && i < post->params.count; i++)
        ok = text_check_name(post->params.items[i].name, error) &&
             check_known(connection, post->params.items[i].value, error);
    if (ok)
        server->host.message(server->host.context, post->name, connection_player(connection), target,
                             &post->params);
    return ok;
}
