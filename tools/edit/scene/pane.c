/* The scene editor's widgets, and the tool that is in hand. */
#include <ctype.h>
#include <stdio.h>

#include "tools/edit/event/script_model.h"
#include "tools/edit/image/import.h"
#include "tools/edit/scene/scene.h"

static const char layout[] =
    "<column grow='1' gap='0' padding='0'>"
    " <row class='toolbar'>"
    "  <dropdown name='scene_page' grow='4' width='70' max_width='124' tooltip='The page that is shown'/>"
    "  <tool name='scene_new_page' icon='plus' tooltip='New page'/>"
    "  <tool name='scene_delete_page' icon='delete' tooltip='Delete this page'/><separator padding='5 3'/>"
    "  <row name='scene_tools' gap='0' min_width='290'/><spacer/>"
    "  <tool name='scene_snap' icon='snap' tooltip='Snap to the grid (or hold Ctrl)'/>"
    "  <tool name='scene_grid' icon='grid' tooltip='Show the grid (G)'/>"
    "  <number undoes='false' name='scene_grid_size' value='16' min='2' max='512' width='58' tooltip='The "
    "grid, in pixels'/>"
    "  <tool name='scene_shapes' icon='body' tooltip='Show bodies and foundation lines'/>"
    "  <tool name='scene_markers' icon='eye' tooltip='Show spots, triggers and exits (N)'/>"
    "  <tool name='scene_zoom_fit' icon='zoom_fit'"
    "        tooltip='Fit the page. The wheel zooms; the middle button, or Space, drags.'/>"
    " </row>"
    " <row name='scene_work' grow='1' gap='0'>"
    "  <column name='scene_view' grow='1' align='fill' padding='0'/><splitter/>"
    "  <column name='scene_side' class='side' width='184' align='fill'/>"
    " </row>"
    " <column name='scene_blank' class='blank' grow='1' justify='center' visible='false'>"
    "  <label name='scene_why' text_align='center'/>"
    "  <button name='scene_first_page' class='primary' text='New page' align='center'/>"
    " </column>"
    " <menu name='scene_menu' for='scene_stage'>"
    "  <command name='scene_cut' text='Cut'/><command name='scene_copy' text='Copy'/>"
    "  <command name='scene_paste' text='Paste'/><command name='scene_duplicate' text='Duplicate'/>"
    "  <command name='scene_delete' text='Delete'/><separator/>"
    "  <command name='scene_its_picture' text='Edit its picture'/>"
    "  <command name='scene_its_script' text='Edit what it does'/><separator/>"
    "  <command name='scene_play_here' text='Play from here'/>"
    " </menu>"
    "</column>";

Editor *scene_editor(const SceneEditor *scene) {
    return scene->editor;
}

Stage *scene_stage(const SceneEditor *scene) {
    return scene->stage;
}

Node scene_page(const SceneEditor *scene) {
    return scene->page;
}

static StagePoint snap_to(StagePoint point, int32_t side) {
    return (StagePoint){round(point.x / side) * side, round(point.y / side) * side};
}

StagePoint scene_snap(const SceneEditor *scene, StagePoint point) {
    return snap_to(point, scene->snaps ? scene->grid : 1);
}

StagePoint scene_snap_input(const SceneEditor *scene, const StageInput *input, StagePoint point) {
    return snap_to(point, scene->snaps != input->ctrl ? scene->grid : 1);
}

static gm_handle part(SceneEditor *scene, const char *name) {
    char whole[64];
    snprintf(whole, sizeof whole, "scene_%s", name);
    return ui_find_in(scene->editor, scene->column, whole);
}

static void show_switches(SceneEditor *scene) {
    Editor *editor = scene->editor;
    for (int32_t i = 0; i < scene_tool_count; i++) {
        ui_set_flag(editor, part(scene, scene_tools[i]->name), "value", i == scene->tool);
        ui_show(editor, scene->options[i], i == scene->tool);
    }
    ui_show(editor, scene->palette_column, !scene->options[scene->tool]);
    ui_enable(editor, part(scene, "menu"), scene_tools[scene->tool] == &select_tool);
    ui_set_flag(editor, part(scene, "snap"), "value", scene->snaps);
    ui_set_flag(editor, part(scene, "grid"), "value", scene->shows_grid);
    ui_set_flag(editor, part(scene, "shapes"), "value", scene->shows_shapes);
    ui_set_flag(editor, part(scene, "markers"), "value", scene->shows_markers);
    stage_redraw(scene->stage);
}

