#include "tools/edit/inspector/use_list.h"

#include <stdio.h>

enum { MOST_LISTED = 1000, MOST_SOUGHT_SINGLY = 16 };

typedef struct UseList {
    Editor *editor;
    gm_handle dialog, list, change;
    const char *old_name, *name;
    Uses uses;
    Nodes doomed;
} UseList;

static void forget(void *state) {
    UseList *self = state;
    uses_free(&self->uses);
    ARRAY_FREE(&self->doomed);
    free(self);
}

static void remove_tags(Editor *editor, const Nodes *nodes) {
    Project *project = editor_project(editor);
    Node holder = node_parent(project, nodes->items[0]);
    Buffer label = {0};
    if (nodes->count == 1)
        buffer_format(&label, "Delete %s", node_label(project, nodes->items[0]));
    else
        buffer_format(&label, "Delete %d things", (int)nodes->count);
    project_begin(project, buffer_text(&label), NULL);
    for (int32_t i = 0; i < nodes->count; i++)
        if (node_exists(project, nodes->items[i]) && !node_remove(project, nodes->items[i])) break;
    if (editor_check(editor, project_end(project))) {
        editor_select(editor, &holder, holder != project_root(project) && node_exists(project, holder));
        editor_say(editor, "%s. Ctrl+Z takes that back.", buffer_text(&label));
    }
    buffer_free(&label);
}

static void go_to(UseList *self, int32_t index) {
    Editor *editor = self->editor;
    Project *project = editor_project(editor);
    if (index < 0 || index >= self->uses.list.count) return;
    const Use *use = &self->uses.list.items[index];
    Node node = node_is(project, use->node, "param") ? use->owner : use->node;
    bool has_form = use->attribute && know_attribute(project, use->node, use->attribute, &(gmt_attribute){0});
    Location location = use_location(project, use);
    editor_close_dialog(editor, self->dialog);
    if (has_form)
        editor_show(editor, node, NULL);
    else
        editor_reveal(editor, location);
}

static void add_row(Project *project, const Use *use, Items *rows) {
    Location location = use_location(project, use);
    const char *file = location.file ? file_name(location.file) : "", *slash = strrchr(file, '/');
    Items cells = {0};
    Buffer text = {0};
    buffer_format(&text, "%s%s%s", node_label(project, use->owner), *use->handler ? ", " : "", use->handler);
    items_add_text(&cells, buffer_text(&text));
    buffer_cut(&text, 0);
    buffer_format(&text, "%s%s", use->doubtful ? "Perhaps: " : "", use->line);
    items_add_text(&cells, buffer_text(&text));
    buffer_cut(&text, 0);
    buffer_format(&text, "%s:%d", slash ? slash + 1 : file, (int)location.line);
    items_add_text(&cells, buffer_text(&text));
    items_add_row(rows, &cells);
    items_free(&cells);
    buffer_free(&text);
}

/* The start of a name that a script puts together cannot be changed for the author. */
static void enable_change(UseList *self) {
    int32_t index = ui_index(self->editor, self->list);
    ui_enable(self->editor, self->change,
              self->name && index >= 0 && strcmp(self->uses.list.items[index].name, self->old_name) == 0);
}

static void fill(UseList *self, int32_t current) {
    Editor *editor = self->editor;
    Project *project = editor_project(editor);
    Items rows = {0}, icons = {0};
    int32_t count = self->uses.list.count;
    for (int32_t i = 0; i < count && i < MOST_LISTED; i++) {
        const Use *use = &self->uses.list.items[i];
        add_row(project, use, &rows);
        items_add_number(&icons,
                         icon_index(use->doubtful ? "warning" : icon_of_tag(node_tag(project, use->owner))));
    }
    ui_use_icons(editor, self->list);
    ui_set_items(editor, self->list, "items", &rows);
    ui_set_items(editor, self->list, "icons", &icons);
    ui_set_number(editor, self->list, "value", current < count ? current : count - 1);
    enable_change(self);
}

static void change(UseList *self, int32_t index) {
    Editor *editor = self->editor;
    if (index < 0 ||
        !editor_check(editor, know_rename_left(editor_project(editor), &self->uses, index, self->name)))
        return;
    if (self->uses.list.count)
        fill(self, index);
    else
        editor_close_dialog(editor, self->dialog);
}

static void hear(void *state, const char *widget, const gm_event *event) {
    UseList *self = state;
    bool clicked = event_is(event, "click");
    if (event_is(event, "submit") || (clicked && strcmp(widget, "uses_go") == 0)) {
        go_to(self, ui_index(self->editor, self->list));
    } else if (event_is(event, "change")) {
        enable_change(self);
    } else if (clicked && event->target == self->change) {
        change(self, ui_index(self->editor, self->list));
    } else if (clicked && strcmp(widget, "uses_delete") == 0) {
        remove_tags(self->editor, &self->doomed);
        editor_close_dialog(self->editor, self->dialog);
    }
}

