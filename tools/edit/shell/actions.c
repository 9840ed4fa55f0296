/* All that the application can be told to do. The menus, the tool bar, the keys and the sheet of keys follow
 * from this one table. */
#include <stdio.h>

#include "tools/edit/image/import.h"
#include "tools/edit/inspector/inspector.h"
#include "tools/edit/shell/shell.h"

enum {
    ALWAYS = 1, /* It needs no game. */
    TYPED = 2,  /* With the keys in a field, it is that field's. */
    PANES = 4,  /* The pane in front is asked first. */
    RULE = 8,   /* A line stands before it. */
};

typedef struct Action {
    const char *menu, *name, *title, *shortcut, *icon;
    void (*perform)(Editor *editor, const char *name);
    uint32_t traits;
} Action;

static void open_chosen(void *editor, const char *path) {
    keeping_open(editor, path);
}

static void do_file(Editor *editor, const char *name) {
    if (same(name, "start")) welcome_show(editor, NULL);
    if (same(name, "open")) dialog_ask_game(editor, open_chosen, editor);
    if (same(name, "save")) (void)keeping_save(editor);
    if (same(name, "quit")) keeping_quit(editor);
    if (same(name, "import")) import_ask(editor);
}

static void do_history(Editor *editor, const char *name) {
    Project *project = editor->work.project;
    bool back = same(name, "undo");
    const char *label = back ? project_undo_label(project) : project_redo_label(project);
    if (!label) return;
    editor_say(editor, "%s: %s", back ? "Undone" : "Redone", label);
    (void)editor_check(editor, back ? project_undo(project) : project_redo(project));
}

static void do_names(Editor *editor, const char *name) {
    Subject subject = know_subject(editor->work.project, editor_current(editor));
    (same(name, "rename") ? editor_rename : editor_find_uses)(editor, subject);
}

static void do_view(Editor *editor, const char *name) {
    if (same(name, "search")) {
        dock_enlarge(editor, false);
        workspace_show_side(editor, "project", true);
        ui_focus(editor, editor->work.tree.search);
        ui_select_all(editor, editor->work.tree.search);
    }
    if (same(name, "problems")) dock_show(editor, dock_shows(editor, "problems") ? NULL : "problems");
    if (same(name, "next_problem")) problems_go_to_next(editor);
    if (same(name, "sides")) {
        bool shown = ui_flag(editor, ui_find(editor, "project"), "visible");
        workspace_show_side(editor, "project", !shown);
        workspace_show_side(editor, "side", !shown);
    }
}

/* Only the event editor has text to find in. Elsewhere Ctrl+F searches the project. */
static void do_find(Editor *editor, const char *name) {
    const OpenPane *front = workspace_front(editor);
    if (front && front->pane == &event_pane)
        (void)event_pane.command(front->state, name);
    else if (same(name, "find"))
        do_view(editor, "search");
    else
        editor_say(editor,
                   "Text is found and replaced in the event editor. F2 renames something everywhere.");
}

static void do_play(Editor *editor, const char *name) {
    if (same(name, "play")) editor_play(editor, 0, 0, 0);
    if (same(name, "play_here")) playing_from_here(editor);
    if (same(name, "restart")) playing_restart(editor);
    if (same(name, "stop")) playing_stop(editor);
    if (same(name, "solve")) solving_start(editor);
    if (same(name, "stop_solving")) solving_cancel(editor);
}

static void show_keys(Editor *editor, const char *name);

