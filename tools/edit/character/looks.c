#include <libgame-tools/pose.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "tools/edit/character/sections.h"
#include "tools/edit/inspector/inspector.h"
#include "tools/edit/widgets.h"

enum { SQUARE_FACINGS = 4, MOST_ACTIONS = 64 };

static const struct {
    const char *name, *title;
} facings[] = {{"down", "Down"},   {"left", "Left"},    {"right", "Right"}, {"up", "Up"},
               {"down_left", "↙"}, {"down_right", "↘"}, {"up_left", "↖"},   {"up_right", "↗"}};

typedef struct Cell {
    gm_handle button, picture;
    int32_t action, facing, frame;
} Cell;

struct Looks {
    Editor *editor;
    Form *form;
    gm_handle large, caption, table, edit;
    Node character, image;
    uint64_t revision;
    Names actions;
    ARRAY(Cell) cells;
    int32_t chosen, large_frame;
    double seconds;
};

static bool pose_of(const Looks *looks, int32_t action, int32_t facing, gmt_pose *pose) {
    Project *project = editor_project(looks->editor);
    gm_handle game = preview_game(project);
    return gmt_image_get_pose(editor_engine(looks->editor), game, preview_handle(project, looks->image),
                              looks->actions.list.items[action], facings[facing].name,
                              (int64_t)(looks->seconds * GM_TICKS_A_SECOND), pose) == GM_OK;
}

static void show_frame(const Looks *looks, gm_handle widget, int32_t *shown, int32_t frame) {
    if (*shown == frame) return;
    *shown = frame;
    ui_set_picture(looks->editor, widget, "image",
                   preview_frame(editor_project(looks->editor), looks->image, frame));
}

double looks_advance(Looks *looks, double seconds) {
    int64_t soonest = 0;
    looks->seconds += seconds;
    for (int32_t i = 0; i < looks->cells.count; i++) {
        Cell *cell = &looks->cells.items[i];
        gmt_pose pose;
        if (!pose_of(looks, cell->action, cell->facing, &pose)) continue;
        show_frame(looks, cell->picture, &cell->frame, pose.frame);
        if (i == looks->chosen) show_frame(looks, looks->large, &looks->large_frame, pose.frame);
        if (pose.lasts && (!soonest || pose.lasts < soonest)) soonest = pose.lasts;
    }
    if (!looks->cells.count) show_frame(looks, looks->large, &looks->large_frame, 0);
    return soonest ? (double)soonest / GM_TICKS_A_SECOND : -1;
}

static void choose(Looks *looks, int32_t index) {
    looks->chosen = index < looks->cells.count ? index : 0;
    for (int32_t i = 0; i < looks->cells.count; i++) {
        const Cell *cell = &looks->cells.items[i];
        ui_set_text(looks->editor, cell->button, "class", i == looks->chosen ? "primary" : "");
        if (i == looks->chosen)
            ui_set_format(looks->editor, looks->caption, "text", "%s, facing %s",
                          looks->actions.list.items[cell->action], facings[cell->facing].name);
    }
    (void)looks_advance(looks, 0);
}

static void list_actions(Looks *looks) {
    const Project *project = editor_project(looks->editor);
    names_free(&looks->actions);
    for (Node node = node_first(project, looks->image); node; node = node_next(project, node)) {
        const char *name = node_is(project, node, "action") ? node_get(project, node, "name") : NULL;
        for (int32_t i = 0; name && i < looks->actions.list.count; i++)
            if (!strcmp(looks->actions.list.items[i], name)) name = NULL;
        name = name ? arena_text(&looks->actions.arena, name) : NULL;
        if (name && (looks->actions.list.count == MOST_ACTIONS || !ARRAY_PUSH(&looks->actions.list, name)))
            return;
    }
}

/* Diagonals get columns if some action has frames of its own for one. */
static int32_t count_facings(const Looks *looks) {
    for (int32_t action = 0; action < looks->actions.list.count; action++) {
        gmt_pose poses[COUNT_OF(facings)] = {0};
        for (int32_t i = 0; i < COUNT_OF(facings); i++) {
            bool own = pose_of(looks, action, i, &poses[i]) && i >= SQUARE_FACINGS;
            for (int32_t k = 0; k < SQUARE_FACINGS; k++) own &= poses[k].action != poses[i].action;
            if (own) return COUNT_OF(facings);
        }
    }
    return SQUARE_FACINGS;
}