void use_list_open(Editor *editor, const char *title, const char *note, Uses *uses, Offer offer) {
    const Nodes *doomed = offer.doomed;
    UseList *self = calloc(1, sizeof *self);
    if (!self) {
        uses_free(uses);
        return;
    }
    *self = (UseList){.editor = editor, .uses = *uses};
    *uses = (Uses){0};
    self->old_name = offer.name ? arena_text(&self->uses.arena, offer.old_name) : NULL;
    self->name = self->old_name ? arena_text(&self->uses.arena, offer.name) : NULL;
    for (int32_t i = 0; doomed && i < doomed->count; i++)
        if (!ARRAY_PUSH(&self->doomed, doomed->items[i])) doomed = NULL;
    gm_handle dialog = editor_open_dialog(editor, title, forget, self);
    if (!dialog) return;
    self->dialog = dialog;
    ui_set_text(editor, ui_add(editor, dialog, "<label name='dialog_question' max_width='760'/>"), "text",
                note);
    self->list = ui_add(editor, dialog,
                        "<list name='uses' columns='In|Use|File' widths='200 400 0' width='760' lines='%d'/>",
                        self->uses.list.count < 4    ? 4
                        : self->uses.list.count > 14 ? 14
                                                     : (int)self->uses.list.count);
    if (self->uses.list.count > MOST_LISTED)
        (void)ui_add(editor, dialog, "<label class='muted' text='Only the first %d are shown.'/>",
                     MOST_LISTED);
    gm_handle row = ui_add(editor, dialog, "<row name='dialog_choices' justify='end'/>");
    (void)ui_add(editor, row, "<button name='uses_go' text='Go to it' min_width='80'/>");
    if (self->name) self->change = ui_add(editor, row, "<button name='uses_change' text='Change it too'/>");
    if (doomed) (void)ui_add(editor, row, "<button name='uses_delete' class='danger' text='Delete anyway'/>");
    (void)ui_add(editor, row, "<button name='dialog_cancel' text='%s' min_width='80'/>",
                 doomed ? "Cancel" : "Close");
    fill(self, 0);
    editor_listen(editor, dialog, hear, self);
    ui_focus(editor, self->list);
}

void subject_describe(Subject subject, Buffer *text) {
    const char *sort = subject.sort == GMT_MESSAGE     ? "the message "
                       : subject.sort == GMT_PARAMETER ? "the parameter "
                       : subject.sort == GMT_FUNCTION  ? "the function "
                       : subject.sort == GMT_ACTION    ? "the action "
                                                       : "";
    buffer_format(text, "%s“%s”", sort, subject.name);
}

void editor_find_uses(Editor *editor, Subject subject) {
    Project *project = editor_project(editor);
    Uses uses = {0};
    Buffer title = {0}, note = {0};
    if (!subject.name) {
        editor_say(editor, "This has no name, so nothing can use it.");
        return;
    }
    buffer_add(&title, "Uses of ");
    subject_describe(subject, &title);
    (void)(subject.node ? know_uses_of(project, subject.node, &uses)
                        : know_uses_of_subject(project, subject, &uses));
    uses_merge(&uses);
    buffer_format(&note, "It is named in %d %s.", (int)uses.list.count,
                  uses.list.count == 1 ? "place" : "places");
    if (uses.list.count)
        use_list_open(editor, buffer_text(&title), buffer_text(&note), &uses, (Offer){0});
    else
        editor_say(editor, "Nothing uses “%s”.", subject.name);
    uses_free(&uses);
    buffer_free(&title);
    buffer_free(&note);
}

/* `doomed` is in order. */
static bool is_doomed(const Project *project, const Nodes *doomed, Node node) {
    for (; node; node = node_parent(project, node))
        if (nodes_hold(doomed, node)) return true;
    return false;
}

/* An action is still there while one of its facings is. */
static bool lives_on(const Project *project, const Nodes *doomed, Node node) {
    if (!node_is(project, node, "action")) return !is_doomed(project, doomed, node);
    for (Node other = node_first(project, node_parent(project, node)); other;
         other = node_next(project, other)) {
        const char *name = node_is(project, other, "action") ? node_get(project, other, "name") : NULL;
        if (name && strcmp(name, node_get(project, node, "name")) == 0 && !is_doomed(project, doomed, other))
            return true;
    }
    return false;
}

static void list_named(const Project *project, Node node, Nodes *named) {
    Subject subject = know_subject(project, node);
    if (subject.node && subject.name) (void)ARRAY_PUSH(named, node);
    for (Node child = node_first(project, node); child; child = node_next(project, child))
        list_named(project, child, named);
}

/* Each search reads the whole project, so many names are sought all at once. */
static void find_orphans(Project *project, const Nodes *doomed, Uses *uses) {
    Nodes named = {0};
    uint64_t sought = 0;
    for (int32_t i = 0; i < doomed->count; i++) list_named(project, doomed->items[i], &named);
    for (int32_t i = 0; i < named.count; i++) {
        Subject subject = know_subject(project, named.items[i]);
        bool singly = named.count <= MOST_SOUGHT_SINGLY;
        if (singly || !(sought >> subject.sort & 1))
            (void)know_uses(project, subject.sort, singly ? subject.name : NULL, uses);
        sought |= UINT64_C(1) << subject.sort;
    }
    int32_t kept = 0;
    for (int32_t i = 0; i < uses->list.count; i++) {
        const Use *use = &uses->list.items[i];
        if (use->target && use->role != GMT_DEFINES && !is_doomed(project, doomed, use->node) &&
            !lives_on(project, doomed, use->target))
            uses->list.items[kept++] = *use;
    }
    uses->list.count = kept;
    uses_merge(uses);
    ARRAY_FREE(&named);
}

void editor_delete(Editor *editor, const Node *nodes, int32_t count) {
    Project *project = editor_project(editor);
    Nodes doomed = nodes_sorted(nodes, count);
    Uses uses = {0};
    if (!doomed.count) return;
    find_orphans(project, &doomed, &uses);
    if (uses.list.count) {
        char title[160] = "Delete these?";
        if (count == 1 && strlen(node_label(project, *nodes)) < 100)
            (void)snprintf(title, sizeof title, "Delete %s?", node_label(project, *nodes));
        use_list_open(editor, title,
                      "These still use it. The game will not start until they are changed too.", &uses,
                      (Offer){.doomed = &doomed});
    } else {
        remove_tags(editor, &doomed);
    }
    uses_free(&uses);
    ARRAY_FREE(&doomed);
}