/* clang-format off */
static const Action actions[] = {
    {"File", "start", "New or recent game…", "Ctrl+N", NULL, do_file, ALWAYS},
    {"File", "open", "Open a game…", "Ctrl+O", "open", do_file, ALWAYS},
    {"File", "save", "Save", "Ctrl+S", "save", do_file, 0},
    {"File", "import", "Import a picture, sound or font…", "Ctrl+I", "import", do_file, RULE},
    {"File", "quit", "Quit", "Ctrl+Q", NULL, do_file, ALWAYS | RULE},
    {"Edit", "undo", "Undo", "Ctrl+Z", "undo", do_history, 0},
    {"Edit", "redo", "Redo", "Ctrl+Y", "redo", do_history, 0},
    {"Edit", "cut", "Cut", "Ctrl+X", NULL, tags_copy, PANES | TYPED | RULE},
    {"Edit", "copy", "Copy", "Ctrl+C", NULL, tags_copy, PANES | TYPED},
    {"Edit", "paste", "Paste", "Ctrl+V", NULL, tags_paste, PANES | TYPED},
    {"Edit", "duplicate", "Duplicate", "Ctrl+D", NULL, tags_duplicate, PANES},
    {"Edit", "delete", "Delete", "Delete", NULL, tags_delete, PANES},
    {"Edit", "select_all", "Select all", "Ctrl+A", NULL, NULL, PANES | TYPED},
    {"Edit", "rename", "Rename…", "F2", NULL, do_names, PANES | RULE},
    {"Edit", "find_uses", "Find uses", "Shift+F12", NULL, do_names, PANES},
    {"Edit", "search", "Search the project", "Ctrl+P", NULL, do_view, RULE},
    {"Edit", "find", "Find…", "Ctrl+F", NULL, do_find, 0},
    {"Edit", "find_next", "Find the next", "F3", NULL, do_find, 0},
    {"Edit", "find_previous", "Find the one before", "Shift+F3", NULL, do_find, 0},
    {"Edit", "replace", "Replace…", "Ctrl+H", NULL, do_find, 0},
    {"Add", "new_page", "Page…", NULL, NULL, tags_add, 0},
    {"Add", "new_character", "Character…", NULL, NULL, tags_add, RULE},
    {"Add", "new_thing", "Thing…", NULL, NULL, tags_add, 0},
    {"Add", "new_item", "Item…", NULL, NULL, tags_add, 0},
    {"Add", "new_weapon", "Weapon…", NULL, NULL, tags_add, 0},
    {"Add", "new_spot", "Spot…", NULL, NULL, tags_add, 0},
    {"Add", "new_prototype", "Prototype…", NULL, NULL, tags_add, RULE},
    {"View", "zoom_in", "Zoom in", "Ctrl+=", NULL, NULL, PANES},
    {"View", "zoom_out", "Zoom out", "Ctrl+-", NULL, NULL, PANES},
    {"View", "zoom_fit", "Zoom to fit", "Ctrl+0", NULL, NULL, PANES},
    {"View", "sides", "Project and inspector", "Ctrl+B", NULL, do_view, RULE},
    {"View", "problems", "Problems", "Ctrl+J", NULL, do_view, 0},
    {"View", "next_problem", "Next problem", "F8", NULL, do_view, 0},
    {"Play", "play", "Play from the start", "F5", "play", do_play, 0},
    {"Play", "play_here", "Play from here", "F6", "play_here", do_play, 0},
    {"Play", "restart", "Restart", "Ctrl+F5", "restart", do_play, RULE},
    {"Play", "stop", "Stop", "Shift+F5", "stop", do_play, 0},
    {"Play", "solve", "Solve", "F7", "route", do_play, RULE},
    {"Play", "stop_solving", "Stop solving", "Shift+F7", NULL, do_play, 0},
    {"Help", "keys", "Keys", "F1", NULL, show_keys, ALWAYS},
};
/* clang-format on */

/* Other keys that people's hands know. */
static const char *const other_keys[][2] = {
    {"Ctrl+Shift+Z", "redo"},
    {"Ctrl+Shift+=", "zoom_in"},
    {"Ctrl+Keypad +", "zoom_in"},
    {"Ctrl+Keypad -", "zoom_out"},
};

static const Action *action_named(const char *name) {
    for (int32_t i = 0; i < COUNT_OF(actions); i++)
        if (same(actions[i].name, name)) return &actions[i];
    return NULL;
}

static bool begins_menu(int32_t index) {
    return !index || !same(actions[index].menu, actions[index - 1].menu);
}

static void add_command(Editor *editor, gm_handle menu, const char *prefix, const Action *action) {
    (void)ui_add(editor, menu, "<command name='%s_%s' text='%s' shortcut='%s'/>", prefix, action->name,
                 action->title, action->shortcut ? action->shortcut : "");
}

