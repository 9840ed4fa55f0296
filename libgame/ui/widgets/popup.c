#include "ui/widgets/popup.h"

#include <string.h>

enum { SIGN_POINTS = 22, HINT_GAP_POINTS = 24 };

static void draw_sign(const Widget *widget, Easel *easel, Rect area, const Spot shape[3], uint32_t color) {
    Spot points[3];
    for (int32_t i = 0; i < 3; i++)
        points[i] = (Spot){area.x + (area.w - 1) / 2.0 + shape[i].x * widget->scale,
                           area.y + (area.h - 1) / 2.0 + shape[i].y * widget->scale};
    easel_line(easel, points, 3, 1.6 * widget->scale, color);
}

void draw_chevron(const Widget *widget, Easel *easel, Rect area, bool down, uint32_t color) {
    static const Spot shapes[2][3] = {{{-2, -4}, {2, 0}, {-2, 4}}, {{-4, -2}, {0, 2}, {4, -2}}};
    draw_sign(widget, easel, area, shapes[down], color);
}

/* A pass over the rows, from the top. */
typedef struct RowWalk {
    Popup *popup;
    int32_t index, heights[2]; /* Of a separator, and of any other. */
    PopupRow row;
    Rect area;
} RowWalk;

static RowWalk walk_of(Popup *popup) {
    Widget *widget = &popup->widget;
    Style row = widget_part(widget, "popup.row", 0), rule = widget_part(widget, "popup.separator", 0);
    Rect inside = widget_inset(widget, &widget->style, widget->area);
    return (RowWalk){
        .popup = popup,
        .index = NONE,
        .heights = {widget_padded(widget, &rule, (Size){0, widget_pixels(widget, 1)}).h,
                    widget_padded(widget, &row, widget_measure_text(widget, "", &row, UNBOUNDED)).h},
        .area = {inside.x, inside.y - popup->scroll, inside.w, 0}};
}

static bool next_row(RowWalk *walk) {
    walk->area.y = min32(walk->area.y + walk->area.h, UNBOUNDED);
    walk->row = (PopupRow){0};
    if (!walk->popup->rows->row(walk->popup->source, ++walk->index, &walk->row)) return false;
    walk->area.h = walk->heights[walk->row.text != NULL];
    return true;
}

static bool find_row(Popup *popup, int32_t index, RowWalk *walk) {
    for (*walk = walk_of(popup); next_row(walk);)
        if (walk->index == index) return true;
    return false;
}

/* Only so many rows are measured, since a list may be very long. Others that are wider are cut short. */
static Size measure(Widget *widget, int32_t room) {
    enum { MEASURED_ROWS = 200 };
    Style style = widget_part(widget, "popup.row", 0);
    RowWalk walk = walk_of((Popup *)widget);
    int32_t top = walk.area.y, widest = 0, sign = widget_pixels(widget, SIGN_POINTS);
    while (next_row(&walk)) {
        if (!walk.row.text || walk.index >= MEASURED_ROWS) continue;
        int32_t hint = walk.row.hint ? widget_pixels(widget, HINT_GAP_POINTS) +
                                           widget_measure_text(widget, walk.row.hint, &style, UNBOUNDED).w
                                     : sign;
        widest = max32(widest, sign + widget_measure_text(widget, walk.row.text, &style, UNBOUNDED).w + hint);
    }
    return (Size){min32(widget_padded(widget, &style, (Size){widest, 0}).w, room), walk.area.y - top};
}

static int32_t whole_height(Popup *popup) {
    RowWalk walk = walk_of(popup);
    int32_t top = walk.area.y;
    while (next_row(&walk)) continue;
    return walk.area.y - top;
}

static void arrange(Widget *widget, Rect inside) {
    Popup *popup = (Popup *)widget;
    RowWalk walk;
    if (popup->follows && find_row(popup, popup->current, &walk))
        popup->scroll +=
            min32(walk.area.y - inside.y, 0) + max32(walk.area.y + walk.area.h - inside.y - inside.h, 0);
    popup->follows = false;
    popup->scroll = clamp32(popup->scroll, 0, whole_height(popup) - inside.h);
}

