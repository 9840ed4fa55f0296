/* Paints the ground of a page's walk cells. */
#include <math.h>
#include <string.h>

#include "base/limits.h"
#include "base/text.h"
#include "tools/edit/ground/tools.h"
#include "tools/edit/ground/walk_cells.h"
#include "tools/edit/widgets.h"

enum { SWATCH = 16, SWATCHES_ACROSS = 16 };

typedef struct WalkTool {
    SceneEditor *scene;
    Editor *editor;
    Painter painter;
    Cells cells;
    int32_t side, ground, ground_count;
    gm_handle list, side_field, note, swatches;
} WalkTool;

static void choose_ground(WalkTool *tool, int32_t ground) {
    tool->ground = clamp32(ground, 0, max32(0, tool->ground_count - 1));
    if (cells_make(&tool->painter.stamp, (Rect){0, 0, 1, 1}))
        *tool->painter.stamp.values = (uint32_t)tool->ground;
    ui_set_number(tool->editor, tool->list, "value", tool->ground);
}

static void list_grounds(WalkTool *tool) {
    Editor *editor = tool->editor;
    Items names = {0}, icons = {0};
    gmt_ground_info ground;
    int32_t i = 0;
    for (; ground_get(editor, i, &ground); i++) {
        Buffer text = {0};
        buffer_format(&text, "%s%s", ground.name, ground.blocks ? " (blocks)" : "");
        items_add_text(&names, buffer_text(&text));
        buffer_free(&text);
        items_add_number(&icons, i);
        gm_rect swatch = {i % SWATCHES_ACROSS * SWATCH + 1, i / SWATCHES_ACROSS * SWATCH + 1, SWATCH - 2,
                          SWATCH - 2};
        (void)gm_picture_fill(editor_engine(editor), tool->swatches, &swatch,
                              0xff000000 | ground_tint(editor, i));
    }
    tool->ground_count = i;
    ui_set_items(editor, tool->list, "items", &names);
    ui_set_items(editor, tool->list, "icons", &icons);
    if (i) choose_ground(tool, tool->ground);
}

/* Another page that the same picture serves. */
static Node sharer(Project *project, Node walk) {
    Nodes walks = {0};
    File *file = node_file(project, walk, "file");
    Node page = 0;
    (void)project_list(project, "walk", &walks);
    for (int32_t i = 0; file && i < walks.count; i++)
        if (walks.items[i] != walk && node_get(project, walks.items[i], "file") &&
            node_file(project, walks.items[i], "file") == file)
            page = node_parent(project, walks.items[i]);
    ARRAY_FREE(&walks);
    return page;
}

static void show_note(WalkTool *tool) {
    Project *project = editor_project(tool->editor);
    Node page = scene_page(tool->scene), walk = node_child(project, page, "walk");
    Node other = node_get(project, walk, "file") ? sharer(project, walk) : 0;
    bool from_map = !walk && node_get(project, page, "map");
    if (other)
        ui_set_format(tool->editor, tool->note, "text",
                      "The page %s shares these cells, and changes with them.", node_label(project, other));
    else
        ui_set_text(
            tool->editor, tool->note, "text",
            "These cells come from the map. Once you paint here they are the page's own, and no longer "
            "follow its tiles.");
    ui_show(tool->editor, tool->note, other || from_map);
}

static void refresh(void *state) {
    WalkTool *tool = state;
    if (tool->painter.down) return;
    if (walk_read(tool->editor, scene_page(tool->scene), &tool->cells, &tool->side))
        ui_set_number(tool->editor, tool->side_field, "value", tool->side);
    list_grounds(tool);
    show_note(tool);
    stage_redraw(scene_stage(tool->scene));
}

static void add_ground(void *state, const char *name) {
    WalkTool *tool = state;
    Node node = ground_add(tool->editor, name);
    if (!node) return;
    tool->ground = tool->ground_count;
    painter_take_stamp(&tool->painter);
    editor_select(tool->editor, &node, 1);
}

static void hear(void *state, const char *widget, const gm_event *event) {
    WalkTool *tool = state;
    Editor *editor = tool->editor;
    if (painter_hear(&tool->painter, event)) return;
    if (!strcmp(widget, "walk_add")) {
        editor_ask_text(editor, "Name of the new ground", "mud", add_ground, tool);
    } else if (!strcmp(widget, "walk_edit")) {
        Node node = ground_node(editor, tool->ground);
        if (editor_check(editor, node)) editor_select(editor, &node, 1);
    } else if (event->target == tool->list && ui_index(editor, tool->list) >= 0) {
        choose_ground(tool, ui_index(editor, tool->list));
        painter_take_stamp(&tool->painter);
    } else if (!strcmp(widget, "walk_resize") && ui_index(editor, tool->side_field) != tool->side) {
        (void)walk_set_side(editor, scene_page(tool->scene), ui_index(editor, tool->side_field));
    }
}

