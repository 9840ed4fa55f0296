/* The dock under the editors, which shows the problems or the game in play. */
#include <math.h>

#include "tools/edit/shell/shell.h"

static const char layout[] =
    "<column name='dock' gap='0' height='170' min_height='80' visible='false'>"
    "  <row class='toolbar' padding='0 6 3 6' min_height='0'>"
    "    <button name='dock_problems' text='Problems' focusable='false'/>"
    "    <button name='dock_game' text='Game' focusable='false'/>"
    "    <spacer/>"
    "    <tool name='dock_large' icon='zoom_fit' tooltip='Fill the window' width='24' height='24'/>"
    "    <tool name='dock_close' icon='close' tooltip='Close' width='24' height='24'/>"
    "  </row>"
    "</column>";

void dock_enlarge(Editor *editor, bool large) {
    ui_set_flag(editor, ui_find(editor, "dock_large"), "value", large);
    ui_set_number(editor, ui_find(editor, "dock"), "grow", large);
    ui_show(editor, ui_find(editor, "work"), !large);
}

bool dock_shows(Editor *editor, const char *page) {
    return ui_area(editor, ui_find(editor, same(page, "game") ? "playing" : "problems")).width > 0;
}

/* Each page keeps the height that it was last given. */
void dock_show(Editor *editor, const char *page) {
    double *heights = editor->work.dock_heights;
    gm_handle dock = ui_find(editor, "dock");
    bool game = page && same(page, "game");
    if (ui_flag(editor, dock, "visible"))
        heights[dock_shows(editor, "game")] = ui_number(editor, dock, "height");
    if (heights[game] == 0) heights[game] = game ? 396 : 150;
    double room = ui_area(editor, editor->work.widget).height / ui_scale(editor) - 170;
    ui_set_number(editor, dock, "height", fmax(fmin(heights[game], room), 80));
    if (!game) dock_enlarge(editor, false);
    ui_show(editor, dock, page != NULL);
    ui_show(editor, ui_find(editor, "dock_splitter"), page != NULL);
    ui_show(editor, ui_find(editor, "playing"), game);
    ui_show(editor, ui_find(editor, "problems"), !game);
    ui_set_text(editor, ui_find(editor, "dock_game"), "class", game ? "slim chosen" : "slim");
    ui_set_text(editor, ui_find(editor, "dock_problems"), "class", game ? "slim" : "slim chosen");
}

static void hear(void *state, const char *widget, const gm_event *event) {
    Editor *editor = state;
    if (!same(event->name, "click")) return;
    if (same(widget, "dock_problems") || same(widget, "dock_game"))
        dock_show(editor, widget + strlen("dock_"));
    if (same(widget, "dock_large")) dock_enlarge(editor, !ui_flag(editor, event->target, "value"));
    if (!same(widget, "dock_close")) return;
    playing_stop(editor);
    dock_show(editor, NULL);
}

void dock_open(Editor *editor, gm_handle column) {
    (void)ui_add(editor, column, "<splitter name='dock_splitter' fill='surface' visible='false'/>");
    gm_handle dock = ui_add(editor, column, "%s", layout);
    editor_listen(editor, dock, hear, editor);
    problems_open(editor, dock);
    playing_open(editor, dock);
}
