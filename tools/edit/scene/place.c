/* The tools that put something new on the page, and the one that plays from a point of it. */
#include <stdio.h>

#include "tools/edit/knowledge/knowledge.h"
#include "tools/edit/scene/scene.h"

enum { LEAST_AREA = 2 };

Node pattern_image(const Project *project, Node pattern) {
    if (node_is(project, pattern, "image")) return pattern;
    const char *name = node_inherited(project, pattern, "image", NULL);
    return name ? project_find(project, "image", name, 0) : 0;
}

double handle_number(const SceneEditor *scene, gm_handle owner, const char *property) {
    gm_value value;
    return owner && gm_get(scene->engine, owner, property, &value) == GM_OK ? value.number : 0;
}

static bool is_scenery(const char *kind) {
    return same(kind, "background") || same(kind, "foreground");
}

static const char *suitable_kind(SceneEditor *scene, Node image) {
    Project *project = scene->project;
    gm_handle handle = preview_handle(project, image), game = preview_game(project);
    gm_rect page = stage_subject(scene->stage);
    double width = fmin(page.width, handle_number(scene, game, "width")),
           height = fmin(page.height, handle_number(scene, game, "height"));
    bool bare = !node_child(project, scene->page, "background") && !node_get(project, scene->page, "map");
    double share = bare ? 0.45 : 1;
    if (!node_get(project, image, "mask") && handle_number(scene, handle, "width") >= width * share &&
        handle_number(scene, handle, "height") >= height * share)
        return "background";
    for (Node child = node_first(project, image); child; child = node_next(project, child)) {
        const char *action = node_is(project, child, "action") ? node_get(project, child, "name") : NULL;
        if (same(action, "walk") || same(action, "talk")) return "character";
    }
    return node_child(project, image, "action") ? "animation" : "thing";
}

static const char *kind_for(SceneEditor *scene, Node pattern, const char *kind) {
    if (node_is(scene->project, pattern, "prototype")) return know_kind(scene->project, pattern);
    return kind ? kind : suitable_kind(scene, pattern);
}

/* Where its top left lies when it is put at a point. False if it has a place of its own: a cut-out belongs
 * where it was cut, and a first background or what fills the page at its corner. */
static bool corner_for(SceneEditor *scene, Node image, const char *kind, StagePoint at, StagePoint *corner) {
    Project *project = scene->project;
    gm_handle handle = preview_handle(project, image);
    double own[2] = {0, 0}, width = handle_number(scene, handle, "width"),
           height = handle_number(scene, handle, "height");
    gm_rect page = stage_subject(scene->stage);
    bool cut = node_get(project, image, "mask") != NULL;
    bool first = same(kind, "background") && !node_child(project, scene->page, kind) &&
                 !node_get(project, scene->page, "map");
    if (cut) node_numbers(project, image, "at", own, 2);
    *corner = (StagePoint){own[0], own[1]};
    if (cut || first || (is_scenery(kind) && width >= page.width && height >= page.height)) return false;
    *corner = is_scenery(kind) ? (StagePoint){at.x - floor(width / 2), at.y - floor(height / 2)}
                               : (StagePoint){at.x - handle_number(scene, handle, "anchor_x"),
                                              at.y - handle_number(scene, handle, "anchor_y")};
    return true;
}

bool name_is_taken(const SceneEditor *scene, gm_handle page, const char *name) {
    gm_handle found;
    return project_find(scene->project, NULL, name, 0) ||
           (page && gm_find(scene->engine, page, name, &found) == GM_OK);
}

static Node add_named(SceneEditor *scene, Node page, const char *tag, const char *wish) {
    gm_handle shown = preview_handle(scene->project, page);
    const char *first = project_fresh_name(scene->project, NULL, wish);
    Buffer name = {0};
    buffer_add(&name, first ? first : tag);
    for (int32_t length = (int32_t)strlen(buffer_text(&name)), number = 2;
         !name.failed && name_is_taken(scene, shown, buffer_text(&name)); number++) {
        buffer_cut(&name, length);
        buffer_format(&name, "_%d", number);
    }
    Node made = node_add(scene->project, page, 0, tag, (const char *[]){"name", buffer_text(&name), NULL});
    buffer_free(&name);
    return made;
}

