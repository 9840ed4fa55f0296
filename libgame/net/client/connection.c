/* The connection: what the server says, how a dead one is noticed, and how it is made again. */
#include <stdio.h>
#include <string.h>

#include "base/clock.h"
#include "net/client/state.h"
#include "net/link/secrets.h"

#define SECOND INT64_C(1000000000)
#define PING_EVERY (5 * SECOND)
#define LONGEST_SILENCE (20 * SECOND)
#define FIRST_PAUSE (SECOND / 5)
#define LONGEST_PAUSE (5 * SECOND)

bool client_write(Client *client, const Packet *packet, Error *error) {
    Buffer bytes = {0};
    packet_write(&bytes, packet);
    bool ok = !bytes.failed || FAIL(error, ERROR_LIMIT, "there is no room for so large a message");
    if (ok) (void)peer_send(client->peer, bytes.bytes.items, (size_t)bytes.bytes.count);
    if (bytes.bytes.count && (packet->type == PACKET_LOGIN || packet->type == PACKET_REGISTER))
        secret_wipe(client->link, bytes.bytes.items, (size_t)bytes.bytes.count);
    buffer_free(&bytes);
    return ok;
}

void client_disconnect(Client *client) {
    if (!client->peer) return;
    client->earlier_in += peer_bytes_in(client->peer);
    client->earlier_out += peer_bytes_out(client->peer);
    peer_close(client->peer);
    client->peer = NULL;
    client->greeted = client->watching = client->quitting = false;
    prediction_forget(&client->prediction);
    /* The server may have carried one out, and twice could do harm. */
    int32_t count = client->lines.count;
    client->lines.count = 0;
    for (int32_t i = 0; i < count; i++)
        client_tell(client, &(Packet){.type = PACKET_DONE,
                                      .serial = client->lines.items[i],
                                      .code = ERROR_PLATFORM,
                                      .name = "",
                                      .to = "",
                                      .text = "the connection ended before this was answered"});
}

bool client_connect(Client *client, Error *error) {
    const ClientDesc *desc = &client->desc;
    client_disconnect(client);
    client->peer = link_connect(client->link,
                                &(ConnectDesc){.address = desc->address,
                                               .known_hosts = desc->known_hosts,
                                               .fingerprint = desc->fingerprint,
                                               .context = client},
                                error);
    if (!client->peer) return false;
    /* Until the greeting, the time since now is as a ping's that waits. */
    client->pinged = client->heard = clock_now();
    client->ping_due = client->retry_due = NEVER;
    client->watching = client->replica != NULL;
    Packet hello = {.type = PACKET_HELLO,
                    .number = PROTOCOL_VERSION,
                    .code = (desc->wants & WANTS_TEXT) | (client->watching ? WANTS_UPDATES : 0),
                    .text = desc->language};
    if (client_write(client, &hello, error)) return true;
    client_disconnect(client);
    return false;
}

static void give_up(Client *client, ClientState state, const char *why) {
    client_disconnect(client);
    client_forget_password(client);
    client->token_size = 0;
    client_become(client, state, why);
}

/* The pauses grow, and are drawn at random, so that a server that comes back is not met by all at once. */
static void try_later(Client *client, const char *why, int64_t now) {
    if (client->state != CLIENT_RESUMING) {
        client->dropped = now;
        client->pause = FIRST_PAUSE;
    }
    if (now - client->dropped >= client->desc.patience) {
        give_up(client, CLIENT_CLOSED, why);
        return;
    }
    uint16_t dice;
    secret_random(client->link, &dice, sizeof dice);
    client->retry_due = min64(now + client->pause / 2 + client->pause / 2 * dice / UINT16_MAX,
                              client->dropped + client->desc.patience);
    client->pause = min64(client->pause * 2, LONGEST_PAUSE);
    client_disconnect(client);
    client_become(client, CLIENT_RESUMING, why);
}

void client_lose(Client *client, const char *why, int64_t now) {
    if (client->token_size)
        try_later(client, why, now);
    else
        give_up(client, client->greeted && client->state != CLIENT_PLAYING ? CLIENT_CONNECTED : CLIENT_CLOSED,
                client->quitting ? "" : why);
}

void client_enter(Client *client) {
    if (!client->greeted || !(client->password || client->token_size)) return;
    Packet packet = {.type = !client->password   ? PACKET_RESUME
                             : client->registers ? PACKET_REGISTER
                                                 : PACKET_LOGIN,
                     .name = client->name,
                     .text = client->password,
                     .data = {client->token, client->token_size}};
    Error error;
    /* With no memory nothing is sent, and the server soon tires of waiting. */
    (void)client_write(client, &packet, &error);
    client_forget_password(client);
}

static void copy_short(char to[SHORT_TEXT_BYTES], const char *text) {
    (void)snprintf(to, SHORT_TEXT_BYTES, "%s", text);
    text_make_printable(to);
}

static bool take_greeting(Client *client, const Packet *packet, int64_t now, Error *error) {
    if (client->greeted) return FAIL(error, ERROR_DATA, "it has greeted twice");
    if (packet->number != PROTOCOL_VERSION)
        return FAIL(error, ERROR_DATA, "it speaks version %llu of the protocol, and this libgame version %d",
                    (unsigned long long)packet->number, PROTOCOL_VERSION);
    client->greeted = true;
    client->pinged = NEVER;
    client->ping_due = now + PING_EVERY;
    copy_short(client->title, packet->text);
    client_enter(client);
    if (client->state == CLIENT_CONNECTING) client_become(client, CLIENT_CONNECTED, "");
    return true;
}

