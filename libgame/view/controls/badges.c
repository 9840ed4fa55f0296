/* What the strategy module draws over the game: rings, health, the box, the last order and the sights. */
#include <math.h>

#include "base/hash.h"
#include "base/shell_sort.h"
#include "picture/pixel.h"
#include "view/controls/strategy.h"

enum { FULL = 1000, FRAME_NANOSECONDS = 16666667, WIDEST_RING = 1024, ROUND_POINTS = 24 };

#define FLATNESS 0.5 /* Of a circle that lies on the ground. */
#define WHOLE_TURN 6.283185307179586

static int32_t health_of(const Session *session, Ref object) {
    Value most = session->kind->read(session, object, "max_health"),
          left = most.type ? session->kind->read(session, object, "health") : (Value){0};
    double share = value_as_number(most) > 0 && left.type == VALUE_NUMBER
                       ? (double)left.number / (double)most.number
                       : NAN;
    value_release(&most);
    value_release(&left);
    return isnan(share) ? NONE : (int32_t)(fmin(fmax(share, 0), 1) * FULL);
}

static int by_depth(const void *a, const void *b) {
    const Badge *one = a, *other = b;
    if (one->feet.y != other->feet.y) return one->feet.y - other->feet.y;
    if (one->feet.x != other->feet.x) return one->feet.x - other->feet.x;
    return one->place - other->place;
}

static void list_badges(Strategy *strategy) {
    const Squad *squad = &strategy->squad;
    const GameView *view = squad->view;
    Rect seen = camera_shown(game_view_camera(view));
    bool needed = false;
    for (int32_t i = 0; i < squad->roster.units.count; i++) {
        const Unit *unit = &squad->roster.units.items[i];
        if (!rect_overlaps(rect_grown(unit->bounds, unit->bounds.w), seen)) continue;
        bool selected = squad_has(squad, unit->object);
        int32_t health = view->bare ? NONE : health_of(view->session, unit->object);
        if (!selected && health == FULL) health = NONE;
        Rect feet = game_view_to_window(view, rect_at(unit->at, (Size){1, 1}));
        Badge badge = {game_view_to_window(view, unit->bounds),
                       {feet.x, feet.y},
                       selected ? squad_group_of(squad, unit->object) : NONE,
                       health,
                       selected,
                       unit->stance == STANCE_FOE,
                       i};
        if (!ARRAY_PUSH(&strategy->badges, badge)) desk_fail_memory(view->widget.desk);
        needed |= selected || health != NONE;
    }
    if (!needed) strategy->badges.count = 0;
    shell_sort(strategy->badges.items, strategy->badges.count, sizeof(Badge), by_depth);
    /* A group's number is shown once, on the frontmost. */
    bool numbered[GROUPS] = {0};
    for (int32_t i = strategy->badges.count - 1; i >= 0; i--) {
        int32_t *group = &strategy->badges.items[i].group;
        if (*group != NONE && numbered[*group]) *group = NONE;
        if (*group != NONE) numbered[*group] = true;
    }
}

static bool is_shown(const GameView *view) {
    return view->now.page_def != NONE && view->now.closeup_def == NONE && !view->now.in_cutscene;
}

void badges_update(Strategy *strategy) {
    const GameView *view = strategy->squad.view;
    int64_t now = view->widget.desk->now;
    Rect others[3] = {0};
    strategy->badges.count = 0;
    if (is_shown(view)) {
        list_badges(strategy);
        if (strategy->boxing) others[0] = game_view_to_window(view, strategy_box(strategy));
        if (strategy->by_sights)
            others[1] = game_view_to_window(view, rect_at(vec_pixel(strategy->sights), (Size){1, 1}));
        if (now < strategy->marked_until) others[2].w = (int32_t)(strategy->marked_until - now);
    }
    if (others[2].w) widget_wake(&strategy->widget, now + FRAME_NANOSECONDS);
    uint64_t drawn = hash_bytes(hash_bytes(0, others, sizeof others), strategy->badges.items,
                                (size_t)strategy->badges.count * sizeof(Badge));
    if (drawn != strategy->drawn) widget_redraw(&strategy->widget);
    strategy->drawn = drawn;
}

static double unit_share(double value) {
    return fmin(fmax(value, 0), 1);
}

/* It lies over the unit, so it fades out at the back, where it would be behind. A dark rim shows it on any
 * ground. */
