/* The table of parameters. */
#include <stdio.h>

#include "base/table.h"
#include "tools/edit/inspector/row.h"

enum { MOST_LIKENESSES = 64, MOST_SHOWN = 500 };

typedef struct ParamRow {
    ParamTable *table;
    const char *name;
    gm_handle label, value, remove;
} ParamRow;

struct ParamTable {
    Editor *editor;
    Project *project;
    char *name;
    gm_handle column, list, field, add;
    Nodes nodes;
    Names names;
    ParamRow *rows; /* One for each of `names`. */
    char *to_focus; /* One that has just been added. */
};

static bool set_param(Project *project, Node node, const char *name, const char *value) {
    Node param = know_own_param(project, node, name);
    if (!value) return !param || node_remove(project, param);
    return param ? node_set(project, param, "value", value)
                 : node_add(project, node, 0, "param",
                            (const char *[]){"name", name, "value", value, NULL}) != 0;
}

static void hear_row(void *state, const char *widget, const gm_event *event) {
    const ParamRow *row = state;
    const ParamTable *table = row->table;
    bool removes = event->target == row->remove && event_is(event, "click");
    (void)widget;
    if (event_is(event, "submit")) project_seal(table->project);
    if (event->target == row->label && event_is(event, "click"))
        editor_rename(table->editor, (Subject){0, GMT_PARAMETER, row->name});
    if (!table->nodes.count || (!removes && !event_is(event, "change"))) return;
    char merge[128], *value = removes ? NULL : text_copy(event->value.text);
    (void)snprintf(merge, sizeof merge, "param %u %s", (unsigned)table->nodes.items[0], row->name);
    project_begin(table->project, removes ? "Remove a parameter" : "Set a parameter", removes ? NULL : merge);
    for (int32_t i = 0; i < table->nodes.count && (value || removes); i++)
        if (!set_param(table->project, table->nodes.items[i], row->name, value)) break;
    (void)editor_check(table->editor, project_end(table->project));
    free(value);
}

static void hear_adding(void *state, const char *widget, const gm_event *event) {
    ParamTable *table = state;
    Editor *editor = table->editor;
    (void)widget;
    if (!event_is(event, "click") && !event_is(event, "submit")) return;
    char *name = text_copy(ui_text(editor, table->field, "text"));
    if (!name || !text_is_name(name)) {
        editor_say(editor, "Type a name for the parameter: letters, digits and _, with no spaces.");
        ui_focus(editor, table->field);
        free(name);
        return;
    }
    project_begin(table->project, "Add a parameter", NULL);
    for (int32_t i = 0; i < table->nodes.count; i++)
        if (!know_param(table->project, table->nodes.items[i], name) &&
            !set_param(table->project, table->nodes.items[i], name, "0"))
            break;
    if (editor_check(editor, project_end(table->project))) ui_set_text(editor, table->field, "text", "");
    if (table->nodes.count && know_has_property(know_kind(table->project, table->nodes.items[0]), name))
        editor_say(editor, "“%s” is also a property, so scripts may not mean this by it.", name);
    free(table->to_focus);
    table->to_focus = name;
    param_table_show(table, table->nodes.items, table->nodes.count);
}

ParamTable *param_table_open(Editor *editor, gm_handle column, const char *name) {
    ParamTable *table = calloc(1, sizeof *table);
    if (!table) return NULL;
    *table = (ParamTable){.editor = editor, .project = editor_project(editor), .name = text_copy(name)};
    if (!table->name) return free(table), NULL;
    table->column = ui_add(editor, column, "<column gap='3' visible='false'/>");
    table->list = ui_add(editor, table->column, "<column gap='3'/>");
    gm_handle line = ui_add(editor, table->column, "<row gap='2'/>");
    table->field =
        ui_add(editor, line,
               "<field name='%s_new' placeholder='New parameter' grow='1' width='60' padding='3 6' "
               "tooltip='A value of your own, which scripts read as self.NAME'/>",
               name);
    table->add = ui_add(
        editor, line,
        "<tool name='%s_add' icon='plus' tooltip='Add it (Enter)' width='%d' height='26' padding='3'/>", name,
        TOOL_WIDTH);
    editor_listen(editor, line, hear_adding, table);
    return table;
}

void param_table_close(ParamTable *table) {
    if (!table) return;
    ARRAY_FREE(&table->nodes);
    names_free(&table->names);
    free(table->rows);
    free(table->to_focus);
    free(table->name);
    free(table);
}

