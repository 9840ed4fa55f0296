/* The project's tree: all that a game defines, in groups, with a search. */
#include <stdio.h>

#include "base/hash.h"
#include "tools/edit/shell/shell.h"

typedef enum Group {
    PAGES,
    ITEMS,
    PROTOTYPES,
    IMAGES,
    SOUNDS,
    FONTS,
    OTHERS,
    FILES,
    GROUP_COUNT,
    GAME = GROUP_COUNT
} Group;

static const char *const group_titles[] = {
    "Pages", "Items not yet placed", "Prototypes", "Images", "Sounds", "Fonts", "Settings", "Files"};

/* The group of a tag that belongs to the game wherever it is written, or NONE. */
static int32_t own_group(const Project *project, Node node) {
    static const struct {
        const char *tag;
        Group group;
    } groups[] = {
        {"page", PAGES}, {"prototype", PROTOTYPES}, {"image", IMAGES}, {"sound", SOUNDS}, {"font", FONTS}};
    const char *tag = node_tag(project, node);
    for (int32_t i = 0; i < COUNT_OF(groups); i++)
        if (same(groups[i].tag, tag)) return (int32_t)groups[i].group;
    return NONE;
}

/* The rest are shown by the inspector, or by an editor. */
static bool has_row(const Project *project, Node node) {
    const char *tag = node_tag(project, node);
    return !same(tag, "param") && !same(tag, "script") && !same(tag, "walk");
}

static const char *label_of(const Project *project, TreeRow row, char text[256]) {
    if (row.file) return file_name(row.file);
    if (!row.node) return group_titles[row.group];
    const char *facing = node_is(project, row.node, "action") ? node_get(project, row.node, "facing") : NULL;
    const char *label = node_label(project, row.node), *tag = node_tag(project, row.node);
    if (row.group == GAME) return same(label, tag) ? "Game" : label;
    const char *more = facing;
    if (!more && same(label, tag)) more = node_get(project, row.node, "like");
    if (!more && same(label, tag)) more = node_get(project, row.node, "image");
    if (!more) return label;
    (void)snprintf(text, 256, "%s (%s)", label, more);
    return text;
}

static bool holds(const char *text, const char *wanted) {
    char lower[256];
    (void)snprintf(lower, sizeof lower, "%s", text ? text : "");
    text_make_lower(lower);
    return strstr(lower, wanted) != NULL;
}

static bool matches(const Workspace *work, TreeRow row) {
    char text[256];
    const char *wanted = work->tree.wanted;
    return !wanted || holds(label_of(work->project, row, text), wanted) ||
           holds(node_get(work->project, row.node, "title"), wanted) ||
           same(node_tag(work->project, row.node), wanted);
}

/* A row that does not match the search stays only for those within it that do. */
static void add_branch(Workspace *work, TreeRow row) {
    const Project *project = work->project;
    int32_t before = work->tree.rows.count;
    if (!ARRAY_PUSH(&work->tree.rows, row)) return;
    bool has_insides = row.group < SOUNDS && !node_is(project, row.node, "interface") &&
                       !node_is(project, row.node, "action");
    for (Node child = has_insides ? node_first(project, row.node) : 0; child;
         child = node_next(project, child))
        if (has_row(project, child) && own_group(project, child) == NONE)
            add_branch(work, (TreeRow){child, NULL, row.group, row.level + 1});
    if (work->tree.rows.count == before + 1 && !matches(work, row)) work->tree.rows.count--;
}

static void add_members(Workspace *work, Node holder, int32_t group) {
    const Project *project = work->project;
    bool is_root = holder == project_root(project), in_pages = group >= PROTOTYPES && group <= FONTS;
    for (Node node = node_first(project, holder); node; node = node_next(project, node)) {
        int32_t own = own_group(project, node);
        if (own == NONE && is_root && has_row(project, node))
            own = node_is_object(project, node) ? ITEMS : OTHERS;
        if (own == group) add_branch(work, (TreeRow){node, NULL, group, 1});
        if (own == PAGES && in_pages) add_members(work, node, group);
    }
}

