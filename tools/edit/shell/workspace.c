/* The game that is open: its panes, its selection, and what is brought up to date in each turn. */
#include <math.h>

#include "tools/edit/shell/shell.h"

/* The seconds after a change until problems are looked for, and at most until it is kept against a crash. */
#define CHECK_AFTER 0.6
#define KEEP_AFTER 2.0

static const char layout[] =
    "<column name='workspace' gap='0'>"
    "  <row name='work' grow='1' gap='0' min_height='160'>"
    "    <column name='project' width='220' min_width='120' fill='surface' gap='0'/>"
    "    <splitter name='project_splitter' fill='surface'/>"
    "    <tabs name='panes' class='panes' grow='1' gap='0' min_width='320'/>"
    "    <splitter name='side_splitter' fill='surface'/>"
    "    <column name='side' width='264' min_width='160' fill='surface' gap='0'/>"
    "  </row>"
    "  <row name='stale' class='toolbar' fill='danger 22%' padding='4 10' gap='8' visible='false'>"
    "    <icon icon='error' class='wrong' align='center'/>"
    "    <label grow='1' text='The game has a fault, so pages and pictures do not show your latest "
    "changes.'/>"
    "    <button name='tool_next_problem' text='Show the problem' focusable='false'/>"
    "  </row>"
    "</column>";

const Node *editor_selection(const Editor *editor, int32_t *count) {
    *count = editor->work.selection.count;
    return editor->work.selection.items;
}

Node editor_current(const Editor *editor) {
    return editor->work.selection.count ? editor->work.selection.items[0] : 0;
}

/* `nodes` may be the selection itself. */
void editor_select(Editor *editor, const Node *nodes, int32_t count) {
    Workspace *work = &editor->work;
    Nodes chosen = {0};
    for (int32_t i = 0; i < count; i++)
        if (node_exists(work->project, nodes[i]) && !ARRAY_PUSH(&chosen, nodes[i]))
            editor_fail(editor, "out of memory");
    if (chosen.count != work->selection.count ||
        (chosen.count &&
         memcmp(chosen.items, work->selection.items, (size_t)chosen.count * sizeof(Node)) != 0))
        work->selections++;
    ARRAY_FREE(&work->selection);
    work->selection = chosen;
    Node page = node_within(work->project, editor_current(editor), "page");
    if (page) work->last_page = page;
}

Nodes selection_sorted(const Editor *editor) {
    return nodes_sorted(editor->work.selection.items, editor->work.selection.count);
}

OpenPane *workspace_front(Editor *editor) {
    return editor->work.pane_count ? &editor->work.panes[editor->work.front] : NULL;
}

void workspace_bring(Editor *editor, int32_t pane) {
    Workspace *work = &editor->work;
    if (pane < 0 || pane >= work->pane_count) return;
    dock_enlarge(editor, false);
    if (pane == work->front) return;
    const OpenPane *last = &work->panes[work->front];
    if (last->pane && last->pane->leave) last->pane->leave(last->state);
    work->front = pane;
    work->panes[pane].seen = (Seen){0};
    work->actions_seen = (Seen){0};
    ui_set_number(editor, work->tabs, "value", pane);
    project_seal(work->project);
}

static int32_t pane_for(const Workspace *work, Node node) {
    for (; node; node = node_parent(work->project, node))
        for (int32_t i = 0; i < work->pane_count; i++)
            if (work->panes[i].pane->suits && work->panes[i].pane->suits(work->project, node)) return i;
    return NONE;
}

void editor_show(Editor *editor, Node node, const Pane *pane) {
    Workspace *work = &editor->work;
    if (node) editor_select(editor, &node, 1);
    if (!pane) workspace_bring(editor, pane_for(work, node));
    for (int32_t i = 0; i < work->pane_count; i++)
        if (work->panes[i].pane == pane) workspace_bring(editor, i);
}

