/* Starting, stopping, and the loop. */
#include "base/clock.h"
#include "files/folders.h"
#include "net/server/state.h"

/* With nobody there, the store still has its own times to keep. */
#define LONGEST_SLEEP SECOND

static bool keep(Server *server, const char **text) {
    return !*text || (*text = arena_text(&server->arena, *text)) != NULL;
}

static bool keep_settings(Server *server, Error *error) {
    ServerSettings *own = &server->settings;
    return (keep(server, &own->listen) && keep(server, &own->data) && keep(server, &own->certificate) &&
            keep(server, &own->key) && keep(server, &own->metrics)) ||
           FAIL_MEMORY(error);
}

static void wake(void *server) {
    link_wake(((Server *)server)->link);
}

static void warn(void *server, const char *text) {
    for (size_t length; *text; text += length + (text[length] != 0)) {
        length = strcspn(text, "\n");
        server_log(&((Server *)server)->log, LOG_LEVEL_WARNING, "%.*s", (int)length, text);
    }
}

/* The store comes before the listener, for its lock keeps two servers from making one certificate. */
static bool open_doors(Server *server, Error *error) {
    const ServerSettings *settings = &server->settings;
    server->link = link_create(error);
    if (!server->link || !folder_make(settings->data, error)) return false;
    server->store = store_open(settings->data, true, (StoreHost){wake, warn, server}, error);
    ListenerDesc desc = {.kind = LISTEN_TLS,
                         .address = settings->listen,
                         .certificate = settings->certificate,
                         .key = settings->key,
                         .folder = settings->data,
                         .most_peers = settings->max_connections,
                         .most_by_address = settings->max_per_address,
                         .loopback_is_exempt = true,
                         .limits = {.most_output = MOST_OUTPUT_BYTES,
                                    .handshake = min64(settings->login_seconds, 10) * SECOND}};
    if (server->store) server->listener = link_listen(server->link, &desc, error);
    return server->listener != NULL;
}

static bool learn_names(Server *server, Error *error) {
    if (!account_names_start(&server->names, server->local->session.game, error)) return false;
    for (int32_t i = 0; i < store_account_count(server->store); i++) {
        Account account;
        store_account_at(server->store, i, &account);
        if (!account_names_take(&server->names, account.name)) return FAIL_MEMORY(error);
    }
    return true;
}

static bool take_up_world(Server *server, Error *error) {
    Faults faults = {0};
    World *stored = NULL;
    bool ok =
        store_restore(server->store, server_world(server), &stored, &faults) ||
        (faults.out_of_memory ? FAIL_MEMORY(error) : FAIL(error, ERROR_DATA, "%s", faults_text(&faults)));
    if (ok) warn(server, faults_text(&faults));
    faults_free(&faults);
    ok = ok && (!stored || server->host.adopt(server->host.context, stored) || FAIL_MEMORY(error));
    if (!ok) return false;
    World *world = server_world(server);
    world_begin(world);
    server->broadcast = broadcast_create(world);
    return (server->broadcast || FAIL_MEMORY(error)) && store_attach(server->store, world, error);
}

static bool open_office(Server *server, Error *error) {
    Estate estate = {server->store, &server->names,   server,
                     server->link,  server->listener, .log = &server->log};
    server->office = office_open(&estate, server->settings.data, server->settings.metrics, error);
    return server->office != NULL;
}

static void free_server(Server *server) {
    edition_destroy(server->edition);
    office_close(server->office);
    broadcast_destroy(server->broadcast);
    if (server->store) store_close(server->store);
    if (server->link) link_destroy(server->link);
    for (int32_t i = 0; i < TICKS_AN_UPDATE; i++) ARRAY_FREE(&server->turns[i]);
    for (int32_t i = 0; i < LOGIN_LIMITS; i++) throttle_free(&server->logins[i]);
    throttle_free(&server->chat);
    ARRAY_FREE(&server->stirred);
    ARRAY_FREE(&server->attended);
    ARRAY_FREE(&server->hashing);
    ARRAY_FREE(&server->players);
    table_free(&server->seats);
    table_free(&server->accepted);
    account_names_free(&server->names);
    languages_free(server);
    packer_free(&server->packer);
    buffer_free(&server->scratch);
    server_log_free(&server->log);
    arena_free(&server->arena);
    free(server);
}

