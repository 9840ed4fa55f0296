/* libgame join, in a window. */
#include "join.h"
#include "report.h"

const Option cache_option = {
    .name = "--cache",
    .placeholder = "DIR",
    .help = "Keep servers' pictures and sounds in DIR.",
    .kind = OPTION_TEXT,
};
const Option join_fullscreen_option = {.name = "--fullscreen", .help = "Start in full screen."};

static gm_status play(gm_engine *engine) {
    gm_status status = GM_OK;
    for (bool over = false; status == GM_OK && !over;) {
        status = gm_engine_step(engine, -1);
        for (gm_event event;
             status == GM_OK && gm_poll(engine, &event, sizeof event) == GM_OK && event.type;) {
            (void)report_event(&event);
            over |= event.type == GM_EVENT_CLOSE;
        }
    }
    return status;
}

Exit join_in_window(gm_engine *engine, gm_handle client, const Arguments *arguments) {
    Exit result = join_connect(engine, client, arguments, true);
    if (result != EXIT_DONE) return result;
    gm_window_desc desc;
    gm_window_desc_init(&desc, sizeof desc);
    desc.fullscreen = arguments_text(arguments, &join_fullscreen_option) != NULL;
    gm_handle window;
    gm_status status =
        gm_client_open_window(engine, client, &desc, arguments_text(arguments, &cache_option), &window);
    if (status == GM_ERROR_PLATFORM)
        return report_fault("%s\nTo play with no display, add --text.", gm_engine_error(engine));
    return report_status(engine, status == GM_OK ? play(engine) : status);
}
