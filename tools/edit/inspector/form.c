#include <stdio.h>

#include "base/table.h"
#include "tools/edit/inspector/row.h"

typedef ARRAY(gmt_attribute) Attributes;

static void clear(Form *form) {
    for (int32_t i = 0; i < form->rows.count; i++) {
        names_free(&form->rows.items[i]->choices);
        buffer_free(&form->rows.items[i]->shown);
        free(form->rows.items[i]);
    }
    for (int32_t i = 0; i < form->sections.count; i++) free(form->sections.items[i]);
    form->rows.count = form->sections.count = 0;
}

void form_close(Form *form) {
    if (!form) return;
    clear(form);
    ARRAY_FREE(&form->rows);
    ARRAY_FREE(&form->sections);
    ARRAY_FREE(&form->folded);
    ARRAY_FREE(&form->nodes);
    free(form->name);
    free(form->wanted);
    free(form);
}

Form *form_open(Editor *editor, gm_handle column, const char *name, const char *attributes) {
    static const char *const seldom[] = {"Looks",    "Speech",        "Transitions",
                                         "Playback", "Shared worlds", "More"};
    Form *form = calloc(1, sizeof *form);
    if (!form) return NULL;
    *form = (Form){.editor = editor,
                   .project = editor_project(editor),
                   .column = ui_add(editor, column, "<column gap='4'/>"),
                   .name = text_copy(name),
                   .wanted = attributes ? text_copy(attributes) : NULL};
    bool ok = form->name && (form->wanted || !attributes);
    for (int32_t i = 0; ok && i < COUNT_OF(seldom); i++) ok = ARRAY_PUSH(&form->folded, seldom[i]);
    if (!ok) form_close(form);
    return ok ? form : NULL;
}

void row_begin(Row *row, const char *verb, bool merges) {
    const Form *form = row->form;
    char label[64], merge[128];
    (void)snprintf(label, sizeof label, "%s %s", verb, row->attribute.title);
    text_make_lower(label + 1);
    (void)snprintf(merge, sizeof merge, "form %s %u %d", row->attribute.name,
                   form->nodes.count ? (unsigned)form->nodes.items[0] : 0, (int)form->nodes.count);
    project_begin(form->project, label, merges ? merge : NULL);
}

void row_write(Row *row, const char *value, bool merges) {
    Form *form = row->form;
    row_begin(row, value ? "Set" : "Reset", merges);
    for (int32_t i = 0; i < form->nodes.count; i++)
        if (!node_set(form->project, form->nodes.items[i], row->attribute.name, value)) break;
    row->is_shown &= editor_check(form->editor, project_end(form->project));
}

bool row_is_stale(Row *row, const char *value) {
    if (row->is_shown && strcmp(buffer_text(&row->shown), value) == 0) return false;
    buffer_cut(&row->shown, 0);
    buffer_add(&row->shown, value);
    return row->is_shown = true;
}

const char *color_of_standing(Standing standing) {
    return standing.own && !standing.is_mixed ? "text" : "muted";
}

static Standing standing_of(const Row *row, Node node) {
    const Project *project = row->form->project;
    const char *name = row->attribute.name;
    Standing standing = {.own = node_get(project, node, name)};
    if (row->attribute.sort != GMT_NAME && strcmp(name, "like") != 0 && strcmp(name, "was") != 0)
        standing.otherwise =
            node_inherited(project, know_prototype(project, node), name, &standing.prototype);
    if (!standing.otherwise) standing.otherwise = row->attribute.usual, standing.prototype = 0;
    standing.any_own = standing.own != NULL;
    return standing;
}

static Standing standing_of_all(const Row *row) {
    const Nodes *nodes = &row->form->nodes;
    Standing all = standing_of(row, nodes->items[0]);
    for (int32_t i = 1; i < nodes->count && !(all.is_mixed && all.any_own); i++) {
        Standing each = standing_of(row, nodes->items[i]);
        all.any_own |= each.any_own;
        all.is_mixed |= strcmp(standing_value(each), standing_value(all)) != 0;
    }
    return all;
}

/* Gives whether any of the tags sets it. */
static bool show_row(Row *row) {
    Editor *editor = row->form->editor;
    Standing standing = standing_of_all(row);
    const char *from = standing.prototype ? node_label(row->form->project, standing.prototype) : NULL;
    ui_set_text(editor, row->label, "color", standing.any_own ? "text" : from ? "accent" : "muted");
    ui_set_flag(editor, row->label, "italic", standing.is_mixed);
    if (standing.is_mixed)
        ui_set_format(editor, row->label, "tooltip", "%s\nIt differs among those selected.",
                      row->attribute.help);
    else if (from && !standing.own)
        ui_set_format(editor, row->label, "tooltip", "%s\nIt comes from the prototype %s.",
                      row->attribute.help, from);
    else
        ui_set_text(editor, row->label, "tooltip", row->attribute.help);
    ui_show(editor, row->reset,
            standing.any_own && !row->attribute.required && row->attribute.sort != GMT_NAME);
    ui_set_format(editor, row->reset, "tooltip", "Reset to %s%s", from ? "that of " : "the default",
                  from ? from : "");
    row->control->show(row, standing);
    return standing.any_own;
}

