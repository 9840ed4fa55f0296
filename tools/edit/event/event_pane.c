/* The event editor: whose script it shows, and in which view. */
#include <stdio.h>
#include <string.h>

#include "tools/edit/event/events.h"

static const double pause_seconds = 0.4;
static const char *const view_names[VIEW_COUNT] = {"event_rules", "event_dialogue", "event_text",
                                                   "event_messages"};

static const char markup[] =
    "<column name='event_top' gap='0'><row class='toolbar'>"
    "<label name='event_owner' bold='true' wrap='false' max_width='170' padding='0 6' align='center'/>"
    "<dropdown name='event_script' width='200' min_height='28' tooltip='Which script, or any other text "
    "file'/>"
    "<spacer/>"
    "<button name='event_rules' text='Rules' tooltip='When this, do that'/>"
    "<button name='event_dialogue' text='Dialogue' tooltip='Who says what, as a tree'/>"
    "<button name='event_text' text='Text' tooltip='The same script, to type'/>"
    "<button name='event_messages' text='Messages' tooltip='Who sends and who handles each'/>"
    "</row><row name='event_tools' class='toolbar'><row name='event_menus' gap='4'/><spacer/>"
    "<tool name='event_up' icon='up' tooltip='Move up (Alt+Up)'/>"
    "<tool name='event_down' icon='down' tooltip='Move down (Alt+Down)'/>"
    "<tool name='event_out' icon='left' tooltip='Move out of its block (Alt+Left)'/>"
    "<tool name='event_in' icon='right' tooltip='Move into the block above (Alt+Right)'/>"
    "<tool name='event_duplicate' icon='duplicate' tooltip='Duplicate (Ctrl+D)'/>"
    "<tool name='event_delete' icon='delete' tooltip='Delete (Delete)'/>"
    "</row></column>";

const char *events_text(const Events *events) {
    return buffer_text(&events->outline.text);
}

bool events_show_script(const Events *events) {
    return events->script.owner ||
           (events->script.file && path_has_ending(file_name(events->script.file), "script"));
}

static bool is_same(Script a, Script b) {
    return a.tag == b.tag && a.file == b.file && a.owner == b.owner;
}

static void read_script(Events *events) {
    outline_parse(&events->outline, script_text(events->project, events->script));
    if (events->line >= events->outline.lines.count) events->line = events->outline.lines.count - 1;
    events->revision = project_revision(events->project);
    events->until_check = pause_seconds;
}

/* The files that follow the owner's scripts in the drop-down. */
static File *text_file_at(const Events *events, int32_t index) {
    static const char endings[] = "xml|script|po|tmx|tsx|tmj|tsj|json|walk|txt|md";
    File *file;
    for (int32_t i = 0; (file = project_file_at(events->project, i)) != NULL; i++)
        if (path_has_ending(file_name(file), endings) && !index--) return file;
    return NULL;
}

/* An owner with no script of its own has an empty one first. */
static void list_scripts(Events *events) {
    Project *project = events->project;
    Node owner = events->grammar.owner;
    Scripts *scripts = &events->scripts;
    scripts->count = 0;
    if (owner && ARRAY_PUSH(scripts, (Script){owner, 0, NULL}) && scripts_of(project, owner, scripts) &&
        scripts->count > 1 && scripts->items[1].owner == owner)
        memmove(scripts->items, scripts->items + 1, (size_t)--scripts->count * sizeof *scripts->items);
    Items items = {0};
    Buffer label = {0};
    int32_t current = NONE;
    for (int32_t i = 0; i < scripts->count; i++) {
        Script script = scripts->items[i];
        buffer_cut(&label, 0);
        if (script.owner != owner)
            buffer_format(&label, "From %s", node_label(project, script.owner));
        else if (script.file)
            buffer_format(&label, "Its own: %s", path_base(file_name(script.file)));
        else
            buffer_add(&label, i ? "More of its own" : "Its own script");
        items_add_text(&items, buffer_text(&label));
        if (is_same(script, events->script)) current = i;
    }
    File *file;
    for (int32_t i = 0; (file = text_file_at(events, i)) != NULL; i++) {
        items_add_text(&items, file_name(file));
        if (!events->script.owner && file == events->script.file) current = scripts->count + i;
    }
    if (current == NONE && scripts->count && (events->script.owner || !events->script.file)) {
        events->script = scripts->items[current = 0];
        events->line = NONE;
    }
    buffer_free(&label);
    gm_handle choice = ui_find_in(events->editor, events->column, "event_script");
    ui_set_items(events->editor, choice, "items", &items);
    ui_set_number(events->editor, choice, "value", current);
}

