/* Saving, and all that keeps changes from being lost: the prompt, recovery, and changes from outside. */
#include "tools/edit/shell/shell.h"

/* The seconds between looks at the disk. */
#define NOTICE_EVERY 1.0

static void settle(void *state, const char *choice) {
    Editor *editor = state;
    Workspace *work = &editor->work;
    (void)editor_check(editor, project_settle(work->project, work->contested, same(choice, "Keep mine")));
    work->actions_seen = (Seen){0};
}

/* False if the author has first to choose between two versions of a file. */
static bool notice(Editor *editor) {
    Workspace *work = &editor->work;
    uint64_t before = project_revision(work->project);
    work->contested = project_notice(work->project);
    if (project_revision(work->project) != before)
        editor_say(editor, "Files were changed outside the editor, and have been read again.");
    if (!work->contested) return true;
    Buffer question = {0};
    buffer_format(
        &question,
        "%s has been changed outside the editor, and has changes here that are not saved. Which is to stay?",
        file_name(work->contested));
    dialog_insist(editor, "A file has changed", buffer_text(&question), "Keep mine|Take the other", settle,
                  editor);
    buffer_free(&question);
    return false;
}

bool keeping_save(Editor *editor) {
    Workspace *work = &editor->work;
    if (!notice(editor)) return false;
    project_seal(work->project);
    work->actions_seen = (Seen){0};
    if (!project_save(work->project)) {
        Buffer why = {0};
        buffer_format(&why, "%s\n\nYour changes are still here.", project_error(work->project));
        editor_warn(editor, buffer_text(&why));
        editor_alert(editor, "The game was not saved", buffer_text(&why));
        buffer_free(&why);
        return false;
    }
    editor_say(editor, "Saved.");
    return true;
}

static void leave(Editor *editor) {
    char *path = editor->leaving.path;
    editor->leaving.path = NULL;
    if (path) editor->leaving.then(editor, path);
    free(path);
}

static void answer_leaving(void *state, const char *choice) {
    Editor *editor = state;
    Workspace *work = &editor->work;
    if (same(choice, "Save") && !keeping_save(editor)) return;
    /* If the next game does not open, this one stays, and its changes are kept again. */
    project_forget_recovery(work->project);
    work->keep_at = editor->now;
    leave(editor);
}

void keeping_before_leaving(Editor *editor, void (*then)(Editor *editor, const char *path),
                            const char *path) {
    char *copy = text_copy(path);
    free(editor->leaving.path);
    editor->leaving.path = copy;
    editor->leaving.then = then;
    if (editor->work.project && project_is_changed(editor->work.project))
        editor_ask_choice(editor, "The game has changes that are not saved.", "Save|Don't save",
                          answer_leaving, editor);
    else
        leave(editor);
}

static void open_game(Editor *editor, const char *path) {
    char why[EDITOR_WHY_SIZE];
    if (!workspace_open(editor, path, why)) editor_alert(editor, "The game did not open", why);
}

void keeping_open(Editor *editor, const char *path) {
    if (path_is_folder(path) && !path_holds_game(path))
        welcome_show(editor, path);
    else
        keeping_before_leaving(editor, open_game, path);
}

static void quit(Editor *editor, const char *path) {
    Workspace *work = &editor->work;
    (void)path;
    if (work->project && work->keep_at > 0) project_forget_recovery(work->project);
    editor->over = true;
}

/* An offer of recovery that is not answered stands for the next time. */
void keeping_quit(Editor *editor) {
    dialogs_close_all(editor);
    keeping_before_leaving(editor, quit, "");
}

static void answer_recovery(void *state, const char *choice) {
    Editor *editor = state;
    Project *project = editor->work.project;
    if (!same(choice, "Recover them"))
        project_forget_recovery(project);
    else if (project_recover(project))
        editor_say(editor, "The changes are back. They are not saved yet.");
    else
        editor_alert(editor, "The changes were not recovered", project_error(project));
}

void keeping_offer_recovery(Editor *editor) {
    if (project_has_recovery(editor->work.project))
        dialog_insist(
            editor, "Changes were not saved",
            "The editor ended before the last changes to this game were saved. It kept a copy of them.",
            "Recover them|Throw them away", answer_recovery, editor);
}

void keeping_turn(Editor *editor) {
    Workspace *work = &editor->work;
    if (work->keep_at > 0 && editor->now >= work->keep_at) {
        work->keep_at = 0;
        if (project_is_changed(work->project))
            (void)editor_check(editor, project_keep_recovery(work->project));
        else
            project_forget_recovery(work->project);
    }
    if (editor->now < work->notice_at) return;
    work->notice_at = editor->now + NOTICE_EVERY;
    /* A dialog may be about a tag that would go. */
    if (!editor->dialogs.count) (void)notice(editor);
}