static void paint_row(Widget *widget, Easel *easel, const RowWalk *walk) {
    static const Spot tick[] = {{-6, 0}, {-3, 3.5}, {3, -4}};
    const PopupRow *row = &walk->row;
    uint32_t state = !row->enabled                         ? STATE_DISABLED
                     : walk->index == walk->popup->current ? STATE_SELECTED
                                                           : 0;
    Style style = widget_part(widget, row->text ? "popup.row" : "popup.separator", row->text ? state : 0);
    Rect inside = widget_inset(widget, &style, walk->area);
    easel_box(easel, row->text ? walk->area : inside, &style, widget->scale);
    if (!row->text) return;
    int32_t sign = widget_pixels(widget, SIGN_POINTS),
            hint = row->hint ? widget_measure_text(widget, row->hint, &style, UNBOUNDED).w : 0;
    if (row->checked)
        draw_sign(widget, easel, (Rect){inside.x, inside.y, sign, inside.h}, tick, style.color.argb);
    if (row->leads_on)
        draw_chevron(widget, easel, (Rect){inside.x + inside.w - sign / 2, inside.y, sign / 2, inside.h},
                     false, style.color.argb);
    widget_draw_line(widget, easel, row->text, &style,
                     (Rect){inside.x + sign, inside.y, inside.w - sign - hint, inside.h}, ALIGN_START);
    style = widget_part(widget, "popup.hint", state);
    widget_draw_line(widget, easel, row->hint, &style, inside, ALIGN_END);
}

static void paint(Widget *widget, Easel *easel) {
    Popup *popup = (Popup *)widget;
    Rect inside = widget_inset(widget, &widget->style, widget->area);
    easel->clip = rect_intersect(easel->clip, inside);
    for (RowWalk walk = walk_of(popup); next_row(&walk) && walk.area.y < inside.y + inside.h;)
        if (rect_overlaps(walk.area, inside)) paint_row(widget, easel, &walk);
    int64_t whole = whole_height(popup);
    if (whole <= inside.h) return;
    Style thumb = widget_part(widget, "popup.thumb", 0);
    int32_t width = widget_pixels(widget, thumb.width),
            length = max32((int32_t)((int64_t)inside.h * inside.h / whole), 4 * width);
    int32_t top = (int32_t)((int64_t)popup->scroll * (inside.h - length) / (whole - inside.h));
    easel_box(easel, (Rect){inside.x + inside.w - width, inside.y + top, width, length}, &thumb,
              widget->scale);
}

/* With `only_on`, only a row that leads to another popup. */
static bool choose(Popup *popup, bool only_on) {
    RowWalk walk;
    if (!find_row(popup, popup->current, &walk) || !walk.row.enabled || (only_on && !walk.row.leads_on))
        return false;
    popup->rows->choose(
        popup->source, popup->current, popup,
        rect_grown(walk.area, widget_pixels(&popup->widget, popup->widget.style.padding.top)));
    return true;
}

static void close_later_popups(const Popup *popup) {
    for (Widget *later = popup->widget.next; later; later = later->next)
        if (later->opener == &popup->widget) {
            widget_destroy(later);
            return;
        }
}

static void point_at(Popup *popup, Point at) {
    int32_t found = NONE;
    for (RowWalk walk = walk_of(popup); found == NONE && next_row(&walk);)
        if (walk.row.enabled && rect_contains(walk.area, at)) found = walk.index;
    if (found == popup->current || !rect_contains(popup->widget.area, at)) return;
    popup->current = found;
    close_later_popups(popup);
    (void)choose(popup, true);
    widget_redraw(&popup->widget);
}

/* `start` is the names of keys, in which _ is a -. */
static bool begins_with(const char *text, const char *start) {
    for (; *start; text++, start++) {
        int key = *text == '_' ? '-' : *text >= 'A' && *text <= 'Z' ? *text | ' ' : *text;
        if (key != *start) return false;
    }
    return true;
}

/* To the next row, round the ends, that can be chosen and that begins with `start`. */
static bool step(Popup *popup, int32_t from, int32_t way, const char *start) {
    int32_t count = 0;
    PopupRow row;
    while (popup->rows->row(popup->source, count, &row)) count++;
    for (int32_t i = 1; i <= count; i++) {
        int32_t index = ((from == NONE && way < 0 ? 0 : from) + i * way + 2 * count) % count;
        row = (PopupRow){0};
        if (!popup->rows->row(popup->source, index, &row) || !row.enabled || !row.text ||
            !begins_with(row.text, start))
            continue;
        popup->current = index;
        popup->follows = true;
        widget_changed(&popup->widget);
        return true;
    }
    return false;
}

