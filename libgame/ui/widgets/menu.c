/* <menubar>, <menu> and <command>. What a menu holds is not laid out: a popup shows it. */
#include <stdio.h>
#include <string.h>

#include "ui/widgets/kinds.h"
#include "ui/widgets/popup.h"

typedef struct MenuCommand {
    Widget widget;
    char *text, *shortcut;
    bool check, value;
} MenuCommand;

typedef struct MenuWidget {
    Widget widget;
    char *text, *target;
    Popup *popup;
} MenuWidget;

typedef struct MenuBar {
    Widget widget;
    Point pointer;
} MenuBar;

static Widget *entry_at(Widget *menu, int32_t index) {
    EACH_SHOWN(child, menu) if (!index--) return child;
    return NULL;
}

static bool row(Widget *source, int32_t index, PopupRow *row) {
    Widget *entry = entry_at(source, index);
    const MenuCommand *command = entry && entry->kind == &command_kind ? (MenuCommand *)entry : NULL;
    const MenuWidget *menu = entry && entry->kind == &menu_kind ? (MenuWidget *)entry : NULL;
    if (command)
        *row = (PopupRow){command->text ? command->text : "", command->shortcut, entry->enabled,
                          command->value, false};
    if (menu) *row = (PopupRow){menu->text ? menu->text : "", NULL, entry->enabled, false, true};
    return entry != NULL;
}

static void carry_out(MenuCommand *command) {
    command->value ^= command->check;
    widget_changed(&command->widget);
    widget_emit(&command->widget, command->check ? "change" : "click",
                command->check ? value_truth(command->value) : (Value){0});
}

static void open_menu(Widget *menu, Widget *opener, Pin pin, Rect pinned);

static void choose(Widget *source, int32_t index, Popup *popup, Rect area) {
    Widget *entry = entry_at(source, index);
    if (entry->kind == &menu_kind) {
        open_menu(entry, &popup->widget, PIN_BESIDE, area);
        return;
    }
    popup_close_all(popup);
    carry_out((MenuCommand *)entry);
}

static bool is_open(const Widget *widget) {
    const Popup *popup = widget->kind == &menu_kind ? ((const MenuWidget *)widget)->popup : NULL;
    return popup && !popup->widget.dead;
}

static bool can_open(const Widget *widget) {
    return widget->kind == &menu_kind && widget->visible && widget->enabled;
}

static void switch_to(Widget *menu) {
    EACH_WIDGET(other, menu->parent) if (is_open(other)) popup_close(&((MenuWidget *)other)->popup);
    open_menu(menu, menu, PIN_BELOW, menu->area);
}

static void aside(Widget *source, int32_t step) {
    while (source->parent->kind == &menu_kind) source = source->parent;
    Widget *bar = source->parent, *next = source;
    if (bar->kind != &menubar_kind || !source->visible) return;
    do
        next =
            step > 0 ? (next->next ? next->next : bar->first) : (next->previous ? next->previous : bar->last);
    while (next != source && !can_open(next));
    switch_to(next);
}

static void open_menu(Widget *menu, Widget *opener, Pin pin, Rect pinned) {
    static const PopupSource rows = {row, choose, aside};
    if (entry_at(menu, 0)) popup_open(&((MenuWidget *)menu)->popup, opener, menu, &rows, pin, pinned, NONE);
}

/* The key of a shortcut such as "Ctrl+Shift+S" follows its modifiers. */
static bool is_shortcut(const char *shortcut, const Input *input) {
    static const char *const names[] = {"shift+", "ctrl+", "alt+", "gui+"};
    char lower[2 * KEY_NAME_SIZE];
    uint32_t held = 0;
    (void)snprintf(lower, sizeof lower, "%s", shortcut ? shortcut : "");
    text_make_lower(lower);
    const char *key = lower;
    for (int32_t i = 0; i < COUNT_OF(names); i++) {
        if (strncmp(key, names[i], strlen(names[i])) != 0) continue;
        key += strlen(names[i]);
        held |= 1U << i;
        i = NONE;
    }
    return held == input->modifiers && strcmp(key, input->key) == 0;
}

static bool overhear_shortcut(Widget *widget, const Input *input, Widget *at) {
    (void)at;
    if (input->type != INPUT_KEY_DOWN || !is_shortcut(((MenuCommand *)widget)->shortcut, input) ||
        !widget_is_reachable(widget))
        return false;
    carry_out((MenuCommand *)widget);
    return true;
}

