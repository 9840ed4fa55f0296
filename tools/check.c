/* libgame check. */
#include "command.h"
#include "origin.h"
#include "report.h"

static Exit perform(gm_engine *engine, const Arguments *arguments) {
    const char *warnings = NULL;
    Origin origin;
    gm_status status = gm_game_check_with(engine, origin_of(&origin, arguments), &warnings);
    if (status == GM_OK) report_warnings(warnings); /* An error's text has them among its faults. */
    return report_status(engine, status);
}

const Command check_command = {
    .name = "check",
    .summary = "Report every fault found without playing.",
    .details = "It reads the markup, checks the scripts and decodes every picture. Faults and\n"
               "warnings go to standard error as FILE:LINE:COLUMN: cause. Warnings alone leave\n"
               "the status 0.",
    .operands = {"GAME"},
    .options = {&with_option, &allow_option},
    .perform = perform,
};
