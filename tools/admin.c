/* libgame admin: gives one order to a server, running or not. */
#include <errno.h>
#include <string.h>

#include "command.h"
#include "lines.h"
#include "report.h"

static const Option data = {
    .name = "--data",
    .placeholder = "DIR",
    .help = "The server's data folder, if it was given one.",
    .kind = OPTION_TEXT,
};

static const Option password_file = {
    .name = "--password-file",
    .placeholder = "FILE",
    .help = "Read the new password from FILE; - is standard input.",
    .kind = OPTION_TEXT,
};

static const char *order_name(int32_t index) {
    static const char *const names[] = {"status",   "who",      "accounts", "kick",  "ban", "unban",
                                        "password", "announce", "backup",   "renew", NULL};
    return names[index];
}

static Exit read_password(const char *path, Lines *lines) {
    lines->file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    if (!lines->file) return report_fault("cannot read \"%s\": %s", path, strerror(errno));
    bool any = lines_next(lines);
    if (lines->file != stdin) (void)fclose(lines->file);
    if (lines->fault) return report_fault("%s:%d: %s", path, lines->number, lines->fault);
    return any && *lines->text ? EXIT_DONE : report_fault("%s:1: there is no password on this line", path);
}

/* Other users can read a command line, so a password never goes on it. */
static bool check_usage(const char *order, const char *third, bool textual, bool has_file) {
    bool is_password = strcmp(order, "password") == 0;
    if (is_password && third)
        return WRONG_USAGE(&admin_command, "a password goes in --password-file; with none, one is made");
    if (has_file && !is_password) return WRONG_USAGE(&admin_command, "--password-file goes with password");
    return !textual || !third ||
           WRONG_USAGE(&admin_command, "%s takes one argument; put it in quotes", order);
}

static Exit perform(gm_engine *engine, const Arguments *arguments) {
    const char *order = arguments->operands[0], *name = arguments->operands[1],
               *text = arguments->operands[2], *path = arguments_text(arguments, &password_file),
               *answer = "";
    bool textual = strcmp(order, "announce") == 0 || strcmp(order, "backup") == 0;
    if (!check_usage(order, text, textual, path)) return EXIT_USAGE;
    Lines lines = {0};
    if (path && read_password(path, &lines) != EXIT_DONE) return EXIT_FAULT;
    if (path) text = lines.text;
    gm_status status = gm_admin(engine, arguments_text(arguments, &data), order, textual ? NULL : name,
                                textual ? name : text, &answer);
    if (status == GM_ERROR_ARGUMENT && !path) {
        report_usage(&admin_command, "%s", gm_engine_error(engine));
        return EXIT_USAGE;
    }
    if (status == GM_OK) (void)fputs(answer, stdout);
    return report_status(engine, status);
}

const Command admin_command = {
    .name = "admin",
    .summary = "Give an operator's order to a server.",
    .details = "  status, who, accounts    List its state, its players or its accounts.\n"
               "  kick NAME [REASON]       Drop a player.\n"
               "  ban NAME [REASON]        Drop a player, and keep them out until unban NAME.\n"
               "  password NAME            Reset a password, and print the new one.\n"
               "  announce TEXT            Say something to all.\n"
               "  backup FILE              Copy all that is stored, while play goes on.\n"
               "  renew                    Read the certificate and its key again.\n"
               "Run it as the server's user. All but kick, announce and renew also work when the\n"
               "server is stopped.",
    .operands = {"ORDER", "[NAME]", "[REASON]"},
    .options = {&data, &password_file},
    .choice = order_name,
    .perform = perform,
};
