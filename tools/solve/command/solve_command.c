/* libgame solve. */
#include <signal.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "../../command.h"
#include "../../origin.h"
#include "../../report.h"
#include "../wording.h"
#include "output.h"

enum { USUAL_SECONDS = 600, USUAL_MEGABYTES = 2048, QUIET_SECONDS = 2, LOG_SECONDS = 10 };

static const Option out_option = {
    .name = "--out",
    .placeholder = "DIR",
    .help = "Write the walkthroughs and the chart in DIR.",
    .kind = OPTION_TEXT,
    .required = true,
};
static const Option time_option = {
    .name = "--time",
    .placeholder = "SECONDS",
    .help = "Cut the search off after so long. The default is 600.",
    .kind = OPTION_NUMBER,
    .least = 1,
    .most = 10000000,
};
static const Option memory_option = {
    .name = "--memory",
    .placeholder = "MB",
    .help = "Cut it off when it holds so much. The default is 2048.",
    .kind = OPTION_NUMBER,
    .least = 1,
    .most = 10000000,
};
static const Option cores_option = {
    .name = "--threads",
    .placeholder = "N",
    .help = "Search on N threads. The default is one for each core.",
    .kind = OPTION_NUMBER,
    .least = 1,
    .most = 64,
};

typedef struct Solving {
    Origin origin;
    double next_news; /* When progress is next shown, in the search's seconds. */
    bool on_terminal, line_open;
} Solving;

static volatile sig_atomic_t interrupted;

static void interrupt(int number) {
    (void)number;
    interrupted = 1;
}

/* A second Ctrl-C ends the command at once. */
static void catch_signals(void) {
    struct sigaction action = {.sa_handler = interrupt, .sa_flags = (int)(SA_RESETHAND | SA_RESTART)};
    (void)sigaction(SIGINT, &action, NULL);
    action.sa_flags = SA_RESTART; /* timeout(1) sends it twice. */
    (void)sigaction(SIGTERM, &action, NULL);
}

static gm_status load(void *context, gm_engine *engine, gm_handle *game) {
    return gm_game_load_with(engine, &((Solving *)context)->origin.desc, game);
}

/* A terminal has one line that is written over, and a log gets a line now and then. */
static bool show_progress(void *context, const SolveProgress *progress) {
    Solving *solving = context;
    if (progress->seconds >= solving->next_news) {
        Buffer line = {0};
        progress_describe(progress, &line);
        buffer_add(&line, ", ");
        count_describe(progress->endings, "ending", &line);
        (void)fprintf(stderr, solving->on_terminal ? "\rSearching: %.67s\033[K" : "Searching: %s\n",
                      buffer_text(&line));
        buffer_free(&line);
        solving->line_open = solving->on_terminal;
        solving->next_news = progress->seconds + (solving->on_terminal ? 0.25 : LOG_SECONDS);
    }
    return !interrupted;
}

static bool search(const Arguments *arguments, Findings *findings, Error *error) {
    Solving solving = {.next_news = QUIET_SECONDS, .on_terminal = isatty(STDERR_FILENO)};
    (void)origin_of(&solving.origin, arguments);
    SolveOptions options = {
        .load = load,
        .progress = show_progress,
        .context = &solving,
        .seconds = arguments_number(arguments, &time_option, USUAL_SECONDS),
        .bytes = (int64_t)arguments_number(arguments, &memory_option, USUAL_MEGABYTES) << 20,
        .threads = arguments_number(arguments, &cores_option, 0),
    };
    catch_signals();
    bool ok = solve(&options, findings, error);
    if (solving.line_open) (void)fputs("\r\033[K", stderr);
    return ok;
}

static bool both_streams_are_one(void) {
    struct stat out, err;
    return fstat(STDOUT_FILENO, &out) == 0 && fstat(STDERR_FILENO, &err) == 0 && out.st_dev == err.st_dev &&
           out.st_ino == err.st_ino;
}

/* What is wrong goes to standard error too, as with every command, unless it would then be read twice. */
static bool tell(const Output *output, const Findings *findings, Error *error) {
    Buffer account = {0}, faults = {0};
    account_write(output, findings, &account);
    if (!both_streams_are_one()) account_list_faults(output, findings, &faults);
    (void)fputs(buffer_text(&faults), stderr);
    (void)fputs(buffer_text(&account), stdout);
    bool ok = !account.failed && !faults.failed;
    buffer_free(&account);
    buffer_free(&faults);
    return ok || FAIL_MEMORY(error);
}

static Exit perform(gm_engine *engine, const Arguments *arguments) {
    /* Loading it here first gives its warnings once, and all of its faults. */
    gm_handle game;
    gm_status status = load_and_warn(engine, arguments, false, &game);
    if (status != GM_OK) return report_status(engine, status);
    (void)gm_destroy(engine, game);

    /* A walkthrough can name a game, but not what is laid over it. */
    bool plain = !arguments_text(arguments, &with_option) && !arguments_text(arguments, &allow_option);
    Output output = {.folder = arguments_text(arguments, &out_option)};
    Findings findings = {0};
    Error error;
    bool ok = output_check(&output, &error) && search(arguments, &findings, &error) &&
              output_compose(&output, &findings, plain ? arguments->operands[0] : NULL, &error) &&
              output_write(&output, engine, &error) && tell(&output, &findings, &error);
    Exit result = !ok                           ? report_fault("%s", error.message)
                  : findings.cut_off            ? EXIT_CUT_OFF
                  : findings_are_bad(&findings) ? EXIT_FAULT
                                                : EXIT_DONE;
    output_free(&output);
    findings_free(&findings);
    return result;
}

const Command solve_command = {
    .name = "solve",
    .summary = "Prove a game can be won, or find where it sticks.",
    .details = "It tries all that a player can do, and writes walkthroughs for \"libgame play\":\n"
               "end-NAME.walk for each ending, stuck-N.walk for each way to make the game\n"
               "unwinnable, and fault-N.walk for each fault in a script. chart.svg and chart.dot\n"
               "show which steps need which. The status is 1 for a dead end, a fault or an\n"
               "ending that is not reached, and 3 if a limit or Ctrl-C cut the search off.",
    .operands = {"GAME"},
    .options = {&out_option, &time_option, &memory_option, &cores_option, &with_option, &allow_option},
    .perform = perform,
};