Server *server_create(const ServerSettings *settings, LocalSession *local, ServerHost host, Error *error) {
    if (world_has_begun(local->world))
        return (void)REFUSE(error, "play has begun in this game, so it cannot be served; load it again"),
               NULL;
    Server *server = calloc(1, sizeof *server);
    if (!server) return (void)FAIL_MEMORY(error), NULL;
    server->settings = *settings;
    server->local = local;
    server->host = host;
    server->chat.pace = pace_of(settings->max_chat, MINUTE, settings->max_chat / 3);
    entry_start(server);
    if (!keep_settings(server, error) || !open_doors(server, error) || !learn_names(server, error) ||
        (server->edition = edition_create(host.library, server->link, error)) == NULL ||
        !open_office(server, error) || !take_up_world(server, error)) {
        free_server(server);
        return NULL;
    }
    server->now = server->start = clock_now();
    server_log(&server->log, LOG_LEVEL_INFO, "the data folder is %s", settings->data);
    if (!store_account_count(server->store))
        server_log(&server->log, LOG_LEVEL_INFO,
                   "it has no accounts yet; if it should, this is the wrong data folder");
    server_log(&server->log, LOG_LEVEL_INFO, "the certificate is %s", listener_fingerprint(server->listener));
    if (settings->cheap_passwords)
        server_log(&server->log, LOG_LEVEL_WARNING,
                   "new passwords are hashed cheaply, which is only for tests");
    return server;
}

const char *server_address(const Server *server) {
    return listener_address(server->listener);
}

bool server_may_change(const Server *server, Error *error) {
    return !store_trouble(server->store) ||
           FAIL(error, ERROR_FILE, "the server cannot store anything just now, so the game is paused");
}

/* Players are not told the cause, which names the server's files. */
static void watch_store(Server *server) {
    int64_t durable = store_durable(server->store);
    store_step(server->store, server->now);
    server->hurried |= store_durable(server->store) != durable;
    const char *trouble = store_trouble(server->store);
    if (server->halted == (trouble != NULL)) return;
    server->halted = trouble != NULL;
    if (trouble) server_log(&server->log, LOG_LEVEL_ERROR, "%s", trouble);
    server_announce(server, trouble
                                ? "The game is paused, since the server's disk is full or failing. All that "
                                  "you have been told is safe."
                                : "The game goes on.");
}

static int64_t time_of_tick(const Server *server, int64_t ahead) {
    int64_t tick = server->ticks + ahead;
    return server->start + tick / TICKS_A_SECOND * SECOND + tick % TICKS_A_SECOND * SECOND / TICKS_A_SECOND;
}

/* How many ticks from the next on would do nothing for anyone. */
static int64_t idle_ticks(const Server *server) {
    const World *world = server_world(server);
    if (server->figures.connections || server->halted) return 0;
    return clamp64(world_next_work(world) - world_ticks(world) - 1, 0,
                   LONGEST_SLEEP * TICKS_A_SECOND / SECOND);
}

static int64_t ticks_due(const Server *server) {
    int64_t passed = server->now - server->start;
    return passed / SECOND * TICKS_A_SECOND + passed % SECOND * TICKS_A_SECOND / SECOND + 1 - server->ticks;
}

static void take_events(Server *server) {
    for (LinkEvent event; link_next(server->link, &event);) {
        if (office_take(server->office, &event)) continue;
        Connection *connection = event.context;
        if (event.kind == LINK_PASSWORD)
            entry_hashed(server, &event);
        else if (event.kind == LINK_OPENED)
            connection_open(server, event.peer);
        else if (connection && event.kind == LINK_INPUT)
            connection_stir(connection);
        else if (connection)
            connection_lose(connection, &event);
    }
}

