#include "origin.h"

#include "report.h"

const Option with_option = {
    .name = "--with",
    .placeholder = "PACK",
    .help = "Lay this pack or folder over the game. It may be repeated.",
    .kind = OPTION_LIST,
};
const Option allow_option = {
    .name = "--allow",
    .placeholder = "FOLDER",
    .help = "Let the game read this folder too. It may be repeated.",
    .kind = OPTION_LIST,
};

gm_load_desc *origin_of(Origin *origin, const Arguments *arguments) {
    gm_load_desc *desc = &origin->desc;
    gm_load_desc_init(desc, sizeof *desc);
    desc->path = arguments->operands[0];
    desc->overlays = origin->overlays;
    desc->overlay_count = arguments_list(arguments, &with_option, origin->overlays);
    desc->allowed = origin->allowed;
    desc->allowed_count = arguments_list(arguments, &allow_option, origin->allowed);
    return desc;
}

gm_status load_and_warn(gm_engine *engine, const Arguments *arguments, bool shown, gm_handle *game) {
    Origin origin;
    const char *warnings = NULL;
    origin_of(&origin, arguments)->preload = shown;
    gm_status status = gm_game_load_with(engine, &origin.desc, game);
    if (status == GM_OK) status = gm_game_warnings(engine, *game, &warnings);
    report_warnings(warnings);
    return status;
}
