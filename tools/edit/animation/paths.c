#include "tools/edit/animation/paths.h"

#include <libgame-tools/scene.h>
#include <math.h>
#include <string.h>

#include "base/limits.h"
#include "tools/edit/stage/stage.h"
#include "tools/edit/widgets.h"

enum { ONCE, LOOP, BOUNCE };

static const char *const modes[] = {"once", "loop", "bounce"};
static const uint32_t path_color = 0xff5cd6ff;

struct Paths {
    Editor *editor;
    Project *project;
    gm_engine *engine;
    Stage *stage;

    Node page, object;
    Nodes pages, objects; /* As they are listed. */
    Outline outline;      /* On the page. Its first point is where the object stands, and stays there. */
    StagePoint start;
    gm_rect frame;
    int32_t mode;
    double speed;
    bool picking, changed;

    /* The preview is a game of its own, so that nothing moves in the one that the other editors show. */
    gm_handle game, runner;
    bool running; /* It has had a turn since it began. */
};

static const char blank_markup[] =
    "<column name='animation_path_blank' class='blank' grow='1' justify='center'>"
    "  <label text_align='center' text='A path moves an object over its page, as for a ferry or a bird. "
    "Place an object first.'/>"
    "  <button name='animation_path_to_scene' class='primary' text='Go to the scene' align='center'/>"
    "</column>";

static const char work_markup[] =
    "<column name='animation_path_work' grow='1' gap='0'><row class='toolbar'>"
    "  <dropdown name='animation_path_page' width='110' tooltip='The page'/>"
    "  <dropdown name='animation_path_object' width='120' tooltip='The object that moves'/>"
    "  <tool name='animation_path_pick' icon='select' tooltip='Choose an object by clicking it (V)'/>"
    "  <row name='animation_path_tools' gap='4' grow='1'>"
    "    <tool name='animation_path_draw' icon='route' tooltip='Draw its path (P)'/>"
    "    <tool name='animation_path_clear' icon='delete' tooltip='Take its path away'/>"
    "    <separator padding='5 3'/>"
    "    <dropdown name='animation_path_mode' items='Once|Round and round|Back and forth' tooltip='How it "
    "goes over the path'/>"
    "    <label text='Speed' align='center'/>"
    "    <number name='animation_path_speed' min='0' max='100000' step='5' width='76' tooltip='Pixels a "
    "second'/>"
    "    <tool name='animation_path_play' icon='play' tooltip='Try it (Enter)'/>"
    "    <label name='animation_path_time' class='muted' wrap='false' grow='1' min_width='0' align='center'/>"
    "  </row>"
    "</row></column>";

static double number_of_handle(const Paths *paths, gm_handle owner, const char *name) {
    gm_value value;
    return owner && gm_get(paths->engine, owner, name, &value) == GM_OK ? value.number : 0;
}

static StagePoint place_of(const Paths *paths, gm_handle object) {
    return (StagePoint){number_of_handle(paths, object, "x"), number_of_handle(paths, object, "y")};
}

static void show_tools(Paths *paths) {
    Editor *editor = paths->editor;
    gm_handle play = ui_find(editor, "animation_path_play");
    ui_set_text(editor, play, "icon", paths->game ? "stop" : "play");
    ui_set_flag(editor, play, "value", paths->game);
    ui_enable(editor, play, paths->outline.points.count > 1);
    ui_set_flag(editor, ui_find(editor, "animation_path_pick"), "value", paths->picking);
    ui_set_flag(editor, ui_find(editor, "animation_path_draw"), "value", !paths->picking);
    stage_set_cursor(paths->stage, paths->picking ? "arrow" : "crosshair");
    stage_redraw(paths->stage);
}

static void stop(Paths *paths) {
    if (paths->game) gm_destroy(paths->engine, paths->game);
    paths->game = paths->runner = 0;
}

static bool copy_property(const Paths *paths, const char *name) {
    gm_value value;
    return gm_get(paths->engine, preview_handle(paths->project, paths->object), name, &value) == GM_OK &&
           gm_set(paths->engine, paths->runner, name, &value) == GM_OK;
}

static void play(Paths *paths) {
    gm_game_desc game;
    gm_page_desc page;
    gm_object_desc object;
    gm_game_desc_init(&game, sizeof game);
    gm_page_desc_init(&page, sizeof page);
    gm_object_desc_init(&object, sizeof object);
    page.name = "trial", page.width = page.height = 8;
    object.x = paths->start.x, object.y = paths->start.y, object.speed = paths->speed;
    gm_handle made;
    paths->running = false;
    if (paths->outline.points.count < 2 ||
        (gm_game_create(paths->engine, &game, &paths->game) == GM_OK &&
         gm_page_create(paths->engine, paths->game, &page, &made) == GM_OK &&
         gm_object_create(paths->engine, made, &object, &paths->runner) == GM_OK &&
         copy_property(paths, "path_mode") && copy_property(paths, "path")))
        return;
    editor_say(paths->editor, "The path cannot be tried: %s", gm_engine_error(paths->engine));
    stop(paths);
}

