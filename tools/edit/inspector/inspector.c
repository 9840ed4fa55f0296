/* The column on the right, which shows the selection. */
#include <stdio.h>

#include "tools/edit/inspector/row.h"

typedef struct Inspector {
    Editor *editor;
    gm_handle head, icon, title, kind, kinds, find, scroll, params_heading, note, blank;
    char last_tag[64];
    Form *form;
    ParamTable *params;
} Inspector;

/* One that is like a prototype has that one's kind, and what is carried is changed in the item editor. */
static void show_kind(Inspector *self, Node node) {
    const Project *project = editor_project(self->editor);
    bool free_to_change = node_is_object(project, node) && !node_get(project, node, "like") &&
                          node_is(project, node_parent(project, node), "page");
    ui_show(self->editor, self->kinds, free_to_change);
    for (int32_t i = 0; gmt_kind(i); i++)
        if (node_is(project, node, gmt_kind(i))) ui_set_number(self->editor, self->kinds, "value", i);
}

static void hear(void *state, const char *widget, const gm_event *event) {
    Inspector *inspector = state;
    Editor *editor = inspector->editor;
    Project *project = editor_project(editor);
    Node root = project_root(project);
    if (event_is(event, "change") && event->target == inspector->kinds) {
        const char *kind = gmt_kind((int32_t)event->value.number);
        if (kind) (void)editor_check(editor, know_set_kind(project, editor_current(editor), kind));
        show_kind(inspector, editor_current(editor));
    }
    if (!event_is(event, "click")) return;
    if (strcmp(widget, "inspector_uses") == 0)
        editor_find_uses(editor, know_subject(project, editor_current(editor)));
    if (strcmp(widget, "inspector_game") == 0) editor_select(editor, &root, 1);
    if (strcmp(widget, "inspector_markup") == 0)
        editor_reveal(editor, node_location(project, editor_current(editor)));
}

static void close_pane(void *state) {
    Inspector *inspector = state;
    form_close(inspector->form);
    param_table_close(inspector->params);
    free(inspector);
}

static void *open_pane(Editor *editor, gm_handle column) {
    Inspector *self = calloc(1, sizeof *self);
    if (!self) return NULL;
    self->editor = editor;
    self->head = ui_add(editor, column, "<row gap='8' padding='6 6 6 10'/>");
    self->icon = ui_add(editor, self->head, "<icon icon='game' align='center'/>");
    gm_handle words = ui_add(editor, self->head, "<column gap='0' grow='1' width='60'/>");
    self->title = ui_add(editor, words, "<label name='inspector_subject' bold='true' wrap='false'/>");
    self->kind = ui_add(editor, words, "<label name='inspector_about' class='muted' wrap='false'/>");
    self->kinds =
        ui_add(editor, self->head,
               "<dropdown name='inspector_object_kind' width='96' align='center' "
               "tooltip='What it is. An item can be picked up, and a character walks and talks.'/>");
    Items kinds = {0};
    for (int32_t i = 0; gmt_kind(i); i++) items_add_text(&kinds, gmt_kind(i));
    ui_set_items(editor, self->kinds, "items", &kinds);
    self->find = ui_add(editor, self->head,
                        "<tool name='inspector_uses' icon='search' tooltip='Find its uses' align='center'/>");
    self->scroll = ui_add(editor, column, "<scroll grow='1' height='60' padding='0 10 12 10' gap='4'/>");
    self->form = form_open(editor, self->scroll, "inspector", NULL);
    self->params_heading =
        ui_add(editor, self->scroll, "<label text='Parameters' bold='true' padding='6 0 2 0'/>");
    self->params = param_table_open(editor, self->scroll, "inspector_param");
    self->note = ui_add(editor, self->scroll,
                        "<column gap='8'><label class='muted' text='This is written as text.'/>"
                        "<button name='inspector_markup' text='Show the text'/></column>");
    self->blank = ui_add(editor, column,
                         "<column class='blank' grow='1'><label class='muted' text_align='center' "
                         "text='Select something to see its properties.'/>"
                         "<button name='inspector_game' text='Game settings' align='center'/></column>");
    editor_listen(editor, column, hear, self);
    if (self->form && self->params) return self;
    close_pane(self);
    return NULL;
}

static void show_head(Inspector *self, Node node, int32_t count) {
    Editor *editor = self->editor;
    const Project *project = editor_project(editor);
    Node holder = node_parent(project, node);
    const char *tag = node_tag(project, node);
    ui_set_text(editor, self->icon, "icon", count > 1 ? "layers" : icon_of_tag(tag));
    ui_show(editor, self->find, count == 1 && know_subject(project, node).name);
    show_kind(self, count == 1 ? node : 0);
    if (count > 1) {
        ui_set_format(editor, self->title, "text", "%d selected", (int)count);
        ui_set_text(editor, self->kind, "text", "What they have in common");
        return;
    }
    ui_set_text(editor, self->title, "text", node_label(project, node));
    if (node_is(project, node, "prototype"))
        ui_set_format(editor, self->kind, "text", "%s prototype", know_kind(project, node));
    else if (ui_flag(editor, self->kinds, "visible"))
        ui_set_format(editor, self->kind, "text", "on %s", node_label(project, holder));
    else if (holder && holder != project_root(project))
        ui_set_format(editor, self->kind, "text", "%s %s %s", tag,
                      node_is(project, holder, "page") ? "on" : "of", node_label(project, holder));
    else
        ui_set_text(editor, self->kind, "text", tag);
}

static void refresh(void *state) {
    Inspector *self = state;
    Editor *editor = self->editor;
    const Project *project = editor_project(editor);
    int32_t count;
    const Node *nodes = editor_selection(editor, &count);
    Node node = count ? nodes[0] : 0;
    ui_show(editor, self->head, node);
    ui_show(editor, self->scroll, node);
    ui_show(editor, self->blank, !node);
    if (strcmp(self->last_tag, node_tag(project, node)) != 0)
        ui_set_number(editor, self->scroll, "scroll_y", 0);
    (void)snprintf(self->last_tag, sizeof self->last_tag, "%s", node_tag(project, node));
    if (node) show_head(self, node, count);
    form_show(self->form, nodes, count);
    param_table_show(self->params, nodes, count);
    ui_show(editor, self->params_heading,
            gmt_tag_holds(node_tag(project, node), "param") && !node_within(project, node, "interface"));
    ui_show(editor, self->note, count == 1 && !self->form->rows.count);
}

const Pane inspector_pane = {
    .name = "inspector", .title = "Inspector", .open = open_pane, .close = close_pane, .refresh = refresh};