static bool is_entering(const Client *client) {
    return client->greeted && (client->state == CLIENT_LOGGING_IN || client->state == CLIENT_RESUMING);
}

static bool take_welcome(Client *client, const Packet *packet, int64_t now, Error *error) {
    if (!is_entering(client) || packet->data.size > MAX_TOKEN_BYTES)
        return FAIL(error, ERROR_DATA, "its welcome makes no sense");
    copy_short(client->name, packet->name);
    client->token_size = packet->data.size;
    if (client->token_size) memcpy(client->token, packet->data.bytes, client->token_size);
    client->era++;
    client->ping_due = now;
    client_become(client, CLIENT_PLAYING, "");
    client_watch(client);
    return true;
}

static bool may_pass(Refusal refusal) {
    return refusal == REFUSAL_LIMIT || refusal == REFUSAL_STOPPING;
}

static void take_refusal(Client *client, const Packet *packet, int64_t now) {
    if (!is_entering(client)) return;
    if (client->token_size && may_pass(packet->code)) {
        try_later(client, packet->text, now);
        return;
    }
    client->token_size = 0;
    client_become(client, CLIENT_CONNECTED, packet->text);
}

static void take_bye(Client *client, const Packet *packet, int64_t now) {
    if (may_pass(packet->code))
        client_lose(client, packet->text, now);
    else
        give_up(client, CLIENT_CLOSED, packet->code == REFUSAL_QUIT ? "" : packet->text);
}

static void take_pong(Client *client, int64_t now) {
    if (client->pinged == NEVER) return;
    client->lag = max64(now - client->pinged, 1);
    client->pinged = NEVER;
    client->ping_due = now + PING_EVERY;
}

static bool take(Client *client, const Packet *packet, int64_t now, Error *error) {
    switch (packet->type) {
    case PACKET_GREETING: return take_greeting(client, packet, now, error);
    case PACKET_WELCOME: return take_welcome(client, packet, now, error);
    case PACKET_UPDATE: return client_take_update(client, packet->data, now, error);
    case PACKET_REFUSED: take_refusal(client, packet, now); break;
    case PACKET_BYE: take_bye(client, packet, now); break;
    case PACKET_PONG: take_pong(client, now); break;
    case PACKET_DONE:
        ARRAY_REMOVE(&client->lines, packet->serial);
        if (packet->code) prediction_refuse(&client->prediction, packet->serial);
        break;
    default: break;
    }
    return true;
}

/* A server is no more to be trusted with a terminal than a player is. */
static const char *printable(Arena *arena, const char *text) {
    char *copy = text && *text ? arena_text(arena, text) : NULL;
    if (copy) text_make_printable(copy);
    return copy ? copy : "";
}

static bool take_input(Client *client, int64_t now, Error *error) {
    Peer *peer = client->peer;
    size_t size;
    const uint8_t *bytes = peer_input(peer, &size);
    if (!size) return true;
    if (!inbox_add(&client->inbox, bytes, size)) return FAIL_MEMORY(error);
    peer_consume(peer, size);
    client->heard = now;
    for (const Packet *read; client->peer == peer;) {
        if (!inbox_next(&client->inbox, &read, error)) return false;
        if (!read) break;
        Arena texts = {0};
        Packet packet = *read;
        packet.name = printable(&texts, packet.name);
        packet.to = printable(&texts, packet.to);
        packet.text = printable(&texts, packet.text);
        bool ok = take(client, &packet, now, error);
        if (ok) client_tell(client, &packet);
        arena_free(&texts);
        if (!ok) return false;
    }
    return true;
}

static void take_event(Client *client, const LinkEvent *event, int64_t now) {
    Error error;
    if (event->kind != LINK_INPUT && *peer_fingerprint(event->peer))
        (void)snprintf(client->fingerprint, sizeof client->fingerprint, "%s", peer_fingerprint(event->peer));
    if (event->kind == LINK_OPENED) {
        inbox_free(&client->inbox);
    } else if (!take_input(client, now, &error)) {
        if (error.kind != ERROR_MEMORY)
            error_set(&error, error.kind, "the server cannot be understood: %s", error.message);
        give_up(client, CLIENT_CLOSED, error.message);
    } else if (event->kind == LINK_CLOSED && client->peer == event->peer) {
        error_set(&error, ERROR_PLATFORM, "%s", event->why); /* It goes with the peer. */
        if (event->end == LINK_DISTRUSTED)
            give_up(client, CLIENT_UNTRUSTED, error.message);
        else
            client_lose(client, error.message, now);
    }
}

void clients_dispatch(Link *link, int64_t now) {
    for (LinkEvent event; link_next(link, &event);)
        if (event.context) take_event(event.context, &event, now);
}

static int64_t next_due(const Client *client) {
    if (!client->peer) return client->state == CLIENT_RESUMING ? client->retry_due : NEVER;
    return client->pinged == NEVER ? client->ping_due
                                   : max64(client->pinged, client->heard) + LONGEST_SILENCE;
}

int64_t client_rest(const Client *client, int64_t now) {
    int64_t due = next_due(client);
    return due == NEVER ? NEVER : max64(due - now, 0);
}

void client_step(Client *client, int64_t now) {
    Error error;
    if (now < next_due(client)) return;
    if (!client->peer) {
        if (!client_connect(client, &error)) try_later(client, error.message, now);
    } else if (client->pinged != NEVER) {
        client_lose(client, "the server has stopped answering", now);
    } else {
        client->pinged = now;
        (void)client_write(client, &(Packet){.type = PACKET_PING}, &error);
    }
}
