/* Choosing a control module, and what a host's own needs: places in a view, and the player's commands. */
#include "api/controls.h"

#include "api/arguments.h"
#include "api/picture.h"
#include "base/limits.h"
#include "view/controls/strategy.h"

void host_controls_choose(const Game *game, GameView *view) {
    Value given = params_get(&view->dress.given, "controls");
    widget_put_text(&view->widget, "controls",
                    game->controls ? game->controls
                    : given.type   ? given.text
                                   : controls_names[0]);
}

static bool set_controls(gm_engine *engine, gm_handle handle, const char *name) {
    Game *game = engine_need(engine, handle, GM_HANDLE_GAME);
    if (!game || !allow_text(name, "the module", &engine->error)) return false;
    int32_t chosen = 0;
    bool changed, ok = true;
    const Property choice = {
        .name = "the control module", .type = PROPERTY_CHOICE, .choices = controls_names};
    if (name && !property_set(&choice, &chosen, value_text(name), &changed, &engine->error)) return false;
    game->controls = name ? controls_names[chosen] : NULL;
    for (int32_t i = 0; i < engine->windows.count; i++) {
        HostWindow *window = engine->windows.items[i];
        desk_enter(&window->window.desk);
        for (int32_t view = 0; view < window->views.count; view++)
            if (window->views.items[view]->game == game)
                host_controls_choose(game, window->views.items[view]->view);
        ok &= desk_leave(&window->window.desk, &engine->error);
    }
    return ok;
}

gm_status gm_game_set_controls(gm_engine *engine, gm_handle game, const char *module) {
    return API_CALL(engine, set_controls(engine, game, module));
}

static bool on_input(gm_engine *engine, gm_handle handle, gm_input_handler handler, void *context) {
    Game *game = engine_need(engine, handle, GM_HANDLE_GAME);
    if (game) game->on_input = handler, game->input_context = context;
    return game != NULL;
}

gm_status gm_game_on_input(gm_engine *engine, gm_handle game, gm_input_handler handler, void *context) {
    return API_CALL(engine, on_input(engine, game, handler, context));
}

/* With its layout, its layers and its viewpoint up to date. NULL after an error. */
static GameView *need_view(gm_engine *engine, gm_handle handle) {
    GameView *view = engine_need(engine, handle, GM_HANDLE_VIEW);
    if (!view) return NULL;
    Desk *desk = view->widget.desk;
    desk_enter(desk);
    desk_settle(desk);
    layers_update(&view->widget);
    return desk_leave(desk, &engine->error) ? engine_need(engine, handle, GM_HANDLE_VIEW) : NULL;
}

static Ref scene_of(const Viewpoint *now) {
    return now->closeup_def == NONE ? now->page : now->closeup;
}

bool host_view_locate(GameView *view, Point at, gm_view_point *point) {
    *point = (gm_view_point){0};
    if (view->now.page_def == NONE) return true;
    Point on_page = game_view_from_window(view, at);
    point->x = on_page.x;
    point->y = on_page.y;
    if (!rect_contains(game_view_place(view), at) ||
        !rect_contains(camera_shown(game_view_camera(view)), on_page))
        return true;
    const ShownPage *front = game_view_front(view);
    Ref scene = scene_of(&view->now), object = front && ref_equal(front->outlook.page, scene)
                                                   ? draw_list_pick(&front->compositor.list, on_page)
                                                   : (Ref){0};
    return game_handle_of(view->host.context, scene, &point->page) &&
           game_handle_of(view->host.context, object, &point->object);
}

static bool locate(gm_engine *engine, gm_handle handle, Point at, gm_view_point *result, size_t size) {
    Error *error = &engine->error;
    GameView *view = need_view(engine, handle);
    gm_view_point point;
    if (!view || !need_struct(result, size, "the point", error) ||
        !need_real(at.x, -MAX_COORDINATE, MAX_COORDINATE, "x", error) ||
        !need_real(at.y, -MAX_COORDINATE, MAX_COORDINATE, "y", error) || !host_view_locate(view, at, &point))
        return false;
    struct_write(result, size, &point, sizeof point);
    return true;
}

gm_status gm_view_locate(gm_engine *engine, gm_handle view, int32_t x, int32_t y, gm_view_point *point,
                         size_t size) {
    return API_CALL(engine, locate(engine, view, (Point){x, y}, point, size));
}

