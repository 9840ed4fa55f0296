/* The names over players' heads, and over those what each has just said to the page. */
#include <string.h>

#include "view/online/chat.h"
#include "view/talk/talk.h"

#define SAYING_TIME (5 * NANOSECONDS)

enum { MOST_PLATES = 48, MOST_STACKED = 3, MOST_LINES = 3 };

typedef struct Plate {
    Ref player;
    Rect head;      /* The figure, in the window. */
    int64_t remark; /* Its serial number, or NONE. */
    int64_t distance;
} Plate;

typedef struct Nameplates {
    Widget widget;
    Plate plates[MOST_PLATES]; /* The nearest to the player first. */
    int32_t count;
} Nameplates;

static int64_t last_said(const Widget *widget, const Chat *chat, const char *name) {
    const ChatLine *remark;
    for (int64_t serial = chat->end - 1;
         (remark = chat_at(chat, serial)) != NULL && widget->desk->now < remark->time + SAYING_TIME; serial--)
        if (remark->type == LINE_HERE && strcmp(remark->name, name) == 0)
            return widget_wake(widget, remark->time + SAYING_TIME), serial;
    return NONE;
}

/* In a crowd only the nearest are named. */
static void add_plate(Nameplates *found, Plate plate) {
    int32_t place = found->count;
    found->count = min32(found->count + 1, MOST_PLATES);
    for (; place && found->plates[place - 1].distance > plate.distance; place--)
        if (place < MOST_PLATES) found->plates[place] = found->plates[place - 1];
    if (place < MOST_PLATES) found->plates[place] = plate;
}

static void find_plates(Nameplates *found, const GameView *view) {
    const Sight *sight = &view->page.sight;
    found->count = 0;
    if (view->now.page_def == NONE || view->now.closeup_def != NONE || view->now.in_cutscene ||
        view->now.ended || view->changeover.playing.style)
        return;
    for (int32_t i = 0; i < sight->figures.count; i++) {
        const Figure *figure = &sight->figures.items[i];
        Aspect aspect = figure->object.generation ? talk_aspect(view, figure->object) : (Aspect){0};
        if (!aspect.player || !ref_equal(aspect.page, view->now.page)) continue;
        int64_t x = figure->at.x - view->now.focus.x, y = figure->at.y - view->now.focus.y;
        bool own = ref_equal(figure->object, view->now.player);
        add_plate(found, (Plate){figure->object, game_view_to_window(view, aspect.bounds), NONE,
                                 own ? -1 : x * x + y * y});
    }
}

static void update(Widget *widget) {
    Nameplates *layer = (Nameplates *)widget, found;
    GameView *view = view_of(widget);
    find_plates(&found, view);
    bool same = found.count == layer->count;
    for (int32_t i = 0; i < found.count; i++) {
        Plate *plate = &found.plates[i], *old = &layer->plates[i];
        plate->remark = last_said(widget, view->host.chat, talk_aspect(view, plate->player).title);
        same = same && ref_equal(plate->player, old->player) && rect_equal(plate->head, old->head) &&
               plate->remark == old->remark;
        /* The name of what is pointed at may have to make way. */
        if (plate->remark != old->remark) widget_changed(widget);
        *old = *plate;
    }
    layer->count = found.count;
    if (!same) widget_redraw(widget);
    talk_watch_picture(view);
}

static Rect over(Rect under, Size size, int32_t gap, Rect room) {
    Point corner = {under.x + (under.w - size.w) / 2, under.y - gap - size.h};
    return rect_at((Point){max32(min32(corner.x, room.x + room.w - size.w), room.x), max32(corner.y, room.y)},
                   size);
}

static Style name_style(Widget *widget, const Plate *plate) {
    bool own = ref_equal(plate->player, view_of(widget)->now.player);
    return widget_part(widget, "nameplate.name", own ? STATE_SELECTED : 0);
}

