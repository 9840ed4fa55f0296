/* libgame strings. */
#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "command.h"
#include "origin.h"
#include "report.h"

static Exit write_file(const char *path, const char *text) {
    FILE *file = fopen(path, "wb");
    bool ok = file && fputs(text, file) != EOF;
    if (file && fclose(file) != 0) ok = false;
    return ok ? EXIT_DONE : report_fault("cannot write \"%s\": %s", path, strerror(errno));
}

static Exit perform(gm_engine *engine, const Arguments *arguments) {
    gm_handle game = 0;
    const char *text = NULL;
    gm_status status = load_and_warn(engine, arguments, false, &game);
    if (status == GM_OK) status = gm_game_strings(engine, game, &text);
    if (status != GM_OK) return report_status(engine, status);
    if (arguments->operands[1]) return write_file(arguments->operands[1], text);
    (void)fputs(text, stdout);
    return EXIT_DONE;
}

const Command strings_command = {
    .name = "strings",
    .summary = "Write a template for translators.",
    .details = "It lists all that a player can read, in gettext's PO format, in OUT.pot or on\n"
               "standard output. A translated copy can be given to play and run.",
    .operands = {"GAME", "[OUT.pot]"},
    .options = {&with_option, &allow_option},
    .perform = perform,
};
