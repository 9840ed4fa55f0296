/* libgame play: a game as text, by hand or from a walkthrough. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "command.h"
#include "language.h"
#include "lines.h"
#include "origin.h"
#include "report.h"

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
    const char *path; /* Of the walkthrough, or NULL. */
    bool faulty;      /* Whether a script has had a fault. */
    bool replayed;    /* Whether a recording has come to its end. */
    Lines lines;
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
static bool command(Play *play, const char *line) {
    int32_t done = 0;
    gm_status status = GM_OK;
    for (; status == GM_OK && !done; line = NULL) {
        status = gm_game_command(play->engine, play->game, line, &done);
        (void)show_output(play);
    }
    if (status == GM_OK) return true;
    if (play->path) (void)fprintf(stderr, "%s:%d:1: ", play->path, play->lines.number);
    (void)fprintf(stderr, "%s\n", gm_engine_error(play->engine));
    return false;
}

/* Without the blanks around it, no-break and full-width ones too. */
static char *trimmed(char *line) {
    static const char *const blanks[] = {" ", "\t", "\xc2\xa0", "\xe3\x80\x80"};
    for (size_t i = 0; i < sizeof blanks / sizeof *blanks;) {
        size_t length = strlen(line), width = strlen(blanks[i]);
        bool leads = strncmp(line, blanks[i], width) == 0,
             trails = length >= width && strcmp(line + length - width, blanks[i]) == 0;
        if (trails) line[length - width] = 0;
        if (leads && !trails) line += width;
        i = leads || trails ? 0 : i + 1;
    }
    return line;
}

/* A comment is no part of the command, and a walkthrough's own text must not drive a terminal. */
static void echo(const char *line) {
    bool quoted = false;
    size_t end = 0;
    for (size_t i = 0; line[i] && (quoted || line[i] != '#'); i++) {
        if (line[i] == '"') quoted = !quoted && strchr(line + i + 1, '"');
        if (quoted && line[i] == '\\' && line[i + 1]) i++;
        if (line[i] != ' ' && line[i] != '\t') end = i + 1;
    }
    (void)fputs("> ", stdout);
    for (size_t i = 0; i < end; i++) {
        unsigned char c = (unsigned char)line[i];
        bool wide_control = c == 0xc2 && (line[i + 1] & 0xe0) == 0x80;
        (void)putchar(c == '\t' ? ' ' : c < ' ' || c == 0x7f || wide_control ? '?' : c);
        i += wide_control;
    }
    (void)putchar('\n');
}

static bool is_quit(const char *line) {
    size_t length = 0;
    while (length < 4 && (line[length] | ' ') == "quit"[length]) length++;
    return length == 4 && strchr("#", line[length + strspn(line + length, " \t")]);
}

static Exit play_lines(Play *play) {
    while (lines_next(&play->lines) && !ferror(stdout)) {
        if (play->lines.fault) {
            (void)fprintf(stderr, "%s:%d:1: %s\n", play->path ? play->path : "<stdin>", play->lines.number,
                          play->lines.fault);
            return EXIT_FAULT;
        }
        const char *line = trimmed(play->lines.text);
        if (!*line || *line == '#') continue;
        if (play->path) echo(line);
        if (is_quit(line)) break;
        if (!command(play, line) && play->path) return EXIT_FAULT;
    }
    if (ferror(play->lines.file))
        return report_fault("cannot read \"%s\": %s", play->path ? play->path : "<stdin>", strerror(errno));
    return EXIT_DONE;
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
    if (result == EXIT_DONE && (!from || play->path)) result = play_lines(play);
    if (to && report_status(engine, gm_game_record(engine, play->game, NULL)) != EXIT_DONE) return EXIT_FAULT;
    return play->faulty ? EXIT_FAULT : result;
}

static Exit perform(gm_engine *engine, const Arguments *arguments) {
    if (arguments_text(arguments, &record) && arguments_text(arguments, &replay)) {
        report_usage(&play_command, "give --record or --replay, and not both");
        return EXIT_USAGE;
    }
    const char *path = arguments->operands[1];
    Play *play = calloc(1, sizeof *play);
    if (!play) return report_fault("out of memory");
    play->engine = engine;
    play->path = path && strcmp(path, "-") == 0 ? "<stdin>" : path;
    play->lines.file = play->path == path && path ? fopen(path, "rb") : stdin;
    Exit result = play->lines.file
                      ? report_status(engine, load_and_warn(engine, arguments, false, &play->game))
                      : report_fault("cannot read \"%s\": %s", path, strerror(errno));
    if (result == EXIT_DONE) result = language_load(engine, play->game, arguments);
    if (result == EXIT_DONE) result = play_all(play, arguments);
    if (play->lines.file && play->lines.file != stdin) (void)fclose(play->lines.file);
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
