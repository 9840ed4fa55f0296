/* The application's life: its window, its turns and its status bar. */
#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>

#include "base/clock.h"
#include "tools/edit/image/import.h"
#include "tools/edit/shell/shell.h"

/* The text of frame.xml. */
extern const unsigned char editor_frame[];

gm_engine *editor_engine(const Editor *editor) {
    return editor->engine;
}

gm_handle editor_window(const Editor *editor) {
    return editor->window;
}

Project *editor_project(const Editor *editor) {
    return editor->work.project;
}

/* It does without widgets.c, whose failures end here. */
static void show_status(Editor *editor, const char *text, const char *look) {
    char line[1024];
    editor->said = *text != 0;
    (void)snprintf(line, sizeof line, "%.*s", (int)strcspn(text, "\n"), text);
    text_make_printable(line);
    (void)gm_set(editor->engine, editor->status, "text", &(gm_value){.type = GM_VALUE_TEXT, .text = line});
    (void)gm_set(editor->engine, editor->status, "class", &(gm_value){.type = GM_VALUE_TEXT, .text = look});
}

void editor_say(Editor *editor, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = text_of_format(format, arguments);
    va_end(arguments);
    show_status(editor, text ? text : "", "muted");
    free(text);
}

void editor_warn(Editor *editor, const char *text) {
    show_status(editor, text, "wrong");
}

bool editor_check(Editor *editor, bool done) {
    if (!done) editor_warn(editor, project_error(editor->work.project));
    return done;
}

void editor_fail(Editor *editor, const char *why) {
    if (!editor->failure) editor->failure = text_copy(why);
    editor_warn(editor, why);
}

const char *editor_failure(const Editor *editor) {
    return editor->failure;
}

bool editor_is_over(const Editor *editor) {
    return editor->over;
}

bool editor_can_open(const char *path, char *why) {
    struct stat found;
    if (stat(path, &found) == 0) return true;
    (void)snprintf(why, EDITOR_WHY_SIZE,
                   "cannot open %s: %s\nTo start a new game, use \"libgame edit\" alone.", path,
                   strerror(errno));
    return false;
}

/* Menus and tools are named for their actions, after a prefix. */
static void hear(void *editor, const char *widget, const gm_event *event) {
    const char *action = strchr(widget, '_');
    if (action && same(event->name, "click") &&
        (strncmp(widget, "menu_", 5) == 0 || strncmp(widget, "tool_", 5) == 0))
        (void)actions_do(editor, action + 1);
}

static bool fill_window(Editor *editor) {
    if (!ui_did(editor, icon_kinds_define(editor->engine))) return false;
    editor->frame = ui_add(editor, editor->window, "%s", (const char *)editor_frame);
    if (!editor->frame) return false;
    editor->status = ui_find(editor, "status");
    ui_set_text(editor, editor->window, "theme", "editor");
    ui_set_text(editor, editor->window, "title", "libgame");
    actions_add_menus(editor, ui_find(editor, "menus"));
    actions_add_tools(editor, ui_find(editor, "tools"));
    editor_listen(editor, editor->frame, hear, editor);
    actions_refresh(editor);
    return !editor->failure;
}

Editor *editor_open(gm_engine *engine, gm_handle window, const char *path, char *why) {
    Editor *editor = calloc(1, sizeof *editor);
    if (editor) *editor = (Editor){.engine = engine, .window = window, .now = 1};
    bool ok = editor && fill_window(editor);
    if (!ok)
        (void)snprintf(why, EDITOR_WHY_SIZE, "%s",
                       editor && editor->failure ? editor->failure : "out of memory");
    else if (!path || (path_is_folder(path) && !path_holds_game(path)))
        welcome_show(editor, path);
    else
        ok = workspace_open(editor, path, why);
    if (!ok) editor_close(editor);
    return ok ? editor : NULL;
}

void editor_close(Editor *editor) {
    if (!editor) return;
    dialogs_close_all(editor);
    workspace_close(editor);
    ui_destroy(editor, editor->frame);
    ui_destroy(editor, editor->icons);
    ARRAY_FREE(&editor->listenings);
    ARRAY_FREE(&editor->dialogs);
    free(editor->failure);
    free(editor->font);
    free(editor->last_folder);
    free(editor->leaving.path);
    buffer_free(&editor->recent);
    free(editor);
}

static void take_drop(Editor *editor, const gm_event *event) {
    const char *path = event->text;
    if (editor->dialogs.count) return;
    if (path_is_folder(path) || text_same_folded(path_base(path), "game.xml")) {
        keeping_open(editor, path);
        return;
    }
    if (!editor->work.project || editor->welcome) {
        editor_warn(editor, "Start or open a game first, and then drop files on it.");
        return;
    }
    const OpenPane *front = workspace_front(editor);
    int32_t x = (int32_t)event->params[0].value.number, y = (int32_t)event->params[1].value.number;
    if (front && front->pane->drop && front->pane->drop(front->state, path, x, y)) return;
    Node imported = import_file(editor, path);
    if (imported) editor_show(editor, imported, NULL);
}

static void take_event(Editor *editor, const gm_event *event) {
    switch (event->type) {
    case GM_EVENT_WIDGET: listeners_tell(editor, event); break;
    case GM_EVENT_DROP: take_drop(editor, event); break;
    case GM_EVENT_CLOSE: keeping_quit(editor); break;
    default: playing_hear(editor, event);
    }
}

double editor_turn(Editor *editor, double seconds) {
    editor->now += seconds;
    editor->said = false;
    for (gm_event event;
         gm_poll(editor->engine, &event, sizeof event) == GM_OK && event.type != GM_EVENT_NONE;)
        take_event(editor, &event);
    return editor->work.project && !editor->over ? workspace_turn(editor, seconds) : -1;
}

/* A game that cannot be drawn, as when a picture is damaged, ends only its own play. */
static bool bear_with(Editor *editor, char *why) {
    (void)snprintf(why, EDITOR_WHY_SIZE, "%s", gm_engine_error(editor->engine));
    if (!editor->work.playing.game) return false;
    playing_stop(editor);
    editor_alert(editor, "The game has stopped", why);
    return true;
}

bool editor_run(Editor *editor, char *why) {
    int64_t before = clock_now();
    for (double rest = editor_turn(editor, 0); !editor->over;) {
        if (gm_engine_step(editor->engine, rest) != GM_OK && !bear_with(editor, why)) {
            if (editor->work.project && project_is_changed(editor->work.project))
                (void)project_keep_recovery(editor->work.project);
            return false;
        }
        int64_t now = clock_now();
        rest = editor_turn(editor, (double)(now - before) / 1e9);
        before = now;
    }
    return true;
}
