#include "view/talk/slot.h"

#include <stdio.h>

#include "ui/widgets/kinds.h"
#include "view/talk/talk.h"

void item_slot_follow(ItemSlot *slot, Ref item) {
    Widget *widget = &slot->widget;
    GameView *view = view_of(widget);
    Aspect aspect = talk_aspect(view, item);
    char name[128], count[32] = "";
    if (aspect.quantity > 1) (void)snprintf(count, sizeof count, "%lld", (long long)aspect.quantity);
    (void)snprintf(name, sizeof name, "inventory.%s", aspect.name ? aspect.name : "");
    if (icon_follow(&slot->icon, view, aspect.icon, aspect.icon_frame) || slot->equipped != aspect.equipped)
        widget_redraw(widget);
    if (!ref_equal(slot->item, item)) widget_put_text(widget, "name", name);
    slot->item = item;
    slot->equipped = aspect.equipped;
    widget_put_text(widget, "count", count);
    view_put_text(view, widget, "text", value_text(aspect.title));
}

/* In as many lines as fit, and otherwise cut short. */
static void paint_title(Widget *widget, Easel *easel, const char *title, Rect area) {
    TextStyle style = widget_text_style(widget, &widget->style, area.w);
    style.align = ALIGN_CENTER;
    Size size = widget_lay_out_text(widget, title, &style)->size;
    if (size.h <= area.h && size.w <= area.w)
        widget_draw_text(widget, easel, title, &style, (Point){area.x, area.y + (area.h - size.h) / 2});
    else
        widget_draw_line(widget, easel, title, &widget->style, area, ALIGN_CENTER);
}

static void paint_slot(Widget *widget, Easel *easel) {
    const ItemSlot *slot = (ItemSlot *)widget;
    Rect area = widget->area, inside = widget_inset(widget, &widget->style, area);
    if (slot->icon.picture)
        icon_draw(&slot->icon, easel, inside);
    else
        paint_title(widget, easel, slot->title, inside);
    if (slot->equipped) {
        Style mark = widget_part(widget, "inventory_slot.equipped", 0);
        Rect dot = rect_at((Point){inside.x, inside.y}, widget_padded(widget, &mark, (Size){0}));
        double x = dot.x - 0.5, y = dot.y - 0.5, w = dot.w, h = dot.h;
        easel_box(easel, dot, &mark, widget->scale);
        easel_line(easel,
                   (Spot[]){{x + w * 0.27, y + h * 0.52},
                            {x + w * 0.44, y + h * 0.68},
                            {x + w * 0.73, y + h * 0.34}},
                   3, w / 8, mark.color.argb);
    }
    if (!slot->count || !*slot->count) return;
    Style style = widget_part(widget, "inventory_slot.count", 0);
    Size size = widget_padded(widget, &style, widget_measure_text(widget, slot->count, &style, UNBOUNDED));
    size.w = min32(size.w, area.w);
    Rect badge = rect_at((Point){area.x + area.w - size.w, area.y + area.h - size.h}, size);
    easel_box(easel, badge, &style, widget->scale);
    widget_draw_line(widget, easel, slot->count, &style, widget_inset(widget, &style, badge), ALIGN_CENTER);
}

/* So that the pointer finds it, even if a theme leaves it clear. */
static bool pass_on(Widget *widget, const Input *input) {
    (void)widget, (void)input;
    return false;
}

static void finish(Widget *widget) {
    icon_free(&((ItemSlot *)widget)->icon);
}

static const Property properties[] = {
    {"text", PROPERTY_TEXT, .offset = offsetof(ItemSlot, title)},
    {PROPERTY(ItemSlot, count, TEXT)},
    {PROPERTY(ItemSlot, equipped, FLAG), .flags = PROPERTY_READ_ONLY},
    {0},
};

const WidgetKind item_slot_kind = {.name = "inventory_slot",
                                   .size = sizeof(ItemSlot),
                                   .properties = properties,
                                   .finish = finish,
                                   .paint = paint_slot,
                                   .input = pass_on};

static void paint_arrow(Widget *widget, Easel *easel) {
    static const Spot ways[] = {
        [ARROW_LEFT] = {-1, 0}, [ARROW_RIGHT] = {1, 0}, [ARROW_UP] = {0, -1}, [ARROW_DOWN] = {0, 1}};
    Spot way = ways[((ArrowButton *)widget)->arrow], points[3];
    for (int32_t i = 0; i < 3; i++) {
        double along = (i == 1 ? 2.5 : -2.5) * widget->scale, across = 5 * (i - 1) * widget->scale;
        points[i] = (Spot){widget->area.x + (widget->area.w - 1) / 2.0 + way.x * along + way.y * across,
                           widget->area.y + (widget->area.h - 1) / 2.0 + way.y * along + way.x * across};
    }
    easel_line(easel, points, 3, 1.8 * widget->scale, widget->style.color.argb);
}

static bool press_arrow(Widget *widget, const Input *input) {
    bool fired, used = widget_takes_press(widget, input, &fired);
    if (fired) widget_emit(widget, "click", (Value){0});
    return used;
}

const WidgetKind arrow_button_kind = {.name = "inventory_arrow",
                                      .size = sizeof(ArrowButton),
                                      .traits = WIDGET_STRETCHES,
                                      .paint = paint_arrow,
                                      .input = press_arrow};