/* A letter that carries on no row's text begins afresh, so the same one again goes to the next such row. */
static void type_ahead(Popup *popup, char letter) {
    int64_t now = popup->widget.desk->now;
    size_t length = now - popup->typed_time < TYPING_NANOSECONDS ? strlen(popup->typed) : 0;
    popup->typed_time = now;
    if (length + 1 >= sizeof popup->typed) return;
    popup->typed[length] = letter, popup->typed[length + 1] = 0;
    if (length && step(popup, max32(popup->current, 0) - 1, 1, popup->typed)) return;
    popup->typed[0] = letter, popup->typed[1] = 0;
    (void)step(popup, popup->current, 1, popup->typed);
}

static bool take_key(Popup *popup, const Input *input) {
    Intent intent = input_intent(input);
    bool is_submenu = popup->widget.opener->kind == popup->widget.kind;
    if (intent == INTENT_CANCEL) return false;
    if (intent == INTENT_ACCEPT && !input->repeat) (void)choose(popup, false);
    if (intent == INTENT_DOWN || intent == INTENT_NEXT) step(popup, popup->current, 1, "");
    if (intent == INTENT_UP || intent == INTENT_PREVIOUS) step(popup, popup->current, -1, "");
    if (text_same_folded(input->key, "home") || text_same_folded(input->key, "end"))
        step(popup, NONE, *input->key == 'h' ? 1 : -1, "");
    if (!input->key[1]) type_ahead(popup, *input->key);
    if (intent == INTENT_LEFT && is_submenu)
        widget_destroy(&popup->widget);
    else if ((intent == INTENT_LEFT || (intent == INTENT_RIGHT && !choose(popup, true))) &&
             popup->rows->aside)
        popup->rows->aside(popup->source, intent == INTENT_LEFT ? -1 : 1);
    return true;
}

static bool input(Widget *widget, const Input *input) {
    Popup *popup = (Popup *)widget;
    switch (input->type) {
    case INPUT_KEY_DOWN: return take_key(popup, input);
    case INPUT_POINTER_MOVE:
        /* One that opens under a resting pointer leaves the keys their row. */
        if (!widget->desk->by_keys || input->at.x != popup->pointer.x || input->at.y != popup->pointer.y)
            point_at(popup, input->at);
        popup->pointer = input->at;
        return true;
    case INPUT_POINTER_UP:
        if (rect_contains(widget->area, input->at)) (void)choose(popup, false);
        return true;
    case INPUT_WHEEL:
        popup->scroll += (int32_t)(input->dy * 3 * walk_of(popup).heights[1]);
        widget_changed(widget);
        return true;
    default: return input->type == INPUT_POINTER_DOWN;
    }
}

static void finish(Widget *widget) {
    Popup *popup = (Popup *)widget;
    if (popup->keeper) *popup->keeper = NULL;
}

static const WidgetKind popup_kind = {.name = "popup",
                                      .size = sizeof(Popup),
                                      .traits = WIDGET_FOCUSES | WIDGET_CLIPS,
                                      .finish = finish,
                                      .measure = measure,
                                      .arrange = arrange,
                                      .paint = paint,
                                      .input = input};

void popup_open(Popup **keeper, Widget *opener, Widget *source, const PopupSource *rows, Pin pin, Rect pinned,
                int32_t current) {
    popup_close(keeper);
    Popup *popup = *keeper = (Popup *)widget_add_popup(opener, &popup_kind, pin, pinned);
    if (!popup) return;
    popup->rows = rows;
    popup->source = source;
    popup->keeper = keeper;
    popup->current = current;
    popup->follows = true;
    popup->pointer = opener->desk->pointer;
    widget_put_text(&popup->widget, "name", "popup");
    if (current == NONE && opener->desk->by_keys) step(popup, NONE, 1, "");
}

void popup_close(Popup **keeper) {
    Popup *popup = *keeper;
    if (!popup) return;
    popup->keeper = NULL;
    *keeper = NULL;
    widget_destroy(&popup->widget);
}

void popup_close_all(Popup *popup) {
    Widget *first = &popup->widget;
    while (first->opener->kind == &popup_kind) first = first->opener;
    widget_destroy(first);
}
