/* From the login to the game, and back. */
#include "api/online/online.h"

#include <string.h>

#include "api/arguments.h"
#include "base/clock.h"
#include "files/cache.h"
#include "play/language/built_in.h"

/* The game's own size is not known when the window opens. */
enum { USUAL_WIDTH = 960, USUAL_HEIGHT = 600 };

static ClientStatus status_of(const Online *online) {
    return client_status(online->host->client);
}

static bool is_in_play(ClientState state) {
    return state == CLIENT_PLAYING || state == CLIENT_RESUMING;
}

static void drop_game(Online *online) {
    if (online->game) game_destroy(online->game);
    online_forget_game(online);
}

static void drop_fetch(Online *online) {
    drop_game(online);
    fetch_destroy(online->fetch);
    online->fetch = NULL;
}

static void ask_for_files(Online *online) {
    Packet request;
    while (!online->broken && online->era == status_of(online).era &&
           status_of(online).state == CLIENT_PLAYING && fetch_next(online->fetch, &request))
        online->broken = !client_send(online->host->client, &request, &online->fault);
}

static void follow_client(void *context) {
    widget_changed(((Online *)context)->lobby);
}

static void hear_packet(void *context, const Packet *packet) {
    Online *online = context;
    online_hear_chat(online, packet);
    if (packet->type != PACKET_PIECE || !online->fetch || online->broken) return;
    online->broken = !fetch_take(online->fetch, packet->data, &online->fault);
    ask_for_files(online);
    widget_changed(online->lobby);
}

static bool go_on(Online *online) {
    gm_engine *engine = online->host->engine;
    ClientStatus status = status_of(online);
    if (online->fetch && fetch_is_outdated(online->fetch)) drop_fetch(online);
    if (!online->fetch && (online->fetch = fetch_create(online->cache, client_link(online->host->client),
                                                        &online->fault)) == NULL)
        return false;
    if (online->era != status.era) fetch_resume(online->fetch);
    online->era = status.era;
    if (!online->game && fetch_has_work(online->fetch)) widget_changed(online->lobby);
    if (!fetch_work(online->fetch, &online->fault)) return false;
    ask_for_files(online);
    if (online->broken || online->game || !fetch_progress(online->fetch).ready) return !online->broken;
    int32_t pause = interface_of_pause(fetch_description(online->fetch)->game);
    if (pause != NONE && !fetch_has_interface(online->fetch, pause)) return true;
    return online_show_game(online) || FAIL(&online->fault, ERROR_DATA, "%s", gm_engine_error(engine));
}

static void step(Online *online) {
    ClientState state = status_of(online).state;
    if (!online->broken && is_in_play(state)) online->broken = !go_on(online);
    if (online->broken && (online->fetch || state == CLIENT_PLAYING)) {
        drop_fetch(online);
        client_quit(online->host->client);
        widget_changed(online->lobby);
    }
    if (!is_in_play(state)) drop_fetch(online);
    if (online->game) client_advance(online->host->client, clock_now());
}

void host_online_step(gm_engine *engine) {
    for (int32_t i = 0; i < engine->clients.count; i++)
        if (engine->clients.items[i]->online) step(engine->clients.items[i]->online);
}

bool host_online_has_work(const gm_engine *engine) {
    for (int32_t i = 0; i < engine->clients.count; i++) {
        const Online *online = engine->clients.items[i]->online;
        if (online && online->fetch && !online->broken && fetch_has_work(online->fetch)) return true;
    }
    return false;
}

static LobbyScreen screen_for(const Online *online, ClientState state) {
    if (state == CLIENT_UNTRUSTED) return LOBBY_UNTRUSTED;
    if (online->broken || !is_in_play(state)) return LOBBY_LOGIN;
    if (!online->game || online->session->kind->viewpoint(online->session).page_def == NONE)
        return LOBBY_FETCHING;
    return state == CLIENT_RESUMING ? LOBBY_RESUMING : LOBBY_NOTHING;
}

static LobbyState lobby_state(void *context) {
    const Online *online = context;
    ClientStatus status = status_of(online);
    bool described = online->fetch && fetch_description(online->fetch);
    FetchProgress progress = described ? fetch_progress(online->fetch) : (FetchProgress){0};
    return (LobbyState){.screen = screen_for(online, status.state),
                        .address = status.address,
                        .title = status.title,
                        .name = status.name,
                        .cause = online->fault.kind                 ? online->fault.message
                                 : status.state == CLIENT_UNTRUSTED ? ""
                                                                    : status.cause,
                        .fingerprint = status.fingerprint,
                        .waits = status.state == CLIENT_LOGGING_IN,
                        .done = progress.done,
                        .total = progress.total};
}