static bool set_place(Project *project, Node node, StagePoint at) {
    return node_set_numbers(project, node, "at", (double[]){at.x, at.y}, 2);
}

static Node finish(SceneEditor *scene, Node made) {
    if (!editor_check(scene->editor, project_end(scene->project))) return 0;
    editor_select(scene->editor, &made, 1);
    return made;
}

Node place_pattern(SceneEditor *scene, Node pattern, const char *kind, StagePoint at) {
    Project *project = scene->project;
    if (!pattern) return 0;
    char *tag = text_copy(kind_for(scene, pattern, kind)), *name = text_copy(node_label(project, pattern));
    if (!tag || !name) return free(tag), free(name), 0;
    StagePoint corner;
    bool goes = corner_for(scene, pattern_image(project, pattern), tag, at, &corner),
         scenery = is_scenery(tag);
    bool leads = same(tag, "character") && !node_get(project, project_root(project), "player");
    project_begin(project, "Place", NULL);
    if (same(tag, "background") && (goes || node_child(project, scene->page, "walk"))) page_pin_size(scene);
    Node made = scenery ? node_add(project, scene->page, 0, tag, (const char *[]){NULL})
                        : add_named(scene, scene->page, tag, name);
    node_set(project, made, node_is(project, pattern, "image") ? "image" : "like", name);
    if (goes) set_place(project, made, scenery ? corner : at);
    if (leads) node_set(project, project_root(project), "player", node_get(project, made, "name"));
    if (finish(scene, made))
        editor_say(scene->editor, "Placed the %s \"%s\"%s.", tag, scenery ? name : node_label(project, made),
                   leads ? ", who is now the player" : "");
    else
        made = 0;
    free(tag), free(name);
    return made;
}

Node place_spot(SceneEditor *scene, const char *wish, StagePoint at) {
    Node spot = add_named(scene, scene->page, "spot", wish);
    return set_place(scene->project, spot, at) ? spot : 0;
}

Node place_trigger(SceneEditor *scene, Node page, const char *wish, Rect area) {
    Node trigger = add_named(scene, page, "trigger", wish);
    return tag_set_area(scene->project, trigger, area) ? trigger : 0;
}

/* True for a click that is the tool's. The right button puts the tool down. */
static bool is_click(SceneEditor *scene, const StageInput *input) {
    if (input->act == STAGE_RELEASE && input->right) scene_take_tool(scene, &select_tool);
    if (input->act == STAGE_KEY && same(input->key, "delete")) clipboard_command(scene, "delete");
    return input->act == STAGE_PRESS && !input->right;
}

static void place_input(void *state, const StageInput *input) {
    SceneEditor *scene = state;
    if (!is_click(scene, input)) return;
    Node pattern = palette_choice(scene->palette);
    Node made = place_pattern(scene, pattern, palette_kind(scene->palette),
                              scene_snap_input(scene, input, input->at));
    if (!pattern) editor_say(scene->editor, "First choose a picture in the palette.");
    if (is_scenery(node_tag(scene->project, made))) scene_take_tool(scene, &select_tool);
}

static void place_draw(void *state, Stage *stage, gm_handle canvas) {
    (void)canvas;
    SceneEditor *scene = state;
    Node pattern = palette_choice(scene->palette), image = pattern_image(scene->project, pattern);
    if (!scene->pointed || !pattern) return;
    StagePoint at = scene_snap(scene, scene->pointer), corner;
    const char *kind = kind_for(scene, pattern, palette_kind(scene->palette));
    corner_for(scene, image, kind, at, &corner);
    stage_picture(stage, preview_frame(scene->project, image, 0), corner, 0.7);
    stage_label(stage, at, 14, kind, 0xffffffff);
}

