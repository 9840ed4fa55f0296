/* What a client's owner asks of it. */
#include <stdio.h>
#include <string.h>

#include "net/client/state.h"
#include "net/link/secrets.h"
#include "net/link/trust.h"

static bool keep(Arena *arena, const char **text) {
    return !*text || (*text = arena_text(arena, *text)) != NULL;
}

Client *client_create(Link *link, const ClientDesc *desc, Error *error) {
    Client *client = calloc(1, sizeof *client);
    if (!client) return (void)FAIL_MEMORY(error), NULL;
    client->link = link;
    client->desc = *desc;
    client->inbox.from_server = true;
    bool ok =
        (keep(&client->texts, &client->desc.address) && keep(&client->texts, &client->desc.known_hosts) &&
         keep(&client->texts, &client->desc.fingerprint) && keep(&client->texts, &client->desc.language)) ||
        FAIL_MEMORY(error);
    if (ok && (!(desc->wants & WANTS_UPDATES) || client_session(client, NULL, error)) &&
        client_connect(client, error))
        return client;
    client_destroy(client);
    return NULL;
}

void client_destroy(Client *client) {
    if (!client) return;
    ARRAY_FREE(&client->listeners);
    Error error;
    if (client->state == CLIENT_PLAYING) (void)client_write(client, &(Packet){.type = PACKET_QUIT}, &error);
    client_disconnect(client);
    client_end_session(client);
    client_forget_password(client);
    secret_wipe(client->link, client->token, sizeof client->token);
    inbox_free(&client->inbox);
    ARRAY_FREE(&client->lines);
    arena_free(&client->texts);
    free(client);
}

bool client_listen(Client *client, ClientListener listener) {
    return ARRAY_PUSH(&client->listeners, listener);
}

/* Its place is left empty, since the listeners may be being called. */
void client_unlisten(Client *client, const void *context) {
    for (int32_t i = 0; i < client->listeners.count; i++)
        if (client->listeners.items[i].context == context) client->listeners.items[i] = (ClientListener){0};
}

void client_tell(Client *client, const Packet *packet) {
    for (int32_t i = 0; i < client->listeners.count; i++) {
        ClientListener listener = client->listeners.items[i];
        if (listener.heard) listener.heard(listener.context, packet);
    }
}

void client_become(Client *client, ClientState state, const char *cause) {
    if (cause) (void)snprintf(client->cause, sizeof client->cause, "%s", cause);
    text_make_printable(client->cause);
    if (state == client->state) return;
    client->state = state;
    for (int32_t i = 0; i < client->listeners.count; i++) {
        ClientListener listener = client->listeners.items[i];
        if (listener.changed) listener.changed(listener.context);
    }
}

ClientStatus client_status(const Client *client) {
    return (ClientStatus){
        .state = client->state,
        .address = client->desc.address,
        .title = client->title,
        .language = client->desc.language ? client->desc.language : "",
        .name = client->name,
        .cause = client->cause,
        .fingerprint = client->fingerprint,
        .era = client->era,
        .lines = client->lines.count,
        .lag = client->lag,
        .bytes_in = client->earlier_in + (client->peer ? peer_bytes_in(client->peer) : 0),
        .bytes_out = client->earlier_out + (client->peer ? peer_bytes_out(client->peer) : 0),
    };
}

Link *client_link(const Client *client) {
    return client->link;
}

void client_forget_password(Client *client) {
    if (client->password) secret_wipe(client->link, client->password, strlen(client->password));
    free(client->password);
    client->password = NULL;
}

/* Says why nothing can be done in the present state. */
static bool refuse(const Client *client, Error *error) {
    switch (client->state) {
    case CLIENT_LOGGING_IN: return FAIL(error, ERROR_REFUSED, "a login has not been answered yet");
    case CLIENT_PLAYING: return FAIL(error, ERROR_REFUSED, "%s is logged in already", client->name);
    case CLIENT_RESUMING:
        return FAIL(error, ERROR_REFUSED, "the connection has dropped, and is not back yet");
    case CLIENT_UNTRUSTED:
    case CLIENT_CLOSED:
        return FAIL(error, ERROR_REFUSED, "the connection is closed%s%s", *client->cause ? ": " : "",
                    client->cause);
    default: return FAIL(error, ERROR_REFUSED, "register or log in first");
    }
}

static bool is_outside(const Client *client) {
    return client->state == CLIENT_CONNECTING || client->state == CLIENT_CONNECTED;
}

bool client_login(Client *client, const char *name, const char *password, bool registers, Error *error) {
    if (!is_outside(client) && client->state != CLIENT_CLOSED) return refuse(client, error);
    if (strlen(name) >= sizeof client->name || strlen(password) > MOST_PASSWORD_BYTES)
        return FAIL(error, ERROR_LIMIT, "the name or the password is too long");
    if (!client->peer && !client_connect(client, error)) return false;
    client->password = text_copy(password);
    if (!client->password) return FAIL_MEMORY(error);
    memmove(client->name, name, strlen(name) + 1);
    client->registers = registers;
    client->token_size = 0;
    client_enter(client);
    client_become(client, CLIENT_LOGGING_IN, "");
    return true;
}

bool client_trust(Client *client, Error *error) {
    if (client->state != CLIENT_UNTRUSTED) return FAIL(error, ERROR_REFUSED, "no certificate is in doubt");
    if (client->desc.fingerprint)
        return FAIL(error, ERROR_REFUSED, "only the certificate whose fingerprint was given will do");
    if (!trust_pin(client->desc.known_hosts, client->desc.address, client->fingerprint, error) ||
        !client_connect(client, error))
        return false;
    /* A password or a token was meant for the server that was, and goes to no other unasked. */
    client_become(client, CLIENT_CONNECTING, "");
    return true;
}

void client_quit(Client *client) {
    Error error;
    client->token_size = 0;
    client_forget_password(client);
    client->quitting = client->quitting || (client->state == CLIENT_PLAYING &&
                                            client_write(client, &(Packet){.type = PACKET_QUIT}, &error));
    if (client->quitting) return;
    client_disconnect(client);
    client_become(client, CLIENT_CLOSED, client->state == CLIENT_CLOSED ? NULL : "");
}

bool client_send(Client *client, Packet *packet, Error *error) {
    PacketType type = packet->type;
    bool needs_player = type == PACKET_COMMAND || type == PACKET_SAY || type == PACKET_POST;
    if (client->state != CLIENT_PLAYING && (needs_player || !is_outside(client)) &&
        !(type == PACKET_FETCH && client->peer))
        return refuse(client, error);
    if (!client->peer && !client_connect(client, error)) return false;
    if (type == PACKET_LINE && !ARRAY_RESERVE(&client->lines, client->lines.count + 1))
        return FAIL_MEMORY(error);
    if (needs_player || type == PACKET_LINE) packet->serial = ++client->serial;
    if (!client_write(client, packet, error)) return false;
    if (type == PACKET_LINE) client->lines.items[client->lines.count++] = packet->serial;
    return true;
}

bool client_chat(Client *client, const char *to, const char *text, Error *error) {
    ChatScope scope = !to ? CHAT_PAGE : *to ? CHAT_ONE : CHAT_ALL;
    return client_send(client, &(Packet){.type = PACKET_SAY, .code = scope, .to = to, .text = text}, error);
}
