/* The game in play, in the dock: the project as it is, saved or not. It keeps no saves. */
#include <stdio.h>

#include "tools/edit/shell/shell.h"

enum { MOST_LOG_BYTES = 16000 };

static const char layout[] =
    "<row name='playing' grow='1' gap='0'>"
    "  <stack name='playing_place' grow='1' fill='sunken'>"
    "    <column name='playing_blank' class='blank' place='center'>"
    "      <label text='Try the game as it is now. It need not be saved.'/>"
    "      <button name='playing_start' text='Play' class='primary' align='center'><icon "
    "icon='play'/></button>"
    "    </column>"
    "  </stack>"
    "  <splitter fill='surface'/>"
    "  <column width='380' class='side'>"
    "    <column name='playing_head' gap='0'/>"
    "    <label text='What has happened' class='section'/>"
    "    <textarea name='playing_log' read_only='true' grow='1' rows='1'"
    " placeholder='What is said and found is noted here.'/>"
    "    <list name='playing_faults' lines='3' visible='false' tooltip='Click a fault to go to its line'/>"
    "  </column>"
    "</row>";

static void add_to_log(Editor *editor, const char *lines) {
    Buffer *log = &editor->work.playing.log;
    buffer_add(log, lines);
    if (log->bytes.count > 2 * MOST_LOG_BYTES) {
        Buffer rest = {0};
        const char *line_end = strchr(buffer_text(log) + log->bytes.count - MOST_LOG_BYTES, '\n');
        buffer_add(&rest, line_end ? line_end + 1 : "");
        buffer_free(log);
        *log = rest;
    }
    gm_handle area = ui_find(editor, "playing_log");
    ui_set_text(editor, area, "text", buffer_text(log));
    ui_set_number(editor, area, "caret", log->bytes.count);
}

void playing_note(Editor *editor, const char *lead, const char *line) {
    playing_turn(editor);
    add_to_log(editor, lead);
    add_to_log(editor, line);
    add_to_log(editor, "\n");
}

File *playing_file_named(Project *project, const char *path, size_t length) {
    File *file, *found = NULL;
    size_t longest = 0;
    for (int32_t i = 0; (file = project_file_at(project, i)) != NULL; i++) {
        size_t own = strlen(file_name(file));
        if (own <= longest || own > length || strncmp(path + length - own, file_name(file), own) != 0)
            continue;
        if (own < length && path[length - own - 1] != '/') continue;
        longest = own;
        found = file;
    }
    return found;
}

const char *playing_read_fault(Project *project, const char *text, Location *at) {
    *at = (Location){0};
    for (const char *colon = strchr(text, ':'); colon; colon = strchr(colon + 1, ':')) {
        char *end;
        long line = strtol(colon + 1, &end, 10), column = *end == ':' ? strtol(end + 1, &end, 10) : 0;
        if (line <= 0 || column <= 0 || *end != ':') continue;
        *at = (Location){playing_file_named(project, text, (size_t)(colon - text)), (int32_t)line,
                         (int32_t)column};
        return end + 1 + (end[1] == ' ');
    }
    return text;
}

static void show_faults(Editor *editor) {
    Playing *playing = &editor->work.playing;
    Items rows = {0}, icons = {0};
    for (int32_t i = 0; i < playing->fault_count; i++) {
        items_add_text(&rows, playing->faults[i].text);
        items_add_number(&icons, icon_index("error"));
    }
    gm_handle list = ui_find(editor, "playing_faults");
    ui_set_items(editor, list, "items", &rows);
    ui_set_items(editor, list, "icons", &icons);
    ui_show(editor, list, playing->fault_count > 0);
}

/* One that comes again, as at every tick, is told once. */
static void add_fault(Editor *editor, const char *text) {
    Playing *playing = &editor->work.playing;
    PlayFault fault;
    const char *cause = playing_read_fault(editor->work.project, text, &fault.at);
    if (fault.at.file)
        (void)snprintf(fault.text, sizeof fault.text, "%s (%s:%d)", cause, file_name(fault.at.file),
                       fault.at.line);
    else
        (void)snprintf(fault.text, sizeof fault.text, "%s", cause);
    text_make_printable(fault.text);
    for (int32_t i = 0; i < playing->fault_count; i++)
        if (same(playing->faults[i].text, fault.text)) return;
    if (playing->fault_count == COUNT_OF(playing->faults)) return;
    playing->faults[playing->fault_count++] = fault;
    playing_note(editor, "Fault: ", fault.text);
    editor_warn(editor, fault.text);
    show_faults(editor);
}

void playing_hear(Editor *editor, const gm_event *event) {
    if (!event->game || event->game != editor->work.playing.game) return;
    if (event->type == GM_EVENT_FAULT) add_fault(editor, event->text);
    if (event->type == GM_EVENT_WARNING) editor_warn(editor, event->text);
    if (event->type != GM_EVENT_WORD) return;
    /* The host that would carry it out is not here. */
    add_to_log(editor, "Left to the host: ");
    add_to_log(editor, event->name);
    add_to_log(editor, "\n");
    (void)gm_reply(editor->engine, event->game, event->number, NULL, NULL);
}