static void draw_ring(const Ring *ring, const Canvas *canvas) {
    double half = ring->thickness / 2.0, rim = fmax(half, 1), a = ring->width / 2.0, b = a * FLATNESS;
    for (int32_t row = 0; row < canvas->area.h; row++) {
        for (int32_t column = 0; column < canvas->area.w; column++) {
            double x = column + 0.5 - canvas->area.w / 2.0, y = row + 0.5 - canvas->area.h / 2.0,
                   out = hypot(x / a, y / b), slope = hypot(x / (a * a), y / (b * b)),
                   distance = slope > 0 ? fabs(out - 1) * out / slope : b,
                   shown = y > 0 ? 1 : unit_share((fabs(x) / a - 0.55) * 4),
                   line = unit_share(half + 0.5 - distance) * shown * (ring->color >> 24) / 255,
                   dark = unit_share(half + rim + 0.5 - distance) * shown * 0.35;
            uint32_t pixel = (uint32_t)lround((line + dark * (1 - line)) * 255) << 24;
            for (int32_t shift = 0; shift < 24; shift += 8)
                pixel |= (uint32_t)lround((ring->color >> shift & 0xff) * line) << shift;
            *canvas_at(canvas, column, row) = pixel;
        }
    }
}

static Picture *ring_of(Strategy *strategy, Ring wanted, Size size) {
    for (const Ring *ring = strategy->rings; ring < strategy->rings + RINGS; ring++)
        if (ring->picture && ring->width == wanted.width && ring->thickness == wanted.thickness &&
            ring->color == wanted.color)
            return ring->picture;
    Canvas canvas;
    Error error;
    wanted.picture = picture_blank(size, strategy->squad.view->painter->kernels, &canvas, &error);
    if (!wanted.picture) return desk_fail(strategy->widget.desk, &error), NULL;
    draw_ring(&wanted, &canvas);
    picture_blank_done(wanted.picture);
    Ring *oldest = &strategy->rings[strategy->next_ring];
    strategy->next_ring = (strategy->next_ring + 1) % RINGS;
    picture_release(oldest->picture);
    *oldest = wanted;
    return wanted.picture;
}

/* Of the units in front of one that stand over an area, the part that reaches farthest to the left. */
static Rect first_cover(const Strategy *strategy, const Badge *badge, Rect area) {
    Rect first = {area.x + area.w, area.y, 0, 0};
    for (const Badge *other = badge + 1; other < strategy->badges.items + strategy->badges.count; other++) {
        Rect frame = other->frame,
             cover = rect_intersect(area, (Rect){frame.x + frame.w / 16, frame.y, frame.w * 7 / 8, frame.h});
        if (other->feet.y > badge->feet.y && !rect_is_empty(cover) && cover.x < first.x) first = cover;
    }
    return first;
}

static void paint_ring(Strategy *strategy, Easel *easel, const Badge *badge, const Style *style) {
    Ring ring = {.width =
                     clamp32(badge->frame.w, widget_pixels(&strategy->widget, style->min_width), WIDEST_RING),
                 .thickness = min32(widget_pixels(&strategy->widget, style->border), WIDEST_RING / 8),
                 .color = style->border_color.argb};
    if (!ring.thickness || !ring.width) return;
    Size size = {ring.width + 2 * ring.thickness + 4,
                 (int32_t)(ring.width * FLATNESS) + 2 * ring.thickness + 4};
    Picture *picture = ring_of(strategy, ring, size);
    Rect area = rect_at((Point){badge->feet.x - size.w / 2, badge->feet.y - size.h / 2}, size),
         clip = easel->clip;
    for (Rect rest = area; picture && rest.w > 0;) {
        Rect cover = first_cover(strategy, badge, (Rect){rest.x, badge->feet.y, rest.w, size.h / 4 + 1});
        easel->clip = rect_intersect(clip, (Rect){rest.x, rest.y, cover.x - rest.x, rest.h});
        easel_picture(easel, area, picture, rect_of_size(size), false);
        rest.x = cover.x + cover.w;
        rest.w = area.x + area.w - rest.x;
    }
    easel->clip = clip;
}

