#include <stdio.h>
#include <string.h>

#include "tools/edit/character/route.h"
#include "tools/edit/character/sections.h"
#include "tools/edit/ground/tools.h"
#include "tools/edit/ground/walk_cells.h"
#include "tools/edit/inspector/inspector.h"
#include "tools/edit/widgets.h"

typedef enum Habit { STANDS, WANDERS, PATROLS, FOLLOWS } Habit;
enum { HABIT_COUNT = FOLLOWS + 1 };

/* Of those that a character has, the engine heeds the last. `none` overrides a prototype's. */
static const struct {
    const char *attribute, *first, *none, *hint;
} kinds[HABIT_COUNT] = {
    [STANDS] = {NULL, NULL, NULL, "It stays where it is, until a script moves it."},
    [WANDERS] = {"wanders", "48", "0", "It strolls about within the ring."},
    [PATROLS] = {"patrols", NULL, "",
                 "Click on the page to add a stop. Drag one to move it; the right button takes it away."},
    [FOLLOWS] = {"follows", "player", NULL, "It keeps close, and comes along to other pages."},
};

struct Habits {
    Editor *editor;
    Node character, page;
    Habit habit;
    bool begins_route; /* Patrolling is chosen, and there is no stop yet. */
    gm_handle choice, guards, hint, holders[HABIT_COUNT], guarding;
    Form *forms[HABIT_COUNT], *guard_form, *side_form;
    Stage *stage;
    Route route;
    bool route_changed;
    Cells cells;
    int32_t side;
};

static double number_in(const Habits *habits, const char *attribute) {
    double number = 0;
    (void)node_numbers(editor_project(habits->editor), habits->character, attribute, &number, 1);
    return number;
}

static Habit habit_of(const Habits *habits) {
    if (node_inherited(editor_project(habits->editor), habits->character, "follows", NULL)) return FOLLOWS;
    if (habits->route.stops.count || habits->begins_route) return PATROLS;
    return number_in(habits, "wanders") > 0 ? WANDERS : STANDS;
}

void habits_show(Habits *habits, Node character) {
    Editor *editor = habits->editor;
    Project *project = editor_project(editor);
    if (habits->character != character) habits->begins_route = false;
    habits->character = character;
    habits->page = node_is(project, character, "character") ? node_within(project, character, "page") : 0;
    route_read(&habits->route, editor, character);
    if (habits->route.stops.count) habits->begins_route = false;
    habits->route_changed = false;
    habits->habit = habit_of(habits);
    ui_set_number(editor, habits->choice, "value", habits->habit);
    for (int32_t i = WANDERS; i < HABIT_COUNT; i++) {
        ui_show(editor, habits->holders[i], i == (int32_t)habits->habit && (i != PATROLS || !habits->page));
        form_show(habits->forms[i], &character, character != 0);
    }
    bool guards = number_in(habits, "guards") > 0;
    ui_set_flag(editor, habits->guards, "value", guards);
    ui_show(editor, habits->guarding, guards);
    form_show(habits->guard_form, &character, character != 0);
    form_show(habits->side_form, &character, character != 0);
    ui_set_text(editor, habits->hint, "text",
                habits->page ? kinds[habits->habit].hint
                             : "This holds for all who are like this prototype. It is on no page.");
    (void)walk_read(editor, habits->page, &habits->cells, &habits->side);
    ui_show(editor, stage_widget(habits->stage), habits->page);
    stage_show_page(habits->stage, habits->page);
    stage_set_cursor(habits->stage, habits->habit == PATROLS ? "crosshair" : "arrow");
}

static void take_away(Project *project, Node character, const char *attribute, const char *none) {
    bool inherits = node_inherited(project, cast_prototype(project, character), attribute, NULL);
    (void)node_set(project, character, attribute, inherits ? none : NULL);
}

