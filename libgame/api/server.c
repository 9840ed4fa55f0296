#include "api/server.h"

#include <math.h>

#include "api/arguments.h"
#include "api/journal.h"
#include "api/menus/runner.h"
#include "api/save.h"
#include "api/values.h"
#include "files/files.h"
#include "files/folders.h"
#include "net/link/link.h"

_Static_assert(GM_DEFAULT_PORT == LINK_DEFAULT_PORT, "as the header says");

static const gm_server_desc defaults = {
    .max_connections = 4096,
    .max_per_address = 16,
    .max_message = 4096,
    .max_rate = 30,
    .max_chat = 60,
    .max_logins = 10,
    .login_seconds = 60,
};

void gm_server_desc_init(gm_server_desc *desc, size_t size) {
    desc_init(desc, size, &defaults, sizeof defaults);
}

static void tell(HostServer *host, gm_event event, Ref player, Ref target, const Params *params) {
    event.listener = host->handle;
    game_add_event(host->game, &event, (Ref[]){target, {0}, player, player}, params, (Value){0});
}

static void hear_presence(void *host, const char *name, Ref player, bool joined) {
    tell(host, (gm_event){.type = joined ? GM_EVENT_JOIN : GM_EVENT_QUIT, .name = name}, player, player,
         NULL);
}

static void hear_chat(void *host, const char *name, Ref player, Ref to, const char *text) {
    tell(host, (gm_event){.type = GM_EVENT_CHAT, .name = name, .text = text}, player, to, NULL);
}

static void hear_message(void *host, const char *name, Ref player, Ref target, const Params *params) {
    tell(host, (gm_event){.type = GM_EVENT_NETWORK, .name = name}, player, target, params);
}

static bool adopt(void *host, World *world) {
    return game_replace_world(((HostServer *)host)->game, world);
}

static bool take_settings(gm_server_desc *desc, ServerSettings *settings, Error *error) {
    enum { MOST = 1000000, LEAST_MESSAGE = 256 };
#define TAKE(member, least, most) take_whole(&desc->member, defaults.member, least, most, #member, error)
    bool ok = allow_text(desc->listen, "the address", error) &&
              allow_text(desc->metrics, "the metrics' address", error) && TAKE(max_connections, 1, MOST) &&
              TAKE(max_per_address, 1, MOST) && TAKE(max_message, LEAST_MESSAGE, MAX_TEXT_BYTES) &&
              TAKE(max_rate, 1, MOST) && TAKE(max_chat, 1, MOST) && TAKE(max_logins, 1, MOST) &&
              TAKE(login_seconds, 1, MOST) && TAKE(closed, 0, 1) && TAKE(cheap_passwords, 0, 1);
#undef TAKE
    *settings = (ServerSettings){.listen = desc->listen ? desc->listen : "127.0.0.1",
                                 .data = desc->data,
                                 .certificate = desc->certificate,
                                 .key = desc->key,
                                 .metrics = desc->metrics,
                                 .max_connections = desc->max_connections,
                                 .max_per_address = desc->max_per_address,
                                 .max_message = desc->max_message,
                                 .max_rate = desc->max_rate,
                                 .max_chat = desc->max_chat,
                                 .max_logins = desc->max_logins,
                                 .login_seconds = desc->login_seconds,
                                 .closed = desc->closed,
                                 .cheap_passwords = desc->cheap_passwords};
    if (ok && desc->data && !*desc->data)
        return FAIL(error, ERROR_ARGUMENT, "the data folder's path is empty");
    return ok &&
           (desc->certificate || !desc->key || FAIL(error, ERROR_ARGUMENT, "a key needs its certificate"));
}