static void hear_row(void *state, const char *widget, const gm_event *event) {
    Row *row = state;
    (void)widget;
    if (event->target != row->reset) {
        row->control->hear(row, event);
    } else if (event_is(event, "click")) {
        row->is_shown = false;
        row_write(row, NULL, false);
    }
}

static int32_t folded_index(const Form *form, const char *title) {
    for (int32_t i = 0; i < form->folded.count; i++)
        if (strcmp(form->folded.items[i], title) == 0) return i;
    return -1;
}

static void show_section(const Section *section) {
    bool open = folded_index(section->form, section->title) < 0;
    ui_show(section->form->editor, section->body, open);
    ui_show(section->form->editor, section->note, !open);
    ui_set_text(section->form->editor, section->arrow, "icon", open ? "unfolded" : "folded");
}

static void hear_section(void *state, const char *widget, const gm_event *event) {
    Section *section = state;
    Form *form = section->form;
    int32_t index = folded_index(form, section->title);
    (void)widget;
    if (!event_is(event, "click")) return;
    if (index >= 0)
        form->folded.items[index] = form->folded.items[--form->folded.count];
    else if (!ARRAY_PUSH(&form->folded, section->title))
        return;
    show_section(section);
}

static Section *section_for(Form *form, const char *title) {
    Editor *editor = form->editor;
    Section *section = form->sections.count ? form->sections.items[form->sections.count - 1] : NULL;
    if (section && strcmp(section->title, title) == 0) return section;
    section = calloc(1, sizeof *section);
    if (!section || !ARRAY_PUSH(&form->sections, section)) return free(section), NULL;
    char name[32];
    (void)snprintf(name, sizeof name, "%.*s", (int)strcspn(title, " "), title);
    text_make_lower(name);
    *section = (Section){.form = form, .title = title};
    section->heading =
        ui_add(editor, form->column,
               "<button name='%s_section_%s' class='flat' padding='4 0' gap='4' text_align='start'/>",
               form->name, name);
    gm_handle line = ui_add(editor, section->heading, "<row gap='6' grow='1' place='fill'/>");
    section->arrow = ui_add(editor, line, "<icon icon='folded' align='center' color='muted'/>");
    ui_set_text(editor, ui_add(editor, line, "<label bold='true' wrap='false'/>"), "text", title);
    section->note = ui_add(editor, line, "<label class='muted' wrap='false'/>");
    section->body = ui_add(editor, form->column, "<column gap='3'/>");
    editor_listen(editor, section->heading, hear_section, section);
    show_section(section);
    return section;
}

static void add_row(Form *form, const gmt_attribute *attribute) {
    Editor *editor = form->editor;
    Row *row = calloc(1, sizeof *row);
    if (!row || !ARRAY_PUSH(&form->rows, row)) {
        free(row);
        return;
    }
    char name[128];
    (void)snprintf(name, sizeof name, "%s_%s", form->name, attribute->name);
    *row = (Row){.form = form, .attribute = *attribute, .control = control_for(attribute)};
    row->section = form->wanted ? NULL : section_for(form, attribute->group);
    row->line = ui_add(editor, row->section ? row->section->body : form->column, "<row gap='2'/>");
    row->label = ui_add(editor, row->line, "<label name='%s_label' width='%d' align='start' padding='4 0'/>",
                        name, LABEL_WIDTH);
    ui_set_text(editor, row->label, "text", attribute->title);
    row->cell = ui_add(editor, row->line, "<column grow='1' width='60' gap='3'/>");
    row->control->build(row, name);
    row->reset =
        ui_add(editor, ui_add(editor, row->line, "<row width='%d' align='start'/>", TOOL_WIDTH),
               "<tool name='%s_reset' icon='undo' width='%d' height='26' padding='3'/>", name, TOOL_WIDTH);
    editor_listen(editor, row->line, hear_row, row);
}

