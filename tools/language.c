#include "language.h"

#include "report.h"

const Option language_option = {
    .name = "--language",
    .placeholder = "PO",
    .help = "Translate with this PO file, or the game's for a code (fr).",
    .kind = OPTION_TEXT,
};

Exit language_load(gm_engine *engine, gm_handle game, const Arguments *arguments) {
    const char *typed = arguments_text(arguments, &language_option), *warnings = NULL;
    if (!typed) return EXIT_DONE;
    gm_status status = gm_game_set_language(engine, game, typed, &warnings);
    report_warnings(warnings);
    return report_status(engine, status);
}