void actions_add_menus(Editor *editor, gm_handle menubar) {
    gm_handle menu = 0;
    for (int32_t i = 0; i < COUNT_OF(actions); i++) {
        if (begins_menu(i)) menu = ui_add(editor, menubar, "<menu text='%s'/>", actions[i].menu);
        for (int32_t n = 0; begins_menu(i) && same(actions[i].menu, "View") && panes[n]; n++) {
            (void)ui_add(editor, menu, "<command name='menu_pane_%d' text='%s' shortcut='Ctrl+%d'/>", n,
                         panes[n]->title, n + 1);
            if (!panes[n + 1]) (void)ui_add(editor, menu, "<separator/>");
        }
        if (actions[i].traits & RULE) (void)ui_add(editor, menu, "<separator/>");
        add_command(editor, menu, "menu", &actions[i]);
    }
    /* Outside a menu, a command is only its key. */
    gm_handle keys = ui_add(editor, menubar, "<stack/>");
    for (int32_t i = 0; i < COUNT_OF(other_keys); i++)
        (void)ui_add(editor, keys, "<command name='menu_%s' shortcut='%s'/>", other_keys[i][1],
                     other_keys[i][0]);
}

/* `names` has spaces between them, and "-" for a line. */
void actions_add_commands(Editor *editor, gm_handle menu, const char *prefix, const char *names) {
    for (size_t length; (length = strcspn(names, " ")) != 0; names += length + (names[length] != 0)) {
        char name[32];
        (void)snprintf(name, sizeof name, "%.*s", (int)length, names);
        const Action *action = action_named(name);
        if (action)
            add_command(editor, menu, prefix, action);
        else
            (void)ui_add(editor, menu, "<separator/>");
    }
}

void actions_add_tools(Editor *editor, gm_handle row) {
    for (int32_t i = 0; i < COUNT_OF(actions); i++) {
        const Action *action = &actions[i];
        if (!action->icon) continue;
        if (begins_menu(i) || same(action->name, "open"))
            (void)ui_add(editor, row, "<separator padding='5 6'/>");
        (void)ui_add(editor, row, "<tool name='tool_%s' icon='%s' tooltip='%s (%s)'/>", action->name,
                     action->icon, action->title, action->shortcut);
    }
    ui_set_text(editor, ui_find(editor, "tool_play"), "color", "success");
    (void)ui_add(editor, row,
                 "<label name='title' class='muted' grow='1' wrap='false' text_align='end' padding='0 6'/>");
}

static bool is_possible(Editor *editor, const Action *action) {
    const Workspace *work = &editor->work;
    if (action->traits & ALWAYS) return true;
    if (!work->project || editor->welcome) return false;
    if (same(action->name, "undo")) return project_undo_label(work->project) != NULL;
    if (same(action->name, "redo")) return project_redo_label(work->project) != NULL;
    if (same(action->name, "stop") || same(action->name, "restart")) return work->playing.game != 0;
    if (same(action->name, "stop_solving")) return work->solving.job != NULL;
    return true;
}

static gm_handle widget_of(Editor *editor, const char *prefix, const char *action) {
    char name[64];
    (void)snprintf(name, sizeof name, "%s_%s", prefix, action);
    return ui_find(editor, name);
}

static void name_step(Editor *editor, const char *name, const char *label) {
    const Action *action = action_named(name);
    const char *gap = label ? ": " : "";
    if (!label) label = "";
    ui_set_format(editor, widget_of(editor, "menu", name), "text", "%s%s%s", action->title, gap, label);
    ui_set_format(editor, widget_of(editor, "tool", name), "tooltip", "%s%s%s (%s)", action->title, gap,
                  label, action->shortcut);
}

void actions_refresh(Editor *editor) {
    Project *project = editor->work.project;
    for (int32_t i = 0; i < COUNT_OF(actions); i++) {
        bool possible = is_possible(editor, &actions[i]);
        ui_enable(editor, widget_of(editor, "menu", actions[i].name), possible);
        if (actions[i].icon) ui_enable(editor, widget_of(editor, "tool", actions[i].name), possible);
    }
    ui_show(editor, ui_find(editor, "tool_problems"), project && !editor->welcome);
    if (!project) return;
    name_step(editor, "undo", project_undo_label(project));
    name_step(editor, "redo", project_redo_label(project));
    const char *title = node_get(project, project_root(project), "title");
    if (!title || !*title) title = path_base(project_folder(project));
    bool changed = project_is_changed(project);
    ui_set_format(editor, editor->window, "title", "%s%s - libgame", changed ? "*" : "", title);
    ui_set_format(editor, ui_find_in(editor, ui_find(editor, "tools"), "title"), "text", "%s%s", title,
                  changed ? " • not saved" : "");
}

/* With the keys in the tree, it is the tree's rows that are meant; and in the game, nothing of the editor's.
 */