/* An image has one of several forms, and the attributes of the others would be faults. */
static bool suits_form(const Form *form, const gmt_attribute *attribute) {
    Node node = form->nodes.items[0];
    const char *name = attribute->name;
    if (node_get(form->project, node, name) || !node_is(form->project, node, "image")) return true;
    bool has_file = node_get(form->project, node, "file"), has_mask = node_get(form->project, node, "mask"),
         is_cut = node_get(form->project, node, "from");
    if (strcmp(name, "at") == 0) return has_mask;
    if (strcmp(name, "size") == 0) return !has_file && !is_cut;
    if (strcmp(name, "grid") == 0) return has_file || (is_cut && !has_mask);
    if (strcmp(name, "key") == 0 || strcmp(name, "compressed") == 0) return has_file;
    return strcmp(attribute->group, "Source") != 0;
}

static void list_wanted(const Form *form, Attributes *attributes) {
    for (const char *at = form->wanted; *(at += strspn(at, " ")); at += strcspn(at, " ")) {
        char name[64];
        (void)snprintf(name, sizeof name, "%.*s", (int)strcspn(at, " "), at);
        if (attributes->count < attributes->capacity)
            attributes->count += know_attribute(form->project, form->nodes.items[0], name,
                                                &attributes->items[attributes->count]);
    }
}

/* Keeps those that another tag has too, with the same meaning. */
static void keep_shared(const Form *form, Node node, Attributes *attributes) {
    int32_t kept = 0;
    for (int32_t i = 0; i < attributes->count; i++) {
        gmt_attribute other;
        if (know_attribute(form->project, node, attributes->items[i].name, &other) &&
            other.sort == attributes->items[i].sort)
            attributes->items[kept++] = attributes->items[i];
    }
    attributes->count = kept;
}

static void list_attributes(const Form *form, Attributes *attributes) {
    const Nodes *nodes = &form->nodes;
    if (!nodes->count || !ARRAY_RESERVE(attributes, GMT_MOST_ATTRIBUTES)) return;
    if (form->wanted)
        list_wanted(form, attributes);
    else
        attributes->count =
            know_attributes(form->project, nodes->items[0], attributes->items, GMT_MOST_ATTRIBUTES);
    Table kinds = {0};
    for (int32_t i = 1; i < nodes->count; i++) {
        char kind[128];
        (void)snprintf(kind, sizeof kind, "%s %s", node_tag(form->project, nodes->items[i]),
                       know_kind(form->project, nodes->items[i]));
        if (table_get(&kinds, kind) == NONE) keep_shared(form, nodes->items[i], attributes);
        (void)table_set(&kinds, kind, 0);
    }
    table_free(&kinds);
    int32_t kept = 0;
    for (int32_t i = 0; i < attributes->count; i++) {
        const gmt_attribute *each = &attributes->items[i];
        if (suits_form(form, each) && (nodes->count == 1 || strcmp(each->name, "name") != 0))
            attributes->items[kept++] = *each;
    }
    attributes->count = kept;
}

static bool has_rows_for(const Form *form, const Attributes *attributes) {
    if (attributes->count != form->rows.count) return false;
    for (int32_t i = 0; i < attributes->count; i++) {
        const gmt_attribute *a = &attributes->items[i], *b = &form->rows.items[i]->attribute;
        if (strcmp(a->name, b->name) != 0 || a->help != b->help || a->required != b->required) return false;
    }
    return true;
}

/* Gives whether they are other tags than before. */
static bool take_nodes(Form *form, const Node *nodes, int32_t count) {
    int32_t kept = 0;
    bool differs = false;
    if (!ARRAY_RESERVE(&form->nodes, count)) count = 0;
    for (int32_t i = 0; i < count; i++) {
        if (!node_exists(form->project, nodes[i])) continue;
        differs |= kept >= form->nodes.count || form->nodes.items[kept] != nodes[i];
        form->nodes.items[kept++] = nodes[i];
    }
    differs |= kept != form->nodes.count;
    form->nodes.count = kept;
    return differs;
}

void form_show(Form *form, const Node *nodes, int32_t count) {
    if (!form) return;
    bool differs = take_nodes(form, nodes, count);
    Attributes attributes = {0};
    list_attributes(form, &attributes);
    if (!has_rows_for(form, &attributes)) {
        ui_clear(form->editor, form->column);
        clear(form);
        for (int32_t i = 0; i < attributes.count; i++) add_row(form, &attributes.items[i]);
    }
    ARRAY_FREE(&attributes);
    for (int32_t i = 0, set = 0; i < form->rows.count; i++) {
        Row *row = form->rows.items[i];
        row->is_shown &= !differs;
        if (i && form->rows.items[i - 1]->section != row->section) set = 0;
        set += show_row(row);
        if (row->section && set) ui_set_format(form->editor, row->section->note, "text", "%d set", (int)set);
        if (row->section && !set) ui_set_text(form->editor, row->section->note, "text", "");
    }
}
