/* The dock under the editors, which shows the problems, the game in play, or what solving it has found. */
#include <math.h>

#include "tools/edit/shell/shell.h"

static const struct {
    const char *name, *tab, *widget;
    double height;
} pages[DOCK_PAGES] = {{"problems", "dock_problems", "problems", 150},
                       {"game", "dock_game", "playing", 396},
                       {"solver", "dock_solver", "solver", 280},
                       {"chart", "dock_chart", "chart", 396}};

static const char layout[] =
    "<column name='dock' gap='0' height='170' min_height='80' visible='false'>"
    "  <row class='toolbar' padding='0 6 3 6' min_height='0'>"
    "    <button name='dock_problems' text='Problems' focusable='false'/>"
    "    <button name='dock_game' text='Game' focusable='false'/>"
    "    <button name='dock_solver' text='Findings' focusable='false'/>"
    "    <button name='dock_chart' text='Chart' focusable='false'/>"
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

static int32_t page_named(const char *name) {
    int32_t index = DOCK_PAGES - 1;
    while (index && !same(pages[index].name, name)) index--;
    return index;
}

bool dock_shows(Editor *editor, const char *page) {
    return ui_area(editor, ui_find(editor, pages[page_named(page)].widget)).width > 0;
}

/* Each page keeps the height that it was last given. */
void dock_show(Editor *editor, const char *page) {
    double *heights = editor->work.dock_heights;
    gm_handle dock = ui_find(editor, "dock");
    int32_t shown = page_named(page);
    for (int32_t i = 0; i < DOCK_PAGES; i++)
        if (dock_shows(editor, pages[i].name)) heights[i] = ui_number(editor, dock, "height");
    if (heights[shown] == 0) heights[shown] = pages[shown].height;
    double room = ui_area(editor, editor->work.widget).height / ui_scale(editor) - 170;
    ui_set_number(editor, dock, "height", fmax(fmin(heights[shown], room), 80));
    if (!shown) dock_enlarge(editor, false);
    ui_show(editor, dock, page != NULL);
    ui_show(editor, ui_find(editor, "dock_splitter"), page != NULL);
    for (int32_t i = 0; i < DOCK_PAGES; i++) {
        ui_show(editor, ui_find(editor, pages[i].widget), i == shown);
        ui_set_text(editor, ui_find(editor, pages[i].tab), "class", i == shown ? "slim chosen" : "slim");
    }
}

static void hear(void *state, const char *widget, const gm_event *event) {
    Editor *editor = state;
    if (!same(event->name, "click")) return;
    for (int32_t i = 0; i < DOCK_PAGES; i++)
        if (same(widget, pages[i].tab)) dock_show(editor, pages[i].name);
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
    solving_open(editor, dock);
}