static void add_cell(Looks *looks, gm_handle grid, int32_t action, int32_t facing) {
    Editor *editor = looks->editor;
    gmt_pose pose = {0};
    (void)pose_of(looks, action, facing, &pose);
    Cell cell = {ui_add(editor, grid, "<button padding='3' align='start'/>"), 0, action, facing, -1};
    cell.picture =
        ui_add(editor, cell.button, "<picture width='44' height='48' passive='true' opacity='%s'/>",
               pose.suits ? "1" : "0.35");
    ui_set_format(editor, cell.button, "name", "character_%s_%s", looks->actions.list.items[action],
                  facings[facing].name);
    if (!pose.suits)
        ui_set_text(editor, cell.button, "tooltip", "It has none for this facing, so the nearest is shown");
    (void)ARRAY_PUSH(&looks->cells, cell);
}

static void build_table(Looks *looks) {
    Editor *editor = looks->editor;
    ui_clear(editor, looks->table);
    looks->cells.count = 0;
    looks->large_frame = -1;
    list_actions(looks);
    ui_set_text(editor, looks->caption, "text", "");
    ui_enable(editor, looks->edit, looks->image);
    if (!looks->actions.list.count) {
        ui_label(editor, looks->table,
                 looks->image
                     ? "Its picture has no actions yet. Give it one called walk, and one called stand."
                     : "It is not drawn yet. Choose an image above, or drop a picture here.",
                 "muted");
        return;
    }
    int32_t count = count_facings(looks);
    gm_handle grid =
        ui_add(editor, looks->table, "<grid columns='%d' gap='4' align='start'><label/></grid>", count + 1);
    for (int32_t i = 0; i < count; i++)
        ui_add(editor, grid, "<label text='%s' class='muted' text_align='center'/>", facings[i].title);
    for (int32_t action = 0; action < looks->actions.list.count; action++) {
        gm_handle label = ui_add(editor, grid, "<label align='center' min_width='56' wrap='false'/>");
        ui_set_text(editor, label, "text", looks->actions.list.items[action]);
        for (int32_t i = 0; i < count; i++) add_cell(looks, grid, action, i);
    }
}

void looks_show(Looks *looks, Node character) {
    Project *project = editor_project(looks->editor);
    form_show(looks->form, &character, character != 0);
    if (looks->character == character && looks->revision == project_revision(project)) return;
    looks->character = character;
    looks->revision = project_revision(project);
    looks->image = cast_image(project, character);
    build_table(looks);
    choose(looks, looks->chosen);
}

/* The <action> that the chosen cell shows, or else the image. */
static Node chosen_tag(const Looks *looks) {
    const Project *project = editor_project(looks->editor);
    const Cell *cell = looks->cells.count ? &looks->cells.items[looks->chosen] : NULL;
    gmt_pose pose;
    if (!cell || !pose_of(looks, cell->action, cell->facing, &pose)) return looks->image;
    for (Node node = node_first(project, looks->image); node; node = node_next(project, node))
        if (node_is(project, node, "action") && !pose.action--) return node;
    return looks->image;
}

static void hear(void *state, const char *widget, const gm_event *event) {
    Looks *looks = state;
    (void)widget;
    if (strcmp(event->name, "click") != 0) return;
    if (event->target == looks->edit) editor_show(looks->editor, chosen_tag(looks), &animation_pane);
    for (int32_t i = 0; i < looks->cells.count; i++)
        if (event->target == looks->cells.items[i].button) choose(looks, i);
}

Looks *looks_open(Editor *editor, gm_handle column) {
    Looks *looks = calloc(1, sizeof *looks);
    if (!looks) return NULL;
    looks->editor = editor;
    gm_handle all = ui_add(editor, column, "<scroll grow='1' padding='12' gap='10'/>");
    gm_handle top = ui_add(editor, all, "<row gap='16'/>"), left = ui_add(editor, top, "<column gap='4'/>");
    looks->large =
        ui_add(editor, left,
               "<picture name='character_preview' width='176' height='176' fill='#3a3f4b' radius='6' "
               "padding='8' filter='pixels'/>");
    looks->caption = ui_add(editor, left, "<label class='muted' text_align='center'/>");
    looks->form = form_open(editor, ui_add(editor, top, "<column grow='1'/>"), "character",
                            "title image portrait speed scale radius");
    gm_handle heading =
        ui_add(editor, all,
               "<row><label text='Actions' wrap='false' class='section' grow='1' align='center'/></row>");
    looks->edit = ui_button(editor, heading, "character_animate", "animation", "Edit the animation");
    looks->table = ui_add(editor, all, "<column/>");
    editor_listen(editor, all, hear, looks);
    return looks;
}

void looks_close(Looks *looks) {
    if (!looks) return;
    form_close(looks->form);
    names_free(&looks->actions);
    ARRAY_FREE(&looks->cells);
    free(looks);
}