static void toggle_playing(Paths *paths) {
    if (paths->game)
        stop(paths);
    else
        play(paths);
}

static double round_length(const Paths *paths) {
    const StagePoint *points = paths->outline.points.items;
    int32_t count = paths->outline.points.count;
    double length = 0;
    for (int32_t i = 0; i < count - (paths->mode != LOOP); i++)
        length += hypot(points[(i + 1) % count].x - points[i].x, points[(i + 1) % count].y - points[i].y);
    return paths->mode == BOUNCE ? 2 * length : length;
}

static void show_time(const Paths *paths) {
    gm_handle label = ui_find(paths->editor, "animation_path_time");
    double length = round_length(paths);
    if (length > 0 && paths->speed > 0)
        ui_set_format(paths->editor, label, "text", "%.1f s%s", length / paths->speed,
                      paths->mode == ONCE ? "" : " a round");
    else
        ui_set_text(paths->editor, label, "text", "");
}

double paths_advance(Paths *paths, double seconds) {
    if (!paths->game) return -1;
    int64_t ticks;
    if (paths->running) gm_game_advance(paths->engine, paths->game, seconds, &ticks);
    paths->running = true;
    /* It rests at the end for a second. */
    double played = number_of_handle(paths, paths->game, "ticks") / GM_TICKS_A_SECOND;
    if (paths->mode == ONCE && (played - 1) * paths->speed > round_length(paths))
        stop(paths), show_tools(paths);
    stage_redraw(paths->stage);
    return 1.0 / GM_TICKS_A_SECOND;
}

static void draw_figure(const Paths *paths, StagePoint at, double opacity) {
    Project *project = paths->project;
    const char *name = node_inherited(project, paths->object, "image", NULL);
    Node image = name ? project_find(project, "image", name, 0) : 0;
    gm_handle object = preview_handle(project, paths->object), shown = preview_handle(project, image);
    gm_handle picture =
        image ? preview_frame(project, image, (int32_t)number_of_handle(paths, object, "frame")) : 0;
    StagePoint corner = {floor(at.x) - number_of_handle(paths, shown, "anchor_x"),
                         floor(at.y) - number_of_handle(paths, shown, "anchor_y")};
    stage_picture(paths->stage, picture, corner, opacity);
}

static void draw(void *state, Stage *stage, gm_handle canvas) {
    (void)canvas;
    const Paths *paths = state;
    const Outline *outline = &paths->outline;
    const StagePoint *points = outline->points.items;
    int32_t count = outline->points.count, lit = outline->held >= 0 ? outline->held : outline->hovered;
    if (!count) {
        gm_rect seen = stage_seen(stage);
        stage_label(stage, (StagePoint){seen.x + seen.width / 2.0, seen.y}, 12,
                    "Click the object that is to move", 0xffffffff);
        return;
    }
    if (paths->frame.width) stage_box(stage, paths->frame, ui_color(paths->editor, "accent"), 0);
    if (lit > 0 && lit < count && !paths->game) draw_figure(paths, points[lit], 0.6);
    for (int32_t i = 0; i < count - (paths->mode != LOOP || count < 3); i++) {
        StagePoint from = points[i], to = points[(i + 1) % count];
        uint32_t color = i == count - 1 ? 0xffa9b4c0 : path_color;
        stage_line(stage, from, to, color);
        if (hypot(to.x - from.x, to.y - from.y) > 30 * stage_point(stage))
            stage_arrow(stage, from, (StagePoint){(from.x + to.x) / 2, (from.y + to.y) / 2}, color);
    }
    stage_cross(stage, paths->start, path_color);
    for (int32_t i = 1; i < count && !paths->picking; i++)
        stage_handle(stage, points[i], path_color, i == lit);
    if (!paths->game) return;
    draw_figure(paths, place_of(paths, paths->runner), 1);
    stage_cross(stage, place_of(paths, paths->runner), 0xffffffff);
}

static void shift_points(Outline *outline, double x, double y) {
    for (int32_t i = 0; i < outline->points.count; i++)
        outline->points.items[i].x += x, outline->points.items[i].y += y;
}