bool events_commit(Events *events, const char *label, const char *merge) {
    Project *project = events->project;
    bool fresh = !events->script.tag && !events->script.file, ok = !events->outline.text.failed;
    project_begin(project, label, merge);
    if (ok && fresh) events->script = script_to_add_to(project, events->script.owner);
    ok = ok && script_set_text(project, events->script, events_text(events));
    ok = editor_check(events->editor, project_end(project) && ok);
    if (fresh) list_scripts(events);
    read_script(events);
    return ok;
}

void events_redraw(Events *events) {
    Editor *editor = events->editor;
    bool script = events_show_script(events);
    if (!script && events->view < VIEW_TEXT) events->view = VIEW_TEXT;
    bool rows = events->view < VIEW_TEXT;
    for (int32_t i = 0; i < VIEW_COUNT; i++) {
        gm_handle button = ui_find_in(editor, events->column, view_names[i]);
        ui_set_text(editor, button, "class", i == (int32_t)events->view ? "slim chosen" : "slim");
        ui_enable(editor, button, script || i >= VIEW_TEXT);
    }
    ui_set_text(editor, ui_find_in(editor, events->column, "event_owner"), "text",
                events->script.owner ? node_label(events->project, events->grammar.owner) : "File");
    ui_show(editor, ui_find_in(editor, events->column, "event_tools"), rows);
    ui_show(editor, events->sheet.scroll, rows);
    ui_show(editor, ui_find_in(editor, events->column, "event_typed"), events->view == VIEW_TEXT);
    ui_show(editor, events->messages.tree, events->view == VIEW_MESSAGES);
    if (rows) steps_build_menus(events);
    sheet_build(events);
    if (events->view == VIEW_TEXT) typed_show(events);
    if (events->view == VIEW_MESSAGES) messages_show(events);
}

static void show(Events *events, Node owner, Script script) {
    if (owner != events->grammar.owner || !is_same(script, events->script)) {
        if (!events_show_script(events) && script.owner && events->view == VIEW_TEXT)
            events->view = VIEW_RULES;
        events->line = NONE;
        events->marks.count = 0;
        table_free(&events->sheet.folds);
        events->sheet.folds = (Table){0};
        ui_set_number(events->editor, events->sheet.scroll, "scroll_y", 0);
        ui_set_number(events->editor, events->area, "caret", 0);
    }
    events->grammar.owner = owner;
    events->script = script;
    list_scripts(events);
    read_script(events);
}

static Node owner_of(const Project *project, Node node) {
    if (node_is(project, node, "script")) return node_parent(project, node);
    if (node_is(project, node, "param")) node = node_parent(project, node);
    return node_takes_scripts(project, node) || node_child(project, node, "script") ? node : 0;
}

static void refresh(void *state) {
    Events *events = state;
    Project *project = events->project;
    Node current = editor_current(events->editor),
         owner = current == events->followed ? 0 : owner_of(project, current);
    Script script = events->script;
    events->followed = current;
    if (owner && node_is(project, current, "script"))
        script = (Script){owner, current, NULL};
    else if (owner && (owner != events->grammar.owner || !script.owner))
        script = (Script){owner, 0, NULL};
    if (!owner)
        owner = node_exists(project, events->grammar.owner) ? events->grammar.owner : project_root(project);
    if (!script.file && !script.tag) script.owner = owner;
    if (owner == events->grammar.owner && is_same(script, events->script) &&
        events->revision == project_revision(project))
        return;
    show(events, owner, script);
    events_redraw(events);
}

