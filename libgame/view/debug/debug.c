/* Opening and closing the overlay, and how it is laid out. */
#include <math.h>
#include <string.h>

#include "ui/widgets/kinds.h"
#include "view/debug/parts.h"
#include "view/layers.h"

/* In a view of fewer points than this, it shrinks. */
#define LEAST_WIDTH 640.0
#define LEAST_HEIGHT 480.0
#define LEAST_ZOOM 0.75

Widget *debug_add(Widget *parent, const WidgetKind *kind, const char *name, const char *classes) {
    Widget *widget = widget_add(parent, kind);
    if (name) widget_put_text(widget, "name", name);
    if (classes) widget_put_text(widget, "class", classes);
    return widget;
}

/* What an author would write for the place and the object under the pointer. */
static void describe_pointer(DebugOverlay *overlay) {
    GameView *view = overlay->view;
    Aim aim = view_aim(view);
    Buffer text = {0};
    if (aim.pointer.present) {
        const char *ground = debug_plan_ground(overlay->plan, aim.pointer.at),
                   *object = view->host.debug->label(view->host.context, aim.object);
        buffer_format(&text, "%d %d", aim.pointer.at.x, aim.pointer.at.y);
        if (ground) buffer_format(&text, " · %s", ground);
        if (object) buffer_format(&text, " · %s", object);
    }
    widget_put_text(overlay->pointer, "text", buffer_text(&text));
    widget_put(overlay->pointer, "visible", value_truth(aim.pointer.present));
    buffer_free(&text);
}

static void update(Widget *widget) {
    DebugOverlay *overlay = (DebugOverlay *)widget;
    const Widget *view = &overlay->view->widget;
    const bool *shows = overlay->view->debug.shows;
    double fit = fmin(view->area.w / LEAST_WIDTH, view->area.h / LEAST_HEIGHT) / view->scale;
    Value zoom = value_number(0);
    (void)number_from_double(fmin(fmax(round(fit * 8) / 8, LEAST_ZOOM), 1), &zoom.number);
    widget_put(widget, "zoom", zoom);
    widget_put(overlay->times, "visible", value_truth(shows[DEBUG_TIMES]));
    widget_put(overlay->messages, "visible", value_truth(shows[DEBUG_MESSAGES]));
    widget_put(overlay->console, "visible", value_truth(shows[DEBUG_CONSOLE]));
    describe_pointer(overlay);
    /* The panels go by their places as they update. */
    desk_settle(widget->desk);
}

/* Where the console would cover the switches, it stands beside them. */
static void arrange(Widget *widget, Rect inside) {
    const DebugOverlay *overlay = (DebugOverlay *)widget;
    stack_arrange(widget, inside);
    if (!overlay->console->visible) return;
    Rect area = overlay->console->area, switches = overlay->switches->area;
    int32_t margin = switches.x - inside.x;
    area = (Rect){area.x + margin, area.y - margin, area.w - 2 * margin, area.h};
    int32_t indent = rect_overlaps(area, switches) ? switches.w + margin : 0;
    widget_arrange(overlay->console, (Rect){area.x + indent, area.y, area.w - indent, area.h});
}

static void finish(Widget *widget) {
    const DebugOverlay *overlay = (DebugOverlay *)widget;
    if (overlay->record) overlay->view->host.debug->close(overlay->view->host.context);
}

static const WidgetKind overlay_kind = {.name = "debug",
                                        .size = sizeof(DebugOverlay),
                                        .traits = LAYER_TRAITS,
                                        .finish = finish,
                                        .arrange = arrange,
                                        .update = update};

static void furnish(DebugOverlay *overlay) {
    overlay->plan = widget_add(&overlay->widget, &debug_plan_kind);
    overlay->console = debug_add(&overlay->widget, &debug_console_kind, "debug_console_panel", "debug_panel");
    Widget *left = debug_add(&overlay->widget, &row_kind, NULL, "debug_side"),
           *right = debug_add(&overlay->widget, &column_kind, NULL, "debug_side");
    widget_put_text(left, "place", "top left");
    widget_put_text(right, "place", "top right");
    widget_put(right, "passive", value_truth(true));
    overlay->switches = debug_add(left, &column_kind, NULL, "debug_panel debug_switches");
    debug_add_switches(overlay->switches);
    overlay->pointer = debug_add(left, &label_kind, "debug_pointer", "debug_panel debug_pointer");
    widget_put_text(overlay->pointer, "align", "start");
    widget_put(overlay->pointer, "passive", value_truth(true));
    overlay->times = debug_add(right, &debug_times_kind, "debug_time_panel", "debug_panel");
    overlay->messages = debug_add(right, &debug_messages_kind, "debug_message_panel", "debug_panel");
    widget_put_text(overlay->console, "place", "bottom");
    widget_put_text(overlay->console, "align", "fill");
}

static void close_overlay(GameView *view) {
    DebugOverlay *overlay = view->debug.overlay;
    view->debug.overlay = NULL;
    if (overlay) widget_destroy(&overlay->widget);
}

static void open_overlay(GameView *view) {
    Desk *desk = view->widget.desk;
    DebugOverlay *overlay = view->debug.overlay = (DebugOverlay *)widget_add(&view->widget, &overlay_kind);
    if (!overlay) return;
    overlay->widget.part = true;
    overlay->view = view;
    overlay->record = view->host.debug->open(view->host.context);
    if (overlay->record)
        furnish(overlay);
    else
        desk_fail_memory(desk);
    if (desk->failed) close_overlay(view);
}

void debug_start(GameView *view) {
    for (DebugPart part = 0; part < DEBUG_PARTS; part++)
        view->debug.shows[part] = part != DEBUG_NAMES && part != DEBUG_DAMAGE && part != DEBUG_CONSOLE;
    if (view->host.debug && !view->host.debug->is_released(view->host.context))
        widget_put_text(&view->widget, "debug_key", "f3");
}

bool debug_changed(GameView *view, const Property *property) {
    if (property->offset - offsetof(GameView, debug) >= sizeof view->debug) return false;
    if (!view->debug.on) close_overlay(view);
    if (view->debug.on && !view->debug.overlay && view->host.debug) open_overlay(view);
    return true;
}

void debug_painted(GameView *view, const Sheet *sheet, int64_t nanoseconds) {
    const DebugOverlay *overlay = view->debug.overlay;
    if (view->debug.shows[DEBUG_DAMAGE]) debug_plan_damaged(overlay->plan, sheet);
    debug_times_add(overlay->times, sheet, nanoseconds);
}

static bool take_key(Widget *widget, const Input *input) {
    GameView *view = view_of(widget);
    const Debug *debug = &view->debug;
    if (input->type != INPUT_KEY_DOWN || !debug->key || !text_same_folded(debug->key, input->key))
        return false;
    if (input->repeat) return true;
    bool to_console = input->modifiers & HELD_SHIFT;
    widget_put(&view->widget, "debug", value_truth(to_console || !debug->on));
    if (to_console && debug->overlay) debug_console_focus(debug->overlay->console);
    return true;
}

/* Keys do not rise past a modal menu. */
static bool overhear(Widget *widget, const Input *input, Widget *at) {
    return at && view_of(at) == view_of(widget) && take_key(widget, input);
}

const WidgetKind debug_key_layer = {.name = "debug_key",
                                    .size = sizeof(Widget),
                                    .traits = LAYER_TRAITS,
                                    .input = take_key,
                                    .overhear = overhear};
