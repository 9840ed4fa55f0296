/* The list of problems, and their count in the status bar. */
#include "tools/edit/shell/shell.h"

static void show_count(Editor *editor, int32_t faults, int32_t warnings) {
    Buffer text = {0};
    if (faults) buffer_format(&text, "%d %s", faults, faults == 1 ? "fault" : "faults");
    if (warnings)
        buffer_format(&text, "%s%d %s", faults ? ", " : "", warnings, warnings == 1 ? "warning" : "warnings");
    gm_handle button = ui_find(editor, "tool_problems");
    ui_set_text(editor, button, "text", faults || warnings ? buffer_text(&text) : "No problems");
    ui_set_text(editor, button, "class", faults ? "slim wrong" : warnings ? "slim doubtful" : "slim");
    ui_set_text(editor, ui_find(editor, "problems_icon"), "icon",
                faults     ? "error"
                : warnings ? "warning"
                           : "check");
    buffer_free(&text);
}

static void add_row(Project *project, Items *rows, const Problem *problem) {
    Items cells = {0};
    Buffer place = {0};
    Location at = problem->location;
    Node node = at.file ? project_node_at(project, at) : 0;
    if (node_is(project, node, "script") || node_is(project, node, "param"))
        node = node_parent(project, node);
    if (at.file) buffer_format(&place, "%s:%d", file_name(at.file), at.line);
    items_add_text(&cells, problem->text);
    items_add_text(&cells, node ? node_label(project, node) : "");
    items_add_text(&cells, buffer_text(&place));
    items_add_row(rows, &cells);
    buffer_free(&place);
}

void problems_check(Editor *editor) {
    Workspace *work = &editor->work;
    int32_t count = 0, warnings = 0;
    const Problem *problems = project_problems(work->project, &count);
    Items rows = {0}, icons = {0};
    work->check_at = 0;
    work->problems.count = 0;
    for (int32_t i = 0; i < count && ARRAY_PUSH(&work->problems, problems[i].location); i++) {
        add_row(work->project, &rows, &problems[i]);
        items_add_number(&icons, icon_index(problems[i].warning ? "warning" : "error"));
        warnings += problems[i].warning;
    }
    ui_set_items(editor, ui_find(editor, "problems"), "items", &rows);
    ui_set_items(editor, ui_find(editor, "problems"), "icons", &icons);
    show_count(editor, count - warnings, warnings);
    ui_show(editor, ui_find(editor, "stale"), count > warnings && !preview_is_current(work->project));
}

/* A fault in a tag is best mended in that tag's own editor, and any other in the text. */
void problems_go_to(Editor *editor, Location at, bool as_text) {
    Workspace *work = &editor->work;
    Node node = at.file ? project_node_at(work->project, at) : 0;
    bool in_tag = node && node != project_root(work->project) && !node_is(work->project, node, "script") &&
                  node_location(work->project, node).file == at.file &&
                  node_location(work->project, node).line == at.line &&
                  (node_is_object(work->project, node) || node_is(work->project, node, "image"));
    if (in_tag && !as_text)
        editor_show(editor, node, NULL);
    else
        editor_reveal(editor, at);
}

static void go_to(Editor *editor, int32_t index, bool as_text) {
    if (index >= 0 && index < editor->work.problems.count)
        problems_go_to(editor, editor->work.problems.items[index], as_text);
}

void problems_go_to_next(Editor *editor) {
    Workspace *work = &editor->work;
    if (work->check_at > 0) problems_check(editor);
    if (!work->problems.count) {
        editor_say(editor, "There are no problems.");
        return;
    }
    gm_handle list = ui_find(editor, "problems");
    int32_t next = (ui_index(editor, list) + 1) % work->problems.count;
    dock_show(editor, "problems");
    ui_set_number(editor, list, "value", next);
    go_to(editor, next, false);
}

static void hear(void *editor, const char *widget, const gm_event *event) {
    (void)widget;
    if (same(event->name, "click") || same(event->name, "submit"))
        go_to(editor, (int32_t)event->value.number, same(event->name, "submit"));
}

void problems_open(Editor *editor, gm_handle parent) {
    gm_handle list =
        ui_add(editor, parent,
               "<list name='problems' class='bare' grow='1' lines='1' columns='Problem | In | File'"
               " widths='0 160 220' placeholder='There are no problems'/>");
    ui_use_icons(editor, list);
    editor_listen(editor, list, hear, editor);
}
