/* Making clients, logging them in, and stepping them. */
#include "api/client.h"

#include "api/arguments.h"
#include "base/clock.h"

_Static_assert((int)GM_CLIENT_CONNECTING == CLIENT_CONNECTING &&
                   (int)GM_CLIENT_CONNECTED == CLIENT_CONNECTED &&
                   (int)GM_CLIENT_LOGGING_IN == CLIENT_LOGGING_IN &&
                   (int)GM_CLIENT_PLAYING == CLIENT_PLAYING && (int)GM_CLIENT_RESUMING == CLIENT_RESUMING &&
                   (int)GM_CLIENT_UNTRUSTED == CLIENT_UNTRUSTED && (int)GM_CLIENT_CLOSED == CLIENT_CLOSED,
               "as the header says");

static const gm_client_desc defaults = {.transcript = 1, .perceives = 1, .patience = 300};

void gm_client_desc_init(gm_client_desc *desc, size_t size) {
    desc_init(desc, size, &defaults, sizeof defaults);
}

void host_client_destroy(HostClient *host) {
    gm_engine *engine = host->engine;
    if (host->online) host->end_online(host->online);
    client_destroy(host->client);
    host_clients_flush(engine);
    remotes_forget(host);
    handles_drop(&engine->handles, host->handle);
    ARRAY_REMOVE(&engine->clients, host);
    ARRAY_FREE(&host->asked);
    buffer_free(&host->transcript);
    free(host);
}

void host_clients_free(gm_engine *engine) {
    while (engine->clients.count) host_client_destroy(engine->clients.items[engine->clients.count - 1]);
    ARRAY_FREE(&engine->clients);
    if (engine->link) link_destroy(engine->link);
    engine->link = NULL;
}

static bool read_desc(const gm_client_desc *given, ClientDesc *result, Error *error) {
    gm_client_desc desc = defaults;
    Number patience = number_of((int64_t)defaults.patience);
    if (!DESC_READ(&desc, given, error) || !need_text(desc.address, "the address", error) ||
        !allow_text(desc.fingerprint, "the fingerprint", error) ||
        !allow_text(desc.language, "the language", error) ||
        !take_whole(&desc.transcript, 1, 0, 1, "transcript", error) ||
        !take_whole(&desc.perceives, 1, 0, 1, "perceives", error) ||
        !take_number(desc.patience, 0, number_of(MAX_SECONDS), "the patience", &patience, error))
        return false;
    *result = (ClientDesc){.address = desc.address,
                           .known_hosts = desc.known_hosts,
                           .fingerprint = desc.fingerprint,
                           .language = desc.language,
                           .wants = (desc.transcript ? WANTS_TEXT : 0) | (desc.perceives ? WANTS_UPDATES : 0),
                           .patience = microseconds_of_seconds(patience) * 1000};
    return true;
}

static bool create(gm_engine *engine, const gm_client_desc *given, gm_handle *handle) {
    Error *error = &engine->error;
    ClientDesc desc;
    if (!need_result(handle, error) || !read_desc(given, &desc, error)) return false;
    if (!engine->link) engine->link = link_create(error);
    if (!engine->link) return false;
    HostClient *host = calloc(1, sizeof *host);
    if (!host) return FAIL_MEMORY(error);
    host->engine = engine;
    host->transcribes = desc.wants & WANTS_TEXT;
    host->client = client_create(engine->link, &desc, error);
    if (host->client &&
        ((client_listen(host->client, (ClientListener){host, host_client_changed, host_client_heard}) &&
          ARRAY_PUSH(&engine->clients, host)) ||
         FAIL_MEMORY(error)) &&
        handles_add(&engine->handles, GM_HANDLE_CLIENT, host, (Ref){0}, &host->handle, error)) {
        *handle = host->handle;
        return true;
    }
    host_client_destroy(host);
    return false;
}

gm_status gm_client_create(gm_engine *engine, const gm_client_desc *desc, gm_handle *client) {
    return API_CALL(engine, create(engine, desc, client));
}

static bool get_info(gm_engine *engine, gm_handle handle, gm_client_info *result, size_t size) {
    const HostClient *host = engine_need(engine, handle, GM_HANDLE_CLIENT);
    if (!host || !need_struct(result, size, "the info", &engine->error)) return false;
    ClientStatus status = client_status(host->client);
    gm_client_info info = {.state = (int32_t)status.state,
                           .commands = host->asked.count,
                           .cause = status.cause,
                           .name = status.name,
                           .title = status.title,
                           .fingerprint = status.fingerprint,
                           .lag = (double)status.lag / 1e9,
                           .bytes_sent = status.bytes_out,
                           .bytes_received = status.bytes_in,
                           .descriptor = link_descriptor(engine->link)};
    struct_write(result, size, &info, sizeof info);
    return true;
}

gm_status gm_client_get_info(gm_engine *engine, gm_handle client, gm_client_info *info, size_t size) {
    return API_CALL(engine, get_info(engine, client, info, size));
}

static bool login(gm_engine *engine, gm_handle handle, const char *name, const char *password,
                  bool registers) {
    const HostClient *host = engine_need(engine, handle, GM_HANDLE_CLIENT);
    return host && need_text(name, "the name", &engine->error) &&
           need_text(password, "the password", &engine->error) &&
           client_login(host->client, name, password, registers, &engine->error);
}

gm_status gm_client_login(gm_engine *engine, gm_handle client, const char *name, const char *password,
                          int32_t registers) {
    return API_CALL(engine, login(engine, client, name, password, registers != 0));
}

static bool trust(gm_engine *engine, gm_handle handle) {
    const HostClient *host = engine_need(engine, handle, GM_HANDLE_CLIENT);
    return host && client_trust(host->client, &engine->error);
}

gm_status gm_client_trust(gm_engine *engine, gm_handle client) {
    return API_CALL(engine, trust(engine, client));
}

static bool quit(gm_engine *engine, gm_handle handle) {
    const HostClient *host = engine_need(engine, handle, GM_HANDLE_CLIENT);
    if (host) client_quit(host->client);
    return host != NULL;
}

gm_status gm_client_quit(gm_engine *engine, gm_handle client) {
    return API_CALL(engine, quit(engine, client));
}

/* The loop */

int64_t host_clients_rest(const gm_engine *engine, int64_t now) {
    int64_t rest = engine->link ? link_rest(engine->link) : -1;
    if (rest < 0) rest = NEVER;
    for (int32_t i = 0; i < engine->clients.count; i++)
        rest = min64(rest, client_rest(engine->clients.items[i]->client, now));
    return rest;
}

bool host_clients_are_open(const gm_engine *engine) {
    for (int32_t i = 0; i < engine->clients.count; i++)
        if (client_rest(engine->clients.items[i]->client, 0) != NEVER) return true;
    return false;
}

void host_clients_flush(gm_engine *engine) {
    if (engine->link) link_flush(engine->link);
}

void host_clients_step(gm_engine *engine, int64_t longest_wait) {
    if (!engine->link) return;
    link_step(engine->link, longest_wait == NEVER ? -1 : longest_wait);
    int64_t now = clock_now();
    clients_dispatch(engine->link, now);
    for (int32_t i = 0; i < engine->clients.count; i++) client_step(engine->clients.items[i]->client, now);
    link_flush(engine->link);
}