static void write_path(Paths *paths, const char *label) {
    Project *project = paths->project;
    Outline rest = {
        .points = {.items = paths->outline.points.items + 1, .count = paths->outline.points.count - 1}};
    shift_points(&rest, -paths->start.x, -paths->start.y);
    project_begin(project, label, NULL);
    outline_write(&rest, project, paths->object, "path");
    /* Nothing else hides a prototype's. */
    if (!rest.points.count && node_inherited(project, paths->object, "path", NULL))
        node_set(project, paths->object, "path", "");
    editor_check(paths->editor, project_end(project));
    paths->changed = false;
    paths_refresh(paths);
}

static void pick(Paths *paths, StagePoint at) {
    gm_handle object = 0;
    gmt_page_pick(paths->engine, preview_handle(paths->project, paths->page), (int32_t)floor(at.x),
                  (int32_t)floor(at.y), &object);
    Node node = preview_node(paths->project, object);
    if (!node_is_object(paths->project, node)) {
        if (object)
            editor_say(paths->editor, "That comes from a Tiled map. Give it a path there, as a property.");
        return;
    }
    paths->picking = false;
    editor_select(paths->editor, &node, 1);
}

static void shape(Paths *paths, const StageInput *input) {
    Outline *outline = &paths->outline;
    bool at_start = stage_is_near(paths->stage, input->at, paths->start);
    bool removes = input->act == STAGE_KEY || (input->act == STAGE_PRESS && input->right);
    if (removes && at_start && (outline->hovered <= 0 || input->act == STAGE_PRESS)) return;
    paths->changed |= outline_input(outline, paths->stage, input);
    if (outline->held == 0) outline->held = -1;
    if (paths->changed && outline->held < 0) write_path(paths, "Draw a path");
    if (paths->changed) show_time(paths);
}

static void tell_use(const Paths *paths) {
    editor_say(paths->editor,
               paths->picking
                   ? "Click the object that is to move."
                   : "Click to add a point, and drag one to move it. The right button takes one away.");
}

static void take_input(void *state, const StageInput *input) {
    Paths *paths = state;
    const char *key = input->act == STAGE_KEY ? input->key : "";
    if (input->act == STAGE_HOVER) tell_use(paths);
    if (strcmp(key, "return") == 0)
        toggle_playing(paths);
    else if (strcmp(key, "v") == 0 || strcmp(key, "p") == 0)
        paths->picking = *key == 'v' || !paths->object;
    else if (strcmp(key, "escape") == 0)
        stop(paths), paths->changed = false, paths_refresh(paths);
    else if (paths->picking && input->act == STAGE_RELEASE)
        pick(paths, input->at);
    else if (!paths->picking && paths->outline.points.count)
        shape(paths, input);
    show_tools(paths);
}

static void choose_subject(Paths *paths) {
    Project *project = paths->project;
    Node selected = editor_current(paths->editor), page = node_within(project, selected, "page"),
         before = paths->object;
    paths->pages.count = paths->objects.count = 0;
    project_list(project, "page", &paths->pages);
    if (page) paths->page = page;
    if (!node_exists(project, paths->page)) paths->page = paths->pages.count ? paths->pages.items[0] : 0;
    for (Node child = node_first(project, paths->page); child; child = node_next(project, child))
        if (node_is_object(project, child) && !ARRAY_PUSH(&paths->objects, child)) break;
    while (selected && node_parent(project, selected) != paths->page)
        selected = node_parent(project, selected);
    paths->object = nodes_index(&paths->objects, selected) >= 0 ? selected
                    : nodes_index(&paths->objects, before) >= 0 ? before
                                                                : 0;
    if (paths->object != before || !paths->object) paths->picking = !paths->object;
}

static void read_subject(Paths *paths) {
    gm_handle object = preview_handle(paths->project, paths->object);
    Outline *outline = &paths->outline;
    gmt_whereabouts where;
    gm_value mode;
    outline->points.count = 0;
    if (!object || gmt_object_locate(paths->engine, object, &where) != GM_OK) return;
    paths->start = (StagePoint){where.x, where.y};
    paths->frame = where.frame;
    paths->speed = number_of_handle(paths, object, "speed");
    paths->mode = gm_get(paths->engine, object, "path_mode", &mode) == GM_OK ? BOUNCE : ONCE;
    while (paths->mode > ONCE && strcmp(mode.text, modes[paths->mode]) != 0) paths->mode--;
    if (!outline_read(outline, paths->project, paths->object, "path") ||
        !ARRAY_PUSH(&outline->points, paths->start)) {
        outline->points.count = 0;
        return;
    }
    memmove(outline->points.items + 1, outline->points.items,
            (size_t)(outline->points.count - 1) * sizeof(StagePoint));
    outline->points.items[0] = (StagePoint){0, 0};
    shift_points(outline, paths->start.x, paths->start.y);
}

