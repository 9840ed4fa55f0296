/* <tabs>: shows one of its children at a time, under a strip of their titles. */
#include <string.h>

#include "ui/widgets/kinds.h"

typedef struct Tabs {
    Widget widget;
    int32_t value;
    int32_t pointed; /* The tab under the pointer, or NONE. */
} Tabs;

static Widget *page_at(const Widget *tabs, int32_t index) {
    EACH_WIDGET(child, tabs) if (!child->part && !index--) return child;
    return NULL;
}

static void turn_to(Tabs *tabs, int32_t index) {
    const Widget *page = page_at(&tabs->widget, index);
    if (!page || !page->enabled || index == tabs->value) return;
    /* The page that has the keys is about to be hidden. */
    if (widget_is_within(tabs->widget.desk->focus, &tabs->widget)) widget_focus(tabs->widget.first);
    tabs->value = index;
    widget_changed(&tabs->widget);
    widget_emit(&tabs->widget, "change", value_whole(index));
}

static bool step(Tabs *tabs, int32_t way, bool round) {
    int32_t count = 0;
    EACH_WIDGET(child, &tabs->widget) count += !child->part;
    for (int32_t i = 1; i < count; i++) {
        int32_t index = tabs->value + i * way;
        const Widget *page = page_at(&tabs->widget, index = round ? (index % count + count) % count : index);
        if (page && page->enabled) return turn_to(tabs, index), true;
    }
    return false;
}

static Size tab_size(Widget *strip, const Widget *page) {
    Style style = widget_part(strip->parent, "tabs.tab", 0);
    return widget_padded(strip, &style, widget_measure_text(strip, page->title, &style, UNBOUNDED));
}

static Size measure_strip(Widget *strip, int32_t room) {
    Size size = {0};
    (void)room;
    for (const Widget *page = strip->next; page; page = page->next) {
        Size tab = tab_size(strip, page);
        size = (Size){min32(size.w + tab.w, UNBOUNDED), max32(size.h, tab.h)};
    }
    return size;
}

/* Where the tab after `last` lies. If they do not fit, all are narrowed alike. */
static Rect next_tab(Widget *strip, const Widget *page, Rect last) {
    int64_t whole = max32(strip->natural.w, strip->area.w), width = tab_size(strip, page).w;
    return (Rect){last.x + last.w, strip->area.y, (int32_t)(width * strip->area.w / max64(whole, 1)),
                  strip->area.h};
}

static void paint_line(Widget *strip, Easel *easel, const char *part, Rect tab) {
    Style line = widget_part(strip->parent, part, 0);
    int32_t height = widget_pixels(strip, line.height);
    easel_box(easel, (Rect){tab.x, tab.y + tab.h - height, tab.w, height}, &line, strip->scale);
}

static void paint_strip(Widget *strip, Easel *easel) {
    const Tabs *tabs = (Tabs *)strip->parent;
    Rect tab = {strip->area.x, 0, 0, 0};
    int32_t index = 0;
    paint_line(strip, easel, "tabs.line", strip->area);
    for (const Widget *page = strip->next; page; page = page->next, index++) {
        bool chosen = index == tabs->value;
        uint32_t state = !page->enabled
                             ? STATE_DISABLED
                             : (chosen ? STATE_SELECTED : 0U) | (index == tabs->pointed ? STATE_HOVER : 0U);
        Style style = widget_part(strip->parent, "tabs.tab", state);
        tab = next_tab(strip, page, tab);
        easel_box(easel, tab, &style, strip->scale);
        widget_draw_line(strip, easel, page->title, &style, widget_inset(strip, &style, tab), ALIGN_CENTER);
        if (chosen) paint_line(strip, easel, "tabs.mark", tab);
        if (chosen && widget_has_focus(strip) && strip->desk->by_keys)
            easel_outline(easel, tab, style.radius * strip->scale, 2 * strip->scale, style.ring.argb);
    }
}

static bool input_of_strip(Widget *strip, const Input *input) {
    Tabs *tabs = (Tabs *)strip->parent;
    Intent intent = input_intent(input);
    if (input->type == INPUT_POINTER_MOVE || input->type == INPUT_POINTER_LEAVE) {
        Rect tab = {strip->area.x, 0, 0, 0};
        int32_t index = 0, found = NONE;
        for (const Widget *page = strip->next; page && input->type == INPUT_POINTER_MOVE;
             page = page->next, index++)
            if (rect_contains(tab = next_tab(strip, page, tab), input->at)) found = index;
        if (found != tabs->pointed) widget_redraw(strip);
        tabs->pointed = found;
    }
    if (input->type == INPUT_POINTER_DOWN && input->button == BUTTON_LEFT)
        return turn_to(tabs, tabs->pointed), true;
    return (intent == INTENT_LEFT || intent == INTENT_RIGHT) &&
           step(tabs, intent == INTENT_LEFT ? -1 : 1, false);
}

static void start(Widget *widget) {
    static const WidgetKind strip_kind = {.name = "tabs.strip",
                                          .size = sizeof(Widget),
                                          .traits = WIDGET_FOCUSES,
                                          .measure = measure_strip,
                                          .paint = paint_strip,
                                          .input = input_of_strip};
    Widget *strip = widget_add(widget, &strip_kind);
    if (strip) strip->part = true;
    ((Tabs *)widget)->pointed = NONE;
}

static void restyled(Widget *widget) {
    Tabs *tabs = (Tabs *)widget;
    int32_t index = 0, count = 0;
    EACH_WIDGET(child, widget) count += !child->part;
    if (count) tabs->value = min32(tabs->value, count - 1);
    EACH_WIDGET(child, widget) if (!child->part) child->visible = index++ == tabs->value;
}

/* The page has all that the strip leaves. */
static void arrange(Widget *widget, Rect inside) {
    EACH_SHOWN(child, widget) {
        int32_t height = child->part ? widget_measure(child, inside.w).h : inside.h,
                gap = widget_pixels(widget, widget->style.gap);
        widget_arrange(child, (Rect){inside.x, inside.y, inside.w, height});
        inside.y += height + gap, inside.h -= height + gap;
    }
}

/* Ctrl+Tab and a gamepad's shoulders turn the page from anywhere in it. */
static bool input(Widget *widget, const Input *input) {
    Intent intent = input_intent(input);
    bool turns = intent >= INTENT_NEXT && (input->modifiers & HELD_CTRL || strcmp(input->key, "tab") != 0);
    return turns && step((Tabs *)widget, intent == INTENT_NEXT ? 1 : -1, true);
}

static const Property properties[] = {{PROPERTY(Tabs, value, WHOLE), .most = MAX_WIDGETS}, {0}};

const WidgetKind tabs_kind = {.name = "tabs",
                              .size = sizeof(Tabs),
                              .traits = WIDGET_HOLDS | WIDGET_STRETCHES,
                              .properties = properties,
                              .start = start,
                              .restyled = restyled,
                              .measure = column_measure,
                              .arrange = arrange,
                              .input = input};
