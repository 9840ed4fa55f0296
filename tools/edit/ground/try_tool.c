/* Moves a figure about the preview, to try the engine's depth order and paths. It changes no file. */
#include <math.h>
#include <string.h>

#include "tools/edit/character/cast.h"
#include "tools/edit/ground/tools.h"
#include "tools/edit/ground/walk_cells.h"
#include "tools/edit/widgets.h"

enum { DRAG_PIXELS = 4, DUMMY_WIDTH = 14, DUMMY_HEIGHT = 32, DUMMY_RADIUS = 3 };

typedef struct TryTool {
    SceneEditor *scene;
    Editor *editor;
    gm_handle who, shows_cells, verdict;
    Nodes cast;
    Node chosen, page;
    Cells cells;
    int32_t side;

    gm_handle figure;
    uint64_t revision; /* Of the preview that has it. */
    StagePoint at, goal;
    double radius;
    bool placed, dragging, walking, reaches;
    ARRAY(double) path;
} TryTool;

static double number_of_figure(const TryTool *tool, gm_handle owner, const char *property) {
    gm_value value;
    if (gm_get(editor_engine(tool->editor), owner, property, &value) != GM_OK) return 0;
    return value.type == GM_VALUE_BOOL ? value.boolean : value.number;
}

/* For a game that has no character with a picture yet. */
static gm_handle dummy_image(const TryTool *tool) {
    gm_engine *engine = editor_engine(tool->editor);
    gm_picture_desc blank;
    gm_image_desc desc;
    gm_pen pen;
    gm_handle image = 0;
    gm_picture_desc_init(&blank, sizeof blank);
    gm_image_desc_init(&desc, sizeof desc);
    gm_pen_init(&pen, sizeof pen);
    blank.width = DUMMY_WIDTH, blank.height = DUMMY_HEIGHT;
    if (gm_picture_create(engine, &blank, &desc.picture) != GM_OK) return 0;
    for (int32_t inset = 0; inset < 2; inset++) {
        pen.color = inset ? 0xffffd040 : 0xff402810;
        (void)gm_picture_ellipse(engine, desc.picture,
                                 &(gm_rect){inset, 9 + inset, 14 - 2 * inset, 23 - 2 * inset}, &pen);
        (void)gm_picture_ellipse(engine, desc.picture,
                                 &(gm_rect){2 + inset, inset, 10 - 2 * inset, 10 - 2 * inset}, &pen);
    }
    (void)gm_image_create(engine, preview_game(editor_project(tool->editor)), &desc, &image);
    (void)gm_destroy(engine, desc.picture);
    return image;
}

/* A character who is drawn goes there itself. For the rest, one is made. */
static gm_handle make_figure(TryTool *tool, gm_handle page) {
    Project *project = editor_project(tool->editor);
    gm_engine *engine = editor_engine(tool->editor);
    bool drawn = cast_image(project, tool->chosen);
    gm_handle figure = drawn ? preview_handle(project, tool->chosen) : 0;
    if (!figure) {
        gm_object_desc desc;
        gm_object_desc_init(&desc, sizeof desc);
        desc.kind = "character";
        if (drawn) {
            desc.like = node_get(project, tool->chosen, "name");
        } else {
            desc.image = dummy_image(tool);
            desc.radius = DUMMY_RADIUS;
        }
        if (gm_object_create(engine, page, &desc, &figure) != GM_OK) return 0;
    }
    static const char *const habits[] = {"follows", "patrols", "wanders", "guards"};
    for (int32_t i = 0; i < COUNT_OF(habits); i++) (void)gm_set(engine, figure, habits[i], &(gm_value){0});
    (void)gm_set(engine, figure, "visible", &(gm_value){.type = GM_VALUE_BOOL, .boolean = 1});
    return figure;
}

static void put_at(TryTool *tool, StagePoint at) {
    gm_handle page = preview_handle(editor_project(tool->editor), tool->page);
    tool->at = (StagePoint){fmax(0, fmin(round(at.x), number_of_figure(tool, page, "width") - 1)),
                            fmax(0, fmin(round(at.y), number_of_figure(tool, page, "height") - 1))};
    tool->path.count = 0;
    tool->walking = false;
    tool->placed = true;
    (void)gm_object_move(editor_engine(tool->editor), tool->figure, page, tool->at.x, tool->at.y);
    stage_repaint(scene_stage(tool->scene));
}