void playing_turn(Editor *editor) {
    const char *lines = "";
    gm_handle game = editor->work.playing.game;
    if (game && gm_game_transcript(editor->engine, game, &lines) == GM_OK && *lines)
        add_to_log(editor, lines);
}

static void end_game(Editor *editor) {
    Playing *playing = &editor->work.playing;
    playing_turn(editor);
    replaying_end(editor);
    ui_destroy(editor, playing->game);
    playing->game = playing->view = 0;
    ui_show(editor, ui_find(editor, "playing_blank"), true);
    editor->work.actions_seen = (Seen){0};
}

/* The dock stays if there are faults to read. */
void playing_stop(Editor *editor) {
    if (!editor->work.playing.game) return;
    end_game(editor);
    if (!editor->work.playing.fault_count && dock_shows(editor, "game")) dock_show(editor, NULL);
    editor_say(editor, "%s", "");
}

/* With no player, it is the view that goes there. */
static gm_status go_to_start(Editor *editor) {
    const Playing *playing = &editor->work.playing;
    gm_engine *engine = editor->engine;
    const char *name = node_get(editor->work.project, playing->page, "name");
    gm_handle page;
    gm_value player;
    if (!name) return GM_OK;
    gm_status status = gm_find(engine, playing->game, name, &page);
    if (status == GM_OK) status = gm_get(engine, playing->game, "player", &player);
    if (status != GM_OK) return status;
    if (player.type == GM_VALUE_HANDLE)
        return gm_object_move(engine, player.handle, page, playing->x, playing->y);
    gm_param there = {"there", {.type = GM_VALUE_HANDLE, .handle = page}};
    return gm_run(engine, playing->game, "go to there", &there, 1, NULL, NULL);
}

void playing_restart(Editor *editor) {
    Playing *playing = &editor->work.playing;
    if (playing->game) end_game(editor);
    playing->game = project_load_game(editor->work.project);
    if (!playing->game) {
        problems_check(editor);
        dock_show(editor, "problems");
        editor_warn(editor, "The game cannot be played until its faults are mended. Click one to go to it.");
        return;
    }
    buffer_free(&playing->log);
    playing->fault_count = 0;
    add_to_log(editor, "");
    show_faults(editor);
    dock_show(editor, "game");
    editor_say(editor, "Playing. Shift+F5 stops the game, and Ctrl+F5 starts it again with your changes.");
    if (go_to_start(editor) != GM_OK) editor_warn(editor, gm_engine_error(editor->engine));
    gm_view_desc desc;
    gm_view_desc_init(&desc, sizeof desc);
    desc.game = playing->game;
    if (gm_view_create(editor->engine, ui_find(editor, "playing_place"), &desc, &playing->view) != GM_OK) {
        editor_warn(editor, gm_engine_error(editor->engine));
        end_game(editor);
        return;
    }
    ui_set_text(editor, playing->view, "name", "playing_view");
    ui_show(editor, ui_find(editor, "playing_blank"), false);
    ui_focus(editor, playing->view);
    editor->work.actions_seen = (Seen){0};
}

void editor_play(Editor *editor, Node page, double x, double y) {
    Playing *playing = &editor->work.playing;
    playing->page = page;
    playing->x = x;
    playing->y = y;
    playing_restart(editor);
}

/* At the selected object or spot; or on the selected page, where the player is, at its first spot, or in its
 * middle. */
void playing_from_here(Editor *editor) {
    Project *project = editor->work.project;
    Node current = editor_current(editor), page = node_within(project, current, "page");
    const char *name = node_get(project, project_root(project), "player");
    Node player = name ? project_find(project, NULL, name, page) : 0;
    double at[2];
    if (!page) page = editor->work.last_page;
    bool is_placed = node_is_object(project, current) || node_is(project, current, "spot");
    if (!(is_placed && node_numbers(project, current, "at", at, 2) == 2) &&
        !(node_parent(project, player) == page && node_numbers(project, player, "at", at, 2) == 2) &&
        node_numbers(project, node_child(project, page, "spot"), "at", at, 2) != 2)
        page_middle(editor, page, at);
    editor_play(editor, page, at[0], at[1]);
}

static void hear(void *state, const char *widget, const gm_event *event) {
    Editor *editor = state;
    if (!same(event->name, "click")) return;
    if (same(widget, "playing_start")) editor_play(editor, 0, 0, 0);
    if (same(widget, "playing_faults"))
        editor_reveal(editor, editor->work.playing.faults[(int32_t)event->value.number].at);
}

void playing_open(Editor *editor, gm_handle parent) {
    editor_listen(editor, ui_add(editor, parent, "%s", layout), hear, editor);
    ui_use_icons(editor, ui_find(editor, "playing_faults"));
    replaying_open(editor, ui_find(editor, "playing_head"));
}