/* One at most in a step, so that the host and the players are heard between any two. */
static bool tick(Server *server, Error *error) {
    int64_t dropped = max64(ticks_due(server) - MAX_CATCH_UP, 0);
    server->figures.dropped_ticks += dropped;
    server->ticks += dropped + 1;
    if (!server->halted && !local_session_tick(server->local, 1, error)) return false;
    connections_take_turn(server, server->figures.ticks.count);
    connections_attend(server);
    return true;
}

static void note_work(Server *server, int64_t nanoseconds, bool ticked) {
    server->work += nanoseconds;
    if (!ticked) return;
    durations_add(&server->figures.ticks, server->work);
    durations_add(&server->recent_ticks, server->work);
    server->load += (min64(server->work, 2 * SECOND / TICKS_A_SECOND) - server->load) / 16;
    server->work = 0;
}

bool server_step(Server *server, int64_t longest_wait, Error *error) {
    if (server->stopped) return true;
    int64_t began = clock_now(), slept = link_slept(server->link), idle = idle_ticks(server);
    int64_t rest = server->hurried ? 0 : time_of_tick(server, idle) - began;
    link_step(server->link, clamp64(rest, 0, longest_wait));
    server->now = clock_now();

    idle = clamp64(ticks_due(server), 0, idle);
    server->ticks += idle;
    if (idle && !local_session_tick(server->local, idle, error)) return false;
    take_events(server);
    watch_store(server);
    connections_attend(server);
    bool due = ticks_due(server) > 0;
    if (due && !tick(server, error)) return false;
    watch_store(server);
    office_step(server->office, server->now);
    link_flush(server->link);
    note_work(server, clock_now() - began - (link_slept(server->link) - slept), due);
    return true;
}

static void end_all(Server *server, bool at_once) {
    for (int32_t turn = 0; turn < TICKS_AN_UPDATE; turn++) {
        for (int32_t i = 0; i < server->turns[turn].count; i++) {
            Connection *connection = server->turns[turn].items[i];
            if (at_once)
                connection_drop(connection, "");
            else
                connection_end(connection, REFUSAL_STOPPING, "the server is stopping");
        }
    }
}

bool server_stop(Server *server, Error *error) {
    if (server->stopped) return true;
    server->stopped = true;
    listener_stop(server->listener);
    office_close(server->office);
    server->office = NULL;
    end_all(server, false);
    /* What the scripts do as each player quits is kept too. */
    bool ticked = server->halted || local_session_tick(server->local, 0, error);
    bool stored = store_flush(server->store, error);
    connections_attend(server);
    end_all(server, true);
    connections_attend(server);
    link_flush(server->link);
    if (stored) server_log(&server->log, LOG_LEVEL_INFO, "stopped, with everything stored");
    return ticked && stored;
}

void server_destroy(Server *server) {
    if (!server) return;
    (void)server_stop(server, &(Error){0});
    free_server(server);
}

const Estate *server_estate(const Server *server) {
    return server->office ? office_estate(server->office) : NULL;
}

const LogLine *server_next_log(Server *server) {
    return server_log_next(&server->log);
}

const Figures *server_figures(const Server *server) {
    return &server->figures;
}

Figures server_recent_figures(Server *server, bool reset) {
    Figures recent = server->figures;
    recent.commands -= server->at_reset.commands;
    recent.bytes_sent -= server->at_reset.bytes_sent;
    recent.bytes_received -= server->at_reset.bytes_received;
    recent.dropped_ticks -= server->at_reset.dropped_ticks;
    recent.strained_ticks -= server->at_reset.strained_ticks;
    recent.ticks = server->recent_ticks;
    if (reset) server->at_reset = server->figures, server->recent_ticks = (Durations){0};
    return recent;
}