static void choose_page(SceneEditor *scene) {
    Node current = editor_current(scene->editor), page = node_within(scene->project, current, "page");
    if (page && page != scene->page) scene->page = page, scene->pointed = false;
    if (!node_exists(scene->project, scene->page))
        scene->page = scene->pages.count ? scene->pages.items[0] : 0;
    for (int32_t i = 0; i < scene->pages.count; i++)
        if (scene->pages.items[i] == scene->page)
            ui_set_number(scene->editor, scene->pages_widget, "value", i);
}

static void show_page(SceneEditor *scene) {
    Editor *editor = scene->editor;
    pages_list(scene);
    choose_page(scene);
    bool shown = preview_handle(scene->project, scene->page) != 0;
    ui_show(editor, part(scene, "work"), shown);
    ui_show(editor, part(scene, "blank"), !shown);
    ui_show(editor, part(scene, "first_page"), !scene->page);
    ui_enable(editor, part(scene, "delete_page"), scene->pages.count > 1);
    ui_set_text(editor, part(scene, "why"), "text",
                scene->page
                    ? "This page will be shown once the problems have been mended. F8 goes to the next."
                    : "A game is played on pages: rooms, streets, maps. It needs at least one.");
    pieces_survey(scene);
    stage_show_page(scene->stage, scene->page);
}

static void refresh(void *state) {
    SceneEditor *scene = state;
    show_page(scene);
    palette_refresh(scene->palette);
    const SceneTool *tool = scene_tools[scene->tool];
    if (tool->refresh) tool->refresh(scene->states[scene->tool]);
}

void scene_go_to(SceneEditor *scene, Node node) {
    editor_select(scene->editor, &node, 1);
    show_page(scene);
}

void scene_take_tool(SceneEditor *scene, const SceneTool *tool) {
    const SceneTool *last = scene_tools[scene->tool];
    if (last != tool && last->put_down) last->put_down(scene->states[scene->tool]);
    for (scene->tool = 0; scene_tools[scene->tool] != tool;) scene->tool++;
    scene->gesture = GESTURE_NONE;
    scene->hovered = -1;
    stage_set_cursor(scene->stage, tool == &select_tool ? "arrow" : "crosshair");
    if (tool->hint) editor_say(scene->editor, "%s", tool->hint);
    show_switches(scene);
    if (tool->refresh) tool->refresh(scene->states[scene->tool]);
}

static bool take_key(SceneEditor *scene, const char *key) {
    for (int32_t i = 0; i < scene_tool_count; i++)
        if (scene_tools[i]->key && text_same_folded(scene_tools[i]->key, key))
            return scene_take_tool(scene, scene_tools[i]), true;
    if (same(key, "g"))
        scene->shows_grid = !scene->shows_grid;
    else if (same(key, "n"))
        scene->shows_markers = !scene->shows_markers;
    else
        return false;
    return show_switches(scene), true;
}

static void hear_stage(void *state, const StageInput *input) {
    SceneEditor *scene = state;
    if (!preview_handle(scene->project, scene->page)) return;
    pieces_survey(scene);
    bool key = input->act == STAGE_KEY;
    if (key && !scene->pressed && take_key(scene, input->key)) return;
    if (!key) scene->pointer = input->at, scene->pointed = input->act != STAGE_LEAVE;
    if (!key && input->act != STAGE_LEAVE)
        scene->pressed = input->act == STAGE_PRESS || input->act == STAGE_DRAG;
    const SceneTool *tool = scene_tools[scene->tool];
    if (input->act == STAGE_HOVER && tool->hint && !*ui_text(scene->editor, scene->status, "text"))
        editor_say(scene->editor, "%s", tool->hint);
    if (tool->input) tool->input(scene->states[scene->tool], input);
    if (key && same(input->key, "escape") && !scene->pressed) scene_take_tool(scene, &select_tool);
    stage_redraw(scene->stage);
}