static void list_rows(Workspace *work) {
    Tree *tree = &work->tree;
    Node root = project_root(work->project);
    tree->rows.count = 0;
    if (root) add_branch(work, (TreeRow){root, NULL, GAME, 0});
    for (int32_t group = 0; group < GROUP_COUNT && ARRAY_PUSH(&tree->rows, (TreeRow){.group = group});
         group++) {
        int32_t before = tree->rows.count;
        File *file;
        if (group != FILES) add_members(work, root, group);
        for (int32_t i = 0; group == FILES && (file = project_file_at(work->project, i)) != NULL; i++)
            if (path_has_ending(file_name(file), "xml|script"))
                add_branch(work, (TreeRow){0, file, FILES, 1});
        if (tree->rows.count == before && (tree->wanted || (group != PAGES && group != IMAGES)))
            tree->rows.count--;
    }
}

static const char *key_of(TreeRow row, char key[24]) {
    (void)snprintf(key, 24, "%d %u", row.group, row.node);
    return key;
}

static bool is_open(const Tree *tree, int32_t index) {
    char key[24];
    TreeRow row = tree->rows.items[index];
    if (index + 1 == tree->rows.count || tree->rows.items[index + 1].level <= row.level) return false;
    int32_t opened = table_get(&tree->opened, key_of(row, key));
    return tree->wanted || (opened == NONE ? !row.node && row.group < OTHERS : opened);
}

static const char *icon_of(const Project *project, TreeRow row) {
    if (row.file) return "file";
    return row.node ? icon_of_tag(node_tag(project, row.node)) : "folder";
}

/* Most changes, such as a move, leave the rows as they are. True if this one has not. */
static bool show_rows(Editor *editor) {
    Tree *tree = &editor->work.tree;
    const Project *project = editor->work.project;
    char text[256];
    uint64_t hash = tree->wanted ? 1 : 2;
    list_rows(&editor->work);
    for (int32_t i = 0; i < tree->rows.count; i++) {
        TreeRow row = tree->rows.items[i];
        const char *label = label_of(project, row, text), *tag = node_tag(project, row.node);
        hash =
            hash_bytes(hash_word(hash, (uint64_t)row.node << 8 | (uint64_t)row.level), label, strlen(label));
        hash = hash_bytes(hash, tag, strlen(tag));
    }
    if (hash == tree->hash) return false;
    tree->hash = hash;
    Items labels = {0}, levels = {0}, icons = {0}, open = {0};
    for (int32_t i = 0; i < tree->rows.count; i++) {
        TreeRow row = tree->rows.items[i];
        items_add_text(&labels, label_of(project, row, text));
        items_add_number(&levels, row.level);
        items_add_number(&icons, icon_index(icon_of(project, row)));
        if (is_open(tree, i)) items_add_number(&open, i);
    }
    ui_set_items(editor, tree->widget, "items", &labels);
    ui_set_items(editor, tree->widget, "levels", &levels);
    ui_set_items(editor, tree->widget, "icons", &icons);
    ui_set_items(editor, tree->widget, "open", &open);
    return true;
}

static void note_open(Tree *tree, int32_t index, bool open) {
    char key[24];
    if (!tree->wanted && index < tree->rows.count)
        (void)table_set(&tree->opened, key_of(tree->rows.items[index], key), open);
}

static void show_selection(Editor *editor) {
    Tree *tree = &editor->work.tree;
    Nodes sorted = selection_sorted(editor);
    Items rows = {0};
    int32_t current = NONE;
    for (int32_t i = 0; i < tree->rows.count; i++) {
        Node node = tree->rows.items[i].node;
        if (nodes_hold(&sorted, node)) items_add_number(&rows, i);
        if (node && node == editor_current(editor)) current = i;
    }
    ARRAY_FREE(&sorted);
    ui_set_number(editor, tree->widget, "value", current);
    ui_set_items(editor, tree->widget, "selection", &rows);
    /* The widget has opened the way to it. */
    for (int32_t i = current, level = i == NONE ? 0 : tree->rows.items[i].level; level > 0; i--)
        if (tree->rows.items[i].level < level) note_open(tree, i, true), level--;
}

void tree_refresh(Editor *editor) {
    Tree *tree = &editor->work.tree;
    Seen before = tree->seen;
    if (!workspace_has_news(editor, &tree->seen)) return;
    bool other_rows = before.project != tree->seen.project && show_rows(editor);
    if (other_rows || before.selection != tree->seen.selection) show_selection(editor);
}

