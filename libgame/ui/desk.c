#include "ui/desk.h"

#include <math.h>

#include "model/session.h"

static const WidgetKind root_kind = {.name = "desk", .size = sizeof(Widget), .traits = WIDGET_HOLDS};

bool desk_open(Desk *desk, Toolkit *toolkit, Error *error) {
    *desk = (Desk){.toolkit = toolkit, .scale = 1, .wake = NEVER};
    if (!toolkit_start(toolkit, error)) return false;
    desk->root = widget_create_root(desk, &root_kind);
    return desk->root || FAIL_MEMORY(error);
}

void desk_close(Desk *desk) {
    widget_destroy(desk->root);
    ARRAY_FREE(&desk->games);
    glass_free(&desk->glass);
}

void desk_resize(Desk *desk, Size size, double scale) {
    desk->unsettled |= !size_equal(size, desk->size) || scale != desk->scale;
    desk->size = size;
    desk->scale = scale;
}

void desk_enter(Desk *desk) {
    desk->busy++;
}

bool desk_leave(Desk *desk, Error *error) {
    desk->busy--;
    widgets_sweep(desk);
    if (!desk->failed) return true;
    *error = desk->error;
    desk->failed = false;
    return false;
}

void desk_fail(Desk *desk, const Error *error) {
    if (!desk->failed) desk->error = *error;
    desk->failed = true;
}

void desk_fail_memory(Desk *desk) {
    desk_fail(desk, &(Error){ERROR_MEMORY, "out of memory"});
}

static uint32_t state_of(const Widget *widget, const Widget *owner) {
    const Desk *desk = widget->desk;
    uint32_t state = widget->own_state;
    if (!widget->enabled || (owner && owner->state & STATE_DISABLED))
        return (state & STATE_SELECTED) | STATE_DISABLED;
    if (widget_is_within(desk->hovered, widget)) state |= STATE_HOVER;
    if (desk->captor == widget && state & STATE_HOVER) state |= STATE_PRESSED;
    return widget_has_focus(widget) ? state | STATE_FOCUSED : state;
}

/* A popup comes after its opener in the tree, so that has its style by now. */
static void restyle(Widget *widget) {
    const Desk *desk = widget->desk;
    const Widget *owner = widget_owner(widget);
    widget->theme = widget->own_theme ? widget->own_theme
                    : owner           ? owner->theme
                                      : desk->toolkit->themes.all.items[0];
    widget->lettering = widget->own_lettering ? widget->own_lettering : owner ? owner->lettering : NULL;
    widget->scale = fmin(fmax((owner ? owner->scale : desk->scale) * widget->zoom, 0.125), 64);
    widget->state = state_of(widget, owner);
    widget->measured = false;

    Style *style = &widget->style;
    bool afresh = !owner || widget->own_theme || widget->opener;
    *style = style_inherited(afresh ? &(Style){0} : &owner->style);
    if (afresh) theme_apply(widget->theme, "all", 0, style);
    theme_apply(widget->theme, widget->kind->name, widget->state, style);
    theme_apply(widget->theme, widget->classes, widget->state, style);
    style_merge(style, &widget->own);
    theme_fill_in(widget->theme, style);
    if (widget->kind->restyled) widget->kind->restyled(widget);
    EACH_SHOWN(child, widget) restyle(child);
}

/* A new layout may move the focus or what is under the pointer, and that restyle something. */
void desk_settle(Desk *desk) {
    for (int32_t round = 0; desk->unsettled && round < 4; round++) {
        desk->unsettled = false;
        desk->undrawn = true;
        restyle(desk->root);
        widget_arrange(desk->root, rect_of_size(desk->size));
        desk_mend_focus(desk);
        desk_mend_hover(desk);
    }
    /* The styles must be whole even so. */
    if (!desk->unsettled) return;
    restyle(desk->root);
    desk->unsettled = false;
}

/* A widget may add to or destroy what is in it, and nothing else. */
static void update(Widget *widget) {
    if (widget->kind->update) widget->kind->update(widget);
    for (Widget *child = widget->first, *next; child && !child->dead; child = next) {
        next = child->next;
        if (child->visible) update(child);
    }
}

static void note_game(Widget *widget, Easel *easel, int32_t *games) {
    Desk *desk = widget->desk;
    easel_hole(easel, widget->area);
    if (*games < desk->games.count && desk->games.items[*games] != widget) desk->games.count = *games;
    if (*games == desk->games.count) {
        desk->painted = false;
        if (!ARRAY_PUSH(&desk->games, widget)) return (void)(easel->failed = true);
    }
    ++*games;
}

static void draw(Widget *widget, Easel *easel, int32_t *games) {
    const WidgetKind *kind = widget->kind;
    const Style *style = &widget->style;
    Easel outer = *easel;
    easel->opacity *= style->opacity;
    if (widget->parent) easel_fill(easel, widget->parent->area, 0, style->backdrop.argb);
    if (rect_overlaps(rect_grown(widget->area, widget_pixels(widget, 2 * style->shadow + 4)), easel->clip)) {
        easel_box(easel, widget->area, style, widget->scale);
        if (kind->sheet) note_game(widget, easel, games);
        if (kind->traits & WIDGET_CLIPS) easel->clip = rect_intersect(easel->clip, widget->area);
        if (kind->paint) kind->paint(widget, easel);
        Rect clip = easel->clip;
        if (kind->port) easel->clip = rect_intersect(clip, kind->port(widget));
        EACH_SHOWN(child, widget) draw(child, easel, games);
        easel->clip = clip;
        if (kind->paint_over) kind->paint_over(widget, easel);
        easel->clip = outer.clip;
        int32_t ring = widget_pixels(widget, 2);
        if (widget->desk->by_keys && widget_has_focus(widget))
            easel_outline(easel, rect_grown(widget->area, ring), style->radius * widget->scale + ring, ring,
                          style->ring.argb);
    }
    easel->opacity = outer.opacity;
}

static void redraw(Desk *desk) {
    Error error;
    int32_t games = 0;
    Easel easel = glass_begin(&desk->glass, desk->size);
    desk->undrawn = false;
    draw(desk->root, &easel, &games);
    desk->painted &= games == desk->games.count;
    desk->games.count = games;
    if (easel.failed) desk_fail_memory(desk);
    if (glass_paint(&desk->glass, desk->size, desk->toolkit->kernels, &error)) return;
    desk_fail(desk, &error);
    desk->undrawn = true;
    desk->painted = false;
}

bool desk_update(Desk *desk, Error *error) {
    desk_enter(desk);
    desk_settle(desk);
    update(desk->root);
    desk_settle(desk);
    return desk_leave(desk, error);
}

bool desk_paint(Desk *desk, Error *error) {
    desk_enter(desk);
    desk->glass.changed.count = 0;
    if (desk->wake <= desk->now) desk->wake = NEVER, desk->undrawn = true;
    desk_settle(desk);
    update(desk->root);
    tooltip_update(desk);
    desk_settle(desk);
    if (desk->undrawn || glass_is_stale(&desk->glass)) redraw(desk);
    return desk_leave(desk, error);
}

int64_t desk_rest(const Desk *desk) {
    if (!desk->painted || desk->unsettled || desk->undrawn || glass_is_stale(&desk->glass)) return 0;
    return desk->wake == NEVER ? NEVER : max64(desk->wake - desk->now, 0);
}