static void place_put_down(void *state) {
    palette_refresh(((SceneEditor *)state)->palette);
}

const SceneTool place_tool = {
    .name = "place",
    .icon = "thing",
    .title = "Place from the palette",
    .key = "p",
    .hint = "Choose a picture or a prototype in the palette, and click the page to place it. Escape stops.",
    .put_down = place_put_down,
    .input = place_input,
    .draw = place_draw};

static void spot_input(void *state, const StageInput *input) {
    SceneEditor *scene = state;
    if (!is_click(scene, input)) return;
    project_begin(scene->project, "Add a spot", NULL);
    finish(scene, place_spot(scene, "spot", scene_snap_input(scene, input, input->at)));
}

static void spot_draw(void *state, Stage *stage, gm_handle canvas) {
    (void)canvas;
    SceneEditor *scene = state;
    if (scene->pointed) stage_cross(stage, scene_snap(scene, scene->pointer), SPOT_COLOR);
}

const SceneTool spot_tool = {
    .name = "spot",
    .icon = "spot",
    .title = "Add a spot",
    .key = "s",
    .hint = "Click to add a spot: a named place that somebody can be sent to. F2 renames it.",
    .input = spot_input,
    .draw = spot_draw};

bool band_input(SceneEditor *scene, const StageInput *input) {
    if (is_click(scene, input)) scene->gesture = GESTURE_BAND;
    if (input->act == STAGE_KEY && same(input->key, "escape")) scene->gesture = GESTURE_NONE;
    if (scene->gesture != GESTURE_BAND || input->act == STAGE_KEY) return false;
    scene->band = rect_between(scene_snap_input(scene, input, input->pressed_at),
                               scene_snap_input(scene, input, input->at));
    if (input->act != STAGE_RELEASE) return false;
    if (min32(scene->band.w, scene->band.h) < LEAST_AREA ||
        stage_is_near(scene->stage, input->pressed_at, input->at))
        scene->band = (Rect){0};
    scene->gesture = GESTURE_NONE;
    return true;
}

void band_draw(SceneEditor *scene, uint32_t color) {
    char size[32];
    Rect band = scene->band;
    if (scene->gesture != GESTURE_BAND || rect_is_empty(band)) return;
    snprintf(size, sizeof size, "%d × %d", band.w, band.h);
    stage_box(scene->stage, plain_rect(band), color, (color & 0xffffff) | 0x30000000);
    stage_label(scene->stage, (StagePoint){middle_of(band).x, band.y + band.h}, 2, size, color);
}

static void trigger_input(void *state, const StageInput *input) {
    SceneEditor *scene = state;
    if (!band_input(scene, input) || rect_is_empty(scene->band)) return;
    project_begin(scene->project, "Add a trigger", NULL);
    if (finish(scene, place_trigger(scene, scene->page, "trigger", scene->band)))
        scene_take_tool(scene, &select_tool);
}

static void trigger_draw(void *state, Stage *stage, gm_handle canvas) {
    (void)stage, (void)canvas;
    band_draw(state, AREA_COLOR);
}

const SceneTool trigger_tool = {
    .name = "trigger",
    .icon = "trigger",
    .title = "Draw a trigger",
    .key = "t",
    .hint = "Drag out a trigger: an area that can be clicked, and that notices who walks into it.",
    .input = trigger_input,
    .draw = trigger_draw};

static void play_input(void *state, const StageInput *input) {
    SceneEditor *scene = state;
    if (input->act != STAGE_RELEASE) return;
    scene_take_tool(scene, &select_tool);
    if (!input->right) editor_play(scene->editor, scene->page, round(input->at.x), round(input->at.y));
}

const SceneTool play_tool = {.name = "play",
                             .icon = "flag",
                             .title = "Play from here",
                             .key = "h",
                             .hint = "Click where the player should stand, and the game starts there.",
                             .input = play_input};