static void paint_health(const Widget *widget, Easel *easel, const Badge *badge, const Style *track,
                         const Style *bar) {
    int32_t width = clamp32(badge->frame.w * 5 / 8, widget_pixels(widget, track->min_width),
                            widget_pixels(widget, track->max_width)),
            height = widget_pixels(widget, track->height);
    Rect area = {badge->frame.x + (badge->frame.w - width) / 2, badge->frame.y - height, width, height};
    easel_box(easel, area, track, widget->scale);
    area = widget_inset(widget, track, area);
    area.w = (area.w * badge->health + FULL - 1) / FULL;
    easel_box(easel, area, bar, widget->scale);
}

static void paint_group(const Widget *widget, Easel *easel, const Badge *badge, const Style *style) {
    const char digit[] = {(char)('0' + badge->group), 0};
    Size size = widget_measure_text(widget, digit, style, UNBOUNDED);
    widget_draw_line(
        widget, easel, digit, style,
        (Rect){badge->frame.x + badge->frame.w - size.w, badge->feet.y - size.h / 4, 2 * size.w, size.h},
        ALIGN_START);
}

static void paint_round(Easel *easel, Rect at, double radius, double flatness, double thickness,
                        uint32_t color) {
    Spot points[ROUND_POINTS + 1];
    for (int32_t i = 0; i <= ROUND_POINTS; i++)
        points[i] = (Spot){at.x + radius * cos(i * WHOLE_TURN / ROUND_POINTS),
                           at.y + radius * flatness * sin(i * WHOLE_TURN / ROUND_POINTS)};
    easel_line(easel, points, ROUND_POINTS + 1, thickness, color);
}

static void paint_order(const Strategy *strategy, Easel *easel) {
    const Widget *widget = &strategy->widget;
    double left = (double)(strategy->marked_until - widget->desk->now) / MARK_NANOSECONDS;
    Style style = widget_part(widget, strategy->ordered_attack ? "strategy.attack" : "strategy.move", 0);
    paint_round(easel, game_view_to_window(strategy->squad.view, rect_at(strategy->ordered_at, (Size){1, 1})),
                style.width / 2 * widget->scale * (0.15 + 0.85 * left), FLATNESS,
                style.border * widget->scale, style.border_color.argb);
}

static void paint_sights(const Strategy *strategy, Easel *easel) {
    const Widget *widget = &strategy->widget;
    Style style = widget_part(widget, "strategy.sights", 0);
    Rect at = game_view_to_window(strategy->squad.view, rect_at(vec_pixel(strategy->sights), (Size){1, 1}));
    at.w = at.h = 0;
    int32_t half = widget_pixels(widget, style.width / 2), dot = widget_pixels(widget, style.border),
            rim = widget_pixels(widget, 1);
    easel_outline(easel, rect_grown(at, half + rim), half + rim, dot + 2 * rim, style.outline_color.argb);
    easel_box(easel, rect_grown(at, half), &style, widget->scale);
    easel_fill(easel, rect_grown(at, dot + rim), dot + rim, style.outline_color.argb);
    easel_fill(easel, rect_grown(at, dot), dot, style.border_color.argb);
}

void badges_paint(Widget *widget, Easel *easel) {
    Strategy *strategy = (Strategy *)widget;
    const GameView *view = strategy->squad.view;
    if (!is_shown(view)) return;
    Style ring = widget_part(widget, "strategy.ring", 0), group = widget_part(widget, "strategy.group", 0),
          track = widget_part(widget, "strategy.health", 0), box = widget_part(widget, "strategy.box", 0),
          bars[] = {widget_part(widget, "strategy.own", 0), widget_part(widget, "strategy.foe", 0)};
    for (int32_t i = 0; i < strategy->badges.count; i++)
        if (strategy->badges.items[i].selected)
            paint_ring(strategy, easel, &strategy->badges.items[i], &ring);
    for (int32_t i = 0; i < strategy->badges.count; i++) {
        const Badge *badge = &strategy->badges.items[i];
        if (badge->health != NONE) paint_health(widget, easel, badge, &track, &bars[badge->foe]);
        if (badge->group != NONE) paint_group(widget, easel, badge, &group);
    }
    if (widget->desk->now < strategy->marked_until) paint_order(strategy, easel);
    if (strategy->boxing)
        easel_box(easel, game_view_to_window(view, strategy_box(strategy)), &box, widget->scale);
    if (strategy->by_sights) paint_sights(strategy, easel);
}

void badges_free(Strategy *strategy) {
    ARRAY_FREE(&strategy->badges);
    for (int32_t i = 0; i < RINGS; i++) picture_release(strategy->rings[i].picture);
}
