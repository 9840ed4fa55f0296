/* libgame play: a game as text, by hand or from a walkthrough. */
#include <stdlib.h>

#include "command.h"
#include "language.h"
#include "origin.h"
#include "report.h"
#include "solve/command/coverage.h"
#include "typist.h"

static const Option record = {
    .name = "--record",
    .placeholder = "FILE",
    .help = "Record the play in FILE.",
    .kind = OPTION_TEXT,
};
static const Option replay = {
    .name = "--replay",
    .placeholder = "FILE",
    .help = "Play the recording FILE flat out, and compare each tick.",
    .kind = OPTION_TEXT,
};
static const Option coverage = {
    .name = "--coverage",
    .help = "List the lines of scripts that never ran.",
    .kind = OPTION_FLAG,
};

typedef struct Play {
    gm_engine *engine;
    gm_handle game;
    bool faulty;   /* Whether a script has had a fault. */
    bool replayed; /* Whether a recording has come to its end. */
    Typist typist;
} Play;

/* True if the player was told anything. */
static bool show_output(Play *play) {
    const char *lines = "";
    (void)gm_game_transcript(play->engine, play->game, &lines);
    bool told = *lines != 0;
    if (!play->typist.quiet) (void)fputs(lines, stdout);
    (void)fflush(stdout);
    for (gm_event event;
         gm_poll(play->engine, &event, sizeof event) == GM_OK && event.type != GM_EVENT_NONE;) {
        play->faulty |= report_event(&event);
        play->replayed |= event.type == GM_EVENT_REPLAYED;
    }
    return told;
}

/* The cause of a failure goes to standard error, behind the command's place. */
static bool command(void *context, const char *line) {
    Play *play = context;
    int32_t done = 0;
    gm_status status = GM_OK;
    for (; status == GM_OK && !done; line = NULL) {
        status = gm_game_command(play->engine, play->game, line, &done);
        (void)show_output(play);
    }
    if (status != GM_OK) typist_blame(&play->typist, gm_engine_error(play->engine));
    return status == GM_OK;
}

/* It goes in strides, since a game keeps only so much of its transcript. They grow while nothing is told. */
static Exit play_recording(Play *play, const char *path) {
    enum { STRIDE = 60 * GM_TICKS_A_SECOND, LONGEST_STRIDE = 1 << 29 };
    const char *warnings = "";
    gm_status status = gm_game_replay(play->engine, play->game, path, &warnings);
    report_warnings(warnings);
    for (int32_t stride = STRIDE;; status = gm_game_tick(play->engine, play->game, stride)) {
        stride = show_output(play) ? STRIDE : stride < LONGEST_STRIDE ? 2 * stride : stride;
        if (status != GM_OK || play->replayed) return report_status(play->engine, status);
    }
}

/* After a replay, a walkthrough goes on from its end. A recording is finished even if a command has failed.
 */
static Exit play_all(Play *play, const Arguments *arguments) {
    const char *to = arguments_text(arguments, &record), *from = arguments_text(arguments, &replay);
    gm_engine *engine = play->engine;
    if (to && report_status(engine, gm_game_record(engine, play->game, to)) != EXIT_DONE) return EXIT_FAULT;
    Exit result = from ? play_recording(play, from) : command(play, "") ? EXIT_DONE : EXIT_FAULT;
    if (result == EXIT_DONE && (!from || play->typist.path))
        result = typist_play(&play->typist, command, play);
    if (to && report_status(engine, gm_game_record(engine, play->game, NULL)) != EXIT_DONE) return EXIT_FAULT;
    return play->faulty ? EXIT_FAULT : result;
}

/* Warnings are told only at the first loading. */
static Exit load(Play *play, const Arguments *arguments, bool first) {
    Origin origin;
    gm_engine *engine = play->engine;
    Exit result =
        report_status(engine, first ? load_and_warn(engine, arguments, false, &play->game)
                                    : gm_game_load_with(engine, origin_of(&origin, arguments), &play->game));
    return result == EXIT_DONE ? language_load(engine, play->game, arguments) : result;
}

/* What ran counts even if a command has failed. */
static Exit play_measured(Play *play, const Arguments *arguments, gmt_coverage **measured) {
    gm_engine *engine = play->engine;
    if (report_status(engine, gmt_coverage_start(engine, play->game)) != EXIT_DONE) return EXIT_FAULT;
    play->typist.quiet = play->typist.path || arguments_text(arguments, &replay);
    Exit result = play_all(play, arguments);
    if (report_status(engine, gmt_coverage_gather(engine, play->game, measured)) != EXIT_DONE)
        return EXIT_FAULT;
    (void)gm_destroy(engine, play->game);
    return result;
}

/* Each file has a fresh game. One that fails does not keep the others from being played. */
static Exit play_files(Play *play, const Arguments *arguments) {
    gm_engine *engine = play->engine;
    gmt_coverage *measured = NULL;
    Exit worst = EXIT_DONE;
    for (int32_t i = 0; i <= arguments->further_count; i++) {
        *play = (Play){.engine = engine};
        Exit result = typist_open(&play->typist, i ? arguments->further[i - 1] : arguments->operands[1]);
        bool broken = result == EXIT_DONE && load(play, arguments, !measured) != EXIT_DONE;
        if (result == EXIT_DONE && !broken)
            result = arguments_text(arguments, &coverage) ? play_measured(play, arguments, &measured)
                                                          : play_all(play, arguments);
        typist_close(&play->typist);
        if (result != EXIT_DONE || broken) worst = EXIT_FAULT;
        if (broken) break;
    }
    if (measured) coverage_print(measured);
    gmt_coverage_free(measured);
    return worst;
}

static Exit perform(gm_engine *engine, const Arguments *arguments) {
    bool records = arguments_text(arguments, &record) != NULL;
    if (records && (arguments_text(arguments, &replay) || arguments->further_count)) {
        report_usage(&play_command, arguments->further_count ? "--record takes one FILE to play"
                                                             : "give --record or --replay, and not both");
        return EXIT_USAGE;
    }
    Play *play = calloc(1, sizeof *play);
    if (!play) return report_fault("out of memory");
    play->engine = engine;
    Exit result = play_files(play, arguments);
    free(play);
    return result;
}

const Command play_command = {
    .name = "play",
    .summary = "Play a game as text.",
    .details = "Commands come from standard input, where \"help\" lists them, or from FILE. From a\n"
               "FILE, or \"-\" for standard input, each is echoed, and the first that fails ends\n"
               "the run with status 1. After a fault in a script the game goes on, and the\n"
               "status at the end is 1. With --coverage there may be several FILEs, each played\n"
               "from a fresh game, and their output is left out.",
    .operands = {"GAME", "[FILE]"},
    .repeater = &coverage,
    .options = {&language_option, &record, &replay, &coverage, &with_option, &allow_option},
    .perform = perform,
};