void events_go(Events *events, Node owner, Script script, int32_t number, int32_t offset) {
    if (owner) editor_select(events->editor, &owner, 1);
    events->followed = editor_current(events->editor);
    if (events->view != VIEW_TEXT) events->view = VIEW_RULES;
    show(events, owner ? owner : events->grammar.owner, script);
    events->line = outline_at(&events->outline, number);
    events_redraw(events);
    if (events->view == VIEW_TEXT)
        typed_place_caret(events, offset);
    else
        sheet_focus(events, false);
}

static bool reveal(void *state, Location location) {
    Events *events = state;
    Project *project = events->project;
    if (!location.file || !file_text(project, location.file)) return false;
    Node owner = owner_of(project, project_node_at(project, location));
    Scripts scripts = {0};
    Script script = {0, 0, location.file};
    (void)scripts_of(project, owner, &scripts);
    for (int32_t i = 0; i < scripts.count; i++)
        if (script_offset_at(project, scripts.items[i], location) != NONE) script = scripts.items[i];
    ARRAY_FREE(&scripts);
    int32_t offset = script_offset_at(project, script, location);
    if (offset == NONE) offset = 0;
    events_go(events, script.owner ? owner : 0, script, line_number_at(script_text(project, script), offset),
              offset);
    return true;
}

/* The pane hears of it as an event, since others do not have its state. */
void event_show_handler(Editor *editor, Node owner, const char *header) {
    gm_value value = {.type = GM_VALUE_TEXT, .text = header};
    editor_show(editor, owner, &event_pane);
    (void)gm_widget_emit(editor_engine(editor), ui_find(editor, "event_top"), "handler", &value);
}

static void show_handler(Events *events, const char *header) {
    Handlers handlers = {0};
    Node owner = editor_current(events->editor);
    const char *own = arena_text(&handlers.arena, header);
    const Handler *handler =
        own && handlers_of(events->project, owner, &handlers) ? handlers_find(&handlers, own) : NULL;
    events->view = VIEW_RULES;
    if (handler) events_go(events, owner, handler->script, handler->line, 0);
    handlers_free(&handlers);
}

static const char *hint(void *state) {
    static const char *const hints[VIEW_COUNT] = {
        "When starts a rule, and Do adds a step to it. Click a line to change it.",
        "Add lines and choices with the buttons above. Click a line to change it.",
        "Ctrl+Space offers words and names. Ctrl+F finds, and Ctrl+H replaces.",
        "A double click goes to where a message is sent or handled. F2 renames it."};
    return hints[((const Events *)state)->view];
}

/* The caret and the selected line follow each other. */
static void change_view(Events *events, ScriptView view) {
    if (events->view == VIEW_TEXT && view < VIEW_TEXT) {
        int32_t number = line_number_at(events_text(events), typed_caret(events, events_text(events)));
        read_script(events);
        events->line = outline_at(&events->outline, number);
    }
    project_seal(events->project);
    events->view = view;
    editor_say(events->editor, "%s", hint(events));
    events_redraw(events);
    if (view == VIEW_TEXT)
        typed_place_caret(events,
                          events->line == NONE ? NONE : events->outline.lines.items[events->line].begin);
    if (view < VIEW_TEXT) sheet_focus(events, false);
}