bool workspace_has_news(const Editor *editor, Seen *seen) {
    Seen now = {project_revision(editor->work.project) + 1, editor->work.selections};
    bool differs = now.project != seen->project || now.selection != seen->selection;
    *seen = now;
    return differs;
}

static void refresh_pane(Editor *editor, OpenPane *open) {
    if (open && open->pane && workspace_has_news(editor, &open->seen) && open->pane->refresh)
        open->pane->refresh(open->state);
}

void editor_reveal(Editor *editor, Location location) {
    Workspace *work = &editor->work;
    if (!location.file) return;
    Node node = project_node_at(work->project, location);
    if (node) editor_select(editor, &node, 1);
    int32_t front = work->front;
    for (int32_t i = 0; i < work->pane_count; i++) {
        OpenPane *open = &work->panes[i];
        if (!open->pane->reveal) continue;
        workspace_bring(editor, i);
        refresh_pane(editor, open);
        if (open->pane->reveal(open->state, location)) return;
    }
    workspace_bring(editor, front);
    editor_show(editor, node, NULL);
}

static void hear_tabs(void *state, const char *widget, const gm_event *event) {
    if (!same(widget, "panes") || !same(event->name, "change")) return;
    workspace_bring(state, (int32_t)event->value.number);
}

static OpenPane open_pane(Editor *editor, const Pane *pane, gm_handle column) {
    void *state = pane->open(editor, column);
    if (state) return (OpenPane){.pane = pane, .state = state};
    editor_fail(editor, "an editor could not be opened");
    ui_destroy(editor, column);
    return (OpenPane){0};
}

static void lay_out(Editor *editor) {
    Workspace *work = &editor->work;
    work->widget = ui_add(editor, ui_find(editor, "middle"), "%s", layout);
    work->tabs = ui_find(editor, "panes");
    editor_listen(editor, work->tabs, hear_tabs, editor);
    tree_open(editor, ui_find(editor, "project"));
    dock_open(editor, work->widget);
    for (const Pane *const *pane = panes; *pane && work->pane_count < MOST_PANES; pane++) {
        OpenPane open = open_pane(editor, *pane,
                                  ui_add(editor, work->tabs, "<column name='pane_%s' title='%s' gap='0'/>",
                                         (*pane)->name, (*pane)->title));
        if (open.pane) work->panes[work->pane_count++] = open;
    }
    if (side_pane)
        work->side = open_pane(editor, side_pane,
                               ui_add(editor, ui_find(editor, "side"), "<column grow='1' gap='0'/>"));
}

/* The page on which play starts. */
static Node first_page(Project *project) {
    const char *player = node_get(project, project_root(project), "player");
    Node page = player ? node_within(project, project_find(project, NULL, player, 0), "page") : 0;
    return page ? page : node_child(project, project_root(project), "page");
}

bool workspace_open(Editor *editor, const char *path, char *why) {
    Buffer whole = {0};
    path_resolve(&whole, NULL, path);
    Project *project = project_open(editor->engine, buffer_text(&whole), why, EDITOR_WHY_SIZE);
    if (project) recent_add(buffer_text(&whole));
    buffer_free(&whole);
    if (!project) return false;
    dialogs_close_all(editor);
    workspace_close(editor);
    editor->work = (Workspace){.project = project,
                               .revision = project_revision(project),
                               .notice_at = editor->now + 1,
                               .greeted = NONE};
    lay_out(editor);
    welcome_hide(editor);
    editor_select(editor, &(Node){first_page(project)}, 1);
    editor_say(editor, "%s", "");
    problems_check(editor);
    if (editor->work.problems.count) dock_show(editor, "problems");
    keeping_offer_recovery(editor);
    return true;
}

static void close_pane(const OpenPane *open) {
    if (open->pane && open->pane->close) open->pane->close(open->state);
}