/* The files are used again later, when the host may be in another working folder. */
static bool anchor_files(const Game *game, ServerSettings *settings, Arena *arena, Error *error) {
    Buffer path = {0};
    bool ok = settings->data || game_add_user_folder(game, &path, error);
    if (!settings->data) {
        buffer_add(&path, "/server");
        settings->data = path.failed ? NULL : arena_text(arena, buffer_text(&path));
    }
    buffer_free(&path);
    return ok && ((settings->data && path_anchor(arena, &settings->data) &&
                   (!settings->certificate || path_anchor(arena, &settings->certificate)) &&
                   (!settings->key || path_anchor(arena, &settings->key))) ||
                  FAIL_MEMORY(error));
}

void host_server_destroy(HostServer *host) {
    if (!host) return;
    server_destroy(host->server);
    handles_drop(&host->game->engine->handles, host->handle);
    host->game->server = NULL;
    free(host);
}

bool game_check_not_served(Game *game, const char *deed) {
    return !game->server ||
           FAIL(&game->engine->error, ERROR_REFUSED, "the game cannot %s while it has a server", deed);
}

static bool start(Game *game, const ServerSettings *settings, gm_handle *handle) {
    Error *error = &game->engine->error;
    HostServer *host = calloc(1, sizeof *host);
    if (!host) return FAIL_MEMORY(error);
    host->game = game;
    ServerHost hearer = {hear_presence, hear_chat, hear_message, adopt, host, &game->library};
    if (handles_add(&game->engine->handles, GM_HANDLE_SERVER, host, (Ref){0}, &host->handle, error))
        host->server = server_create(settings, &game->local, hearer, error);
    if (!host->server) return host_server_destroy(host), false;
    game->server = host;
    game->local.paused = true; /* Or a window that shows it would tick it too. */
    *handle = host->handle;
    return true;
}

static bool create(gm_engine *engine, gm_handle handle, const gm_server_desc *given, gm_handle *server) {
    Error *error = &engine->error;
    gm_server_desc desc = defaults;
    ServerSettings settings;
    Arena arena = {0};
    Game *game = need_result(server, error) ? engine_need(engine, handle, GM_HANDLE_GAME) : NULL;
    bool ok = game && (!given || DESC_READ(&desc, given, error)) && take_settings(&desc, &settings, error) &&
              game_check_no_journal(game, "be served") && anchor_files(game, &settings, &arena, error) &&
              start(game, &settings, server);
    arena_free(&arena);
    return ok;
}

gm_status gm_server_create(gm_engine *engine, gm_handle game, const gm_server_desc *desc, gm_handle *server) {
    return API_CALL(engine, create(engine, game, desc, server));
}

static bool get_address(gm_engine *engine, gm_handle handle, const char **address) {
    const HostServer *host = engine_need(engine, handle, GM_HANDLE_SERVER);
    if (!host || !need_pointer((const void *)address, "the place for the address", &engine->error))
        return false;
    *address = server_address(host->server);
    return true;
}

gm_status gm_server_get_address(gm_engine *engine, gm_handle server, const char **address) {
    return API_CALL(engine, get_address(engine, server, address));
}

static bool step(gm_engine *engine, gm_handle handle, double max_wait) {
    const HostServer *host = engine_need(engine, handle, GM_HANDLE_SERVER);
    if (!host) return false;
    if (isnan(max_wait)) return FAIL(&engine->error, ERROR_ARGUMENT, "the longest wait is not a number");
    int64_t longest = max_wait < 0 || max_wait > MAX_SECONDS ? NEVER : llround(max_wait * 1e9);
    return server_step(host->server, events_waiting(&engine->events) ? 0 : longest, &engine->error);
}

gm_status gm_server_step(gm_engine *engine, gm_handle server, double max_wait) {
    return API_CALL(engine, step(engine, server, max_wait));
}

static bool stop(gm_engine *engine, gm_handle handle) {
    const HostServer *host = engine_need(engine, handle, GM_HANDLE_SERVER);
    return host && server_stop(host->server, &engine->error);
}