static bool take_page_part(const GameView *view, const gm_rect *given, Rect *part, Error *error) {
    if (!need_pointer(given, "the part of the page", error)) return false;
    *part = (Rect){given->x, given->y, given->width, given->height};
    return take_rect(part, (Rect){0}, MAX_COORDINATE, error) &&
           (view->now.page_def != NONE ||
            FAIL(error, ERROR_NOT_FOUND, "the game has no page; add one first"));
}

static bool project(gm_engine *engine, gm_handle handle, const gm_rect *given, gm_rect *result) {
    const GameView *view = need_view(engine, handle);
    Rect part;
    if (!view || !need_pointer(result, "the place for the result", &engine->error) ||
        !take_page_part(view, given, &part, &engine->error))
        return false;
    part = game_view_to_window(view, part);
    *result = (gm_rect){part.x, part.y, part.w, part.h};
    return true;
}

gm_status gm_view_project(gm_engine *engine, gm_handle view, const gm_rect *on_page, gm_rect *in_window) {
    return API_CALL(engine, project(engine, view, on_page, in_window));
}

static bool list(Game *game, Ref ref) {
    gm_handle handle;
    return game_handle_of(game, ref, &handle) &&
           (!handle || ARRAY_PUSH(&game->engine->contents, handle) || FAIL_MEMORY(&game->engine->error));
}

static bool list_objects(gm_engine *engine, gm_handle handle, const gm_rect *given, const gm_handle **objects,
                         int32_t *count) {
    Error *error = &engine->error;
    const GameView *view =
        need_list_result((const void *)objects, count, error) ? need_view(engine, handle) : NULL;
    Rect part;
    if (!view || !take_page_part(view, given, &part, error)) return false;
    Sight sight = {0};
    int32_t page = view->now.closeup_def == NONE ? view->now.page_def : view->now.closeup_def;
    bool ok = view->session->kind->perceive(view->session, page, part, &sight) || FAIL_MEMORY(error);
    engine->contents.count = 0;
    for (int32_t i = 0; ok && i < sight.figures.count; i++)
        if (sight.figures.items[i].layer == LAYER_OBJECTS)
            ok = list(view->host.context, sight.figures.items[i].object);
    sight_free(&sight);
    if (ok) *objects = engine->contents.items, *count = engine->contents.count;
    return ok;
}

gm_status gm_view_list_objects(gm_engine *engine, gm_handle view, const gm_rect *on_page,
                               const gm_handle **objects, int32_t *count) {
    return API_CALL(engine, list_objects(engine, view, on_page, objects, count));
}

static bool get_selection(gm_engine *engine, gm_handle handle, const gm_handle **units, int32_t *count) {
    const GameView *view =
        need_list_result((const void *)units, count, &engine->error) ? need_view(engine, handle) : NULL;
    if (!view) return false;
    Strategy *strategy = strategy_of(view);
    if (strategy) squad_refresh(&strategy->squad);
    engine->contents.count = 0;
    for (int32_t i = 0; strategy && i < strategy->squad.selected.count; i++)
        if (!list(view->host.context, strategy->squad.selected.items[i])) return false;
    *units = engine->contents.items;
    *count = engine->contents.count;
    return true;
}

gm_status gm_view_get_selection(gm_engine *engine, gm_handle view, const gm_handle **units, int32_t *count) {
    return API_CALL(engine, get_selection(engine, view, units, count));
}

static bool take_units(Game *game, const gm_handle *given, int32_t count, Refs *units) {
    Error *error = &game->engine->error;
    if (!need_array(given, count, "the units", error)) return false;
    if (count > MAX_ORDERED) return FAIL(error, ERROR_LIMIT, "a group has %d units at most", MAX_ORDERED);
    if (!ARRAY_RESERVE(units, count)) return FAIL_MEMORY(error);
    for (; units->count < count; units->count++)
        if (!(given[units->count] || FAIL(error, ERROR_HANDLE, "one of the units is 0")) ||
            !game_ref_of(game, given[units->count], ANY_OBJECT, &units->items[units->count]))
            return false;
    return true;
}