static void draw_pointer(const SceneEditor *scene) {
    char text[40];
    Point at = pixel_at(scene->pointer);
    snprintf(text, sizeof text, "%d, %d", at.x, at.y);
    gm_rect room = ui_area(scene->editor, stage_widget(scene->stage));
    StagePoint corner =
        stage_from_canvas(scene->stage, (StagePoint){40 * ui_scale(scene->editor), room.height});
    stage_label(scene->stage, corner, -22, text, 0xffb8bcc6);
}

static void draw(void *state, Stage *stage, gm_handle canvas) {
    SceneEditor *scene = state;
    pieces_survey(scene);
    if (scene->shows_grid) stage_grid(stage, scene->grid, scene->grid, 0x50000000);
    markers_draw(scene);
    if (!node_first(scene->project, scene->page) && !node_get(scene->project, scene->page, "map")) {
        gm_rect page = stage_subject(stage);
        stage_label(stage, (StagePoint){page.width / 2.0, page.height / 2.0}, -8,
                    "This page is empty. Drag a picture here for its background.", 0xffb8bcc6);
    }
    const SceneTool *tool = scene_tools[scene->tool];
    if (tool->draw) tool->draw(scene->states[scene->tool], stage, canvas);
    if (scene->pointed) draw_pointer(scene);
}

static bool command(void *state, const char *name) {
    SceneEditor *scene = state;
    const SceneTool *tool = scene_tools[scene->tool];
    if (stage_command(scene->stage, name)) return true;
    if (tool->command && tool->command(scene->states[scene->tool], name)) return true;
    pieces_survey(scene);
    return clipboard_command(scene, name);
}

static void act(SceneEditor *scene, const char *name) {
    Node current = editor_current(scene->editor), image = pattern_image(scene->project, current);
    for (int32_t i = 0; i < scene_tool_count; i++) {
        if (!same(name, scene_tools[i]->name)) continue;
        scene_take_tool(scene, scene_tools[i]);
        ui_focus(scene->editor, stage_widget(scene->stage));
        return;
    }
    if (same(name, "new_page") || same(name, "first_page"))
        page_ask_new(scene);
    else if (same(name, "delete_page"))
        page_delete(scene);
    else if (same(name, "snap"))
        scene->snaps = !scene->snaps;
    else if (same(name, "grid"))
        scene->shows_grid = !scene->shows_grid;
    else if (same(name, "shapes"))
        scene->shows_shapes = !scene->shows_shapes;
    else if (same(name, "markers"))
        scene->shows_markers = !scene->shows_markers;
    else if (same(name, "its_picture") && image)
        editor_show(scene->editor, image, NULL);
    else if (same(name, "its_picture"))
        editor_say(scene->editor, "It has no picture.");
    else if (same(name, "its_script"))
        event_show_handler(scene->editor, current, "on click");
    else if (same(name, "play_here"))
        editor_play(scene->editor, scene->page, round(scene->pointer.x), round(scene->pointer.y));
    else
        scene->from_menu = true, command(scene, name), scene->from_menu = false;
    show_switches(scene);
}

static void hear(void *state, const char *widget, const gm_event *event) {
    SceneEditor *scene = state;
    bool change = same(event->name, "change");
    int32_t number = (int32_t)event->value.number;
    if (change && same(widget, "scene_page") && number >= 0 && number < scene->pages.count) {
        scene_go_to(scene, scene->pages.items[number]);
    } else if (change && same(widget, "scene_grid_size")) {
        scene->grid = number;
        scene->shows_grid = true;
        show_switches(scene);
    } else if (same(event->name, "click") && strncmp(widget, "scene_", strlen("scene_")) == 0) {
        act(scene, widget + strlen("scene_"));
    }
}

static bool drop(void *state, const char *path, int32_t x, int32_t y) {
    SceneEditor *scene = state;
    gm_rect area = ui_area(scene->editor, stage_widget(scene->stage));
    if (!rect_contains((Rect){area.x, area.y, area.width, area.height}, (Point){x, y})) return false;
    StagePoint at = scene_snap(scene, stage_from_window(scene->stage, x, y));
    Node made = import_file(scene->editor, path);
    if (node_is(scene->project, made, "image")) place_pattern(scene, made, NULL, at);
    return true;
}

