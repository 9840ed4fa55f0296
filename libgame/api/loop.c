/* The loop: sleep, take input, tick, paint. */
#include <math.h>

#include "api/arguments.h"
#include "api/client.h"
#include "api/controls.h"
#include "api/debug.h"
#include "api/menus/runner.h"
#include "api/online/online.h"
#include "api/reload.h"
#include "api/sound.h"
#include "api/upkeep.h"
#include "api/window.h"
#include "base/clock.h"

/* A screen's sleep cannot be ended by a socket, so while a client is connected it is cut this short. */
#define LONGEST_DEAFNESS INT64_C(10000000)

/* The nanoseconds until a view's game has work to do or something new to show, or NEVER. */
static int64_t rest_of_view(const HostView *view, int64_t now) {
    const Game *game = view->game;
    if (game->online)
        return client_session_rest(game->online->host->client, game_view_next_change(view->view));
    if (game->clock == NEVER) return 0;
    int64_t rest = local_session_rest(&game->local, game_view_next_change(view->view));
    return rest == NEVER ? NEVER : max64(rest - (now - game->clock), 0);
}

static int64_t rest_of_window(const HostWindow *host, int64_t now) {
    const Window *window = &host->window;
    if (window->exposed ||
        (window->screen && (screen_has_input(window->screen) || screen_has_drops(window->screen))))
        return 0;
    int64_t rest = window_rest(window);
    if (rest != NEVER && host->clock != NEVER) rest = max64(rest - (now - host->clock), 0);
    for (int32_t i = 0; i < host->views.count; i++)
        rest = min64(rest, rest_of_view(host->views.items[i], now));
    return rest;
}

/* The nanoseconds until anything but upkeep is due, or NEVER. */
static int64_t rest_of_engine(gm_engine *engine) {
    int64_t now = clock_now(), rest = events_waiting(&engine->events) || host_menus_are_waiting(engine) ||
                                              host_online_has_work(engine)
                                          ? 0
                                          : NEVER;
    int64_t look = reload_next_look(engine);
    if (look != NEVER) rest = min64(rest, max64(look - now, 0));
    rest = min64(rest, min64(host_sound_rest(engine), host_clients_rest(engine, now)));
    for (int32_t i = 0; i < engine->windows.count; i++)
        rest = min64(rest, rest_of_window(engine->windows.items[i], now));
    return rest;
}

static bool get_rest(gm_engine *engine, double *seconds) {
    if (!need_pointer(seconds, "the place for the time", &engine->error)) return false;
    int64_t rest = min64(rest_of_engine(engine), upkeep_rest(engine));
    *seconds = rest == NEVER ? -1 : (double)rest / 1e9;
    return true;
}

gm_status gm_engine_get_rest(gm_engine *engine, double *seconds) {
    return API_CALL(engine, get_rest(engine, seconds));
}

static void rest_for(gm_engine *engine, int64_t longest) {
    int64_t rest = min64(rest_of_engine(engine), longest);
    Screen *screen = NULL;
    for (int32_t i = 0; !screen && i < engine->windows.count; i++)
        screen = engine->windows.items[i]->window.screen;
    if (screen || rest != NEVER) rest = min64(rest, upkeep_rest(engine));
    bool online = host_clients_are_open(engine);
    if (screen) {
        host_clients_flush(engine);
        screen_wait(screen, online ? min64(rest, LONGEST_DEAFNESS) : rest);
    } else if (!online && rest && rest != NEVER) { /* With no screen, nothing could end an endless sleep. */
        clock_sleep(rest);
    }
    host_clients_step(engine, online && !screen ? rest : 0);
}

/* Brings every game that is shown, or only the quiet ones, up to the time. */
static bool catch_up(gm_engine *engine, int64_t now, bool only_quiet) {
    for (int32_t i = 0; i < engine->windows.count; i++) {
        const HostWindow *window = engine->windows.items[i];
        for (int32_t view = 0; view < window->views.count; view++) {
            Game *game = window->views.items[view]->game;
            if (game->online) continue;
            if (only_quiet && world_next_work(game_world(game)) == world_ticks(game_world(game)) + 1)
                continue;
            int64_t passed = game->clock == NEVER ? 0 : now - game->clock;
            game->clock = now;
            if (!debug_advance(game, passed)) return false;
        }
    }
    return true;
}

static bool take_input(gm_engine *engine, int64_t now) {
    for (int32_t i = 0; i < engine->windows.count; i++) {
        HostWindow *window = engine->windows.items[i];
        Input input;
        if (window->clock != NEVER) window->window.desk.now += now - window->clock;
        window->clock = now;
        while (window->window.screen && screen_next_input(window->window.screen, &input)) {
            bool waited = events_waiting(&engine->events);
            if (!host_window_input(window, &input)) return false;
            /* The host may answer by moving the focus or opening a dialog, which what follows must meet. */
            if (!waited && events_waiting(&engine->events) &&
                (input.type == INPUT_KEY_DOWN || input.type == INPUT_POINTER_UP))
                break;
        }
        if (!host_window_take_drops(window)) return false;
    }
    return true;
}

static bool step(gm_engine *engine, double max_wait) {
    if (isnan(max_wait)) return FAIL(&engine->error, ERROR_ARGUMENT, "the longest wait is not a number");
    if (engine->handles.pictures_only)
        return FAIL(&engine->error, ERROR_REFUSED,
                    "a function that measures or paints a widget cannot run the loop");
    if (!host_sound_settle(engine)) return false;
    rest_for(engine, max_wait < 0 || max_wait > MAX_SECONDS ? NEVER : llround(max_wait * 1e9));
    reload_look(engine);
    host_online_step(engine);
    /* The time slept through passes first, or what the input starts would begin with a leap. */
    int64_t now = clock_now();
    if (!catch_up(engine, now, true) || !take_input(engine, now)) return false;
    host_controls_call(engine);
    host_clients_flush(engine);
    if (!catch_up(engine, now, false)) return false;
    host_menus_settle(engine, false);
    if (!host_sound_step(engine)) return false;
    upkeep_before_painting(engine);
    bool ok = true;
    for (int32_t i = 0; ok && i < engine->windows.count; i++)
        ok = window_paint(&engine->windows.items[i]->window, &engine->error);
    upkeep_after_painting(engine);
    return ok;
}

gm_status gm_engine_step(gm_engine *engine, double max_wait) {
    return API_CALL(engine, step(engine, max_wait));
}

static bool run(gm_engine *engine, gm_handle game, const gm_window_desc *desc) {
    HostWindow *window =
        engine_need(engine, game, GM_HANDLE_GAME) ? host_window_create(engine, desc, game) : NULL;
    if (!window) return false;
    bool ok =
        window->window.screen || FAIL(&engine->error, ERROR_ARGUMENT,
                                      "nobody can close a window that is off screen, so it cannot be run");
    Game *played = engine_need(engine, game, GM_HANDLE_GAME);
    ok = ok && (played->runner || host_menus_start(played, NULL));
    Events earlier = engine->events;
    engine->events = (Events){0};
    /* A host's control module may destroy the window. */
    gm_handle handle = window->handle;
    while (ok && handles_find(&engine->handles, handle) && !window->window.closing) {
        ok = step(engine, -1);
        events_free(&engine->events);
    }
    engine->events = earlier;
    if (handles_find(&engine->handles, handle)) host_window_destroy(window);
    return ok && host_sound_step(engine);
}

gm_status gm_game_run(gm_engine *engine, gm_handle game, const gm_window_desc *desc) {
    return API_CALL(engine, run(engine, game, desc));
}
