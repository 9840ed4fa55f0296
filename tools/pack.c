/* libgame pack. */
#include "command.h"
#include "origin.h"
#include "report.h"

static const Option over = {
    .name = "--over",
    .placeholder = "BASE",
    .help = "Make a patch: only what GAME changes in the game BASE.",
    .kind = OPTION_TEXT,
};

static Exit perform(gm_engine *engine, const Arguments *arguments) {
    Origin origin;
    gm_load_desc *desc = origin_of(&origin, arguments);
    const char *base = arguments_text(arguments, &over), *warnings = NULL;
    if (base) {
        origin.overlays[desc->overlay_count++] = desc->path;
        desc->path = base;
    }
    gm_status status =
        (base ? gm_game_pack_patch : gm_game_pack)(engine, desc, arguments->operands[1], &warnings);
    report_warnings(warnings);
    return report_status(engine, status);
}

const Command pack_command = {
    .name = "pack",
    .summary = "Convert a game into one file, for release.",
    .details = "It checks the game, and writes the files that it uses, and its translations,\n"
               "in the forms that load fastest. The same files give the same bytes. With --over,\n"
               "GAME is a folder of changed files or a later version, and OUT.pak is for --with.",
    .operands = {"GAME", "OUT.pak"},
    .options = {&over, &with_option, &allow_option},
    .perform = perform,
};
