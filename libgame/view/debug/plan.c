/* What the overlay draws on the page. */
#include <math.h>

#include "base/hash.h"
#include "view/debug/parts.h"

/* A painting's damage is known only after the overlay has been drawn, so it shows with the next. */
enum { DAMAGE_DUE_NANOSECONDS = 25000000, DAMAGE_LASTS_NANOSECONDS = 600000000 };
enum { MOST_NAMES = 200, CIRCLE_SIDES = 48 };

typedef struct Plan {
    Widget widget;
    PageSurvey survey;
    CellPicture cells;
    uint64_t hash;      /* Of what was last drawn of the page. */
    ARRAY(Rect) damage; /* In the window. */
    int64_t damaged;
} Plan;

/* How the page lies in the window, and what is drawn with. */
typedef struct Sketch {
    const Widget *widget;
    Easel *easel;
    Spot origin;
    double scale;
    Style style;
} Sketch;

static int32_t page_in_view(const GameView *view) {
    return view->now.closeup_def == NONE ? view->now.page_def : view->now.closeup_def;
}

static Spot spot_of(const Sketch *sketch, Vec at) {
    return (Spot){sketch->origin.x + number_to_double(at.x) * sketch->scale,
                  sketch->origin.y + number_to_double(at.y) * sketch->scale};
}

static double thickness_of(const Sketch *sketch) {
    return widget_pixels(sketch->widget, sketch->style.border);
}

/* Only its part near the view, so that a long one costs no more than a short one. */
static void draw_segment(const Sketch *sketch, Spot from, Spot to) {
    Rect clip = rect_grown(sketch->easel->clip, (int32_t)thickness_of(sketch) + 1);
    double dx = to.x - from.x, dy = to.y - from.y, first = 0, last = 1;
    const double towards[] = {-dx, dx, -dy, dy}, room[] = {from.x - clip.x, clip.x + clip.w - from.x,
                                                           from.y - clip.y, clip.y + clip.h - from.y};
    for (int32_t i = 0; i < COUNT_OF(room); i++) {
        if (towards[i] == 0 && room[i] < 0) return;
        if (towards[i] < 0) first = fmax(first, room[i] / towards[i]);
        if (towards[i] > 0) last = fmin(last, room[i] / towards[i]);
    }
    const Spot ends[] = {{from.x + first * dx, from.y + first * dy},
                         {from.x + last * dx, from.y + last * dy}};
    if (first < last) easel_line(sketch->easel, ends, 2, thickness_of(sketch), sketch->style.color.argb);
}

static void draw_circle(const Sketch *sketch, Spot middle, double radius) {
    const double step = 2 * acos(-1) / CIRCLE_SIDES;
    for (int32_t i = 0; i < CIRCLE_SIDES; i++)
        draw_segment(
            sketch, (Spot){middle.x + radius * cos(i * step), middle.y + radius * sin(i * step)},
            (Spot){middle.x + radius * cos((i + 1) * step), middle.y + radius * sin((i + 1) * step)});
}

static Rect square_about(Spot middle, double radius) {
    int32_t side = (int32_t)lround(2 * radius);
    return (Rect){(int32_t)lround(middle.x + 0.5 - radius), (int32_t)lround(middle.y + 0.5 - radius), side,
                  side};
}

static bool is_near_view(const Sketch *sketch, Spot at, double reach) {
    Rect clip = sketch->easel->clip;
    return at.x + reach >= clip.x && at.x - reach <= clip.x + clip.w && at.y + reach >= clip.y &&
           at.y - reach <= clip.y + clip.h;
}

static void draw_dot(const Sketch *sketch, Spot at) {
    double radius = thickness_of(sketch) / 2 + widget_pixels(sketch->widget, 2.5);
    if (is_near_view(sketch, at, radius))
        easel_fill(sketch->easel, square_about(at, radius), radius, sketch->style.color.argb);
}

static void draw_name(const Sketch *sketch, Spot at, const char *name) {
    const Style *style = &sketch->style;
    Size size =
        widget_padded(sketch->widget, style, widget_measure_text(sketch->widget, name, style, UNBOUNDED));
    Rect box = rect_at(
        (Point){(int32_t)at.x - size.w / 2, (int32_t)at.y + widget_pixels(sketch->widget, style->gap)}, size);
    easel_box(sketch->easel, box, style, sketch->widget->scale);
    widget_draw_line(sketch->widget, sketch->easel, name, style, widget_inset(sketch->widget, style, box),
                     ALIGN_CENTER);
    draw_dot(sketch, at);
}

static void draw_feature(const Sketch *sketch, const Feature *feature, const Vec *points) {
    Spot first = spot_of(sketch, points[0]), last = spot_of(sketch, points[feature->count - 1]);
    double radius = number_to_double(feature->radius) * sketch->scale;
    for (int32_t i = 1; i < feature->count; i++)
        draw_segment(sketch, spot_of(sketch, points[i - 1]), spot_of(sketch, points[i]));
    if (feature->count > 2 && (feature->type == FEATURE_BODY || feature->type == FEATURE_TRIGGER))
        draw_segment(sketch, last, first);
    if (feature->type == FEATURE_PATH) draw_dot(sketch, last);
    if (radius > 0 && is_near_view(sketch, first, radius)) draw_circle(sketch, first, radius);
}

static void draw_outlined(const Sketch *sketch, const Feature *feature, const Vec *points) {
    if (sketch->style.outline > 0) {
        Sketch under = *sketch;
        under.style.color = under.style.outline_color;
        under.style.border += 2 * under.style.outline;
        draw_feature(&under, feature, points);
    }
    draw_feature(sketch, feature, points);
}