gm_status gm_server_stop(gm_engine *engine, gm_handle server) {
    return API_CALL(engine, stop(engine, server));
}

static bool find_player(gm_engine *engine, gm_handle handle, const char *name, gm_handle *player) {
    Error *error = &engine->error;
    const HostServer *host =
        need_result(player, error) ? engine_need(engine, handle, GM_HANDLE_SERVER) : NULL;
    Attendee found;
    return host && need_text(name, "the name", error) &&
           (server_find(host->server, name, &found) ||
            FAIL(error, ERROR_NOT_FOUND, "\"%.100s\" is not playing", name)) &&
           game_handle_of(host->game, found.character, player);
}

gm_status gm_server_find_player(gm_engine *engine, gm_handle server, const char *name, gm_handle *player) {
    return API_CALL(engine, find_player(engine, server, name, player));
}

static bool accept_message(gm_engine *engine, gm_handle handle, const char *name, bool accept) {
    const HostServer *host = engine_need(engine, handle, GM_HANDLE_SERVER);
    return host && need_name(name, "the message's name", &engine->error) &&
           server_accept(host->server, name, accept, &engine->error);
}

gm_status gm_server_accept(gm_engine *engine, gm_handle server, const char *name, int32_t accept) {
    return API_CALL(engine, accept_message(engine, server, name, accept != 0));
}

typedef struct Post {
    gm_handle to, target, sender;
    const char *name;
    const gm_param *params;
    int32_t count;
} Post;

static bool send_message(gm_engine *engine, gm_handle handle, const Post *post) {
    const HostServer *host = engine_need(engine, handle, GM_HANDLE_SERVER);
    Ref to, target, sender;
    Params params = {0};
    bool ok = host && need_name(post->name, "the message's name", &engine->error) &&
              game_ref_of(host->game, post->to, ANY_ENTITY, &to) &&
              game_ref_of(host->game, post->target, ANY_ENTITY, &target) &&
              game_ref_of(host->game, post->sender, ANY_ENTITY, &sender) &&
              params_from_host(host->game, post->params, post->count, false, &params) &&
              server_send(host->server, post->to ? to : world_root(), target, post->name, sender, &params,
                          &engine->error);
    params_free(&params);
    return ok;
}

gm_status gm_server_send(gm_engine *engine, gm_handle server, gm_handle to, gm_handle target,
                         const char *name, gm_handle sender, const gm_param *params, int32_t count) {
    return API_CALL(engine, send_message(engine, server, &(Post){to, target, sender, name, params, count}));
}

static bool get_stats(gm_engine *engine, gm_handle handle, gm_server_stats *result, size_t size, bool reset) {
    const HostServer *host = engine_need(engine, handle, GM_HANDLE_SERVER);
    if (!host || !need_struct(result, size, "the figures", &engine->error)) return false;
    Figures figures = server_recent_figures(host->server, reset);
    const Durations *ticks = &figures.ticks;
    gm_server_stats stats = {.connections = figures.connections,
                             .players = figures.players,
                             .ticks = ticks->count,
                             .dropped_ticks = figures.dropped_ticks,
                             .strained_ticks = figures.strained_ticks,
                             .commands = figures.commands,
                             .bytes_sent = figures.bytes_sent,
                             .bytes_received = figures.bytes_received,
                             .tick_mean = (double)ticks->total / (double)max64(ticks->count, 1) / 1e9,
                             .tick_median = (double)durations_quantile(ticks, 0.5) / 1e9,
                             .tick_99 = (double)durations_quantile(ticks, 0.99) / 1e9,
                             .tick_longest = (double)ticks->longest / 1e9};
    struct_write(result, size, &stats, sizeof stats);
    return true;
}

gm_status gm_server_get_stats(gm_engine *engine, gm_handle server, gm_server_stats *stats, size_t size,
                              int32_t reset) {
    return API_CALL(engine, get_stats(engine, server, stats, size, reset != 0));
}