static void choose(Habits *habits, Habit habit) {
    Project *project = editor_project(habits->editor);
    Node character = habits->character, from = 0;
    if (habit != FOLLOWS && node_inherited(project, cast_prototype(project, character), "follows", &from)) {
        editor_say(habits->editor, "It follows because its prototype %s does. Change that one.",
                   node_label(project, from));
    } else if (habit != habits->habit) {
        project_begin(project, "Change behaviour", NULL);
        habits->route.outline.points.count = 0;
        if (habit != PATROLS && habits->route.stops.count) route_write(&habits->route, project, character);
        for (int32_t i = WANDERS; i < HABIT_COUNT; i++)
            if (i != (int32_t)habit) take_away(project, character, kinds[i].attribute, kinds[i].none);
        if (kinds[habit].first)
            (void)node_set(project, character, kinds[habit].attribute, kinds[habit].first);
        habits->begins_route = editor_check(habits->editor, project_end(project)) && habit == PATROLS;
    }
    habits_show(habits, character);
}

/* A guard with no side would have no foes. */
static void set_guard(const Habits *habits, bool guards) {
    Project *project = editor_project(habits->editor);
    Node character = habits->character, player = cast_player(project);
    project_begin(project, "Change behaviour", NULL);
    if (guards) {
        (void)node_set(project, character, "guards", "80");
        if (!node_inherited(project, character, "side", NULL))
            (void)node_set(project, character, "side", character == player ? "friends" : "foes");
    } else {
        take_away(project, character, "guards", "0");
        (void)node_set(project, character, "pursues", NULL);
    }
    if (editor_check(habits->editor, project_end(project)) && guards && player &&
        !node_inherited(project, player, "side", NULL))
        editor_say(habits->editor,
                   "It attacks those of other sides. Give the player a side, if it is to attack them.");
}

static void hear(void *state, const char *widget, const gm_event *event) {
    Habits *habits = state;
    (void)widget;
    if (strcmp(event->name, "change") != 0) return;
    if (event->target == habits->choice && event->value.number >= 0)
        choose(habits, (Habit)event->value.number);
    if (event->target == habits->guards) set_guard(habits, event->value.boolean);
}

static void take_input(void *state, const StageInput *input) {
    Habits *habits = state;
    Project *project = editor_project(habits->editor);
    if (habits->habit != PATROLS || !habits->page) return;
    habits->route_changed |= outline_input(&habits->route.outline, habits->stage, input);
    stage_redraw(habits->stage);
    if (!habits->route_changed || habits->route.outline.held >= 0) return;
    if (preview_is_current(project)) {
        project_begin(project, "Change a patrol", NULL);
        route_write(&habits->route, project, habits->character);
        habits->begins_route = editor_check(habits->editor, project_end(project));
    } else {
        editor_say(habits->editor, "The game does not load just now. Mend its problems first.");
    }
    habits_show(habits, habits->character);
}

/* The way that the engine would take, and in red what it could not reach. */
static void draw_leg(const Habits *habits, StagePoint from, StagePoint to, uint32_t color) {
    gm_path_desc desc;
    gm_path_desc_init(&desc, sizeof desc);
    desc.from_x = from.x, desc.from_y = from.y, desc.to_x = to.x, desc.to_y = to.y;
    desc.radius = number_in(habits, "radius");
    desc.nearest = 1;
    gm_handle page = preview_handle(editor_project(habits->editor), habits->page);
    const double *points;
    int32_t count = 0;
    if (gm_page_find_path(editor_engine(habits->editor), page, &desc, &points, &count) == GM_OK && count) {
        from = (StagePoint){points[2 * count - 2], points[2 * count - 1]};
        draw_trail(habits->stage, points, count, false, color);
    }
    if (from.x != to.x || from.y != to.y) stage_line(habits->stage, from, to, 0xffff5050);
}