void workspace_close(Editor *editor) {
    Workspace *work = &editor->work;
    if (!work->project) return;
    playing_stop(editor);
    solving_close(editor);
    close_pane(&work->side);
    for (int32_t i = work->pane_count; i--;) close_pane(&work->panes[i]);
    tree_close(editor);
    ui_destroy(editor, work->widget);
    project_close(work->project);
    ARRAY_FREE(&work->selection);
    ARRAY_FREE(&work->problems);
    buffer_free(&work->playing.log);
    *work = (Workspace){0};
}

static void note_changes(Editor *editor) {
    Workspace *work = &editor->work;
    if (work->revision == project_revision(work->project)) return;
    work->revision = project_revision(work->project);
    editor_select(editor, work->selection.items, work->selection.count);
    work->check_at = editor->now + CHECK_AFTER;
    if (work->keep_at == 0) work->keep_at = editor->now + KEEP_AFTER;
}

static double sooner(double rest, double other) {
    return other < 0 ? rest : fmin(rest, other);
}

static double advance_pane(const OpenPane *open, double seconds) {
    return open && open->pane && open->pane->advance ? open->pane->advance(open->state, seconds) : -1;
}

/* What the last pane said gives way to the new one's hint, but the news of what brought it stays. */
static void greet(Editor *editor) {
    const OpenPane *front = workspace_front(editor);
    if (!front || editor->work.greeted == editor->work.front) return;
    editor->work.greeted = editor->work.front;
    const char *hint = front->pane->hint ? front->pane->hint(front->state) : NULL;
    if (!editor->said) editor_say(editor, "%s", hint ? hint : "");
}

void workspace_show_side(Editor *editor, const char *name, bool shown) {
    ui_show(editor, ui_find(editor, name), shown);
    ui_show(editor, ui_find(editor, same(name, "side") ? "side_splitter" : "project_splitter"), shown);
}

/* In a narrow window the sides give way to the editors. The author's own widths last until it next changes
 * so. */
static void fit_sides(Editor *editor) {
    static const struct {
        double least, tree, inspector;
    } fittings[] = {{1200, 220, 264}, {1060, 160, 230}, {880, 0, 230}, {0, 0, 0}};
    double width = ui_area(editor, editor->frame).width / ui_scale(editor);
    int32_t way = 0;
    while (width < fittings[way].least) way++;
    if (width == 0 || way == editor->work.fitting) return;
    editor->work.fitting = way;
    double tree = fittings[way].tree, inspector = fittings[way].inspector;
    workspace_show_side(editor, "project", tree > 0);
    workspace_show_side(editor, "side", inspector > 0);
    if (tree > 0) ui_set_number(editor, ui_find(editor, "project"), "width", tree);
    if (inspector > 0) ui_set_number(editor, ui_find(editor, "side"), "width", inspector);
    if (tree == 0) editor_say(editor, "The window is narrow. Ctrl+B shows the project and the inspector.");
}

double workspace_turn(Editor *editor, double seconds) {
    Workspace *work = &editor->work;
    keeping_turn(editor);
    note_changes(editor);
    Seen before = {0};
    int32_t front = work->front;
    (void)workspace_has_news(editor, &before);
    fit_sides(editor);
    refresh_pane(editor, workspace_front(editor));
    greet(editor);
    refresh_pane(editor, &work->side);
    double rest = sooner(work->notice_at - editor->now, advance_pane(workspace_front(editor), seconds));
    rest = sooner(rest, advance_pane(&work->side, seconds));
    tree_refresh(editor);
    rest = sooner(sooner(rest, solving_turn(editor)), replaying_turn(editor, seconds));
    playing_turn(editor);
    if (work->check_at > 0 && editor->now >= work->check_at) problems_check(editor);
    if (workspace_has_news(editor, &work->actions_seen)) actions_refresh(editor);
    if (work->check_at > 0) rest = sooner(rest, work->check_at - editor->now);
    if (work->keep_at > 0) rest = sooner(rest, work->keep_at - editor->now);
    /* A pane may itself have changed what the others show. */
    return workspace_has_news(editor, &before) || front != work->front ? 0 : fmax(rest, 0);
}
