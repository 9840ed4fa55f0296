/* Adding, copying and deleting tags of any sort, where no pane has a better way. */
#include <stdio.h>

#include "tools/edit/inspector/inspector.h"
#include "tools/edit/shell/shell.h"

/* The selection, without the game itself or what lies in another selected tag. */
static Nodes outermost(Editor *editor) {
    const Workspace *work = &editor->work;
    Nodes sorted = selection_sorted(editor), chosen = {0};
    Node root = project_root(work->project);
    bool ok = true;
    for (int32_t i = 0; ok && i < sorted.count; i++) {
        Node node = work->selection.items[i], up = node_parent(work->project, node);
        while (up && up != root && !nodes_hold(&sorted, up)) up = node_parent(work->project, up);
        if (up == root) ok = ARRAY_PUSH(&chosen, node);
    }
    ARRAY_FREE(&sorted);
    if (!ok) ARRAY_FREE(&chosen);
    if (!chosen.count) editor_say(editor, "First select something in the game.");
    return chosen;
}

/* As "Delete door", or "Delete 3 things". */
static void begin_step(Project *project, const char *verb, const Nodes *nodes) {
    char label[160];
    if (nodes->count == 1)
        (void)snprintf(label, sizeof label, "%s %s", verb, node_label(project, nodes->items[0]));
    else
        (void)snprintf(label, sizeof label, "%s %d things", verb, nodes->count);
    text_make_printable(label);
    project_begin(project, label, NULL);
}

static void remove_all(Editor *editor, const char *verb) {
    Project *project = editor->work.project;
    Nodes nodes = outermost(editor);
    if (!nodes.count) return;
    Node holder = node_parent(project, nodes.items[0]);
    begin_step(project, verb, &nodes);
    for (int32_t i = 0; i < nodes.count; i++) (void)node_remove(project, nodes.items[i]);
    if (editor_check(editor, project_end(project))) {
        editor_select(editor, &holder, holder != project_root(project));
        editor_say(editor, "%s. Ctrl+Z takes that back.", project_undo_label(project));
    }
    ARRAY_FREE(&nodes);
}

void tags_delete(Editor *editor, const char *action) {
    (void)action;
    Nodes nodes = outermost(editor);
    editor_delete(editor, nodes.items, nodes.count);
    ARRAY_FREE(&nodes);
}

void tags_copy(Editor *editor, const char *action) {
    Nodes nodes = outermost(editor);
    Buffer text = {0};
    for (int32_t i = 0; i < nodes.count; i++) {
        const char *markup = node_markup(editor->work.project, nodes.items[i]);
        if (i) buffer_add(&text, BETWEEN_CLIPS);
        buffer_add(&text, markup ? markup : "");
    }
    if (nodes.count && !text.failed &&
        ui_did(editor, gm_window_set_clipboard(editor->engine, editor->window, buffer_text(&text)))) {
        editor_say(editor, "Copied.");
        if (same(action, "cut")) remove_all(editor, "Cut");
    }
    buffer_free(&text);
    ARRAY_FREE(&nodes);
}

static bool is_among(const char *tag, const char *tags) {
    size_t length = strlen(tag);
    for (const char *at = tags; length && (at = strstr(at, tag)) != NULL; at++)
        if (at[-1] == ' ' && at[length] == ' ') return true;
    return false;
}

/* The set of names that such a tag's is in, as project_find() takes it. */
static const char *names_of(const char *tag) {
    static const char *const own[] = {"image", "sound", "font", "ground"};
    for (int32_t i = 0; i < COUNT_OF(own); i++)
        if (same(own[i], tag)) return own[i];
    return NULL;
}

static bool has_unique_name(const Project *project, Node node) {
    return node_is_object(project, node) ||
           is_among(node_tag(project, node), " image sound font ground page spot prototype ");
}

/* Gives a copy a name of its own, if another has its name. With the name taken away, the search finds only
 * others. What lies in a page may share names with other pages. */
static void name_copy(Project *project, Node node) {
    const char *names = names_of(node_tag(project, node));
    char *name = has_unique_name(project, node) && node_get(project, node, "name")
                     ? text_copy(node_get(project, node, "name"))
                     : NULL;
    if (name && node_set(project, node, "name", "_")) {
        bool taken = project_find(project, names, name, node_within(project, node, "page")) != 0;
        (void)node_set(project, node, "name", taken ? project_fresh_name(project, names, name) : name);
        if (taken) (void)node_set(project, node, "was", NULL);
    }
    free(name);
}

/* What a copy holds needs new names too, where those would clash or make the player's name ambiguous. */
static void name_within(Project *project, Node node, bool new_page) {
    const char *player = node_get(project, project_root(project), "player");
    for (Node child = node_first(project, node); child; child = node_next(project, child)) {
        const char *name = node_get(project, child, "name");
        if (!new_page || is_among(node_tag(project, child), " image sound font prototype ") ||
            (player && name && same(player, name)))
            name_copy(project, child);
        name_within(project, child, new_page);
        player = node_get(project, project_root(project), "player");
    }
}

