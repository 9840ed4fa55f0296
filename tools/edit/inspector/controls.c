/* The controls for text, truths, choices, names and files. */
#include <stdio.h>

#include "tools/edit/inspector/row.h"

static void build_text(Row *row, const char *name) {
    bool is_long = strcmp(row->attribute.name, "description") == 0;
    row->inputs[0] = ui_add(row->form->editor, row->cell, "<%s name='%s' padding='3 6' undoes='false'/>",
                            is_long ? "textarea rows='4'" : "field", name);
}

static void show_text(Row *row, Standing standing) {
    Editor *editor = row->form->editor;
    const char *text = standing.own && !standing.is_mixed ? standing.own : "",
               *otherwise = standing.otherwise;
    if (!*otherwise && strcmp(row->attribute.name, "title") == 0)
        otherwise = node_get(row->form->project, row->form->nodes.items[0], "name");
    if (row_is_stale(row, text)) {
        ui_set_text(editor, row->inputs[0], "text", text);
        ui_set_number(editor, row->inputs[0], "caret", 0);
    }
    ui_set_text(editor, row->inputs[0], "placeholder", standing.is_mixed ? "Several" : otherwise);
}

static void hear_text(Row *row, const gm_event *event) {
    if (event_is(event, "submit")) project_seal(row->form->project);
    if (!event_is(event, "change") || event->value.type != GM_VALUE_TEXT) return;
    (void)row_is_stale(row, event->value.text);
    const char *text = buffer_text(&row->shown);
    row_write(row, *text || row->attribute.required ? text : NULL, true);
}

static void build_truth(Row *row, const char *name) {
    row->inputs[0] =
        ui_add(row->form->editor, row->cell, "<checkbox name='%s' color='muted' min_height='26'/>", name);
}

static void show_truth(Row *row, Standing standing) {
    bool truth = false;
    (void)gmt_read_truth(standing_value(standing), &truth);
    ui_set_flag(row->form->editor, row->inputs[0], "value", truth && !standing.is_mixed);
    ui_set_text(row->form->editor, row->inputs[0], "text", standing.is_mixed ? "Several" : "");
}

static void hear_truth(Row *row, const gm_event *event) {
    if (event_is(event, "change")) row_write(row, event->value.boolean ? "true" : "false", false);
}

static void build_choice(Row *row, const char *name) {
    Editor *editor = row->form->editor;
    gm_handle line = ui_add(editor, row->cell, "<row gap='2'/>");
    row->inputs[0] = ui_add(editor, line, "<dropdown name='%s' grow='1' width='40' padding='3 6'/>", name);
    if (row->attribute.sort != GMT_CHOICE)
        row->tool =
            ui_add(editor, line, "<tool name='%s_go' icon='link' width='%d' height='26' padding='3'/>", name,
                   TOOL_WIDTH);
}

/* NULL stands for no attribute. */
static void add_choice(Row *row, const char *choice, size_t length) {
    char *copy = choice ? arena_alloc(&row->choices.arena, length + 1, 1) : NULL;
    if (copy) memcpy(copy, choice, length);
    if (copy || !choice) (void)ARRAY_PUSH(&row->choices.list, copy);
}

static void list_choices(Row *row) {
    const gmt_attribute *attribute = &row->attribute;
    Form *form = row->form;
    names_free(&row->choices);
    if (!attribute->required) add_choice(row, NULL, 0);
    for (const char *at = attribute->choices; *(at += strspn(at, " ")); at += strcspn(at, " "))
        add_choice(row, at, strcspn(at, " "));
    if (attribute->sort == GMT_OBJECT) add_choice(row, "player", strlen("player"));
    if (attribute->sort != GMT_CHOICE)
        (void)know_names(form->project, attribute->sort, form->nodes.items[0], &row->choices);
    /* Nothing is made from itself, and only the player's name can say its page. */
    const char *own = node_get(form->project, form->nodes.items[0], "name");
    bool is_own_sort = attribute->sort == GMT_IMAGE
                           ? node_is(form->project, form->nodes.items[0], "image")
                           : attribute->sort == GMT_PROTOTYPE || attribute->sort == GMT_OBJECT;
    int32_t kept = 0;
    for (int32_t i = 0; i < row->choices.list.count; i++) {
        const char *choice = row->choices.list.items[i];
        if (choice && own && is_own_sort && strcmp(choice, own) == 0) continue;
        if (!choice || attribute->sort != GMT_OBJECT || !strchr(choice, ' '))
            row->choices.list.items[kept++] = choice;
    }
    row->choices.list.count = kept;
}

static Node meaning_of(Row *row, const char *name) {
    return *name ? know_meaning(row->form->project, row->attribute.sort, name, row->form->nodes.items[0]) : 0;
}

