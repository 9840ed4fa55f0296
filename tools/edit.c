/* libgame edit. The editors themselves are in edit/. */
#include "command.h"
#include "report.h"
#include "tools/edit/shell/run.h"

static Exit perform(gm_engine *engine, const Arguments *arguments) {
    gm_window_desc desc;
    gm_window_desc_init(&desc, sizeof desc);
    desc.width = EDITOR_WIDTH;
    desc.height = EDITOR_HEIGHT;
    gm_handle window;
    char why[EDITOR_WHY_SIZE];
    const char *path = arguments->operands[0];
    if (path && !editor_can_open(path, why)) return report_fault("%s", why);
    gm_status status = gm_window_create(engine, &desc, &window);
    if (status != GM_OK) return report_status(engine, status);
    Editor *editor = editor_open(engine, window, path, why);
    bool ok = editor && editor_run(editor, why);
    editor_close(editor);
    return ok ? EXIT_DONE : report_fault("%s", why);
}

const Command editors_command = {
    .name = "edit",
    .summary = "Make a game in the editors.",
    .details = "It opens the image, scene, item, animation, character and event editors on a\n"
               "game's own files. With no GAME, or a folder that holds none, it offers the\n"
               "templates. F1 lists the keys, and F5 plays the game.",
    .operands = {"[GAME]"},
    .perform = perform,
};
