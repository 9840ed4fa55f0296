#include "api/camera.h"

#include "api/arguments.h"
#include "api/picture.h"
#include "api/window.h"
#include "base/limits.h"

bool host_camera_find(void *context, const char *name, uint64_t *handle, Error *error) {
    Game *game = context;
    Ref found;
    return world_find(game_world(game), world_root(), name, &found, error) &&
           (game_handle_of(game, found, handle) || FAIL_MEMORY(error));
}

Ref host_camera_resolve(void *context, uint64_t handle) {
    const HandleEntry *entry = handles_find(&((const Game *)context)->engine->handles, handle);
    return entry ? entry->ref : (Ref){0};
}

static Game *game_of(const GameView *view) {
    return view->host.context;
}

static bool aim(GameView *view, gm_handle subject, uint32_t kinds, const Point *point) {
    Ref ref;
    if (!game_ref_of(game_of(view), subject, kinds, &ref)) return false;
    free(view->camera);
    view->camera = NULL;
    view_aim_at(view, subject, point);
    return true;
}

static bool follow(gm_engine *engine, gm_handle handle, gm_handle target) {
    GameView *view = engine_need(engine, handle, GM_HANDLE_VIEW);
    return view && aim(view, target, ANY_PAGE | ANY_OBJECT, NULL);
}

gm_status gm_view_follow(gm_engine *engine, gm_handle view, gm_handle target) {
    return API_CALL(engine, follow(engine, view, target));
}

static bool look_at(gm_engine *engine, gm_handle handle, gm_handle page, Point point) {
    Error *error = &engine->error;
    GameView *view = engine_need(engine, handle, GM_HANDLE_VIEW);
    return view && need_real(point.x, -MAX_COORDINATE, MAX_COORDINATE, "x", error) &&
           need_real(point.y, -MAX_COORDINATE, MAX_COORDINATE, "y", error) &&
           (page || game_handle_of(game_of(view), view_look(view).page, &page)) &&
           (page || FAIL(error, ERROR_NOT_FOUND, "the game has no page to look at; add one first")) &&
           aim(view, page, ANY_PAGE, &point);
}

gm_status gm_view_look_at(gm_engine *engine, gm_handle view, gm_handle page, int32_t x, int32_t y) {
    return API_CALL(engine, look_at(engine, view, page, (Point){x, y}));
}

static bool get_camera(gm_engine *engine, gm_handle handle, gm_handle *page, gm_rect *result) {
    Error *error = &engine->error;
    GameView *view = need_result(page, error) && need_pointer(result, "the place for what is seen", error)
                         ? engine_need(engine, handle, GM_HANDLE_VIEW)
                         : NULL;
    if (!view) return false;
    Viewpoint now = view_look(view);
    Rect seen = now.page_def == NONE ? (Rect){0} : camera_shown(page_camera(view->session->game, &now));
    *result = (gm_rect){seen.x, seen.y, seen.w, seen.h};
    return game_handle_of(game_of(view), now.page, page);
}

gm_status gm_view_get_camera(gm_engine *engine, gm_handle view, gm_handle *page, gm_rect *seen) {
    return API_CALL(engine, get_camera(engine, view, page, seen));
}