static void bring_figure(TryTool *tool) {
    Project *project = editor_project(tool->editor);
    gm_handle page = preview_handle(project, tool->page);
    if (!page || (tool->figure && tool->revision == preview_revision(project))) return;
    tool->figure = make_figure(tool, page);
    tool->revision = preview_revision(project);
    tool->radius = number_of_figure(tool, tool->figure, "radius");
    if (!tool->placed && node_within(project, tool->chosen, "page") == tool->page &&
        cast_image(project, tool->chosen))
        tool->at = (StagePoint){number_of_figure(tool, tool->figure, "x"),
                                number_of_figure(tool, tool->figure, "y")};
    else if (!tool->placed)
        tool->at = cast_free_place(tool->editor, tool->page, tool->radius);
    put_at(tool, tool->at);
}

static void put_down(void *state) {
    TryTool *tool = state;
    if (tool->figure) preview_spoil(editor_project(tool->editor));
    tool->figure = 0;
    tool->walking = tool->dragging = false;
    stage_repaint(scene_stage(tool->scene));
}

static void list_cast(TryTool *tool) {
    Project *project = editor_project(tool->editor);
    Items names = {0};
    cast_list(project, &tool->cast);
    if (!cast_is_member(project, tool->chosen)) tool->chosen = cast_player(project);
    if (!tool->chosen && tool->cast.count) tool->chosen = tool->cast.items[0];
    int32_t index = 0;
    for (int32_t i = 0; i < tool->cast.count; i++) {
        items_add_text(&names, node_label(project, tool->cast.items[i]));
        if (tool->cast.items[i] == tool->chosen) index = i;
    }
    if (!tool->cast.count) items_add_text(&names, "A dummy");
    ui_set_items(tool->editor, tool->who, "items", &names);
    ui_set_number(tool->editor, tool->who, "value", index);
}

static void refresh(void *state) {
    TryTool *tool = state;
    if (tool->page != scene_page(tool->scene)) {
        put_down(tool);
        tool->page = scene_page(tool->scene);
        tool->placed = false;
        ui_set_text(tool->editor, tool->verdict, "text", "");
    }
    list_cast(tool);
    (void)walk_read(tool->editor, tool->page, &tool->cells, &tool->side);
    bring_figure(tool);
}

static void tell_of_path(TryTool *tool) {
    const double *points = tool->path.items;
    double length = 0;
    ptrdiff_t last = tool->path.count - 2;
    for (ptrdiff_t i = 0; i < last; i += 2)
        length += hypot(points[i + 2] - points[i], points[i + 3] - points[i + 1]);
    double short_by = last < 0 ? -1 : hypot(points[last] - tool->goal.x, points[last + 1] - tool->goal.y);
    tool->reaches = short_by == 0;
    if (tool->reaches)
        ui_set_format(tool->editor, tool->verdict, "text", "The way there is %.0f pixels long.", length);
    else if (short_by < 0)
        ui_set_text(tool->editor, tool->verdict, "text", "There is nowhere to stand on this page.");
    else
        ui_set_format(tool->editor, tool->verdict, "text",
                      "There is no way there. It stops %.0f pixels short.", short_by);
}

static void walk_to(TryTool *tool, StagePoint goal) {
    gm_engine *engine = editor_engine(tool->editor);
    gm_path_desc desc;
    gm_path_desc_init(&desc, sizeof desc);
    tool->goal = (StagePoint){round(goal.x), round(goal.y)};
    desc.from_x = tool->at.x, desc.from_y = tool->at.y;
    desc.to_x = tool->goal.x, desc.to_y = tool->goal.y;
    desc.radius = tool->radius;
    desc.nearest = 1;
    const double *points;
    int32_t count;
    tool->path.count = 0;
    if (gm_page_find_path(engine, preview_handle(editor_project(tool->editor), tool->page), &desc, &points,
                          &count) != GM_OK)
        return;
    for (int32_t i = 0; i < 2 * count; i++)
        if (!ARRAY_PUSH(&tool->path, points[i])) return;
    tell_of_path(tool);
    tool->walking = gm_object_walk(engine, tool->figure, tool->goal.x, tool->goal.y) == GM_OK;
    stage_redraw(scene_stage(tool->scene));
}

