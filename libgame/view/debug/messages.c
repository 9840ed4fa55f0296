/* The last messages that the world delivered, with the newest at the bottom. */
#include <stdio.h>

#include "ui/widgets/kinds.h"
#include "view/debug/parts.h"

typedef struct Line {
    Widget *row, *tick, *text, *repeats;
} Line;

typedef struct MessagePanel {
    Widget widget;
    Widget *empty;
    Line lines[TRACED_MESSAGES];
} MessagePanel;

static void start(Widget *widget) {
    MessagePanel *panel = (MessagePanel *)widget;
    panel->empty = debug_add(widget, &label_kind, NULL, "muted");
    for (Line *line = panel->lines; line < panel->lines + TRACED_MESSAGES; line++) {
        line->row = widget_add(widget, &row_kind);
        line->tick = debug_add(line->row, &label_kind, NULL, "debug_when");
        line->text = widget_add(line->row, &label_kind);
        line->repeats = debug_add(line->row, &label_kind, NULL, "debug_repeats");
        widget_put(line->text, "grow", value_whole(1));
        widget_put_text(line->tick, "text_align", "end");
        widget_put(line->text, "wrap", value_truth(false));
    }
}

static void put_line(const Line *line, const Trace *trace) {
    char number[32];
    (void)snprintf(number, sizeof number, "%lld", (long long)trace->tick);
    widget_put_text(line->tick, "text", number);
    widget_put_text(line->text, "text", trace->text);
    (void)snprintf(number, sizeof number, "×%lld", (long long)trace->repeats);
    widget_put_text(line->repeats, "text", number);
    widget_put(line->repeats, "visible", value_truth(trace->repeats > 1));
}

/* As many as there is room for, over the console. */
static int32_t lines_that_fit(const Widget *widget) {
    const DebugOverlay *overlay = overlay_of(widget);
    Rect whole = overlay->widget.area;
    int32_t end = overlay->console->visible ? overlay->console->area.y : whole.y + whole.h;
    int32_t room = end - widget->area.y - widget_padded(widget, &widget->style, (Size){0}).h -
                   widget_pixels(widget, widget->parent->style.gap);
    int32_t line = widget_measure_text(widget, "", &widget->style, UNBOUNDED).h +
                   widget_pixels(widget, widget->style.gap);
    return clamp32(room / max32(line, 1), 1, TRACED_MESSAGES);
}

static void update(Widget *widget) {
    const MessagePanel *panel = (MessagePanel *)widget;
    const DebugRecord *record = overlay_of(widget)->record;
    int64_t first = max64(record->traced - lines_that_fit(widget), 0);
    view_put_text(view_of(widget), panel->empty, "text", value_text("No messages yet"));
    widget_put(panel->empty, "visible", value_truth(!record->traced));
    for (int32_t i = 0; i < TRACED_MESSAGES; i++) {
        widget_put(panel->lines[i].row, "visible", value_truth(first + i < record->traced));
        if (first + i < record->traced)
            put_line(&panel->lines[i], &record->traces[(first + i) % TRACED_MESSAGES]);
    }
}

const WidgetKind debug_messages_kind = {.name = "debug_messages",
                                        .size = sizeof(MessagePanel),
                                        .start = start,
                                        .measure = column_measure,
                                        .arrange = column_arrange,
                                        .update = update};