static void close_tool(void *state) {
    WalkTool *tool = state;
    painter_close(&tool->painter);
    cells_free(&tool->cells);
    if (tool->swatches) (void)gm_destroy(editor_engine(tool->editor), tool->swatches);
    free(tool);
}

static void *open_tool(SceneEditor *scene, gm_handle column) {
    WalkTool *tool = calloc(1, sizeof *tool);
    if (!tool) return NULL;
    Editor *editor = tool->editor = scene_editor(scene);
    tool->scene = scene;
    tool->side = 1;
    tool->ground = 2; /* Obstacles are what most pages need first. */
    painter_open(&tool->painter, scene_stage(scene), column, "walk");
    ui_add(editor, column,
           "<row gap='2'><label text='Grounds' class='section' grow='1' align='center'/>"
           "<tool name='walk_add' icon='plus' tooltip='Add a kind of ground'/>"
           "<tool name='walk_edit' icon='settings' tooltip='Change its cost and speed, or whether it "
           "blocks'/></row>");
    tool->list = ui_add(editor, column, "<list name='walk_grounds' lines='6' tooltip='Keys 1 to 9 choose'/>");
    gm_handle row =
        ui_add(editor, column,
               "<row gap='4'><label text='Cell' grow='1' align='center'/>"
               "<number name='walk_cell' min='1' max='256' width='70' tooltip='Its side in pixels'/>"
               "<button name='walk_resize' text='Resize'/></row>");
    tool->side_field = ui_find_in(editor, row, "walk_cell");
    tool->note = ui_label(editor, column, "", "muted");
    gm_picture_desc desc;
    gm_picture_desc_init(&desc, sizeof desc);
    desc.width = SWATCH * SWATCHES_ACROSS;
    desc.height = SWATCH * (MAX_GROUNDS / SWATCHES_ACROSS + 1);
    (void)gm_picture_create(editor_engine(editor), &desc, &tool->swatches);
    ui_set_picture(editor, tool->list, "sheet", tool->swatches);
    ui_set_number(editor, tool->list, "icon_size", SWATCH);
    editor_listen(editor, column, hear, tool);
    return tool;
}

static void end_stroke(WalkTool *tool) {
    if (rect_is_empty(tool->painter.changed)) return;
    tool->painter.changed = (Rect){0};
    if (!walk_write(tool->editor, scene_page(tool->scene), &tool->cells)) refresh(tool);
}

static void put_down(void *state) {
    WalkTool *tool = state;
    tool->painter.down = tool->painter.hovering = false;
    end_stroke(tool);
    cells_free(&tool->cells);
}

static void take_input(void *state, const StageInput *input) {
    WalkTool *tool = state;
    if (input->act == STAGE_KEY && input->key[0] >= '1' && input->key[0] <= '9' && !input->key[1]) {
        choose_ground(tool, input->key[0] - '1');
        painter_take_stamp(&tool->painter);
    }
    Point cell = {(int32_t)floor(input->at.x / tool->side), (int32_t)floor(input->at.y / tool->side)};
    Painted painted = painter_input(&tool->painter, &tool->cells, input, cell);
    if (painted == PAINTED_ALL) end_stroke(tool);
    if (painted == PAINTED_PICKED && tool->painter.stamp.values)
        choose_ground(tool, (int32_t)*tool->painter.stamp.values);
    stage_redraw(scene_stage(tool->scene));
}

static void draw(void *state, Stage *stage, gm_handle canvas) {
    WalkTool *tool = state;
    draw_walk_cells(stage, canvas, &tool->cells, tool->side, 0.5);
    stage_grid(stage, tool->side, tool->side, 0x24000000);

    uint32_t ground;
    Rect reach = rect_intersect(painter_reach(&tool->painter), tool->cells.area);
    bool paints = painter_would_put(&tool->painter, tool->painter.last, &ground);
    draw_frame(stage, rect_scaled(reach, tool->side), 0xffffffff,
               paints ? 0x70000000 | ground_tint(tool->editor, (int32_t)ground) : 0);
}

const SceneTool walk_tool = {
    .name = "walk",
    .icon = "walk",
    .title = "Paint walk cells",
    .key = "W",
    .hint = "Paint where nobody can walk, and other grounds. The right button picks a ground.",
    .starts_group = true,
    .open = open_tool,
    .close = close_tool,
    .refresh = refresh,
    .put_down = put_down,
    .input = take_input,
    .draw = draw,
};
