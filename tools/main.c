/* The libgame command: picks a command from the table, and gives it an engine and its arguments. Everything
 * in this folder uses the library's public API only. */
#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "command.h"
#include "guess.h"
#include "help.h"
#include "report.h"

const Command *const commands[] = {
    &new_command,
    &editors_command,
    &run_command,
    &play_command,
    &serve_command,
    &admin_command,
    &join_command,
    &shot_command,
    &check_command,
    &solve_command,
    &pack_command,
    &export_command,
    &strings_command,
    &convert_command,
    &profile_command,
    &swarm_command,
    &schema_command,
    &completion_command,
    NULL,
};

const Option threads_option = {
    .name = "--threads",
    .placeholder = "N",
    .help = "Paint on N threads, from 1 (the default) to 64.",
    .kind = OPTION_NUMBER,
    .least = 1,
    .most = 64,
};

static bool is_help(const char *word) {
    return strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0;
}

static bool is_version(const char *word) {
    return strcmp(word, "--version") == 0;
}

/* --help and --version win over all else on the line, right or wrong. */
static bool any_option(char *const *words, bool (*matches)(const char *word)) {
    for (; *words && strcmp(*words, "--") != 0; words++)
        if (matches(*words)) return true;
    return false;
}

/* NULL, after saying why, if there is none of that name. */
static const Command *find_command(const char *name) {
    Guess guess = {.typed = name, .length = strlen(name)};
    for (const Command *const *command = commands; *command; command++) {
        if (strcmp((*command)->name, name) == 0) return *command;
        guess_offer(&guess, (*command)->name);
    }
    guess_offer(&guess, "--help");
    guess_offer(&guess, "--version");
    if (name[0] == '-' && !guess.best)
        report_usage(NULL, "a command must come before \"%s\"", name);
    else
        report_usage(NULL, "unknown %s \"%s\"%s", name[0] == '-' ? "option" : "command", name,
                     guess_hint(&guess));
    return NULL;
}

static Exit perform(const Command *command, char *const *words) {
    Arguments arguments;
    if (!arguments_parse(&arguments, command, words)) return EXIT_USAGE;

    gm_engine_desc desc;
    gm_engine_desc_init(&desc, sizeof desc);
    desc.threads = arguments_number(&arguments, &threads_option, desc.threads);
    gm_engine *engine = NULL;
    gm_status status = gm_engine_create(&desc, &engine);
    Exit result = status == GM_OK ? command->perform(engine, &arguments) : report_status(engine, status);
    gm_engine_destroy(engine);
    return result;
}

static Exit dispatch(char *const *words) {
    if (!*words) {
        report_usage(NULL, "a command is missing, as in \"libgame run GAME\"");
        return EXIT_USAGE;
    }
    if (any_option(words, is_version)) {
        printf("libgame %s\n", gm_version());
        return EXIT_DONE;
    }
    bool wants_help = false;
    for (; *words && (is_help(*words) || strcmp(*words, "help") == 0); words++) wants_help = true;
    if (!*words) {
        help_all();
        return EXIT_DONE;
    }
    const Command *command = find_command(*words);
    if (!command) return EXIT_USAGE;
    if (!wants_help && !any_option(words, is_help)) return perform(command, words + 1);
    help_one(command);
    return EXIT_DONE;
}

int main(int argc, char **argv) {
    Exit result = dispatch(argc > 0 ? argv + 1 : argv);
    if (fflush(stdout) != 0 || ferror(stdout))
        result = report_fault("cannot write to standard output: %s", strerror(errno));
    return (int)result;
}