static void hear(void *state, const char *widget, const gm_event *event) {
    Events *events = state;
    if (strcmp(event->name, "handler") == 0) show_handler(events, event->value.text);
    if (strcmp(event->name, "change") == 0 && strcmp(widget, "event_script") == 0) {
        int32_t index = (int32_t)event->value.number, count = events->scripts.count;
        show(events, events->grammar.owner,
             index < count ? events->scripts.items[index]
                           : (Script){0, 0, text_file_at(events, index - count)});
        events_redraw(events);
    }
    if (strcmp(event->name, "click") != 0 || strncmp(widget, "event_", 6) != 0) return;
    char name[64];
    (void)snprintf(name, sizeof name, "%s", widget);
    for (int32_t i = 0; i < VIEW_COUNT; i++)
        if (strcmp(name, view_names[i]) == 0) change_view(events, (ScriptView)i);
    if (strncmp(name, "event_add_", 10) == 0)
        steps_add(events, name + 10);
    else
        (void)arrange_command(events, name + 6);
}

static void close_pane(void *state) {
    Events *events = state;
    ARRAY_FREE(&events->grammar.words);
    ARRAY_FREE(&events->scripts);
    ARRAY_FREE(&events->marks);
    ARRAY_FREE(&events->sheet.rows);
    ARRAY_FREE(&events->form.widgets);
    ARRAY_FREE(&events->messages.rows);
    table_free(&events->sheet.folds);
    sentence_free(&events->form.sentence);
    uses_free(&events->messages.uses);
    arena_free(&events->mark_texts);
    outline_free(&events->outline);
    free(events);
}

static void *open_pane(Editor *editor, gm_handle column) {
    Events *events = calloc(1, sizeof *events);
    if (!events) return NULL;
    *events = (Events){.editor = editor,
                       .project = editor_project(editor),
                       .column = column,
                       .line = NONE,
                       .until_check = -1};
    events->grammar.project = events->project;
    events->form.sentence =
        (Sentence){.grammar = &events->grammar, .outline = &events->outline, .editing = true};
    gmt_word word;
    for (int32_t i = 0; gmt_word_at(i, &word); i++)
        if (!ARRAY_PUSH(&events->grammar.words, word)) return close_pane(events), NULL;
    editor_listen(editor, ui_add(editor, column, "%s", markup), hear, events);
    sheet_open(events);
    typed_open(events);
    messages_open(events);
    return events;
}

static bool suits(const Project *project, Node node) {
    return node_is(project, node, "script");
}

/* The whole game is checked only once typing has paused. */
static double advance(void *state, double seconds) {
    Events *events = state;
    line_form_settle(events);
    if (events->until_check < 0) return -1;
    events->until_check -= seconds;
    if (events->until_check > 0) return events->until_check;
    events->until_check = -1;
    marks_find(events);
    if (events->view == VIEW_TEXT) typed_show_marks(events);
    sheet_show_marks(events);
    return -1;
}

/* A row or the text has the keys, or else the command is meant for what the project's tree has selected. */
static bool command(void *state, const char *name) {
    Events *events = state;
    if (strcmp(name, "rename") == 0) return messages_rename(events);
    if (strcmp(name, "find_uses") == 0) return false;
    if (strncmp(name, "find", 4) == 0 || same(name, "replace")) {
        if (events->view != VIEW_TEXT) change_view(events, VIEW_TEXT);
        finder_command(events, name);
        return true;
    }
    if (ui_has_focus(events->editor, events->area) || ui_has_focus(events->editor, events->messages.tree))
        return true;
    gm_handle focus = 0;
    (void)gm_window_get_focus(editor_engine(events->editor), editor_window(events->editor), &focus);
    if (!focus || strncmp(ui_text(events->editor, focus, "name"), "event_", 6) != 0) return false;
    (void)arrange_command(events, name);
    return true;
}

const Pane event_pane = {.name = "event",
                         .title = "Event",
                         .open = open_pane,
                         .close = close_pane,
                         .suits = suits,
                         .refresh = refresh,
                         .advance = advance,
                         .hint = hint,
                         .command = command,
                         .reveal = reveal};