static void show_choice(Row *row, Standing standing) {
    Editor *editor = row->form->editor;
    Items items = {0};
    Buffer text = {0};
    int32_t chosen = -1;
    list_choices(row);
    for (int32_t i = 0; i < row->choices.list.count; i++) {
        const char *choice = row->choices.list.items[i];
        buffer_cut(&text, 0);
        if (!choice && *standing.otherwise)
            buffer_format(&text, "(%s)", standing.otherwise);
        else
            buffer_add(&text, choice ? choice : "None");
        items_add_text(&items, buffer_text(&text));
        if (!standing.is_mixed &&
            (choice && standing.own ? strcmp(choice, standing.own) == 0 : choice == standing.own))
            chosen = i;
    }
    if (chosen < 0) {
        chosen = items.values.count;
        items_add_text(&items, standing.is_mixed ? "Several" : standing.own ? standing.own : "");
    }
    ui_set_items(editor, row->inputs[0], "items", &items);
    ui_set_number(editor, row->inputs[0], "value", chosen);
    Node meaning = row->tool && !standing.is_mixed ? meaning_of(row, standing_value(standing)) : 0;
    bool is_missing = row->tool && !meaning && !standing.is_mixed && chosen >= row->choices.list.count;
    ui_set_text(editor, row->inputs[0], "color", is_missing ? "danger" : color_of_standing(standing));
    ui_show(editor, row->tool, meaning != 0);
    ui_set_format(editor, row->tool, "tooltip", "Go to %s", standing_value(standing));
    buffer_free(&text);
}

static void hear_choice(Row *row, const gm_event *event) {
    Form *form = row->form;
    int32_t index = (int32_t)event->value.number;
    if (event_is(event, "change") && index >= 0 && index < row->choices.list.count) {
        row_write(row, row->choices.list.items[index], false);
    } else if (event_is(event, "click") && event->target == row->tool) {
        const char *name = node_inherited(form->project, form->nodes.items[0], row->attribute.name, NULL);
        if (name && meaning_of(row, name)) editor_show(form->editor, meaning_of(row, name), NULL);
    }
}

/* Names and files change through dialogs, since half of one would mean nothing. */
static void build_button(Row *row, const char *name) {
    Editor *editor = row->form->editor;
    bool is_file = row->attribute.sort == GMT_FILE;
    row->inputs[0] =
        ui_add(editor, row->cell, "<button name='%s' padding='3 6' gap='6' text_align='start'/>", name);
    (void)ui_add(editor, row->inputs[0], "<icon icon='%s'/>", is_file ? "folder" : "pencil");
    ui_set_text(editor, row->inputs[0], "tooltip",
                is_file ? "Choose a file" : "Rename it, with every use (F2)");
}

static void show_button(Row *row, Standing standing) {
    const char *text = standing.is_mixed ? "Several" : standing_value(standing), *slash = strrchr(text, '/');
    ui_set_text(row->form->editor, row->inputs[0], "text", slash ? slash + 1 : *text ? text : "None");
    ui_set_text(row->form->editor, row->inputs[0], "color", color_of_standing(standing));
    if (slash) ui_set_text(row->form->editor, row->inputs[0], "tooltip", text);
}

static void take_file(void *state, const char *path) {
    Form *form = state;
    Project *project = form->project;
    if (!form->nodes.count) return;
    const char *tag = node_tag(project, form->nodes.items[0]);
    const char *folder = strcmp(form->asking, "map") == 0                         ? "maps"
                         : strcmp(form->asking, "script") == 0                    ? "scripts"
                         : strcmp(tag, "font") == 0                               ? "fonts"
                         : strcmp(tag, "sound") == 0 || strcmp(tag, "voice") == 0 ? "sounds"
                                                                                  : "pictures";
    project_begin(project, "Choose a file", NULL);
    const File *file = project_import(project, path, folder);
    for (int32_t i = 0; file && i < form->nodes.count; i++) {
        const char *written = node_path_to(project, form->nodes.items[i], file);
        if (!written || !node_set(project, form->nodes.items[i], form->asking, written)) break;
    }
    (void)editor_check(form->editor, project_end(project) && file);
}

static void hear_button(Row *row, const gm_event *event) {
    Form *form = row->form;
    char endings[sizeof row->attribute.choices];
    if (!event_is(event, "click")) return;
    if (row->attribute.sort != GMT_FILE) {
        editor_rename(form->editor, know_subject(form->project, form->nodes.items[0]));
        return;
    }
    memcpy(endings, row->attribute.choices, sizeof endings);
    for (char *at = endings; (at = strchr(at, ' ')) != NULL;) *at = '|';
    form->asking = row->attribute.name;
    editor_ask_file(form->editor, row->attribute.title, endings, take_file, form);
}

const Control *control_for(const gmt_attribute *attribute) {
    static const Control text = {build_text, show_text, hear_text},
                         truth = {build_truth, show_truth, hear_truth},
                         choice = {build_choice, show_choice, hear_choice},
                         button = {build_button, show_button, hear_button};
    if (attribute->sort == GMT_FILE || strcmp(attribute->name, "name") == 0) return &button;
    switch (attribute->sort) {
    case GMT_TRUTH: return &truth;
    case GMT_NUMBER:
    case GMT_WHOLE:
    case GMT_POINT:
    case GMT_SIZE:
    case GMT_RECT: return &numbers_control;
    case GMT_COLOR: return &color_control;
    case GMT_CHOICE: return &choice;
    case GMT_OBJECTS:
    case GMT_MESSAGE: return &text;
    default: return attribute->sort > GMT_NAME ? &choice : &text;
    }
}