static void draw_route(const Habits *habits, StagePoint start) {
    const Outline *outline = &habits->route.outline;
    const StagePoint *points = outline->points.items;
    int32_t count = outline->points.count;
    stage_polygon(habits->stage, points, count, true, 0x50ffffff, 0);
    if (count) stage_arrow(habits->stage, start, points[0], 0x90ffffff);
    for (int32_t i = 0; count > 1 && i < count; i++)
        draw_leg(habits, points[i], points[(i + 1) % count], outline->color);
    for (int32_t i = 0; i < count; i++) {
        char number[16];
        (void)snprintf(number, sizeof number, "%d", i + 1);
        stage_handle(habits->stage, points[i], outline->color, i == outline->held || i == outline->hovered);
        stage_label(habits->stage, points[i], 8, number, 0xffffffff);
    }
}

static void draw_range(const Stage *stage, StagePoint at, double range, const char *label, uint32_t color) {
    draw_ring(stage, at, range, color);
    if (range > 0) stage_label(stage, (StagePoint){at.x, at.y + range}, 3, label, color);
}

static void draw(void *state, Stage *stage, gm_handle canvas) {
    Habits *habits = state;
    StagePoint at;

    if (!cast_locate(habits->editor, preview_handle(editor_project(habits->editor), habits->character), &at))
        return;
    draw_walk_cells(stage, canvas, &habits->cells, habits->side, 0.2);
    double guards = number_in(habits, "guards"), pursues = number_in(habits, "pursues");
    if (guards > 0) draw_range(stage, at, pursues > 0 ? pursues : 2 * guards, "pursues", 0xffffb060);
    draw_range(stage, at, guards, "guards", 0xffff7070);
    if (habits->habit == WANDERS) draw_range(stage, at, number_in(habits, "wanders"), "wanders", 0xff70d0ff);
    if (habits->habit == PATROLS) draw_route(habits, at);
    draw_ring(stage, at, number_in(habits, "radius"), 0xffffffff);
    stage_cross(stage, at, 0xffffffff);
}

bool habits_command(Habits *habits, const char *name) {
    if (strcmp(name, "delete") != 0 || !ui_has_focus(habits->editor, stage_widget(habits->stage)))
        return stage_command(habits->stage, name);
    return true; /* There it is for a stop, and never for the character. */
}

Habits *habits_open(Editor *editor, gm_handle column) {
    Habits *habits = calloc(1, sizeof *habits);
    if (!habits) return NULL;
    habits->editor = editor;
    habits->route.outline = (Outline){.closed = true, .color = 0xff60f0a0, .held = -1, .hovered = -1};
    gm_handle top = ui_add(editor, column, "<row padding='12 12 4 12' gap='20'/>");
    gm_handle left = ui_add(editor, top, "<column grow='1' width='200' gap='6'/>");
    gm_handle right = ui_add(editor, top, "<column grow='1' width='200' gap='6'/>");
    ui_label(editor, left, "When left alone", "section");
    habits->choice =
        ui_add(editor, left, "<dropdown name='character_habit' items='Stands|Wanders|Patrols|Follows'/>");
    for (int32_t i = WANDERS; i < HABIT_COUNT; i++) {
        habits->holders[i] = ui_add(editor, left, "<column/>");
        habits->forms[i] = form_open(editor, habits->holders[i], "character", kinds[i].attribute);
    }
    habits->guards =
        ui_add(editor, right, "<checkbox name='character_guard' text='Attacks foes that come near'/>");
    habits->side_form = form_open(editor, right, "character", "side");
    habits->guarding = ui_add(editor, right, "<column/>");
    habits->guard_form = form_open(editor, habits->guarding, "character", "guards pursues");
    habits->hint = ui_add(editor, column, "<label class='muted' padding='0 12'/>");
    habits->stage = stage_open(editor, column, "character_stage", &(StageUser){habits, take_input, draw});
    if (!habits->stage) {
        habits_close(habits);
        return NULL;
    }
    editor_listen(editor, top, hear, habits);
    return habits;
}

void habits_close(Habits *habits) {
    if (!habits) return;
    for (int32_t i = 0; i < HABIT_COUNT; i++) form_close(habits->forms[i]);
    form_close(habits->guard_form);
    form_close(habits->side_form);
    stage_close(habits->stage);
    route_free(&habits->route);
    cells_free(&habits->cells);
    free(habits);
}