static bool overhear_context(Widget *widget, const Input *input, Widget *at) {
    const char *target = ((MenuWidget *)widget)->target;
    bool by_pointer = input->type == INPUT_POINTER_DOWN;
    if (!target || !widget->enabled ||
        !(by_pointer || is_shortcut("shift+f10", input) || is_shortcut("application", input) ||
          is_shortcut("pad y", input)))
        return false;
    while (at && !(at->name && strcmp(at->name, target) == 0)) at = at->parent;
    if (!at) return false;
    Point middle = {at->area.x + at->area.w / 2, at->area.y + at->area.h / 2},
          corner = by_pointer ? input->at : middle;
    open_menu(widget, at, PIN_BELOW, (Rect){corner.x + 1, corner.y + 1, 0, 0});
    return true;
}

static void restyled(Widget *widget) {
    widget_set_state(widget, STATE_SELECTED, is_open(widget));
}

static void changed(Widget *widget, const Property *property) {
    if (property->offset == offsetof(MenuWidget, target)) widget->visible = !((MenuWidget *)widget)->target;
}

static Size measure(Widget *widget, int32_t room) {
    (void)room;
    return widget_measure_text(widget, ((MenuWidget *)widget)->text, &widget->style, UNBOUNDED);
}

/* Its entries lie where nothing is seen. */
static void arrange(Widget *widget, Rect inside) {
    (void)inside;
    EACH_SHOWN(child, widget) widget_arrange(child, (Rect){-UNBOUNDED, -UNBOUNDED, 0, 0});
}

static void paint(Widget *widget, Easel *easel) {
    widget_draw_line(widget, easel, ((MenuWidget *)widget)->text, &widget->style,
                     widget_inset(widget, &widget->style, widget->area), ALIGN_CENTER);
}

static bool input(Widget *widget, const Input *input) {
    bool fired, used = widget_takes_press(widget, input, &fired);
    if (fired) switch_to(widget);
    return used;
}

static void finish(Widget *widget) {
    popup_close(&((MenuWidget *)widget)->popup);
}

/* A menu in a bar leaves the keys where they are, since its commands often act on that. */
static void start(Widget *widget) {
    widget->focusable = widget->parent->kind != &menubar_kind && widget->parent->kind != &menu_kind;
}

/* While one menu is open, the pointer opens any other that it comes to. */
static void update_bar(Widget *widget) {
    MenuBar *bar = (MenuBar *)widget;
    Point pointer = widget->desk->pointer;
    bool moved = pointer.x != bar->pointer.x || pointer.y != bar->pointer.y, any_open = false;
    bar->pointer = pointer;
    EACH_WIDGET(menu, widget) any_open |= is_open(menu);
    EACH_WIDGET(menu, widget)
    if (moved && any_open && can_open(menu) && !is_open(menu) && rect_contains(menu->area, pointer))
        switch_to(menu);
}

static bool overhear_bar(Widget *widget, const Input *input, Widget *at) {
    (void)at;
    Widget *menu = widget->first;
    while (menu && !can_open(menu)) menu = menu->next;
    if (!menu || input->type != INPUT_KEY_DOWN ||
        !(is_shortcut("f10", input) || is_shortcut("pad start", input)) || !widget_is_reachable(menu))
        return false;
    widget->desk->by_keys = true;
    switch_to(menu);
    return true;
}

static const Property command_properties[] = {
    {PROPERTY(MenuCommand, text, TEXT), .flags = PROPERTY_SPOKEN},
    {PROPERTY(MenuCommand, shortcut, TEXT)},
    {PROPERTY(MenuCommand, check, FLAG)},
    {PROPERTY(MenuCommand, value, FLAG)},
    {0},
};

static const Property menu_properties[] = {
    {PROPERTY(MenuWidget, text, TEXT), .flags = PROPERTY_SPOKEN},
    {"for", PROPERTY_TEXT, .offset = offsetof(MenuWidget, target)},
    {0},
};

const WidgetKind command_kind = {.name = "command",
                                 .size = sizeof(MenuCommand),
                                 .properties = command_properties,
                                 .overhear = overhear_shortcut};
const WidgetKind menu_kind = {.name = "menu",
                              .size = sizeof(MenuWidget),
                              .traits = WIDGET_HOLDS,
                              .properties = menu_properties,
                              .start = start,
                              .changed = changed,
                              .finish = finish,
                              .restyled = restyled,
                              .measure = measure,
                              .arrange = arrange,
                              .paint = paint,
                              .input = input,
                              .overhear = overhear_context};
const WidgetKind menubar_kind = {.name = "menubar",
                                 .size = sizeof(MenuBar),
                                 .traits = WIDGET_HOLDS,
                                 .measure = row_measure,
                                 .arrange = row_arrange,
                                 .update = update_bar,
                                 .overhear = overhear_bar};
