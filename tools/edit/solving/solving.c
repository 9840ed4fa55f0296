/* The Solve command, and the list of what it finds. */
#include "tools/edit/shell/shell.h"
#include "tools/edit/solving/job.h"
#include "tools/solve/wording.h"

static const char layout[] =
    "<column name='solver' grow='1' gap='0'>"
    "  <row class='toolbar' gap='8'>"
    "    <button name='solver_start' text='Solve' class='primary' focusable='false'/>"
    "    <button name='solver_cancel' text='Stop' visible='false' focusable='false'/>"
    "    <progress name='solver_busy' busy='true' width='120' visible='false' align='center'/>"
    "    <label name='solver_verdict' grow='1' align='center'"
    " text='Find out whether the game can be won, and where a player can get stuck.'/>"
    "    <label name='solver_stale' class='doubtful' wrap='false' visible='false' align='center'"
    " text='The game has changed since.'/>"
    "    <button name='solver_replay' text='Replay' enabled='false' focusable='false'><icon "
    "icon='play'/></button>"
    "  </row>"
    "  <row grow='1' gap='0'>"
    "    <list name='findings' class='bare' grow='1' lines='1' columns='Finding | What | Steps | File'"
    " widths='170 0 56 170' tooltip='Click to go there; double-click to replay'/>"
    "    <splitter fill='surface'/>"
    "    <column width='260' class='side'>"
    "      <textarea name='solver_detail' read_only='true' grow='1' rows='1'"
    " placeholder='Choose a finding to see its steps.'/>"
    "    </column>"
    "  </row>"
    "</column>";

static Location locate(Editor *editor, SolvePlace place) {
    return (Location){place.file ? playing_file_named(editor->work.project, place.file, strlen(place.file))
                                 : NULL,
                      place.line, place.column};
}

void solving_reveal(Editor *editor, SolvePlace place) {
    problems_go_to(editor, locate(editor, place), false);
}

static SolvePlace place_of_ending(const Findings *findings, const char *name) {
    for (int32_t i = 0; i < findings->steps.count; i++)
        if (same(findings->steps.items[i].ending, name)) return findings->steps.items[i].place;
    return (SolvePlace){0};
}

static Finding unreached_row(const Unreached *each) {
    static const char *const kinds[] = {[UNREACHED_ENDING] = "Ending not reached",
                                        [UNREACHED_PAGE] = "Page not reached",
                                        [UNREACHED_ITEM] = "Item not carried",
                                        [UNREACHED_CHOICE] = "Option not chosen",
                                        [UNREACHED_HANDLER] = "Handler not run"};
    return (Finding){kinds[each->type], each->type == UNREACHED_ENDING ? "error" : "warning", each->name,
                     each->place, NULL};
}

/* What most needs mending comes first. */
static bool list_findings(Solving *solving, Project *project) {
    const Findings *found = &solving->findings;
    bool ok = true;
    for (int32_t i = 0; ok && i < found->dead_ends.count; i++) {
        const DeadEnd *end = &found->dead_ends.items[i];
        ok = ARRAY_PUSH(&solving->rows, (Finding){"Dead end", "error", end->harm, end->place, &end->walk});
    }
    for (int32_t i = 0; ok && i < found->faults.count; i++) {
        const SolvedFault *fault = &found->faults.items[i];
        const char *cause = playing_read_fault(project, fault->text, &(Location){0});
        ok = ARRAY_PUSH(&solving->rows, (Finding){"Fault", "error", cause, fault->place, &fault->walk});
    }
    for (int32_t i = 0; ok && i < found->endings.count; i++) {
        const SolvedEnding *end = &found->endings.items[i];
        ok = ARRAY_PUSH(&solving->rows, (Finding){end->loss ? "Loss" : "Ending", end->loss ? "flag" : "check",
                                                  end->name, place_of_ending(found, end->name), &end->walk});
    }
    for (int32_t i = 0; ok && i < found->doubts.count; i++)
        ok = ARRAY_PUSH(&solving->rows, (Finding){"Not covered", "info", found->doubts.items[i], {0}, NULL});
    for (int32_t i = 0; ok && i < found->unreached.count; i++)
        ok = ARRAY_PUSH(&solving->rows, unreached_row(&found->unreached.items[i]));
    return ok;
}

static const Finding *chosen(Editor *editor) {
    const Solving *solving = &editor->work.solving;
    int32_t index = ui_index(editor, ui_find(editor, "findings"));
    return index >= 0 && index < solving->rows.count ? &solving->rows.items[index] : NULL;
}

static void show_detail(Editor *editor) {
    const Finding *finding = chosen(editor);
    Buffer text = {0};
    if (finding) buffer_format(&text, "%s: %s\n", finding->kind, finding->text);
    for (int32_t i = 0; finding && finding->walk && i < finding->walk->count; i++)
        buffer_format(&text, "\n%s", finding->walk->commands[i]);
    ui_set_text(editor, ui_find(editor, "solver_detail"), "text", buffer_text(&text));
    ui_set_number(editor, ui_find(editor, "solver_detail"), "caret", 0);
    ui_enable(editor, ui_find(editor, "solver_replay"), finding && finding->walk);
    buffer_free(&text);
}