static bool set_selection(gm_engine *engine, gm_handle handle, const gm_handle *given, int32_t count) {
    const GameView *view = need_view(engine, handle);
    Strategy *strategy = strategy_of(view);
    Refs units = {0};
    bool ok = view && take_units(view->host.context, given, count, &units) &&
              (strategy || !count ||
               FAIL(&engine->error, ERROR_REFUSED, "only the control module \"strategy\" selects"));
    if (ok && strategy) {
        desk_enter(view->widget.desk);
        squad_refresh(&strategy->squad);
        squad_clear(&strategy->squad);
        for (int32_t i = 0; i < units.count; i++) squad_add(&strategy->squad, units.items[i]);
        strategy->squad.changed = false;
        widget_redraw(&strategy->widget);
        ok = desk_leave(view->widget.desk, &engine->error);
    }
    ARRAY_FREE(&units);
    return ok;
}

gm_status gm_view_set_selection(gm_engine *engine, gm_handle view, const gm_handle *units, int32_t count) {
    return API_CALL(engine, set_selection(engine, view, units, count));
}

/* A command of the player's, about a target or else about the page that they see. */
static bool begin(Game *game, gm_handle target, Command *command) {
    if (!game || !game_ref_of(game, target, ANY_PAGE | ANY_OBJECT, &command->target)) return false;
    Viewpoint now = world_viewpoint(game_world(game), game->local.player);
    if (!target) command->target = now.page_def == NONE ? world_root() : scene_of(&now);
    command->other = now.player;
    return true;
}

static bool click(gm_engine *engine, gm_handle handle, gm_handle target, double x, double y) {
    Game *game = engine_need(engine, handle, GM_HANDLE_GAME);
    Command command = {.type = COMMAND_CLICK};
    return begin(game, target, &command) && need_vec(x, y, "a position", &command.point, &engine->error) &&
           local_session_apply(&game->local, &command, NULL, &engine->error);
}

gm_status gm_act_click(gm_engine *engine, gm_handle game, gm_handle target, double x, double y) {
    return API_CALL(engine, click(engine, game, target, x, y));
}

static bool steer(gm_engine *engine, gm_handle handle, double dx, double dy) {
    Error *error = &engine->error;
    Game *game = engine_need(engine, handle, GM_HANDLE_GAME);
    Command command = {.type = COMMAND_STEER};
    if (!begin(game, 0, &command) ||
        !need_number(dx, -NUMBER_ONE, NUMBER_ONE, "dx", &command.point.x, error) ||
        !need_number(dy, -NUMBER_ONE, NUMBER_ONE, "dy", &command.point.y, error))
        return false;
    command.target = command.other;
    return (command.other.generation || FAIL(error, ERROR_REFUSED, "there is no player to steer")) &&
           local_session_apply(&game->local, &command, NULL, error);
}

gm_status gm_act_steer(gm_engine *engine, gm_handle game, double dx, double dy) {
    return API_CALL(engine, steer(engine, game, dx, dy));
}

static bool give_order(gm_engine *engine, gm_handle handle, const char *name, const gm_handle *given,
                       int32_t count, gm_handle target, double x, double y) {
    Error *error = &engine->error;
    Game *game = engine_need(engine, handle, GM_HANDLE_GAME);
    Command command = {.type = COMMAND_ORDER, .name = name, .value = {0}};
    Refs units = {0};
    Vec point;
    bool ok = begin(game, target, &command) && need_text(name, "the order", error) &&
              need_vec(x, y, "a position", &point, error) && take_units(game, given, count, &units) &&
              order_value(point, units.items, units.count, &command.value, error) &&
              local_session_apply(&game->local, &command, NULL, error);
    value_release(&command.value);
    ARRAY_FREE(&units);
    return ok;
}

gm_status gm_act_order(gm_engine *engine, gm_handle game, const char *order, const gm_handle *units,
                       int32_t count, gm_handle target, double x, double y) {
    return API_CALL(engine, give_order(engine, game, order, units, count, target, x, y));
}

static bool get_faced(gm_engine *engine, gm_handle handle, gm_handle *object) {
    Game *game = need_result(object, &engine->error) ? engine_need(engine, handle, GM_HANDLE_GAME) : NULL;
    return game &&
           game_handle_of(game, world_faced(game_world(game), game->local.player, OFFER_ACTS), object);
}

gm_status gm_game_get_faced(gm_engine *engine, gm_handle game, gm_handle *object) {
    return API_CALL(engine, get_faced(engine, game, object));
}
