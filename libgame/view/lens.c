#include "view/game_view.h"

Viewpoint viewpoint_from(Viewpoint now, Bearing aim) {
    if (now.page_def == NONE) return now;
    if (aim.page_def != now.page_def) now.closeup = (Ref){0}, now.closeup_def = NONE;
    now.page = aim.page;
    now.page_def = aim.page_def;
    now.focus = aim.point;
    now.revision = aim.revision;
    return now;
}

static bool find_subject(const GameView *view, Bearing *aim) {
    const Session *session = view->session;
    const Lens *lens = &view->lens;
    if (session->kind->locate(session, view->host.resolve(view->host.context, lens->subject), aim)) {
        if (lens->at_point) aim->point = lens->point;
        return true;
    }
    if (!session->kind->locate(session, lens->last.page, aim)) return false;
    aim->point = lens->last.point;
    return true;
}

static bool roams(const Lens *lens, const Viewpoint *now) {
    return lens->roam.page.generation && ref_equal(lens->roam.page, now->camera.aim.page) &&
           lens->roamed >= now->camera.arrives && lens->roamed <= now->tick;
}

/* A script's pan sets out from where the player has scrolled to, which the world does not know. */
static bool leaves_roam(const Lens *lens, const Viewpoint *now) {
    const Framing *camera = &now->camera;
    return lens->roam.page.generation && ref_equal(lens->roam.page, camera->aim.page) &&
           now->tick < camera->arrives && (!lens->leaves || lens->leaves == camera->arrives);
}

static Point on_the_way(const Lens *lens, const Viewpoint *now) {
    const Framing *camera = &now->camera;
    Point way = framing_between(lens->roam.point, camera->from, now->tick - camera->departs,
                                camera->arrives - camera->departs);
    return (Point){camera->aim.point.x + way.x - camera->from.x,
                   camera->aim.point.y + way.y - camera->from.y};
}

Viewpoint view_look(const GameView *view) {
    Viewpoint now = view->session->kind->viewpoint(view->session);
    Bearing aim = now.camera.aim, own;
    if (view->lens.subject && find_subject(view, &own))
        aim = own;
    else if (roams(&view->lens, &now))
        aim.point = view->lens.roam.point;
    else if (leaves_roam(&view->lens, &now))
        aim.point = on_the_way(&view->lens, &now);
    if (aim.page_def != now.camera.aim.page_def)
        now.camera = (Framing){.aim = aim}, now.transition = (Transition){0};
    return viewpoint_from(now, aim);
}

void view_refresh(GameView *view) {
    Lens *lens = &view->lens;
    view->now = view_look(view);
    if (lens->subject) lens->last = (Bearing){.page = view->now.page, .point = view->now.focus};
    lens->leaves = leaves_roam(lens, &view->now) ? view->now.camera.arrives : 0;
    if (!lens->leaves && !roams(lens, &view->now)) lens->roam = (Bearing){0};
}

void view_aim_at(GameView *view, uint64_t subject, const Point *point) {
    view_refresh(view);
    view->lens = (Lens){.subject = subject, .at_point = point != NULL, .point = point ? *point : (Point){0}};
    if (subject) view->lens.last = (Bearing){.page = view->now.page, .point = view->now.focus};
    view_refresh(view);
    widget_redraw(&view->widget);
}

void view_roam(GameView *view, const Point *point) {
    const GameDef *game = view->session->game;
    Viewpoint now = view_look(view);
    if (point && now.tick < now.camera.arrives) return;
    view->lens.roam = (Bearing){0};
    if (point && now.page_def != NONE) {
        Point held = framing_hold(*point, game_def_view(game), game->pages.items[now.page_def].size);
        view->lens.roam = (Bearing){.page = now.page, .point = held};
        view->lens.roamed = now.tick;
    }
    view_refresh(view);
}

void view_follow_name(GameView *view) {
    uint64_t subject = 0;
    Error error;
    if (!view->camera || view->host.find(view->host.context, view->camera, &subject, &error)) {
        view_aim_at(view, subject, NULL);
        return;
    }
    free(view->camera);
    view->camera = NULL;
    desk_fail(view->widget.desk, &error);
}