/* Names that would overlap stand on each other, as far as that can be read. */
static Rect place_name(Nameplates *layer, int32_t index, const Rect *taken) {
    Widget *widget = &layer->widget;
    const Plate *plate = &layer->plates[index];
    const char *name = talk_aspect(view_of(widget), plate->player).title;
    if (!name || !rect_overlaps(plate->head, widget->area)) return (Rect){0};
    Style style = name_style(widget, plate);
    Size size = widget_padded(widget, &style, widget_measure_text(widget, name, &style, UNBOUNDED));
    Rect area = over(plate->head, size, widget_pixels(widget, style.gap), widget->area);
    for (int32_t i = 0, stacked = 1; i < index; i++) {
        if (!rect_overlaps(area, taken[i])) continue;
        if (++stacked > MOST_STACKED) return (Rect){0};
        area.y = taken[i].y - area.h - 1;
        i = -1;
    }
    return area;
}

/* Fills `words` with as much as fits in a few lines, and gives their size. The chat has the rest. */
static Size fit_saying(Widget *widget, const char *text, const TextStyle *lettering, Buffer *words) {
    buffer_add(words, text);
    const TextMetrics *metrics = widget_lay_out_text(widget, text, lettering);
    if (metrics->line_count <= MOST_LINES) return metrics->size;
    int32_t end = metrics->lines[MOST_LINES].start;
    while (end && metrics->line_count > MOST_LINES) {
        do end--;
        while (end && ((text[end] & 0xc0) == 0x80 || text[end - 1] == ' '));
        buffer_cut(words, end);
        buffer_add(words, "…");
        metrics = widget_lay_out_text(widget, buffer_text(words), lettering);
    }
    return metrics->size;
}

/* Gives its place, which is empty if there is none. With no easel, that is all. */
static Rect show_saying(Widget *widget, Easel *easel, const Plate *plate, Rect name) {
    const ChatLine *remark = chat_at(view_of(widget)->host.chat, plate->remark);
    if (!remark || rect_is_empty(name)) return (Rect){0};
    Style style = widget_part(widget, "nameplate.saying", 0);
    int32_t widest = min32(widget_padded(widget, &style, (Size){widget->area.w, 0}).w, widget->area.w);
    TextStyle lettering =
        widget_text_style(widget, &style, widget_inset(widget, &style, (Rect){0, 0, widest, widest}).w);
    lettering.align = ALIGN_CENTER;
    Buffer words = {0};
    Size size = widget_padded(widget, &style, fit_saying(widget, remark->text, &lettering, &words));
    Rect area = over(name, size, widget_pixels(widget, style.gap), widget->area);
    Rect inside = widget_inset(widget, &style, area);
    if (easel) {
        easel_box(easel, area, &style, widget->scale);
        widget_draw_text(widget, easel, buffer_text(&words), &lettering,
                         (Point){inside.x + (inside.w - lettering.width) / 2, inside.y});
    }
    if (words.failed) desk_fail_memory(widget->desk);
    buffer_free(&words);
    return area;
}

static void paint(Widget *widget, Easel *easel) {
    Nameplates *layer = (Nameplates *)widget;
    Rect names[MOST_PLATES];
    for (int32_t i = 0; i < layer->count; i++) {
        names[i] = place_name(layer, i, names);
        if (rect_is_empty(names[i])) continue;
        Style style = name_style(widget, &layer->plates[i]);
        easel_box(easel, names[i], &style, widget->scale);
        widget_draw_line(widget, easel, talk_aspect(view_of(widget), layer->plates[i].player).title, &style,
                         widget_inset(widget, &style, names[i]), ALIGN_CENTER);
    }
    for (int32_t i = layer->count - 1; i >= 0; i--)
        (void)show_saying(widget, easel, &layer->plates[i], names[i]);
}

bool nameplates_lie_in(Widget *layers, Rect area) {
    Widget *widget = layers->first;
    while (widget && widget->kind != &nameplates_layer) widget = widget->next;
    Nameplates *layer = (Nameplates *)widget;
    Rect names[MOST_PLATES];
    for (int32_t i = 0; layer && i < layer->count; i++) {
        names[i] = place_name(layer, i, names);
        if (rect_overlaps(area, names[i]) ||
            rect_overlaps(area, show_saying(widget, NULL, &layer->plates[i], names[i])))
            return true;
    }
    return false;
}

static void start(Widget *widget) {
    widget->passive = true;
}

const WidgetKind nameplates_layer = {.name = "nameplates_layer",
                                     .size = sizeof(Nameplates),
                                     .traits = LAYER_TRAITS,
                                     .start = start,
                                     .paint = paint,
                                     .update = update};
