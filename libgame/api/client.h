/* Clients as a host holds them. All of an engine's share one link, which its loop steps. */
#ifndef API_CLIENT_H
#define API_CLIENT_H

#include <libgame/client.h>

#include "api/values.h"
#include "net/client/client.h"
#include "net/wire/slot_map.h"

/* A text command that is on its way. A login has no serial. */
typedef struct Asked {
    int64_t number;
    uint64_t serial;
} Asked;

typedef struct HostClient {
    gm_engine *engine;
    gm_handle handle;
    Client *client;
    ClientState state; /* That the host was last told of. */
    bool transcribes;
    Buffer transcript;
    int64_t commands;   /* How many text commands it has been given. */
    ARRAY(Asked) asked; /* Those that have not been answered, oldest first. */

    ARRAY(gm_handle) remotes; /* What the host has seen of the server's world, */
    SlotMap remote_places;    /* and where each is in that, by a key made from its Ref. */
    int32_t next_sweep;

    /* Whatever shows it in a window. That is ended before the client is destroyed. */
    struct Online *online;
    void (*end_online)(struct Online *online);
} HostClient;

void host_client_destroy(HostClient *host);
void host_clients_free(gm_engine *engine);

/* The nanoseconds until the loop must step them even if nothing comes, or NEVER. */
int64_t host_clients_rest(const gm_engine *engine, int64_t now);
bool host_clients_are_open(const gm_engine *engine);

/* Sends and receives, after sleeping for up to that long if nothing has come. */
void host_clients_step(gm_engine *engine, int64_t longest_wait);

/* Sends what is queued. */
void host_clients_flush(gm_engine *engine);

/* client_remotes.c. Each sets the engine's error if it fails. Nothing has the handle 0. */
bool remote_handle_of(HostClient *host, Ref ref, gm_handle *handle);
bool remote_ref_of(HostClient *host, gm_handle handle, Ref *ref);
void remotes_forget(HostClient *host);
Naming remotes_naming(HostClient *host);

/* As it is now, or NULL after an error. */
Session *host_client_session(HostClient *host);

/* Gives the host an event from this client. */
void host_client_tell(HostClient *host, gm_event event);

/* client_events.c: its listener. */
void host_client_changed(void *context);
void host_client_heard(void *context, const Packet *packet);

#endif
