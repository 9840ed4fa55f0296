/* The log of what has been said. */
#include <string.h>

#include "ui/widgets/kinds.h"
#include "view/talk/talk.h"

enum { MAX_ENTRIES = 200 };

typedef struct Log {
    Widget widget;
    Widget *entries; /* In the screen, which is the only child; or NULL while it is closed. */
    int64_t era, next;
    int32_t count;
} Log;

static void close_log(Log *log) {
    widget_clear(&log->widget);
    log->entries = NULL;
}

static bool screen_input(Widget *widget, const Input *input) {
    bool outside = input->type == INPUT_POINTER_DOWN &&
                   (input->button == BUTTON_RIGHT || widget->desk->hovered == widget);
    bool closes = outside || input_intent(input) == INTENT_CANCEL ||
                  (input->type == INPUT_KEY_DOWN && !input->repeat &&
                   settings_means(view_of(widget)->settings, input, DEED_LOG));
    if (closes) close_log((Log *)widget->parent);
    return closes;
}

static const WidgetKind screen_kind = {
    .name = "log_screen", .size = sizeof(Widget), .traits = WIDGET_STRETCHES, .input = screen_input};

static const char *class_of(const Tiding *tiding) {
    switch (tiding->type) {
    case TIDING_SPEECH: return "log_speech";
    case TIDING_NARRATION:
    case TIDING_REMARK:
    case TIDING_QUESTION: return "log_narration";
    case TIDING_REPLY: return "log_reply";
    case TIDING_PAGE: return "log_page";
    case TIDING_GOT:
    case TIDING_LOST: return "log_got";
    default: return NULL;
    }
}

static bool has_anything(const Tidings *tidings) {
    for (int64_t serial = tidings->first; serial < tidings->end; serial++)
        if (tidings_at(tidings, serial)->type != TIDING_PAGE) return true;
    return false;
}

static void add_entry(Log *log, GameView *view, const Tiding *tiding) {
    if (!class_of(tiding)) return;
    Widget *row = talk_add(log->entries, &row_kind, NULL, class_of(tiding));
    if (tiding->type != TIDING_PAGE) {
        Widget *speaker = talk_add(row, &label_kind, NULL, "log_speaker");
        widget_put_text(speaker, "align", "start");
        widget_put_text(speaker, "text_align", "end");
        view_put_text(view, speaker, "text", tiding->speaker);
    }
    Widget *text = talk_add(row, &label_kind, "log.text", NULL);
    widget_put_text(text, "align", "start");
    if (tiding_is_of_item(tiding->type))
        talk_put_got(view, text, tiding);
    else
        view_put_text(view, text, "text", tiding->phrase);
    if (row && ++log->count > MAX_ENTRIES) widget_destroy(log->entries->first), log->count--;
}

static void open_log(Log *log, GameView *view) {
    const Tidings *tidings = &view->session->tidings;
    Widget *screen = talk_add(&log->widget, &screen_kind, "log.screen", NULL),
           *panel = talk_add(screen, &column_kind, "log.panel", "log");
    Widget *head = talk_add(panel, &row_kind, NULL, NULL),
           *title = talk_add(head, &label_kind, NULL, "log_title");
    Widget *button = talk_add(head, &button_kind, "log.close", "flat"),
           *scroll = talk_add(panel, &scroll_kind, "log.scroll", "log_scroll");
    log->entries = talk_add(scroll, &column_kind, "log.entries", "log_entries");
    log->era = tidings->era;
    log->next = max64(tidings->first, tidings->end - MAX_ENTRIES);
    log->count = 0;
    widget_put_text(panel, "place", "center");
    widget_put(title, "grow", value_whole(1));
    widget_put(scroll, "grow", value_whole(1));
    widget_put(scroll, "follow", value_truth(true));
    view_put_text(view, title, "text", value_text("Dialogue"));
    view_put_text(view, button, "text", value_text("Close"));
    widget_put(screen, "modal", value_truth(true));
    if (talk_has_keys(view)) widget_focus(scroll);
}

static void update(Widget *widget) {
    Log *log = (Log *)widget;
    GameView *view = view_of(widget);
    const Tidings *tidings = &view->session->tidings;
    if (log->entries && log->era != tidings->era) close_log(log);
    if (view->attention.wants_log && !widget->first && has_anything(tidings)) open_log(log, view);
    view->attention.wants_log = false;
    if (!log->entries) return;
    for (log->next = max64(log->next, tidings->first); log->next < tidings->end; log->next++)
        add_entry(log, view, tidings_at(tidings, log->next));
}

static bool input(Widget *widget, const Input *input) {
    GameView *view = view_of(widget);
    if (!talk_means(view, input, DEED_LOG) || !has_anything(&view->session->tidings)) return false;
    return view->attention.wants_log = true;
}

static bool hear(Widget *widget, const WidgetEvent *event) {
    if (strcmp(event->name, "click") != 0) return false;
    close_log((Log *)widget);
    return true;
}

const WidgetKind log_layer = {.name = "log_layer",
                              .size = sizeof(Log),
                              .traits = LAYER_TRAITS,
                              .input = input,
                              .hear = hear,
                              .update = update};