static void take_input(void *state, const StageInput *input) {
    TryTool *tool = state;
    if (input->act != STAGE_DRAG && input->act != STAGE_RELEASE) return;
    bring_figure(tool);
    double way = hypot(input->at.x - input->pressed_at.x, input->at.y - input->pressed_at.y);
    tool->dragging |= input->right || way * stage_zoom(scene_stage(tool->scene)) >= DRAG_PIXELS;
    if (tool->dragging) {
        put_at(tool, input->at);
        ui_set_format(tool->editor, tool->verdict, "text", "It stands at %.0f, %.0f.", tool->at.x,
                      tool->at.y);
    } else if (input->act == STAGE_RELEASE) {
        walk_to(tool, input->at);
    }
    if (input->act == STAGE_RELEASE) tool->dragging = false;
}

static double advance(void *state, double seconds) {
    TryTool *tool = state;
    bring_figure(tool);
    if (!tool->walking) return -1;
    (void)gm_game_advance(editor_engine(tool->editor), preview_game(editor_project(tool->editor)),
                          fmin(seconds, 0.1), NULL);
    tool->at =
        (StagePoint){number_of_figure(tool, tool->figure, "x"), number_of_figure(tool, tool->figure, "y")};
    tool->walking = number_of_figure(tool, tool->figure, "walking") != 0;
    if (!tool->walking)
        editor_say(tool->editor, "The figure has stopped at %.0f, %.0f.", tool->at.x, tool->at.y);
    stage_repaint(scene_stage(tool->scene));
    return tool->walking ? 1.0 / GM_TICKS_A_SECOND : -1;
}

static void draw(void *state, Stage *stage, gm_handle canvas) {
    TryTool *tool = state;

    if (ui_flag(tool->editor, tool->shows_cells, "value"))
        draw_walk_cells(stage, canvas, &tool->cells, tool->side, 0.3);
    if (!tool->figure) return;
    double dot = 4 / stage_zoom(stage);
    uint32_t color = tool->reaches ? 0xff60f0a0 : 0xffffb040;
    draw_trail(stage, tool->path.items, tool->path.count / 2, false, color);
    if (tool->path.count) draw_ring(stage, tool->goal, dot, color);
    draw_ring(stage, tool->at, fmax(tool->radius, dot / 2), 0xffffffff);
}

static void hear(void *state, const char *widget, const gm_event *event) {
    TryTool *tool = state;
    int32_t index = ui_index(tool->editor, tool->who);
    (void)widget;
    if (event->target == tool->who && index >= 0 && index < tool->cast.count) {
        put_down(tool);
        tool->chosen = tool->cast.items[index];
        bring_figure(tool);
    }
    stage_redraw(scene_stage(tool->scene));
}

static void *open_tool(SceneEditor *scene, gm_handle column) {
    TryTool *tool = calloc(1, sizeof *tool);
    if (!tool) return NULL;
    Editor *editor = tool->editor = scene_editor(scene);
    tool->scene = scene;
    ui_label(editor, column, "Figure", "section");
    tool->who = ui_add(editor, column, "<dropdown name='try_figure'/>");
    tool->shows_cells =
        ui_add(editor, column, "<checkbox name='try_cells' text='Show walk cells' value='true'/>");
    ui_label(editor, column,
             "Drag to see what it goes behind. Click to have it walk there. Nothing is changed.", "muted");
    tool->verdict = ui_add(editor, column, "<label name='try_verdict'/>");
    editor_listen(editor, column, hear, tool);
    return tool;
}

static void close_tool(void *state) {
    TryTool *tool = state;
    ARRAY_FREE(&tool->cast);
    ARRAY_FREE(&tool->path);
    cells_free(&tool->cells);
    free(tool);
}

const SceneTool try_tool = {
    .name = "try",
    .icon = "character",
    .title = "Try depth and paths",
    .key = "A",
    .hint = "Drag the figure to try the depth order. Click to see its path and have it walk.",
    .open = open_tool,
    .close = close_tool,
    .refresh = refresh,
    .put_down = put_down,
    .input = take_input,
    .draw = draw,
    .advance = advance,
};