static double advance(void *state, double seconds) {
    SceneEditor *scene = state;
    const SceneTool *tool = scene_tools[scene->tool];
    if (scene->surveyed != preview_revision(scene->project)) show_page(scene);
    return tool->advance ? tool->advance(scene->states[scene->tool], seconds) : -1;
}

/* A tool that runs the preview must not leave it so for other editors. */
static void leave(void *state) {
    SceneEditor *scene = state;
    const SceneTool *tool = scene_tools[scene->tool];
    if (tool->advance && tool->put_down) tool->put_down(scene->states[scene->tool]);
}

static bool suits(const Project *project, Node node) {
    static const char *const tags[] = {"page", "spot", "background", "foreground", "walk"};
    for (int32_t i = 0; i < COUNT_OF(tags); i++)
        if (node_is(project, node, tags[i])) return true;
    return node_is_object(project, node) && node_is(project, node_parent(project, node), "page") &&
           !node_is(project, node, "character");
}

static void close_scene(void *state) {
    SceneEditor *scene = state;
    for (int32_t i = 0; i < scene_tool_count; i++)
        if (scene->states[i] && scene_tools[i]->close) scene_tools[i]->close(scene->states[i]);
    palette_close(scene->palette);
    stage_close(scene->stage);
    clips_free(&scene->clips);
    ARRAY_FREE(&scene->pages);
    ARRAY_FREE(&scene->pieces);
    ARRAY_FREE(&scene->marked);
    free(scene);
}

static bool open_tool(SceneEditor *scene, int32_t index) {
    const SceneTool *tool = scene_tools[index];
    char name[64], tooltip[128];
    snprintf(name, sizeof name, "scene_%s", tool->name);
    snprintf(tooltip, sizeof tooltip, tool->key ? "%s (%c)" : "%s", tool->title,
             tool->key ? toupper(*tool->key) : 0);
    if (tool->starts_group) ui_add(scene->editor, part(scene, "tools"), "<separator padding='5 3'/>");
    ui_tool(scene->editor, part(scene, "tools"), name, tool->icon, tooltip);
    if (tool->open)
        scene->options[index] = ui_add(scene->editor, part(scene, "side"), "<column grow='1' padding='0'/>");
    scene->states[index] = tool->open ? tool->open(scene, scene->options[index]) : scene;
    return scene->states[index] != NULL;
}

static void *open_scene(Editor *editor, gm_handle column) {
    SceneEditor *scene = malloc(sizeof *scene);
    if (!scene) return NULL;
    *scene = (SceneEditor){.editor = editor,
                           .project = editor_project(editor),
                           .engine = editor_engine(editor),
                           .listed = UINT64_MAX,
                           .shows_markers = true,
                           .grid = 16,
                           .hovered = -1,
                           .held = -1};
    scene->column = ui_add(editor, column, "%s", layout);
    editor_listen(editor, scene->column, hear, scene);
    scene->pages_widget = part(scene, "page");
    scene->status = ui_find(editor, "status");
    scene->stage =
        stage_open(editor, part(scene, "view"), "scene_stage", &(StageUser){scene, hear_stage, draw});
    scene->palette_column = ui_add(editor, part(scene, "side"), "<column grow='1' padding='0'/>");
    scene->palette = palette_open(scene, scene->palette_column);
    bool ok = scene->stage && scene->palette;
    for (int32_t i = 0; ok && i < scene_tool_count; i++) ok = open_tool(scene, i);
    if (!ok) return close_scene(scene), NULL;
    show_switches(scene);
    return scene;
}

static const char *hint(void *state) {
    return scene_tools[((SceneEditor *)state)->tool]->hint;
}

const Pane scene_pane = {.name = "scene",
                         .title = "Scene",
                         .open = open_scene,
                         .close = close_scene,
                         .suits = suits,
                         .refresh = refresh,
                         .advance = advance,
                         .hint = hint,
                         .command = command,
                         .leave = leave,
                         .drop = drop};