static const char *translate(void *context, const char *words) {
    const Online *online = context;
    if (online->game) return transcript_translate(&online->game->transcript, words);
    char tag[LANGUAGE_BYTES];
    const char *found = language_take(tag, status_of(online).language) ? built_in_find(tag, words) : NULL;
    return found ? found : words;
}

static void log_in(void *context, const char *name, const char *password, bool registers) {
    Online *online = context;
    online->fault.kind = ERROR_NONE;
    online->broken = false;
    (void)client_login(online->host->client, name, password, registers, &online->fault);
}

static void trust(void *context) {
    Online *online = context;
    online->fault.kind = ERROR_NONE;
    (void)client_trust(online->host->client, &online->fault);
}

static void leave(void *context) {
    HostWindow *window = ((Online *)context)->window;
    window->window.closing = true;
    host_window_closes(window);
}

static void end(Online *online) {
    drop_fetch(online);
    widget_destroy(online->lobby);
    client_unlisten(online->host->client, online);
    online->host->online = NULL;
    chat_free(&online->chat);
    free(online->cache);
    free(online);
}

void online_forget_window(HostWindow *window) {
    for (int32_t i = 0; i < window->engine->clients.count; i++) {
        Online *online = window->engine->clients.items[i]->online;
        if (online && online->window == window) end(online);
    }
}

static bool choose_cache(Online *online, const char *given, Error *error) {
    Buffer path = {0};
    if (given && !*given) return FAIL(error, ERROR_ARGUMENT, "the cache's path is empty");
    bool ok = (given || cache_of_user(&path, error)) &&
              ((online->cache = text_copy(given ? given : buffer_text(&path))) != NULL || FAIL_MEMORY(error));
    buffer_free(&path);
    return ok;
}

static bool begin(HostClient *host, HostWindow *window, const char *cache) {
    Error *error = &host->engine->error;
    Desk *desk = &window->window.desk;
    Online *online = host->online = calloc(1, sizeof *online);
    if (!online) return FAIL_MEMORY(error);
    host->end_online = end;
    online->host = host;
    online->window = window;
    online_start_chat(online);
    desk_enter(desk);
    online->lobby = lobby_add(desk->root, (LobbyHost){online, lobby_state, translate, log_in, trust, leave});
    return desk_leave(desk, error) && choose_cache(online, cache, error) &&
           (client_listen(host->client, (ClientListener){online, follow_client, hear_packet}) ||
            FAIL_MEMORY(error));
}

static HostWindow *open_window(gm_engine *engine, gm_handle client, const gm_window_desc *given,
                               const char *cache) {
    Error *error = &engine->error;
    HostClient *host = engine_need(engine, client, GM_HANDLE_CLIENT);
    gm_window_desc desc;
    gm_window_desc_init(&desc, sizeof desc);
    if (!host || (given && !DESC_READ(&desc, given, error))) return NULL;
    if (host->online) return (void)FAIL(error, ERROR_REFUSED, "this client has a window already"), NULL;
    if (desc.game)
        return (void)FAIL(error, ERROR_ARGUMENT, "a client's window shows the server's game; give it none"),
               NULL;
    if (!desc.width && !desc.height) desc.width = USUAL_WIDTH, desc.height = USUAL_HEIGHT;
    ClientStatus status = client_status(host->client);
    if (!desc.title) desc.title = *status.title ? status.title : status.address;
    HostWindow *window = host_window_create(engine, &desc, 0);
    if (!window || begin(host, window, cache)) return window;
    host_window_destroy(window);
    return NULL;
}

static bool create_window(gm_engine *engine, gm_handle client, const gm_window_desc *desc, const char *cache,
                          gm_handle *result) {
    const HostWindow *window =
        need_result(result, &engine->error) ? open_window(engine, client, desc, cache) : NULL;
    if (window) *result = window->handle;
    return window != NULL;
}

gm_status gm_client_open_window(gm_engine *engine, gm_handle client, const gm_window_desc *desc,
                                const char *cache, gm_handle *window) {
    return API_CALL(engine, create_window(engine, client, desc, cache, window));
}
