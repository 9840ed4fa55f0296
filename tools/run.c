/* libgame run. It sets no signal handler, so Ctrl-C ends it as it does any program. */
#include "command.h"
#include "report.h"

static const Option scale = {
    .name = "--scale",
    .placeholder = "N",
    .help = "Open N times as large as the view. Default: what fits.",
    .kind = OPTION_NUMBER,
    .least = 1,
    .most = 64,
};
static const Option fullscreen = {.name = "--fullscreen", .help = "Start in full screen."};
static const Option no_vsync = {.name = "--no-vsync", .help = "Do not wait for the screen between frames."};

static Exit perform(gm_engine *engine, const Arguments *arguments) {
    gm_window_desc desc;
    gm_window_desc_init(&desc, sizeof desc);
    desc.scale = arguments_number(arguments, &scale, desc.scale);
    if (arguments_text(arguments, &fullscreen)) desc.fullscreen = 1;
    if (arguments_text(arguments, &no_vsync)) desc.vsync = 0;

    gm_handle game = 0;
    gm_status status = load_and_warn(engine, arguments->operands[0], &game);
    if (status == GM_OK) status = gm_game_run(engine, game, &desc);
    if (status != GM_ERROR_PLATFORM) return report_status(engine, status);
    return report_fault("%s\nTo draw the game with no display, use \"libgame shot GAME OUT.png\".",
                        gm_engine_error(engine));
}

const Command run_command = {
    .name = "run",
    .summary = "Play a game in a window.",
    .details = "Click, or hold the arrow keys, to walk. F11 or Alt+Enter switches full screen.\n"
               "To stop, close the window or press Ctrl-C in the terminal.",
    .operands = {"GAME"},
    .options = {&scale, &fullscreen, &no_vsync, &threads_option},
    .perform = perform,
};