/* A prototype's come first, so that setting one here does not move it. */
static void list_params(const Project *project, Node node, int32_t depth, Table *seen, Names *names) {
    if (!node || depth == MOST_LIKENESSES) return;
    list_params(project, know_prototype(project, node), depth + 1, seen, names);
    for (Node child = node_first(project, node); child && names->list.count < MOST_SHOWN;
         child = node_next(project, child)) {
        const char *name = node_is(project, child, "param") ? node_get(project, child, "name") : NULL;
        if (!name || table_get(seen, name) != NONE) continue;
        name = arena_text(&names->arena, name);
        if (name && table_set(seen, name, 0)) (void)ARRAY_PUSH(&names->list, name);
    }
}

static bool are_same(const Names *a, const Names *b) {
    int32_t i = 0;
    while (i < a->list.count && i < b->list.count && strcmp(a->list.items[i], b->list.items[i]) == 0) i++;
    return i == a->list.count && i == b->list.count;
}

static void build(ParamTable *table, Names names) {
    Editor *editor = table->editor;
    ui_clear(editor, table->list);
    names_free(&table->names);
    free(table->rows);
    table->rows = calloc((size_t)names.list.count + 1, sizeof *table->rows);
    table->names = names;
    if (!table->rows) names_free(&table->names);
    for (int32_t i = 0; table->rows && i < names.list.count; i++) {
        ParamRow *row = &table->rows[i];
        *row = (ParamRow){.table = table, .name = names.list.items[i]};
        gm_handle line = ui_add(editor, table->list, "<row gap='2'/>");
        const char *name = text_is_name(row->name) ? row->name : "";
        row->label =
            ui_add(editor, line,
                   "<button name='%s_name_%s' class='flat' width='%d' padding='3 0' text_align='start'/>",
                   table->name, name, LABEL_WIDTH);
        row->value = ui_add(editor, line,
                            "<field name='%s_value_%s' grow='1' width='60' padding='3 6' undoes='false'/>",
                            table->name, name);
        row->remove = ui_add(editor, ui_add(editor, line, "<row width='%d'/>", TOOL_WIDTH),
                             "<tool name='%s_remove_%s' icon='close' width='%d' height='26' padding='3'/>",
                             table->name, name, TOOL_WIDTH);
        ui_set_text(editor, row->label, "text", row->name);
        editor_listen(editor, line, hear_row, row);
    }
}

static void show_row(const ParamRow *row) {
    const ParamTable *table = row->table;
    const Project *project = table->project;
    Editor *editor = table->editor;
    Node first = table->nodes.items[0],
         inherited = know_param(project, know_prototype(project, first), row->name);
    const char *value = node_get(project, know_param(project, first, row->name), "value");
    bool any_own = false, is_mixed = false;
    for (int32_t i = 0; i < table->nodes.count; i++) {
        const char *other = node_get(project, know_param(project, table->nodes.items[i], row->name), "value");
        any_own |= know_own_param(project, table->nodes.items[i], row->name) != 0;
        is_mixed |= value && other ? strcmp(value, other) != 0 : value != other;
    }
    const char *text = any_own && !is_mixed && value ? value : "";
    if (strcmp(ui_text(editor, row->value, "text"), text) != 0) ui_set_text(editor, row->value, "text", text);
    ui_set_text(editor, row->value, "placeholder", is_mixed ? "Several" : any_own ? "" : value);
    ui_set_text(editor, row->label, "color", any_own ? "text" : "accent");
    if (any_own)
        ui_set_format(editor, row->label, "tooltip", "Rename %s, with every use", row->name);
    else
        ui_set_format(editor, row->label, "tooltip", "%s comes from the prototype %s.", row->name,
                      node_label(project, node_parent(project, inherited)));
    ui_show(editor, row->remove, any_own);
    ui_set_text(editor, row->remove, "icon", inherited ? "undo" : "close");
    ui_set_text(editor, row->remove, "tooltip", inherited ? "Reset to the prototype's" : "Remove it");
    if (!table->to_focus || strcmp(table->to_focus, row->name) != 0) return;
    ui_focus(editor, row->value);
    ui_set_number(editor, row->value, "caret", text_length(text));
    ui_set_number(editor, row->value, "anchor", 0);
}

void param_table_show(ParamTable *table, const Node *nodes, int32_t count) {
    if (!table) return;
    Table seen = {0};
    Names names = {0};
    Nodes owners = {0};
    for (int32_t i = 0; i < count; i++) {
        if (!gmt_tag_holds(node_tag(table->project, nodes[i]), "param") ||
            node_within(table->project, nodes[i], "interface"))
            continue;
        if (ARRAY_PUSH(&owners, nodes[i])) list_params(table->project, nodes[i], 0, &seen, &names);
    }
    table_free(&seen);
    ARRAY_FREE(&table->nodes);
    table->nodes = owners;
    ui_show(table->editor, table->column, owners.count > 0);
    if (are_same(&names, &table->names))
        names_free(&names);
    else
        build(table, names);
    for (int32_t i = 0; i < table->names.list.count; i++) show_row(&table->rows[i]);
    free(table->to_focus);
    table->to_focus = NULL;
}
