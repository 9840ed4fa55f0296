#include "view/game_view.h"

#include "view/camera.h"

/* The largest whole multiple of the view that fits, or if none does the view shrunk; in the middle. */
static Rect fit(Size view, Rect room) {
    int32_t scale = min32(room.w / view.w, room.h / view.h);
    Size size = {view.w * scale, view.h * scale};
    if (!scale) {
        size.w = (int32_t)clamp64((int64_t)view.w * room.h / view.h, 1, room.w);
        size.h = (int32_t)clamp64((int64_t)view.h * room.w / view.w, 1, room.h);
    }
    return rect_at((Point){room.x + (room.w - size.w) / 2, room.y + (room.h - size.h) / 2}, size);
}

static bool is_current(const GameView *view, const Viewpoint *now, Rect seen) {
    return compositor_holds(&view->compositor, view->session->game, now->page_def, seen) &&
           now->revision == view->shown.revision && now->tick < view->sight.next_change;
}

static bool update(GameView *view, const Viewpoint *now, Rect seen, Error *error) {
    if (!view->session->kind->perceive(view->session, now->page_def, compositor_area(seen), &view->sight)) {
        view->sight.next_change = 0;
        return FAIL_MEMORY(error);
    }
    return compositor_paint(&view->compositor, view->painter,
                            &(Scene){view->library, now->page_def, seen, &view->sight}, error);
}

static bool paint(Control *control, Sheet *sheet, Error *error) {
    GameView *view = (GameView *)control;
    const GameDef *game = view->session->game;
    Viewpoint now = view->session->kind->viewpoint(view->session);
    view->sheet = *sheet;
    if (now.page_def == NONE || rect_is_empty(sheet->surround)) return true;

    Size size = game_def_view(game);
    Camera camera = camera_on(now.focus, size, game->pages.items[now.page_def].size);
    if (!is_current(view, &now, camera.seen)) {
        if (!update(view, &now, camera.seen, error)) return false;
        sheet->changed = view->compositor.changed.items;
        sheet->changed_count = view->compositor.changed.count;
    }
    Sheet whole = {.shown = rect_of_size(size), .place = fit(size, sheet->surround)};
    sheet->place =
        sheet_to_window(&whole, (Rect){camera.margin.x, camera.margin.y, camera.seen.w, camera.seen.h});
    sheet->shown = camera.seen;
    sheet->pixels = view->compositor.frame.pixels;
    sheet->stride = view->compositor.frame.stride;
    sheet->size = view->compositor.frame.size;
    view->shown = now;
    view->sheet = *sheet;
    return true;
}

/* What the game does not allow just now is no error, and what was clicked may have died since it was drawn.
 */
static bool submit(GameView *view, const Command *command, Error *error) {
    Error refusal;
    if (view->session->kind->submit(view->session, command, &refusal) || refusal.kind == ERROR_HANDLE ||
        refusal.kind == ERROR_REFUSED)
        return true;
    *error = refusal;
    return false;
}

static bool click(GameView *view, Point pixel, Ref player, Error *error) {
    if (!view->sheet.pixels || !rect_contains(view->sheet.place, pixel)) return true;
    Point point = sheet_from_window(&view->sheet, pixel);
    Ref object = draw_list_pick(&view->compositor.list, point);
    Command command = {.type = COMMAND_CLICK,
                       .target = object.generation ? object : view->shown.page,
                       .other = player,
                       .point = vec_of(point)};
    return submit(view, &command, error);
}

static bool input(Control *control, const Input *input, bool *used, Error *error) {
    GameView *view = (GameView *)control;
    Ref player = view->session->kind->viewpoint(view->session).player;
    if (input->type == INPUT_POINTER_DOWN) return click(view, input->at, player, error);
    if (!steering_input(&view->steering, input) || !player.generation) return true;
    *used = true;
    Command command = {
        .type = COMMAND_STEER, .target = player, .other = player, .point = steering_heading(&view->steering)};
    return submit(view, &command, error);
}

GameView game_view_of(Session *session, Library *library, const Painter *painter, Rect place) {
    static const ControlKind kind = {input, paint};
    return (GameView){.control = {&kind, place}, .session = session, .library = library, .painter = painter};
}

void game_view_free(GameView *view) {
    compositor_free(&view->compositor);
    ARRAY_FREE(&view->sight.figures);
}

int64_t game_view_next_change(const GameView *view) {
    Viewpoint now = view->session->kind->viewpoint(view->session);
    if (now.page_def == NONE || rect_is_empty(view->sheet.surround)) return NEVER;
    const GameDef *game = view->session->game;
    Rect seen = camera_on(now.focus, game_def_view(game), game->pages.items[now.page_def].size).seen;
    return is_current(view, &now, seen) && rect_equal(seen, view->sheet.shown) ? view->sight.next_change
                                                                               : now.tick;
}
