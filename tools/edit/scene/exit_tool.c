/* The tool that links an area or a door to a place on another page, and perhaps back. */
#include <stdio.h>

#include "tools/edit/event/script_model.h"
#include "tools/edit/scene/scene.h"

typedef struct Linker {
    SceneEditor *scene;
    gm_handle step, pages, back, cancel;
    Node from;          /* The page of the exit, once that has been given; or 0. */
    Node door;          /* It is this, */
    Rect area;          /* or this. */
    Node return_to;     /* While the way back is being made: the page where the first exit is. */
    StagePoint arrival; /* Of that exit. */
} Linker;

static void show(Linker *linker) {
    Editor *editor = linker->scene->editor;
    static const char *const steps[] = {"1. Drag out the area that leads away, or click a door.",
                                        "2. Choose the page, and click where the player arrives.",
                                        "3. Drag out the area that leads back, or click a door.",
                                        "4. Click where the player comes back."};
    const char *step = steps[(linker->return_to ? 2 : 0) + (linker->from != 0)];
    ui_set_text(editor, linker->step, "text", step);
    editor_say(editor, "%s", step + strlen("1. "));
    ui_enable(editor, linker->pages, linker->from && !linker->return_to);
    ui_enable(editor, linker->back, !linker->return_to);
    ui_enable(editor, linker->cancel, linker->from || linker->return_to);
}

static void put_down(void *state) {
    Linker *linker = state;
    Node from = linker->from;
    linker->from = linker->door = linker->return_to = 0;
    if (node_exists(linker->scene->project, from)) scene_go_to(linker->scene, from);
}

static void refresh(void *state) {
    Linker *linker = state;
    SceneEditor *scene = linker->scene;
    Project *project = scene->project;
    if ((linker->from && !node_exists(project, linker->from)) ||
        (linker->door && !node_exists(project, linker->door)) ||
        (linker->return_to && !node_exists(project, linker->return_to)))
        put_down(linker);
    Items names = {0};
    int32_t shown = -1;
    for (int32_t i = 0; i < scene->pages.count; i++) {
        items_add_text(&names, node_label(project, scene->pages.items[i]));
        if (linker->from && scene->pages.items[i] == scene->page) shown = i;
    }
    ui_set_items(scene->editor, linker->pages, "items", &names);
    ui_set_number(scene->editor, linker->pages, "value", shown);
    show(linker);
}

static Node likely_page(const Linker *linker, const Piece *door) {
    const Nodes *pages = &linker->scene->pages;
    if (linker->return_to) return linker->return_to;
    if (door && door->leads_to) return node_within(linker->scene->project, door->leads_to, "page");
    for (int32_t i = 0; i + 1 < pages->count; i++)
        if (pages->items[i] == linker->from) return pages->items[i + 1];
    return pages->items[max32(pages->count - 2, 0)];
}

static void take_exit(Linker *linker, const StageInput *input) {
    SceneEditor *scene = linker->scene;
    int32_t index = rect_is_empty(scene->band) ? piece_at(scene, input->at) : -1;
    const Piece *door = index >= 0 ? &scene->pieces.items[index] : NULL;
    if (door && !door->node) piece_say_mapped(scene, door);
    if (door ? !door->node || door->is_spot : rect_is_empty(scene->band)) return;
    if (!door && linker->return_to && rect_contains(scene->band, pixel_at(linker->arrival))) {
        editor_say(
            scene->editor,
            "The player arrives inside that area, and would be sent straight back. Draw it beside the spot.");
        return;
    }
    linker->from = scene->page;
    linker->door = door ? door->node : 0;
    linker->area = scene->band;
    scene_go_to(scene, likely_page(linker, door));
    refresh(linker);
}

static bool is_swept_on(const Linker *linker, StagePoint at) {
    SceneEditor *scene = linker->scene;
    if (!linker->door && linker->from == scene->page && rect_contains(linker->area, pixel_at(at)))
        return true;
    bool swept = false;
    for (const Piece *piece = scene->pieces.items, *end = piece + scene->pieces.count; piece < end; piece++) {
        if (!piece->leads_to || !rect_contains(piece->area, pixel_at(at))) continue;
        Handlers handlers = {0};
        swept |= handlers_of(scene->project, piece->node, &handlers) && handlers_find(&handlers, "on enter");
        handlers_free(&handlers);
    }
    return swept;
}

static const Piece *spot_near(const SceneEditor *scene, StagePoint at) {
    for (const Piece *piece = scene->pieces.items, *end = piece + scene->pieces.count; piece < end; piece++)
        if (piece->is_spot && piece->node && stage_is_near(scene->stage, piece->at, at)) return piece;
    return NULL;
}