static void draw_features(Sketch *sketch, const PageSurvey *survey, const bool *shows) {
    static const DebugPart parts[] = {DEBUG_FOUNDATIONS, DEBUG_FOUNDATIONS, DEBUG_BODIES,
                                      DEBUG_TRIGGERS,    DEBUG_PATHS,       DEBUG_NAMES};
    int32_t names = 0;
    for (FeatureType type = 0; type <= FEATURE_NAME; type++) {
        if (!shows[parts[type]]) continue;
        sketch->style = widget_part(sketch->widget,
                                    type == FEATURE_LEVEL ? "debug.level" : debug_part_style(parts[type]), 0);
        for (int32_t i = 0; i < survey->features.count; i++) {
            const Feature *feature = &survey->features.items[i];
            if (feature->type != type) continue;
            const Vec *points = survey->points.items + feature->first;
            Spot at = spot_of(sketch, points[0]);
            if (type != FEATURE_NAME)
                draw_outlined(sketch, feature, points);
            else if (is_near_view(sketch, at, 0) && names++ < MOST_NAMES)
                draw_name(sketch, at, feature->name);
        }
    }
}

static void draw_damage(const Plan *plan, Easel *easel) {
    const Widget *widget = &plan->widget;
    int64_t until = plan->damaged + DAMAGE_LASTS_NANOSECONDS;
    if (!plan->damage.count || widget->desk->now >= until) return;
    Style style = widget_part(widget, debug_part_style(DEBUG_DAMAGE), 0);
    for (int32_t i = 0; i < plan->damage.count; i++)
        easel_box(easel, plan->damage.items[i], &style, widget->scale);
    widget_wake(widget, until);
}

static bool survey(Plan *plan) {
    const GameView *view = view_of(&plan->widget);
    if (page_in_view(view) == NONE || rect_is_empty(game_view_place(view))) return false;
    view->host.debug->survey(view->host.context, page_in_view(view), game_view_camera(view).seen,
                             &plan->survey);
    if (plan->survey.failed) desk_fail_memory(plan->widget.desk);
    return !plan->survey.failed;
}

static void paint(Widget *widget, Easel *easel) {
    Plan *plan = (Plan *)widget;
    const GameView *view = view_of(widget);
    if (!survey(plan)) return;
    const GameDef *game = view->session->game;
    Rect seen = camera_shown(game_view_camera(view)), place = game_view_to_window(view, seen),
         outer = easel->clip;
    double scale = (double)game_view_place(view).w / game_def_view(game).w;
    Sketch sketch = {
        widget, easel, {place.x - seen.x * scale - 0.5, place.y - seen.y * scale - 0.5}, .scale = scale};
    easel->clip = rect_intersect(outer, place);
    if (view->debug.shows[DEBUG_CELLS] && plan->survey.cells)
        debug_paint_cells(&plan->cells, widget, easel, &game->pages.items[page_in_view(view)],
                          plan->survey.cells);
    draw_features(&sketch, &plan->survey, view->debug.shows);
    easel->clip = outer;
    if (view->debug.shows[DEBUG_DAMAGE]) draw_damage(plan, easel);
}

/* Much that it draws can change with no new revision of the page. */
static void update(Widget *widget) {
    Plan *plan = (Plan *)widget;
    const PageSurvey *found = &plan->survey;
    const GameView *view = view_of(widget);
    uint64_t hash = 0;
    if (survey(plan)) {
        Camera camera = game_view_camera(view);
        hash = hash_bytes(hash_word(hash, (uint64_t)page_in_view(view)), &camera, sizeof camera);
        hash = hash_bytes(hash, found->points.items, (size_t)found->points.count * sizeof(Vec));
        for (int32_t i = 0; i < found->features.count; i++)
            hash = hash_word(hash, (uint64_t)found->features.items[i].radius);
        if (found->cells)
            hash ^=
                debug_hash_cells(view, &view->session->game->pages.items[page_in_view(view)], found->cells);
    }
    if (hash != plan->hash) widget_redraw(widget);
    plan->hash = hash;
}

const char *debug_plan_ground(const Widget *widget, Point point) {
    const GameView *view = view_of(widget);
    const GameDef *game = view->session->game;
    const PageDef *page = page_in_view(view) == NONE ? NULL : &game->pages.items[page_in_view(view)];
    if (!page || !rect_contains(rect_of_size(page->size), point)) return NULL;
    PageSurvey survey = {0};
    int32_t side = page_def_cell_side(page);
    view->host.debug->survey(view->host.context, page_in_view(view), rect_at(point, (Size){1, 1}), &survey);
    int32_t ground = survey.cells
                         ? survey.cells[(ptrdiff_t)(point.y / side) * page_def_cells(page).w + point.x / side]
                         : GROUND_FLAT;
    page_survey_free(&survey);
    return game->grounds.items[ground].name;
}

void debug_plan_damaged(Widget *widget, const Sheet *sheet) {
    Plan *plan = (Plan *)widget;
    if (!sheet->changed_count) return;
    plan->damage.count = 0;
    plan->damaged = widget->desk->now;
    for (int32_t i = 0; i < sheet->changed_count; i++)
        if (!ARRAY_PUSH(&plan->damage, sheet_to_window(sheet, sheet->changed[i])))
            desk_fail_memory(widget->desk);
    widget_wake(widget, plan->damaged + DAMAGE_DUE_NANOSECONDS);
}

static void finish(Widget *widget) {
    Plan *plan = (Plan *)widget;
    page_survey_free(&plan->survey);
    picture_release(plan->cells.picture);
    ARRAY_FREE(&plan->damage);
}

const WidgetKind debug_plan_kind = {.name = "debug_plan",
                                    .size = sizeof(Plan),
                                    .traits = WIDGET_STRETCHES,
                                    .finish = finish,
                                    .paint = paint,
                                    .update = update};
