/* The console: what has been printed, over a field that takes the text commands and remembers them. */
#include <string.h>

#include "ui/widgets/kinds.h"
#include "view/debug/parts.h"

enum { OUTPUT_SHARE = 5 }; /* The output takes up to this part of the view's height. */

typedef struct Console {
    Widget widget;
    Widget *output, *field;
    uint64_t printed;
    int32_t most_rows;
    int32_t back; /* How far into the history the field has gone. */
    Value draft;  /* What it held before that. */
} Console;

static void start(Widget *widget) {
    Console *console = (Console *)widget;
    console->output = debug_add(widget, &textarea_kind, "debug_output", "debug_output");
    console->field = debug_add(widget, &field_kind, "debug_command", "debug_command");
    widget_put(console->output, "read_only", value_truth(true));
    widget_put(console->output, "visible", value_truth(false));
}

static void finish(Widget *widget) {
    value_release(&((Console *)widget)->draft);
}

static void put_to_end(Widget *editor, const char *text) {
    widget_put_text(editor, "text", text);
    widget_put(editor, "caret", value_whole(0));
    widget_put(editor, "caret", value_whole(text_length(text)));
}

static void update(Widget *widget) {
    Console *console = (Console *)widget;
    const DebugRecord *record = overlay_of(widget)->record;
    view_put_text(view_of(widget), console->field, "placeholder", value_text("Type a command, or help"));
    int32_t line = widget_measure_text(widget, "", &widget->style, UNBOUNDED).h;
    int32_t most_rows = widget->parent->area.h / OUTPUT_SHARE / max32(line, 1);
    if (console->printed == record->printed && console->most_rows == most_rows) return;
    console->most_rows = most_rows;
    console->printed = record->printed;
    Buffer text = {0};
    int32_t rows = 1;
    buffer_add_bytes(&text, buffer_text(&record->console), (size_t)max32(record->console.bytes.count - 1, 0));
    for (const char *at = buffer_text(&text); rows < most_rows && (at = strchr(at, '\n')) != NULL; at++)
        rows++;
    widget_put(console->output, "visible", value_truth(text.bytes.count > 0));
    widget_put(console->output, "rows", value_whole(rows));
    put_to_end(console->output, buffer_text(&text));
    buffer_free(&text);
    /* The messages make room for it. */
    desk_settle(widget->desk);
}

static void perform(Console *console, const char *line) {
    GameView *view = view_of(&console->widget);
    DebugRecord *record = view->debug.overlay->record;
    record_remember(record, line);
    record_print(record, "> ", line);
    if (text_same_folded(line, "clear"))
        record_clear(record);
    else if (text_same_folded(line, "quit"))
        widget_put(&view->widget, "debug_console", value_truth(false));
    else
        view->host.debug->perform(view->host.context, line);
    console->back = 0;
    widget_put_text(console->field, "text", "");
}

/* None of it is the host's business. */
static bool hear(Widget *widget, const WidgetEvent *event) {
    const char *line = value_as_text(event->value);
    line += strspn(line, " ");
    if (strcmp(event->name, "submit") == 0 && *line) perform((Console *)widget, line);
    return true;
}

static void recall(Console *console, int32_t step) {
    const DebugRecord *record = overlay_of(&console->widget)->record;
    int32_t back = clamp32(console->back + step, 0, record->history.count);
    Error error;
    if (back == console->back) return;
    if (!console->back) {
        value_release(&console->draft);
        if (!widget_get(console->field, "text", &console->draft, &error))
            desk_fail(console->widget.desk, &error);
    }
    console->back = back;
    put_to_end(console->field,
               back ? record->history.items[record->history.count - back] : value_as_text(console->draft));
}

/* Of the keys that its editors leave, only the overlay's own and Tab go further, so typing never plays. */
static bool input(Widget *widget, const Input *input) {
    Console *console = (Console *)widget;
    GameView *view = view_of(widget);
    Intent intent = input_intent(input);
    if (input->type != INPUT_KEY_DOWN) return input->type == INPUT_POINTER_DOWN || input->type == INPUT_WHEEL;
    if (intent == INTENT_CANCEL) widget_focus(&view->widget);
    if ((intent == INTENT_UP || intent == INTENT_DOWN) && widget_has_focus(console->field))
        recall(console, intent == INTENT_UP ? 1 : -1);
    return intent < INTENT_NEXT && !(view->debug.key && text_same_folded(view->debug.key, input->key));
}

void debug_console_focus(Widget *widget) {
    widget_put(&view_of(widget)->widget, "debug_console", value_truth(true));
    widget_put(widget, "visible", value_truth(true));
    widget_focus(((Console *)widget)->field);
}

const WidgetKind debug_console_kind = {.name = "debug_console",
                                       .size = sizeof(Console),
                                       .start = start,
                                       .finish = finish,
                                       .measure = column_measure,
                                       .arrange = column_arrange,
                                       .input = input,
                                       .hear = hear,
                                       .update = update};