static bool write_link(Linker *linker, Node spot, StagePoint at) {
    SceneEditor *scene = linker->scene;
    Project *project = scene->project;
    char to[256], from[256];
    snprintf(to, sizeof to, "to_%s", node_label(project, scene->page));
    snprintf(from, sizeof from, "from_%s", node_label(project, linker->from));
    project_begin(project, "Link an exit", NULL);
    if (!spot) spot = place_spot(scene, from, at);
    if (!linker->door) linker->door = place_trigger(scene, linker->from, to, linker->area);
    if (!node_inherited(project, linker->door, "title", NULL) && node_is(project, linker->door, "trigger")) {
        Buffer title = {0};
        buffer_format(&title, "way to %s", page_title(project, scene->page));
        node_set(project, linker->door, "title", buffer_text(&title));
        buffer_free(&title);
    }
    if (spot && linker->door) exit_lead_to(project, linker->door, spot);
    return editor_check(scene->editor, project_end(project));
}

static void take_arrival(Linker *linker, const StageInput *input) {
    SceneEditor *scene = linker->scene;
    const Piece *spot = spot_near(scene, input->at);
    StagePoint at = spot ? spot->at : scene_snap_input(scene, input, input->at);
    gm_rect all = stage_subject(scene->stage);
    if (!rect_contains((Rect){0, 0, all.width, all.height}, pixel_at(at))) return;
    if (is_swept_on(linker, at)) {
        editor_say(scene->editor,
                   "That is inside an exit, which would send the player straight on. Click beside it.");
        return;
    }
    bool linked = write_link(linker, spot ? spot->node : 0, at);
    Node from = linker->from, door = linker->door;
    bool goes_back = linked && !linker->return_to && ui_flag(scene->editor, linker->back, "value");
    linker->from = linker->door = 0;
    linker->return_to = goes_back ? from : 0;
    linker->arrival = at;
    if (goes_back) show(linker);
    if (goes_back || !linked) return;
    scene_take_tool(scene, &select_tool);
    scene_go_to(scene, door);
    editor_say(scene->editor, "Linked. A double click on an exit goes where it leads.");
}

static void input(void *state, const StageInput *input) {
    Linker *linker = state;
    SceneEditor *scene = linker->scene;
    if (input->act == STAGE_HOVER) scene->hovered = linker->from ? -1 : piece_at(scene, input->at);
    if (!band_input(scene, input)) return;
    if (linker->from)
        take_arrival(linker, input);
    else
        take_exit(linker, input);
}

static void draw(void *state, Stage *stage, gm_handle canvas) {
    (void)canvas;
    Linker *linker = state;
    SceneEditor *scene = linker->scene;
    if (!linker->from) band_draw(scene, EXIT_COLOR);
    if (linker->from == scene->page && !linker->door)
        stage_box(stage, plain_rect(linker->area), EXIT_COLOR, 0);
    if (!linker->from || !scene->pointed) return;
    const Piece *spot = spot_near(scene, scene->pointer);
    StagePoint at = spot ? spot->at : scene_snap(scene, scene->pointer);
    stage_handle(stage, at, EXIT_COLOR, spot != NULL);
    stage_label(stage, at, -24, "arrive here", EXIT_COLOR);
}

static void hear(void *state, const char *widget, const gm_event *event) {
    Linker *linker = state;
    SceneEditor *scene = linker->scene;
    int32_t index = (int32_t)event->value.number;
    if (same(widget, "scene_exit_cancel") && same(event->name, "click")) scene_take_tool(scene, &select_tool);
    if (same(widget, "scene_exit_page") && same(event->name, "change") && index >= 0 &&
        index < scene->pages.count)
        scene_go_to(scene, scene->pages.items[index]);
}

static void *open_linker(SceneEditor *scene, gm_handle column) {
    Editor *editor = scene->editor;
    Linker *linker = calloc(1, sizeof *linker);
    if (!linker) return NULL;
    linker->scene = scene;
    ui_label(editor, column, "Link an exit", "section");
    linker->step = ui_add(editor, column, "<label name='scene_exit_step' min_height='60'/>");
    ui_label(editor, column, "It leads to", "muted");
    linker->pages = ui_add(editor, column, "<dropdown name='scene_exit_page'/>");
    linker->back = ui_add(editor, column, "<checkbox name='scene_exit_back' text='And the way back'/>");
    linker->cancel = ui_button(editor, column, "scene_exit_cancel", NULL, "Stop");
    editor_listen(editor, column, hear, linker);
    return linker;
}

const SceneTool exit_tool = {.name = "exit",
                             .icon = "exit",
                             .title = "Link an exit to another page",
                             .key = "e",
                             .open = open_linker,
                             .close = free,
                             .refresh = refresh,
                             .put_down = put_down,
                             .input = input,
                             .draw = draw};
