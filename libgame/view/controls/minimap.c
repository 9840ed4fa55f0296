/* <minimap>: the page in view drawn small, with its units and the part that is seen. */
#include "view/controls/chart.h"
#include "view/controls/strategy.h"

typedef struct Minimap {
    Widget widget;
    Chart chart;
    Roster roster;
    Size page; /* Zero while there is none. */
    Rect seen;
    bool dragging;
} Minimap;

/* The largest of the page's shape that fits. */
static Size fitted(Size page, Size room) {
    if (!page.w || !page.h || room.w <= 0 || room.h <= 0) return (Size){0, 0};
    return (Size){(int32_t)clamp64((int64_t)page.w * room.h / page.h, 1, room.w),
                  (int32_t)clamp64((int64_t)page.h * room.w / page.w, 1, room.h)};
}

static Rect map_area(const Minimap *map) {
    Rect inside = widget_inset(&map->widget, &map->widget.style, map->widget.area);
    Size size = fitted(map->page, (Size){inside.w, inside.h});
    return rect_at((Point){inside.x + (inside.w - size.w) / 2, inside.y + (inside.h - size.h) / 2}, size);
}

static Size measure(Widget *widget, int32_t room) {
    Style style = widget_part(widget, "minimap.page", 0);
    Size most = {min32(widget_pixels(widget, style.max_width), room),
                 widget_pixels(widget, style.max_height)};
    return fitted(((Minimap *)widget)->page, most);
}

static void update(Widget *widget) {
    Minimap *map = (Minimap *)widget;
    GameView *view = view_of(widget);
    bool has_page = view && view->now.page_def != NONE;
    Size page = has_page ? view->session->game->pages.items[view->now.page_def].size : (Size){0, 0};
    if (!size_equal(page, map->page)) {
        map->page = page;
        widget_changed(widget);
        desk_settle(widget->desk);
    }
    Rect area = map_area(map);
    if (!has_page || rect_is_empty(area)) return;
    Rect seen = camera_shown(page_camera(view->session->game, &view->now));
    bool moved = roster_refresh(&map->roster, view), had_picture = map->chart.picture != NULL;
    if (chart_work(&map->chart, view, &map->roster, (Size){area.w, area.h}))
        widget_wake(widget, widget->desk->now);
    if (moved || !rect_equal(seen, map->seen) || had_picture != (map->chart.picture != NULL))
        widget_redraw(widget);
    map->seen = seen;
}

static Point on_map(const Minimap *map, Rect area, Point point) {
    return (Point){area.x + (int32_t)((int64_t)clamp32(point.x, 0, map->page.w) * area.w / map->page.w),
                   area.y + (int32_t)((int64_t)clamp32(point.y, 0, map->page.h) * area.h / map->page.h)};
}

static void paint_units(const Minimap *map, Easel *easel, Rect area) {
    const Widget *widget = &map->widget;
    const Strategy *strategy = strategy_of(view_of(widget));
    const Style styles[] = {[STANCE_NEUTRAL] = widget_part(widget, "minimap.other", 0),
                            [STANCE_OWN] = widget_part(widget, "minimap.own", 0),
                            [STANCE_FOE] = widget_part(widget, "minimap.foe", 0)},
                chosen = widget_part(widget, "minimap.own", STATE_SELECTED);
    for (int32_t i = 0; i < map->roster.units.count; i++) {
        const Unit *unit = &map->roster.units.items[i];
        const Style *style =
            strategy && squad_has(&strategy->squad, unit->object) ? &chosen : &styles[unit->stance];
        int32_t side = widget_pixels(widget, style->width * (unit->walks ? 1 : 1.5));
        Point at = on_map(map, area, unit->at);
        easel_box(easel, (Rect){at.x - side / 2, at.y - side / 2, side, side}, style, widget->scale);
    }
}

static void paint(Widget *widget, Easel *easel) {
    const Minimap *map = (Minimap *)widget;
    Rect area = map_area(map);
    if (rect_is_empty(area)) return;
    Style page = widget_part(widget, "minimap.page", 0), frame = widget_part(widget, "minimap.view", 0);
    if (map->chart.picture)
        easel_picture(easel, area, map->chart.picture, rect_of_size(map->chart.size), true);
    easel_box(easel, area, &page, widget->scale);
    paint_units(map, easel, area);
    Point from = on_map(map, area, (Point){map->seen.x, map->seen.y}),
          to = on_map(map, area, (Point){map->seen.x + map->seen.w, map->seen.y + map->seen.h});
    easel_box(easel, (Rect){from.x, from.y, max32(to.x - from.x, 2), max32(to.y - from.y, 2)}, &frame,
              widget->scale);
}

static bool input(Widget *widget, const Input *input) {
    Minimap *map = (Minimap *)widget;
    bool down = input->type == INPUT_POINTER_DOWN, left = input->button == BUTTON_LEFT;
    if (input->type == INPUT_BLUR || (input->type == INPUT_POINTER_UP && left)) map->dragging = false;
    Rect area = map_area(map);
    if (!(down || (map->dragging && input->type == INPUT_POINTER_MOVE)) || rect_is_empty(area)) return false;
    GameView *view = view_of(widget);
    view_refresh(view);
    Strategy *strategy = view->now.page_def == NONE ? NULL : strategy_of(view);
    Point point = {
        (int32_t)((2 * (int64_t)clamp32(input->at.x - area.x, 0, area.w - 1) + 1) * map->page.w / area.w / 2),
        (int32_t)((2 * (int64_t)clamp32(input->at.y - area.y, 0, area.h - 1) + 1) * map->page.h / area.h /
                  2)};
    map->dragging |= left;
    if (strategy) squad_refresh(&strategy->squad);
    if (strategy && left) scrolling_go_to(strategy, point);
    if (strategy && input->button == BUTTON_RIGHT) strategy_send(strategy, (Ref){0}, point);
    Value place;
    Error error;
    if (!down || !left) return true;
    if (value_list((Value[]){value_whole(point.x), value_whole(point.y)}, 2, &place, &error))
        widget_emit(widget, "click", place);
    else
        desk_fail(widget->desk, &error);
    value_release(&place);
    return true;
}

static void finish(Widget *widget) {
    chart_free(&((Minimap *)widget)->chart);
    ARRAY_FREE(&((Minimap *)widget)->roster.units);
}

const WidgetKind minimap_kind = {.name = "minimap",
                                 .size = sizeof(Minimap),
                                 .traits = WIDGET_CLIPS,
                                 .finish = finish,
                                 .measure = measure,
                                 .paint = paint,
                                 .input = input,
                                 .update = update};
