/* libgame run. It sets no signal handler, so Ctrl-C ends it as it does any program. */
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "budget.h"
#include "command.h"
#include "language.h"
#include "origin.h"
#include "report.h"

static const Option scale = {
    .name = "--scale",
    .placeholder = "N",
    .help = "Open N times as large as the view. Default: what fits.",
    .kind = OPTION_NUMBER,
    .least = 1,
    .most = 64,
};
static const Option fullscreen = {.name = "--fullscreen", .help = "Start in full screen."};
static const Option no_vsync = {.name = "--no-vsync", .help = "Do not wait for the screen between frames."};
static const Option no_reload = {.name = "--no-reload",
                                 .help = "Do not reload the game's files when they are saved."};
static const Option title = {.name = "--title", .help = "Begin at the title screen."};
static const Option no_title = {.name = "--no-title", .help = "Begin in play."};
static const Option saves = {.name = "--saves",
                             .placeholder = "DIR",
                             .help = "Keep the player's saves and settings in DIR.",
                             .kind = OPTION_TEXT};
static const Option debug = {.name = "--debug",
                             .help = "Start with the debug overlay, and allow F3 in a pack."};
static const Option record = {
    .name = "--record", .placeholder = "FILE", .help = "Record the play in FILE.", .kind = OPTION_TEXT};
static const Option replay = {.name = "--replay",
                              .placeholder = "FILE",
                              .help = "Show the recording FILE, compare it with the game, and end.",
                              .kind = OPTION_TEXT};

/* Between tries at a picture that cannot be read. */
enum { PAUSE_MS = 50 };

typedef struct Run {
    gm_engine *engine;
    gm_handle game, window;
    bool reloads, over;
    char *last_error; /* That painting gave, so that it is told once. */
} Run;

static gm_status take_news(Run *run) {
    const char *lines = "";
    gm_status status = gm_game_transcript(run->engine, run->game, &lines);
    (void)fputs(lines, stdout);
    for (gm_event event;
         gm_poll(run->engine, &event, sizeof event) == GM_OK && event.type != GM_EVENT_NONE;) {
        (void)report_event(&event);
        if (event.type == GM_EVENT_RELOADED) report_warnings("libgame: reloaded");
        run->over |= event.type == GM_EVENT_CLOSE || event.type == GM_EVENT_REPLAYED;
    }
    (void)fflush(stdout);
    return status;
}

/* A picture that is being edited may be unreadable at the moment that it is first drawn. */
static gm_status bear_with(Run *run, gm_status status) {
    if (!run->reloads || (status != GM_ERROR_DATA && status != GM_ERROR_FILE)) return status;
    const char *error = gm_engine_error(run->engine);
    if (!run->last_error || strcmp(run->last_error, error) != 0) {
        report_warnings(error);
        free(run->last_error);
        run->last_error = strdup(error);
    }
    (void)poll(NULL, 0, PAUSE_MS);
    return GM_OK;
}

static gm_status play(Run *run) {
    gm_status status = GM_OK;
    while (status == GM_OK && !run->over) {
        status = bear_with(run, gm_engine_step(run->engine, -1));
        gm_status told = take_news(run);
        if (status == GM_OK) status = told;
    }
    return status;
}

static gm_status open_window(Run *run, const Arguments *arguments) {
    gm_window_desc desc;
    gm_window_desc_init(&desc, sizeof desc);
    desc.game = run->game;
    desc.scale = arguments_number(arguments, &scale, desc.scale);
    if (arguments_text(arguments, &fullscreen)) desc.fullscreen = 1;
    if (arguments_text(arguments, &no_vsync)) desc.vsync = 0;
    return gm_window_create(run->engine, &desc, &run->window);
}

static gm_status start_menus(const Run *run, const Arguments *arguments) {
    gm_menus_desc desc;
    gm_menus_desc_init(&desc, sizeof desc);
    desc.folder = arguments_text(arguments, &saves);
    if (arguments_text(arguments, &no_title) || arguments_text(arguments, &record)) desc.title = 0;
    if (arguments_text(arguments, &title)) desc.title = 1;
    return gm_menus_start(run->engine, run->game, &desc);
}

static gm_status start_debugging(const Run *run) {
    const gm_handle *views;
    int32_t count;
    gm_status status = gm_contents(run->engine, run->window, &views, &count);
    gm_handle view = status == GM_OK && count ? views[0] : 0;
    if (status == GM_OK)
        status = gm_set(run->engine, view, "debug_key", &(gm_value){.type = GM_VALUE_TEXT, .text = "f3"});
    return status == GM_OK
               ? gm_set(run->engine, view, "debug", &(gm_value){.type = GM_VALUE_BOOL, .boolean = 1})
               : status;
}

static gm_status start_and_play(Run *run, const Arguments *arguments) {
    gm_engine *engine = run->engine;
    const char *to = arguments_text(arguments, &record), *from = arguments_text(arguments, &replay),
               *warnings = "";
    run->reloads = !to && !from && !arguments_text(arguments, &no_reload);
    gm_status status = run->reloads ? gm_game_watch_files(engine, run->game, 1) : GM_OK;
    if (status == GM_OK && from) status = gm_game_replay(engine, run->game, from, &warnings);
    report_warnings(warnings);
    if (status == GM_OK) status = start_menus(run, arguments);
    if (status == GM_OK) status = open_window(run, arguments);
    if (status == GM_OK && arguments_text(arguments, &debug)) status = start_debugging(run);
    if (status == GM_OK && to) status = gm_game_record(engine, run->game, to);
    if (status == GM_OK) status = play(run);
    return status == GM_OK && to ? gm_game_record(engine, run->game, NULL) : status;
}

static Exit perform(gm_engine *engine, const Arguments *arguments) {
    if (arguments_text(arguments, &record) && arguments_text(arguments, &replay)) {
        report_usage(&run_command, "give --record or --replay, and not both");
        return EXIT_USAGE;
    }
    if (arguments_text(arguments, &title) &&
        (arguments_text(arguments, &no_title) || arguments_text(arguments, &replay))) {
        report_usage(&run_command, "--title goes with neither --no-title nor --replay");
        return EXIT_USAGE;
    }
    gm_handle game = 0;
    Exit result = report_status(engine, load_and_warn(engine, arguments, true, &game));
    if (result == EXIT_DONE) result = language_load(engine, game, arguments);
    if (result == EXIT_DONE) result = report_status(engine, budget_apply(engine, game, arguments));
    if (result != EXIT_DONE) return result;
    Run *run = calloc(1, sizeof *run);
    if (!run) return report_fault("out of memory");
    run->engine = engine;
    run->game = game;
    gm_status status = start_and_play(run, arguments);
    free(run->last_error);
    free(run);
    if (status != GM_ERROR_PLATFORM) return report_status(engine, status);
    return report_fault("%s\nTo draw the game with no display, use \"libgame shot GAME OUT.png\".",
                        gm_engine_error(engine));
}

const Command run_command = {
    .name = "run",
    .summary = "Play a game in a window.",
    .details = "Click to walk, talk and take, or use the arrows and E. The right button looks,\n"
               "and H shows what can be clicked. The transcript goes to the terminal. Saving a\n"
               "file of the game updates it as it runs. F11 or Alt+Enter switches full screen.\n"
               "To stop, close the window or press Ctrl-C in the terminal.",
    .operands = {"GAME"},
    .options = {&scale, &fullscreen, &no_vsync, &record, &replay, &no_reload, &debug, &title, &no_title,
                &saves, &language_option, &threads_option, BUDGET_OPTIONS, &with_option, &allow_option},
    .perform = perform,
};