static void show_findings(Editor *editor) {
    const Solving *solving = &editor->work.solving;
    Items rows = {0}, icons = {0}, cells = {0};
    for (int32_t i = 0; i < solving->rows.count; i++) {
        const Finding *row = &solving->rows.items[i];
        Location at = locate(editor, row->place);
        Buffer steps = {0}, place = {0};
        if (row->walk) buffer_format(&steps, "%d", row->walk->count);
        if (at.file) buffer_format(&place, "%s:%d", file_name(at.file), at.line);
        items_add_text(&cells, row->kind);
        items_add_text(&cells, row->text);
        items_add_text(&cells, buffer_text(&steps));
        items_add_text(&cells, buffer_text(&place));
        items_add_row(&rows, &cells);
        items_add_number(&icons, icon_index(row->icon));
        buffer_free(&steps);
        buffer_free(&place);
    }
    gm_handle list = ui_find(editor, "findings");
    ui_set_items(editor, list, "items", &rows);
    ui_set_items(editor, list, "icons", &icons);
    ui_set_number(editor, list, "value", -1);
    show_detail(editor);
    chart_view_show(editor);
}

static void show_verdict(Editor *editor, const char *text, const char *look) {
    bool busy = editor->work.solving.job != NULL;
    ui_set_text(editor, ui_find(editor, "solver_verdict"), "text", text);
    ui_set_text(editor, ui_find(editor, "solver_verdict"), "class", look);
    ui_show(editor, ui_find(editor, "solver_start"), !busy);
    ui_show(editor, ui_find(editor, "solver_cancel"), busy);
    ui_show(editor, ui_find(editor, "solver_busy"), busy);
}

static void show_progress(Editor *editor, const SolveProgress *progress) {
    Buffer text = {0};
    buffer_add(&text, editor->work.solving.cancelled ? "Stopping: " : "Searching: ");
    progress_describe(progress, &text);
    show_verdict(editor, buffer_text(&text), "muted");
    buffer_free(&text);
}

static void forget(Solving *solving) {
    findings_free(&solving->findings);
    ARRAY_FREE(&solving->rows);
    *solving = (Solving){.chart = solving->chart};
}

static void finish(Editor *editor) {
    Solving *solving = &editor->work.solving;
    Error error;
    Buffer text = {0};
    bool ok = job_finish(solving->job, &solving->findings, &error) &&
              (list_findings(solving, editor->work.project) || FAIL_MEMORY(&error));
    solving->job = NULL;
    if (ok) {
        findings_verdict(&solving->findings, &text);
    } else {
        forget(solving);
        buffer_format(&text, "The game could not be searched: %s", error.message);
    }
    if (solving->findings.cut_off) {
        buffer_add(&text, " It got to ");
        count_describe(solving->findings.reached.states, "state", &text);
        buffer_add(&text, ".");
    }
    bool wrong = !ok || findings_are_bad(&solving->findings);
    show_findings(editor);
    show_verdict(editor, buffer_text(&text), wrong ? "wrong" : solving->findings.proof ? "" : "doubtful");
    editor_say(editor, "%s", buffer_text(&text));
    buffer_free(&text);
    editor->work.actions_seen = (Seen){0};
}

double solving_turn(Editor *editor) {
    Solving *solving = &editor->work.solving;
    SolveProgress progress;
    if (solving->job && job_look(solving->job, &progress)) finish(editor);
    if (solving->job) show_progress(editor, &progress);
    bool stale = solving->revision && solving->revision != project_revision(editor->work.project);
    gm_handle note = ui_find(editor, "solver_stale");
    if (stale != ui_flag(editor, note, "visible")) ui_show(editor, note, stale);
    return solving->job ? 0.1 : -1;
}

void solving_cancel(Editor *editor) {
    Solving *solving = &editor->work.solving;
    if (!solving->job) return;
    job_cancel(solving->job);
    solving->cancelled = true;
}

static void abandon(Editor *editor) {
    Solving *solving = &editor->work.solving;
    solving_cancel(editor);
    if (solving->job) (void)job_finish(solving->job, &solving->findings, &(Error){0});
    forget(solving);
}

void solving_start(Editor *editor) {
    Solving *solving = &editor->work.solving;
    gm_handle game = project_load_game(editor->work.project);
    if (!game) {
        problems_check(editor);
        dock_show(editor, "problems");
        editor_warn(editor, "The game cannot be solved until its faults are mended. Click one to go to it.");
        return;
    }
    ui_destroy(editor, game);
    abandon(editor);
    show_findings(editor);
    Error error;
    solving->job = job_start(editor->work.project, &error);
    solving->revision = solving->job ? project_revision(editor->work.project) : 0;
    if (!solving->job) show_verdict(editor, error.message, "wrong");
    if (!dock_shows(editor, "chart")) dock_show(editor, "solver");
    editor_say(editor, "%s", solving->job ? "Solving. You can go on working meanwhile." : error.message);
    editor->work.actions_seen = (Seen){0};
}

static void hear(void *state, const char *widget, const gm_event *event) {
    Editor *editor = state;
    bool click = same(event->name, "click"), in_list = same(widget, "findings");
    const Finding *finding = chosen(editor);
    if (in_list) show_detail(editor);
    if (click && same(widget, "solver_start")) solving_start(editor);
    if (click && same(widget, "solver_cancel")) solving_cancel(editor);
    if (!finding) return;
    bool submit = in_list && same(event->name, "submit");
    if (finding->walk && (submit || (click && same(widget, "solver_replay"))))
        replaying_start(editor, finding);
    else if (submit || (in_list && click))
        solving_reveal(editor, finding->place);
}

void solving_open(Editor *editor, gm_handle parent) {
    editor_listen(editor, ui_add(editor, parent, "%s", layout), hear, editor);
    ui_use_icons(editor, ui_find(editor, "findings"));
    chart_view_open(editor, parent);
}

void solving_close(Editor *editor) {
    abandon(editor);
    chart_view_close(editor);
}
