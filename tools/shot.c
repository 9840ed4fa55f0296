/* libgame shot. */
#include "command.h"
#include "origin.h"
#include "report.h"

static const Option page = {
    .name = "--page",
    .placeholder = "NAME",
    .help = "Draw this page, not the one where play starts.",
    .kind = OPTION_TEXT,
};
static const Option ticks = {
    .name = "--ticks",
    .placeholder = "N",
    .help = "Run N ticks first. There are 60 to a second.",
    .kind = OPTION_NUMBER,
    .most = INT32_MAX,
};
static const Option whole = {.name = "--whole", .help = "Draw all of the page, not just the view."};

static Exit perform(gm_engine *engine, const Arguments *arguments) {
    gm_shot_desc desc;
    gm_shot_desc_init(&desc, sizeof desc);
    if (arguments_text(arguments, &whole)) desc.whole = 1;

    const char *path = arguments->operands[0], *page_name = arguments_text(arguments, &page);
    gm_handle game = 0, picture = 0;
    gm_status status = load_and_warn(engine, arguments, true, &game);
    if (status == GM_OK && page_name) {
        status = gm_find(engine, game, page_name, &desc.page);
        if (status == GM_OK && gm_handle_kind(engine, desc.page) != GM_HANDLE_PAGE)
            return report_fault("in %s, \"%s\" is an object or a spot; --page takes a page", path, page_name);
    }
    if (status == GM_OK) status = gm_game_tick(engine, game, arguments_number(arguments, &ticks, 0));
    if (status == GM_OK) status = gm_game_screenshot(engine, game, &desc, &picture);
    if (status == GM_OK) status = gm_picture_save(engine, picture, arguments->operands[1]);
    return report_events(engine) && status == GM_OK ? EXIT_FAULT : report_status(engine, status);
}

const Command shot_command = {
    .name = "shot",
    .summary = "Draw a game's view into a PNG file.",
    .details = "It needs no display.",
    .operands = {"GAME", "OUT.png"},
    .options = {&page, &ticks, &whole, &with_option, &allow_option},
    .perform = perform,
};
