/* The overlay's switches, which are its legend too. Each stands for a property of the view. */
#include "ui/widgets/kinds.h"
#include "view/debug/parts.h"

static const struct {
    const char *property, *style, *words;
} parts[DEBUG_PARTS] = {
    {"debug_cells", "debug.cells", "Walk cells"},
    {"debug_foundations", "debug.foundations", "Foundations"},
    {"debug_bodies", "debug.bodies", "Bodies"},
    {"debug_triggers", "debug.triggers", "Triggers"},
    {"debug_paths", "debug.paths", "Paths"},
    {"debug_names", "debug.names", "Names"},
    {"debug_damage", "debug.damage", "Repainted areas"},
    {"debug_times", "debug.panels", "Frame times"},
    {"debug_messages", "debug.panels", "Messages"},
    {"debug_console", "debug.panels", "Console"},
};

typedef struct Switch {
    Widget widget;
    DebugPart part;
    char *text;
} Switch;

const char *debug_part_style(DebugPart part) {
    return parts[part].style;
}

static void update(Widget *widget) {
    GameView *view = view_of(widget);
    DebugPart part = ((Switch *)widget)->part;
    view_put_text(view, widget, "text", value_text(parts[part].words));
    widget_set_state(widget, STATE_SELECTED, view->debug.shows[part]);
}

static int32_t lamp_side(const Widget *widget) {
    return widget_pixels(widget, widget_part(widget, "debug_switch.lamp", widget->state).width);
}

static Size measure(Widget *widget, int32_t room) {
    (void)room;
    Size text = widget_measure_text(widget, ((Switch *)widget)->text, &widget->style, UNBOUNDED);
    return (Size){lamp_side(widget) + widget_pixels(widget, widget->style.gap) + text.w, text.h};
}

static void paint(Widget *widget, Easel *easel) {
    const Switch *self = (Switch *)widget;
    Rect inside = widget_inset(widget, &widget->style, widget->area);
    int32_t side = lamp_side(widget), indent = side + widget_pixels(widget, widget->style.gap);
    Style lamp = widget_part(widget, "debug_switch.lamp", widget->state);
    if (widget->state & STATE_SELECTED) lamp.fill = widget_part(widget, parts[self->part].style, 0).color;
    easel_box(easel, (Rect){inside.x, inside.y + (inside.h - side) / 2, side, side}, &lamp, widget->scale);
    widget_draw_line(widget, easel, self->text, &widget->style,
                     (Rect){inside.x + indent, inside.y, inside.w - indent, inside.h}, ALIGN_START);
}

static bool input(Widget *widget, const Input *input) {
    GameView *view = view_of(widget);
    DebugPart part = ((Switch *)widget)->part;
    if (input_intent(input) == INTENT_CANCEL) return widget_focus(&view->widget), true;
    bool fired, used = widget_takes_press(widget, input, &fired);
    if (fired) widget_put(&view->widget, parts[part].property, value_truth(!view->debug.shows[part]));
    if (fired && part == DEBUG_CONSOLE && view->debug.shows[part])
        debug_console_focus(overlay_of(widget)->console);
    return used;
}

static const Property properties[] = {{PROPERTY(Switch, text, TEXT)}, {0}};

static const WidgetKind lamp_kind = {.name = "debug_switch",
                                     .size = sizeof(Switch),
                                     .traits = WIDGET_FOCUSES,
                                     .properties = properties,
                                     .measure = measure,
                                     .paint = paint,
                                     .input = input,
                                     .update = update};

void debug_add_switches(Widget *parent) {
    for (DebugPart part = 0; part < DEBUG_PARTS; part++) {
        Switch *added = (Switch *)debug_add(parent, &lamp_kind, parts[part].property, NULL);
        if (added) added->part = part;
    }
}