static bool pane_takes(Editor *editor, const Action *action) {
    const OpenPane *front = workspace_front(editor);
    if (action->perform && ui_has_focus(editor, editor->work.tree.widget)) return false;
    if (action->perform && ui_has_focus(editor, editor->work.playing.view)) return true;
    return front && front->pane->command && front->pane->command(front->state, action->name);
}

/* A field takes these keys itself, so only the menu comes this way. */
static bool field_takes(Editor *editor, const Action *action) {
    const char *kind = ui_text(editor, ui_focused(editor), "kind");
    if (!same(kind, "field") && !same(kind, "textarea") && !same(kind, "number")) return false;
    char key[] = {action->shortcut[strlen("Ctrl+")], 0};
    text_make_lower(key);
    for (int32_t i = 0; i < 4; i++) {
        gm_input input;
        gm_input_init(&input, sizeof input);
        input.type = i < 2 ? GM_INPUT_KEY_DOWN : GM_INPUT_KEY_UP;
        input.key = i % 3 ? key : "left ctrl";
        (void)ui_did(editor, gm_window_input(editor->engine, editor->window, &input));
    }
    return true;
}

bool actions_do(Editor *editor, const char *name) {
    const Action *action = action_named(name);
    if (strncmp(name, "pane_", 5) == 0 && !editor->welcome) {
        workspace_bring(editor, (int32_t)strtol(name + 5, NULL, 10));
        return true;
    }
    if (!action || !is_possible(editor, action)) return false;
    if (action->traits & TYPED && field_takes(editor, action)) return true;
    if (!(action->traits & PANES && pane_takes(editor, action)) && action->perform)
        action->perform(editor, name);
    return true;
}

bool actions_take_key(Editor *editor, const char *key, const char *modifiers) {
    char pressed[64];
    bool ctrl = strstr(modifiers, "ctrl") != NULL, shift = strstr(modifiers, "shift") != NULL;
    if (editor->dialogs.count || strstr(modifiers, "alt") || !(ctrl || (key[0] == 'f' && key[1])))
        return false;
    (void)snprintf(pressed, sizeof pressed, "%s%s%s", ctrl ? "ctrl+" : "", shift ? "shift+" : "", key);
    if (ctrl && !shift && key[0] >= '1' && key[0] <= '9' && !key[1])
        return actions_do(editor, (char[]){'p', 'a', 'n', 'e', '_', (char)(key[0] - 1), 0});
    for (int32_t i = 0; i < COUNT_OF(actions); i++)
        if (actions[i].shortcut && text_same_folded(actions[i].shortcut, pressed))
            return actions_do(editor, actions[i].name);
    for (int32_t i = 0; i < COUNT_OF(other_keys); i++)
        if (text_same_folded(other_keys[i][0], pressed)) return actions_do(editor, other_keys[i][1]);
    return false;
}

static void add_key(Editor *editor, gm_handle column, const char *title, const char *key) {
    (void)ui_add(
        editor, column,
        "<row><label text='%s' grow='1' wrap='false'/><label class='keys' text='%s' wrap='false'/></row>",
        title, key);
}

static void show_keys(Editor *editor, const char *name) {
    gm_handle dialog = editor_open_dialog(editor, "Keys", NULL, NULL);
    gm_handle row = ui_add(editor, dialog, "<row name='keys' gap='32' width='900'/>"), column = 0;
    (void)name;
    for (int32_t i = 0; i < COUNT_OF(actions); i++) {
        const Action *action = &actions[i];
        if (!action->shortcut) continue;
        if (begins_menu(i) && !same(action->menu, "Play") && !same(action->menu, "Help"))
            column = ui_add(editor, row, "<column grow='1'/>");
        gm_handle into =
            same(action->menu, "Play") || same(action->menu, "Help") ? ui_child(editor, row, 0) : column;
        if (begins_menu(i)) (void)ui_label(editor, into, action->menu, "section");
        add_key(editor, into, action->title, action->shortcut);
    }
    add_key(editor, column, "Choose an editor", "Ctrl+1 to 6");
    add_key(editor, column, "Full screen", "F11");
    (void)ui_label(editor, column, "Pictures and pages", "section");
    add_key(editor, column, "Zoom at the pointer", "Wheel");
    add_key(editor, column, "Pan", "Space+drag");
    add_key(editor, column, "Pan", "Middle button");
    (void)ui_label(editor, dialog, "Rest the pointer on any tool to see its own key.", "muted");
    ui_focus(editor, ui_add(editor, dialog,
                            "<button name='dialog_cancel' text='Close' align='end' min_width='80'/>"));
}