static void list_names(const Paths *paths, const char *dropdown, const Nodes *nodes, Node chosen) {
    gm_handle widget = ui_find(paths->editor, dropdown);
    ui_set_nodes(paths->editor, widget, NULL, nodes);
    ui_set_number(paths->editor, widget, "value", nodes_index(nodes, chosen));
}

void paths_refresh(Paths *paths) {
    Editor *editor = paths->editor;
    Node before = paths->object;
    bool playing = paths->game;
    stop(paths);
    choose_subject(paths);
    read_subject(paths);
    if (playing && paths->object == before) play(paths);
    if (paths->object != before) tell_use(paths);
    bool empty = !paths->objects.count && paths->pages.count < 2;
    ui_show(editor, ui_find(editor, "animation_path_blank"), empty);
    ui_show(editor, ui_find(editor, "animation_path_work"), !empty);
    ui_enable(editor, ui_find(editor, "animation_path_tools"), paths->outline.points.count);
    list_names(paths, "animation_path_page", &paths->pages, paths->page);
    list_names(paths, "animation_path_object", &paths->objects, paths->object);
    ui_set_number(editor, ui_find(editor, "animation_path_mode"), "value", paths->mode);
    gm_handle speed = ui_find(editor, "animation_path_speed");
    if (ui_number(editor, speed, "value") != paths->speed)
        ui_set_number(editor, speed, "value", paths->speed);
    stage_show_page(paths->stage, paths->page);
    show_time(paths);
    show_tools(paths);
}

static void hear_change(Paths *paths, const char *widget, double value) {
    Project *project = paths->project;
    int32_t index = (int32_t)value;
    const Nodes *listed = strcmp(widget, "animation_path_page") == 0     ? &paths->pages
                          : strcmp(widget, "animation_path_object") == 0 ? &paths->objects
                                                                         : NULL;
    if (listed && index >= 0 && index < listed->count) editor_select(paths->editor, &listed->items[index], 1);
    if (listed || !paths->object) return;
    if (strcmp(widget, "animation_path_speed") == 0) {
        project_begin(project, "Set a speed", widget);
        node_set_numbers(project, paths->object, "speed", &value, 1);
    } else {
        project_begin(project, "Set how a path is followed", NULL);
        if (index >= ONCE && index <= BOUNCE) node_set(project, paths->object, "path_mode", modes[index]);
    }
    editor_check(paths->editor, project_end(project));
}

static void hear(void *state, const char *widget, const gm_event *event) {
    Paths *paths = state;
    if (strcmp(event->name, "change") == 0) hear_change(paths, widget, event->value.number);
    if (strcmp(event->name, "click") != 0) return;
    if (strcmp(widget, "animation_path_to_scene") == 0) editor_show(paths->editor, paths->page, &scene_pane);
    if (strcmp(widget, "animation_path_pick") == 0) paths->picking = true;
    if (strcmp(widget, "animation_path_draw") == 0) paths->picking = false;
    if (strcmp(widget, "animation_path_play") == 0) toggle_playing(paths);
    if (strcmp(widget, "animation_path_clear") == 0 && paths->outline.points.count > 1)
        paths->outline.points.count = 1, write_path(paths, "Take a path away");
    show_tools(paths);
}

bool paths_command(Paths *paths, const char *name) {
    if (strcmp(name, "delete") != 0 && strcmp(name, "cut") != 0) return stage_command(paths->stage, name);
    /* Here that means a point, and never the object. */
    editor_say(paths->editor, "Point at one of the path's points to delete it.");
    return true;
}

Paths *paths_open(Editor *editor, gm_handle column) {
    Paths *paths = malloc(sizeof *paths);
    if (!paths) return NULL;
    *paths = (Paths){editor, editor_project(editor), editor_engine(editor),
                     .outline = {.least = 1, .most = MAX_SHAPE_POINTS + 1, .held = -1, .hovered = -1}};
    ui_add(editor, column, "%s", blank_markup);
    gm_handle work = ui_add(editor, column, "%s", work_markup);
    editor_listen(editor, column, hear, paths);
    paths->stage = stage_open(editor, work, "animation_path_stage", &(StageUser){paths, take_input, draw});
    if (!paths->stage) return free(paths), NULL;
    return paths;
}

void paths_close(Paths *paths) {
    if (!paths) return;
    stop(paths);
    stage_close(paths->stage);
    ARRAY_FREE(&paths->pages);
    ARRAY_FREE(&paths->objects);
    ARRAY_FREE(&paths->outline.points);
    free(paths);
}