static Node add_copy(Project *project, Node parent, Node before, const char *markup) {
    Node copy = node_add_markup(project, parent, before, markup);
    name_copy(project, copy);
    name_within(project, copy, node_is(project, copy, "page"));
    return copy;
}

void tags_duplicate(Editor *editor, const char *action) {
    Project *project = editor->work.project;
    Nodes nodes = outermost(editor);
    (void)action;
    if (!nodes.count) return;
    begin_step(project, "Duplicate", &nodes);
    for (int32_t i = 0; i < nodes.count; i++) {
        Node node = nodes.items[i];
        const char *lent = node_markup(project, node);
        char *markup = lent ? text_copy(lent) : NULL;
        Node next = node_next(project, node);
        /* It stays in the same file, where its paths hold. */
        if (node_location(project, next).file != node_location(project, node).file) next = 0;
        nodes.items[i] = markup ? add_copy(project, node_parent(project, node), next, markup) : 0;
        free(markup);
    }
    if (editor_check(editor, project_end(project))) editor_select(editor, nodes.items, nodes.count);
    ARRAY_FREE(&nodes);
}

/* Where a new tag goes: in the game, if it belongs to that; or in the nearest that can hold it, from what is
 * selected. An item is put on the page, and not in a selected character's pocket. */
static Node holder_for(Editor *editor, const char *tag) {
    Project *project = editor->work.project;
    Node root = project_root(project), node = editor_current(editor);
    if (names_of(tag) || same(tag, "prototype")) return root;
    while (node &&
           (!gmt_tag_holds(node_tag(project, node), tag) ||
            (gmt_kind_is_carried(tag) && node_parent(project, node) && !node_is(project, node, "page"))))
        node = node_parent(project, node);
    if (node || gmt_tag_holds("game", tag)) return node ? node : root;
    return node_exists(project, editor->work.last_page) ? editor->work.last_page
                                                        : node_child(project, root, "page");
}

void tags_paste(Editor *editor, const char *action) {
    Project *project = editor->work.project;
    const char *lent = "";
    (void)action;
    (void)gm_window_get_clipboard(editor->engine, editor->window, &lent);
    lent += strspn(lent, " \t\r\n");
    char *text = *lent == '<' ? text_copy(lent) : NULL;
    if (!text) {
        editor_say(editor, "There is nothing of a game's to paste.");
        return;
    }
    Nodes added = {0};
    project_begin(project, "Paste", NULL);
    for (char *markup = text, *end; markup; markup = end ? end + strlen(BETWEEN_CLIPS) : NULL) {
        char tag[32];
        if ((end = strstr(markup, BETWEEN_CLIPS)) != NULL) *end = 0;
        const char *start = markup + (*markup != 0);
        (void)snprintf(tag, sizeof tag, "%.*s", (int)strcspn(start, " \t\r\n/>"), start);
        text_make_lower(tag);
        if (!ARRAY_PUSH(&added, add_copy(project, holder_for(editor, tag), 0, markup))) break;
    }
    if (editor_check(editor, project_end(project))) editor_select(editor, added.items, added.count);
    ARRAY_FREE(&added);
    free(text);
}

void page_middle(Editor *editor, Node page, double at[2]) {
    gm_handle handle = preview_handle(editor->work.project, page);
    for (int32_t i = 0; i < 2; i++) {
        gm_value side;
        at[i] = handle && gm_get(editor->engine, handle, i ? "height" : "width", &side) == GM_OK
                    ? (int32_t)(side.number / 2)
                    : 0;
    }
}

/* What is typed becomes the title too, if it will not do as a name. */
static void add_named(void *state, const char *typed) {
    Editor *editor = state;
    Project *project = editor->work.project;
    const char *tag = editor->work.adding;
    Node holder = holder_for(editor, tag);
    if (!holder) {
        editor_warn(editor, "Add a page first.");
        return;
    }
    char label[64];
    double at[2];
    bool placed = node_is(project, holder, "page");
    if (placed) page_middle(editor, holder, at);
    (void)snprintf(label, sizeof label, "New %s", tag);
    project_begin(project, label, NULL);
    Node node =
        node_add(project, holder, 0, tag,
                 (const char *[]){"name", project_fresh_name(project, NULL, *typed ? typed : tag), NULL});
    if (*typed && !text_is_name(typed)) (void)node_set(project, node, "title", typed);
    if (placed) (void)node_set_numbers(project, node, "at", at, 2);
    if (editor_check(editor, project_end(project))) editor_show(editor, node, NULL);
}

void tags_add(Editor *editor, const char *action) {
    char title[64];
    Workspace *work = &editor->work;
    (void)snprintf(work->adding, sizeof work->adding, "%s", action + strlen("new_"));
    (void)snprintf(title, sizeof title, "The name of the new %s", work->adding);
    editor_ask_text(editor, title, project_fresh_name(work->project, NULL, work->adding), add_named, editor);
}