static void take_selection(Editor *editor, gm_value rows) {
    Tree *tree = &editor->work.tree;
    Nodes nodes = {0};
    int32_t current = ui_index(editor, tree->widget);
    for (int32_t i = 0; i < rows.count; i++) {
        int32_t index = (int32_t)rows.items[i].number;
        Node node = index < tree->rows.count ? tree->rows.items[index].node : 0;
        if (!node || !ARRAY_PUSH(&nodes, node) || index != current) continue;
        nodes.items[nodes.count - 1] = nodes.items[0];
        nodes.items[0] = node;
    }
    editor_select(editor, nodes.items, nodes.count);
    tree->seen.selection = editor->work.selections;
    project_seal(editor->work.project);
    ARRAY_FREE(&nodes);
}

static void open_row(Editor *editor, int32_t index) {
    const Tree *tree = &editor->work.tree;
    if (index < 0 || index >= tree->rows.count) return;
    TreeRow row = tree->rows.items[index];
    if (row.file) editor_reveal(editor, (Location){row.file, 1, 1});
    if (row.node) editor_show(editor, row.node, NULL);
}

static void search_for(Editor *editor, const char *text) {
    Tree *tree = &editor->work.tree;
    text += strspn(text, " ");
    free(tree->wanted);
    tree->wanted = *text ? text_copy(text) : NULL;
    if (tree->wanted) text_make_lower(tree->wanted);
    (void)show_rows(editor);
    show_selection(editor);
}

/* One whose whole name was typed, or else the first. */
static int32_t best_match(const Workspace *work) {
    int32_t first = NONE;
    for (int32_t i = 0; work->tree.wanted && i < work->tree.rows.count; i++) {
        char text[256];
        TreeRow row = work->tree.rows.items[i];
        if ((!row.node && !row.file) || !matches(work, row)) continue;
        if (text_same_folded(label_of(work->project, row, text), work->tree.wanted)) return i;
        if (first == NONE) first = i;
    }
    return first;
}

static void hear_command(Editor *editor, const char *name) {
    Workspace *work = &editor->work;
    if (same(name, "show"))
        open_row(editor, ui_index(editor, work->tree.widget));
    else if (same(name, "text"))
        editor_reveal(editor, node_location(work->project, editor_current(editor)));
    else
        (void)actions_do(editor, name);
}

static void hear(void *state, const char *widget, const gm_event *event) {
    Editor *editor = state;
    Tree *tree = &editor->work.tree;
    const char *what = event->name;
    if (same(widget, "tree_search")) {
        if (same(what, "change")) search_for(editor, event->value.text);
        if (same(what, "submit")) open_row(editor, best_match(&editor->work));
    } else if (same(widget, "tree")) {
        if (same(what, "change")) take_selection(editor, event->value);
        if (same(what, "submit")) open_row(editor, (int32_t)event->value.number);
        if (same(what, "expand") || same(what, "collapse"))
            note_open(tree, (int32_t)event->value.number, same(what, "expand"));
    } else if (same(what, "click") && strncmp(widget, "tree_", 5) == 0) {
        hear_command(editor, widget + 5);
    }
}

void tree_open(Editor *editor, gm_handle column) {
    Tree *tree = &editor->work.tree;
    gm_handle row = ui_add(editor, column, "<row padding='5 2 4 6'/>");
    tree->search = ui_add(
        editor, row, "<field name='tree_search' undoes='false' placeholder='Search (Ctrl+P)' grow='1'/>");
    tree->widget = ui_add(editor, column,
                          "<tree name='tree' class='bare' grow='1' multiple='true' lines='3' "
                          "placeholder='Nothing has that name'/>");
    ui_use_icons(editor, tree->widget);
    gm_handle menu = ui_add(editor, column,
                            "<menu name='tree_menu' for='tree'><command name='tree_show' text='Open'/>"
                            "<command name='tree_text' text='Show as text'/><separator/></menu>");
    actions_add_commands(editor, ui_add(editor, menu, "<menu text='New'/>"), "tree",
                         "new_page - new_character new_thing new_item new_weapon new_spot - new_prototype");
    actions_add_commands(editor, menu, "tree",
                         "import - rename find_uses - cut copy paste duplicate - delete");
    editor_listen(editor, column, hear, editor);
}

void tree_close(Editor *editor) {
    Tree *tree = &editor->work.tree;
    ARRAY_FREE(&tree->rows);
    table_free(&tree->opened);
    free(tree->wanted);
}
