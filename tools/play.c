/* libgame play: a game as text, by hand or from a walkthrough. */
#include <stdlib.h>

#include "command.h"
#include "language.h"
#include "origin.h"
#include "report.h"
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
    (void)fputs(lines, stdout);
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

static Exit perform(gm_engine *engine, const Arguments *arguments) {
    if (arguments_text(arguments, &record) && arguments_text(arguments, &replay)) {
        report_usage(&play_command, "give --record or --replay, and not both");
        return EXIT_USAGE;
    }
    Play *play = calloc(1, sizeof *play);
    if (!play) return report_fault("out of memory");
    play->engine = engine;
    Exit result = typist_open(&play->typist, arguments->operands[1]);
    if (result == EXIT_DONE)
        result = report_status(engine, load_and_warn(engine, arguments, false, &play->game));
    if (result == EXIT_DONE) result = language_load(engine, play->game, arguments);
    if (result == EXIT_DONE) result = play_all(play, arguments);
    typist_close(&play->typist);
    free(play);
    return result;
}

const Command play_command = {
    .name = "play",
    .summary = "Play a game as text.",
    .details = "Commands come from standard input, where \"help\" lists them, or from FILE. From a\n"
               "FILE, or \"-\" for standard input, each is echoed, and the first that fails ends\n"
               "the run with status 1. After a fault in a script the game goes on, and the\n"
               "status at the end is 1.",
    .operands = {"GAME", "[FILE]"},
    .options = {&language_option, &record, &replay, &with_option, &allow_option},
    .perform = perform,
};
