/* What a client holds. A password is kept only until it has been sent. */
#ifndef NET_CLIENT_STATE_H
#define NET_CLIENT_STATE_H

#include "base/arena.h"
#include "net/client/client.h"
#include "net/client/prediction.h"

enum { MAX_TOKEN_BYTES = 256, SHORT_TEXT_BYTES = 256 };

struct Client {
    Link *link;
    ClientDesc desc;
    Arena texts; /* The description's. */
    ARRAY(ClientListener) listeners;
    ClientState state;
    char title[SHORT_TEXT_BYTES], name[SHORT_TEXT_BYTES], fingerprint[FINGERPRINT_BYTES];
    char cause[sizeof((Error *)0)->message];

    /* The present connection. */
    Peer *peer;
    Inbox inbox;
    bool greeted, watching, quitting;
    int64_t ping_due;
    int64_t pinged; /* When the ping that is still unanswered was sent, or NEVER. */
    int64_t heard;  /* When anything last came. */
    int64_t lag;
    int64_t earlier_in, earlier_out; /* The bytes of the connections before it. */

    /* The ways in: a login that waits to be sent, and the token to resume with. */
    char *password;
    bool registers;
    uint8_t token[MAX_TOKEN_BYTES];
    size_t token_size;
    int64_t dropped, retry_due, pause; /* While resuming. */
    int64_t era;

    uint64_t serial;       /* The last that was used. */
    ARRAY(uint64_t) lines; /* The serials of those that have not settled. */

    Replica *replica;
    Prediction prediction;
    int64_t advanced; /* To when the session has been. */
};

/* connection.c */

/* Gives up any connection that there is, and begins another. */
bool client_connect(Client *client, Error *error);

/* Lines that have not settled fail. */
void client_disconnect(Client *client);

/* Closes it, and resumes if a player was on it. */
void client_lose(Client *client, const char *why, int64_t now);
bool client_write(Client *client, const Packet *packet, Error *error);

/* Sends the login or the token, if there is one and the server is ready. */
void client_enter(Client *client);

/* client.c */

/* A `cause` of NULL keeps the last. */
void client_become(Client *client, ClientState state, const char *cause);
void client_tell(Client *client, const Packet *packet);
void client_forget_password(Client *client);

/* session.c */

/* Asks for updates, if there is a session and they are not coming. */
void client_watch(Client *client);
bool client_take_update(Client *client, Blob update, int64_t now, Error *error);

#endif
